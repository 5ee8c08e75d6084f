"""No answer comes from other rules than those of the game that was given."""
import copy
import pickle

import numpy as np
import pytest

import ttt4
from games import KeyedNim
from ttt4 import Game
from ttt4.arrays import Batch, label


class Negated(Game):
    def get_value(self):
        return -super().get_value()


class Plain(Game):
    pass


class Heap:
    """Each side takes 1 to `most`, which the key leaves out."""

    def __init__(self, left, most):
        self.left, self.most, self.to_move = left, most, "X"

    def find_all_moves(self):
        return list(range(1, min(self.left, self.most) + 1))

    def do_move(self, move):
        self.left -= move
        self.to_move = "O" if self.to_move == "X" else "X"

    def undo_move(self, move):
        self.do_move(-move)

    def game_over(self):
        return self.left == 0

    def get_value(self):
        return 1 if self.to_move == "O" else -1

    def key(self):
        return f"{self.left} {self.to_move}"


class SharingHeap(Heap):
    def rules_key(self):
        return self.most


def test_an_override_holds_where_it_can():
    game = Negated("3x4")
    assert ttt4.Search().best_move(game).winner == "O"
    assert Negated("XXX/OO./...").winner == "O"
    assert ttt4.play_match(Negated("XX./OO./OX. turn=X"), lambda _: 2, "random").losses == 1
    assert game != Game("3x4") and Plain("3x4") == Game("3x4")


@pytest.mark.parametrize("call", [
    Game.solve, Game.score_moves, Game.is_reachable,
    lambda game: game.split(1),
    lambda game: game.certify("/dev/null"), lambda game: ttt4.Analyzer().score_moves(game),
    lambda game: ttt4.sample(game, 3), lambda game: Batch(game, 2),
    lambda game: label(game, [game]), lambda game: label("3x4", [game]),
])
def test_a_call_that_cannot_follow_an_override_says_so(call):
    with pytest.raises(TypeError, match="Negated overrides get_value"):
        call(Negated("3x4"))
    call(Plain("3x4"))


@pytest.mark.parametrize("kind", [Plain, Negated])
def test_a_subclass_names_its_cells_as_a_game_does(kind):
    game = kind("XOX/O.O/XOX turn=X" if kind is Plain else "XOO/O.X/XXO turn=X")
    found = ttt4.Search().best_line(game)
    assert (found.move, found.name, found.names) == (4, "5", ("5",))
    assert ttt4.Bot().think(game).name == ttt4.Mcts().search(game).name == "5"
    assert ttt4.Search().score_moves(game).scores[0].name == "5"


@pytest.mark.parametrize("kind", [Heap, SharingHeap])
@pytest.mark.parametrize("make", [lambda: ttt4.Search().best_move, lambda: ttt4.Bot().think,
                                  lambda: ttt4.Mcts().search])
def test_no_table_answers_for_another_variant(kind, make):
    think = make()
    assert [think(kind(4, most)).winner for most in (2, 3, 2)] == ["X", "O", "X"]
    game = kind(4, 2)
    assert think(game).winner == "X"
    game.most = 3
    assert think(game).winner == "O"


def test_tables_last_for_one_object_and_where_the_class_allows():
    search, game = ttt4.Search(), KeyedNim(3, 4, 5)
    first = search.best_move(game)
    game.do_move(first.move)
    assert search.best_move(game).nodes < first.nodes / 4
    assert search.best_move(KeyedNim(3, 4, 5)).nodes == first.nodes
    first = search.best_move(SharingHeap(30, 3))
    assert search.best_move(SharingHeap(30, 3)).nodes < first.nodes / 4


def test_rules_add_to_a_named_game():
    expected = Game("6x7 k=4 rules=misere,gravity")
    assert Game("connect4 rules=misere") == Game("connect4", rules="misere") == expected
    with pytest.raises(ttt4.ParseError, match="no rule 'x'") as caught:
        Game("connect4 rules=misere,x")
    assert caught.value.column == 23


@pytest.mark.parametrize("make", [
    lambda: Game("15x15 moves=h8,a1,h9,a3,h10"), lambda: Game.from_cells(np.zeros((15, 15), int)),
    lambda: label("15x15", np.zeros((1, 15, 15), np.int8)),
])
def test_a_large_board_needs_its_k(make):
    with pytest.raises(ttt4.InputError, match="needs k"):
        make()
    assert Game.from_cells(np.zeros((15, 15), int), k=5) == Game("gomoku")


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda bot: pickle.loads(pickle.dumps(bot))])
def test_each_copy_of_an_unseeded_bot_draws_its_own_seed(duplicate):
    def games_of(bot):
        game = Game("gomoku")
        return {tuple(each.choose(game) for _ in range(8))
                for each in (duplicate(bot) for _ in range(4))}

    assert len(games_of(ttt4.Bot("random"))) == 4
    assert len(games_of(ttt4.Bot("random", seed=1))) == 1
