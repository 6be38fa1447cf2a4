"""Questions about one puzzle, and making and reading puzzles."""
from __future__ import annotations

import functools
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any, Union

from . import _core
from ._service import Run, call, file_text, request_for, started, text_of, whole, with_options, with_shape
from ._values import Grid, Result

#: Text in any layout that Quadrille reads, variants included; rows or cells of digits, with 0 for an empty cell, as
#: lists or an array; a Result; or the Path of a file.
Puzzle = Union[str, bytes, Iterable[Any], Mapping[str, Any], "os.PathLike[str]"]

_decode = json.JSONDecoder().raw_decode
_usual_solver = _core.QuickSolver("{}")
# With any other, the puzzle may not be classic, or the search may be long enough to need interrupting.
_QUICK_OPTIONS = frozenset(["first", "timeout", "threads", "isa", "solution"])


@functools.lru_cache(maxsize=16, typed=True)
def _quick_solver(**options: Any) -> _core.QuickSolver:
    return _core.QuickSolver(request_for("solve", options))


def _ask(operation: str, puzzle: Puzzle, options: dict[str, Any]) -> Result:
    result: Result = started(operation, {**with_shape(puzzle, options), "puzzle": text_of(puzzle)}).answer()
    return result


@with_options("solve", "all", "limit")
def solve(puzzle: Puzzle, **options: Any) -> Result:
    """Solves a puzzle, and proves the solution unique.

    `status` is "unique", "multiple", "none" or "timeout"; with `first=True`, "solved". For many puzzles, `solve_many`
    is several times faster.
    """
    text = puzzle if type(puzzle) is str else text_of(puzzle)
    answer = None
    if not options:
        answer = _usual_solver.solve(text)
    elif options.keys() <= _QUICK_OPTIONS:
        answer = _quick_solver(**options).solve(text)
    elif options.get("all"):
        raise TypeError("solve gives one result; `solutions` lists them all")
    if answer is None:
        return _ask("solve", text, with_shape(puzzle, options))
    return Result(_decode(answer)[0])


@with_options("solve", "all", "first", "candidates")
def solutions(puzzle: Puzzle, **options: Any) -> Iterator[Grid]:
    """Yields every solution, as it is found. Raises LimitReached after the last if time ran out."""
    results = started("solve", {**with_shape(puzzle, options), "puzzle": text_of(puzzle), "all": True}).stream()
    return (result["solution"] for result in results if "solution" in result)


@with_options("count")
def count(puzzle: Puzzle, **options: Any) -> int:
    """The number of solutions, at most `limit`. Raises LimitReached if time runs out."""
    return int(whole(_ask("count", puzzle, options), "count"))


@with_options("grade")
def grade(puzzle: Puzzle, **options: Any) -> Result:
    """Rates a puzzle: `rating`, `grade`, `effort`, `hardest` and `techniques`, if its `status` is "unique"."""
    return _ask("grade", puzzle, options)


@with_options("explain")
def explain(puzzle: Puzzle, **options: Any) -> Result:
    """Solves a puzzle as a person would. Each of its `steps` has a `name`, a `rating` and a `text`."""
    return _ask("explain", puzzle, options)


@with_options("hint")
def hint(puzzle: Puzzle, attempt: Puzzle | None = None, **options: Any) -> Result:
    """The easiest next `steps` from a player's attempt, or the cells that are `wrong` in it."""
    return _ask("hint", puzzle, {**options, "attempt": attempt})


@with_options("steps")
def steps(puzzle: Puzzle, attempt: Puzzle | None = None, **options: Any) -> Result:
    """All the `steps` that are open in a position, easiest first."""
    return _ask("steps", puzzle, {**options, "attempt": attempt})


