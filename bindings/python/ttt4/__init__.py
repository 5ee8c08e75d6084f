"""Tic-tac-toe on any m,n,k board, game-tree search and an exact solver.

>>> game = Game("4x4 moves=9,a")
>>> game.solve().winner
'X'

`ttt4.arrays` (with NumPy) works on many boards at once, and `ttt4.gym` is for Gymnasium.
"""
from ttt4 import _core
from ttt4._errors import (BusyError, CertificateError, Error, IllegalMoveError, InputError,
                          LimitError, ParseError, ReadNotice, StateError)
from ttt4._files import Reading, ReadOptions, read, scan
from ttt4._game import Analyzer, Game, check_certificate, review
from ttt4._limits import Limits
from ttt4._mcts import Mcts, States
from ttt4._play import LEVELS, Bot, play_match
from ttt4._results import (Analysis, Certificate, Counts, Guess, Judgement, Level, Line, Match,
                           Progress, Result, Review, Score, Side, Stop, Tree, Verdict, Visits,
                           Winner)
from ttt4._sample import Sample, sample
from ttt4._search import Search, State, check, count, perft

__version__: str = _core.VERSION

__all__ = [
    "LEVELS", "Analysis", "Analyzer", "Bot", "BusyError", "Certificate", "CertificateError",
    "Counts", "Error", "Game", "Guess", "IllegalMoveError", "InputError", "Judgement", "Level",
    "LimitError", "Limits", "Line", "Match", "Mcts", "ParseError", "Progress", "ReadNotice",
    "ReadOptions", "Reading", "Result", "Review", "Sample", "Score", "Search", "Side", "State",
    "StateError", "States", "Stop", "Tree", "Verdict", "Visits", "Winner", "check",
    "check_certificate", "count", "perft", "play_match", "read", "review", "sample", "scan",
]

# Pickles and tracebacks then name no private module, so those can change.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
