# skerry.exe with its icon and manifest, skerry.com, and the zip of them.

set(icon ${CMAKE_CURRENT_BINARY_DIR}/skerry.ico)
set(drawing ${PROJECT_SOURCE_DIR}/packaging/skerry.svg)
set(draw_each "")
foreach(size 16 20 24 32 40 48 64 256)
  list(APPEND draw_each COMMAND rsvg-convert -w ${size} -h ${size} -o ${size}.png ${drawing})
  list(APPEND pictures --raw=${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} ${draw_each} COMMAND icotool --create -o ${icon} ${pictures}
                   DEPENDS ${drawing} VERBATIM)
configure_file(skerry.rc.in skerry.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/skerry.rc PROPERTIES
                            OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/skerry.manifest")

# Nothing refers to these two, so in a library they would be left out.
add_library(skerry_shell OBJECT ${CMAKE_CURRENT_BINARY_DIR}/skerry.rc
            ${PROJECT_SOURCE_DIR}/game/platform/windows/console.cpp)
target_link_libraries(skerry PRIVATE skerry_shell)
set_target_properties(skerry PROPERTIES WIN32_EXECUTABLE ON)
# Twice a Linux thread's stack. On Windows every thread gets the program's own size.
target_link_options(skerry PRIVATE -Wl,--stack,16777216)

add_executable(launcher launcher.cpp)
set_target_properties(launcher PROPERTIES OUTPUT_NAME skerry SUFFIX .com)

skerry_notices(${PROJECT_BINARY_DIR}/notices.txt)
set(zip skerry-${PROJECT_VERSION}-windows.zip)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/${zip}
  COMMAND ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip skerry.exe skerry.com notices.txt
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
  DEPENDS skerry launcher ${PROJECT_BINARY_DIR}/notices.txt
  VERBATIM)
add_custom_target(zip DEPENDS ${PROJECT_BINARY_DIR}/${zip})
