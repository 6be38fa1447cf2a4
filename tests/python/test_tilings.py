"""Tilings, against published counts."""
from collections.abc import Callable
from xml.etree import ElementTree

import numpy as np
import pytest

import quadrille


def test_counts() -> None:
    assert quadrille.count_tilings((3, 20), "pentominoes", distinct=True) == 2
    assert quadrille.count_tilings(np.ones((8, 8), bool), [[[1, 1]]], repeat=True) == 12_988_816
    with pytest.warns(quadrille.InputWarning, match="7 cells"):
        assert quadrille.count_tilings(".##\n###\n##.", ["##"], repeat=True) == 0


def test_tilings_are_the_command_lines_and_draw_themselves(program: Callable[..., str]) -> None:
    tilings = list(quadrille.tile("3x20", "pentominoes"))
    assert sorted(map(str.split, tilings)) == sorted(
        map(str.split, program("tile", "3x20", "--pieces=pentominoes").split("\n\n")))
    assert sorted(len(piece.cells) for piece in tilings[0].pieces) == [5] * 12
    squares = ElementTree.fromstring(tilings[0]._repr_svg_()).findall("{*}rect")
    assert (len(squares), len({square.get("fill") for square in squares})) == (60, 12)


def test_a_bad_shape_names_its_row() -> None:
    with pytest.raises(quadrille.InputError, match="^row 1: "):
        quadrille.tile([[1, 1], [1, 2]], "pentominoes")
