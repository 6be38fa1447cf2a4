#!/usr/bin/env python3
"""Turn a CSV file of puzzles into graded training, validation and test sets that share no equivalent puzzles."""
import argparse
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

import quadrille

SHARES = {"train": 0.8, "validation": 0.1, "test": 0.1}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path)
    parser.add_argument("folder", type=Path, help="gets a CSV file for each set, and grades.png")
    parser.add_argument("--column", default="puzzle", help="the column of puzzles (default: puzzle)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    # Without dtype=str, pandas reads a grid of digits as a number.
    table = pd.read_csv(arguments.csv, dtype=str, keep_default_na=False)
    if arguments.column not in table:
        parser.error(f"there is no column {arguments.column!r}; choose one of {', '.join(table)} with --column")
    graded = pd.DataFrame(quadrille.grade_many(table[arguments.column], strict=False))
    is_unique = graded["status"] == "unique"
    for status, count in graded["status"][~is_unique].value_counts().items():
        print(f"left out {count} with the status {status}")
    if not is_unique.any():
        parser.error("no puzzle has exactly one solution")
    table = table.join(graded[["solution", "rating", "grade"]], lsuffix="_given")[is_unique]

    arguments.folder.mkdir(parents=True, exist_ok=True)
    grades = table.groupby("grade")["rating"].min().sort_values().index
    shares = pd.DataFrame(index=grades)
    for name, rows in zip(SHARES, quadrille.split(table[arguments.column], [*SHARES.values()], seed=arguments.seed)):
        part = table.iloc[rows]
        part.to_csv(arguments.folder / f"{name}.csv", index=False)
        shares[f"{name} ({len(part):,})"] = 100 * part["grade"].value_counts(normalize=True)
        print(f"{name}: {len(part):,} puzzles")

    figure = Figure(figsize=(7, 4), layout="tight")
    shares.plot.bar(ax=figure.subplots(), rot=0, ylabel="% of the set", title="Grades in each set")
    figure.savefig(arguments.folder / "grades.png", dpi=120)


if __name__ == "__main__":
    main()
