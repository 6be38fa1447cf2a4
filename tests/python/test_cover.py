"""Exact cover, against trying every subset."""
import itertools
import random
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import scipy.sparse

import quadrille
from quadrille import cover


@pytest.mark.parametrize("seed", range(30))
def test_every_form_of_a_problem_has_the_solutions_of_brute_force(seed: int) -> None:
    chance = random.Random(seed)
    items: list[Any] = [("a", 1), "b c", 2.5, frozenset("x"), None]
    matrix = np.array([[column in chosen for column in range(5)] for _ in range(10)
                       for chosen in [chance.sample(range(5), chance.randint(1, 3))]], dtype=int)
    costs = [chance.randrange(9) for _ in matrix]
    expected = sorted(list(rows) for size in range(6) for rows in itertools.combinations(range(10), size)
                      if (matrix[list(rows)].sum(axis=0) == 1).all())
    options = [list(itertools.compress(items, row)) for row in matrix]
    for form in (cover.Problem(options, primary=items), matrix, matrix.astype(bool), matrix.tolist(),
                 scipy.sparse.coo_matrix(matrix), scipy.sparse.csc_matrix(matrix.astype(float))):
        assert sorted(cover.solutions(form)) == expected
        assert cover.count(form) == len(expected)
    assert cover.solve(matrix) in (expected or [None])
    least = min((sum(costs[row] for row in rows) for rows in expected), default=None)
    assert cover.cheapest(matrix, costs=costs).cost == least


def test_colours_and_bounds() -> None:
    shifts = [{"mon": None, name: None, "site": site} for name, site in
              [("ann", "north"), ("bob", "north"), ("bob", "south"), ("eve", "south")]]
    found = cover.solutions(shifts, secondary=["site"], bounds={"mon": 2, "ann": (0, 1), "bob": (0, 1), "eve": (0, 1)})
    assert sorted(found) == [[0, 1], [2, 3]]


def test_options_that_cannot_be_chosen_keep_the_numbers_of_the_rest() -> None:
    with pytest.warns(quadrille.InputWarning, match="row 0"):
        assert list(cover.solutions([[], ["s"], ["a"]], secondary=["s"])) == [[2]]


def test_problems_with_nothing_in_them() -> None:
    assert list(cover.solutions([])) == [[]]
    assert cover.count([], primary=["a"]) == cover.count(np.zeros((0, 3))) == 0


def test_counts_may_pass_pythons_limit_on_digits() -> None:
    assert cover.count([[item] for item in range(4400) for _ in range(10)]) == 10**4400


def test_text_and_files(root: Path) -> None:
    assert cover.count(root / "datasets/cover/pento3x20.dlx") == 8
    assert sorted(cover.solutions("a b\na\nb\na b\n")) == [[0, 1], [2]]
    assert cover.count(quadrille.encode("." * 16)) == 288
    assert cover.estimate(quadrille.encode("." * 16), probes=2000).solutions == pytest.approx(288, rel=0.2)


def test_samples_and_exports() -> None:
    options = [["a", "b"], ["c"], ["a"], ["b", "c"]]
    assert {tuple(rows) for rows in cover.sample(options, 50, seed=1)} == {(0, 1), (2, 3)}
    assert cover.count(cover.export(options)) == 2
    assert list(cover.solutions(options, costs=[5, 5, 1, 1], min_cost=True, limit=2)) == [[2, 3], [0, 1]]


def test_a_limit_is_an_exception() -> None:
    with pytest.raises(quadrille.LimitReached):
        cover.count(quadrille.encode("." * 81), timeout=0.05)


@pytest.mark.parametrize("problem, keywords", [
    ([["a"], ["b", "b"]], {}), ([["a"], [["b"]]], {}), ([["a"], 7], {}), ([["a"], ["b"]], {"primary": "a"}),
    ([["a"], {"a": "red"}], {}), ([["a"], ["a"]], {"costs": [1, -1]}), ([["a"], ["a"]], {"costs": [1, 0.5]}),
    (np.array([[1, 0], [0, 2]]), {}), (scipy.sparse.coo_matrix(([1, 1, 1], ([0, 1, 1], [0, 1, 1]))), {}),
])
def test_a_bad_option_names_its_row(problem: Any, keywords: dict[str, Any]) -> None:
    with pytest.raises(quadrille.InputError, match="^row 1: "):
        cover.count(problem, **keywords)
