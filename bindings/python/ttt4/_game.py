"""The m,n,k game, and what the library can tell of its positions."""
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self, SupportsIndex, Unpack

from ttt4 import _core
from ttt4._errors import InputError
from ttt4._limits import Limits
from ttt4._results import Analysis, Line, Move, Result, Review, Score, Side

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Rules = str | Iterable[str]
FileName = str | os.PathLike[str]


class Game(_core.Board):
    """A board, its rules, the side to move, and the moves that led here.

    `position` is a line of text such as "4x4 moves=9,a" or "XO./.X./... turn=O", and may start with
    "tictactoe", "connect4" or "gomoku" in place of the board. `k`, `first` and `rules` (any of
    "misere", "exact" and "gravity") apply where the text does not say.

    Games are equal if their positions are, by whatever moves.
    """

    _has_own_methods: ClassVar[bool] = False
    _keeps_illegal = False

    def __init__(self, position: str = "4x4", *, k: int | None = None, first: Side | None = None,
                 rules: Rules = ()) -> None:
        self._parse(position, k, first, rules, False)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._has_own_methods = any(getattr(cls, name, None) is not getattr(Game, name, None)
                                   for name in _core.VERBS + _core.HOOKS)

    @classmethod
    def from_cells(cls, cells: Iterable[Iterable[Any]], to_move: Side | int | None = None, *,
                   k: int | None = None, first: Side | None = None, rules: Rules = ()) -> Self:
        """Make a game from rows of "X", "O" and ".", or of 1, -1 and 0, as in a 2-D array.

        Without `to_move`, the side with one mark fewer moves, and `first` when they are level.
        """
        given: list[Any] = list(cells)
        if isinstance(cells, str) or not all(isinstance(row, Iterable) for row in given):
            raise InputError("cells must be a sequence of rows")
        rows = [list(row) for row in given]
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise InputError(f"row {number} has {len(row)} cells, row 1 has {len(rows[0])}")
        game = cls.__new__(cls)
        marks = [cell for row in rows for cell in row]
        game._fill(len(rows), len(rows[0]) if rows else 0, marks, to_move, k, first, rules)
        return game

    # Stored pickles name this method.
    @classmethod
    def _restore(cls, record: str) -> Self:
        game = cls.__new__(cls)
        game._parse(record, None, None, (), True)
        return game

    def _showing(self, board: _core.Board) -> Self:
        """Return a shallow copy that has another board."""
        game = type(self).__new__(type(self))
        game._copy_from(board)
        game.__dict__.update(self.__dict__)
        return game

    def copy(self) -> Self:
        """Return an independent game with the same position and moves."""
        return self._showing(self)

    @property
    def start(self) -> Self:
        """A new game at the position from which `moves` were played."""
        game = self.copy()
        game._rewind()
        return game

    def transform(self, symmetry: int) -> Self:
        """Return the position's image under one of `symmetries`."""
        game = self.copy()
        game._transform(symmetry)
        return game

    def canonical(self) -> tuple[Self, int]:
        """Return the form that all symmetric positions share, and the symmetry that leads there."""
        game = self.copy()
        return game, game._canonicalize()

    def solve(self, **limits: Unpack[Limits]) -> Result[int]:
        """Prove the winner, and find a move that keeps that result, though not always the fastest.

        This reaches the largest boards. If a limit runs out, the winner is "unknown".
        """
        return _core.solve(self, limits)

    def certify(self, path: FileName, parts: Iterable[FileName] = (),
                **limits: Unpack[Limits]) -> Result[int]:
        """As `solve`, and write a certificate of the result, which the program ttt4-check checks.

        The file appears whole or not at all; a limit that runs out raises `LimitError`. The proof
        builds on any certificates in `parts`, as of the games from `split`, and does not check
        them. It serves only the plain rules.
        """
        if isinstance(parts, (str, bytes)):
            raise TypeError("parts must be a list of paths, not one")
        return _core.certify(self, path, tuple(parts), limits)

    def split(self, plies: int, **limits: Unpack[Limits]) -> list[Self]:
        """Return the positions, `plies` moves on, into which a hard proof splits.

        The mover makes every move, up to symmetry. The other side answers with the move that the
        perfect bot finds within the limits.
        """
        parts: list[Self] = []
        _core.split(self, plies, lambda part: parts.append(self._showing(part)), limits)
        return parts

    def score_moves(self, *, winners_only: bool = False, **limits: Unpack[Limits]) -> Analysis[int]:
        """Find the winner and the distance after each move. For many games, keep an `Analyzer`."""
        return Analyzer().score_moves(self, winners_only=winners_only, **limits)

    def why(self, **limits: Unpack[Limits]) -> Line[int]:
        """Prove the winner, and give a line of play that shows it, to the end of the game."""
        board = self.copy()
        return line_of(board, *_core.why(board, limits))

    def review(self, **limits: Unpack[Limits]) -> Review:
        """Judge each of `moves`. The limits are for the whole game."""
        return _core.review(self, limits)

    def svg(self, *, line: Iterable[int | str] = (), scores: Iterable[Score[Any]] = (),
            caption: str | None = None) -> str:
        """Draw the board as SVG, with either a line of numbered moves or the score of each move."""
        return _core.draw(self, tuple(line), tuple(scores), caption)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __getitem__(self, cell: SupportsIndex | tuple[int, int]) -> str:
        """Return the "X", "O" or "." of a cell, given by number or as `game[row, col]`."""
        if isinstance(cell, tuple):
            row, col = cell
            cell = range(self.rows)[row] * self.cols + range(self.cols)[col]
        return self.cells[cell]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> "NDArray[numpy.int8]":
        """Give `numpy.asarray` the rows, with 1 for X, -1 for O and 0 for a free cell."""
        import numpy

        if copy is False:
            raise InputError("a game's array is always a copy")
        cells = numpy.frombuffer(self._marks(), numpy.int8).reshape(self.rows, self.cols)
        return cells if dtype is None else cells.astype(dtype)

    def __copy__(self) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        record = self.record
        if self._keeps_illegal:  # only a review tells of that move
            for move in _core.review(self, {"nodes": 1}):
                if move.verdict == "illegal":
                    record += ("," if self.moves else " moves=") + move.name
        return type(self)._restore, (record,), self.__dict__ or None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.position == other.position

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.record!r})"

    def __str__(self) -> str:
        return self._ruled().rstrip("\n")


