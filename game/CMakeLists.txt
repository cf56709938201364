# The game proper: state, commands and systems, with no window.
skerry_layer(skerry_game world island_mode maze_mode challenge challenge_mode learn_mode
             lab_mode show)
target_link_libraries(skerry_game PUBLIC skerry_export PRIVATE nlohmann_json::nlohmann_json)

file(GLOB levels CONFIGURE_DEPENDS challenge/levels/*.txt)
skerry_embed(skerry_game levels ${levels})

file(GLOB examples CONFIGURE_DEPENDS island_mode/examples/*.txt)
skerry_embed(skerry_game examples ${examples})
skerry_embed(skerry_game shows ${CMAKE_CURRENT_SOURCE_DIR}/show/backtracking.show)

find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/imgui.cmake)
skerry_layer(skerry_window window)
target_link_libraries(skerry_window PUBLIC skerry_game SDL2::SDL2 SDL2_ttf::SDL2_ttf PRIVATE imgui)

skerry_layer(skerry_cli cli)
target_link_libraries(skerry_cli PUBLIC skerry_game nlohmann_json::nlohmann_json)
target_compile_definitions(skerry_cli PRIVATE SKERRY_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile, so the one file that uses it stands alone.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(skerry main.cpp window_commands.cpp)
target_link_libraries(skerry PRIVATE skerry_cli skerry_window)
