#!/usr/bin/env python3
"""Writes the variant datasets: random clues on a random grid, and givens until there is one solution."""

import json
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

PUZZLES_EACH = 40


def name_of(cell: int) -> str:
    return f"R{cell // 9 + 1}C{cell % 9 + 1}"


def item(kind: str, cells: list[int]) -> str:
    return f".{kind}~" + "~".join(map(name_of, cells))


def neighbours(cell: int) -> list[int]:
    return [other for other in range(81) if abs(other // 9 - cell // 9) + abs(other % 9 - cell % 9) == 1]


def grow(free: set[int], length: int, fits: Callable[[list[int], int], bool], rng: random.Random) -> list[int]:
    """A path of up to `length` free cells, each of which fits those before it."""
    path = [rng.choice(sorted(free))]
    while len(path) < length:
        steps = [cell for cell in neighbours(path[-1]) if cell in free and cell not in path and fits(path, cell)]
        if not steps:
            break
        path.append(rng.choice(steps))
    return path


def cages(grid: list[int], rng: random.Random) -> str:
    free, text = set(range(81)), ""
    while free:
        cells = grow(free, rng.randint(3, 6), lambda path, cell: all(grid[cell] != grid[c] for c in path), rng)
        free -= set(cells)
        if len(cells) > 1:
            text += item(f"Cage~{sum(grid[cell] for cell in cells)}", cells)
    return text


def lines(grid: list[int], rng: random.Random) -> str:
    kinds: dict[str, Callable[[list[int], int], bool]] = {
        "Thermo": lambda path, cell: grid[cell] > grid[path[-1]],
        "Whisper~5": lambda path, cell: abs(grid[cell] - grid[path[-1]]) >= 5,
        "Arrow": lambda path, cell: sum(grid[c] for c in path[1:]) + grid[cell] <= grid[path[0]],
    }
    free, text = set(range(81)), ""
    for kind in list(kinds) * 30:
        cells = grow(free, 6, kinds[kind], rng)
        is_met = kind != "Arrow" or 2 * grid[cells[0]] == sum(grid[cell] for cell in cells)
        if len(cells) >= 3 and is_met and len(free) > 30:
            free -= set(cells)
            text += item(kind, cells)
    return text


def make_puzzle(program: str, rules: str, clues: Callable[[list[int], random.Random], str], rng: random.Random) -> str:
    def solve(text: str) -> dict[str, str]:
        run = subprocess.run([program, "solve", "-q", "--format", "jsonl"], input=text, text=True, capture_output=True)
        return dict(json.loads(run.stdout))

    def givens(cells: dict[int, int]) -> str:
        return "." + "".join(f"~{name_of(cell)}_{digit}" for cell, digit in sorted(cells.items())) if cells else ""

    start: dict[str, str] = {}
    while "solution" not in start:
        start = solve(rules + givens({cell: rng.randint(1, 9) for cell in rng.sample(range(81), 11)}))
    grid = [int(digit) for digit in start["solution"]]
    text = rules + clues(grid, rng)
    known: dict[int, int] = {}
    while (answer := solve(text + givens(known)))["status"] != "unique":
        rivals = (answer["solution"], answer["other_solution"])
        cell = rng.choice([cell for cell in range(81) if any(int(rival[cell]) != grid[cell] for rival in rivals)])
        known[cell] = grid[cell]
    return text + givens(known)


def main() -> None:
    program, folder = sys.argv[1:]
    datasets: dict[str, tuple[str, Callable[[list[int], random.Random], str]]] = {
        "diagonal": (".Diagonal~1.Diagonal~-1", lambda grid, rng: ""),
        "anti-knight": (".AntiKnight", lambda grid, rng: ""),
        "killer": ("", cages),
        "mixed": ("", lines),
    }
    for name, (rules, clues) in datasets.items():
        rng = random.Random(name)
        puzzles = [make_puzzle(program, rules, clues, rng) for _ in range(PUZZLES_EACH)]
        Path(folder, f"{name}.txt").write_text("\n".join(puzzles) + "\n")


if __name__ == "__main__":
    main()
