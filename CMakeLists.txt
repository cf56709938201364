cmake_minimum_required(VERSION 3.20)
project(skerry VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Watch, play with and measure recursive backtracking")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # so that the layers compile side by side
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(CMAKE_UNITY_BUILD "Compile each folder as one unit, which is several times quicker" ON)
set(SKERRY_SANITIZE "" CACHE STRING "A value for -fsanitize, such as address,undefined or thread")

include(cmake/targets.cmake)
include(cmake/layers.cmake)
include(cmake/embed.cmake)
include(cmake/libraries.cmake)

add_subdirectory(engine)
add_subdirectory(game)
add_subdirectory(packaging)
if(NOT CMAKE_CROSSCOMPILING)
  enable_testing()
  add_subdirectory(tests)
endif()
