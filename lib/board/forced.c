/* Forced moves, found by trying the others. */
#include <ttt4/why.h>

#include "board/board.h"
#include "core/outcome.h"

static ttt4_outcome outcome_after(ttt4_game *game, ttt4_move move) {
    board_play(game, move);
    ttt4_outcome outcome = game->outcome;
    ttt4_game_undo_move(game, move);
    return outcome;
}

static bool wins_at_once(ttt4_game *game, ttt4_move move) {
    ttt4_outcome win = outcome_of_value(game->to_move);
    return board_is_legal(game, move) && outcome_after(game, move) == win;
}

static bool can_win_at_once(ttt4_game *game) {
    for (ttt4_move move = 0; move < game->cells; move++)
        if (wins_at_once(game, move)) return true;
    return false;
}

static bool loses_at_once(ttt4_game *game, ttt4_move move) {
    ttt4_outcome loss = outcome_of_value(-game->to_move);
    board_play(game, move);
    bool loses = game->outcome == loss || can_win_at_once(game);
    ttt4_game_undo_move(game, move);
    return loses;
}

/* Against two threats every move loses, but only a block looks forced. */
static bool ignores_threats(ttt4_game *game, ttt4_move move) {
    game->to_move = -game->to_move;
    bool ignores = !wins_at_once(game, move) && can_win_at_once(game);
    game->to_move = -game->to_move;
    return ignores;
}

bool ttt4_game_is_forced(const ttt4_game *game, ttt4_move move) {
    if (!game || !board_is_legal(game, move)) return false;
    ttt4_game copy;
    board_copy(&copy, game);
    if (wins_at_once(&copy, move) || ignores_threats(&copy, move)) return false;
    for (ttt4_move other = 0; other < game->cells; other++)
        if (other != move && board_is_legal(game, other) && !loses_at_once(&copy, other))
            return false;
    return true;
}
