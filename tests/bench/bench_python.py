"""The speed of the installed Python package, and how soon it stops on Ctrl-C.

Work is timed in CPU time, as the best of five runs. Given the path of a shared libttt4, it also
makes the single moves through ctypes.
"""
import ctypes
import os
import runpy
import signal
import sys
import threading
import time
from pathlib import Path

import numpy as np

import ttt4
from ttt4.arrays import Batch, Leaves, label
from ttt4.gym import VectorEnv

sys.path.append(str(Path(__file__).parent.parent / "python"))
from games import KeyedNim  # noqa: E402
from long_calls import LONG_CALLS  # noqa: E402


def best_time(work):
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def report_rate(what, count, work):
    print(f"{what}: {count / best_time(work) / 1e6:.2f} million/s")


def single_moves():
    game, cells = ttt4.Game(), list(range(16)) * 20_000

    def in_package():
        for cell in cells:
            game.do_move(cell)
            game.undo_move(cell)

    report_rate("single moves, each made and undone", len(cells), in_package)
    if len(sys.argv) < 2:
        return
    library, handle = ctypes.CDLL(sys.argv[1]), ctypes.c_void_p()
    if library.ttt4_game_new(None, ctypes.byref(handle)):
        raise MemoryError

    def in_ctypes():
        for cell in cells:
            library.ttt4_game_do_move(handle, cell)
            library.ttt4_game_undo_move(handle, cell)

    report_rate("  the same through ctypes", len(cells), in_ctypes)


def whole_games():
    start = ttt4.Game()

    def play():
        moves = 0
        for turn in range(30_000):
            game = start.copy()
            while not game.game_over():
                legal = game.find_all_moves()
                game.do_move(legal[turn % len(legal)])
                moves += 1
        return moves

    report_rate("moves of whole games, each with game_over and find_all_moves", play(), play)


def batched_steps(position, steps, games=4096):
    batch = Batch(position, games, seed=1)
    script = []
    for _ in range(steps):
        script.append(batch.random_moves().astype(np.int64))  # the type that argmax gives
        batch.step(script[-1])

    def replay():
        batch.reset()
        for moves in script:
            batch.step(moves)

    def play():
        for _ in range(steps):
            batch.step(batch.random_moves())

    report_rate(f"steps of {games} games with boards and masks, {position}", games * steps, replay)
    report_rate("  the same, drawing the moves too", games * steps, play)


def vector_steps(games, steps=300):
    env = VectorEnv(games, "4x4", "random")

    def play():
        _, info = env.reset(seed=1)
        for _ in range(steps):
            info = env.step(info["action_mask"].argmax(axis=1))[-1]

    report_rate(f"steps of a VectorEnv of {games} games against random", games * steps, play)


def guided_search(position):
    """The network is that of the recipe for self-play."""
    game = ttt4.Game(position)
    sys.argv = ["self_play.py", position]
    recipe = runpy.run_path(str(Path(__file__).parents[2] / "examples/python/self_play.py"))
    network = recipe["Network"]()

    def guide(state, moves):
        actions = [state.action_of(move) for move in moves]
        mask = np.zeros((1, game.action_count), np.bool_)
        mask[0, actions] = True
        side = np.array([1 if state.to_move == "X" else -1], np.int8)
        priors, values = network.guide(Leaves(np.asarray(state)[None], side, mask))
        return priors[0, actions].tolist(), values[0]

    guides = {"one by one": {"guide": guide}, "64 at once": {"batch_guide": network.guide}}
    for name, given in guides.items():
        def search():
            return sum(ttt4.Mcts(seed, **given).search(game, nodes=800).nodes for seed in range(20))

        print(f"simulations of MCTS, {position}, {name}: {search() / best_time(search):,.0f}/s")


def all_labels():
    positions = ttt4.sample("4x4", None).boards
    boards = positions[label("4x4", positions).plies > 0]
    seconds = best_time(lambda: label("4x4", boards))
    print(f"every move of {len(boards)} unfinished 4x4 positions, from cold: {seconds:.2f} s")


def python_game():
    def search():
        return ttt4.Search().best_move(KeyedNim(3, 5, 7, 9, 11), nodes=100_000).nodes

    report_rate("nodes of a search in a game written in Python", search(), search)


def interrupt(sent):
    sent.append(time.monotonic())
    os.kill(os.getpid(), signal.SIGINT)


def ctrl_c():
    for name, call in LONG_CALLS.items():
        delays = []
        for after in (0.05, 0.3, 2):
            sent = []
            try:
                threading.Timer(after, interrupt, [sent]).start()
                call()
            except KeyboardInterrupt:
                delays.append(time.monotonic() - sent[0])
        print(f"Ctrl-C stops {name} in at most {max(delays) * 1000:.0f} ms")


single_moves()
whole_games()
batched_steps("4x4", 1000)
batched_steps("gomoku", 300)
vector_steps(256)
vector_steps(4096)
guided_search("4x4")
guided_search("connect4")
all_labels()
python_game()
ctrl_c()
