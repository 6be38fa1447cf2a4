"""Exact cover: choosing options so that each item is used exactly once.

A problem is any of these:

- a sequence of options, each a collection of hashable items. An option that is a dict gives each of its items a
  colour, or None;
- a 0/1 matrix with a row for each option: a NumPy array, a pandas DataFrame, a SciPy sparse matrix, or lists that are
  at least three wide. Its items are the numbers of its columns;
- text in the format of Knuth's DLX programs, or the Path of such a file;
- a `Problem`, which adds secondary items, multiplicities and costs to the first two.

A solution is a list of the numbers of its options, ascending and from 0.
"""
from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Union

from ._errors import InputError, InputTypeError
from ._service import counted, started, text_of, warn, with_options
from ._values import Result

__all__ = ["Problem", "cheapest", "count", "estimate", "export", "sample", "solutions", "solve"]


def _matrix_options(matrix: Any) -> tuple[list[list[int]], int]:
    """The columns that each row has, and the number of columns."""
    import numpy

    if hasattr(matrix, "tocsr"):
        sparse = matrix.tocsr(copy=True)
        sparse.sum_duplicates()
        sparse.eliminate_zeros()
        (rows, columns), values = sparse.nonzero(), sparse.data
    else:
        matrix = numpy.asarray(matrix)
        if matrix.ndim != 2 or matrix.dtype.kind not in "biuf":
            raise InputTypeError(f"a matrix has two dimensions of numbers, not {matrix.ndim} of {matrix.dtype}", row=0)
        rows, columns = matrix.nonzero()
        values = matrix[rows, columns]
    for place in numpy.flatnonzero(values != 1)[:1]:
        raise InputError(f"column {columns[place]} is {values[place]}, and not 0 or 1", row=int(rows[place]))
    starts, used = numpy.searchsorted(rows, range(matrix.shape[0] + 1)).tolist(), columns.tolist()
    return [used[start:end] for start, end in zip(starts, starts[1:])], matrix.shape[1]


def _is_matrix(options: Any) -> bool:
    if hasattr(options, "shape"):
        return len(options.shape) != 1
    # As options, such lists would repeat an item.
    return (isinstance(options, (list, tuple)) and len(options) > 0 and
            all(isinstance(row, (list, tuple)) and len(row) == len(options[0]) > 2 and
                all(isinstance(entry, int) and entry in (0, 1) for entry in row) for row in options))


def _natural(value: Any, what: str, row: int | None = None) -> int:
    try:
        if value == int(value) and 0 <= value < 2**64:
            return int(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"{what} is a whole number from 0 up, and not {value!r}", row=row)


class Problem:
    """Options, with what else there is to say about their items.

    `primary` lists the items that must be covered. By default they are all that the options use but for `secondary`,
    which may be used at most once, or by options that agree on their colour. `bounds` gives a primary item a number of
    uses, or a pair of the least and the most. `costs` has a whole number for each option.
    """

    def __init__(self, options: Any, *, primary: Iterable[Hashable] | None = None, secondary: Iterable[Hashable] = (),
                 bounds: Mapping[Any, int | tuple[int, int]] | None = None, costs: Iterable[int] | None = None) -> None:
        width = 0
        if _is_matrix(options):
            options, width = _matrix_options(options)
        self._secondary = {item: f"s{number}" for number, item in enumerate(dict.fromkeys(secondary))}
        self._is_open = primary is None
        self._names = dict(self._secondary)
        self._colours: dict[Hashable, int] = {}
        for item in [item for item in range(width) if item not in self._secondary] if primary is None else primary:
            if item in self._secondary:
                raise InputError(f"the item {item!r} is both primary and secondary")
            self._names.setdefault(item, f"i{len(self._names)}")

        lines = [self._line(option, row) for row, option in enumerate(options)]
        costs = [0] * len(lines) if costs is None else costs
        prices = [_natural(cost, "a cost", row) for row, cost in enumerate(costs)]
        if len(prices) != len(lines):
            raise InputError(f"there are {len(lines)} options and {len(prices)} costs")
        #: The caller's number for each option of the text.
        self._numbers = [row for row, line in enumerate(lines) if "i" in line]
        if len(self._numbers) < len(lines):
            warn(f"row {next(row for row, line in enumerate(lines) if 'i' not in line)}: "
                 "an option with no primary item is never chosen")
        heads = self._primary_heads(bounds or {})
        body = [f"{lines[row]} |{prices[row]}" if prices[row] else lines[row] for row in self._numbers]
        # The format needs a primary item. This one changes nothing, since no option has it and none need.
        head = " ".join(heads or ["0:1|none"]) + (" | " + " ".join(self._secondary.values()) if self._secondary else "")
        self._text = "\n".join([head, *body, ""])

    def _line(self, option: Any, row: int) -> str:
        try:
            items = list(option)
            for item in items:
                if item not in self._names:
                    if not self._is_open:
                        raise InputError(f"the item {item!r} is neither primary nor secondary", row=row)
                    self._names[item] = f"i{len(self._names)}"
            words = [self._names[item] for item in items]
            if len(set(words)) < len(words):
                raise InputError(f"the option has the item {max(items, key=items.count)!r} twice", row=row)
            for place, colour in enumerate(option.values() if isinstance(option, Mapping) else ()):
                if colour is not None and items[place] not in self._secondary:
                    raise InputError(f"the item {items[place]!r} has a colour, so it must be secondary", row=row)
                if colour is not None:
                    words[place] += f":{self._colours.setdefault(colour, len(self._colours))}"
        except TypeError as error:
            raise InputTypeError(f"an option is a collection of hashable items: {error}", row=row) from None
        return " ".join(words)

    def _primary_heads(self, bounds: Mapping[Any, int | tuple[int, int]]) -> list[str]:
        heads = {item: name for item, name in self._names.items() if item not in self._secondary}
        for item, bound in bounds.items():
            if item not in heads:
                raise InputError(f"the item {item!r} has bounds, so it must be primary")
            ends = bound if isinstance(bound, (tuple, list)) else (bound, bound)
            least, most = (_natural(end, f"a bound of {item!r}") for end in ends)
            if not least <= most or most == 0:
                raise InputError(f"the bounds {bound!r} of {item!r} must be in order, and allow a use")
            heads[item] = f"{least}:{most}|{heads[item]}"
        return list(heads.values())


