include(GNUInstallDirs)

# Changes with the project's version.
set(release_date 2026-12-29)

# A Qt outside the system's folders is still found once the program is installed.
set_target_properties(spindrift PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS spindrift)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/spindrift)

if(MSVC)
  target_sources(spindrift PRIVATE windows.manifest)
endif()
if(NOT UNIX)
  return()
endif()

configure_file(spindrift.1.in spindrift.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/spindrift.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
if(APPLE)
  return()
endif()

# AppStream wants a domain name backwards. The project has none, and nobody can own one in .local.
set(appstream_id local.spindrift.spindrift)
configure_file(metainfo.xml.in ${appstream_id}.metainfo.xml @ONLY)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${appstream_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES spindrift.desktop DESTINATION ${share}/applications)
install(FILES spindrift.xml DESTINATION ${share}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/spindrift.svg DESTINATION ${share}/icons/hicolor/scalable/apps)

if(BUILD_TESTING)
  add_test(NAME installed COMMAND ${PROJECT_SOURCE_DIR}/tests/package/installed ${CMAKE_COMMAND}
           ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_VERSION})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
# This folder's rules alone: the whole project's would overwrite install_manifest.txt, which uninstalling needs.
set(CPACK_INSTALL_CMAKE_PROJECTS ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_NAME} ALL /)
configure_file(debian.cmake.in debian.cmake @ONLY)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_BINARY_DIR}/debian.cmake)

set(CPACK_PACKAGE_NAME spindrift)
set(CPACK_PACKAGE_CONTACT "The Spindrift maintainers" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "interactive course on physics simulation")
set(CPACK_PACKAGE_DESCRIPTION [[
Spindrift goes from one bouncing point to the Drift screensaver, by way of
springs, a 3D pool, liquid metal, particle water and a grid fluid. Each lesson
has text, a live view, the source that is really running, and plots.

The same simulations can be run, rendered and measured from the command line.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so hidden from shlibdeps. Debian 12 keeps the X11 plugin in libqt6gui6, but
# other releases keep it in qt6-qpa-plugins. The window's icon needs the SVG plugins, which later became a package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1-mesa-dri, fonts-dejavu-core")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-jetbrains-mono, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, xvfb, xauth")
include(CPack)
