# skerry_embed(target name FILES...) compiles files into `target`. C++ reaches them by declaring
#   namespace skerry::embedded { std::span<const EmbeddedFile> name(); }
# This file is also the script that writes that source at build time.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(skerry_embed target name)
    set(source ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${source} "-DFILES=${ARGN}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path STEM stem)
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "{\"${stem}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/embedded.hpp\"
namespace skerry::embedded {
std::span<const EmbeddedFile> ${NAME}() {
static constexpr EmbeddedFile files[] = {${entries}};
return files;
}
}
")
