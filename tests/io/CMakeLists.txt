find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

quadrille_tests(io quadrille_io quadrille_solve ZLIB::ZLIB zstd::libzstd_shared)
if(TARGET quadrille)
  add_dependencies(io_tests quadrille)
endif()
