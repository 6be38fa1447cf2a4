import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def root() -> Path:
    return ROOT


@pytest.fixture(scope="session")
def lines() -> list[str]:
    text = (ROOT / "datasets/minimal.txt").read_text()
    return [line for line in text.splitlines() if len(line) == 81 and line[0] != "#"][:600]


@pytest.fixture
def array(lines: list[str]) -> Any:
    return np.array([[int(cell) for cell in line.replace(".", "0")] for line in lines], dtype=np.uint8)


@pytest.fixture(scope="session")
def program() -> Callable[..., str]:
    """Runs the command line, and gives its standard output."""

    def run(*words: str, text: str = "") -> str:
        path = os.environ.get("QUADRILLE_PROGRAM", ROOT / "build/quadrille")
        return subprocess.run([path, *words], input=text, capture_output=True, text=True).stdout

    return run
