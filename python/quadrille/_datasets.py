"""Augmenting and splitting a data set."""
from __future__ import annotations

import hashlib
import itertools
import math
import operator
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ._batches import Batch, Rows, grids_and_statuses
from ._errors import Error, InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def _checked_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) < 2**64:
        raise Error(f"'seed' takes a whole number from 0 to 2**64 - 1, not {seed}")
    return operator.index(seed)


def _solution_rows(rows: Rows, solutions: Batch) -> Rows:
    given = Rows(solutions)
    if len(given) != len(rows):
        raise InputError(f"there are {len(rows)} puzzles and {len(given)} solutions", row=min(len(rows), len(given)))
    return given


def _shuffled(rows: Rows, seed: int, copies: int, options: dict[str, Any]) -> Any:
    grids = rows.blank_grids(copies)
    run = rows.run("canon", options)
    columns = run.job.start_shuffling(rows.rows, seed, copies, grids)
    run.pieces()
    return rows.filled_grids(grids, columns)


def isomorphs(puzzles: Batch, solutions: Batch | None = None, *, seed: int, copies: int = 1,
              **options: Any) -> tuple[Any, Any]:
    """Random equivalents of puzzles, and their solutions under the same symmetries.

    Each copy has its digits relabelled, its lines and bands reordered, and is perhaps transposed, uniformly and
    independently. The copies of row i are rows i * copies onwards. Arrays give arrays, and other batches lists of
    strings. A seed gives the same result on any machine. With no `solutions`, the puzzles are solved, and one that has
    no solution raises InputError. The options are `size`, `box`, `symbols` and `threads`.
    """
    if not 1 <= operator.index(copies) < 2**32:
        raise Error(f"'copies' takes a whole number from 1 up, not {copies}")
    seed, rows = _checked_seed(seed), Rows(puzzles)
    options = {**rows.options, **options}
    shuffled = _shuffled(rows, seed, copies, options)
    if solutions is None:
        solutions, statuses = grids_and_statuses("solve", rows, True, {**options, "first": True})
        for row in (statuses != "solved").nonzero()[0][:1]:
            raise InputError(f"no solution was found: {statuses[row]}", row=int(row))
    their_solutions = _shuffled(_solution_rows(rows, solutions), seed, copies, options)
    for row, (size, other) in enumerate(zip(_sizes(shuffled[::copies]), _sizes(their_solutions[::copies]))):
        if size != other:
            raise InputError("it has another size than its solution", row=row)
    return shuffled, their_solutions


def _sizes(grids: Any) -> Iterable[int]:
    if isinstance(grids, list):
        return (grid.count(" ") + 1 if " " in grid else len(grid) for grid in grids)
    return itertools.repeat(math.prod(grids.shape[1:]), len(grids))


def _keys(grids: Any) -> list[bytes | None]:
    """The same for a grid in an array and in a string. Neither comes for a row with no grid."""
    if isinstance(grids, list):
        return [grid and grid.encode() for grid in grids]
    characters = b".123456789".ljust(256)
    return [grid.tobytes().translate(characters) if grid.any() else None for grid in grids]


def _groups(rows: Rows, solutions: Batch | None, options: dict[str, Any]) -> dict[bytes, list[int]]:
    """The rows that must stay together, under the least of their canonical forms."""

    def canonical(batch: Rows) -> list[bytes]:
        return [key or b"" for key in _keys(grids_and_statuses("canon", batch, True, options)[0])]

    found, statuses = grids_and_statuses("solve", rows, True, options)
    # Text may be a variant, which has no canonical form and so is refused here.
    forms = canonical(rows) if rows.shape is None or (statuses == "multiple").any() else []
    unsolved = ((statuses != "unique") & (statuses != "multiple")).nonzero()[0]
    for row in unsolved:
        if statuses[row] != "none":
            raise InputError(f"no solution was found: {statuses[row]}", row=int(row))
        found[row] = rows.rows[row] if rows.shape is None else rows.rows[row].reshape(rows.shape)
    keys = canonical(Rows(found))

    # Equivalent puzzles with one solution have equivalent solutions. The others are linked by the puzzles themselves.
    links = list(itertools.compress(zip(keys, forms), statuses == "multiple"))
    if solutions is not None:
        links += zip(keys, canonical(_solution_rows(rows, solutions)))
    parents: dict[bytes, bytes] = {}

    def root(key: bytes) -> bytes:
        while key in parents:
            parents[key] = parents.get(parents[key], parents[key])
            key = parents[key]
        return key

    for link in links:
        low, high = sorted(map(root, link))
        if low != high:
            parents[high] = low
    groups: dict[bytes, list[int]] = {}
    for row, key in enumerate(keys):
        groups.setdefault(root(key), []).append(row)
    return groups


def split(puzzles: Batch, shares: Sequence[float] = (0.8, 0.1, 0.1), *, seed: int, solutions: Batch | None = None,
          **options: Any) -> list[NDArray[np.intp]]:
    """Splits a data set so that no equivalent puzzles, and no equivalent solution grids, fall in different parts.

    Gives each part's row numbers, ascending. The parts are in proportion to `shares`, as nearly as whole groups of
    equivalent rows allow. Which rows go together does not depend on their order. If some puzzles have several
    solutions, give the `solutions` that the data set states. It takes classic grids up to 9x9.
    """
    import numpy

    if len(shares) == 0 or not all(math.isfinite(share) and share >= 0 for share in shares) or sum(shares) == 0:
        raise Error(f"'shares' takes numbers from 0 up, as in (0.8, 0.1, 0.1), not {shares!r}")
    key = _checked_seed(seed).to_bytes(8, "little")
    rows = Rows(puzzles)
    groups = _groups(rows, solutions, {**rows.options, **options})
    order = sorted(groups, key=lambda form: hashlib.blake2b(form, digest_size=8, key=key).digest())
    ends = numpy.cumsum(shares) / sum(shares) * len(rows)
    sizes = numpy.array([len(groups[form]) for form in order], dtype=numpy.intp)
    # A group goes to the part that holds its middle.
    parts = numpy.searchsorted(ends[:-1], sizes.cumsum() - sizes / 2, side="right").repeat(sizes)
    members = numpy.array([row for form in order for row in groups[form]], dtype=numpy.intp)
    return [numpy.sort(members[parts == part]) for part in range(len(shares))]
