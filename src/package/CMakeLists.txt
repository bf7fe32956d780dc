# What `cmake --install` copies, and what `cpack` makes of it.
install(TARGETS emberhop)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/levels
  DESTINATION ${CMAKE_INSTALL_DATADIR}/emberhop)
install(FILES emberhop.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/assets/ui/icon.png
  DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/64x64/apps RENAME emberhop.png)
install(FILES ${PROJECT_SOURCE_DIR}/docs/emberhop.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC FILES_MATCHING PATTERN *.md)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Emberhop project")
set(CPACK_PACKAGE_DESCRIPTION
  "Run, jump and dig through a world at dusk and relight its beacons, or play
your own levels, typed as text or made in Tiled or LDtk.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
