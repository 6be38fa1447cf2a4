"""Pictures of grids and tilings, for notebooks."""
import html
import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

Place = tuple[int, int]
_CELL = 32
_MARGIN = 2
_SIDES = (-1, 0), (1, 0), (0, -1), (0, 1)
_TONES = {None: "none", "ink": "#222", "line": "#999", "tint": "#ddd", "paper": "#fff"}


@dataclass
class Layout:
    """A grid's cells by row and column, from 0."""

    box: str
    symbols: dict[Place, str]
    givens: set[Place] = field(default_factory=set)
    marks: dict[Place, str] = field(default_factory=dict)
    #: What the operation `read` says of a variant: its name, margin and decorations.
    variant: Mapping[str, Any] | None = None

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


def _variant_layout(text: str) -> Layout:
    # The service builds its answers from the classes that draw with this module.
    from ._service import call

    reading = call("read", puzzle=text)
    places = [(row, column) for row, column in reading["variant"]["cells"]]
    symbols = {place: str(digit or "") for place, digit in zip(places, reading["givens"])}
    marks = {place: "".join(map(str, digits)) for place, digits in zip(places, reading.get("marks", []))
             if len(digits) < reading["variant"]["side"]}
    return Layout(reading["box"], symbols, {place for place in places if symbols[place]}, marks, reading["variant"])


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


def _picture(places: Iterable[Place], parts: list[str], caption: str = "", margin: float = _MARGIN) -> str:
    rows, columns = zip((0, 0), *places)
    width = max((max(columns) + 1) * _CELL, 7 * len(caption)) + 2 * margin
    height = (max(rows) + 1) * _CELL + 2 * margin
    if caption:
        parts = [*parts, f'<text y="{height - margin + 14}" font-size="13" fill="#777">{html.escape(caption)}</text>']
        height += 20
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" '
            f'viewBox="{-margin} {-margin} {width} {height}">{"".join(parts)}</svg>')


def _decoration(shape: Mapping[str, Any]) -> str:
    """Its lengths are in cells."""
    fill, stroke = (_TONES[shape.get(key)] for key in ("fill", "stroke"))
    if shape["shape"] == "label":
        x, y = (_CELL * length for length in shape["at"])
        size = _CELL * shape["size"]
        backing = ' stroke="#fff" stroke-width="3" paint-order="stroke"' if shape["backed"] else ""
        return (f'<text x="{x:g}" y="{y + .35 * size:g}" font-size="{size:g}" text-anchor="{shape["anchor"]}" '
                f'fill="{fill}"{backing}>{html.escape(shape["text"])}</text>')
    paint = f'transform="scale({_CELL})" fill="{fill}" stroke="{stroke}" stroke-width="{shape["width"]}"'
    if shape["shape"] == "circle":
        return f'<circle cx="{shape["centre"][0]}" cy="{shape["centre"][1]}" r="{shape["radius"]}" {paint}/>'
    ends = f'stroke-dasharray="{shape["dash"]}"' if shape["dash"] else 'stroke-linecap="round" stroke-linejoin="round"'
    path = "L".join(f"{x} {y}" for x, y in shape["points"]) + ("Z" if shape["closed"] else "")
    return f'<path d="M{path}" {paint} {ends}/>'


def grid(layout: Layout, caption: str = "") -> str:
    parts = [_square(place, "#fff") for place in layout.symbols]
    margin: float = _MARGIN
    if variant := layout.variant:
        under, over = ([_decoration(shape) for shape in variant["decorations"] if shape["layer"] == layer]
                       for layer in ("under", "over"))
        parts += [*under, *(_square(place, "none") for place in layout.symbols), *over]
        margin += round(_CELL * max(variant["margin"].values()))
        caption = "; ".join(filter(None, [caption, variant["name"]]))
    else:
        rows, columns = map(int, layout.box.split("x")) if layout.box != "none" else (len(layout.symbols),) * 2
        parts.append(_borders(layout.symbols, lambda place: (place[0] // rows, place[1] // columns)))
    for place, symbol in layout.symbols.items():
        if symbol:
            parts.append(_label(place, symbol, 18, 'fill="#111"' if place in layout.givens else 'fill="#1f66c1"'))
        elif marks := layout.marks.get(place):
            parts.append(_label(place, marks, min(11, 48 / len(marks)), 'fill="#666"'))
    return _picture(layout.symbols, parts, caption, margin)


def tiling(text: str, colours: Mapping[str, str]) -> str:
    """The layers of a solid stand side by side, as they do in the text."""
    letters = {(row, column): letter for row, line in enumerate(text.splitlines())
               for column, letter in enumerate(line) if letter not in " .|"}
    parts = []
    for place, letter in letters.items():
        parts += [_square(place, html.escape(colours.get(letter, "#eee"))), _label(place, letter, 13, 'fill="#222"')]
    return _picture(letters, [*parts, _borders(letters, letters.get)])
