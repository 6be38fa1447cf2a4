#!/usr/bin/env python3
"""Runs the examples of one page of the manual in order, in a scratch folder.

A block's language says what is done with it:

    sh        Each command must exit with 0, or with N if its comment says "exit status N".
    console   The same for each command after "$ ", which must also print the lines below it. "…" matches any text.
    c, cpp    It is compiled and run, and must print the `text` block that comes next.
    toml      Each line must be in one of the example books.
    text      Nothing, but it may hold no command.

Whatever installs something or needs other tools is left to one of the CHECKS. That check either takes the block from
the page by its address (see doc_blocks.py), or has the command as a line of its own. Anything else fails here.
"""
import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from doc_blocks import ROOT, Block, blocks_of

CHECKS = [".ci/run", "tools/test-*", "tests/scripts/*_test.sh", "tests/web/package/*.test.js"]
# A new example must never reach these by way of this test.
BARRED_PROGRAMS = ["sudo", "apt", "apt-get", "pip", "npm", "cmake", "cpack", "sbatch"]
# The flags that the manual names and that belong to other programs.
FOREIGN_FLAGS = {"--benchmark_filter", "--build", "--difficulty", "--generate", "--gtest_filter", "--gtest_output",
                 "--long", "--no-build-isolation", "--prefix", "--server", "--benchmarks"}
DEFAULT_ADDRESS = "http://127.0.0.1:8080/"
COMMAND = re.compile(r"[^\n]*<<'END'\n.*?^END\n|(?:[^\n]*[\\|]\n)*[^\n]+\n", re.M | re.S)
COMMAND_AND_OUTPUT = re.compile(rf"^\$ ({COMMAND.pattern})(.*?)(?=^\$ |\Z)", re.M | re.S)
SECONDS_FOR_A_COMMAND = 90


class Failure(Exception):
    pass


def lines_of(patterns: list[str]) -> set[str]:
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return {line.strip() for path in paths for line in path.read_text(encoding="utf-8").splitlines()}


def without_comment(line: str) -> str:
    return re.sub(r"\s+# .*", "", line).strip()


def compare(shown: str, printed: str) -> None:
    """White space at the end of a line cannot be seen on a page, so it does not count."""
    shown, printed = ("".join(line.rstrip() + "\n" for line in text.splitlines()) for text in (shown, printed))
    if not re.fullmatch(".*".join(map(re.escape, shown.split("…"))), printed, re.S):
        raise Failure(f"the page shows\n{shown}but it printed\n{printed}")


