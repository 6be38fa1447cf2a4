quadrille_module(base LINKS TBB::tbb)
target_compile_definitions(quadrille_base PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")
