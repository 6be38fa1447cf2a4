quadrille_module(logic USES sudoku)
