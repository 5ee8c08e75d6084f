import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ttt4
from ttt4.gym import Env, VectorEnv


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


@pytest.mark.parametrize("game", ["3x4", "connect4", "3x3 rules=misere"])
@pytest.mark.parametrize("side", ["X", "O", None])
def test_each_episode_of_a_vector_is_one_of_an_env(game, side):
    envs = gymnasium.make_vec("ttt4.gym:ttt4/Game-v0", 5, game=game, opponent="easy", side=side)
    assert type(envs) is VectorEnv
    envs.action_space.seed(1)
    boards, info = envs.reset(seed=1)
    start, has_ended, results = ttt4.Game(game), np.zeros(5, bool), set()
    for turn in range(150):
        actions = envs.action_space.sample(tuple(info["action_mask"]) if turn % 7 else None)
        before, sides = boards, envs.sides
        boards, rewards, ended, truncated, info = envs.step(actions)
        assert boards in envs.observation_space and not truncated.any()
        for i in range(5):
            if has_ended[i]:
                assert (rewards[i], ended[i]) == (0, False)
                assert (boards[i] == -1).sum() == (envs.sides[i] == -1) == abs(boards[i]).sum()
                continue
            # The single environment gets the same reply.
            replies = np.flatnonzero((boards[i] == -1) & (before[i] == 0)).tolist()
            name = "X" if sides[i] == 1 else "O"
            position = ttt4.Game.from_cells(before[i] * sides[i], name, k=start.k,
                                            rules=start.rules)
            env = Env(position, lambda _: replies.pop(), name)
            env.reset()
            board, reward, is_over, _, details = env.step(actions[i])
            assert (board == boards[i]).all() and (reward, is_over) == (rewards[i], ended[i])
            assert details["illegal"] == info["illegal"][i] and not replies
            assert (info["action_mask"][i] == details["action_mask"] * (not is_over)).all()
            results.add((reward, details["illegal"]))
        has_ended = ended
    assert {(0, False), (-1, False), (-1, True)} <= results


def test_a_vector_replays_and_works_under_gymnasiums_wrappers():
    def run(seed):
        wrappers = gymnasium.wrappers.vector
        envs = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(
            VectorEnv(4, opponent=ttt4.Bot("easy"), side=None, render_mode="ansi")))
        _, infos = envs.reset(seed=seed)
        returns = []
        for _ in range(30):
            *_, infos = envs.step([info["action_mask"].argmax() for info in infos])
            returns += [(info["episode"]["r"], info["episode"]["l"]) for info in infos
                        if "episode" in info]
        return returns, envs.render()

    assert run(1) == run(1) != run(2) and len(run(1)[0]) > 10
    assert run(None) != run(None)


def test_a_vector_names_what_is_wrong():
    envs = VectorEnv(2, "connect4")
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(ttt4.InputError, match=r"2 whole numbers, not int\d+ in the shape \(3,\)"):
        envs.step([0, 0, 0])
    with pytest.raises(ttt4.IllegalMoveError, match="from 0 to 6, not 38"):
        envs.step([0, 38])
    assert not envs.step([0, 0])[2].any()
    with pytest.raises(TypeError, match="a level or a Bot"):
        VectorEnv(2, opponent=lambda game: 0)
    with pytest.raises(ttt4.InputError, match="ends the game"):
        VectorEnv(2, "XX./OO./...", "perfect", "O").reset()
