find_package(ZLIB REQUIRED)

quadrille_tests(io quadrille_io quadrille_solve ZLIB::ZLIB PkgConfig::zstd)
if(TARGET quadrille)
  add_dependencies(io_tests quadrille)
endif()
