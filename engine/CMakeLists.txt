# The engine knows nothing of SDL or ImGui.
skerry_layer(skerry_engine core replay island maze scene)
target_link_libraries(skerry_engine PUBLIC fmt::fmt Threads::Threads)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
target_link_libraries(skerry_engine PRIVATE PkgConfig::deflate)
skerry_embed(skerry_engine fonts
  ${PROJECT_SOURCE_DIR}/fonts/DejaVuSans.ttf
  ${PROJECT_SOURCE_DIR}/fonts/DejaVuSans-Bold.ttf
  ${PROJECT_SOURCE_DIR}/fonts/DejaVuSansMono.ttf)