class Session:
    """What a reader has: the program on the PATH, the files that we ship, and whatever the page has made so far."""

    def __init__(self, arguments: argparse.Namespace, cleanup: ExitStack) -> None:
        self.arguments = arguments
        self.cleanup = cleanup
        self.server_address = ""
        self.check_lines = {line for line in lines_of(CHECKS) if not line.startswith(("#", "//"))}
        self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        for name in ("datasets", "examples", "tools/cluster"):
            shutil.copytree(ROOT / name, self.folder / name)
        (self.folder / "tests").symlink_to(ROOT / "tests")
        (self.folder / "tools/run").symlink_to(arguments.program)
        programs = self.folder / "bin"
        programs.mkdir()
        (programs / "quadrille").symlink_to(arguments.program)
        for name in BARRED_PROGRAMS:
            (programs / name).write_text(f"#!/bin/sh\necho 'no check runs this use of {name}' >&2\nexit 127\n")
            (programs / name).chmod(0o755)
        self.environment = {"PATH": f"{programs}:{os.environ['PATH']}", "HOME": str(self.folder), "LC_ALL": "C.UTF-8",
                            "PARALLEL": "--will-cite"}

    def execute(self, words: list[str], status: int = 0) -> str:
        done = subprocess.run(words, cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL, encoding="utf-8",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=SECONDS_FOR_A_COMMAND)
        if done.returncode != status:
            raise Failure(f"exit status {done.returncode}, and not {status}, from\n{words[-1]}\n{done.stdout}")
        return done.stdout

    def start_server(self, command: str) -> str:
        """The server gets a free port, since the page's own may be in use."""
        server = self.cleanup.enter_context(subprocess.Popen(
            ["bash", "-c", f"exec {command} --port 0"], cwd=self.folder, env=self.environment, stdout=subprocess.PIPE))
        self.cleanup.callback(server.terminate)
        assert server.stdout
        self.server_address = server.stdout.readline().decode().strip()
        if not self.server_address.startswith("http://127.0.0.1:"):
            raise Failure(f"no address from {command}")
        return DEFAULT_ADDRESS + "\n"

    def run_command(self, command: str) -> str:
        print("$", command, end="", flush=True)
        if re.match(r"(quadrille|tools/run) serve\b", command):
            return self.start_server(without_comment(command))
        if DEFAULT_ADDRESS in command and not self.server_address:
            raise Failure(f"the page has started no server for {command}")
        status = re.search(r"# .*exit status (\d+)", command)
        printed = self.execute(["bash", "-o", "pipefail", "-c", command.replace(DEFAULT_ADDRESS, self.server_address)],
                               int(status[1]) if status else 0)
        # A set of pictures is numbered before its extension.
        for stem, extension in re.findall(r" (?:-o|--cover|--json) ([\w/-]+)(\.\w+)", command):
            if not any(path.stat().st_size for path in self.folder.glob(f"{stem}*{extension}")):
                raise Failure(f"{stem}{extension} is missing or empty after {command}")
        return printed

    def run_sample(self, block: Block) -> str:
        source = f"sample.{block.language}"
        (self.folder / source).write_text(block.text, encoding="utf-8")
        compiler = ["cc", "-std=c99"] if block.language == "c" else [self.arguments.compiler, "-std=c++20"]
        library = self.arguments.library
        self.execute([*compiler, "-Wall", "-Werror", f"-I{ROOT}/include", source, str(library),
                      f"-Wl,-rpath,{library.parent}", "-o", "sample"])
        return self.execute(["./sample"])

    def is_left_to_a_check(self, block: Block) -> bool:
        claim = f"--doctest-glob={Path(block.page).name}" if block.language == "pycon" else block.address
        return any(claim in line for line in self.check_lines)

    def run_block(self, block: Block, following: Block | None) -> None:
        if self.is_left_to_a_check(block):
            return
        if block.language == "sh":
            for command in COMMAND.findall(block.text):
                if without_comment(command) not in self.check_lines:
                    self.run_command(command)
        elif block.language == "console" and block.text.startswith("$ "):
            for command, shown in COMMAND_AND_OUTPUT.findall(block.text):
                compare(shown, self.run_command(command))
        elif block.language in ("c", "cpp"):
            if following is None or following.language != "text":
                raise Failure("a text block must follow, with what the sample prints")
            compare(following.text, self.run_sample(block))
        elif block.language == "toml":
            if strays := set(block.text.splitlines()) - lines_of(["examples/books/*.toml"]):
                raise Failure(f"no example book has {sorted(strays)}")
        elif block.language not in ("text", "") or re.search(r"(?m)^(\$ |quadrille |tools/)", block.text):
            raise Failure(f"nothing runs {block.address}")

    def unknown_flags(self, page: str) -> Iterator[tuple[int, str]]:
        """The flags that the page's sentences and tables name, and that no command has."""
        manual = self.execute(["quadrille", "manual"]).replace("\\-", "-")
        known = FOREIGN_FLAGS | set(re.findall(r"--[\w-]+", manual))
        for number, line in enumerate((ROOT / page).read_text(encoding="utf-8").splitlines(), 1):
            for flag in re.findall(r"(?<![\w-])--[a-z][\w-]*", " ".join(re.findall(r"`([^`]+)`", line))):
                if flag not in known:
                    yield number, flag


def existing_file(name: str) -> Path:
    """With no such program, an installed one would be tested in its place."""
    if not Path(name).is_file():
        raise argparse.ArgumentTypeError(f"{name} is not built")
    return Path(name).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("page", help="as in docs/cli.md")
    parser.add_argument("program", type=existing_file)
    parser.add_argument("library", type=existing_file, help="libquadrille.so")
    parser.add_argument("compiler", help="for C++")
    arguments = parser.parse_args()

    blocks = blocks_of(arguments.page)
    with ExitStack() as cleanup:
        session = Session(arguments, cleanup)
        failures = [(line, f"no command takes {flag}") for line, flag in session.unknown_flags(arguments.page)]
        for block, following in zip(blocks, [*blocks[1:], None]):
            try:
                session.run_block(block, following)
            except (Failure, subprocess.TimeoutExpired) as failure:
                failures.append((block.line, str(failure)))
    for line, cause in failures:
        print(f"{arguments.page}:{line}: {cause}", file=sys.stderr)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
