quadrille_module(web USES generate io pack)
