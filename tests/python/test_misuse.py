"""Ctrl-C, threads and plain abuse. What could crash runs in an interpreter of its own."""
import os
import signal
import subprocess
import sys
import textwrap
import threading

import numpy as np
import pytest
from games import KeyedNim, Nim
from long_calls import HARD, LONG_CALLS

import ttt4
from ttt4.arrays import Batch


@pytest.fixture(autouse=True)
def hear_ctrl_c():
    """A shell starts a background job with SIGINT ignored, and these calls would then never end."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.parametrize("call", LONG_CALLS)
def test_another_thread_runs_and_its_ctrl_c_stops_the_call(call):
    handler = signal.getsignal(signal.SIGINT)
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        LONG_CALLS[call]()
    timer.join()
    assert signal.getsignal(signal.SIGINT) is handler


@pytest.mark.parametrize("verb", ["do_move", "undo_move"])
def test_ctrl_c_leaves_no_move_half_made(verb):
    game, calls = KeyedNim(3, 4, 5), []
    method = getattr(game, verb)

    def interrupted(move):
        calls.append(move)
        game.heaps.reverse()
        if len(calls) == 20:
            signal.raise_signal(signal.SIGINT)
        game.heaps.reverse()
        method(move)

    setattr(game, verb, interrupted)
    with pytest.raises(KeyboardInterrupt):
        ttt4.Search().best_move(game)
    assert (game.heaps, game.to_move) == ([3, 4, 5], "X")


def test_a_second_ctrl_c_stops_a_move_that_hangs():
    class Hanging(Nim):
        def do_move(self, move):
            while True:
                signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        ttt4.Search().best_move(Hanging(2, 2))


def test_a_handle_serves_one_call_at_a_time():
    bot, game = ttt4.Bot(), HARD.copy()
    has_started, stop, found = threading.Event(), threading.Event(), []
    worker = threading.Thread(target=lambda: found.append(
        bot.think(game, seconds=1000, cancel=stop, progress=lambda now: has_started.set())))
    worker.start()
    try:
        has_started.wait()
        game.__init__("1x1")  # the call has its own copy
        spare = ttt4.Bot()
        with pytest.raises(ttt4.BusyError):
            ttt4.play_match(game, spare, bot)
        assert spare.choose(game) == 0
    finally:
        stop.set()
        worker.join()
    assert found[0].stopped == "cancelled" and found[0].move > 0
    with pytest.raises(ttt4.BusyError):
        bot.choose(HARD, progress=lambda now: bot.choose(game))
    assert bot.choose(game) == 0


def test_threads_share_a_batch():
    batch, steps = Batch("gomoku", 1000), []

    def work():
        for _ in range(30):
            try:
                steps.append(batch.step(batch.random_moves()))
            except (ttt4.BusyError, ttt4.IllegalMoveError):
                pass

    threads = [threading.Thread(target=work) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert steps and all(np.array_equal(s.masks, s.boards.reshape(1000, -1) == 0) for s in steps)


def run(code):
    """Return what a fresh interpreter prints, which must end well and in silence."""
    code = "import threading, time, ttt4\nfrom games import *\n" + textwrap.dedent(code)
    done = subprocess.run([sys.executable, "-X", "dev", "-c", code], capture_output=True, text=True,
                          timeout=120, cwd=os.path.dirname(__file__))
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_threads_share_everything():
    assert run("""
        import random, sys
        sys.setswitchinterval(1e-6)
        game, nim = ttt4.Game(), KeyedNim(2, 3)
        bot, search, mcts, analyzer = ttt4.Bot(), ttt4.Search(), ttt4.Mcts(), ttt4.Analyzer()
        calls = [
            lambda: game.do_move(random.randrange(16)), lambda: game.undo_move(random.randrange(9)),
            lambda: game.__init__(random.choice(["1x1", "26x26", "connect4", "4x4 moves=1,2"])),
            lambda: game.solve(nodes=50), lambda: game.why(nodes=50).names, game.svg,
            lambda: game.review(nodes=50), game.canonical, lambda: bot.choose(game, nodes=50),
            lambda: bot.choose(nim, nodes=50), lambda: search.score_moves(game, nodes=50),
            lambda: search.best_line(nim, nodes=50), lambda: mcts.search(game, nodes=5),
            lambda: mcts.do_move(game, 3), lambda: mcts.search(nim, nodes=5),
            lambda: analyzer.score_moves(game, nodes=50, threads=2),
        ]
        def work():
            for _ in range(300):
                try:
                    random.choice(calls)()
                except ttt4.Error:
                    pass
        threads = [threading.Thread(target=work) for _ in range(4)]
        [thread.start() for thread in threads]
        [thread.join() for thread in threads]
        print(bot.choose(ttt4.Game("1x1")))
    """) == "0\n"


def test_the_interpreter_may_end_during_calls():
    run("""
        hard = ttt4.Game("9x9 k=5")
        for work in (lambda: hard.solve(threads=2, progress=lambda now: True), hard.why,
                     lambda: ttt4.play_match(hard, "hard", lambda game: ttt4.Bot()(game), 999),
                     lambda: ttt4.Search().best_move(Nim(*range(20)))):
            threading.Thread(target=work, daemon=True).start()
        class Slow:
            def __del__(self, sleep=time.sleep):
                sleep(0.1)
        slow = Slow()
        time.sleep(0.1)
    """)


def test_the_stack_cannot_overflow():
    assert run("""
        import sys
        sys.setrecursionlimit(10**6)
        class Nested(Nim):
            def game_over(self):
                return ttt4.Search().best_move(self)
        def work(game):
            try:
                ttt4.Search().best_move(game)
            except RecursionError:
                print("refused")
        work(Nested(1))
        threading.stack_size(1 << 17)
        threading.Thread(target=work, args=(ttt4.Game("gomoku"),)).start()
    """) == "refused\nrefused\n"


def test_any_argument_to_any_call(tmp_path):
    assert int(run(f"""
        import itertools, os, warnings, ttt4.arrays
        os.chdir({str(tmp_path)!r})
        warnings.simplefilter("ignore")
        class Sly:
            def __index__(self):
                game.__init__("1x1")
                return 8
        game = ttt4.Game("3x3")
        odd = [None, -1, 2**70, 0.5, "", "1", [], [[None]], Sly(), game, Nim(1)]
        things = [ttt4, ttt4.arrays, game, ttt4.Bot(), ttt4.Search(), ttt4.Mcts(), ttt4.Analyzer(),
                  ttt4.arrays.Batch(game, 2)]
        things += [type(thing).__new__(type(thing)) for thing in things[2:]]
        calls = 0
        for thing in things:
            for name in dir(thing):
                for arguments in [(), *zip(odd), *itertools.product(odd, odd)]:
                    game.__init__("2x2")
                    try:
                        if not name.startswith("_"):
                            getattr(thing, name)(*arguments)
                            calls += 1
                    except Exception:
                        pass
        print(calls)
    """)) > 100
