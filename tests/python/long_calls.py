"""A call of each kind that can take long. None of these ends by itself in under a minute."""
import os

import numpy as np
from games import Nim

import ttt4
from ttt4 import Game
from ttt4.arrays import label

HARD = Game("9x9 k=5")
LONG_CALLS = {
    "solve": lambda: HARD.solve(),
    "solve on threads": lambda: HARD.solve(threads=2),
    "certify": lambda: HARD.certify(os.devnull),
    "split": lambda: HARD.split(4, seconds=1000),
    "score_moves": lambda: HARD.score_moves(),
    "why": lambda: HARD.why(),
    "review": lambda: ttt4.review("9x9 k=5 moves=e5,e4"),
    "search": lambda: ttt4.Search().best_move(HARD),
    "mcts": lambda: ttt4.Mcts().search(HARD, seconds=1000),
    "bot": lambda: ttt4.Bot(seconds=1000).choose(HARD),
    "perft": lambda: ttt4.perft(HARD, 20),
    "count": lambda: ttt4.count(HARD, memory=8 << 30),
    "check": lambda: ttt4.check(HARD, 10**12),
    "random match": lambda: ttt4.play_match(Game(), "random", "random", 10**12),
    "match": lambda: ttt4.play_match(Game(), "easy", "medium", 10**12),
    "sample": lambda: ttt4.sample(HARD, 10**6, player="hard"),
    "label": lambda: label(HARD, np.zeros((4, 81)), threads=2),
    "python game": lambda: ttt4.Search().best_move(Nim(*range(20))),
}
