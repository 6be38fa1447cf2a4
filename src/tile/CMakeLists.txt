quadrille_module(tile USES cover)
