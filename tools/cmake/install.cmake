# What `cmake --install` and `cpack` lay down.
include(CMakePackageConfigHelpers)

# These are built into the binaries, so their licences must travel with them. They come first, so that nothing is
# installed if one is missing. Building needs none of them.
set(QUADRILLE_NOTICES_DIR /usr/share/doc CACHE PATH "The folder that holds PACKAGE/copyright for each built-in package")
set(built_in libcadical-dev libhwy-dev nlohmann-json3-dev)
if(QUADRILLE_BUILD_PROGRAM)
  list(APPEND built_in fonts-lato fonts-crosextra-caladea fonts-sil-andikanewbasic fonts-dejavu-core
       libcli11-dev libtomlplusplus-dev libcmark-dev libstb-dev)
  if(QUADRILLE_USE_CLP AND QUADRILLE_CLP_IS_STATIC)
    list(APPEND built_in coinor-libclp-dev coinor-libcoinutils-dev liblapack-dev libblas-dev libbz2-dev)
  endif()
endif()
foreach(package IN LISTS built_in)
  set(notice "${QUADRILLE_NOTICES_DIR}/${package}/copyright")
  install(CODE "if(NOT EXISTS [[${notice}]])
    message(FATAL_ERROR [[The licence notice of ${package} must be installed with Quadrille, and ${notice} is missing. \
Put the notice there, or configure with -DQUADRILLE_NOTICES_DIR=FOLDER and put it in FOLDER/${package}/copyright.]])
  endif()")
endforeach()
foreach(package IN LISTS built_in)
  # A link would be installed as a link.
  file(REAL_PATH "${QUADRILLE_NOTICES_DIR}/${package}/copyright" notice)
  install(FILES "${notice}" DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party RENAME ${package})
endforeach()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/quadrille)
install(TARGETS quadrille_library EXPORT quadrille LIBRARY)
install(DIRECTORY include/quadrille TYPE INCLUDE)
# The library's dependencies are all private, so its exported target is the whole package.
install(EXPORT quadrille NAMESPACE quadrille:: FILE quadrille-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(quadrille-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/quadrille-config-version.cmake DESTINATION ${package_dir})

# Relative paths, so that the file holds under any --prefix.
file(RELATIVE_PATH headers_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(tools/cmake/quadrille.pc.in quadrille.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/quadrille.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
# Debian wants the terms of a package in a file of this name.
file(READ LICENSE licence)
file(CONFIGURE OUTPUT copyright @ONLY
     CONTENT "@licence@\nThe notices of the other works that are built into Quadrille are in third-party/, beside this file.\n")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

if(QUADRILLE_BUILD_PROGRAM)
  install(TARGETS quadrille RUNTIME)
  install(FILES ${PROJECT_BINARY_DIR}/quadrille.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/quadrille.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME quadrille)
  # Debian's zsh looks in the first under /usr, and in the second under /usr/local.
  foreach(folder vendor-completions site-functions)
    install(FILES ${PROJECT_BINARY_DIR}/quadrille.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} RENAME _quadrille)
  endforeach()
  install(DIRECTORY datasets tools/cluster DESTINATION ${CMAKE_INSTALL_DATADIR}/quadrille USE_SOURCE_PERMISSIONS)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Quadrille authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Solves, grades and generates Sudoku, typesets packs, and solves exact-cover problems.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # It is loaded on demand, which that scan cannot see.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcairo2 (>= 1.16), libharfbuzz0b")
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  include(CPack)
endif()
