"""The m,n,k game, and what the library can tell of its positions."""
import copy
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, Unpack

from ttt4 import _core
from ttt4._errors import InputError
from ttt4._limits import Limits
from ttt4._results import Analysis, Certificate, Line, Move, Result, Review, Score, Side

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Rules = str | Iterable[str]
FileName = str | os.PathLike[str]

# A subclass that overrides these may keep state of its own in step with the marks.
_MOVERS = ("do_move", "undo_move")


class Game(_core.Board):
    """A board, its rules, the side to move, and the moves that led here.

    `position` is a line of text such as "4x4 moves=9,a" or "XO./.X./... turn=O", and may start with
    "tictactoe", "connect4", "gomoku" or "renju" in place of the board. `k`, `first` and `rules`
    (any of "misere", "exact" and "gravity"; or "renju") apply where the text does not say. Rules
    add to those of a named game. Any other board of over 16 cells needs its `k`.

    Games are equal if their rules and positions are, by whatever moves.

    A subclass may override the methods of `State`, or add its hooks. `Search`, `Mcts`, `Bot`,
    matches, counts, `why`, `review` and `gym.Env` then play by them. A call that cannot, such as
    `solve`, raises `TypeError`. `Game.__init__` plays the moves of `position` by the subclass's
    `do_move`.
    """

    _keeps_illegal = False

    def __init__(self, position: str = "4x4", *, k: int | None = None, first: Side | None = None,
                 rules: Rules = ()) -> None:
        self._parse(position, k, first, rules, False)
        if _core.overrides(self, ("do_move",)):
            moves = self.moves
            self._rewind()
            for move in moves:
                self.do_move(move)

    @classmethod
    def from_cells(cls, cells: Iterable[Iterable[Any]], to_move: Side | int | None = None, *,
                   k: int | None = None, first: Side | None = None, rules: Rules = ()) -> Self:
        """Make a game from rows of "X", "O" and ".", or of 1, -1 and 0, as in a 2-D array.

        Without `to_move`, the side with one mark fewer moves, and `first` when they are level.
        A board of over 16 cells needs `k`.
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

    def _own_state(self) -> Any:
        """Return the attributes for a copy to have, in the form of `object.__getstate__`."""
        # Such a function may refer to this very object, and would then answer for it in the copy.
        names = ", ".join(name for name, value in vars(self).items()
                          if name in _core.METHODS and callable(value))
        if names:
            raise TypeError(f"this call copies the game, and cannot copy {names}, which is set on "
                            "the object itself; override it in a subclass")
        return object.__getstate__(self)

    def _showing(self, board: _core.Board) -> Self:
        """Return a copy that has another board. It is shallow, unless moves may change the rest."""
        game = type(self).__new__(type(self))
        game._copy_from(board)
        if state := self._own_state():
            if _core.overrides(self, _MOVERS):
                state = copy.deepcopy(state, {id(self): game})
            attributes, slots = state if isinstance(state, tuple) else (state, {})
            vars(game).update(attributes or {})
            for name, value in slots.items():
                setattr(game, name, value)
        return game

    def copy(self) -> Self:
        """Return an independent game with the same position and moves."""
        return self._showing(self)

    def _copy_to_rearrange(self) -> Self:
        """Return a copy whose marks may be changed by other means than moves."""
        _core.refuse_overrides(self, _MOVERS)
        return self.copy()

    @property
    def start(self) -> Self:
        """A new game at the position from which `moves` were played."""
        game = self._copy_to_rearrange()
        game._rewind()
        return game

    def transform(self, symmetry: int) -> Self:
        """Return the image of the marks under one of `symmetries`."""
        game = self._copy_to_rearrange()
        game._transform(symmetry)
        return game

    def canonical(self) -> tuple[Self, int]:
        """Return the form that all symmetric boards share, and the symmetry that leads there."""
        game = self._copy_to_rearrange()
        return game, game._canonicalize()

    def solve(self, **limits: Unpack[Limits]) -> Result[int]:
        """Prove the winner, and find a move that keeps that result, though not always the fastest.

        This reaches the largest boards. If a limit runs out, the winner is "unknown".
        """
        return _core.solve(self, limits)

    def certify(self, path: FileName, parts: Iterable[FileName] = (),
                **limits: Unpack[Limits]) -> Result[int]:
        """As `solve`, and write a certificate of the result, for `check_certificate`.

        The file appears whole or not at all; a limit that runs out raises `LimitError`. The proof
        builds on any certificates in `parts`, as of the games from `split`, and first checks
        them. It serves the plain rules, `exact` alone and `gravity` alone.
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
        if _core.overrides(board, _core.VERBS):
            return line_of(board, None, *_core.Search().best_line(board, True, limits))
        return line_of(board, board.record, *_core.why(board, limits))

    def review(self, **limits: Unpack[Limits]) -> Review:
        """Judge each of `moves`. The limits are for the whole game."""
        if not _core.overrides(self, _core.VERBS):
            return _core.review(self, limits)
        start = self.copy()
        for move in reversed(self.moves):
            start.undo_move(move)
        return _core.review_moves(start, self.moves, limits)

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
        self._own_state()
        record = self.record
        if self._keeps_illegal:  # only a review tells of that move
            for move in _core.review(self, {"nodes": 1}):
                if move.verdict == "illegal":
                    record += ("," if self.moves else " moves=") + move.name
        return type(self)._restore, (record,), self.__getstate__()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.position == other.position and have_same_rules(self, other)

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


def review(game: Any, moves: Iterable[Any] | None = None, **limits: Unpack[Limits]) -> Review:
    """Judge each move of a `Game`. In text, an illegal move gets a verdict and is no error.

    Or judge `moves`, as played from the present state of any game, which is left as it was.
    """
    if moves is None:
        return (Game._restore(game) if isinstance(game, str) else as_game(game)).review(**limits)
    if isinstance(game, str) or (isinstance(game, Game) and not _core.overrides(game, _core.VERBS)):
        board = Game(as_game(game).position)
        for move in moves:
            board.do_move(move)
        return board.review(**limits)
    return _core.review_moves(game, tuple(moves), limits)


def check_certificate(path: FileName) -> Certificate:
    """Check a file of `Game.certify`, and return what it proves; or raise `CertificateError`.

    The checker is that of the program ttt4-check. It does no search, and shares no code with the
    solver.
    """
    return _core.check_certificate(path)


def as_game(game: Game | str) -> Game:
    """Return a game of our own, which later moves on the caller's do not reach."""
    if isinstance(game, str):
        return Game(game)
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game or a position, not {type(game).__name__}")
    return game.copy()


def have_same_rules(a: Game, b: Game) -> bool:
    """Say whether two games are played alike, as far as their boards and methods tell."""
    if (a.rows, a.cols, a.k, a.rules) != (b.rows, b.cols, b.k, b.rules):
        return False
    return all(getattr(type(a), name, None) is getattr(type(b), name, None)
               and vars(a).get(name) is vars(b).get(name) for name in _core.VERBS)


def line_of(game: object, record: str | None, found: Result[Move],
            moves: tuple[Any, ...]) -> Line[Move]:
    names = tuple(_core.name_move(game, move) for move in moves)
    return Line(**vars(found), moves=moves, names=names, _record=record)
