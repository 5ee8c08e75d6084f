"""Write positions with the proven winner after every move: make_dataset.py FILE.npz"""
import sys

import numpy as np

import ttt4
from ttt4.arrays import Outcome, label

game = ttt4.Game("5x5 k=4")
positions = ttt4.sample(game, 1000, seed=1, plies=(8, 14), unique=True, unforced=True)
boards, to_move = positions.boards, positions.to_move
labels = label(game, boards, to_move, winners_only=True)

value = to_move * np.select([labels.winners == Outcome.X, labels.winners == Outcome.O], [1, -1])
keeps = labels.move_winners == labels.winners[:, None]
np.savez_compressed(
    sys.argv[1],
    boards=boards * to_move[:, None, None],  # the mover's marks are 1
    value=value,  # for the mover: 1, 0 or -1
    policy=keeps / keeps.sum(axis=1, keepdims=True),  # shared by the moves that keep the result
)
print(f"the mover wins {sum(value > 0)}, ties {sum(value == 0)} and loses {sum(value < 0)}")
