"""A Gymnasium environment. Importing this module registers it as "ttt4/Game-v0"."""
import operator
from collections.abc import Callable
from typing import Any, SupportsIndex, Unpack

from ttt4._errors import IllegalMoveError, InputError
from ttt4._game import Game, as_game
from ttt4._limits import Limits
from ttt4._play import Bot
from ttt4._results import Level, Side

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

    A level is seeded by `reset`, and the limits hold for each of its moves. The agent plays `side`;
    with None, each episode draws one.

    An observation is the board, with 1 for the agent's marks and -1 for the opponent's. An action
    is a cell or, under gravity, a column from 0. The reward is 1 for a win, -1 for a loss and
    otherwise 0. An illegal action loses. `info` has `action_mask` and `illegal`.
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
        self._reply = self._new_opponent(0)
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

    def _new_opponent(self, seed: int) -> Callable[[Any], int | str]:
        if callable(self._opponent):
            return self._opponent
        return Bot(self._opponent, seed, **self._limits)

    def _legal_cells(self) -> dict[int, int]:
        return {cell % self._actions: cell for cell in self._game.find_all_moves()}

    def action_masks(self) -> NDArray[np.int8]:
        """Return 1 for each legal action and 0 for any other, as `action_space.sample` takes it."""
        mask = np.zeros(self._actions, np.int8)
        mask[list(self._legal_cells())] = 1
        return mask

    def _observe(self, is_illegal: bool = False) -> tuple[NDArray[np.int8], dict[str, Any]]:
        board = np.asarray(self._game)
        info = {"action_mask": self.action_masks(), "illegal": is_illegal}
        return board if self.side == "X" else -board, info

    def _with_reply(self, game: Game) -> Game:
        if not game.game_over() and game.to_move != self.side:
            game.do_move(self._reply(game.copy()))
        return game

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Start a game, in which the opponent has moved if it goes first."""
        super().reset(seed=seed)
        self._is_running = False
        self._reply = self._new_opponent(int(self.np_random.integers(2**63)))
        self.side = self._chosen_side or ("X" if self.np_random.integers(2) else "O")
        self._game = self._with_reply(self._start.copy())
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
            reward = game.get_value() * (1 if self.side == "X" else -1) if game.game_over() else 0
        self._is_running = cell is not None and not self._game.game_over()
        board, info = self._observe(is_illegal=cell is None)
        return board, float(reward), not self._is_running, False, info

    def render(self) -> Any:
        """Return the board as text, if `render_mode` is "ansi"."""
        return f"{self._game}\n" if self.render_mode == "ansi" else None


gymnasium.register("ttt4/Game-v0", entry_point="ttt4.gym:Env")
