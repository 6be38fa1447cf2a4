quadrille_module(solve USES sudoku lanes logic)
