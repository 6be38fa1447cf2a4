#!/usr/bin/env python3
"""Time the Python package against the program: python_bench.py PROGRAM PUZZLES [COUNT]

The puzzles are made up to COUNT (a million) with isomorphs. Each time is the best of five.
"""
import resource
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable

import numpy as np

import quadrille


def best(work: Callable[[], object], number: int = 1) -> float:
    return min(timeit.repeat(work, number=number, repeat=5)) / number


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def main(program: str, path: str, count: str = "1000000") -> None:
    seeds = quadrille.to_array(quadrille.read(path))
    before = peak_bytes()
    puzzles, spare = quadrille.isomorphs(seeds, seed=1, copies=max(int(count) // len(seeds), 1))
    del spare
    solutions, statuses = quadrille.solve_many(puzzles)
    arrays = puzzles.nbytes + solutions.nbytes + statuses.nbytes
    print(f"{len(puzzles):,} puzzles: the peak memory grew by {(peak_bytes() - before) / arrays:.2f} times the arrays")

    lines = np.column_stack([puzzles + ord("0"), np.full(len(puzzles), ord("\n"), np.uint8)]).tobytes()
    strings = lines.decode().split()
    with tempfile.NamedTemporaryFile() as file, tempfile.NamedTemporaryFile() as output:
        file.write(lines)
        file.flush()
        for threads in 1, None:
            words = [program, "solve", file.name, *(["--threads", "1"] if threads else [])]
            command = best(lambda: subprocess.run([*words, "-o", output.name], check=True))
            unkept = best(lambda: subprocess.run(words, stdout=subprocess.DEVNULL, check=True))
            array = best(lambda: quadrille.solve_many(puzzles, threads=threads))
            text = best(lambda: quadrille.solve_many(strings, threads=threads))
            print(f"threads={threads}: the program {command:.3f} s to a file and {unkept:.3f} s to /dev/null, "
                  f"an array {array:.3f} s, strings {text:.3f} s")

    # A full grid leaves next to nothing to search, so this time is an upper bound on the cost of a call.
    full = "".join(map(str, solutions[0]))
    print(f"solve(full grid).solution: {1e6 * best(lambda: quadrille.solve(full).solution, 20000):.1f} µs")


if __name__ == "__main__":
    main(*sys.argv[1:])
