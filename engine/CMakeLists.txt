# The engine knows no game, SDL or ImGui. What it asks of the system, the platform's system*.cpp answer.
list(TRANSFORM platform REPLACE .+ ../game/platform/\\0/system*.cpp OUTPUT_VARIABLE system)
skerry_layer(skerry_engine *.cpp ${system})
target_include_directories(skerry_engine PRIVATE ../game)
target_link_libraries(skerry_engine PUBLIC common_libraries PRIVATE engine_libraries)

set(fonts regular bold mono figure icon symbols)
list(TRANSFORM fonts REPLACE .+ ${PROJECT_SOURCE_DIR}/fonts/\\0.ttf)
skerry_embed(skerry_engine fonts ${fonts})

file(GLOB levels CONFIGURE_DEPENDS challenge/levels/*.txt)
skerry_embed(skerry_engine levels ${levels})

# The functions that the Code view shows.
file(GLOB shown_sources island/recursion.hpp maze/generators/backtracker.hpp maze/solvers/depth_first.hpp)
skerry_embed(skerry_engine sources ${shown_sources})
