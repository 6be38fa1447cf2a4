quadrille_module(sudoku USES cover)
