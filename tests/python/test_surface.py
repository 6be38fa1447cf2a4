"""The released names of the package. Keywords that pass to the engine are pinned with the command line's options."""
import inspect
from pathlib import Path
from typing import Any

import quadrille


def described(name: str, value: Any) -> list[str]:
    """A line for each thing that a caller can name: a parameter with its place and default, a base or a member."""
    if inspect.ismodule(value):
        return [line for each in value.__all__ for line in described(f"{name}.{each}", getattr(value, each))]
    lines = [name]
    function = vars(value).get("__init__") if isinstance(value, type) else value
    if inspect.isfunction(function) and value not in (quadrille.Result, quadrille.Score):
        for place, parameter in enumerate(inspect.signature(function).parameters.values()):
            where = f"{place} " if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD else ""
            lines.append(f"{name}({where}{parameter.replace(annotation=parameter.empty)})")
    if isinstance(value, type):
        lines += [f"{name} is a {base.__name__}" for base in value.__bases__ if base is not object]
        members = {*vars(value), *vars(value).get("__annotations__", ())}
        lines += [f"{name}.{member}" for member in sorted(members) if not member.startswith("_")]
    return lines


def test_the_public_names_are_the_released_ones() -> None:
    released = Path(__file__).with_name("surface.txt").read_text().splitlines()[1:]
    assert described("quadrille", quadrille) == released
