"""Searching, counting and checking any game: a `Game`, or a class of your own."""
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar, Unpack, cast

from ttt4 import _core
from ttt4._errors import StateError
from ttt4._game import Game, line_of
from ttt4._limits import Limits
from ttt4._results import Analysis, Counts, Line, Move, Result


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

    Tables last from call to call for one object, until an attribute changes that moves leave alone.
    A class with `key` may also have `rules_key()`: a hashable value that tells its variants apart,
    such as a tuple of their parameters. Its objects then share tables while that value is equal.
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


def _glance_at(game: Any) -> object:
    """Return something that a move changes."""
    if getattr(game, "key", None) is not None:
        return game.key()
    marks = game.cells if isinstance(game, Game) else None
    return marks, _core.side_to_move(game), game.game_over() or list(game.find_all_moves())


def as_callback(function: Callable[..., object] | None,
                start: object) -> Callable[..., object] | None:
    """Wrap a function that takes a game first, so that it cannot disturb the work that calls it."""
    if function is None:
        return None
    wrapped = function

    def guarded(seen: Any, *rest: object) -> object:
        if seen is not start:  # a bare board, which is a copy
            return wrapped(cast(Game, start)._showing(seen), *rest)
        before = _glance_at(seen)
        answer = wrapped(seen, *rest)
        if _glance_at(seen) != before:
            raise StateError(f"{wrapped!r} did not leave the game as it found it")
        return answer

    return guarded


def _snapshot(game: Any) -> tuple[Any, str | None]:
    """Return a board that no other thread can change, with its record; or any other game."""
    if not isinstance(game, Game) or _core.overrides(game):
        return game, None
    board = _core.Board()
    board._copy_from(game)
    return board, board.record


class Search:
    """Alpha-beta search, exact where it can reach the end, with tables that last from call to call.

    With no limits it runs until its answer is exact. With a limit and a game that has `evaluate`,
    it plays as well as it can. It leaves the game as it found it. Given a `key`, it proves
    endless play a tie, if the states fit `memory`.
    """

    def __init__(self) -> None:
        self._core = _core.Search()

    def best_move(self, game: State[Move], **limits: Unpack[Limits]) -> Result[Move]:
        """Find a best move, the winner and the distance."""
        return self._core.best_move(game, False, limits)

    def solve(self, game: State[Move], **limits: Unpack[Limits]) -> Result[Move]:
        """Find the winner and a move that keeps it, and spend nothing on the distance."""
        return self._core.best_move(game, True, limits)

    def best_line(self, game: State[Move], **limits: Unpack[Limits]) -> Line[Move]:
        """As `best_move`, with the line of best play; only an estimate if a limit ran out."""
        played, record = _snapshot(game)
        return line_of(played, record, *self._core.best_line(played, False, limits))

    def why(self, game: State[Move], **limits: Unpack[Limits]) -> Line[Move]:
        """Prove the winner, and give a line that shows it: to the end, or until it repeats."""
        played, record = _snapshot(game)
        return line_of(played, record, *self._core.best_line(played, True, limits))

    def score_moves(self, game: State[Move], *, winners_only: bool = False,
                    **limits: Unpack[Limits]) -> Analysis[Move]:
        """As `best_move`, with a score for each move, in the order of `find_all_moves`.

        `winners_only` spends nothing on distances.
        """
        played, record = _snapshot(game)
        found, scores = self._core.score_moves(played, winners_only, limits)
        return Analysis(**vars(found), scores=scores, _record=record)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()


def count(game: State[Any], **limits: Unpack[Limits]) -> Counts:
    """Count the positions and games that can be reached. It needs `key`, and raises at a limit."""
    return _core.count(game, limits)


def perft(game: State[Any], plies: int, **limits: Unpack[Limits]) -> list[int]:
    """Count the sequences of moves of each length from 1 to `plies`. It raises at a limit."""
    return _core.perft(game, plies, limits)


def check(game: State[Any], games: int = 100, seed: int = 0) -> None:
    """Play random games against the contracts of `State`, and raise `StateError` at a fault."""
    _core.check_game(game, games, seed)
