"""Sudoku and exact cover at speed.

>>> import quadrille
>>> quadrille.solve("1.3..4.22..3.3.1").solution
'1234341221434321'
>>> quadrille.cover.count([["a", "b"], ["c"], ["a"], ["b", "c"]])
2

A function's keyword options are those of the command of the same name, and its docstring lists them.
"""
from . import cover
from ._batches import (Batch, Score, call_many, canon_many, check_many, count_many, grade_many, score, solve_many,
                       to_array)
from ._core import version as _version
from ._datasets import isomorphs, split
from ._errors import Error, InputError, InputTypeError, InputWarning, LimitReached
from ._packs import WrittenFiles, new_book, new_catalogue, pack, write_pack
from ._service import call
from ._sudoku import (Puzzle, canon, check, convert, count, encode, explain, generate, grade, hint, minimize, read,
                      repair, solutions, solve, steps, techniques)
from ._tilings import count_tilings, tile
from ._values import Grid, Result, Tiling

__version__ = _version
__all__ = [
    "Batch", "Error", "Grid", "InputError", "InputTypeError", "InputWarning", "LimitReached", "Puzzle", "Result",
    "Score", "Tiling", "WrittenFiles", "call", "call_many", "canon", "canon_many", "check", "check_many", "convert",
    "count", "count_many", "count_tilings", "cover", "encode", "explain", "generate", "grade", "grade_many", "hint",
    "isomorphs", "minimize", "new_book", "new_catalogue", "pack", "read", "repair", "score", "solutions", "solve",
    "solve_many", "split", "steps", "techniques", "tile", "to_array", "write_pack",
]
