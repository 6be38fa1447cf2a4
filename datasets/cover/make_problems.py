#!/usr/bin/env python3
"""Write exact-cover problems as DLX text: make_problems.py [--benchmarks] OUTDIR

OUTDIR gets a NAME.dlx for each problem, and expected.tsv (name, answer, kind, source).
The answer is the number of solutions, or the least total cost where kind is "cost".
The problems are the small ones that are bundled or, with --benchmarks, the large ones
that speed is measured on. No symmetry is removed unless a docstring says so.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, permutations, product
from math import gcd
from pathlib import Path

Cell = tuple[int, ...]
Lines = Iterator[list[str]]  # the item line, then one line per option

PENTOMINOES = {
    "F": ".##/##./.#.", "I": "#####", "L": "####/#...", "N": "###./..##",
    "P": "###/##.", "T": "###/.#./.#.", "U": "#.#/###", "V": "###/#../#..",
    "W": "#../##./.##", "X": ".#./###/.#.", "Y": "####/.#..", "Z": "##./.#./.##",
}  # fmt: skip
SOMA = {
    "V": "000 100 010", "L": "000 100 200 010", "T": "000 100 200 110",
    "Z": "000 100 110 210", "A": "000 100 010 101", "B": "000 100 010 011",
    "P": "000 100 010 001",
}  # fmt: skip


def random_source(state: int) -> Callable[[int], int]:
    """Return below(n), a fixed generator that does not depend on the Python version."""

    def below(n: int) -> int:
        nonlocal state
        state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (state >> 33) % n

    return below


def grid(*sides: int) -> list[Cell]:
    return list(product(*map(range, sides)))


def label(prefix: str, cell: Cell) -> str:
    return prefix + ".".join(map(str, cell))


def drawn(picture: str) -> list[Cell]:
    rows = picture.split("/")
    return [(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "#"]


def placements(shape: list[Cell], board: list[Cell]) -> Lines:
    """Every position of a shape. Flat shapes may be turned over; solids only rotate."""
    axes, inside, turned = range(len(shape[0])), set(board), set()
    for order, signs in product(permutations(axes), product((1, -1), repeat=len(axes))):
        mirrors = signs.count(-1) + sum(a > b for a, b in combinations(order, 2))
        if len(axes) == 2 or mirrors % 2 == 0:
            cells = sorted(tuple(p[a] * s for a, s in zip(order, signs)) for p in shape)
            turned.add(tuple(tuple(p[a] - cells[0][a] for a in axes) for p in cells))
    for offsets, origin in product(sorted(turned), board):
        cells = [tuple(origin[a] + p[a] for a in axes) for p in offsets]
        if inside.issuperset(cells):
            yield [label("c", p) for p in cells]


def packing(pieces: dict[str, list[Cell]], board: list[Cell]) -> Lines:
    """Fill the board with each piece once."""
    yield [*pieces, *(label("c", p) for p in board)]
    for name, shape in pieces.items():
        yield from ([name, *cells] for cells in placements(shape, board))


def pentominoes(board: list[Cell]) -> Lines:
    return packing({name: drawn(art) for name, art in PENTOMINOES.items()}, board)


def soma() -> Lines:
    pieces = {n: [tuple(map(int, p)) for p in s.split()] for n, s in SOMA.items()}
    return packing(pieces, grid(3, 3, 3))


def tiling(picture: str, board: list[Cell]) -> Lines:
    """Fill the board with copies of one shape."""
    yield [label("c", p) for p in board]
    yield from placements(drawn(picture), board)


def queens(n: int) -> Lines:
    """Ranks and files are listed from the centre outwards, as Knuth recommends."""
    lines = sorted(range(n), key=lambda i: abs(2 * i - n + 1))
    diagonals = [f"{d}{i}" for d in "ab" for i in range(2 * n - 1)]
    yield [*(f"{d}{i}" for i in lines for d in "rc"), "|", *diagonals]
    for r, c in grid(n, n):
        yield [f"r{r}", f"c{c}", f"a{r + c}", f"b{r - c + n - 1}"]


def langford(n: int) -> Lines:
    yield [*(f"d{d}" for d in range(1, n + 1)), *(f"s{s}" for s in range(2 * n))]
    for d in range(1, n + 1):
        yield from ([f"d{d}", f"s{s}", f"s{s + d + 1}"] for s in range(2 * n - d - 1))


def set_partitions(n: int) -> Lines:
    yield [f"e{i}" for i in range(n)]
    yield from ([f"e{i}" for i in range(n) if s >> i & 1] for s in range(1, 2**n))


def latin_squares(n: int) -> Lines:
    """The first row is in natural order."""
    yield [label(kind, p) for kind in "prc" for p in grid(n, n)]
    for r, c, v in grid(n, n, n):
        if r > 0 or v == c:
            yield [f"p{r}.{c}", f"r{r}.{v}", f"c{c}.{v}"]


def edge_matching(rows: int, cols: int, tiles: list[str]) -> Lines:
    """Tiles give north, east, south, west colours; the rim is all colour 0.

    Each tile is used once and may rotate.
    """
    names = [f"t{t}" for t in range(len(tiles))]
    edges = [label("h", p) for p in grid(rows - 1, cols)]
    edges += [label("v", p) for p in grid(rows, cols - 1)]
    yield [*(label("c", p) for p in grid(rows, cols)), *names, "|", *edges]
    for (r, c), (t, tile) in product(grid(rows, cols), enumerate(tiles)):
        sides = [f"h{r - 1}.{c}", f"v{r}.{c}", f"h{r}.{c}", f"v{r}.{c - 1}"]
        for turn in sorted({tile[k:] + tile[:k] for k in range(4)}):
            if all(x == "0" for s, x in zip(sides, turn) if s not in edges):
                inner = [f"{s}:{x}" for s, x in zip(sides, turn) if s in edges]
                yield [f"c{r}.{c}", names[t], *inner]


def jigsaw(n: int, colours: int) -> Lines:
    """Cut a randomly coloured n x n board into tiles and put it together again."""
    below = random_source(1)
    h = {(r, c): 1 + below(colours) for r, c in grid(n - 1, n)}
    v = {(r, c): 1 + below(colours) for r, c in grid(n, n - 1)}
    tiles = [
        f"{h.get((r - 1, c), 0)}{v.get((r, c), 0)}{h.get((r, c), 0)}{v.get((r, c - 1), 0)}"
        for r, c in grid(n, n)
    ]
    return edge_matching(n, n, tiles)


def alternating_sign_matrices(n: int) -> Lines:
    """Edge colours are the running row and column sums, which stay 0 or 1."""
    edges = [label(d, p) for d in "hv" for p in grid(n, n - 1)]
    yield [*(label("c", p) for p in grid(n, n)), "|", *edges]
    for (r, c), west, north, entry in product(grid(n, n), (0, 1), (0, 1), (-1, 0, 1)):
        sums = [("h", r, c - 1, west), ("h", r, c, west + entry)]
        sums += [("v", c, r - 1, north), ("v", c, r, north + entry)]
        if all(s in {-1: [0], n - 1: [1]}.get(k, [0, 1]) for _, _, k, s in sums):
            yield [f"c{r}.{c}", *(f"{d}{i}.{k}:{s}" for d, i, k, s in sums if 0 <= k < n - 1)]


def word_squares(n: int, letters: int, size: int) -> Lines:
    """Fill all rows and columns with distinct words from a random word list."""
    below = random_source(2)
    words = sorted({"".join(chr(97 + below(letters)) for _ in range(n)) for _ in range(size)})
    slots = {f"A{i}": [(i, k) for k in range(n)] for i in range(n)}
    slots |= {f"D{i}": [(k, i) for k in range(n)] for i in range(n)}
    yield [*slots, "|", *(label("c", p) for p in grid(n, n)), *words]
    for (slot, cells), word in product(slots.items(), words):
        yield [slot, *(f"{label('c', p)}:{x}" for p, x in zip(cells, word)), word]


def dominating_queens(n: int, k: int) -> Lines:
    board = grid(n, n)
    yield [f"{k}|Q", *(label(f"1:{k}|c", p) for p in board)]
    for r, c in board:
        seen = [(y, x) for y, x in board if y == r or x == c or abs(y - r) == abs(x - c)]
        yield ["Q", *(label("c", p) for p in seen)]


def binary_matrices(n: int, k: int) -> Lines:
    """Exactly k ones in every row and column."""
    yield [f"{k}|{d}{i}" for d in "rc" for i in range(n)]
    yield from ([f"r{r}", f"c{c}"] for r, c in grid(n, n))


def no_three_in_line(n: int) -> Lines:
    """Choose 2n grid points with no three collinear."""
    board = grid(n, n)
    slopes = [(a, b) for a in range(1, n) for b in range(-n, n) if b and gcd(a, b) == 1]
    lines: dict[Cell, list[Cell]] = {}
    for (a, b), (r, c) in product(slopes, board):
        lines.setdefault((a, b, b * r - a * c), []).append((r, c))
    long = [points for points in lines.values() if len(points) > 2]
    yield [f"2|{d}{i}" for i in range(n) for d in "rc"] + [f"0:2|l{i}" for i in range(len(long))]
    for r, c in board:
        yield [f"r{r}", f"c{c}", *(f"l{i}" for i, points in enumerate(long) if (r, c) in points)]


def priced(problem: Lines) -> Lines:
    """Give each option a random cost below 1000."""
    below = random_source(3)
    yield next(problem)
    yield from ([*option, f"|{below(1000)}"] for option in problem)


def banded(items: int, options: int, size: int, window: int) -> Lines:
    """Large and sparse: random options of nearby items around one planted solution."""
    below = random_source(4)
    order = sorted(range(items), key=lambda i: i + below(window // 2))
    chosen = {tuple(sorted(order[i:i + size])) for i in range(0, items, size)}
    while len(chosen) < options:
        start = below(items - window + 1)
        option = {start + below(window) for _ in range(size)}
        if len(option) == size:
            chosen.add(tuple(sorted(option)))
    yield [f"i{i}" for i in range(items)]
    yield from ([f"i{i}" for i in option] for option in sorted(chosen))


HOLED: list[Cell] = [(r, c) for r, c in grid(8, 8) if not (r in (3, 4) and c in (3, 4))]
AGREED = "no published value; independent solvers agree"
Problem = tuple[str, int, str, str, Iterable[list[str]]]
BUNDLED: list[Problem] = [
    ("domino2x3", 3, "xc", "OEIS A000045", tiling("##", grid(2, 3))),
    ("domino6x6", 6728, "xc", "OEIS A004003", tiling("##", grid(6, 6))),
    ("queens10", 724, "xc", "OEIS A000170", queens(10)),
    ("langford8", 300, "xc", "2 x OEIS A014552", langford(8)),
    ("bell9", 21147, "xc", "OEIS A000110", set_partitions(9)),
    ("latin5", 1344, "xc", "OEIS A000479", latin_squares(5)),
    ("pento3x20", 8, "xc", "4 x 2 (Knuth, Dancing Links)", pentominoes(grid(3, 20))),
    ("asm6", 7436, "xcc", "OEIS A005130", alternating_sign_matrices(6)),
    ("matrices6", 67950, "mcc", "OEIS A001499", binary_matrices(6, 2)),
    ("costqueens10", 2456, "cost", "agrees with Knuth's DLX5", priced(queens(10))),
]
BENCHMARKS: list[Problem] = [
    ("queens12", 14200, "xc", "OEIS A000170", queens(12)),
    ("queens14", 365596, "xc", "OEIS A000170", queens(14)),
    ("queens15", 2279184, "xc", "OEIS A000170", queens(15)),
    ("langford11", 35584, "xc", "2 x OEIS A014552", langford(11)),
    ("langford12", 216288, "xc", "2 x OEIS A014552", langford(12)),
    ("pento3x20", 8, "xc", "4 x 2 (Knuth, Dancing Links)", pentominoes(grid(3, 20))),
    ("pento6x10", 9356, "xc", "4 x 2339 (Haselgrove)", pentominoes(grid(6, 10))),
    ("pento8x8hole", 520, "xc", "8 x 65 (Scott)", pentominoes(HOLED)),
    ("soma", 11520, "xc", "48 x 240 (Conway and Guy)", soma()),
    ("ypento15", 1696, "xc", "8 x 212 (Knuth, Dancing Links)", tiling("####/.#..", grid(15, 15))),
    ("domino8x8", 12988816, "xc", "OEIS A004003", tiling("##", grid(8, 8))),
    ("domino12x12", 53060477521960000, "xc", "OEIS A004003", tiling("##", grid(12, 12))),
    ("bell12", 4213597, "xc", "OEIS A000110", set_partitions(12)),
    ("latin6", 1128960, "xc", "OEIS A000479", latin_squares(6)),
    ("asm8", 10850216, "xcc", "OEIS A005130", alternating_sign_matrices(8)),
    ("jigsaw7", 4, "xcc", AGREED, jigsaw(7, 8)),
    ("words5", 124, "xcc", AGREED, word_squares(5, 8, 300)),
    ("domqueens8", 4860, "mcc", "OEIS A002564", dominating_queens(8, 5)),
    ("matrices7", 3110940, "mcc", "OEIS A001499", binary_matrices(7, 2)),
    ("nothree8", 380, "mcc", "OEIS A000755", no_three_in_line(8)),
    ("costqueens", 2464, "cost", AGREED, priced(queens(23))),
    ("costpento", 2328, "cost", AGREED, priced(pentominoes(grid(6, 10)))),
    ("banded", 1, "xc", AGREED, banded(6000, 100_000, 8, 170)),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--benchmarks", action="store_true", help="write the large problems")
    parser.add_argument("outdir", type=Path)
    arguments = parser.parse_args()
    out: Path = arguments.outdir
    out.mkdir(parents=True, exist_ok=True)
    table = ["name\tanswer\tkind\tsource\n"]
    for name, answer, kind, source, lines in BENCHMARKS if arguments.benchmarks else BUNDLED:
        (out / f"{name}.dlx").write_text("".join(" ".join(line) + "\n" for line in lines))
        table.append(f"{name}\t{answer}\t{kind}\t{source}\n")
    (out / "expected.tsv").write_text("".join(table))


if __name__ == "__main__":
    main()
