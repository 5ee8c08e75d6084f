"""Monte Carlo tree search, alone or with a network to guide it."""
import copy
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Unpack

from ttt4 import _core
from ttt4._errors import InputError
from ttt4._game import Game
from ttt4._limits import Limits
from ttt4._results import Move, Tree
from ttt4._search import State, as_callback
from ttt4._seed import Seeded

Guide = Callable[[Any, tuple[Any, ...]], tuple[Iterable[float] | None, float | None]]
BatchGuide = Callable[[Any], tuple[Any, Any]]


@dataclass(frozen=True)
class States:
    """What a batch guide gets in a game of your own."""

    states: list[Any]
    """What `encode` made of each."""
    moves: list[tuple[Any, ...]]
    """The legal moves of each."""


class Mcts(Seeded[_core.Mcts]):
    """Monte Carlo tree search, with a tree that lasts from move to move.

    `guide(game, moves)` may stand in for a policy and a value network. It returns a weight for each
    move, and X's expected result from -1 to 1; None for either leaves it to the search.

    `batch_guide(leaves)` does the same for up to `batch_size` states at once. On a `Game` it gets
    `arrays.Leaves`, and returns an array of leaves × actions and one of leaves. In any other game
    it gets `States`, each made by `encode(game)`, and returns a list of weights and a value for
    each.

    With either guide, the share `noise` of each root's priors is drawn from a Dirichlet
    distribution with `noise_alpha`. Above a `temperature` of 0, the move is drawn by its `policy`
    to the power of 1 / `temperature`.

    Without a seed, each copy and each forked process draws its own.
    """

    def __init__(self, seed: int | None = None, exploration: float = 1.0,
                 guide: Guide | None = None, *, batch_guide: BatchGuide | None = None,
                 batch_size: int = 64, encode: Callable[[Any], object] = copy.deepcopy,
                 noise: float = 0.0, noise_alpha: float = 0.3, temperature: float = 0.0) -> None:
        if guide is not None and batch_guide is not None:
            raise InputError("give guide or batch_guide, not both")
        self._guide, self._batch_guide, self._encode = guide, batch_guide, encode
        self._options = (exploration, guide is not None,
                         None if batch_guide is None else batch_size, noise, noise_alpha,
                         temperature)
        self._start(seed)

    def _new_handle(self, seed: int) -> _core.Mcts:
        return _core.Mcts(seed, *self._options)

    def _guide_for(self, game: object) -> Callable[..., object] | None:
        batch_guide = self._batch_guide
        if batch_guide is None:
            return as_callback(self._guide, game)
        if not isinstance(game, Game) or _core.overrides(game):
            return lambda states, moves: batch_guide(States(states, moves))
        from ttt4 import arrays  # which needs NumPy

        return arrays._guide_on_bytes(batch_guide, game)

    def search(self, game: State[Move], **limits: Unpack[Limits]) -> Tree[Move]:
        """Choose a move. `nodes` counts simulations: 10,000 if neither it nor `seconds` is set."""
        found, moves = self._core.search(game, self._guide_for(game),
                                         as_callback(self._encode, game), limits)
        return Tree(**vars(found), moves=moves)

    def do_move(self, game: State[Move], move: Move) -> None:
        """Play a move, and keep the part of the tree below it. A move made otherwise drops it."""
        self._core.do_move(game, move)
