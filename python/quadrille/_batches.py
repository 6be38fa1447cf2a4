"""Many puzzles at once, on every core."""
from __future__ import annotations

import json
import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Union, overload

from . import _core
from ._errors import InputError, InputTypeError, LimitReached
from ._service import Run, call, text_of, with_options, with_shape
from ._values import Result

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Digits = NDArray[np.uint8]
    Statuses = NDArray[np.object_]
    Integers = NDArray[np.integer[Any]]

#: An integer array of shape (n, cells) or (n, side, side), with 0 for an empty cell; or any sequence of puzzles, such
#: as a list of strings or a column of pandas or Arrow.
Batch = Iterable[Any]
_NOT_A_DIGIT = 255


def _is_missing(value: object) -> bool:
    return value is None or type(value).__name__ == "NAType" or (isinstance(value, float) and math.isnan(value))


class Rows:
    """A batch as the engine takes it: a tuple of strings, or an array of bytes with a grid in each row."""

    def __init__(self, batch: Any, *, are_attempts: bool = False) -> None:
        if isinstance(batch, (str, bytes, Result)) or not isinstance(batch, Iterable):
            raise InputTypeError(f"a batch is an array or a sequence of puzzles, and not {type(batch).__name__}")
        if hasattr(batch, "to_pylist"):
            batch = batch.to_pylist()
        elif hasattr(batch, "__array__"):
            batch = batch.__array__()
        #: Of one grid, if the batch is an array.
        self.shape: tuple[int, ...] | None = None
        self.options: dict[str, Any] = {}
        self.rows: Union[tuple[str, ...], Digits]
        if hasattr(batch, "dtype") and batch.ndim != 1:
            self.rows = self._digits(batch, are_attempts)
        else:
            self.rows = self._texts(tuple(batch.tolist() if hasattr(batch, "tolist") else batch), are_attempts)

    def __len__(self) -> int:
        return len(self.rows)

    def _digits(self, array: NDArray[Any], are_attempts: bool) -> Digits:
        import numpy

        self.shape = array.shape[1:]
        cells = math.prod(self.shape)
        side = math.isqrt(cells)
        if self.shape not in ((side * side,), (side, side)) or cells == 0:
            raise InputError(f"a batch has the shape (n, 81) or (n, 9, 9), or the like, and not {array.shape}", row=0)
        if array.dtype.kind not in "iu":
            raise InputTypeError(f"digits are integers, and not {array.dtype}", row=0)
        array = array.reshape(len(array), cells)
        if array.dtype == numpy.uint8:
            return numpy.ascontiguousarray(array)
        digits = array.astype(numpy.uint8, order="C")
        if array.size and (array.min() < 0 or array.max() > _NOT_A_DIGIT):
            # The cast would have turned 257 into 1.
            digits[(array < 0) | (array > _NOT_A_DIGIT)] = _NOT_A_DIGIT
        return digits

    def _texts(self, puzzles: tuple[Any, ...], are_attempts: bool) -> tuple[str, ...]:
        if set(map(type, puzzles)) <= {str}:
            return puzzles
        shapes = {with_shape(puzzle, {}).get("box") for puzzle in puzzles}
        if len(shapes) == 1 and None not in shapes:
            self.options = {"box": shapes.pop()}
        # A model's missing answer is malformed, and no mistake of the caller's.
        return tuple("" if are_attempts and _is_missing(puzzle) else text_of(puzzle, row)
                     for row, puzzle in enumerate(puzzles))

    def run(self, operation: str, options: dict[str, Any]) -> Run:
        return Run(operation, {**self.options, **options})

    def blank_grids(self, copies: int = 1) -> Digits | None:
        """Room for a grid for each row; None if they are to be strings. NumPy gives huge pages only to `empty`."""
        import numpy

        return None if self.shape is None else numpy.empty((len(self) * copies, math.prod(self.shape)), numpy.uint8)

    def filled_grids(self, grids: Digits | None, columns: _core.Columns) -> Any:
        return columns.strings() if grids is None or self.shape is None else grids.reshape(len(grids), *self.shape)


def grids_and_statuses(operation: str, rows: Rows, strict: bool, options: dict[str, Any]) -> tuple[Any, Statuses]:
    import numpy

    grids, codes = rows.blank_grids(), numpy.zeros(len(rows), numpy.uint8)
    run = rows.run(operation, options)
    columns = run.job.start_filling(rows.rows, strict, grids, codes, None)
    run.pieces()
    statuses = numpy.empty(len(rows), dtype=object)
    statuses.fill(_core.statuses[0])
    others = codes.nonzero()[0]
    statuses[others] = numpy.array(_core.statuses, dtype=object)[codes[others]]
    return rows.filled_grids(grids, columns), statuses


