"""Endless play, why and review, in games that are not the library's."""
import pytest
from games import WINNERS, KeyedNim, Nim, Ring, after, minimax

import ttt4
from ttt4 import Game


def test_endless_play_is_a_tie_and_its_line_ends_where_it_repeats():
    game, search = Ring(), ttt4.Search()
    assert [score.winner for score in search.score_moves(game)] == ["O", "tie"]
    line = search.why(game)
    assert (line.winner, line.moves, line.stopped) == ("tie", ("pass", "pass"), None)
    counts = ttt4.count(game)
    assert (counts.positions, counts.games, counts.is_endless) == (4, 0, True)
    assert not ttt4.count(KeyedNim(2)).is_endless and game.moves == []


def test_the_winner_alone_takes_fewer_nodes():
    assert ttt4.Search().solve(KeyedNim(3, 4, 6)).winner == "X"
    winners, scores = (ttt4.Search().score_moves(KeyedNim(3, 4, 6), winners_only=only)
                       for only in (True, False))
    assert [score.winner for score in winners] == [score.winner for score in scores]
    assert winners.nodes < scores.nodes


@pytest.mark.parametrize("kind", [Nim, KeyedNim])
def test_why_and_review_agree_with_minimax(kind):
    game = kind(2, 3, 2)
    value, plies = minimax(game)
    line = ttt4.Search().why(game)
    assert (line.winner, line.plies, len(line.moves)) == (WINNERS[value], plies, plies)
    assert {move.verdict for move in ttt4.review(game, line.moves)} == {"best"}

    first, second = ttt4.review(game, [(0, 2), (1, 1)])
    assert (first.move, first.name, first.verdict) == ((0, 2), "(0, 2)", "blunder")
    assert set(first.better) == {move for move in game.find_all_moves() if after(game, move)[0] > 0}
    assert second.player == "O" and game.heaps == [2, 3, 2]


def test_a_review_leaves_the_game_as_it_was_after_any_error():
    game = Ring()
    with pytest.raises(ttt4.IllegalMoveError, match="'jump'"):
        ttt4.review(game, ["pass", "jump"])
    assert game.moves == []

    class Tiring(Ring):
        def key(self):
            self.patience -= 1
            return super().key() if self.patience else 1 / 0

    game = Tiring()
    for game.patience in range(1, 40):
        with pytest.raises(ZeroDivisionError):
            ttt4.review(game, ["pass", "pass", "pass", "give up"])
        assert game.moves == []


def test_a_subclass_is_studied_by_its_own_rules():
    class Misere(Game):
        def get_value(self):
            return -super().get_value()

    own, built_in = Misere("3x3 moves=1,5,2"), Game("3x3 rules=misere moves=1,5,2")
    assert (own.why().winner, own.why().plies) == (built_in.why().winner, built_in.why().plies)
    assert ([(move.name, move.verdict, move.better) for move in own.review()]
            == [(move.name, move.verdict, move.better) for move in built_in.review()])
    assert ttt4.review("3x3 rules=misere", "152") == built_in.review()
