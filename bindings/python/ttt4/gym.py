"""A Gymnasium environment. Importing this module registers it as "ttt4/Game-v0"."""
import copy
import operator
from collections.abc import Callable
from typing import Any, SupportsIndex, Unpack

from ttt4 import _core
from ttt4._errors import IllegalMoveError, InputError
from ttt4._game import Game, as_game, have_same_rules
from ttt4._limits import Limits
from ttt4._play import Bot
from ttt4._results import Level, Side
from ttt4._seed import seed_or_new

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("ttt4.gym needs Gymnasium: install ttt4[gymnasium]",
                              name=error.name) from error

__all__ = ["Env"]


class Env(gymnasium.Env[NDArray[np.int8], SupportsIndex]):
    """Games from `game` against `opponent`: a level's name, a `Bot`, or a function that moves.

    A seed given to `reset` replays a level or a `Bot`. The limits hold for each move of a level.
    The agent plays `side`; with None, each episode draws one.

    An observation is the board, with 1 for the agent's marks and -1 for the opponent's. An action
    is a cell or, under gravity, a column from 0. The reward is 1 for a win, -1 for a loss and
    otherwise 0. An illegal action loses. `info` has `illegal`, and `action_mask` as the `int8`
    that `action_space.sample` takes.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, game: Game | str = "4x4",
                 opponent: Level | Bot | Callable[[Game], int | str] = "medium",
                 side: Side | None = "X", render_mode: str | None = None,
                 **limits: Unpack[Limits]) -> None:
        self._start = as_game(game)
        if self._start.game_over():
            raise InputError("the game is over")
        if side not in ("X", "O", None):
            raise InputError(f"side must be 'X', 'O' or None, not {side!r}")
        if render_mode not in (None, "ansi"):
            raise InputError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        if callable(opponent) and limits:
            raise InputError("limits apply to an opponent that is given by its level")
        self._opponent, self._limits, self._chosen_side = opponent, limits, side
        self._reply = self._new_opponent(None)
        self._unseeded = self.np_random  # until a seed, or the user, replaces it
        self._game = self._start.copy()
        self._is_running = False
        self.side: Side = side or "X"
        """The agent's side in this episode."""
        self.render_mode = render_mode

        rows, cols = self._start.rows, self._start.cols
        self._actions = cols if "gravity" in self._start.rules else rows * cols
        self.action_space: gymnasium.Space[Any] = gymnasium.spaces.Discrete(self._actions)
        self.observation_space = gymnasium.spaces.Box(-1, 1, (rows, cols), np.int8)

    @property
    def game(self) -> Game:
        """A copy of this episode's game, with its moves."""
        return self._game.copy()

    def _new_opponent(self, seed: int | None) -> Callable[[Any], int | str]:
        if not callable(self._opponent):
            return Bot(self._opponent, seed, **self._limits)
        if seed is None or not isinstance(self._opponent, Bot):
            return self._opponent
        bot = copy.copy(self._opponent)
        bot._start(seed ^ int(bot._given_seed or 0))
        return bot

    def _legal_cells(self) -> dict[int, int]:
        moves = () if self._game.game_over() else self._game.find_all_moves()
        return {cell % self._actions: cell for cell in moves}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return True for each legal action, as maskable learners take it."""
        mask = np.zeros(self._actions, np.bool_)
        mask[list(self._legal_cells())] = True
        return mask

    def _observe(self, is_illegal: bool = False) -> tuple[NDArray[np.int8], dict[str, Any]]:
        board = np.asarray(self._game)
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal": is_illegal}
        return board if self.side == "X" else -board, info

    def _with_reply(self, game: Game) -> Game:
        # A subclass may let a side move twice, and may forbid moves that its do_move would take.
        while not game.game_over() and _core.side_to_move(game) != self.side:
            move = _core.move_meant(game, self._reply(game.copy()))
            if move not in game.find_all_moves():
                raise IllegalMoveError(f"the opponent chose an illegal move: {move!r}")
            game.do_move(move)
        return game

    def _start_of(self, options: dict[str, Any]) -> Game:
        for name in options:
            if name != "position":
                raise InputError(f"there is no option {name!r}; the only one is 'position'")
        position = options.get("position", self._start)
        if isinstance(position, str):
            game = self._start._copy_to_rearrange()
            game._parse(position, game.k, None, game.rules, False)
        else:
            game = as_game(position)
        if not have_same_rules(game, self._start):
            raise InputError(f"{game!r} has other rules than {self._start!r}")
        if game.game_over():
            raise InputError("the game is over")
        return game

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Start a game, in which the opponent has moved if it goes first.

        `options={"position": ...}` starts this episode from a `Game`, or from text, which need not
        repeat `k` and the rules.
        """
        start = self._start_of(options or {})
        if seed is None and self.np_random is self._unseeded:
            super().reset(seed=seed_or_new(None))  # each time, or copies would draw alike
            self._unseeded = self.np_random
            self._reply = self._new_opponent(None)
        else:
            super().reset(seed=seed)
            self._reply = self._new_opponent(int(self.np_random.integers(2**63)))
        self._is_running = False
        self.side = self._chosen_side or ("X" if self.np_random.integers(2) else "O")
        self._game = self._with_reply(start)
        if self._game.game_over():
            raise InputError("the opponent ends the game before the agent can move")
        self._is_running = True
        return self._observe()

    def step(self, action: SupportsIndex
             ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Play the agent's move and the opponent's reply. After an error neither was played."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        if not 0 <= operator.index(action) < self._actions:
            raise IllegalMoveError(f"an action is from 0 to {self._actions - 1}, not {action}")
        cell = self._legal_cells().get(operator.index(action))
        reward = -1
        if cell is not None:
            game = self._game.copy()
            game.do_move(cell)
            self._game = self._with_reply(game)
            reward = 0 if game.winner in (None, "tie") else 1 if game.winner == self.side else -1
        self._is_running = cell is not None and not self._game.game_over()
        board, info = self._observe(is_illegal=cell is None)
        return board, float(reward), not self._is_running, False, info

    def render(self) -> Any:
        """Return the board as text, if `render_mode` is "ansi"."""
        return f"{self._game}\n" if self.render_mode == "ansi" else None


gymnasium.register("ttt4/Game-v0", entry_point="ttt4.gym:Env")
