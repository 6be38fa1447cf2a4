quadrille_module(cover USES base LINKS TBB::tbb)
