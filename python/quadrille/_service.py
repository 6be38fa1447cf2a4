"""Requests to the engine's service, whose tables say what operations and options there are."""
from __future__ import annotations

import atexit
import datetime
import difflib
import inspect
import json
import os
import select
import textwrap
import threading
import warnings
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from . import _core
from ._errors import Error, InputError, InputTypeError, InputWarning, LimitReached
from ._values import Grid, Result


class Field(NamedTuple):
    name: str
    alias: str
    placeholder: str
    help: str
    default: str
    choices: list[str]
    holds_puzzles: bool
    is_operand: bool


OPERATIONS = {name: {row[0]: Field(*row) for row in rows} for name, rows in _core.operations().items()}
# These are kept out of a request's JSON, which no front end lets name a file.
_LOCAL_OPTIONS = {"pack": {row[0]: Field(*row) for row in _core.local_pack_options()}}

# The kinds of content, and the command line's exit statuses.
_ONE_RESULT, _RESULTS, _TEXT = range(3)
_ANSWERED_NO, _FAILED, _LIMITED = 1, 2, 3
_DIGIT_CHARACTERS = bytes(ord("0") + digit if digit < 10 else ord("?") for digit in range(256))


def _plain(value: Any) -> Any:
    """What JSON can hold in place of a value."""
    if isinstance(value, Result):
        return value["puzzle"]
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    for method in "tolist", "to_pylist", "as_py":
        if hasattr(value, method):
            return getattr(value, method)()
    if isinstance(value, Iterable):
        return sorted(value) if isinstance(value, (set, frozenset)) else list(value)
    raise TypeError(f"{type(value).__name__} is not a type that Quadrille takes")


def _json(value: Any) -> str:
    try:
        return json.dumps(value, default=_plain)
    except RecursionError:
        raise Error("the value is nested too deeply") from None


def text_of(puzzle: object, row: int | None = None) -> str:
    """A puzzle in any of the forms that Python has for one, as text for the engine's reader."""
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, Result) or hasattr(puzzle, "as_py"):
        return text_of(_plain(puzzle), row)
    if isinstance(puzzle, (bytes, bytearray)):
        # A row of a batch is no file, and one that cannot be read must not stop the others.
        return file_text(bytes(puzzle)) if row is None else puzzle.decode(errors="replace")
    if isinstance(puzzle, os.PathLike):
        with open(puzzle, "rb") as file:
            return file_text(file.read(), os.fsdecode(puzzle))
    if getattr(puzzle, "dtype", None) == "uint8" and getattr(puzzle, "shape", None) in ((81,), (9, 9)):
        text: str = puzzle.tobytes().translate(_DIGIT_CHARACTERS).decode()  # type: ignore[attr-defined]
        if "?" not in text:
            return text
    if not isinstance(puzzle, Iterable) or getattr(puzzle, "ndim", 1) == 0:
        is_number = isinstance(puzzle, (int, float)) and puzzle == puzzle
        advice = "; pandas reads grids as numbers unless it is given dtype=str" if is_number else ""
        raise InputTypeError(f"a puzzle is text or digits, and not {type(puzzle).__name__}{advice}", row=row)
    try:
        return _json(puzzle)
    except (TypeError, ValueError) as error:
        raise InputTypeError(str(error), row=row) from None


def file_text(data: bytes, name: str = "") -> str:
    """Unpacked and decoded, as the command line would read it."""
    try:
        return _core.text_in(data)
    except Error as error:
        raise InputError(str(error), name) from None


def with_shape(puzzle: object, options: dict[str, Any]) -> dict[str, Any]:
    """A line of text does not say which way its boxes lie, but a Grid knows."""
    grid = puzzle.get("puzzle") if isinstance(puzzle, Result) else puzzle
    if isinstance(grid, Grid) and grid.box not in ("3x3", "none") and not grid.startswith("{"):
        return {"box": grid.box, **options}
    return options


def _value_for(field: Field, value: Any) -> Any:
    if isinstance(value, range) and value and value.step == 1:
        value = value[0], value[-1]
    if field.placeholder == "LO-HI" and isinstance(value, (tuple, list)):
        return "-".join("" if end is None else str(end) for end in value)
    if field.placeholder == "RxC" and isinstance(value, (tuple, list)):
        return "x".join(map(str, value))
    if isinstance(value, datetime.date):
        return value.strftime("%Y-%m-%d")
    return text_of(value) if field.holds_puzzles and value is not None else value


def take_local_options(operation: str, options: dict[str, Any]) -> dict[str, list[str]]:
    """Removes the options that a request cannot hold, and gives their values as a command line would."""
    taken = {}
    for name, field in _LOCAL_OPTIONS[operation].items():
        value = _value_for(field, options.pop(name, None))
        if value is None or value is False:
            continue
        if not field.placeholder and value is not True:
            raise TypeError(f"{name!r} must be True or False")
        values = value if isinstance(value, (tuple, list)) else [value]
        taken[name] = [os.fspath(each) if isinstance(each, os.PathLike) else str(each)
                       for each in values] if field.placeholder else []
    return taken


