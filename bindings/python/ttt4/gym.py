"""Gymnasium environments. Importing this module registers them as "ttt4/Game-v0"."""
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
    from gymnasium.vector.utils import batch_space
    from numpy.typing import ArrayLike, NDArray

    from ttt4.arrays import Batch, Step
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("ttt4.gym needs Gymnasium: install ttt4[gymnasium]",
                              name=error.name) from error

__all__ = ["Env", "VectorEnv"]


def _check_setup(start: Game, opponent: object, side: object, render_mode: object,
                 limits: Limits) -> None:
    if start.game_over():
        raise InputError("the game is over")
    if side not in ("X", "O", None):
        raise InputError(f"side must be 'X', 'O' or None, not {side!r}")
    if render_mode not in (None, "ansi"):
        raise InputError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
    if callable(opponent) and limits:
        raise InputError("limits apply to an opponent that is given by its level")


def _seeded(opponent: Level | Bot, seed: int | None, limits: Limits) -> Bot:
    if not isinstance(opponent, Bot):
        return Bot(opponent, seed, **limits)
    if seed is None:
        return opponent
    bot = copy.copy(opponent)
    bot._start(seed ^ int(bot._given_seed or 0))
    return bot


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
        _check_setup(self._start, opponent, side, render_mode, limits)
        self._opponent, self._limits, self._chosen_side = opponent, limits, side
        self._reply = self._new_opponent(None)
        self._unseeded = self.np_random  # until a seed, or the user, replaces it
        self._game = self._start.copy()
        self._is_running = False
        self.side: Side = side or "X"
        """The agent's side in this episode."""
        self.render_mode = render_mode

        rows, cols = self._start.rows, self._start.cols
        self._actions = self._start.action_count
        self.action_space: gymnasium.Space[Any] = gymnasium.spaces.Discrete(self._actions)
        self.observation_space = gymnasium.spaces.Box(-1, 1, (rows, cols), np.int8)

    @property
    def game(self) -> Game:
        """A copy of this episode's game, with its moves."""
        return self._game.copy()

    def _new_opponent(self, seed: int | None) -> Callable[[Any], int | str]:
        if callable(self._opponent) and not isinstance(self._opponent, Bot):
            return self._opponent
        return _seeded(self._opponent, seed, self._limits)

    def _legal_cells(self) -> dict[int, int]:
        moves = () if self._game.game_over() else self._game.find_all_moves()
        return {self._game.action_of(cell): cell for cell in moves}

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


_Info = dict[str, Any]


