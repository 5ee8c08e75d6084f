"""Not run, but checked by mypy against the installed package: the types that a user sees."""
from typing import assert_type

import ttt4


class Countdown:
    to_move = "X"

    def find_all_moves(self) -> list[tuple[int, int]]:
        return [(0, 1)]

    def do_move(self, move: tuple[int, int]) -> None: ...

    def undo_move(self, move: tuple[int, int]) -> None: ...

    def game_over(self) -> bool:
        return True

    def get_value(self) -> int:
        return 0


game = ttt4.Game()
game.do_move(ttt4.Bot().choose(game))
assert_type(game.solve(seconds=1).winner, ttt4.Winner)
assert_type(game.score_moves().best_moves, tuple[int, ...])
assert_type(ttt4.Bot().choose(Countdown()), tuple[int, int])
ttt4.play_match(game, lambda seen: seen.find_all_moves()[0], ttt4.Bot())

# mypy reports an ignore that is not needed.
game.solve(second=1)  # type: ignore[call-arg]
game.do_move(1.5)  # type: ignore[arg-type]
ttt4.Bot("best")  # type: ignore[arg-type]
ttt4.Search().best_move("4x4")  # type: ignore[arg-type]
