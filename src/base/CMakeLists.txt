quadrille_module(base LINKS TBB::tbb)
