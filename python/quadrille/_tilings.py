"""Packing pieces into a board."""
from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import Any, Union

from ._errors import InputTypeError
from ._service import Run, counted, started, text_of, with_options
from ._values import Tiling

#: A drawing in which # is a cell; the Path of one; or rows of true and false, as lists or an array.
Shape = Union[str, "os.PathLike[str]", Iterable[Any]]
_QUESTIONS = ("count", "estimate", "probes", "to", "pieces")


def _drawing(shape: Any) -> str:
    if isinstance(shape, (str, os.PathLike)):
        return text_of(shape)
    lines = []
    for row, cells in enumerate(shape.tolist() if hasattr(shape, "tolist") else shape):
        if not isinstance(cells, (str, list, tuple)) or not (isinstance(cells, str) or all(c in (0, 1) for c in cells)):
            raise InputTypeError("a row of a shape is text, or has only true and false", row=row)
        lines.append(cells if isinstance(cells, str) else "".join("#" if cell else "." for cell in cells))
    return "\n".join(lines) + "\n"


def _start(board: Shape, pieces: Shape | None, options: dict[str, Any]) -> Run:
    is_size = isinstance(board, (tuple, list)) and all(isinstance(side, int) for side in board)
    board = "x".join(map(str, board)) if is_size and isinstance(board, (tuple, list)) else _drawing(board)
    if isinstance(pieces, (str, os.PathLike)):
        pieces = text_of(pieces)
    elif pieces is not None:
        pieces = "\n\n".join(map(_drawing, pieces))
    return started("tile", {**options, "board": board, "pieces": pieces})


@with_options("tile", *_QUESTIONS)
def tile(board: Shape, pieces: Shape | None = None, **options: Any) -> Iterator[Tiling]:
    """Yields each way to fill a board with pieces. Raises LimitReached after the last if time ran out.

    The board is a size, such as "6x10" or (3, 4, 5), or a shape. The pieces are the name of a set, such as
    "pentominoes" or "soma"; drawings with blank lines between them; or a list of shapes.
    """
    if any(options.get(name) for name in _QUESTIONS):
        raise TypeError('tile lists tilings; use count_tilings, or call("tile", ...) for an estimate or an export')
    return (result["drawing"] for result in _start(board, pieces, options).stream())


@with_options("tile", *_QUESTIONS, "sample", "seed")
def count_tilings(board: Shape, pieces: Shape | None = None, **options: Any) -> int:
    """The number of tilings that `tile` would yield. Raises LimitReached if time runs out."""
    return counted(_start(board, pieces, {**options, "count": True}).stream())
