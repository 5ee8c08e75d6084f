"""Bots and matches, in any game."""
import operator
from collections.abc import Callable, Hashable
from typing import Any, Unpack, cast

from ttt4 import _core
from ttt4._limits import Flag, Limits
from ttt4._results import Level, Match, Move, Result
from ttt4._search import AnyGame, State, as_callback
from ttt4._seed import Seeded, seed_or_new

LEVELS: tuple[Level, ...] = _core.LEVELS


class Bot(Seeded[_core.Bot]):
    """A computer opponent at one of `LEVELS`. Its limits hold for each move.

    With one thread and no `seconds`, a seed replays on any platform. Without a seed, each copy and
    each forked process draws its own. With no limit, a level answers within about a second on any
    board, and takes as many nodes in a game that is written in Python, however long that is.
    """

    def __init__(self, level: Level = "perfect", seed: int | None = None,
                 **limits: Unpack[Limits]) -> None:
        _core.check_limits(limits)
        self._level = level
        self._limits = limits
        self._start(seed)

    def _new_handle(self, seed: int) -> _core.Bot:
        return _core.Bot(self._level, seed)

    @property
    def level(self) -> Level:
        """How it plays."""
        return self._level

    @property
    def seed(self) -> int:
        """The seed that it was given, or the one that it drew."""
        self._notice_fork()
        return self._seed

    def think(self, game: State[Move], **limits: Unpack[Limits]) -> Result[Move]:
        """Choose a move, and say what is proven of it. These limits replace the bot's own."""
        return self._core.choose(game, {**self._limits, **limits})

    def choose(self, game: State[Move], **limits: Unpack[Limits]) -> Move:
        """Return a legal move, at random among equals, and do not play it."""
        return cast(Move, self.think(game, **limits).move)

    def __call__(self, game: State[Move]) -> Move:
        return self.choose(game)

    def __repr__(self) -> str:
        limits = "".join(f", {name}={value!r}" for name, value in self._limits.items())
        return f"{type(self).__name__}({self._level!r}, seed={self.seed}{limits})"


def _seat(player: object, start: object, seed: int) -> tuple[object, Limits]:
    if isinstance(player, str):
        return _core.Bot(player, seed % 2**64), {}
    if type(player) is Bot:  # a subclass may choose in its own way
        return player._core, player._limits
    if not callable(player):
        raise TypeError(f"a player is a level, a Bot or a function, not {type(player).__name__}")
    return as_callback(player, start), {}


def play_match(game: AnyGame, x: Level | Bot | Callable[[AnyGame], Hashable],
               o: Level | Bot | Callable[[AnyGame], Hashable], games: int = 1, *,
               swap_sides: bool = False, opening_plies: int = 0, max_plies: int | None = None,
               seed: int | None = None,
               on_game: Callable[[AnyGame, tuple[Any, ...]], object] | None = None,
               illegal_move_loses: bool = False, cancel: Flag | None = None) -> Match:
    """Play games from a position, which stays as it is, and tally them for the player `x`.

    A player is a level's name, a `Bot`, or a function from the game to a move. An illegal move ends
    the match with `IllegalMoveError`; with `illegal_move_loses` it loses its game, as does any
    answer that is no move. `on_game(end, moves)` hears of each finished game. These functions get
    a copy of a `Game`, but a game with rules of your own as it is: to leave that with a move made
    is a `StateError`.

    With `swap_sides`, games come in pairs from one opening, and the players swap sides in the
    second. An opening is `opening_plies` random moves. `seed` chooses those, and seeds a player
    that is given by name. A cancelled match returns the games that were finished.
    """
    seed = operator.index(seed_or_new(seed))
    listener = as_callback(on_game, game)
    return _core.play_match(game, *_seat(x, game, 2 * seed), *_seat(o, game, 2 * seed + 1), games,
                            swap_sides, opening_plies, max_plies, seed, listener, cancel,
                            illegal_move_loses)
