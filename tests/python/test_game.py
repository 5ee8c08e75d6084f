import copy
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import ttt4
from ttt4 import Game


def test_the_five_verbs():
    game = Game("4x4 moves=9,a")
    assert game.find_all_moves() == [0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15]
    for move in (4, "g", "a1"):
        assert not game.game_over()
        game.do_move(move)
    assert game.game_over() and game.get_value() == 1 and game.find_all_moves() == []
    assert (game.winner, game.winning_cells, game.moves) == ("X", (0, 4, 8), (8, 9, 4, 15, 0))
    game.undo_move(0)
    assert (game.winner, game.to_move, game.record) == (
        None, "X", "..../..../..../.... k=3 moves=9,a,5,g")
    with pytest.raises(ValueError, match="the game is not over"):
        game.get_value()


def test_undo_takes_the_last_move_or_any_mark():
    game = Game("3x3 moves=1,2,3")
    game.undo_move()
    assert game.moves == (0, 1) and game.start == Game("3x3")
    game.undo_move(0)
    assert (game.cells, game.to_move, game.moves) == (".O.......", "X", ())
    with pytest.raises(ttt4.IllegalMoveError, match="no move to take back"):
        game.undo_move()
    with pytest.raises(ttt4.IllegalMoveError, match="holds no mark"):
        game.undo_move(5)


def test_under_gravity_a_name_is_a_column():
    game = Game("connect4 moves=4")
    game.do_move("4")
    assert (game.rows, game.cols, game.k, game.rules) == (6, 7, 4, ("gravity",))
    assert game.moves == (38, 31) and game.name(31) == "4" and game.cell("4") == 24
    with pytest.raises(ValueError, match="only the top mark"):
        game.undo_move(38)
    with pytest.raises(ValueError, match="float"):
        game.do_move(0)
    game.undo_move("4")
    assert game.moves == (38,)


def test_arguments_fill_in_what_the_text_leaves_out():
    assert Game("5x5", k=4, first="O", rules=["exact", "misere"]) == Game(
        "5x5 k=4 turn=O rules=misere,exact")
    assert Game("5x5 k=5", k=4).k == 5
    assert Game(" Gomoku", k=6, rules="exact") == Game("15x15 k=6 rules=exact")
    assert Game() == Game("4x4 k=3")
    assert Game("XXX/OO./... rules=misere").winner == "O"


def test_from_cells():
    assert Game.from_cells(["XO.", ".X.", "..."]) == Game("XO./.X./...")
    assert Game.from_cells([[1, -1], [0, 0]], "O", rules="misere") == Game(
        "XO/.. turn=O rules=misere")
    for cells in ("XO.", [1, 0], ["XO", "X"], [], [[]], [[2]], ["." * 27], ["XXX", "OOO"]):
        with pytest.raises(ValueError):
            Game.from_cells(cells)


@pytest.mark.parametrize("move, message", [
    (8, "taken"), ("9", "taken"), (16, "no such cell"), (-1, "no such cell"),
    (2**32, "no such cell"), (10**30, "no such cell"), ("z9", "no such cell"), ("", "no such cell"),
    ("1\0", "NUL"), ("\ud800", "no such cell"),
])
def test_a_bad_move_changes_nothing(move, message):
    game = Game("4x4 moves=9")
    with pytest.raises(ValueError, match=message):
        game.do_move(move)
    assert game.moves == (8,)


@pytest.mark.parametrize("text, options, message", [
    ("XO/.", {}, "row 2 has 1 cell"), ("", {}, "."), ("27x27", {}, "26"), ("3x3\0 k=2", {}, "NUL"),
    ("3x3", {"k": 4}, "k must"), ("3x3", {"k": 0}, "k must"), ("3x3", {"k": 2**40}, "k must"),
    ("3x3", {"first": "Z"}, "first must"), ("3x3", {"rules": "chess"}, "chess"),
    ("3x3 moves=1,1", {}, "taken"),
])
def test_bad_text_is_a_value_error(text, options, message):
    with pytest.raises(ValueError, match=message):
        Game(text, **options)


def test_a_wrong_type_is_a_type_error():
    for call in (lambda: Game(None), lambda: Game(b"3x3"), lambda: Game("3x3", k=2.5),
                 lambda: Game().do_move(None), lambda: Game().do_move(1.0), lambda: hash(Game())):
        with pytest.raises(TypeError):
            call()


def test_an_error_says_where_and_survives_pickling():
    with pytest.raises(ttt4.ParseError) as caught:
        Game("connect4 moves=4,9")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.column, error.status, str(error)) == (18, 13, str(caught.value))


class Named(Game):
    def __init__(self, owners):
        super().__init__("3x3 turn=O rules=misere moves=5,1")
        self.owners = owners


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, Game.copy] + [
    lambda game, protocol=protocol: pickle.loads(pickle.dumps(game, protocol))
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1)])
def test_a_copy_is_equal_and_independent(duplicate):
    game = Named(["a"])
    twin = duplicate(game)
    assert (type(twin), twin, twin.record, twin.owners) == (Named, game, game.record, ["a"])
    twin.undo_move()
    assert twin != game and game.moves == (4, 0)


def test_a_stored_pickle_opens():
    stored = b"c__builtin__\ngetattr\n(cttt4\nGame\nV_restore\ntR(V.../.../... k=3 moves=5\ntR."
    assert pickle.loads(stored).moves == (4,)


def test_equality_is_of_positions():
    assert Game("3x3 moves=1,2,3") == Game("3x3 moves=3,2,1") == Game("XOX/.../...")
    for other in (Game("3x3 k=2"), Game("3x3 turn=O"), Game("3x3 rules=exact"), "3x3", None):
        assert Game("3x3") != other


def test_cells_by_index():
    game = Game("XO./..X")
    assert (game[1], game[1, 2], game[-1, 0], "".join(game)) == ("O", "X", ".", game.cells)
    with pytest.raises(IndexError):
        game[0, 3]


def test_text():
    game = Game("3x3 moves=1,5")
    assert eval(repr(game)).record == game.record
    assert game.position == "X../.O./... k=3"
    assert [c for c in str(game) if c in "XO|"] == list("X|||O|||")


def test_symmetry():
    game = Game("3x3 moves=9,6")
    form, symmetry = game.canonical()
    assert form.position == "XO./.../... k=3" and game.moves == (8, 5)
    assert {game.transform(s).canonical()[0].position for s in game.symmetries} == {form.position}
    assert game.map_cell(5, symmetry) == 1 and game.map_cell(1, symmetry, inverse=True) == 5
    with pytest.raises(ValueError, match="symmetry must be from 0 to 1"):
        Game("connect4").transform(2)


def test_reachable_and_forced():
    assert Game("X../.../...").is_reachable() and not Game("XX./.../... turn=O").is_reachable()
    game = Game("3x3 moves=1,5,2")
    assert [move for move in game.find_all_moves() if game.is_forced(move)] == [2]


def test_pictures():
    game = Game("4x4 moves=9,a")
    pictures = [thing._repr_svg_() for thing in (game, game.why(), game.score_moves())]
    assert len(set(pictures)) == 3
    for picture in pictures:
        assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert "<é>" in "".join(ElementTree.fromstring(game.svg(caption="<é>")).itertext())
    for options in ({"line": [8]}, {"scores": Game().score_moves()},
                    {"line": [0], "scores": game.score_moves()}):
        with pytest.raises(ValueError):
            game.svg(**options)


def test_the_package_loads_no_extras():
    code = "import sys, ttt4; print({'numpy', 'gymnasium'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
