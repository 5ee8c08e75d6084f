import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ttt4
from ttt4.gym import Env


@pytest.mark.parametrize("options", [
    {}, {"game": "3x3", "opponent": "perfect", "side": "O"},
    {"game": "connect4", "opponent": "mcts", "side": None, "nodes": 50, "render_mode": "ansi"},
    {"game": "gomoku", "opponent": "random"}, {"game": "gomoku", "opponent": ttt4.Bot("random")},
])
def test_gymnasium_accepts_it(options):
    check_env(gymnasium.make("ttt4/Game-v0", **options).unwrapped)


@pytest.mark.parametrize("side, reward", [("X", 1), ("O", -1)])
def test_the_first_player_wins_the_default_game(side, reward):
    env, agent = Env(opponent="perfect", side=side), ttt4.Bot()
    board, info = env.reset(seed=1)
    rewards, is_over = [], False
    while not is_over:
        assert np.array_equal(board, np.asarray(env.game) * reward)
        assert np.array_equal(info["action_mask"], board.ravel() == 0)
        board, gain, is_over, _, info = env.step(agent.choose(env.game))
        rewards.append(gain)
    assert rewards[-1] == reward and not any(rewards[:-1])
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_under_gravity_an_action_is_a_column_and_an_illegal_one_loses():
    env = Env("2x3 rules=gravity", lambda game: "3")
    env.reset()
    board, _, _, _, info = env.step(2)
    assert board.tolist() == [[0, 0, -1], [0, 0, 1]] and info["action_mask"].tolist() == [1, 1, 0]
    for action in (3, 0):  # no such action; and the opponent's own illegal move
        with pytest.raises(ttt4.IllegalMoveError):
            env.step(action)
    assert env.game.moves == (5, 2)
    _, reward, is_over, _, info = env.step(2)
    assert (reward, is_over, info["illegal"]) == (-1, True, True)


@pytest.mark.parametrize("seed", [None, 5])
def test_a_seed_replays_a_bot(seed):
    env = Env("gomoku", ttt4.Bot("random", seed), side="O")
    openings = [env.reset(seed=each)[0].argmin() for each in (1, 2, 3, 1, 2, 3)]
    assert openings[:3] == openings[3:] and len(set(openings)) > 1


def test_masks_and_options():
    env = Env("connect4", "random")
    _, info = env.reset(options={"position": "6x7 moves=4,4,4,4,4,4"})
    assert env.action_masks().dtype == np.bool_ and info["action_mask"].dtype == np.int8
    assert env.action_masks().tolist() == [True] * 3 + [False] + [True] * 3
    assert not env.reset()[0].any()
    for options in ({"start": "6x7"}, {"position": "4x4"}):
        with pytest.raises(ttt4.InputError):
            env.reset(options=options)


def test_the_manuals_sample():
    env = gymnasium.make("ttt4.gym:ttt4/Game-v0", game="connect4", opponent="easy", side="O")
    board, info = env.reset(seed=1)
    board, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert (board.sum(), reward, is_over, info["illegal"]) == (-1, 0, False, False)


def test_vectors_and_copies():
    envs = gymnasium.make_vec("ttt4/Game-v0", 3, "sync", side="O", opponent="random")
    boards, info = envs.reset(seed=1)
    assert boards.shape == (3, 4, 4) and info["action_mask"].sum() == 45
    assert copy.deepcopy(envs.envs[0].unwrapped).game == envs.envs[0].unwrapped.game


@pytest.mark.parametrize("options", [{"game": "X"}, {"opponent": "best"}, {"side": 1},
                                     {"render_mode": "human"}, {"opponent": min, "nodes": 1}])
def test_bad_options(options):
    with pytest.raises(ValueError):
        Env(**options)
