"""What the package raises and warns of."""
from collections.abc import Hashable


class Error(Exception):
    """The base of the package's exceptions. `status` is the C library's number for the cause."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class InputError(Error, ValueError):
    """An argument that the library refuses."""


class IllegalMoveError(InputError):
    """A move that cannot be played or taken back."""


class ParseError(InputError):
    """Text that is not in the expected form. `line` and `column` count from 1, where known."""

    def __init__(self, message: str, status: int | None = None, column: int | None = None,
                 line: int | None = None) -> None:
        super().__init__(message, status)
        self.column = column
        self.line = line

    def __str__(self) -> str:
        return super().__str__() if self.line is None else f"line {self.line}: {self.args[0]}"


class StateError(InputError):
    """A game of your own broke its contract. From `check`, `moves` lead to the fault."""

    def __init__(self, message: str, status: int | None = None,
                 moves: tuple[Hashable, ...] = ()) -> None:
        super().__init__(message, status)
        self.moves = moves


class CertificateError(InputError):
    """A file is no valid certificate. Its fault showed once `offset` bytes had been read."""

    def __init__(self, message: str, status: int | None = None, offset: int = 0) -> None:
        super().__init__(message, status)
        self.offset = offset


class LimitError(Error):
    """A limit ran out in a call whose answer is whole or absent, such as a count."""


class BusyError(Error, RuntimeError):
    """The object is in use: by another thread, or by the call whose callback this is."""


class ReadNotice(UserWarning):
    """Part of a file was skipped, or was read in one of several possible ways."""
