quadrille_module(pack USES generate io)
