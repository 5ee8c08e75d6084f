"""Solve a position from Python: best_move.py POSITION"""
import ctypes as c
import sys


class Result(c.Structure):  # ttt4_result, from ttt4/result.h
    _fields_ = [("size", c.c_size_t), ("move", c.c_int32), ("winner", c.c_int32),
                ("plies", c.c_int32), ("stopped", c.c_int32), ("estimate", c.c_int64),
                ("nodes", c.c_uint64), ("seconds", c.c_double)]


ttt4 = c.CDLL("libttt4.so.0")
ttt4.ttt4_status_message.restype = c.c_char_p


def solve(position: str) -> tuple[str, int]:
    """Return the winner, and a cell that keeps the result."""
    game, result = c.c_void_p(), Result(size=c.sizeof(Result))
    status = ttt4.ttt4_game_parse(position.encode(), 0, c.byref(game), None)
    status = status or ttt4.ttt4_solve(game, None, c.byref(result))
    ttt4.ttt4_game_free(game)
    if status:
        raise ValueError(ttt4.ttt4_status_message(status).decode())
    return {1: "X", 2: "O", 3: "tie"}[result.winner], result.move


if __name__ == "__main__":
    print(*solve(sys.argv[1]))
