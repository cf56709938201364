# Puts the site together from the compiled program in BUILT, into SITE.

file(SHA1 ${BUILT}/skerry.wasm wasm)
file(GLOB texts ${BUILT}/skerry.js ${BUILT}/notices.txt ${CMAKE_CURRENT_LIST_DIR}/*)
set(stamp ${wasm})
foreach(file IN LISTS texts)
  file(SHA1 ${file} hash)
  string(SHA1 stamp ${stamp}${hash})
endforeach()
string(SUBSTRING ${stamp} 0 12 stamp)
file(SIZE ${BUILT}/skerry.wasm wasm_bytes)

foreach(name index.html offline.js manifest.webmanifest)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/${name} ${SITE}/${name} @ONLY)
endforeach()
set(icon ${CMAKE_CURRENT_LIST_DIR}/../skerry.svg)
file(COPY ${BUILT}/skerry.js ${BUILT}/skerry.wasm ${BUILT}/notices.txt ${icon}
          ${CMAKE_CURRENT_LIST_DIR}/picture.png DESTINATION ${SITE})
foreach(size 192 512)
  execute_process(COMMAND rsvg-convert -w ${size} -o ${SITE}/icon-${size}.png ${icon}
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
