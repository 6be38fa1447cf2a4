quadrille_tests(variants quadrille_service)
if(TARGET quadrille)
  add_dependencies(variants_tests quadrille)
endif()
