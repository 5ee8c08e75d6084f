"""Many boards at once, as NumPy arrays.

A board is rows × cols of 1 for X, -1 for O and 0 for a free cell, as from `numpy.asarray(game)`.
An action is a cell or, under gravity, a column from 0; `Game.action_of` and `move_of` convert.
Arrays named `action_*` are indexed by action, and others by cell. Every array returned is new.
"""
import enum
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, Unpack

from ttt4 import _core
from ttt4._errors import InputError
from ttt4._game import Analyzer, Game, as_game
from ttt4._limits import Limits
from ttt4._play import Bot
from ttt4._sample import Sample
from ttt4._seed import seed_or_new

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("ttt4.arrays needs NumPy: install ttt4[numpy]",
                              name=error.name) from error

__all__ = ["Batch", "Labels", "Leaves", "Outcome", "Step", "label"]

_Integer = TypeVar("_Integer", np.int8, np.int32)
_PIECE = 1 << 20  # entries to copy between two chances for Ctrl-C


class Outcome(enum.IntEnum):
    """The entries of arrays of outcomes and winners."""

    NONE = 0
    """The game goes on; or, among the labels of moves, the cell is no legal move."""
    X = _core.OUTCOMES["X"]
    O = _core.OUTCOMES["O"]  # noqa: E741
    TIE = _core.OUTCOMES["tie"]
    UNKNOWN = _core.OUTCOMES["unknown"]


class _Arrays:
    def __eq__(self, other: Any) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return all(np.array_equal(mine, vars(other)[name]) for name, mine in vars(self).items())


@dataclass(frozen=True, eq=False)
class Step(_Arrays):
    """A batch's games after a step. Where one has ended, boards and masks show the next game."""

    boards: NDArray[np.int8]
    """games × rows × cols."""
    masks: NDArray[np.bool_]
    """games × cells: True for a legal move."""
    to_move: NDArray[np.int8]
    """1 for X and -1 for O."""
    outcomes: NDArray[np.int8]
    """How the move ended the game, as an `Outcome`; 0 if it did not."""
    rewards: NDArray[np.int8]
    """For the side that moved: 1 if it has won, -1 if lost, and otherwise 0."""
    final_boards: NDArray[np.int8] | None
    """If the batch keeps them: the boards from before any game started again."""
    action_masks: NDArray[np.bool_]
    """games × actions: True for a legal one."""

    @property
    def done(self) -> NDArray[np.bool_]:
        """True where the move ended the game."""
        return self.outcomes.astype(np.bool_)


