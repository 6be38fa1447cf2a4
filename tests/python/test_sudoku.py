"""One puzzle at a time, against the command line."""
import gzip
import io
import json
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import quadrille

Program = Callable[..., str]
PUZZLE = "2459..........52...3.74...9.2...8...39...7.5...4....67.8.....2.....6..38......4.."
SOLUTION = "245986713978135246631742589127658394396417852854293167489371625712564938563829471"


@pytest.mark.parametrize("operation, puzzle, options", [
    ("solve", PUZZLE, {}), ("solve", "." * 81, {}), ("solve", PUZZLE, {"first": True}),
    ("solve", PUZZLE, {"strategy": "dlx"}), ("solve", "." * 16, {"rules": "diagonal"}),
    ("grade", PUZZLE, {"scale": "modern"}), ("explain", PUZZLE, {"max_rating": 1.2}),
    ("hint", PUZZLE, {"cell": "r1c5"}), ("steps", PUZZLE, {}), ("check", PUZZLE, {"attempt": "24591" + "." * 76}),
    ("minimize", SOLUTION, {"seed": 1}), ("repair", "." + PUZZLE[1:], {}),
])
def test_answers_are_the_command_lines(program: Program, operation: str, puzzle: str, options: dict[str, Any]) -> None:
    flags = [f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}") for name, value in options.items()]
    expected = json.loads(program(operation, "--format=jsonl", *flags, text=puzzle))
    assert json.loads(getattr(quadrille, operation)(puzzle, **options).to_json()) == expected


def test_every_operation_has_a_function_that_lists_its_options() -> None:
    for row in quadrille.call("operations"):
        if row.operation not in ("operations", "merge", "cover"):
            assert "Options:" in getattr(quadrille, row.operation).__doc__
    assert "symmetry: The symmetry" in str(quadrille.generate.__doc__)


def test_a_puzzle_may_have_any_form(tmp_path: Path) -> None:
    digits = np.array([int(cell) for cell in PUZZLE.replace(".", "0")])
    (tmp_path / "p.txt").write_text(PUZZLE + "\r\n", encoding="utf-16")
    forms: list[Any] = [PUZZLE.encode(), digits, digits.astype(np.uint8).reshape(9, 9), digits.reshape(9, 9).tolist(),
                        tmp_path / "p.txt", quadrille.solve(PUZZLE),
                        "\n".join(PUZZLE[i:i + 9] for i in range(0, 81, 9))]
    assert [quadrille.solve(form).solution for form in forms] == [SOLUTION] * len(forms)


def test_no_solution_is_an_answer_with_its_cause() -> None:
    result = quadrille.solve("33" + "." * 79)
    assert (result.status, result.solution) == ("none", None)
    assert result == quadrille.solve("33" + "." * 79, strategy="auto")
    assert "r1c2" in str(result.error)
    assert list(quadrille.solutions("33" + "." * 79)) == []


def test_results_are_mappings_that_survive_pickling() -> None:
    result = pickle.loads(pickle.dumps(quadrille.explain(PUZZLE)))
    assert result["rating"] == result.rating == max(step.rating for step in result.steps)
    assert result.cost is None
    with pytest.raises(AttributeError):
        result.ratting


def test_iterators_are_lazy() -> None:
    assert quadrille.check("." * 81, next(quadrille.solutions("." * 81))).verdict == "solved"
    assert next(quadrille.generate(10**12, seed=1)) == next(quadrille.generate(seed=1))
    assert len(set(quadrille.solutions("." * 16))) == 288


def test_a_seed_gives_the_command_lines_puzzles(program: Program) -> None:
    made = quadrille.generate(5, seed=7, grade="hard", clues=(None, 26))
    assert [p.puzzle for p in made] == program("generate", "-n5", "--seed=7", "--grade=hard", "--clues=0-26").split()


def test_a_grid_remembers_its_boxes() -> None:
    made = list(quadrille.generate(20, box=(3, 2), seed=1))
    assert [quadrille.solve(each.puzzle).solution for each in made] == [each.solution for each in made]
    assert quadrille.solve_many(made)[0] == [each.solution for each in made]
    assert [each.box for each in quadrille.read(quadrille.convert(made, "csv"))] == ["3x2"] * 20


def test_reading(tmp_path: Path) -> None:
    text = f"id,puzzle,solution\na,{PUZZLE},{SOLUTION}\nb,123,\nc,{PUZZLE},\n"
    path = tmp_path / "p.csv.gz"
    path.write_bytes(gzip.compress(text.encode()))
    sources: list[Any] = [path, str(path), text, io.StringIO(text), path.read_bytes()]
    for source in sources:
        records = list(quadrille.read(source, strict=False))
        assert [(r.id, r.line, r.status, r.stated_solution) for r in records] == [
            ("a", 2, None, SOLUTION), ("b", 3, "invalid", None), ("c", 4, None, None)]
    strict = quadrille.read(path)
    assert quadrille.check(next(strict)).verdict == "solved"
    with pytest.raises(quadrille.InputError, match=r"p\.csv\.gz:3: "):
        next(strict)
    with pytest.raises(FileNotFoundError):
        quadrille.read("absent.txt")


