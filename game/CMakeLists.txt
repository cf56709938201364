# The game proper: state, commands and systems, with no window.
skerry_layer(skerry_game world.cpp systems.cpp shared/*.cpp modes/*.cpp EXCEPT /panels)
target_link_libraries(skerry_game PUBLIC skerry_engine)

file(GLOB examples CONFIGURE_DEPENDS modes/island/examples/*.txt)
skerry_embed(skerry_game examples ${examples})
file(GLOB welcome CONFIGURE_DEPENDS modes/island/welcome/*.txt)
skerry_embed(skerry_game welcome ${welcome})
skerry_embed(skerry_game shows ${CMAKE_CURRENT_SOURCE_DIR}/modes/show/backtracking.show)

set(other_platforms desktop linux windows web)
list(REMOVE_ITEM other_platforms ${platform})
list(JOIN other_platforms "|" other_platforms)
skerry_layer(skerry_window loop.cpp input.cpp shortcuts.cpp platform/*.cpp ui/*.cpp
             modes/panels*.cpp EXCEPT "^platform/(${other_platforms})/|^platform/.*/(system|console)")
target_link_libraries(skerry_window PUBLIC skerry_game sdl PRIVATE imgui)

skerry_layer(skerry_cli cli/*.cpp)
target_link_libraries(skerry_cli PUBLIC skerry_window)
target_compile_definitions(skerry_cli PRIVATE SKERRY_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile, so the one file that uses it stands alone.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

skerry_cold(skerry_cli)
if(CMAKE_CROSSCOMPILING)
  skerry_cold(skerry_game skerry_window)
endif()

add_executable(skerry main.cpp)
add_dependencies(skerry layers)
target_link_libraries(skerry PRIVATE skerry_cli)