@dataclass(frozen=True, eq=False)
class Labels(_Arrays):
    """Results under best play. Winners are of `Outcome`, and whatever is not proven is -1."""

    winners: NDArray[np.int8]
    plies: NDArray[np.int16]
    """Moves to the end of the game."""
    moves: NDArray[np.int32]
    """A move that achieves those; -1 if the game is over."""
    move_winners: NDArray[np.int8]
    """positions × cells: who wins after the move. Here and below, an illegal move has 0."""
    move_plies: NDArray[np.int16]
    """positions × cells: moves to the end, that one included."""
    move_best: NDArray[np.int8]
    """positions × cells: 1 if no move is better, and 0 if one is."""
    _actions: int = field(repr=False)

    def _by_action(self, by_cell: NDArray[Any]) -> NDArray[Any]:
        # Of the cells of one action, at most one is legal, and the rest are 0.
        count, cells = by_cell.shape
        grouped = by_cell.reshape(count, cells // self._actions, self._actions)
        return np.asarray(grouped.sum(axis=1, dtype=by_cell.dtype))

    @property
    def actions(self) -> NDArray[np.int32]:
        """`moves` as actions."""
        return np.where(self.moves < 0, self.moves, self.moves % self._actions)

    @property
    def action_winners(self) -> NDArray[np.int8]:
        """`move_winners` as positions × actions."""
        return self._by_action(self.move_winners)

    @property
    def action_plies(self) -> NDArray[np.int16]:
        """`move_plies` as positions × actions."""
        return self._by_action(self.move_plies)

    @property
    def action_best(self) -> NDArray[np.int8]:
        """`move_best` as positions × actions."""
        return self._by_action(self.move_best)


@dataclass(frozen=True, eq=False)
class Leaves(_Arrays):
    """The boards that `Mcts` gives its `batch_guide` to judge."""

    boards: NDArray[np.int8]
    """leaves × rows × cols."""
    to_move: NDArray[np.int8]
    """1 for X and -1 for O."""
    action_masks: NDArray[np.bool_]
    """leaves × actions: True for a legal one. The priors of the others are ignored."""


def _doubles(given: Any, shape: tuple[int, ...], name: str) -> NDArray[np.float64] | None:
    if given is None:
        return None
    array = np.array(given, np.float64, order="C")
    if array.shape != shape:
        raise InputError(f"the guide's {name} must have the shape {shape}, not {array.shape}")
    return array


def _guide_on_bytes(guide: Callable[[Leaves], tuple[Any, Any]],
                    game: Game) -> Callable[..., object]:
    rows, cols, actions = game.rows, game.cols, game.action_count

    def judge(boards: bytearray, to_move: bytearray, masks: bytearray) -> object:
        count = len(to_move)
        priors, values = guide(Leaves(np.frombuffer(boards, np.int8).reshape(count, rows, cols),
                                      np.frombuffer(to_move, np.int8),
                                      np.frombuffer(masks, np.bool_).reshape(count, actions)))
        return _doubles(priors, (count, actions), "priors"), _doubles(values, (count,), "values")

    return judge


def _narrow(given: NDArray[Any], dtype: type[_Integer], name: str) -> NDArray[_Integer]:
    if given.dtype == dtype:
        return given.copy()
    with np.errstate(invalid="ignore"):
        copy = given.astype(dtype, order="C")
    changed = copy != given
    if changed.any():
        raise InputError(f"{name} cannot hold {given[changed][0]}")
    return copy


def _own_copy(values: ArrayLike, dtype: type[_Integer], name: str) -> NDArray[_Integer]:
    """Return an array that no other thread can change, and refuse values that it cannot hold."""
    given = np.asarray(values)
    if given.dtype.kind not in "iuf":
        raise InputError(f"{name} must be an array of whole numbers, not of {given.dtype}")
    if given.size <= _PIECE:
        return _narrow(given, dtype, name)
    copy = np.empty(given.shape, dtype)
    step = max(1, _PIECE * len(given) // given.size)
    for i in range(0, len(given), step):
        copy[i:i + step] = _narrow(given[i:i + step], dtype, name)
    return copy


def _one_each(values: ArrayLike, dtype: type[_Integer], name: str, count: int) -> NDArray[_Integer]:
    copy = _own_copy(values, dtype, name)
    if copy.shape != (count,):
        raise InputError(f"{name} must have the shape ({count},), not {copy.shape}")
    return copy


class Batch:
    """`games` games that move in step. Each starts as `start`, and again whenever it ends.

    `batch[i]` is a copy of one game, and assigning to it replaces that game until it ends.
    Without a seed, no two copies or processes draw the same `random_moves`.
    """

    def __init__(self, start: Game | str, games: int, *, final_boards: bool = False,
                 seed: int | None = None) -> None:
        self._start = as_game(start)
        self._core = _core.Batch(self._start, games)
        self._shape = (int(games), self._start.rows, self._start.cols)
        self._has_final_boards = final_boards
        self._random = None if seed is None else random.Random(int(seed))

    def _step(self, moves: NDArray[np.int32] | None) -> Step:
        games, rows, cols = shape = self._shape
        arrays = (np.empty(shape, np.int8), np.empty((games, rows * cols), np.bool_),
                  np.empty(games, np.int8), np.empty(games, np.int8), np.empty(games, np.int8),
                  np.empty(shape, np.int8) if self._has_final_boards else None,
                  np.empty((games, self._start.action_count), np.bool_))
        self._core.step(moves, *arrays)
        return Step(*arrays)

    def step(self, moves: ArrayLike) -> Step:
        """Play an action, or its cell, in each game; -1 leaves a game as it is.

        After an error none has moved.
        """
        return self._step(_one_each(moves, np.int32, "moves", len(self)))

    def observe(self) -> Step:
        """Return the games as they are."""
        return self._step(None)

    def reset(self, which: ArrayLike | None = None) -> Step:
        """Start every game again, or those for which `which` is True."""
        if which is None:
            self._core.reset()
        else:
            flags = np.asarray(which, np.bool_).view(np.int8)
            self._core.reset_some(_one_each(flags, np.int8, "which", len(self)))
        return self.observe()

    def random_moves(self) -> NDArray[np.int32]:
        """Return a uniformly random legal move for each game, drawn from the batch's seed."""
        moves = np.empty(len(self), np.int32)
        seed = self._random.getrandbits(64) if self._random else None
        self._core.draw_moves(seed_or_new(seed), moves)
        return moves

    def bot_moves(self, bot: Bot, sides: ArrayLike | None = None) -> NDArray[np.int32]:
        """Return a bot's move for each game; with `sides`, -1 unless that side is to move."""
        moves = np.empty(len(self), np.int32)
        movers = None if sides is None else _one_each(sides, np.int8, "sides", len(self))
        self._core.choose_moves(self._start, bot._core, movers, moves, bot._limits)
        return moves

    def __len__(self) -> int:
        return self._shape[0]

    def __getitem__(self, index: int) -> Game:
        return self._start._showing(self._core.get_game(range(len(self))[index]))

    def __setitem__(self, index: int, game: Game | str) -> None:
        self._core.set_game(range(len(self))[index], as_game(game))

    def __getstate__(self) -> tuple[Any, ...]:
        games = [self[i].position for i in range(len(self))]
        return self._start, games, self._has_final_boards, self._random and self._random.getstate()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        start, games, final_boards, drawn = state
        Batch.__init__(self, start, len(games), final_boards=final_boards)
        if drawn is not None:
            self._random = random.Random()
            self._random.setstate(drawn)
        for i, game in enumerate(games):
            self[i] = game

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._start!r}, {len(self)})"


