quadrille_module(compare USES solve io)
