# The engine knows no game, SDL or ImGui.
skerry_layer(skerry_engine *.cpp)
pkg_check_modules(engine_libraries REQUIRED IMPORTED_TARGET GLOBAL libdeflate spng cairo-ft cairo-pdf
                  pixman-1 harfbuzz fribidi fontconfig)
find_package(GIF 5 REQUIRED)
target_link_libraries(skerry_engine PUBLIC fmt::fmt Threads::Threads
                                    PRIVATE PkgConfig::engine_libraries GIF::GIF)

set(fonts regular bold mono figure icon symbols)
list(TRANSFORM fonts REPLACE .+ ${PROJECT_SOURCE_DIR}/fonts/\\0.ttf)
skerry_embed(skerry_engine fonts ${fonts})

file(GLOB levels CONFIGURE_DEPENDS challenge/levels/*.txt)
skerry_embed(skerry_engine levels ${levels})

# The functions that the Code view shows.
file(GLOB shown_sources island/recursion.hpp maze/generators/backtracker.hpp maze/solvers/depth_first.hpp)
skerry_embed(skerry_engine sources ${shown_sources})
