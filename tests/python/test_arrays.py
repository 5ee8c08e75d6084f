import copy
import pickle
import threading

import numpy as np
import pytest
from games import ALL_RULES

import ttt4
from ttt4 import Game
from ttt4.arrays import Batch, Outcome, label

OUTCOMES = {None: Outcome.NONE, "X": Outcome.X, "O": Outcome.O, "tie": Outcome.TIE}


def test_a_board_as_an_array():
    game = Game("XO./..X")
    board = np.asarray(game)
    assert board.dtype == np.int8 and board.tolist() == [[1, -1, 0], [0, 0, 1]]
    assert Game.from_cells(board) == Game.from_cells(np.array(game, float)) == game
    game.do_move(np.uint8(2))
    assert board[0, 2] == 0 and np.array([game, game]).shape == (2, 2, 3)


@pytest.mark.parametrize("rules", ALL_RULES)
@pytest.mark.parametrize("position", ["3x4 turn=O", "9x9 k=4"])
def test_a_batch_plays_as_single_games_do(position, rules):
    start = Game(position, rules=rules)
    batch, games = Batch(start, 8, final_boards=True, seed=1), [start.copy() for _ in range(8)]
    ends = 0
    for _ in range(60):
        moves = batch.random_moves()
        step = batch.step(moves)
        for i, game in enumerate(games):
            sign = 1 if game.to_move == "X" else -1
            game.do_move(moves[i])
            assert np.array_equal(step.final_boards[i], game)
            assert (step.outcomes[i], step.done[i]) == (OUTCOMES[game.winner], game.game_over())
            assert step.rewards[i] == (sign * game.get_value() if game.game_over() else 0)
            if game.game_over():
                game = games[i] = start.copy()
                ends += 1
            assert batch[i] == game == Game.from_cells(step.boards[i], step.to_move[i], k=start.k,
                                                       rules=rules)
            assert np.flatnonzero(step.masks[i]).tolist() == game.find_all_moves()
    assert ends


@pytest.mark.parametrize("moves, message", [
    ([1, 0], "game 1: that cell is taken: 0"), ([9, 1], "game 0: there is no such cell"),
    ([1, -2], "no such cell"), ([1, 2**32 + 1], "cannot hold"), ([1, 1.5], "cannot hold 1.5"),
    ([1, np.nan], "cannot hold"), ([1], "shape"), ([[1, 1]], "shape"), (1, "shape"),
    (["1", "2"], "whole numbers"), (None, "whole numbers"), ([True, True], "whole numbers"),
])
def test_a_bad_step_moves_no_game(moves, message):
    batch = Batch("3x3 moves=1", 2)
    before = batch.observe()
    with pytest.raises(ValueError, match=message):
        batch.step(moves)
    assert batch.observe() == before


def test_single_games_of_a_batch():
    batch = Batch("3x3", 3, seed=5)
    batch[-1] = "3x3 moves=1,2"
    batch.step(np.array([4, 9, -1, 9, 2])[::2])
    assert [game.cells for game in batch] == ["....X....", ".........", "XOX......"]
    for twin in (copy.copy(batch), pickle.loads(pickle.dumps(batch))):
        assert twin.observe() == batch.observe() != twin.reset()
    assert np.array_equal(copy.deepcopy(batch).random_moves(), batch.random_moves())
    with pytest.raises(IndexError):
        batch[3]
    for game in ("4x4", "XXX/OO./..."):
        with pytest.raises(ValueError):
            batch[0] = game
    for start, games in (("X", 1), ("3x3", 0), ("3x3", 2**40)):
        with pytest.raises(ValueError):
            Batch(start, games)


@pytest.mark.parametrize("position", ["3x3", "3x4 turn=O rules=misere", "4x4 rules=gravity"])
def test_labels_are_the_analyzers(position):
    drawn = ttt4.sample(position, 150, seed=2)
    labels = label(position, drawn.boards, drawn.to_move)
    analyzer = ttt4.Analyzer()
    for i, game in enumerate(drawn):
        analysis = analyzer.score_moves(game)
        assert (labels.winners[i], labels.plies[i]) == (OUTCOMES[analysis.winner], analysis.plies)
        assert labels.moves[i] in (analysis.best_moves or [-1])
        assert [(move, labels.move_winners[i, move], labels.move_plies[i, move],
                 labels.move_best[i, move]) for move in np.flatnonzero(labels.move_winners[i])] == [
            (s.move, OUTCOMES[s.winner], s.plies, s.best) for s in analysis]
    # Any layout and type will do, and the marks tell whose turn it is.
    flat = np.asfortranarray(drawn.boards.reshape(len(drawn), -1), float)
    again = label(position, flat, winners_only=True, analyzer=analyzer, threads=2)
    assert np.array_equal(again.move_winners, labels.move_winners)


def test_games_are_labelled_with_their_own_turn():
    games = [Game("XX./OO./..."), Game("XX./OO./... turn=O")]
    assert label("3x3", games).winners.tolist() == [Outcome.X, Outcome.O]
    drawn = ttt4.sample("3x3 turn=O", 20, seed=1)
    assert label("3x3", drawn) == label("3x3 turn=O", drawn.boards)
    for other in (games, drawn):
        with pytest.raises(ValueError, match="other rules"):
            label("3x3 k=2", other)


def test_an_array_of_several_pieces():
    boards = np.zeros((150_000, 9), int)
    boards[-1, [0, 1]] = 1, -1
    assert np.flatnonzero(label("3x3", boards).winners != Outcome.TIE).tolist() == [149_999]
    boards[-1, 0] = 257
    with pytest.raises(ValueError, match="cannot hold 257"):
        label("3x3", boards)


def test_limits_hold_for_each_label():
    assert label("gomoku", np.zeros((2, 225), int), nodes=50).winners.tolist() == [-1, -1]
    flag = threading.Event()
    flag.set()
    with pytest.raises(ttt4.LimitError, match="cancelled"):
        label("gomoku", np.zeros((2, 225), int), cancel=flag)


def test_bad_boards():
    assert label("3x3", []).move_winners.shape == (0, 9)
    for boards, message in (([[0] * 9, [2] + [0] * 8], "position 1: "), ([[256] * 9], "hold 256"),
                            ([[1] * 3 + [-1] * 3 + [0] * 3], "position 0: both X and O"),
                            ([0] * 9, "shape"), (np.zeros((1, 4, 4)), "shape"), (0, "shape")):
        with pytest.raises(ValueError, match=message):
            label("3x3", boards)
    with pytest.raises(ValueError, match="to_move must have the shape"):
        label("3x3", [[0] * 9], [1, 1])
