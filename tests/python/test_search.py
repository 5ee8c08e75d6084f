import itertools
import pickle

import pytest
from games import WINNERS, HookedNim, KeyedNim, Nim, after, minimax

import ttt4
from ttt4 import Game


@pytest.mark.parametrize("kind", [Nim, KeyedNim, HookedNim])
def test_search_agrees_with_minimax(kind):
    search = ttt4.Search()
    for heaps in itertools.product(range(4), range(3), range(3)):
        game = kind(*heaps)
        value, plies = minimax(game)
        found, line = search.best_move(game), search.best_line(game)
        assert (found.winner, found.plies, len(line.moves)) == (WINNERS[value], plies, plies)
        assert not plies or after(game, found.move) == (value, plies)
        assert [(s.move, s.winner, s.plies) for s in search.score_moves(game)] == [
            (move, WINNERS[after(game, move)[0]], after(game, move)[1])
            for move in game.find_all_moves()]
        assert (game.heaps, game.to_move) == (list(heaps), "X")


def test_tables_are_not_shared_between_classes():
    class Misere(KeyedNim):
        def get_value(self):
            return -super().get_value()

    search, bot, tree = ttt4.Search(), ttt4.Bot(), ttt4.Mcts()
    for find in (search.best_move, bot.think, tree.search):
        games = KeyedNim(1, 1, 1), Misere(1, 1, 1), Game("1x1"), KeyedNim(1, 1, 1)
        assert [find(game).winner for game in games] == ["X", "O", "X", "X"]


def test_margins():
    class Coins:
        """Each side takes a coin from either end of the row."""

        def __init__(self):
            self.row, self.taken = [3, 9, 1, 2], []

        def to_move(self):
            return -1 if len(self.taken) % 2 else 1

        def find_all_moves(self):
            return ["left", "right"][:len(self.row)]

        def do_move(self, end):
            self.taken.append(self.row.pop(0 if end == "left" else -1))

        def undo_move(self, end):
            self.row.insert(0 if end == "left" else len(self.row), self.taken.pop())

        def game_over(self):
            return not self.row

        def get_value(self):
            return float(sum(self.taken[::2]) - sum(self.taken[1::2]))

        def max_margin(self):
            return 15

    found = ttt4.Search().best_move(Coins())
    assert (found.move, found.margin) == ("right", (7, 7))


def test_a_subclass_is_searched_through_its_own_methods():
    class Reversed(Game):
        def get_value(self):
            return -super().get_value()

    game = Reversed("1x3 k=1")
    assert ttt4.Search().best_move(game).winner == "O" and game.moves == ()


class Fault(BaseException):
    pass


CALLS = {
    "search": lambda game: ttt4.Search().score_moves(game, nodes=300),
    "line": lambda game: ttt4.Search().best_line(game),
    "bot": lambda game: ttt4.Bot("hard", 1, nodes=300).choose(game),
    "mcts": lambda game: ttt4.Mcts(1).search(game, nodes=20),
    "match": lambda game: ttt4.play_match(game, "easy", "random", 2, seed=1, opening_plies=1),
    "count": ttt4.count,
    "perft": lambda game: ttt4.perft(game, 3),
    "check": lambda game: ttt4.check(game, 2),
}
METHODS = ["find_all_moves", "do_move", "undo_move", "game_over", "get_value", "key", "class_key",
           "candidate_moves", "soonest_win", "evaluate", "noisy_moves", "playout"]


def with_fault(name, when, fault):
    """Return a game whose method misbehaves at its `when`th call, and a list of its calls."""
    game, calls = HookedNim(2, 3, 4), []
    method = getattr(game, name)

    def faulty(*arguments):
        calls.append(arguments)
        return fault() if len(calls) == when else method(*arguments)

    setattr(game, name, faulty)
    return game, calls