AnyProblem = Union[Problem, str, "os.PathLike[str]", Iterable[Any]]
_PROBLEM_OPTIONS = ("primary", "secondary", "bounds", "costs")
_QUESTIONS = ("count", "min_cost", "estimate", "sample", "to", "show")


def _ask(problem: AnyProblem, options: dict[str, Any]) -> Iterator[Result]:
    """The results, with the caller's numbers for the options."""
    extras = {name: options.pop(name) for name in _PROBLEM_OPTIONS if name in options}
    if isinstance(problem, (Problem, str, bytes, os.PathLike)):
        if extras:
            raise TypeError(f"{', '.join(extras)} can be given only with options or a matrix")
    else:
        problem = Problem(problem, **extras)
    text, numbers = (problem._text, problem._numbers) if isinstance(problem, Problem) else (text_of(problem), None)

    def renumbered(result: Result) -> Result:
        if "options" in result._fields:
            chosen = result._fields["options"]
            result._fields["options"] = [n - 1 for n in chosen] if numbers is None else [numbers[n - 1] for n in chosen]
        return result

    run = started("cover", {**options, "problem": text})
    return iter([run.answer()]) if options.get("to") or options.get("estimate") else map(renumbered, run.stream())


@with_options("cover", *_QUESTIONS, "probes")
def solutions(problem: AnyProblem, **options: Any) -> Iterator[list[int]]:
    """Yields every solution, as it is found. Raises LimitReached after the last if time ran out.

    This and the other functions also take the keywords of `Problem`.
    """
    return (result["options"] for result in _ask(problem, options) if "options" in result)


@with_options("cover", *_QUESTIONS, "probes", "limit")
def solve(problem: AnyProblem, **options: Any) -> list[int] | None:
    """One solution, or None if there is none. Raises LimitReached if time runs out first."""
    return next(solutions(problem, **options, limit=1), None)


@with_options("cover", *_QUESTIONS, "probes", "seed")
def count(problem: AnyProblem, **options: Any) -> int:
    """The number of solutions, exact at any size. Raises LimitReached if time runs out."""
    return counted(_ask(problem, {**options, "count": True}))


@with_options("cover", *_QUESTIONS, "probes", "seed", "limit")
def cheapest(problem: AnyProblem, **options: Any) -> Result:
    """A solution of least cost: its `options` and its `cost`, if the `status` is "solved" and not "none".

    If it is "timeout", they are the best found, if any, and `lower_bound` says how much less the least could be.
    """
    if options.get("limit") is not None:
        raise TypeError("cheapest gives one solution; solutions(problem, min_cost=True, limit=K) gives the K cheapest")
    return next(_ask(problem, {**options, "min_cost": True}))


@with_options("cover", *_QUESTIONS, "probes", "limit")
def sample(problem: AnyProblem, count: int, **options: Any) -> list[list[int]]:
    """So many solutions, each drawn uniformly and independently. Empty if there are none."""
    return list(solutions(problem, **options, sample=count))


@with_options("cover", *_QUESTIONS, "limit")
def estimate(problem: AnyProblem, **options: Any) -> Result:
    """Predicts the `nodes` and the `solutions` of a full search, from random walks."""
    return next(_ask(problem, {**options, "estimate": True}))


def export(problem: AnyProblem, to: str = "dlx", **options: Any) -> str:
    """The problem written for another solver: "dlx", "cnf" or "mps". Items are named by number."""
    return str(next(_ask(problem, {**options, "to": to})))
