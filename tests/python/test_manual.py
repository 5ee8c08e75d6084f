"""The sessions and the recipes of docs/python.md."""
import doctest
import re
import runpy
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

import ttt4

ROOT = Path(__file__).parents[2]


def test_the_sessions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text("utf-8")
    sessions = "\n".join(re.findall(r"^```pycon\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    test = doctest.DocTestParser().get_doctest(sessions, {}, "python.md", None, 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, attempted = doctest.DocTestRunner(optionflags=flags).run(test)
    assert attempted and not failed


def test_making_a_data_set(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["make_dataset.py", str(tmp_path / "data.npz")])
    runpy.run_path(str(ROOT / "examples/python/make_dataset.py"))
    with np.load(tmp_path / "data.npz") as data:
        boards, values, policies = data["boards"], data["value"], data["policy"]
    assert boards.shape == (1000, 5, 5) and set(values) == {-1, 0, 1}
    assert np.allclose(policies.sum(axis=1), 1)
    for board, value, policy in list(zip(boards, values, policies))[::20]:
        game = ttt4.Game.from_cells(board, "X", k=4)
        game.do_move(policy.argmax())
        assert game.solve().winner == ("O", "tie", "X")[value + 1]


def test_self_play_learns(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["self_play.py", "4x4", "4"])
    runpy.run_path(str(ROOT / "examples/python/self_play.py"), run_name="__main__")
    curve = [int(share) for share in re.findall(r"(\d+)%", capsys.readouterr().out)]
    assert len(curve) == 5 and curve[0] < 30 and curve[-1] > 70
    assert ElementTree.parse("learning.svg").find("{*}polyline").get("points").count(",") == 5


def test_grading_an_agent(capsys):
    runpy.run_path(str(ROOT / "examples/python/grade_agent.py"))
    *matches, verdicts = capsys.readouterr().out.splitlines()
    shares = dict(re.match(r"against (\w+): (\d+)%", line).groups() for line in matches)
    assert int(shares["random"]) > 50 > int(shares["perfect"])
    assert sum(map(int, re.findall(r"\d+", verdicts))) == 500
