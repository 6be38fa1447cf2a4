#!/usr/bin/env python3
"""command_line_test.py PROGRAM: every released option and JSON key is still there."""
import json
import re
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAM = sys.argv.pop(1)


def released(name):
    for line in (HERE / name).read_text().splitlines():
        if not line.startswith("#"):
            words, names = line.rsplit(": ", 1)
            yield shlex.split(words), set(names.split())


def output_of(words):
    return subprocess.run([PROGRAM, *words], cwd=HERE.parents[1], capture_output=True, text=True).stdout


def keys_in(value, prefix=""):
    """As in `steps.place.row`. Technique ids are data, and not keys."""
    if isinstance(value, list):
        for element in value:
            yield from keys_in(element, prefix)
    elif isinstance(value, dict) and prefix != "techniques.":
        for key, member in value.items():
            yield prefix + key
            yield from keys_in(member, f"{prefix}{key}.")


class CommandLine(unittest.TestCase):
    def test_options(self):
        for words, options in released("options.txt"):
            with self.subTest(words):
                listed = re.findall(r"(?m)^  (?:(-\w), )?(--[\w-]+)", output_of([*words, "--help"]))
                self.assertEqual(options - {name for names in listed for name in names}, set())

    def test_json_keys(self):
        for words, keys in released("json_keys.txt"):
            with self.subTest(words):
                lines = output_of([*words, "--format", "jsonl"]).splitlines()
                self.assertEqual(keys - set(keys_in([json.loads(line) for line in lines])), set())


if __name__ == "__main__":
    unittest.main()
