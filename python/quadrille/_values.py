"""What the package answers with."""
from __future__ import annotations

import decimal
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _svg

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Grid(str):
    """A grid as one line of text, which draws itself in a notebook. A variant's puzzle is its JSON."""

    __module__ = "quadrille"
    #: The shape of a box, as in "2x3"; "none" for a jigsaw.
    box = "3x3"
    #: For a solution, the puzzle that it solves.
    puzzle: str | None = None

    def to_numpy(self) -> NDArray[np.uint8]:
        """The digits as a square array, with 0 for an empty cell. Rules and pencil marks are left behind."""
        import numpy

        return numpy.array(_svg.layout_of(self, self.box, self.puzzle).digits(), dtype=numpy.uint8)

    def _repr_svg_(self) -> str:
        return _svg.grid(_svg.layout_of(self, self.box, self.puzzle))


class Tiling(str):
    """A tiling as lines of text with a letter for each cell, which draws itself in a notebook."""

    __module__ = "quadrille"
    #: Each has a `name`, a `letter`, a `colour` and its `cells`, as rows and columns from 1.
    pieces: Sequence[Result] = ()

    def _repr_svg_(self) -> str:
        return _svg.tiling(self, {piece["letter"]: piece["colour"] for piece in self.pieces})


_GRID_KEYS = frozenset(["puzzle", "solution", "other_solution", "stated_solution", "reached", "original"])


class Result(Mapping[str, Any]):
    """One answer. Its keys are those of the command line's JSON, and each is an attribute too.

    An attribute that is listed here is None where it does not apply. Counts are integers, of any size.
    """

    __module__ = "quadrille"
    __slots__ = ("_fields",)

    id: str | None
    line: int | None
    puzzle: Grid
    box: str | None
    status: str
    error: str | None
    warning: str | None
    solution: Grid | None
    other_solution: Grid | None
    stated_solution: Grid | None
    count: int | None
    complete: bool | None
    scale: str | None
    rating: float | None
    ep: float | None
    ed: float | None
    grade: str | None
    effort: float | None
    hardest: str | None
    techniques: dict[str, int] | None
    steps: list[Result] | None
    verdict: str | None
    wrong: list[Result] | None
    nudge: Result | None
    cell: Result | None
    symbol: str | None
    reached: Grid | None
    candidates: list[Any] | None
    original: Grid | None
    original_status: str | None
    redundant: list[Result] | None
    removable: list[Result] | None
    changes: list[Result] | None
    slips: list[Result] | None
    options: list[int] | None
    cost: int | None
    lower_bound: int | None

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def __getitem__(self, key: str) -> Any:
        value = self._fields[key]
        if type(value) is not str:
            if type(value) is list and value and type(value[0]) is dict:
                return [Result(fields) for fields in value]
            return Result(value) if type(value) is dict and key != "techniques" else value
        if key in _GRID_KEYS:
            grid = Grid(value)
            if "box" in self._fields:
                grid.box = self._fields["box"]
            if key != "puzzle":
                grid.puzzle = self._fields.get("puzzle")
            return grid
        if key == "count":
            # int() refuses a string of more than 4,300 digits.
            return int(decimal.Decimal(value))
        if key == "drawing":
            tiling = Tiling(value)
            tiling.pieces = self.get("pieces", ())
            return tiling
        return value

    def __getattr__(self, name: str) -> Any:
        if name != "_fields" and name in self._fields:
            return self[name]
        raise AttributeError(f"this result has no {name!r}")

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._fields})

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields,)

    def __repr__(self) -> str:
        def brief(value: object) -> str:
            is_long = isinstance(value, list) and len(value) > 3 and not isinstance(value[0], int)
            return f"[{len(value)} items]" if is_long and isinstance(value, list) else repr(value)

        return f"Result({', '.join(f'{key}={brief(value)}' for key, value in self._fields.items())})"

    def to_json(self) -> str:
        """The answer as one line of JSON."""
        return json.dumps(self._fields, separators=(",", ":"))

    def _repr_svg_(self) -> str | None:
        # A puzzle with a grade or an id is there to be solved, so its solution stays hidden.
        shown = "puzzle" if "rating" in self._fields or "solution" not in self._fields else "solution"
        picture = self.get("drawing", self.get(shown))
        if not isinstance(picture, Grid):
            return picture._repr_svg_() if isinstance(picture, Tiling) else None
        caption = ", ".join(str(self[key]) for key in ("status", "verdict", "grade", "rating") if key in self._fields)
        return _svg.grid(_svg.layout_of(picture, picture.box, picture.puzzle), caption)


def _optional(name: str) -> property:
    return property(lambda result: result[name] if name in result._fields else None)


for _name in Result.__annotations__:
    setattr(Result, _name, _optional(_name))
