"""Each function takes a variant, or says why it cannot."""
import json
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest

import quadrille

KINDS = {"killer": 6, "jigsaw": 6, "diagonal": 9, "sandwich": 6, "odd-even": 6, "samurai": 9}


@pytest.fixture(scope="module", params=KINDS)
def made(request: Any) -> list[quadrille.Result]:
    return list(quadrille.generate(2, rules=request.param, size=KINDS[request.param], grade="medium", seed=1))


def test_answers_are_the_command_lines(program: Callable[..., str], made: list[quadrille.Result]) -> None:
    for operation in "solve", "grade", "explain", "hint", "steps":
        expected = json.loads(program(operation, "--format=jsonl", text=made[0].puzzle))
        for form in made[0], made[0].puzzle, json.loads(made[0].puzzle):
            assert json.loads(getattr(quadrille, operation)(form).to_json()) == expected


def test_batches_keep_the_rules(made: list[quadrille.Result], lines: list[str]) -> None:
    solutions = [each.solution for each in made]
    assert quadrille.solve_many(made)[0] == solutions
    assert quadrille.solve_many([lines[0], *(each.puzzle for each in made)])[0][1:] == solutions
    assert quadrille.count_many(made).tolist() == [1, 1]
    assert [each.rating for each in quadrille.grade_many(made)] == [each.rating for each in made]
    assert [each.puzzle for each in quadrille.read(quadrille.convert(made, "lines"))] == [each.puzzle for each in made]


def test_attempts_are_scored_as_text_or_arrays(made: list[quadrille.Result]) -> None:
    first, second = (each.solution for each in made)
    assert first is not None and second is not None
    forms: list[Any] = [[first, first], [first.to_numpy()] * 2, first.to_numpy()[None].repeat(2, axis=0)]
    for attempts in forms:
        score = quadrille.score(made, attempts)
        assert (score.solved, score.wrong, score.by_grade["medium"]["puzzles"]) == (1, 1, 2)
    assert quadrille.check(made[1], second.to_numpy()).verdict == "solved"


def test_an_array_takes_rules_with_no_clues() -> None:
    made = list(quadrille.generate(3, rules="anti-knight", seed=1))
    array = quadrille.to_array([each.puzzle.to_numpy() for each in made])
    solutions, statuses = quadrille.solve_many(array, rules="anti-knight")
    assert ["".join(map(str, row)) for row in solutions] == [each.solution for each in made]
    assert set(statuses) == {"unique"} and set(quadrille.solve_many(array)[1]) == {"multiple"}
    for refused in quadrille.isomorphs, quadrille.split:
        with pytest.raises(quadrille.Error, match="variant"):
            refused(array, seed=1, rules="anti-knight")


def test_what_would_lose_the_rules_is_refused(made: list[quadrille.Result]) -> None:
    calls: list[Callable[[], object]] = [
        lambda: quadrille.to_array(made), lambda: quadrille.canon_many(made), lambda: quadrille.canon(made[0]),
        lambda: quadrille.isomorphs(made, seed=1), lambda: quadrille.split(made, seed=1),
        lambda: quadrille.convert(made, "sdm")]
    for call in calls:
        with pytest.raises(quadrille.Error, match="variant"):
            call()


def test_packs_books_and_pictures(made: list[quadrille.Result], tmp_path: Path) -> None:
    pack = quadrille.pack(made)
    assert sorted(entry.puzzle for entry in pack.puzzles) == sorted(each.puzzle for each in made)
    [book] = quadrille.write_pack(tmp_path / "book.pdf", pack, hints=True, language="de")
    assert "Die Techniken" in subprocess.run(["pdftotext", book, "-"], capture_output=True, text=True).stdout
    assert [path.read_bytes()[1:4] for path in quadrille.write_pack(tmp_path / "p.png", made)] == [b"PNG"] * 4


def test_a_notebook_shows_every_decoration_and_digit(made: list[quadrille.Result]) -> None:
    for result in made[0], quadrille.pack(made[:1]).puzzles[0]:
        shapes = quadrille.call("read", puzzle=result.puzzle).variant.decorations
        assert result.solution is not None
        drawn = ElementTree.fromstring(result.solution._repr_svg_())
        digits = [text.text for text in drawn.findall("{*}text[@font-size='18.0']")]
        assert digits == list(result.solution)
        others = [part for part in drawn if not part.tag.endswith("rect")]
        assert len(others) == len(shapes) + len(digits) + 1