class Analyzer:
    """Scores moves on boards, with tables that make each next answer quicker."""

    def __init__(self) -> None:
        self._core = _core.Analyzer()

    def score_moves(self, game: Game, *, winners_only: bool = False,
                    **limits: Unpack[Limits]) -> Analysis[int]:
        """Find the winner and the distance after each move, in rising order of cell.

        With no limit it proves every winner, however long that takes, and spends a few seconds at
        most on distances. `winners_only` spends nothing on them.
        """
        board = as_game(game)
        found, scores = self._core.score_moves(board, winners_only, limits)
        return Analysis(**vars(found), scores=scores, _record=board.record)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()


def review(game: Game | str, **limits: Unpack[Limits]) -> Review:
    """Judge each move of a game. In text, an illegal move gets a verdict and is no error."""
    return (Game._restore(game) if isinstance(game, str) else as_game(game)).review(**limits)


def as_game(game: Game | str) -> Game:
    """Return a game of our own, which later moves on the caller's do not reach."""
    if isinstance(game, str):
        return Game(game)
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game or a position, not {type(game).__name__}")
    return game.copy()


def line_of(board: Game | None, found: Result[Move], moves: tuple[Any, ...]) -> Line[Move]:
    names = tuple(str(move) if board is None else board.name(move) for move in moves)
    record = None if board is None else board.record
    return Line(**vars(found), moves=moves, names=names, _record=record)
