# Defines the target `imgui`: Dear ImGui with its SDL back end. It is the system's, if that is from
# 1.86 to 1.90, and is fetched only where there is none such.

pkg_check_modules(system_imgui QUIET IMPORTED_TARGET imgui>=1.86)
if(system_imgui_FOUND AND system_imgui_VERSION VERSION_LESS 1.91)
  add_library(imgui INTERFACE)
  target_link_libraries(imgui INTERFACE PkgConfig::system_imgui SDL2::SDL2)
  return()
endif()

include(FetchContent)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.86
                     GIT_SHALLOW ON)
FetchContent_MakeAvailable(imgui)
set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
                  misc/cpp/imgui_stdlib.cpp backends/imgui_impl_sdl.cpp)
list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/misc/cpp)
target_compile_options(imgui PRIVATE -w)
target_link_libraries(imgui PUBLIC SDL2::SDL2)
set_target_properties(imgui PROPERTIES UNITY_BUILD OFF)
