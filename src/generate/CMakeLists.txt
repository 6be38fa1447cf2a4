quadrille_module(generate USES solve logic)