def test_files_and_bytes_are_decoded_as_the_command_line_does(tmp_path: Path) -> None:
    path = tmp_path / "p.csv"
    path.write_text(f"id,puzzle\r\nZoë’s,{PUZZLE}\r\n", encoding="cp1252")
    sources: list[Any] = [path, path.read_bytes(), gzip.compress(path.read_text("cp1252").encode("utf-16"))]
    for source in sources:
        assert quadrille.solve(source).id == next(quadrille.read(source)).id == "Zoë’s"
    path.write_bytes(sources[2][:-20])
    with pytest.raises(quadrille.InputError, match=r"p\.csv: "):
        quadrille.solve(path)


def test_a_book_is_the_command_lines(program: Program, tmp_path: Path) -> None:
    program("pack", "--mix=easy=2,hard=2", "--seed=3", "--title=Club", f"-o{tmp_path}/expected.pdf")
    pack = quadrille.pack(mix={"easy": 2, "hard": 2}, seed=3, title="Club")
    assert [entry.grade for entry in pack.puzzles] == ["easy", "easy", "hard", "hard"]
    quadrille.write_pack(tmp_path / "book.pdf", pack)
    assert (tmp_path / "book.pdf").read_bytes() == (tmp_path / "expected.pdf").read_bytes()
    pictures = quadrille.write_pack(tmp_path / "p.png", [PUZZLE], pixels=200)
    assert [path.read_bytes()[1:4] for path in pictures] == [b"PNG"] * 2
    with pytest.raises(quadrille.Error):
        quadrille.write_pack(tmp_path / "book.pdf", [PUZZLE, "." * 81])
    assert (tmp_path / "book.pdf").read_bytes() == (tmp_path / "expected.pdf").read_bytes()


def test_writes_a_book_and_its_cover_from_a_book_file(tmp_path: Any) -> None:
    book = tmp_path / "book.toml"
    book.write_text('version = 1\npage = "6x9in"\n[[section]]\ncount = 2\nsize = 4\n[[section]]\ncount = 2\n')
    with pytest.warns(quadrille.InputWarning, match="spine is blank|at least 24 pages"):
        files = quadrille.write_pack(tmp_path / "book.pdf", book=book, cover=tmp_path / "cover.pdf", language="es",
                                     paper="cream", clues=(8, 40))
    assert [path.name for path in files] == ["book.pdf", "cover.pdf"]
    assert files.pages and files.spine_inches == pytest.approx(0.0025 * files.pages)
    assert [path.name for path in quadrille.write_pack(tmp_path / "p.json", book=book)] == ["p-1.json", "p-2.json"]
    assert "transparent:" in (quadrille.write_pack.__doc__ or "")
    with pytest.raises(quadrille.Error, match="no field 'book'|no option 'book'"):
        quadrille._core.Job("pack", '{"book": "book.toml"}')


def test_writes_a_book_file_and_a_catalogue_to_start_from(program: Program, tmp_path: Path) -> None:
    book = quadrille.new_book(tmp_path / "book.toml", seed=5)
    assert book.read_text() == program("pack", "--new-book=-", "--seed=5")
    words = quadrille.new_catalogue(tmp_path / "mine.po", language="de")
    assert words.read_text() == program("pack", "--new-catalogue=-", "--language=de")
    words.write_text(words.read_text().replace("Inhalt", "Verzeichnis"))
    with pytest.raises(quadrille.Error, match="is there already"):
        quadrille.new_catalogue(words)
    assert "Verzeichnis" in words.read_text()
    assert quadrille.write_pack(tmp_path / "book.pdf", book=book, language=words).pages
    with pytest.raises(quadrille.Error, match="no built-in language"):
        quadrille.new_catalogue(tmp_path / "nl.po", language="nl")


def test_a_book_warns_of_a_page_that_kdp_does_not_cut(tmp_path: Path) -> None:
    with pytest.warns(quadrille.InputWarning, match="may refuse this 'page'"):
        quadrille.write_pack(tmp_path / "book.pdf", count=24, seed=1, kdp=True, page="a3")


def labels(picture: Any) -> list[str]:
    return [text.text or "" for text in ElementTree.fromstring(picture._repr_svg_()).findall("{*}text")]


def test_grids_draw_themselves() -> None:
    assert "".join(labels(quadrille.solve(PUZZLE).solution)) == SOLUTION
    assert "".join(labels(quadrille.grade(PUZZLE))[:-1]) == PUZZLE.replace(".", "")
    large = quadrille.solve("." * 256, first=True).solution
    assert large is not None and labels(large) == list(large)
    assert large.to_numpy().sum() == 16 * sum(range(17))
    assert labels(quadrille.solve("." * 16, rules="diagonal", first=True))[-1] == "solved; Diagonal"
    assert labels(quadrille.solve(".Shape~4x4.Cage~7~R1C1~R1C2", first=True))[0] == "7"
    assert labels(quadrille.Grid("<&>'" + "." * 12)) == list("<&>'")


def test_bad_requests_raise_at_once() -> None:
    with pytest.raises(TypeError, match="try 'max_rating'"):
        quadrille.grade(PUZZLE, max_ratting=3)
    with pytest.raises(TypeError, match="no option 'attempt'"):
        quadrille.solve(PUZZLE, attempt=SOLUTION)
    with pytest.raises(quadrille.Error, match="'grade' does not take"):
        quadrille.generate(3, grade="nasty")
    with pytest.raises(quadrille.InputError, match="80"):
        quadrille.solve(PUZZLE[1:])


def test_an_unfinished_count_is_not_taken_for_a_count() -> None:
    with pytest.raises(quadrille.LimitReached) as stopped:
        quadrille.count("." * 81, timeout=0.05)
    assert stopped.value.partial >= 0
