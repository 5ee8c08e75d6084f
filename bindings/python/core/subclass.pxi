# A subclass of Game, which may override the rules that the library's board plays by.

VERBS = ("find_all_moves", "do_move", "undo_move", "game_over", "get_value", "to_move")
HOOKS = ("key", "class_key", "candidate_moves", "soonest_win", "evaluate", "playout",
         "noisy_moves", "max_margin")
METHODS = VERBS + HOOKS


cdef bint is_overridden(Board board, str name) except -1:
    if name == "to_move":
        return getattr(type(board), name) is not getattr(Board, name)
    found = getattr(board, name, None)
    return callable(found) if name in HOOKS else found != getattr(Board, name).__get__(board)


def overrides(Board board not None, tuple names=METHODS):
    """Returns those of the methods that the board's class, or the object itself, has replaced."""
    return [name for name in names if is_overridden(board, name)]


def refuse_overrides(Board board not None, tuple names=VERBS):
    """Refuses a board with an override that the work at hand would bypass. Hooks change no rule."""
    found = overrides(board, names)
    if found:
        raise TypeError(f"this {type(board).__name__} overrides {', '.join(found)}, which this "
                        "call cannot follow; Search, Mcts, Bot and play_match can")


def name_move(game, move):
    """Returns what a player types for a move of any game."""
    if isinstance(game, Board) and hasattr(move, "__index__"):
        if 0 <= move < ttt4_game_get_cells((<Board>game).game, NULL, 0):
            return name_of((<Board>game).game, move)
    return str(move)


def move_meant(game, move):
    """Returns the move that a player means: on any board, it may be given by a cell's name."""
    if isinstance(game, Board) and isinstance(move, str) and move not in game.find_all_moves():
        return game.cell(move)
    return move


def side_to_move(game):
    """Returns "X" or "O", in whichever form the game gives it."""
    side = game.to_move
    side = side() if callable(side) else side
    if side not in SIDES:
        raise wrong_answer("to_move", "'X' or 'O'", side)
    return MARKS[SIDES[side]]
