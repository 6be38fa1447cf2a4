quadrille_tests(tile quadrille_service)
if(TARGET quadrille)
  add_dependencies(tile_tests quadrille)
endif()
