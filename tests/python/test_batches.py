"""Batches, data sets and scores."""
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest

import quadrille


def solves(puzzles: Any, solutions: Any) -> bool:
    """By the rules, with no solver."""
    grids = solutions.reshape(-1, 9, 9)
    boxes = grids.reshape(-1, 3, 3, 3, 3).swapaxes(2, 3).reshape(-1, 9, 9)
    are_full = all((np.sort(houses) == np.arange(1, 10)).all() for houses in (grids, grids.swapaxes(1, 2), boxes))
    return are_full and bool(((puzzles == 0) | (puzzles == solutions)).all())


@pytest.mark.parametrize("options", [{}, {"threads": 3}, {"strategy": "dlx"}])
def test_arrays_are_solved(array: Any, options: dict[str, Any]) -> None:
    array[1], array[2, :2] = 0, 3
    solutions, statuses = quadrille.solve_many(array, **options)
    assert statuses.tolist() == ["unique", "multiple", "none"] + ["unique"] * (len(array) - 3)
    assert solves(np.delete(array, 2, 0), np.delete(solutions, 2, 0)) and not solutions[2].any()
    assert quadrille.count_many(array, limit=5, **options)[:4].tolist() == [1, 5, 0, 1]


def test_any_integer_array_will_do(array: Any) -> None:
    expected = quadrille.solve_many(array)[0]
    array.flags.writeable = False
    for form in array.astype(">i8"), np.asfortranarray(array), array.reshape(-1, 9, 9), pd.DataFrame(array):
        solutions = quadrille.solve_many(form)[0]
        assert solutions.shape == form.shape and (solutions.reshape(-1, 81) == expected).all()
    assert (quadrille.solve_many(array[::-2])[0] == expected[::-2]).all()
    assert quadrille.solve_many(array[:0])[0].shape == (0, 81)
    assert quadrille.count_many(np.zeros((1, 4, 4), int), rules="diagonal").tolist() == [48]


def test_strings_get_strings(lines: list[str], program: Callable[..., str]) -> None:
    lines = [*lines, "1.3..4.22..3.3.1", " ".join(lines[0])]
    expected = program("solve", text="\n".join(lines)).split()
    forms: list[Any] = [lines, iter(lines), np.array(lines), np.array(lines, "S"), pd.Series(lines, dtype="string")]
    for form in forms:
        assert quadrille.solve_many(form)[0] == expected
    assert quadrille.solve_many(["33" + "." * 79])[0] == [None]


def test_strings_become_an_array(lines: list[str], array: Any) -> None:
    assert (quadrille.to_array(lines) == array).all()
    assert quadrille.to_array(["AB.." + "." * 12], symbols="DCBA")[0, :3].tolist() == [4, 3, 0]
    with pytest.raises(quadrille.InputError, match="^row 1: it has another size"):
        quadrille.to_array([lines[0], "." * 16])


def test_arrow_columns(lines: list[str]) -> None:
    arrow = pytest.importorskip("pyarrow")
    assert quadrille.solve_many(arrow.chunked_array([lines[:5], lines[5:]]))[0] == quadrille.solve_many(lines)[0]


def test_batches_agree_with_single_calls(lines: list[str]) -> None:
    some = lines[:40]
    assert quadrille.grade_many(some, threads=3) == [quadrille.grade(line) for line in some]
    assert quadrille.canon_many(some) == [quadrille.canon(line) for line in some]
    assert list(quadrille.call_many("hint", some, nudge=True)) == [quadrille.hint(line, nudge=True) for line in some]


@pytest.mark.parametrize("digit, dtype", [(10, np.uint8), (257, np.int64), (-255, np.int16)])
def test_a_wrong_digit_names_the_first_such_row(array: Any, digit: int, dtype: Any) -> None:
    array = array.astype(dtype)
    array[[300, 599], 80] = digit
    with pytest.raises(quadrille.InputError, match="^row 300: r9c9") as raised:
        quadrille.solve_many(array, threads=3)
    assert raised.value.row == 300
    assert np.flatnonzero(quadrille.solve_many(array, strict=False)[1] == "invalid").tolist() == [300, 599]


@pytest.mark.parametrize("value, cause", [("123", ""), ("", ""), (None, "NoneType"), (4.3e78, "dtype=str"),
                                          ("\ud800" * 81, ""), ([1, 2], "")])
def test_a_wrong_string_names_its_row(lines: list[str], value: Any, cause: str) -> None:
    with pytest.raises(quadrille.InputError, match=f"^row 2: .*{cause}"):
        quadrille.solve_many([*lines[:2], value])


@pytest.mark.parametrize("batch", [np.zeros((3, 80), int), np.zeros(81, int), np.zeros((3, 81)), np.zeros((2, 49), int),
                                   np.zeros((2, 9, 9, 9), int), np.zeros((2, 0), int)])
def test_a_wrong_shape_or_type_names_a_row(batch: Any) -> None:
    with pytest.raises(quadrille.InputError, match="^row 0: "):
        quadrille.solve_many(batch)