def _unpack(games: Sequence[Game], model: Game) -> tuple[ArrayLike, ArrayLike]:
    """Return the boards of games, and their sides to move, which a board alone would lose."""
    for game in [games.start] if isinstance(games, Sample) else games:
        _core.refuse_overrides(game)
        if (game.rows, game.cols, game.k, game.rules) != (model.rows, model.cols, model.k,
                                                          model.rules):
            raise InputError(f"{game!r} has other rules than {model!r}")
    if isinstance(games, Sample):
        return games.boards, games.to_move
    return [np.asarray(game) for game in games], [1 if g.to_move == "X" else -1 for g in games]


def label(game: Game | str, boards: ArrayLike | Sequence[Game], to_move: ArrayLike | None = None,
          *, winners_only: bool = False, analyzer: Analyzer | None = None,
          **limits: Unpack[Limits]) -> Labels:
    """Score every move of each board, under the size and rules of `game`.

    `boards` is positions × rows × cols, or positions × cells, or a sequence of games. For arrays
    without `to_move`, or where that is 0, the side with one mark fewer moves; when they are level,
    the side that began `game`. `winners_only` spends nothing on distances. An `analyzer` keeps its
    tables for the next call.

    `seconds`, `nodes` and `depth` hold for each position, and leave unknown what they cut short.
    `threads` share the positions, and in `progress`, `nodes` counts those that are done.
    """
    game = as_game(game)
    rows, cols = game.rows, game.cols
    positions: Any = boards
    if isinstance(boards, Sample) or (
            isinstance(boards, Sequence) and all(isinstance(board, Game) for board in boards)):
        positions, own_sides = _unpack(positions, game)
        to_move = own_sides if to_move is None else to_move
    given = _own_copy(positions, np.int8, "boards")
    if given.shape[1:] not in ((rows, cols), (rows * cols,)) and given.shape != (0,):
        raise InputError(f"boards must have the shape (n, {rows}, {cols}) or (n, {rows * cols}), "
                         f"not {given.shape}")
    count, each_move = len(given), (len(given), rows * cols)
    sides = None if to_move is None else _one_each(to_move, np.int8, "to_move", count)
    arrays = (np.empty(count, np.int8), np.empty(count, np.int16), np.empty(count, np.int32),
              np.empty(each_move, np.int8), np.empty(each_move, np.int16),
              np.empty(each_move, np.int8))
    _core.label((analyzer or Analyzer())._core, game, count, given, sides, winners_only,
                list(arrays), limits)
    return Labels(*arrays, game.action_count)
