"""Searching, counting and checking any game: a `Game`, or a class of your own."""
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar, Unpack

from ttt4 import _core
from ttt4._game import Game, line_of
from ttt4._limits import Limits, seed_or_new
from ttt4._results import Analysis, Counts, Line, Move, Result, Tree


class State(Protocol[Move]):
    """Any two-player, zero-sum game of perfect information. Moves are any hashable values.

    These further methods are optional, and mean what the C library's hooks do:

    - `key()` and `class_key()`: bytes or a str of up to 256 bytes that identify the state exactly,
      the turn included; the second, up to symmetry
    - `evaluate()`: a guess, as a whole number, in which more is better for X
    - `candidate_moves()`, `noisy_moves()`: some of the moves
    - `soonest_win(player)`: a number of plies, or None for never
    - `playout(seed)`: the value of a random game
    - `max_margin()`: a bound on the value, which makes its size count
    """

    @property
    def to_move(self) -> str:
        """The side to move, "X" or "O". It may be a plain attribute."""

    def find_all_moves(self) -> Iterable[Move]:
        """Return the legal moves, in a fixed order; at least one, unless the game is over."""

    def do_move(self, move: Move, /) -> object:
        """Play a move."""

    def undo_move(self, move: Move, /) -> object:
        """Take back the last move, which is `move`."""

    def game_over(self) -> bool:
        """Say whether the game has ended."""

    def get_value(self) -> int:
        """Return a finished game's value: positive if X won, negative if O won, 0 for a tie."""


AnyGame = TypeVar("AnyGame", bound=State[Any])
Guide = Callable[[Any, tuple[Any, ...]], tuple[Iterable[float] | None, float | None]]


def as_callback(function: Callable[..., object] | None,
                start: object) -> Callable[..., object] | None:
    """Wrap a function that takes a game first, so that a bare board reaches it as a `Game`."""
    if function is None or not isinstance(start, Game):
        return function
    wrapped, model = function, start
    return lambda seen, *rest: wrapped(seen if seen is model else model._showing(seen), *rest)


def _snapshot(game: object) -> Game | None:
    return game.copy() if isinstance(game, Game) else None


class Search:
    """Alpha-beta search, exact where it can reach the end, with tables that last from call to call.

    With no limits it runs until its answer is exact. With a limit and a game that has `evaluate`,
    it plays as well as it can. It leaves the game as it found it.
    """

    def __init__(self) -> None:
        self._core = _core.Search()

    def best_move(self, game: State[Move], **limits: Unpack[Limits]) -> Result[Move]:
        """Find a best move, the winner and the distance."""
        return self._core.best_move(game, limits)

    def best_line(self, game: State[Move], **limits: Unpack[Limits]) -> Line[Move]:
        """As `best_move`, with the line of best play; only an estimate if a limit ran out."""
        return line_of(_snapshot(game), *self._core.best_line(game, limits))

    def score_moves(self, game: State[Move], **limits: Unpack[Limits]) -> Analysis[Move]:
        """As `best_move`, with a score for each move, in the order of `find_all_moves`."""
        board = _snapshot(game)
        record = None if board is None else board.record
        found, scores = self._core.score_moves(game, limits)
        return Analysis(**vars(found), scores=scores, _record=record)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()


class Mcts:
    """Monte Carlo tree search, with a tree that lasts from move to move.

    `guide(game, moves)` may stand in for a policy and a value network. It returns a weight for each
    move, and X's expected result from -1 to 1; None for either leaves it to the search.
    """

    def __init__(self, seed: int | None = None, exploration: float = 1.0,
                 guide: Guide | None = None) -> None:
        self._options = seed_or_new(seed), exploration, guide
        self._core = _core.Mcts(self._options[0], exploration, guide is not None)

    def search(self, game: State[Move], **limits: Unpack[Limits]) -> Tree[Move]:
        """Choose a move. `nodes` counts simulations: 10,000 if neither it nor `seconds` is set."""
        found, moves = self._core.search(game, as_callback(self._options[2], game), limits)
        return Tree(**vars(found), moves=moves)

    def do_move(self, game: State[Move], move: Move) -> None:
        """Play a move, and keep the part of the tree below it. Play both sides' moves this way."""
        self._core.do_move(game, move)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._options


def count(game: State[Any], **limits: Unpack[Limits]) -> Counts:
    """Count the positions and games that can be reached. It needs `key`, and raises at a limit."""
    return _core.count(game, limits)


def perft(game: State[Any], plies: int, **limits: Unpack[Limits]) -> list[int]:
    """Count the sequences of moves of each length from 1 to `plies`. It raises at a limit."""
    return _core.perft(game, plies, limits)


def check(game: State[Any], games: int = 100, seed: int = 0) -> None:
    """Play random games against the contracts of `State`, and raise `StateError` at a fault."""
    _core.check_game(game, games, seed)
