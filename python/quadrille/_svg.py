"""Pictures of grids and tilings, for notebooks."""
import html
import itertools
import json
import math
import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field

Place = tuple[int, int]
_CELL = 32
_MARGIN = 2
_SIDES = (-1, 0), (1, 0), (0, -1), (0, 1)


@dataclass
class Layout:
    """A grid's cells by row and column, from 0."""

    box: str
    symbols: dict[Place, str]
    givens: set[Place] = field(default_factory=set)
    marks: dict[Place, str] = field(default_factory=dict)
    #: Each rule's name, cells and values.
    rules: list[tuple[str, list[Place], list[int]]] = field(default_factory=list)

    def digits(self) -> list[list[int]]:
        used = sorted(set(self.symbols.values()) - {""})
        height, width = (max(axis) + 1 for axis in zip(*self.symbols))
        alphabets = ["123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
        alphabets = [alphabet[:width] for alphabet in [*alphabets, alphabets[0][9:]]]
        known = [[str(digit) for digit in range(1, width + 1)], *([*alphabet] for alphabet in alphabets)]
        order = next((symbols for symbols in known if {symbol.upper() for symbol in used} <= set(symbols)), None)
        if order is None:
            raise ValueError(f"the order of the symbols {''.join(used)} is not known")
        digit_of = {symbol: digit for digit, symbol in enumerate(["", *order])}
        return [[digit_of[self.symbols.get((row, column), "").upper()] for column in range(width)]
                for row in range(height)]


def _place(name: str) -> Place:
    row, column = re.findall(r"\d+", name)
    return int(row) - 1, int(column) - 1


def _variant_layout(text: str) -> Layout:
    variant = json.loads(text)
    side = range(variant["size"])
    places = {(top + row - 1, left + column - 1)
              for top, left in variant.get("grids", [(1, 1)]) for row in side for column in side}
    givens = {_place(name): str(digit) for name, digit in variant["givens"].items()}
    return Layout(variant["box"], {place: givens.get(place, "") for place in sorted(places)}, set(givens),
                  {_place(name): "".join(map(str, digits)) for name, digits in variant.get("candidates", {}).items()},
                  [(rule["rule"], [_place(name) for name in rule.get("cells", [])], rule.get("values", []))
                   for rule in variant["rules"]])


def layout_of(text: str, box: str, puzzle: str | None) -> Layout:
    """A solution takes its frame and its givens from its puzzle."""
    if text.startswith("{"):
        return _variant_layout(text)
    cells = ["" if cell == "." else cell for cell in (text.split() if " " in text else text)]
    if puzzle is not None:
        layout = layout_of(puzzle, box, None)
        layout.symbols = dict(zip(layout.symbols, cells))
        return layout
    side = math.prod(map(int, box.split("x"))) if box != "none" else math.isqrt(len(cells))
    if len(cells) == side**3:
        marks = {divmod(cell, side): "".join(cells[cell * side:(cell + 1) * side]) for cell in range(side * side)}
        lone = {place: symbols if len(symbols) == 1 else "" for place, symbols in marks.items()}
        return Layout(box, lone, set(lone), {place: symbols for place, symbols in marks.items() if len(symbols) < side})
    side = math.isqrt(len(cells))
    symbols = {divmod(cell, side): symbol for cell, symbol in enumerate(cells[:side * side])}
    return Layout(box, symbols, {place for place, symbol in symbols.items() if symbol})


def _square(place: Place, fill: str) -> str:
    return (f'<rect x="{place[1] * _CELL}" y="{place[0] * _CELL}" width="{_CELL}" height="{_CELL}" fill="{fill}" '
            'stroke="#bbb" stroke-width=".5"/>')


def _label(place: Place, text: str, size: float, style: str) -> str:
    return (f'<text x="{(place[1] + .5) * _CELL}" y="{(place[0] + .5) * _CELL + size * .35:.1f}" '
            f'font-size="{size:.1f}" text-anchor="middle" {style}>{html.escape(text)}</text>')


def _borders(places: Iterable[Place], region_of: Callable[[Place], Hashable]) -> str:
    regions = {place: region_of(place) for place in places}
    path = ""
    for (row, column), region in regions.items():
        for down, right in _SIDES:
            if regions.get((row + down, column + right)) != region:
                path += f"M{(column + (right > 0)) * _CELL} {(row + (down > 0)) * _CELL}{'h' if down else 'v'}{_CELL}"
    return f'<path d="{path}" stroke="#222" stroke-width="2" stroke-linecap="square" fill="none"/>'


def _picture(places: Iterable[Place], parts: list[str], caption: str = "") -> str:
    rows, columns = zip((0, 0), *places)
    width = max((max(columns) + 1) * _CELL, 7 * len(caption)) + 2 * _MARGIN
    height = (max(rows) + 1) * _CELL + 2 * _MARGIN
    if caption:
        parts = [*parts, f'<text y="{height + 12}" font-size="13" fill="#777">{html.escape(caption)}</text>']
        height += 20
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" '
            f'viewBox="{-_MARGIN} {-_MARGIN} {width} {height}">{"".join(parts)}</svg>')


