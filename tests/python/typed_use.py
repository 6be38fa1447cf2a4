"""Is checked by mypy, and not run: a user's code gets real types, and not Any."""
import numpy as np
from numpy.typing import NDArray

import quadrille


def hard_puzzles() -> list[str]:
    return [made.puzzle for made in quadrille.generate(10, grade="hard", seed=7)]


def rating(puzzle: str) -> float | None:
    return quadrille.grade(puzzle).rating


def solved(puzzles: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return quadrille.solve_many(puzzles)[0]


def covers() -> int:
    return quadrille.cover.count([["a", "b"], ["c"]])


def is_an_error() -> int:
    return quadrille.solve("").status  # type: ignore[return-value]
