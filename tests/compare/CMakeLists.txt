if(TARGET quadrille)
  quadrille_tests(compare quadrille_compare)
  add_dependencies(compare_tests quadrille)
endif()
