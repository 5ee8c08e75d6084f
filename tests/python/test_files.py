import io
import os
import pickle

import pytest

import ttt4
from ttt4 import Game

TEXT = "My games\nX O .\n. X .\n. . .\n\n2x2 moves=1 4\nXO/.\n1x1\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_kind_of_source(tmp_path, encoding):
    path = tmp_path / "games.txt"
    path.write_text(TEXT, encoding, newline="\r\n")
    with open(path, "rb") as binary, open(path, encoding=encoding) as text:
        named = [ttt4.scan(each, encoding=encoding) for each in (path, str(path))]
        sources = [text, io.StringIO(TEXT)] + ([] if encoding == "utf-16" else [path, binary])
        for title, drawn, played, faulty, last in named + [ttt4.scan(each) for each in sources]:
            assert (title.line, title.notice) == (1, "skipped as a title or header")
            assert (drawn.line, drawn.game) == (2, Game("XO./.X./..."))
            assert played.game.moves == (0, 3) and last.game == Game("1x1")
            assert str(faulty.error) == "line 7: row 2 has 1 cell, row 1 has 2"
        assert not binary.closed


def test_another_encoding_must_be_named(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text(TEXT, "utf-16")
    (only,) = ttt4.scan(path)
    assert "--encoding" in str(only.error)
    with pytest.raises(TypeError, match="for a path"):
        list(ttt4.read(io.BytesIO(), encoding="utf-16"))


def test_names_moves_and_arrays_mean_what_they_do_in_the_programs():
    board = Game("XO./.X./...")
    rows = [["X", "O", " "], [" ", "X", " "], [" ", " ", " "]]
    assert Game("XO..X....") == Game.from_cells(rows) == board
    assert list(ttt4.read(io.StringIO(f"{rows}\nXO.\n.X.\n..."))) == [board, board]
    (played,) = ttt4.read(io.StringIO("3344 18"), board="connect4")
    assert played == Game("connect4 moves=3344")


def test_read_warns_and_raises():
    games = ttt4.read(io.StringIO(TEXT))
    with pytest.warns(ttt4.ReadNotice, match="line 1: skipped"):
        assert next(games).cells == "XO..X...."
    assert next(games).k == 2
    with pytest.raises(ValueError, match="line 7"):
        next(games)


def test_options():
    def only(text, **options):
        [reading] = ttt4.scan(io.StringIO(text), **options)
        return reading

    assert only("1,2,0,0,0,0", board="2x3", marks="1,2,0", k=2, first="O", rules="exact").game == (
        Game("XO./... k=2 turn=O rules=exact"))
    assert only("." * 42, board="connect4").game == Game("connect4")
    assert only("My games", titles=False).error.line == 1
    kept = only("3x3 moves=5,5", keep_illegal=True).game
    for game in (kept, pickle.loads(pickle.dumps(kept))):
        assert [move.verdict for move in game.review()] == ["best", "illegal"]
    for options in ({"board": "big"}, {"marks": "1"}, {"board": "3x3", "k": 4}):
        with pytest.raises(ValueError):
            ttt4.scan(io.StringIO(""), **options)


def test_a_file_of_many_pieces():
    text = "# " + "\U0001f600" * 9000 + "\n" + "3x3 moves=1,2\n" * 6000
    for source in (io.StringIO(text), io.BytesIO(text.encode())):
        assert [game.moves for game in ttt4.read(source)] == [(0, 1)] * 6000


def test_a_pipe_is_answered_before_it_ends():
    source, sink = os.pipe()
    with open(source, "rb") as file, open(sink, "wb", buffering=0) as writer:
        writer.write(b"3x3 moves=5\n")
        assert next(ttt4.read(file)).moves == (4,)


def test_bad_sources(tmp_path):
    with pytest.raises(FileNotFoundError):
        list(ttt4.read(tmp_path / "missing"))
    with pytest.raises(TypeError, match="a path or an open file"):
        list(ttt4.read(0))
    with pytest.raises(TypeError, match="'size'; the options are board, k"):
        ttt4.scan(tmp_path, size=3)
