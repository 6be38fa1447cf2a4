#!/usr/bin/env python3
"""Fits the three constants of the effort model (src/logic/effort.cc) to people's solving times.

Usage: tools/fit_effort.py TIMES.tsv [PROGRAM]

Each line of TIMES.tsv has a 9x9 puzzle, its rating and the mean seconds taken, separated by tabs.
PROGRAM defaults to build/quadrille. It supplies the harder steps; the rounds are replayed here, so the
last line of the output also checks the program's own efforts against a second implementation.
"""

import itertools
import json
import math
import random
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

HARDEST_SINGLE = 1.5
FOLDS = 10

ROWS = [[9 * row + column for column in range(9)] for row in range(9)]
COLUMNS = [[9 * row + column for row in range(9)] for column in range(9)]
BOXES = [[cell for cell in range(81) if cell // 27 * 3 + cell % 9 // 3 == box] for box in range(9)]
PEERS = [{peer for house in ROWS + COLUMNS + BOXES if cell in house for peer in house} for cell in range(81)]

Candidates = dict[int, set[int]]
Placement = tuple[int, int]


def place(candidates: Candidates, cell: int, digit: int) -> None:
    del candidates[cell]
    for peer in PEERS[cell] & candidates.keys():
        candidates[peer].discard(digit)


def hidden_singles(candidates: Candidates, houses: list[list[int]]) -> set[Placement]:
    singles = set()
    for house, digit in itertools.product(houses, range(1, 10)):
        spots = [cell for cell in house if digit in candidates.get(cell, ())]
        if len(spots) == 1:
            singles.add((spots[0], digit))
    return singles


def placements(items: list[dict[str, int]]) -> list[Placement]:
    return [(9 * item["row"] + item["column"] - 10, item["digit"]) for item in items]


def search_cost(result: dict[str, Any]) -> float:
    """The sum over rounds, as src/logic/effort.h defines it."""
    candidates = {cell: set(range(1, 10)) for cell in range(81)}
    for cell, symbol in enumerate(result["puzzle"]):
        if symbol in "123456789":
            place(candidates, cell, int(symbol))
    harder_steps = (step for step in result["steps"] if step["rating"] > HARDEST_SINGLE)
    cost = 0.0
    while candidates:
        in_boxes = hidden_singles(candidates, BOXES)
        placed = in_boxes | hidden_singles(candidates, ROWS + COLUMNS)
        round_cost = len(candidates) ** 2 / (2 + len(in_boxes))
        if not placed:
            step = next(harder_steps)
            round_cost *= step["rating"] / HARDEST_SINGLE
            placed = set(placements(step["place"]))
            for cell, digit in placements(step["remove"]):
                candidates[cell].discard(digit)
        for cell, digit in placed:
            place(candidates, cell, digit)
        cost += round_cost
    return cost


def dot(left: list[float], right: list[float]) -> float:
    return sum(one * other for one, other in zip(left, right))


def least_squares(rows: list[list[float]], targets: list[float]) -> list[float]:
    """Solves the normal equations by elimination."""
    columns = [list(column) for column in zip(*rows)]
    system = [[dot(column, other) for other in [*columns, targets]] for column in columns]
    for index in range(len(system)):
        pivot = [value / system[index][index] for value in system[index]]
        system = [[value - row[index] * unit for value, unit in zip(row, pivot)] for row in system]
        system[index] = pivot
    return [row[-1] for row in system]


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    first = {value: rank for rank, value in reversed(list(enumerate(sorted(values))))}
    last = {value: rank for rank, value in enumerate(sorted(values))}
    return [(first[value] + last[value]) / 2 for value in values]


def spearman(left: list[float], right: list[float]) -> float:
    return statistics.correlation(ranks(left), ranks(right))


def held_out_predictions(rows: list[list[float]], targets: list[float]) -> list[float]:
    """Predicts each puzzle from a fit that left out its fold."""
    folds = [index % FOLDS for index in range(len(rows))]
    random.Random(1).shuffle(folds)
    fits = []
    for fold in range(FOLDS):
        kept = [index for index in range(len(rows)) if folds[index] != fold]
        fits.append(least_squares([rows[index] for index in kept], [targets[index] for index in kept]))
    return [dot(row, fits[fold]) for row, fold in zip(rows, folds)]


def run(program: str, command: str, puzzles: list[str]) -> list[dict[str, Any]]:
    words = [program, command, "--format", "jsonl"]
    output = subprocess.run(words, input="\n".join(puzzles), stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def main() -> None:
    if len(sys.argv) not in (2, 3) or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    program = sys.argv[2] if len(sys.argv) == 3 else str(Path(__file__).resolve().parent.parent / "build/quadrille")
    records = [line.split("\t") for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
    puzzles = [record[0] for record in records]
    targets = [math.log(float(record[2]) / 60) for record in records]
    graded = run(program, "grade", puzzles)
    ratings = [result["rating"] for result in graded]
    costs = [search_cost(result) for result in run(program, "explain", puzzles)]
    rows = [[1.0, math.log(cost), math.log(rating)] for cost, rating in zip(costs, ratings)]

    weights = least_squares(rows, targets)
    print(f"minutes_scale = {math.exp(weights[0]):.4f}")
    print(f"cost_power = {weights[1]:.4f}")
    print(f"rating_power = {weights[2]:.4f}")
    efforts = [result["effort"] for result in graded]
    print(f"Spearman correlation with the times of {len(rows)} puzzles:")
    print(f"  the rating alone      {spearman(ratings, targets):.3f}")
    print(f"  this fit, held out    {spearman(held_out_predictions(rows, targets), targets):.3f}")
    print(f"  the program's effort  {spearman(efforts, targets):.3f}")
    gap = max(abs(math.exp(dot(row, weights)) - effort) for row, effort in zip(rows, efforts))
    print(f"The program's efforts are within {gap:.2f} minutes of this fit.")


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, IndexError, subprocess.CalledProcessError) as error:
        sys.exit(f"fit_effort.py: {error}")