@pytest.mark.parametrize("call", CALLS)
def test_exceptions_come_back_as_themselves(call):
    raised = 0
    for name, when in itertools.product(METHODS, (1, 2, 7, 30)):
        error = Fault()

        def fail():
            raise error

        game, calls = with_fault(name, when, fail)
        try:
            CALLS[call](game)
            assert len(calls) < when
        except Fault as caught:
            raised += 1
            assert caught is error
            assert name == "undo_move" or (game.heaps, game.to_move) == ([2, 3, 4], "X")
    assert raised > 10


@pytest.mark.parametrize("call", CALLS)
def test_wrong_answers_are_errors_at_worst(call):
    refused = 0
    answers = None, [], [(9, 9)] * 300, [[]], "", "k" * 257, 0.5, -10**30, True
    for name, when, answer in itertools.product(METHODS, (1, 5), answers):
        try:
            CALLS[call](with_fault(name, when, lambda: answer)[0])
        except (TypeError, IndexError, ValueError):
            refused += 1
    assert refused > 10


def test_a_failure_leaves_the_tables_right():
    for name, when in itertools.product(set(METHODS) - {"undo_move"}, (3, 11, 40)):
        search = ttt4.Search()
        game, _ = with_fault(name, when, lambda: 1 / 0)
        try:
            search.score_moves(game)
        except ZeroDivisionError:
            pass
        assert search.score_moves(HookedNim(2, 3, 4)).scores == (
            ttt4.Search().score_moves(KeyedNim(2, 3, 4)).scores)


def test_what_is_no_game():
    with pytest.raises(TypeError, match="list is no game: it lacks find_all_moves"):
        ttt4.Search().best_move([])
    with pytest.raises(TypeError, match="make one with Game"):
        ttt4.Search().best_move("3x3")


def test_counts():
    assert ttt4.count(Game("3x3")) == ttt4.Counts(5478, 765, 255168, 131184, 77904, 46080)
    assert ttt4.perft(Game("3x3"), 3) == [9, 72, 504] and ttt4.perft(Nim(1, 2), 2) == [3, 5]
    with pytest.raises(ttt4.StateError, match="no key"):
        ttt4.count(Nim(1))
    with pytest.raises(ttt4.LimitError, match="node limit"):
        ttt4.count(Game(), nodes=10)


def test_the_checker():
    class Forgetful(KeyedNim):
        def undo_move(self, move):
            self.heaps[move[0]] += move[1]

    ttt4.check(KeyedNim(2, 3))
    ttt4.check(Game("3x3"), 5)
    with pytest.raises(ttt4.StateError, match="undo") as caught:
        ttt4.check(Forgetful(2, 3))
    assert caught.value.moves[0] in Nim(2, 3).find_all_moves()


def test_mcts_follows_its_guide_and_keeps_its_tree():
    seen = []

    def guide(game, moves):
        seen.append(game)
        return [100 if move in (12, 7) else 1 for move in moves], 0

    game, mcts = Game("5x5 k=4"), ttt4.Mcts(1, guide=guide)
    tree = mcts.search(game, nodes=100)
    assert tree.move == tree.moves[0].move and tree.move in (12, 7)
    assert seen[0] == game and seen[1].cells.count("X") == 1
    mcts.do_move(game, tree.move)
    assert game.moves == (tree.move,)
    assert sum(move.visits for move in mcts.search(game, nodes=1).moves) > 10


@pytest.mark.parametrize("answer", [([1], None), (None, 2), ([-1] * 25, None), (None, "x"), None])
def test_a_bad_guide(answer):
    with pytest.raises((ValueError, TypeError)):
        ttt4.Mcts(guide=lambda game, moves: answer).search(Game("5x5 k=4"))


def test_mcts_in_a_python_game():
    game, mcts = KeyedNim(1, 3), pickle.loads(pickle.dumps(ttt4.Mcts(1)))
    tree = mcts.search(game)
    assert (tree.winner, tree.move) == ("X", (1, 2))
    mcts.do_move(game, tree.move)
    assert game.heaps == [1, 1]
