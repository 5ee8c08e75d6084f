"""Actions, batch guides, and matches that an illegal move does not end."""
import pickle

import numpy as np
import pytest
from games import KeyedNim

import ttt4
from ttt4 import Game
from ttt4.arrays import Batch, label


@pytest.mark.parametrize("position", ["3x4", "3x4 rules=gravity"])
def test_an_action_is_the_same_everywhere(position):
    batch, rng = Batch(position, 20), np.random.default_rng(1)
    step = batch.reset()
    for _ in range(15):
        games = list(batch)
        labels = label(position, games)
        actions = [rng.choice(np.flatnonzero(mask)) for mask in step.action_masks]
        for i, game in enumerate(games):
            legal = sorted(game.action_of(cell) for cell in game.find_all_moves())
            assert legal == np.flatnonzero(step.action_masks[i]).tolist()
            assert legal == np.flatnonzero(labels.action_winners[i]).tolist()
            assert game.move_of(labels.actions[i]) == labels.moves[i]
            cell = game.move_of(actions[i])
            assert labels.action_plies[i, actions[i]] == labels.move_plies[i, cell]
            assert labels.action_best[i, actions[i]] == labels.move_best[i, cell]
            game.do_move(cell)
        step = batch.step(actions)
        assert all(done or game == batch[i] for i, (game, done) in enumerate(zip(games, step.done)))


def test_an_action_that_cannot_be_played_says_so():
    game = Game("connect4 moves=111111")
    assert (game.action_count, game.move_of(3), game.action_of(38)) == (7, 38, 3)
    with pytest.raises(ttt4.IllegalMoveError, match="action 0"):
        game.move_of(0)
    with pytest.raises(ttt4.InputError, match="from 0 to 6"):
        game.move_of(7)


def test_a_bot_moves_where_it_is_asked_to_and_some_games_start_again():
    batch = Batch("XX./OO./...", 3)
    assert batch.bot_moves(ttt4.Bot(), [1, -1, 0]).tolist() == [2, -1, -1]
    batch.step([6, 6, 6])
    assert batch.reset([True, False, True]).to_move.tolist() == [1, -1, 1]


def weights_of(game):
    return 1 + (np.arange(game.action_count) + np.asarray(game)[-1].sum()) % 3


def test_a_batch_guide_sees_what_a_guide_does():
    def guide(game, moves):
        priors = [weights_of(game)[game.action_of(move)] for move in moves]
        return priors, game.cells.count("O") / 50

    def batch_guide(leaves):
        games = [Game.from_cells(board, side, k=4, rules="gravity")
                 for board, side in zip(leaves.boards, leaves.to_move)]
        assert (leaves.action_masks == (leaves.boards[:, 0] == 0)).all()
        sizes.append(len(games))
        priors = np.where(leaves.action_masks, [weights_of(game) for game in games], np.nan)
        return priors, [game.cells.count("O") / 50 for game in games]

    game, sizes = Game("connect4 moves=44444"), []
    assert (ttt4.Mcts(1, guide=guide).search(game, nodes=200).moves
            == ttt4.Mcts(1, batch_guide=batch_guide, batch_size=1).search(game, nodes=200).moves)
    found = ttt4.Mcts(1, batch_guide=batch_guide).search(game, nodes=500)
    assert max(sizes) == 64 and sum(move.visits for move in found.moves) == 500
    assert sum(move.policy for move in found.moves) == pytest.approx(1)


def test_a_batch_guide_in_a_game_of_your_own():
    def batch_guide(leaves):
        assert [KeyedNim(*heaps).find_all_moves() for heaps in leaves.states] == [
            list(moves) for moves in leaves.moves]
        return [[n for _, n in moves] for moves in leaves.moves], None

    tree = ttt4.Mcts(1, batch_guide=batch_guide, encode=lambda game: tuple(game.heaps))
    found = tree.search(KeyedNim(2, 3), nodes=5000)
    assert (found.winner, found.move, found.moves[0].policy) == ("X", (1, 1), 1)


@pytest.mark.parametrize("game, answer, message", [
    (Game("connect4"), (np.ones((1, 42)), None),
     r"priors must have the shape \(1, 7\), not \(1, 42"),
    (Game("connect4"), (None, np.zeros((1, 1))), r"values must have the shape \(1,\)"),
    (Game("connect4"), (-np.ones((1, 7)), None), "not negative"),
    (Game("connect4"), (None, [np.nan]), "from -1 to 1"),
    (KeyedNim(5, 6), ([[1]], None), "1 priors for 11 moves"),
    (KeyedNim(5, 6), (None, [0, 0]), "2 values for 1 states"),
])
def test_a_bad_answer_is_named_and_the_tree_stays_usable(game, answer, message):
    answers = [answer]
    tree = ttt4.Mcts(batch_guide=lambda leaves: answers.pop() if answers else (None, None))
    with pytest.raises(ttt4.InputError, match=message):
        tree.search(game, nodes=20)
    assert tree.search(game, nodes=20).nodes == 20


def no_opinion(leaves):
    return None, np.zeros(len(leaves.boards))


def test_noise_and_a_temperature_replay_by_their_seed():
    def moves_of(tree):
        return [tree.search(Game(f"{size}x6 k=4"), nodes=50).move for size in range(4, 14)]

    tree = ttt4.Mcts(1, batch_guide=no_opinion, noise=0.5, temperature=1)
    assert moves_of(pickle.loads(pickle.dumps(tree))) == moves_of(tree)
    assert moves_of(tree) != moves_of(ttt4.Mcts(1, batch_guide=no_opinion))


@pytest.mark.parametrize("options, message", [
    ({"noise": 0.2}, "needs a guide"), ({"temperature": -1}, "temperature"),
    ({"batch_guide": no_opinion, "noise": 2}, "noise must"),
    ({"batch_guide": no_opinion, "batch_size": 0}, "batch_size"),
    ({"batch_guide": no_opinion, "guide": no_opinion}, "not both"),
])
def test_bad_options_are_named(options, message):
    with pytest.raises(ttt4.InputError, match=message):
        ttt4.Mcts(**options)


@pytest.mark.parametrize("game", [Game("4x4 moves=1"), KeyedNim(9, 9)])
@pytest.mark.parametrize("answer", [0, 99, "I resign!", None, [1]])
def test_an_illegal_move_can_lose_one_game(game, answer):
    match = ttt4.play_match(game, lambda _: answer, "random", 4, swap_sides=True, seed=1,
                            illegal_move_loses=True)
    assert (match.games, match.losses, match.forfeits) == (4, 4, (4, 0))


def test_a_forfeited_game_is_reviewed_up_to_its_illegal_move_but_an_exception_is_no_move():
    ends = []
    ttt4.play_match(Game("4x4 moves=1"), "random", lambda _: 0, illegal_move_loses=True,
                    on_game=lambda end, moves: ends.append(end.review().moves[-1]))
    assert (ends[0].verdict, ends[0].name) == ("illegal", "1")
    with pytest.raises(ZeroDivisionError):
        ttt4.play_match(Game(), lambda _: 1 / 0, "random", illegal_move_loses=True)


def test_connect_four_opens_from_the_book_unless_that_is_shut():
    assert Game("connect4").solve(nodes=100).winner == "X"
    assert Game("connect4").solve(nodes=100, no_book=True).winner == "unknown"
