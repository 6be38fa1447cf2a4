quadrille_module(results USES generate io)
