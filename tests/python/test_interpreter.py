"""Signals, threads, exits and absurd arguments, none of which may hang or crash the interpreter."""
import inspect
import signal
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import quadrille

PUZZLE = "2459..........52...3.74...9.2...8...39...7.5...4....67.8.....2.....6..38......4.."


def run_script(script: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-c", "import quadrille as q, os, threading\n" + script],
                          capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("endless", [
    "q.count('.' * 81)", "q.count_many(['.' * 81] * 5)", "q.cover.count(q.encode('.' * 81))",
    "list(q.generate(10**9, clues=17, timeout=1000))", "for _ in q.solutions('.' * 81): pass",
])
def test_ctrl_c_stops_a_search(endless: str) -> None:
    # The timer is a thread of Python's, so it fires only if the search has released the GIL.
    finished = run_script(f"import signal\nsignal.signal(2, signal.default_int_handler)\n"
                          f"threading.Timer(0.3, os.kill, [os.getpid(), 2]).start()\n{endless}")
    assert finished.returncode == -signal.SIGINT and finished.stderr.endswith("KeyboardInterrupt\n")


@pytest.mark.parametrize("script", [
    "left = q.solutions('.' * 81); next(left)",
    "import time; threading.Thread(target=q.count, args=['.' * 81], daemon=True).start(); time.sleep(0.1)",
    "left = q.solutions('.' * 81); next(left); q.solve_many(['.' * 81] * 99)\n"
    "if os.fork() == 0: assert q.count('.' * 16) == 288; q.solve_many(['.' * 81] * 99); del left\n"
    "else: assert os.wait()[1] == 0; assert len([next(left) for _ in range(20000)]) == 20000",
])
def test_the_interpreter_exits_cleanly_with_work_in_progress(script: str) -> None:
    finished = run_script(script)
    assert (finished.returncode, finished.stderr) == (0, "")


def test_a_daemon_thread_says_nothing_of_being_stopped_at_exit() -> None:
    # Handlers run last to first, so this one leaves the thread time to wake after the package has stopped its work.
    script = ("import atexit, threading, time; atexit.register(time.sleep, 0.3); import quadrille as q\n"
              "threading.Thread(target=q.count, args=['.' * 81], daemon=True).start(); time.sleep(0.3)")
    finished = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (finished.returncode, finished.stderr) == (0, "")


def test_threads_may_call_at_once(lines: list[str]) -> None:
    def work(line: str) -> tuple[Any, ...]:
        return quadrille.solve(line).solution, quadrille.grade(line).solution, quadrille.solve_many([line])[0][0]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, lines[:60])) == [(each,) * 3 for each in quadrille.solve_many(lines[:60])[0]]


def test_an_array_that_changes_under_the_search_does_no_harm(array: Any) -> None:
    is_done = threading.Event()

    def scribble() -> None:
        while not is_done.is_set():
            array[:, 40] ^= 0xF0

    scribbler = threading.Thread(target=scribble)
    scribbler.start()
    try:
        for _ in range(5):
            assert set(quadrille.solve_many(array, strict=False)[1]) <= {"unique", "invalid"}
    finally:
        is_done.set()
        scribbler.join()


def test_absurd_arguments_give_an_answer_or_an_exception(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    loop: list[Any] = []
    loop.append(loop)
    deep: list[Any] = []
    for _ in range(100_000):
        deep = [deep]
    values = [None, -1, 2**70, float("nan"), "", "\0" * 81, "\ud800", "[" * 99_999, b"\xff" * 81, [], [[]], [None], {},
              {"puzzle": 1}, object(), loop, deep, np.array(1), np.full((1, 81), 255), np.zeros((1, 1), int)]
    functions = [function for module in (quadrille, quadrille.cover) for name in module.__all__
                 if inspect.isfunction(function := getattr(module, name)) and name != "generate"]
    calls: list[tuple[Any, tuple[Any, ...], dict[str, Any]]] = [
        (function, (value,) * count, {"seed": 1} if function.__name__ in ("split", "isomorphs") else {})
        for function in functions for value in values for count in (1, 2)]
    for row in quadrille.call("operations"):
        if row.operation in ("solve", "hint", "convert"):
            calls += [(quadrille.call, (row.operation,), {"puzzle": PUZZLE, field.name: value})
                      for field in row.fields for value in values]
    refused = 0
    for function, arguments, options in calls:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", quadrille.InputWarning)
                function(*arguments, **options)
        except (TypeError, ValueError, OSError, RecursionError):
            refused += 1
    assert refused > len(calls) / 2