def _clue(name: str, cells: list[Place], values: list[int]) -> str:
    """A cage as a dashed outline, a line as a line, and anything else as shading."""
    if name == "cage":
        inset, path = 3, ""
        for (row, column), (down, right) in itertools.product(cells, _SIDES):
            if (row + down, column + right) not in cells:
                x = column * _CELL + (_CELL - inset if right > 0 else inset)
                y = row * _CELL + (_CELL - inset if down > 0 else inset)
                path += f"M{x} {y}{'h' if down else 'v'}{_CELL - 2 * inset}"
        row, column = min(cells)
        corner = f'x="{column * _CELL + 4}" y="{row * _CELL + 11}"'
        total = f'<text {corner} font-size="8">{values[0]}</text>' if values else ""
        return f'<path d="{path}" stroke="#777" stroke-width=".7" stroke-dasharray="2" fill="none"/>{total}'
    if "region" in name or len(cells) < 2 or any(math.dist(*pair) > 1.5 for pair in itertools.pairwise(cells)):
        return "".join(_square(place, "#0001") for place in cells)
    points = " ".join(f"{(column + .5) * _CELL},{(row + .5) * _CELL}" for row, column in cells)
    return f'<polyline points="{points}" stroke="#0002" stroke-width="8" stroke-linecap="round" fill="none"/>'


def grid(layout: Layout, caption: str = "") -> str:
    regions = {place: cells[0] for name, cells, _ in layout.rules if name == "region" for place in cells}
    others = [rule for rule in layout.rules if rule[0] != "region"]
    parts = [_square(place, "#fff") for place in layout.symbols] + [_clue(*rule) for rule in others if rule[1]]
    rows, columns = map(int, layout.box.split("x")) if layout.box != "none" else (len(layout.symbols),) * 2
    parts.append(_borders(layout.symbols, lambda place: regions.get(place, (place[0] // rows, place[1] // columns))))
    for place, symbol in layout.symbols.items():
        if symbol:
            parts.append(_label(place, symbol, 18, 'fill="#111"' if place in layout.givens else 'fill="#1f66c1"'))
        elif marks := layout.marks.get(place):
            parts.append(_label(place, marks, min(11, 48 / len(marks)), 'fill="#666"'))
    rules = "rules: " + ", ".join(dict.fromkeys(rule[0] for rule in others)) if others else ""
    return _picture(layout.symbols, parts, "; ".join(filter(None, [caption, rules])))


def tiling(text: str, colours: Mapping[str, str]) -> str:
    """The layers of a solid stand side by side, as they do in the text."""
    letters = {(row, column): letter for row, line in enumerate(text.splitlines())
               for column, letter in enumerate(line) if letter not in " .|"}
    parts = []
    for place, letter in letters.items():
        parts += [_square(place, html.escape(colours.get(letter, "#eee"))), _label(place, letter, 13, 'fill="#222"')]
    return _picture(letters, [*parts, _borders(letters, letters.get)])