@with_options("check")
def check(puzzle: Puzzle, attempt: Puzzle | None = None, **options: Any) -> Result:
    """The `verdict` on an attempt: "solved", "incomplete" (right so far) or "wrong", with the `wrong` cells.

    With no attempt, checks the solution that the puzzle's text or record states.
    """
    if attempt is None and isinstance(puzzle, Result):
        attempt = puzzle.stated_solution
    return _ask("check", puzzle, {**options, "attempt": attempt})


@with_options("minimize")
def minimize(puzzle: Puzzle, **options: Any) -> Result:
    """A minimal `puzzle` made of some of the same givens."""
    return _ask("minimize", puzzle, options)


@with_options("repair")
def repair(puzzle: Puzzle, **options: Any) -> Result:
    """A nearby `puzzle` with one solution, and the `changes` that make it."""
    return _ask("repair", puzzle, options)


@with_options("canon")
def canon(puzzle: Puzzle, **options: Any) -> Grid:
    """The canonical form: the same for all puzzles that differ only by relabelling, reordering and transposing."""
    return _ask("canon", puzzle, options).puzzle


@with_options("generate", "count")
def generate(count: int = 1, **options: Any) -> Iterator[Result]:
    """Yields new puzzles, each with its solution and its grade. A seed gives the command line's puzzles.

    A range is a pair, as in `rating=(4.2, 5.0)` or `clues=(None, 22)`. Raises LimitReached after the last puzzle if
    the target was too hard to reach.
    """
    return started("generate", {**options, "count": count}).stream()


@with_options("read", "solution")
def read(source: str | os.PathLike[str] | bytes | IO[Any], *, strict: bool = True, **options: Any) -> Iterator[Result]:
    """Yields the records of a file or of text, in any layout: each one's `puzzle`, `id`, `stated_solution` and `line`.

    A malformed record raises InputError. With `strict=False` it has the status "invalid" and an `error` instead.
    """
    if not isinstance(source, (str, bytes, os.PathLike)):
        if not hasattr(source, "read"):
            raise TypeError(f"read takes a path, text or an open file, and not {type(source).__name__}")
        content = source.read()
        source, is_path = file_text(content) if isinstance(content, bytes) else content, False
    elif isinstance(source, bytes):
        source, is_path = file_text(source), False
    else:
        is_text = isinstance(source, str) and not os.path.exists(source) and (
            "\n" in source or _core.looks_like_puzzle(source.encode(errors="replace").decode()))
        is_path = not is_text
    if is_path:
        os.stat(source)
    run = Run("read", {**options, "puzzle": os.fspath(source)})
    run.job.start_reading(is_path, strict)
    return run.stream()


def collection_of(puzzles: Puzzle) -> Puzzle:
    """Several puzzles as JSON lines, in which each keeps its id and its shape."""
    if isinstance(puzzles, Result) and "puzzles" in puzzles:
        return puzzles.to_json()
    if isinstance(puzzles, (str, bytes, os.PathLike, Mapping)):
        return puzzles
    listed = list(puzzles)
    if not all(isinstance(each, (str, Result)) for each in listed):
        return listed
    kept = ("id", "puzzle", "box")
    return "".join(json.dumps({key: each[key] for key in kept if key in each} if isinstance(each, Result)
                              else with_shape(each, {"puzzle": each})) + "\n" for each in listed)


@with_options("convert", "to")
def convert(puzzles: Puzzle, to: str, **options: Any) -> str:
    """One puzzle or several, written in another form: "lines", "csv", "json", "iss", "fpuzzles" and so on."""
    return str(call("convert", **with_shape(puzzles, options), puzzle=collection_of(puzzles), to=to))


@with_options("encode", "to")
def encode(puzzle: Puzzle, to: str = "dlx", **options: Any) -> str:
    """A puzzle as an exact-cover problem ("dlx") or as DIMACS ("cnf")."""
    return str(call("encode", **with_shape(puzzle, options), puzzle=text_of(puzzle), to=to))


@with_options("techniques")
def techniques(**options: Any) -> list[Result]:
    """The solving techniques, easiest first."""
    return list(call("techniques", **options))
