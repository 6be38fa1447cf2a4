"""The package's exceptions. A puzzle with no solution, or several, is an answer and not an error."""
from typing import Any


class Error(ValueError):
    """A request that cannot be met as it stands."""

    __module__ = "quadrille"


class InputError(Error):
    """Input that cannot be read: at `line` of `file`, counting from 1, or at `row` of a batch, counting from 0."""

    __module__ = "quadrille"

    def __init__(self, cause: str, file: str = "", line: int = 0, row: int | None = None) -> None:
        super().__init__(cause, file, line, row)
        self.cause, self.file, self.line, self.row = cause, file, line, row

    def __str__(self) -> str:
        if self.row is not None:
            return f"row {self.row}: {self.cause}"
        if self.file:
            return f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"
        return f"line {self.line}: {self.cause}" if self.line > 1 else self.cause


class InputTypeError(InputError, TypeError):
    """Input of a type that holds no puzzle, such as a float."""

    __module__ = "quadrille"


class LimitReached(Error):
    """A limit, such as `timeout`, stopped the work. `partial` is what had been found, if that means anything."""

    __module__ = "quadrille"
    partial: Any = None


class InputWarning(UserWarning):
    """Something was left out, or needs a second look."""

    __module__ = "quadrille"