def to_array(puzzles: Batch, **options: Any) -> Digits:
    """Grids of one size as an array of shape (n, cells), with 0 for an empty cell.

    The options are `size`, `box`, `symbols` and `threads`.
    """
    import numpy

    rows = Rows(puzzles)
    cells = 81 if rows.shape is None else math.prod(rows.shape)
    if rows.shape is None and len(rows) > 0:
        try:
            cells = len(call("read", **{**rows.options, **options}, puzzle=rows.rows[0]).givens)
        except InputError as error:
            raise InputError(error.cause, row=0) from None
    grids = numpy.zeros((len(rows), cells), numpy.uint8)
    run = rows.run("canon", options)
    run.job.start_shuffling(rows.rows, None, 1, grids)
    run.pieces()
    return grids


@overload
def solve_many(puzzles: Integers, *, strict: bool = ..., **options: Any) -> tuple[Digits, Statuses]: ...
@overload
def solve_many(puzzles: Batch, *, strict: bool = ..., **options: Any) -> tuple[Any, Statuses]: ...


@with_options("solve", "all", "limit", "candidates", "solution", "column")
def solve_many(puzzles: Batch, *, strict: bool = True, **options: Any) -> tuple[Any, Statuses]:
    """Solves a batch, and gives its solutions and an array of its statuses, such as "unique".

    An array gets an array of the same shape, with zeros where there is no solution. Other batches get a list of
    strings, with None there. A malformed row raises InputError; with `strict=False` its status is "invalid".
    """
    return grids_and_statuses("solve", Rows(puzzles), strict, options)


@with_options("count", "solution", "column")
def count_many(puzzles: Batch, **options: Any) -> NDArray[np.uint64]:
    """The number of solutions of each puzzle, at most `limit`. Raises LimitReached if time runs out on any."""
    import numpy

    rows = Rows(puzzles)
    counts, codes = numpy.zeros(len(rows), numpy.uint64), numpy.zeros(len(rows), numpy.uint8)
    run = rows.run("count", options)
    run.job.start_filling(rows.rows, True, None, codes, counts)
    run.pieces()
    unfinished = numpy.flatnonzero(numpy.isin(codes, [_core.statuses.index(name) for name in ("timeout", "stuck")]))
    if len(unfinished):
        error = LimitReached(f"row {unfinished[0]}: the count is unfinished, as are {len(unfinished) - 1} others")
        error.partial = counts
        raise error
    return counts


@with_options("canon", "column")
def canon_many(puzzles: Batch, **options: Any) -> Any:
    """The canonical form of each grid: an array for an array, and otherwise a list of strings."""
    return grids_and_statuses("canon", Rows(puzzles), True, options)[0]


def call_many(operation: str, puzzles: Batch, /, *, strict: bool = True, **options: Any) -> Iterator[Result]:
    """Yields the answer to each puzzle, in order, for any question such as "explain", "hint" or "minimize"."""
    rows = Rows(puzzles)
    run = rows.run(operation, options)
    run.job.start_answering(rows.rows, None, strict, False)
    return run.stream()


@with_options("grade", "column")
def grade_many(puzzles: Batch, *, strict: bool = True, **options: Any) -> list[Result]:
    """What `grade` gives for each puzzle. `pandas.DataFrame(grade_many(puzzles))` is a table of them."""
    return list(call_many("grade", puzzles, strict=strict, **options))


def _start_checking(puzzles: Batch, attempts: Batch, strict: bool, summary: bool, options: dict[str, Any]) -> Run:
    rows, answers = Rows(puzzles), Rows(attempts, are_attempts=True)
    if len(rows) != len(answers):
        raise InputError(f"there are {len(rows)} puzzles and {len(answers)} attempts", row=min(len(rows), len(answers)))
    run = rows.run("check", options)
    run.job.start_answering(rows.rows, answers.rows, strict, summary)
    return run


@with_options("check", "attempt", "column")
def check_many(puzzles: Batch, attempts: Batch, *, strict: bool = True, **options: Any) -> list[Result]:
    """What `check` gives for each puzzle and its attempt. One that cannot be read has the verdict "malformed"."""
    return list(_start_checking(puzzles, attempts, strict, False, options).stream())


class Score:
    """How well some attempts did. Printed, it is the table of `quadrille check --summary`."""

    __module__ = "quadrille"

    puzzles: int
    solved: int
    incomplete: int
    wrong: int
    malformed: int
    share_solved: float
    #: The cells that the puzzles leave empty, those that were filled rightly, and their ratio.
    cells: int
    right_cells: int
    share_of_cells: float
    #: Puzzles that are unreadable, have no solution or ran out of time. They are in no other figure.
    left_out: int
    #: The same figures for each grade, easiest first, as `pandas.DataFrame` takes them.
    by_grade: dict[str, dict[str, float]]

    def __init__(self, figures: dict[str, Any], table: str) -> None:
        vars(self).update(figures)
        self._table = table

    def __repr__(self) -> str:
        return self._table


@with_options("check", "attempt", "column", "solution")
def score(puzzles: Batch, attempts: Batch, *, strict: bool = True, **options: Any) -> Score:
    """Scores a solver's or a model's attempts: the share solved overall, by cell and by grade."""
    run = _start_checking(puzzles, attempts, strict, True, options)
    figures, table = b"".join(run.pieces()).decode().split("\n", 1)
    return Score(json.loads(figures), table.rstrip())