def request_for(operation: str, options: Mapping[str, Any]) -> str:
    if operation not in OPERATIONS:
        raise Error(f"there is no operation {operation!r}; the operations are {', '.join(OPERATIONS)}")
    fields = OPERATIONS[operation]
    request = {}
    for name, value in options.items():
        field = fields.get(name) or next((each for each in fields.values() if name and each.alias == name), None)
        if field is None:
            guesses = difflib.get_close_matches(name, [*fields, *_LOCAL_OPTIONS.get(operation, {})], n=1)
            raise TypeError(f"{operation} has no option {name!r}" + "".join(f"; try {guess!r}" for guess in guesses))
        request[name] = _value_for(field, value)
    return _json(request)


_running: weakref.WeakSet[_core.Job] = weakref.WeakSet()
_exiting = threading.Event()


@atexit.register
def _stop_all() -> None:
    """No work may outlast the engine's tables."""
    _exiting.set()
    for job in list(_running):
        job.stop()


os.register_at_fork(after_in_child=_running.clear)


def warn(message: str) -> None:
    """Names the caller's line, and not one of ours."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, InputWarning, stacklevel=level)


class Run:
    """A job of the engine, which works on other threads until it ends, is interrupted, or is dropped."""

    def __init__(self, operation: str, options: Mapping[str, Any]) -> None:
        self.job = _core.Job(operation, request_for(operation, options))
        _running.add(self.job)
        self._content = -1
        self._status = -1
        self._pieces: list[bytes] = []
        self._messages: list[tuple[int, str]] = []
        self._poll = select.poll()
        self._poll.register(self.job, select.POLLIN)

    def _wait(self) -> None:
        try:
            # The wait ends now and then for an interruption that is no signal, such as _thread.interrupt_main.
            self._poll.poll(100)
            pieces, messages, self._content, self._status = self.job.take()
        except BaseException:
            self.job.stop()
            raise
        finally:
            # A daemon thread ends in silence, and does not report that its work was stopped.
            if _exiting.is_set() and threading.current_thread().daemon:
                raise SystemExit
        self._pieces += pieces
        self._messages += messages

    def _conclude(self, partial: Any = None, allows_partial: bool = False) -> None:
        causes = "; ".join(text for _, text in self._messages)
        if self._status == _FAILED:
            raise InputError(causes)
        if self._status == _LIMITED and not allows_partial:
            error = LimitReached(causes or "a limit stopped the work")
            error.partial = partial
            raise error
        for status, text in self._messages:
            if _ANSWERED_NO not in (status, self._status):
                warn(text)

    def _finish(self) -> list[bytes]:
        while self._status < 0:
            self._wait()
        return self._pieces

    def pieces(self) -> list[bytes]:
        """All that the job writes."""
        self._finish()
        self._conclude()
        return self._pieces

    def stream(self) -> Iterator[Result]:
        """The results as they come. A bad request raises now, and a limit after the last result."""
        while self._status < 0 and self._content != _RESULTS:
            self._wait()
        if self._status >= 0 and not self._pieces:
            self._conclude()
        return self._results()

    def _results(self) -> Iterator[Result]:
        try:
            while self._pieces or self._status < 0:
                if not self._pieces:
                    self._wait()
                lines, self._pieces = b"".join(self._pieces), []
                yield from map(Result, json.loads(b"[" + lines.rstrip().replace(b"\n", b",") + b"]"))
        finally:
            self.job.stop()
        self._conclude()

    def answer(self) -> Any:
        """A Result, an iterator of them, or text, as the operation gives."""
        while self._status < 0 and self._content != _RESULTS:
            self._wait()
        if self._content == _RESULTS:
            return self.stream()
        text = b"".join(self._pieces).decode(errors="replace")
        answer = text if self._content == _TEXT else Result(json.loads(text)) if text else None
        self._conclude(answer, allows_partial=isinstance(answer, Result))
        return answer


def started(operation: str, options: Mapping[str, Any]) -> Run:
    run = Run(operation, options)
    run.job.start()
    return run


def call(operation: str, /, **fields: Any) -> Any:
    """Does what the command of that name does, with its options as keywords.

    The answer is a Result, an iterator of them, or text. `call("operations")` lists the operations and their fields.
    """
    return started(operation, fields).answer()


def whole(result: Result, key: str) -> Any:
    """The value of a result that says nothing else, so that a limit must be an exception."""
    if result.status in ("timeout", "stuck"):
        error = LimitReached(f"the {key} is unfinished: {result.status}")
        error.partial = result.get(key)
        raise error
    return result[key]


def counted(results: Iterator[Result]) -> int:
    """The count of an exact-cover search, which is the `partial` of a LimitReached if it was stopped."""
    found = 0
    try:
        for result in results:
            found = result["count"]
    except LimitReached as error:
        error.partial = found
        raise
    return found


Function = TypeVar("Function", bound=Callable[..., Any])


def with_options(operation: str, *hidden: str) -> Callable[[Function], Function]:
    """Adds the operation's options to a function's docstring, but for its operand and those that are hidden."""

    def document(function: Function) -> Function:
        lines = []
        for field in {**OPERATIONS.get(operation, {}), **_LOCAL_OPTIONS.get(operation, {})}.values():
            if field.help and not field.is_operand and field.name not in hidden:
                choices = f" ({', '.join(field.choices)})" if field.choices else ""
                default = f" [{field.default}]" if field.default else ""
                lines.append(textwrap.fill(f"{field.name}: {field.help}{choices}{default}", 100,
                                           initial_indent="  ", subsequent_indent="      "))
        function.__doc__ = inspect.cleandoc(function.__doc__ or "") + "\n\nOptions:\n" + "\n".join(lines)
        return function

    return document
