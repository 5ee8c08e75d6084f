/* Whatever the bytes, the checker ends in good order, and what it accepts of a position with few
 * free cells is what a plain search finds. */
#include "checker/checker.h"
#include "fuzz.h"

enum { MOST_FREE_CELLS = 12 };

/* For the mover: 1, 0 or -1. */
static int value_of(ttt4_game *game, int alpha, int beta) {
    if (ttt4_game_over(game)) {
        ttt4_outcome outcome = ttt4_game_outcome(game);
        return ((outcome == TTT4_X_WINS) - (outcome == TTT4_O_WINS)) * ttt4_game_to_move(game);
    }
    ttt4_move moves[MOST_FREE_CELLS];
    size_t count = ttt4_game_find_all_moves(game, moves, MOST_FREE_CELLS);
    for (size_t i = 0; i < count && alpha < beta; i++) {
        require(ttt4_game_do_move(game, moves[i]) == TTT4_OK);
        int value = -value_of(game, -beta, -alpha);
        require(ttt4_game_undo_move(game, moves[i]) == TTT4_OK);
        if (value > alpha) alpha = value;
    }
    return alpha;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    verdict found;
    require(ttt4_checker_run(data, size, &found));
    require(!found.fault || found.offset <= size);
    if (found.fault) return 0;
    ttt4_game *game = NULL;
    require(ttt4_game_parse(found.position, 0, &game, NULL) == TTT4_OK);
    int claim = (*found.winner == 'X') - (*found.winner == 'O');
    int free_cells = 0;
    for (const char *at = found.position; *at; at++)
        free_cells += *at == '.';
    if (free_cells <= MOST_FREE_CELLS)
        require(value_of(game, -1, 1) * ttt4_game_to_move(game) == claim);
    ttt4_game_free(game);
    return 0;
}
