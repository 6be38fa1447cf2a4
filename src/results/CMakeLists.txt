quadrille_module(results USES solve io)
