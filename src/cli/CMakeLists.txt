quadrille_module(cli USES pack compare web)
