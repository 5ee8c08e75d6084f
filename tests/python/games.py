"""Games written in Python, and a plain minimax to judge the library's answers by."""


class Nim:
    """Whoever takes the last counter wins. A move is (heap, how many)."""

    def __init__(self, *heaps):
        self.heaps = list(heaps)
        self.to_move = "X"

    def find_all_moves(self):
        return [(heap, n) for heap, size in enumerate(self.heaps) for n in range(1, size + 1)]

    def do_move(self, move):
        self.heaps[move[0]] -= move[1]
        self.to_move = "O" if self.to_move == "X" else "X"

    def undo_move(self, move):
        self.heaps[move[0]] += move[1]
        self.to_move = "O" if self.to_move == "X" else "X"

    def game_over(self):
        return not any(self.heaps)

    def get_value(self):
        return -1 if self.to_move == "X" else 1


class KeyedNim(Nim):
    def key(self):
        return repr((self.heaps, self.to_move))


class HookedNim(KeyedNim):
    def class_key(self):
        return bytes(sorted(self.heaps)) + self.to_move.encode()

    def candidate_moves(self):
        return reversed(self.find_all_moves())

    def soonest_win(self, player):
        return 1

    def evaluate(self):
        return 0

    def noisy_moves(self):
        return []

    def playout(self, seed):
        return 1 if seed % 2 else -1


def minimax(game):
    """Return X's value and the distance, under best play."""
    if game.game_over():
        return game.get_value(), 0
    sign = 1 if game.to_move == "X" else -1
    return max((after(game, move) for move in game.find_all_moves()),
               key=lambda found: (sign * found[0], -sign * found[0] * found[1]))


def after(game, move):
    game.do_move(move)
    value, plies = minimax(game)
    game.undo_move(move)
    return value, plies + 1


WINNERS = {1: "X", -1: "O", 0: "tie"}
ALL_RULES = ["", "misere", "exact", "gravity", "misere,exact", "misere,gravity", "exact,gravity",
             "misere,exact,gravity"]


class Ring:
    """Each side passes the turn on, or gives up."""

    def __init__(self):
        self.moves = []

    def to_move(self):
        return "XO"[len(self.moves) % 2]

    def find_all_moves(self):
        return ["give up", "pass"]

    def do_move(self, move):
        self.moves.append(move)

    def undo_move(self, move):
        assert self.moves.pop() == move

    def game_over(self):
        return "give up" in self.moves

    def get_value(self):
        return -1 if len(self.moves) % 2 else 1

    def key(self):
        return f"{self.to_move()} {self.game_over()}"
