# Against the shared library, so that these tests also show what it exports.
quadrille_tests(capi quadrille_library)
