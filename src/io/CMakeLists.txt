quadrille_module(io USES sudoku logic)
