quadrille_module(lanes USES base)
