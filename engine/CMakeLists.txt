# The engine knows nothing of SDL or ImGui.
skerry_layer(skerry_engine core replay island maze scene)
target_link_libraries(skerry_engine PUBLIC fmt::fmt Threads::Threads)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
target_link_libraries(skerry_engine PRIVATE PkgConfig::deflate)
skerry_embed(skerry_engine fonts
  ${PROJECT_SOURCE_DIR}/fonts/DejaVuSans.ttf
  ${PROJECT_SOURCE_DIR}/fonts/DejaVuSans-Bold.ttf
  ${PROJECT_SOURCE_DIR}/fonts/DejaVuSansMono.ttf)

# The functions that the Code view shows.
file(GLOB shown_sources CONFIGURE_DEPENDS island/recursion.hpp maze/*_backtracker.hpp)
skerry_embed(skerry_engine sources ${shown_sources})

pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
target_link_libraries(skerry_engine PRIVATE PkgConfig::spng)

# Turns scenes into files. Nothing outside it sees cairo.
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET cairo-ft cairo-pdf cgif)
skerry_layer(skerry_export export)
target_link_libraries(skerry_export PUBLIC skerry_engine PRIVATE PkgConfig::drawing PkgConfig::spng)
