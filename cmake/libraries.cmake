# Finds the libraries, as targets that each layer links: the system's own, or for another platform
# those that cmake/cross/ has built in SKERRY_LIBRARIES. `platform` lists the folders of
# game/platform/ that belong in this build.

function(skerry_libraries group)
  add_library(${group} INTERFACE)
  target_link_libraries(${group} INTERFACE ${ARGN})
endfunction()

if(CMAKE_CROSSCOMPILING)
  include(${SKERRY_LIBRARIES}/libraries.cmake)
  skerry_libraries(common_libraries cross::fmt)
  skerry_libraries(engine_libraries cross::deflate cross::spng cross::gif cross::cairo cross::harfbuzz
                   cross::fribidi cross::qrcodegen)
  skerry_libraries(sdl cross::SDL2_ttf)
  skerry_libraries(imgui cross::imgui)
  if(EMSCRIPTEN)
    set(platform web)
  else()
    set(platform desktop windows)
    add_compile_definitions(NOMINMAX SDL_MAIN_HANDLED)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj;-include;${PROJECT_SOURCE_DIR}/game/platform/windows/utf8_paths.hpp>")
    target_link_libraries(engine_libraries INTERFACE dwrite)
    add_link_options(-static -s -Wl,--gc-sections)
  endif()
  return()
endif()

set(platform desktop linux)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
skerry_libraries(common_libraries fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

find_package(GIF REQUIRED)
pkg_check_modules(packaged REQUIRED IMPORTED_TARGET libdeflate spng cairo-ft cairo-pdf pixman-1
                  harfbuzz fribidi fontconfig qrcodegencpp)
skerry_libraries(engine_libraries GIF::GIF PkgConfig::packaged)

find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)
pkg_check_modules(xrandr REQUIRED IMPORTED_TARGET x11 xrandr)
skerry_libraries(sdl SDL2::SDL2 SDL2_ttf::SDL2_ttf PkgConfig::xrandr)
include(${CMAKE_CURRENT_LIST_DIR}/imgui.cmake)
