#!/usr/bin/env python3
"""The catalogues of books are sound by GNU gettext's own reading, and en.po lists just what the source says."""
import gettext
import io
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CATALOGUES = sorted((ROOT / "src/book/words/catalogues").glob("*.po"))
STRING = r'"((?:[^"\\\n]|\\.)*)"'
STRINGS = r'((?:"(?:[^"\\\n]|\\.)*"\s*)+)'


def messages_in(path: Path) -> set[str]:
    compiled = subprocess.run(["msgfmt", "--check", "-o", "-", path], check=True, capture_output=True).stdout
    keys = vars(gettext.GNUTranslations(io.BytesIO(compiled)))["_catalog"]
    return {(key if isinstance(key, str) else key[0]).split("\x04")[-1] for key in keys} - {""}


def strings_after(prefix: str, folder: str) -> set[str]:
    source = "".join(path.read_text() for path in (ROOT / folder).rglob("*") if path.suffix in (".cc", ".h"))
    return {"".join(re.findall(STRING, run)) for run in re.findall(prefix + STRINGS, source)}


class Catalogues(unittest.TestCase):
    def setUp(self) -> None:
        self.english = messages_in(ROOT / "src/book/words/catalogues/en.po")

    def test_every_catalogue_has_every_message(self) -> None:
        self.assertEqual([path.stem for path in CATALOGUES], ["de", "en", "es", "fr", "it", "pt"])
        for path in CATALOGUES:
            self.assertEqual(messages_in(path), self.english, path.name)

    def test_the_english_one_has_what_the_source_asks_for_and_no_more(self) -> None:
        asked = strings_after(r"\b(?:words_?|words\(\)|msgid|words_?\.counted)\(\s*", "src/book")
        self.assertEqual(asked - self.english, set())
        self.assertEqual(self.english - asked - strings_after("", "src/variants"), set())


if __name__ == "__main__":
    unittest.main()
