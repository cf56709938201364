file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/game/platform/web/*.js)
set_target_properties(skerry PROPERTIES LINK_DEPENDS "${scripts}")
list(TRANSFORM scripts PREPEND --js-library=)
set_property(TARGET skerry APPEND PROPERTY LINK_OPTIONS ${scripts}
  -Wno-version-check -sMODULARIZE -sEXPORT_NAME=Skerry -sENVIRONMENT=web
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=64MB -sSTACK_SIZE=4MB)

skerry_notices(${PROJECT_BINARY_DIR}/notices.txt)
add_custom_target(site
  COMMAND ${CMAKE_COMMAND} -DBUILT=${PROJECT_BINARY_DIR} -DSITE=${PROJECT_SOURCE_DIR}/build/web
          -P ${CMAKE_CURRENT_SOURCE_DIR}/site.cmake
  DEPENDS skerry
  VERBATIM)
