"""Files of positions, in every form that the programs read."""
import contextlib
import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, TypedDict, Unpack

from ttt4 import _core
from ttt4._errors import ParseError, ReadNotice
from ttt4._game import Game, Rules
from ttt4._results import Side

Source = str | os.PathLike[str] | IO[bytes] | IO[str]


class ReadOptions(TypedDict, total=False):
    """What a file itself may not say."""

    board: str | None
    """The size of boards that are given as bare cells, such as "6x7"; or the name of a game.

    With it, a bare list of moves is a game."""
    k: int | None
    first: Side | None
    rules: Rules
    marks: str | None
    """The file's codes for X, O and a free cell, such as "1,2,0"."""
    encoding: str | None
    """The encoding of a path, such as "utf-16" or "shift_jis"; by default UTF-8."""
    titles: bool
    """If False, text that is no position is an error, and never a title."""
    keep_illegal: bool
    """If True, a game ends before an illegal move, on which its `review` gives a verdict."""


@dataclass(frozen=True)
class Reading:
    """One thing that was found in a file: a game, a notice or an error."""

    line: int
    game: Game | None = None
    notice: str | None = None
    error: ParseError | None = None


def _open_reader(options: ReadOptions) -> _core.Reader:
    for name in options:
        if name not in ReadOptions.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}; the options are "
                            + ", ".join(ReadOptions.__annotations__))
    return _core.Reader(options.get("board"), options.get("k"), options.get("first"),
                        options.get("rules", ()), options.get("marks"), options.get("titles", True),
                        options.get("keep_illegal", False))


def _pieces(source: Source, encoding: str | None) -> Iterator[bytes]:
    """Yield the bytes as they come, so that a pipe gets its answers in time; then b""."""
    with contextlib.ExitStack() as stack:
        if isinstance(source, (str, os.PathLike)):
            source = stack.enter_context(open(source, "r" if encoding else "rb", encoding=encoding))
        elif encoding:
            raise TypeError("encoding= is for a path; open the file as text in its encoding")
        if not hasattr(source, "readline"):
            raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
        take = getattr(source, "read1", source.readline)
        while piece := take(_core.MAX_PUSH // 4):  # a character has up to four bytes
            yield piece.encode("utf-8", "replace") if isinstance(piece, str) else piece
    yield b""


def _readings(reader: _core.Reader, source: Source, options: ReadOptions) -> Iterator[Reading]:
    blank = Game()
    if options.get("keep_illegal"):
        blank._keeps_illegal = True
    for piece in _pieces(source, options.get("encoding")):
        reader.push(piece)
        for line, found in iter(reader.next, None):
            if isinstance(found, str):
                yield Reading(line, notice=found)
            elif isinstance(found, ParseError):
                yield Reading(line, error=found)
            else:
                yield Reading(line, blank._showing(found))


def scan(source: Source, **options: Unpack[ReadOptions]) -> Iterator[Reading]:
    """Yield each game, notice and error of a path or an open file, and go on after an error."""
    return _readings(_open_reader(options), source, options)


def read(source: Source, **options: Unpack[ReadOptions]) -> Iterator[Game]:
    """Yield the games of a path or an open file, in constant memory.

    A faulty position raises `ParseError`, and whatever is skipped or in doubt warns `ReadNotice`.
    """
    for reading in scan(source, **options):
        if reading.error is not None:
            raise reading.error
        if reading.game is None:
            warnings.warn(f"line {reading.line}: {reading.notice}", ReadNotice, stacklevel=2)
        else:
            yield reading.game