def test_isomorphs_are_equivalent_distinct_and_repeatable(array: Any, lines: list[str]) -> None:
    puzzles, solutions = quadrille.isomorphs(array, seed=5, copies=3, threads=3)
    assert solves(puzzles, solutions) and len(np.unique(puzzles, axis=0)) == 3 * len(array)
    assert (quadrille.canon_many(puzzles) == quadrille.canon_many(array).repeat(3, axis=0)).all()
    as_text = quadrille.isomorphs(lines, seed=5, copies=3, threads=1)[0]
    assert as_text == ["".join(map(str, grid)).replace("0", ".") for grid in puzzles]
    assert as_text != quadrille.isomorphs(lines, seed=6, copies=3)[0]
    with pytest.raises(quadrille.InputError, match="^row 1: no solution"):
        quadrille.isomorphs([lines[0], "33" + "." * 79], seed=1)
    with pytest.raises(quadrille.InputError, match="^row 0: it has another size"):
        quadrille.isomorphs(lines[:1], ["1234341221434321"], seed=1)


def test_splits_keep_equivalent_puzzles_and_grids_together(array: Any) -> None:
    # Each family: a puzzle, another puzzle on its grid, and an isomorph of each.
    solutions = quadrille.solve_many(array[:100])[0]
    others = np.where(np.arange(81) < 9, solutions, array[:100])
    puzzles = np.concatenate([array[:100], others])
    puzzles = np.concatenate([puzzles, quadrille.isomorphs(puzzles, seed=2)[0]])
    parts = quadrille.split(puzzles, seed=1)
    assert [len(part) for part in parts] == [320, 40, 40]
    assert sorted(np.concatenate(parts)) == list(range(400))
    assert [len(set(part % 100)) for part in parts] == [80, 10, 10]
    backwards = quadrille.split(["".join(map(str, grid)) for grid in puzzles[::-1]], seed=1)
    assert sorted(399 - backwards[2]) == parts[2].tolist() != quadrille.split(puzzles, seed=2)[2].tolist()


def test_splits_keep_ambiguous_and_impossible_puzzles_with_their_isomorphs(array: Any) -> None:
    solutions = quadrille.solve_many(array[:30])[0]
    ambiguous = np.where(np.arange(81) < 27, 0, array[:30]).astype(np.uint8)
    impossible = np.where(np.arange(81) < 2, 5, array[:30]).astype(np.uint8)
    for puzzles in ambiguous, impossible:
        both = np.concatenate([puzzles, quadrille.isomorphs(puzzles, solutions, seed=1)[0]])
        first, second = quadrille.split(both, (1, 1), seed=1)
        assert len(first) > 0 < len(second) and not set(first % 30) & set(second % 30)
    first, second = quadrille.split(np.concatenate([ambiguous, array[:30]]), (1, 1), seed=1,
                                    solutions=np.concatenate([solutions, solutions]))
    assert len(first) > 0 < len(second) and not set(first % 30) & set(second % 30)


def test_scores_are_the_command_lines(lines: list[str], program: Callable[..., str]) -> None:
    puzzles = lines[:50]
    attempts = quadrille.solve_many(puzzles)[0]
    attempts[:4] = [None, "I give up", puzzles[2], attempts[3].translate({ord("1"): "2"})]
    score = quadrille.score(puzzles, attempts)
    assert (score.solved, score.malformed, score.incomplete, score.wrong) == (46, 2, 1, 1)
    lost = sum(puzzle.count(".") for puzzle in puzzles[:3]) + 9 - puzzles[3].count("1")
    assert score.cells - score.right_cells == lost
    grades = pd.DataFrame(quadrille.grade_many(puzzles))["grade"].value_counts().to_dict()
    assert {grade: row["puzzles"] for grade, row in score.by_grade.items()} == grades

    table = pd.DataFrame({"puzzle": puzzles, "guess": attempts}).to_csv(index=False)
    assert str(score) == program("check", "--attempt-column=guess", "--summary", text=table).rstrip()
    assert [result.verdict for result in quadrille.check_many(puzzles, attempts)] == [
        json.loads(line)["verdict"]
        for line in program("check", "--attempt-column=guess", "--format=jsonl", text=table).splitlines()]


def test_a_models_impossible_digit_is_malformed(array: Any) -> None:
    attempts = quadrille.solve_many(array[:10])[0].astype(int)
    attempts[0, 0] = -1
    assert quadrille.score(array[:10], attempts).malformed == 1


def test_the_example_makes_splits_and_a_plot(root: Path, lines: list[str], tmp_path: Path) -> None:
    digits = [line.replace(".", "0") for line in lines[:100]]
    pd.DataFrame({"puzzle": [*digits, "0" * 81, "12"], "source": "ours"}).to_csv(tmp_path / "in.csv", index=False)
    subprocess.run([sys.executable, root / "examples/make_splits.py", tmp_path / "in.csv", tmp_path], check=True)
    table = pd.concat([pd.read_csv(tmp_path / f"{name}.csv", dtype=str) for name in ("train", "validation", "test")])
    assert sorted(table["puzzle"]) == sorted(digits)
    assert list(table) == ["puzzle", "source", "solution", "rating", "grade"]
    assert (tmp_path / "grades.png").stat().st_size > 5000
