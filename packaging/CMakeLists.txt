include(${PROJECT_SOURCE_DIR}/cmake/notices.cmake)
if(CMAKE_CROSSCOMPILING)
  list(GET platform -1 own_folder)
  add_subdirectory(${own_folder})
  return()
endif()

include(GNUInstallDirs)
install(TARGETS skerry)
install(FILES skerry.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES skerry.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES skerry.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
set(notices ${PROJECT_SOURCE_DIR}/fonts/LICENSE.txt)
if(EXISTS /etc/debian_version)  # other systems keep their libraries' notices in other places
  set(notices ${PROJECT_BINARY_DIR}/notices.txt)
  skerry_notices(${notices})
endif()
install(FILES ${notices} RENAME copyright TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)

set(CPACK_PACKAGE_CONTACT "Skerry maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Paint pits on an ocean, place a seed, and watch a recursive function
grow an island and back out of its dead ends. The same idea carves and
solves mazes. With puzzles, a lab, and a show for the lecture hall.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