class VectorEnv(gymnasium.vector.VectorEnv):  # type: ignore[type-arg,unused-ignore]
    """`num_envs` games as in `Env`, on one `Batch`. The opponent is a level's name or a `Bot`.

    The step after an episode's last one starts the next: it ignores that action, and gives no
    reward. At an episode's end, the mask has no legal action. After an error from the opponent,
    such as Ctrl-C, call `reset`.
    """

    metadata: _Info = {"render_modes": ["ansi"], "render_fps": 1}
    if hasattr(gymnasium.vector, "AutoresetMode"):  # from 1.1
        metadata["autoreset_mode"] = gymnasium.vector.AutoresetMode.NEXT_STEP

    def __init__(self, num_envs: int, game: Game | str = "4x4", opponent: Level | Bot = "medium",
                 side: Side | None = "X", render_mode: str | None = None,
                 **limits: Unpack[Limits]) -> None:
        start = as_game(game)
        _check_setup(start, opponent, side, render_mode, limits)
        if not isinstance(opponent, str) and type(opponent) is not Bot:
            raise TypeError("the opponent of a VectorEnv is a level or a Bot; Env takes a function")
        self._batch = Batch(start, num_envs, final_boards=True)
        self._opponent, self._limits, self._chosen_side = opponent, limits, side
        self._bot = _seeded(opponent, None, limits)
        self._unseeded = self.np_random  # until a seed, or the user, replaces it
        self.num_envs, self.render_mode = len(self._batch), render_mode
        self.sides: NDArray[np.int8] = np.full(self.num_envs, -1 if side == "O" else 1, np.int8)
        """The agent's side in each episode: 1 for X and -1 for O."""
        self._boards = self._batch.observe().boards
        self._masks = np.zeros((self.num_envs, start.action_count), np.bool_)
        self._has_ended = np.ones(self.num_envs, np.bool_)
        self._is_running = False

        self.single_action_space: gymnasium.Space[Any] = gymnasium.spaces.Discrete(
            start.action_count)
        self.single_observation_space = gymnasium.spaces.Box(-1, 1, (start.rows, start.cols),
                                                             np.int8)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return num_envs × actions: True for each legal action."""
        return self._masks.copy()

    def _reply(self, is_over: NDArray[np.bool_]) -> Step:
        """Begin the episodes that were waiting, and let the opponent move in all that go on."""
        if self._chosen_side is None:
            drawn = 2 * self.np_random.integers(2, size=self.num_envs, dtype=np.int8) - 1
            self.sides = np.where(self._has_ended, drawn, self.sides)
        step = self._batch.step(self._batch.bot_moves(self._bot, -self.sides * ~is_over))
        if (step.done & self._has_ended).any():
            raise InputError("the opponent ends the game before the agent can move")
        return step

    def _observe(self, step: Step, is_illegal: NDArray[np.bool_]) -> tuple[NDArray[np.int8], _Info]:
        self._masks = step.action_masks & ~self._has_ended[:, None]
        self._is_running = True
        everywhere = np.ones(self.num_envs, np.bool_)
        return self._boards * self.sides[:, None, None], {
            "action_mask": self._masks.astype(np.int8), "_action_mask": everywhere,
            "illegal": is_illegal, "_illegal": everywhere.copy()}

    def reset(self, *, seed: int | None = None,
              options: _Info | None = None) -> tuple[NDArray[np.int8], _Info]:
        """Start every game. One seed serves them all. There are no options."""
        if options:
            raise InputError(f"there is no option {next(iter(options))!r}")
        is_unseeded = seed is None and self.np_random is self._unseeded
        super().reset(seed=seed_or_new(None) if is_unseeded else seed)
        if is_unseeded:
            self._unseeded = self.np_random
        own_seed = None if is_unseeded else int(self.np_random.integers(2**63))
        self._bot = _seeded(self._opponent, own_seed, self._limits)
        self._is_running = False
        self._batch.reset()
        nowhere = np.zeros(self.num_envs, np.bool_)
        self._has_ended = ~nowhere
        step = self._reply(nowhere)
        self._boards, self._has_ended = step.boards, nowhere.copy()
        return self._observe(step, nowhere)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.int8], NDArray[np.float64],
                                                NDArray[np.bool_], NDArray[np.bool_], _Info]:
        """Play the agent's moves and the opponent's replies."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        given, count = np.asarray(actions), self._masks.shape[1]
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise InputError(f"actions must be {self.num_envs} whole numbers, "
                             f"not {given.dtype} in the shape {given.shape}")
        if given.min() < 0 or given.max() >= count:
            wrong = given[(given < 0) | (given >= count)][0]
            raise IllegalMoveError(f"an action is from 0 to {count - 1}, not {wrong}")
        is_legal = self._masks[np.arange(self.num_envs), given]
        is_illegal = ~is_legal & ~self._has_ended
        self._is_running = False
        own = self._batch.step(np.where(is_legal, given.astype(np.int32), -1))
        is_over = own.done | is_illegal
        self._batch._core.reset_some(is_illegal)
        reply = self._reply(is_over)
        assert own.final_boards is not None and reply.final_boards is not None
        self._boards = np.where(is_over[:, None, None], own.final_boards, reply.final_boards)
        self._has_ended = is_over | reply.done
        boards, info = self._observe(reply, is_illegal)
        rewards = (own.rewards - reply.rewards - is_illegal).astype(np.float64)
        return boards, rewards, self._has_ended.copy(), np.zeros(self.num_envs, np.bool_), info

    def render(self) -> Any:
        """Return each board as text, if `render_mode` is "ansi"."""
        if self.render_mode != "ansi":
            return None
        return tuple("".join(" ".join(".XO"[mark] for mark in row) + "\n" for row in board)
                     for board in self._boards)


gymnasium.register("ttt4/Game-v0", entry_point="ttt4.gym:Env",
                   vector_entry_point="ttt4.gym:VectorEnv")
