find_package(doctest CONFIG REQUIRED)

skerry_layer(skerry_test_support support/*.cpp)
target_link_libraries(skerry_test_support PUBLIC skerry_engine doctest::doctest)
target_compile_definitions(skerry_test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PRIVATE SKERRY_BINARY="${PROJECT_BINARY_DIR}/skerry" SKERRY_SOURCE="${PROJECT_SOURCE_DIR}")

add_library(skerry_test_main OBJECT main.cpp)
skerry_cold(skerry_test_main skerry_test_support)

# One test program for each layer's folder.
function(skerry_tests folder layer)
  add_executable(${folder}_tests EXCLUDE_FROM_ALL)
  skerry_sources(${folder}_tests ${folder}/*.cpp)
  target_link_libraries(${folder}_tests PRIVATE skerry_test_main skerry_test_support ${layer})
  skerry_cold(${folder}_tests)
  add_dependencies(tests ${folder}_tests)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

add_custom_target(tests)
set_target_properties(skerry_test_support skerry_test_main PROPERTIES EXCLUDE_FROM_ALL ON)
skerry_tests(engine skerry_engine)
target_link_libraries(engine_tests PRIVATE engine_libraries)
skerry_tests(game skerry_game)
skerry_tests(cli skerry_engine)
skerry_tests(window skerry_window)
add_dependencies(cli_tests skerry)
add_dependencies(window_tests skerry)

# A copy of one layer with an include that points the wrong way must fail the check.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/wrong_way/game/ui/ui.hpp "")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/wrong_way/game/shared/stage.hpp "#include \"ui/ui.hpp\"\n")
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR}/wrong_way
                             -P ${PROJECT_SOURCE_DIR}/cmake/layers.cmake)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "may not include game/ui/ui.hpp")

# These need the Windows build and Wine, as `./run windows --test` sees to.
add_executable(windows_tests EXCLUDE_FROM_ALL)
skerry_sources(windows_tests windows/*.cpp)
target_link_libraries(windows_tests PRIVATE skerry_test_main skerry_test_support)

add_executable(bench EXCLUDE_FROM_ALL)
skerry_sources(bench bench/*.cpp)
target_link_libraries(bench PRIVATE skerry_test_support skerry_window)
add_dependencies(bench skerry)

# Links only where SKERRY_SANITIZE has fuzzer-no-link, as `./run fuzz` sees to.
add_executable(fuzz EXCLUDE_FROM_ALL)
skerry_sources(fuzz fuzz/*.cpp)
target_link_libraries(fuzz PRIVATE skerry_game)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
