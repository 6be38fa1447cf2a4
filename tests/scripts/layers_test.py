#!/usr/bin/env python3
"""The code keeps to the table of modules in docs/architecture.md, and no folder of it is crowded."""
import re
import unittest
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FRONT_ENDS = {"capi", "web", "cli", "python", "wasm"}
ENGINES = {"cover", "lanes", "logic", "tile", "variants", "solve", "generate"}
MOST_FILES = 30


def read_table():
    """The modules that each may use, directly or not, and the module of each public header."""
    uses, owners = {}, {}
    section = (ROOT / "docs/architecture.md").read_text().split("## Modules")[1].split("\n#")[0]
    for row in re.findall(r"(?m)^\| `.*", section):
        (module,), _, headers, direct = (re.findall(r"`([\w.]+)`", cell) for cell in row.split("|")[1:5])
        uses[module] = {module}.union(*(uses[name] for name in direct))
        owners.update((header, module) for header in headers)
    return uses, owners


USES, OWNERS = read_table()
HEADERS = sorted((ROOT / "include/quadrille").iterdir())
SOURCES = sorted(path for path in (ROOT / "src").rglob("*") if path.suffix in (".h", ".cc"))


def includes_of(path):
    return re.findall(r'(?m)^#include "(\w+)/([^"]+)"', path.read_text())


def module_of(path):
    return OWNERS[path.name] if path in HEADERS else path.relative_to(ROOT / "src").parts[0]


class Layers(unittest.TestCase):
    def test_the_table_lists_every_module_and_public_header(self):
        self.assertEqual(set(USES), {path.name for path in (ROOT / "src").iterdir() if path.is_dir()})
        self.assertEqual(set(OWNERS), {path.name for path in HEADERS})

    def test_a_module_includes_only_what_it_may_use(self):
        for path in HEADERS + SOURCES:
            for folder, name in includes_of(path):
                used = OWNERS[name] if folder == "quadrille" else folder
                self.assertIn(used, USES[module_of(path)], f"{path} includes {folder}/{name}")

    def test_no_front_end_reaches_into_an_engine(self):
        for path in SOURCES:
            if module_of(path) in FRONT_ENDS:
                self.assertFalse(ENGINES & {folder for folder, _ in includes_of(path)}, path)

    def test_public_headers_include_no_private_one(self):
        for path in HEADERS:
            self.assertLessEqual({folder for folder, _ in includes_of(path)}, {"quadrille"}, path)

    def test_no_folder_is_crowded(self):
        counts = Counter(path.parent for path in (ROOT / "src").rglob("*") if path.is_file())
        self.assertEqual({folder: count for folder, count in counts.items() if count > MOST_FILES}, {})


if __name__ == "__main__":
    unittest.main()
