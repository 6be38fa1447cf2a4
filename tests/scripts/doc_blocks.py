#!/usr/bin/env python3
"""doc_blocks.py PAGE#SECTION:LANGUAGE prints the code blocks at that address, as in docs/install.md#install:sh.

A check uses it to run the examples that docs_test.py cannot, from the manual's own text.
"""
import re
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADING_OR_BLOCK = re.compile(r"^#+ (?P<heading>[^\n]+)|^```(?P<language>[^\n]*)\n(?P<text>.*?)^```$", re.M | re.S)


@dataclass(frozen=True)
class Block:
    page: str
    section: str
    language: str
    line: int
    text: str

    @property
    def address(self) -> str:
        return f"{self.page}#{self.section}:{self.language}"


def blocks_of(page: str) -> list[Block]:
    """The fenced blocks of a page, in order. A section is named as a link names it, and ends at any heading."""
    source = (ROOT / page).read_text(encoding="utf-8")
    blocks, section = [], ""
    for match in HEADING_OR_BLOCK.finditer(source):
        if match["heading"]:
            section = re.sub(r"[^\w-]", "", match["heading"].lower().replace(" ", "-"))
        else:
            line = source.count("\n", 0, match.start()) + 1
            blocks.append(Block(page, section, match["language"], line, match["text"]))
    return blocks


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    address = sys.argv[1]
    texts = [block.text for block in blocks_of(address.partition("#")[0]) if block.address == address]
    if not texts:
        sys.exit(f"doc_blocks.py: there is no block at {address}")
    sys.stdout.write("".join(texts))


if __name__ == "__main__":
    main()
