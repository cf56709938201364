# Defines the target `imgui`: Dear ImGui 1.86 with its SDL back end. Its interface changes from
# version to version, so where the system has another one, or none, that same tag is fetched.

pkg_check_modules(system_imgui QUIET IMPORTED_TARGET imgui=1.86)
if(system_imgui_FOUND)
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
