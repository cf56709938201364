# skerry_notices(FILE) writes the licence notices of all that this build's program has inside it,
# from the copyright files of the very packages and sources that it is built from.

function(skerry_notices output)
  set(text "Skerry contains these fonts and libraries, under their own licences.\n")
  set(read_files "")
  macro(notice title file)
    file(READ ${file} contents)
    string(REPEAT "=" 79 rule)
    string(APPEND text "\n${rule}\n${title}\n${rule}\n\n${contents}")
    list(APPEND read_files ${file})
  endmacro()

  if(CMAKE_CROSSCOMPILING)
    string(APPEND text "
Portions of this software are copyright (c) The FreeType Project (https://freetype.org).
The libraries' sources are Debian's, in the versions given (https://sources.debian.org).
Skerry's own source has its changes to them, in cmake/cross/*.patch, and builds the
whole program again with any others that you make.\n")
  endif()
  notice(Fonts ${PROJECT_SOURCE_DIR}/fonts/LICENSE.txt)

  # These are only headers, so they are inside every build.
  set(packages libcli11-dev libpcg-cpp-dev libstb-dev libutfcpp-dev nlohmann-json3-dev)
  if(CMAKE_CROSSCOMPILING)
    file(GLOB sources ${SKERRY_SOURCES}/*)
    foreach(source IN LISTS sources)
      file(STRINGS ${source}/debian/changelog newest LIMIT_COUNT 1)
      string(REGEX MATCH "^[^)]*\\)" name_and_version "${newest}")
      notice("${name_and_version}" ${source}/debian/copyright)
    endforeach()
  else()
    # The rest are shared libraries, in packages of their own. Much of fmt is in its headers.
    list(APPEND packages libfmt-dev)
    if(imgui_SOURCE_DIR)
      notice("Dear ImGui" ${imgui_SOURCE_DIR}/LICENSE.txt)
    else()
      list(APPEND packages libimgui-dev)
    endif()
  endif()
  if(WIN32)
    list(APPEND packages mingw-w64-common gcc-mingw-w64-base)  # the C and C++ runtimes
  elseif(EMSCRIPTEN)
    notice(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
    notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
    foreach(runtime libcxx libcxxabi libunwind compiler-rt)
      notice("LLVM's ${runtime}" ${EMSCRIPTEN_ROOT_PATH}/system/lib/${runtime}/LICENSE.TXT)
    endforeach()
  endif()
  foreach(package IN LISTS packages)
    notice(${package} /usr/share/doc/${package}/copyright)
  endforeach()

  # Debian's files point to the well-known licences, which other systems do not have.
  string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" cited "${text}")
  list(REMOVE_DUPLICATES cited)
  foreach(licence IN LISTS cited)
    if(CMAKE_CROSSCOMPILING AND EXISTS ${licence})
      notice(${licence} ${licence})
    endif()
  endforeach()

  file(WRITE ${output} "${text}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${read_files})
endfunction()
