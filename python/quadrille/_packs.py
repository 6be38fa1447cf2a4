"""Packs as data, and as books and other files."""
from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

from ._errors import Error
from ._service import Run, take_local_options, with_options
from ._sudoku import Puzzle, collection_of
from ._values import Result


def _run_pack(puzzles: Puzzle | None, options: dict[str, Any]) -> dict[str, bytes]:
    local_options = take_local_options("pack", options)
    run = Run("pack", {**options, "puzzle": None if puzzles is None else collection_of(puzzles)})
    run.job.start_packing(local_options)
    pieces = run.pieces()
    if not pieces:
        raise Error("the pack would have no puzzles")
    return {name.decode(): data for name, data in zip(pieces[::2], pieces[1::2])}


class WrittenFiles(list[Path]):
    """The files that `write_pack` wrote. For a book, also its number of `pages` and its `spine_inches`."""

    __module__ = "quadrille"
    pages: int | None = None
    spine_inches: float | None = None


@with_options("pack", "to", "cover", "separate", "pixels", "dpi", "transparent")
def pack(puzzles: Puzzle | None = None, **options: Any) -> Result:
    """A graded pack as data, from puzzles or from a `mix` such as {"easy": 50, "hard": 50}.

    Its `puzzles` are in order of difficulty. `write_pack` makes a book of it.
    """
    if options.get("to") or options.get("format"):
        raise TypeError("pack gives data; `write_pack` writes a file in any format")
    pieces = _run_pack(puzzles, options)
    if "whole" not in pieces:
        raise Error("these puzzles have several shapes of grid, and a pack holds one; `write_pack` writes one for each")
    return Result(json.loads(pieces["whole"]))


@with_options("pack")
def write_pack(path: str | os.PathLike[str], puzzles: Puzzle | None = None, **options: Any) -> WrittenFiles:
    """Writes a pack in the format of the path's extension, such as PDF, and gives the files written.

    It is made from a pack, from puzzles, a `mix` or a `book`. "grids/p.svg" stands for a picture of each grid, `pixels`
    in width: "grids/p-001.svg", "grids/p-001-solution.svg" and so on. An old file is replaced only by a whole new one.
    """
    target = Path(path)
    os.stat(target.absolute().parent)
    if options.get("cover"):
        os.stat(Path(options["cover"]).absolute().parent)
        if Path(options["cover"]).resolve() == target.resolve():
            raise Error("'cover' and the path name the same file")
    form = options.pop("format", None) or options.pop("to", None) or target.suffix[1:].lower()
    pieces = _run_pack(puzzles, {**options, "to": form})
    written = WrittenFiles()
    if "binding" in pieces:
        pages, inches = pieces.pop("binding").split()
        written.pages, written.spine_inches = int(pages), float(inches)
    named = {"whole": target, "cover": Path(options.get("cover") or "")}
    files = {named.get(name) or target.with_name(f"{target.stem}{name}.{form}"): data for name, data in pieces.items()}
    for name, data in files.items():
        _replace(name, data)
    written.extend(files)
    return written


def _replace(path: Path, data: bytes) -> None:
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(data)
    partial.replace(path)


def _write_starter(option: str, path: Path, options: dict[str, Any]) -> Path:
    os.stat(path.absolute().parent)
    run = Run("pack", options)
    run.job.start_packing({option: [os.fspath(path.absolute())]})
    _replace(path, run.pieces()[1])
    return path


def new_book(path: str | os.PathLike[str], *, seed: int | None = None) -> Path:
    """Writes a book file with comments, to edit and give to `write_pack` as its `book`. It replaces no file."""
    return _write_starter("new_book", Path(path), {"seed": seed})


def new_catalogue(path: str | os.PathLike[str], *, language: str = "en") -> Path:
    """Writes a language's .po file, to translate and give to `write_pack` as its `language`. It replaces no file."""
    return _write_starter("new_catalogue", Path(path), {"language": language})
