"""Samples of the positions that play can reach."""
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Unpack, overload

from ttt4 import _core
from ttt4._game import Game, as_game
from ttt4._limits import Limits
from ttt4._results import Level
from ttt4._seed import seed_or_new

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Sample(Sequence[Game]):
    """Distinct positions, as a sequence of games that takes a byte for each cell."""

    start: Game = field(hash=False)
    seed: int = field(compare=False)
    is_all: bool
    """Whether no other position qualifies."""
    is_approximate: bool
    """Whether a sample that should be uniform is only nearly so."""
    _data: bytes = field(repr=False)  # for each position, its cells and then its side to move

    @property
    def _width(self) -> int:
        return self.start.rows * self.start.cols + 1

    def _table(self) -> "NDArray[numpy.int8]":
        import numpy

        return numpy.frombuffer(self._data, numpy.int8).reshape(len(self), self._width)

    @property
    def boards(self) -> "NDArray[numpy.int8]":
        """A new NumPy array of positions × rows × cols: 1 for X, -1 for O, 0 for a free cell."""
        return self._table()[:, :-1].copy().reshape(len(self), self.start.rows, self.start.cols)

    @property
    def to_move(self) -> "NDArray[numpy.int8]":
        """A new NumPy array of the sides to move: 1 for X and -1 for O."""
        return self._table()[:, -1].copy()

    def __len__(self) -> int:
        return len(self._data) // self._width

    @overload
    def __getitem__(self, index: int) -> Game: ...

    @overload
    def __getitem__(self, index: slice) -> list[Game]: ...

    def __getitem__(self, index: int | slice) -> Game | list[Game]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        start, width = self.start, self._width
        offset = range(0, len(self._data), width)[index]
        *cells, to_move = memoryview(self._data).cast("b")[offset:offset + width]
        game = start.copy()
        game._fill(start.rows, start.cols, cells, to_move, start.k, None, start.rules)
        return game


def sample(game: Game | str, count: int | None, *, seed: int | None = None,
           plies: int | tuple[int, int] | range | None = None, unique: bool = False,
           unforced: bool = False, player: Level | None = None, move_nodes: int | None = None,
           **limits: Unpack[Limits]) -> Sample:
    """Draw `count` of the positions that play can reach from `game`; or all, if there are fewer.

    They are drawn uniformly or, with `player`, one from each game that a bot of that level plays
    against itself, at `move_nodes` a move. Finished positions qualify, and so does `game` itself.
    Their order is not always random. A `count` of None lists them all.

    `plies` is the number of marks on the board, a range of them, or the least and the most.
    `unique` leaves out symmetric twins. `unforced` leaves out positions that are over, or have a
    win in one to take or to block. A limit that runs out raises `LimitError`.
    """
    start = as_game(game)
    seed = seed_or_new(seed)
    if isinstance(plies, range) and plies.step == 1:
        plies = plies.start, plies.stop - 1
    least, most = plies if isinstance(plies, (tuple, list)) else (plies or 0, plies)
    data, is_all, is_approximate = _core.sample(start, count, seed, least, most, unique, unforced,
                                                player, move_nodes, limits)
    return Sample(start, seed, is_all, is_approximate, data)
