# Builds Skerry's libraries for the browser or for Windows, where no packages of them exist. `./run`
# puts Debian 12's sources into SOURCES. Only the parts that Skerry calls are built, from lists of
# files: that takes a fraction of the time of thirteen build systems, and makes a smaller download.
cmake_minimum_required(VERSION 3.20)
project(skerry_libraries LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-w -ffunction-sections -fdata-sections -fno-strict-aliasing)
add_compile_definitions(NDEBUG)
set(generated ${PROJECT_BINARY_DIR}/include)

# library(name FOLDER [FAST] FILES globs [EXCEPT regex] [INCLUDE folders] [DEFINE ...] [USE ...])
# Paths are below SOURCES/FOLDER. What is not FAST is optimised for size.
function(library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg FAST EXCEPT "FILES;INCLUDE;DEFINE;USE")
  list(TRANSFORM arg_FILES PREPEND ${SOURCES}/${folder}/)
  list(TRANSFORM arg_INCLUDE PREPEND ${SOURCES}/${folder}/)
  file(GLOB files ${arg_FILES})
  if(arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX "(${arg_EXCEPT})[^/]*$")
  endif()
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PUBLIC ${generated} ${arg_INCLUDE})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINE})
  target_compile_options(${name} PRIVATE $<IF:$<BOOL:${arg_FAST}>,-O2,-Os>)
  target_link_libraries(${name} PUBLIC ${arg_USE})
  export(TARGETS ${name} NAMESPACE cross:: APPEND FILE libraries.cmake)
endfunction()
file(REMOVE ${PROJECT_BINARY_DIR}/libraries.cmake)

# These have no compiled part. They are copied, since the system's own headers must stay out of reach.
file(GLOB headers /usr/include/pcg_*.hpp)
file(COPY ${headers} /usr/include/CLI /usr/include/nlohmann /usr/include/stb /usr/include/utf8cpp
     DESTINATION ${generated})
file(COPY ${SOURCES}/qr-code-generator/cpp/qrcodegen.hpp DESTINATION ${generated}/qrcodegen)
file(COPY include/ DESTINATION ${generated})

library(fmt fmtlib FILES src/format.cc INCLUDE include)
library(qrcodegen qr-code-generator FILES cpp/qrcodegen.cpp)

# Files.
library(zlib zlib FAST FILES *.c EXCEPT "/gz|/infback" INCLUDE .)
library(deflate libdeflate FAST FILES lib/*.c lib/x86/*.c EXCEPT /gzip INCLUDE .)
library(spng libspng FAST FILES spng/spng.c INCLUDE spng USE zlib)
target_compile_definitions(spng PUBLIC SPNG_STATIC)
library(gif giflib FAST FILES egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c INCLUDE .)

# Text.
library(freetype freetype INCLUDE include
  FILES src/base/ftbase.c src/base/ftbbox.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftfstype.c
        src/base/ftglyph.c src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsynth.c
        src/base/ftsystem.c src/autofit/autofit.c src/gzip/ftgzip.c src/psnames/psnames.c
        src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
  DEFINE FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<freetype_modules.h> FT_CONFIG_OPTION_SYSTEM_ZLIB
  USE zlib)
library(harfbuzz harfbuzz FILES src/harfbuzz.cc INCLUDE src USE freetype
  DEFINE HAVE_FREETYPE HB_MINI HB_NO_CFF HB_NO_COLOR HB_NO_BITMAP HB_NO_MATH HB_NO_BUFFER_SERIALIZE
         HB_NO_BUFFER_VERIFY HB_NO_BUFFER_MESSAGE)
target_compile_options(harfbuzz PRIVATE -fno-rtti $<$<BOOL:${WIN32}>:-fno-exceptions>)
set(FRIBIDI_VERSION 1.0.8)
set(SIZEOF_INT 4)
configure_file(${SOURCES}/fribidi/lib/fribidi-config.h.in ${generated}/fribidi-config.h)
library(fribidi fribidi FILES lib/*.c EXCEPT "char-sets|deprecated" INCLUDE lib
  DEFINE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_compile_definitions(fribidi PUBLIC FRIBIDI_LIB_STATIC FRIBIDI_ENTRY=extern)

# Drawing. Every target has SSE2: WebAssembly's own vectors stand in for it.
set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 42)
set(PIXMAN_VERSION_MICRO 2)
configure_file(${SOURCES}/pixman/pixman/pixman-version.h.in ${generated}/pixman-version.h)
library(pixman pixman FAST FILES pixman/*.c INCLUDE pixman
  EXCEPT "-arm-|-mips-|-mmx|-ssse3|-vmx|-x86|-region\\."
  DEFINE PACKAGE $<IF:$<BOOL:${EMSCRIPTEN}>,PIXMAN_NO_TLS,TLS=__thread>)
target_sources(pixman PRIVATE pixman_sse2.c)
target_compile_options(pixman PRIVATE -msse2)

library(cairo cairo FAST FILES src/cairo*.c INCLUDE src USE pixman freetype zlib
  EXCEPT "-(beos|cogl|directfb|e?glx?|wgl|os2|png|ps|qt|quartz|script|svg|tee|vg|xcb|xlib|xml)[-.]"
  DEFINE HAVE_STDINT_H HAVE_UINT64_T HAVE_CXX11_ATOMIC_PRIMITIVES HAVE_FT_GET_X11_FONT_FORMAT
         HAVE_FT_LOAD_SFNT_TABLE SIZEOF_VOID_P=${CMAKE_SIZEOF_VOID_P} SIZEOF_INT=4 SIZEOF_LONG=4
         SIZEOF_LONG_LONG=8 $<$<BOOL:${EMSCRIPTEN}>:CAIRO_NO_MUTEX>)
target_compile_definitions(cairo PUBLIC CAIRO_WIN32_STATIC_BUILD)

# The window.
if(EMSCRIPTEN)
  set(sdl_system audio/emscripten video/emscripten thread/generic timer/unix)
else()
  set(sdl_system audio/wasapi audio/winmm core/windows filesystem/windows loadso/windows
                 thread/windows timer/windows video/windows)
endif()
set(sdl_files . atomic audio cpuinfo dynapi events file joystick joystick/dummy libm render
               render/software stdlib thread timer video video/dummy video/yuv2rgb
              ${sdl_system})
list(TRANSFORM sdl_files REPLACE .+ src/\\0/*.c)
library(SDL2 libsdl2 FILES ${sdl_files} src/thread/generic/SDL_syscond.c INCLUDE include)
target_compile_options(SDL2 PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/sdl_parts.h)
if(WIN32)
  target_link_libraries(SDL2 PUBLIC setupapi winmm imm32 version)
endif()
library(SDL2_ttf libsdl2-ttf FILES SDL_ttf.c INCLUDE . DEFINE TTF_USE_HARFBUZZ=1 USE SDL2 harfbuzz)
library(imgui imgui INCLUDE . misc/cpp USE SDL2
  FILES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
        backends/imgui_impl_sdl.cpp)
target_include_directories(imgui PRIVATE ${generated}/stb)
target_compile_definitions(imgui PUBLIC IMGUI_USE_WCHAR32)
