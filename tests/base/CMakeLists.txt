quadrille_tests(base quadrille_base)
