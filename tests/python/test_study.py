import dataclasses
import json
import pickle
import threading

import pytest
from games import ALL_RULES, WINNERS, after, minimax

import ttt4
from ttt4 import Game


@pytest.mark.parametrize("rules", ALL_RULES)
def test_answers_agree_with_minimax(rules):
    analyzer = ttt4.Analyzer()
    for game in ttt4.sample(Game("3x4", rules=rules), 12, seed=1, plies=(6, 9)):
        value, plies = minimax(game)
        solved, line, analysis = game.solve(), game.why(), analyzer.score_moves(game)
        assert solved.winner == line.winner == analysis.winner == WINNERS[value]
        assert line.plies == len(line.moves) == analysis.plies == plies
        expected = [(move, *after(game, move)) for move in game.find_all_moves()]
        assert [(s.move, s.winner, s.plies) for s in analysis] == [
            (move, WINNERS[v], p) for move, v, p in expected]
        assert analysis.best_moves == tuple(m for m, *found in expected if found == [value, plies])
        assert [s.winner for s in game.score_moves(winners_only=True)] == [
            s.winner for s in analysis]
        for name in line.names:
            game.do_move(name)
        assert game.winner == solved.winner


def test_results_are_values():
    game = Game("4x4 moves=9,a")
    for find in (game.solve, game.why, game.score_moves, game.review):
        assert pickle.loads(pickle.dumps(find())) == find()
        assert hash(find()) == hash(find())
        assert json.loads(json.dumps(dataclasses.asdict(find())))["winner"] == "X"
    analysis = game.score_moves()
    assert (analysis.move, analysis.name, analysis.score("d").plies) == (4, "5", 9)
    assert analysis.score(12) == analysis.score("d")
    with pytest.raises(KeyError):
        analysis.score(8)


def test_a_finished_game():
    game = Game("XXX/OO./...")
    assert (game.solve().winner, game.solve().move, game.solve().plies) == ("X", None, 0)
    assert game.score_moves().scores == () and game.why().moves == ()


def test_a_limit_gives_unknown():
    game, flag = Game("gomoku"), threading.Event()
    flag.set()
    for limits, cause in (({"nodes": 1e2}, "nodes"), ({"seconds": 0.01}, "seconds"),
                          ({"cancel": flag}, "cancelled"),
                          ({"progress": lambda now: now.nodes < 100}, "cancelled")):
        found = game.solve(**limits)
        assert (found.winner, found.stopped, found.plies) == ("unknown", cause, None)
        assert found.move in game.find_all_moves()


@pytest.mark.parametrize("limits, error", [
    ({"seconds": 0}, ValueError), ({"seconds": float("nan")}, ValueError),
    ({"nodes": -1}, ValueError), ({"nodes": 2**64}, ValueError), ({"threads": 257}, ValueError),
    ({"depth": 0}, ValueError), ({"memory": 0}, ValueError), ({"seconds": "1"}, TypeError),
    ({"nodes": 1.5}, TypeError), ({"time": 1}, TypeError), ({"progress": 1}, TypeError),
    ({"cancel": True}, TypeError),
])
def test_bad_limits(limits, error):
    for call in (Game().solve, ttt4.Bot):
        with pytest.raises(error):
            call(**limits)


def test_review():
    review = Game("3x3 moves=5,2").review()
    first, second = review
    assert (first.verdict, review.winner, review.losing_ply) == ("best", "X", 2)
    assert (second.ply, second.player, second.move, second.name) == (2, "O", 1, "2")
    assert (second.before, second.after, second.verdict) == ("tie", "X", "blunder")
    assert second.better == (0, 2, 6, 8)


def test_an_unknown_verdict_has_a_guess_and_a_proven_one_has_none():
    first = ttt4.review("gomoku moves=b2,h8", nodes=3000).moves[0]
    assert (first.verdict, first.guess.probable_mistake) == ("unknown", True)
    assert first.guess.preferred == 112 and first.guess.before > 0 > first.guess.after
    assert ttt4.review("3x3 moves=5,2").moves[1].guess is None


def test_renju_forbids_a_double_three():
    game = Game("renju moves=h8,a1,i8,a15,j9,o1,j10,o15")
    assert set(game.rules) == {"renju"} and 114 not in game.find_all_moves()
    with pytest.raises(ttt4.IllegalMoveError, match="double three"):
        game.do_move("j8")


def test_an_illegal_move_is_a_verdict():
    last = ttt4.review("3x3 moves=5,5,1").moves[-1]
    assert (last.ply, last.verdict, last.move, last.refusal) == (
        2, "illegal", 4, "that cell is taken")
    assert ttt4.review("3x3 moves=z").moves[0].move is None


def test_samples():
    everything = ttt4.sample("3x3", None)
    assert (len(everything), everything.is_all) == (5478, True)
    assert len(ttt4.sample("3x3", 1000, unique=True)) == 765
    drawn = ttt4.sample("5x5 k=4 turn=O", 20, seed=7, plies=(4, 5), unforced=True)
    assert drawn == ttt4.sample("5x5 k=4 turn=O", 20, seed=7, plies=range(4, 6), unforced=True)
    assert pickle.loads(pickle.dumps(drawn)) == drawn and drawn[-2:] == [drawn[18], drawn[19]]
    assert len({game.position for game in drawn}) == 20
    for game in drawn:
        assert (game.k, game.cells.count("."), game.to_move) in ((4, 21, "O"), (4, 20, "X"))
    played = ttt4.sample("3x3", 10, seed=1, plies=6, player="perfect")
    assert [game.solve().winner for game in played] == ["tie"] * 10
    assert list(ttt4.sample("3x3", 5, plies=0)) == [Game("3x3")]


def test_bad_samples():
    for options in ({"count": 0}, {"plies": (3, 2)}, {"plies": -1}, {"player": "x"}, {"seed": -1},
                    {"count": None, "player": "easy"}):
        with pytest.raises(ValueError):
            ttt4.sample("3x3", **{"count": 1, **options})
    with pytest.raises(ttt4.LimitError, match="memory"):
        ttt4.sample("4x4", None, memory=1 << 20)
