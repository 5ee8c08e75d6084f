/* The shortcuts of shortcuts.h for Connect Four and its kin, on whole words at a time.
 *
 * A threat is a free cell that would complete a side's line, whether or not a mark can land there
 * yet. The side that would fill the board is the follower. By always answering in the same column
 * it gets the top row and every second one below, and leaves the rows between to the leader:
 *
 *      0  1  2  3     follower      The cell above another is `cols` bits lower.
 *      4  5  6  7     leader
 *      8  9 10 11     follower
 */
#ifndef TTT4_BOARD_GRAVITY_H
#define TTT4_BOARD_GRAVITY_H

#include "board/board.h"

static inline bool gravity_serves(const ttt4_game *game) {
    return game->variant == TTT4_GRAVITY && board_is_one_word(game);
}

size_t ttt4_gravity_candidates(const ttt4_game *game, ttt4_move *moves, size_t capacity);
int32_t ttt4_gravity_soonest_win(const ttt4_game *game, ttt4_player player);
int32_t ttt4_gravity_evaluate(const ttt4_game *game);

/* The threats of a side with these marks. */
uint64_t ttt4_gravity_threats(const ttt4_game *game, uint64_t marks, uint64_t filled);

/* Of the cells where a mark can land, those that do not let the opponent win at once. */
static inline uint64_t gravity_safe_moves(const ttt4_game *game, uint64_t landings,
                                          uint64_t opposing_threats) {
    uint64_t blocks = landings & opposing_threats;
    if (blocks & (blocks - 1)) return 0;
    return (blocks ? blocks : landings) & ~(opposing_threats << game->cols);
}

enum { LEADER, FOLLOWER, ROLES };

static inline ttt4_player gravity_follower(const ttt4_game *game) {
    return game->free_cells & 1 ? game->to_move : -game->to_move;
}

/* The rows that fall to a side if the follower always answers. */
static inline uint64_t gravity_rows(const ttt4_game *game, ttt4_player player) {
    uint64_t leaders = 0;
    for (int row = 1; row < game->rows; row += 2)
        leaders |= low_bits(game->cols) << row * game->cols;
    return player == gravity_follower(game) ? ~leaders : leaders;
}

/* What the evaluation weighs, for each role. A cell is good for the role whose row it is on, and a
 * line is good if its free cells are. A line is near if it lacks at most two marks, and begun if it
 * lacks at most three. */
enum {
    HAS_TURN,
    MIDDLE_MARKS,
    HAS_GOOD_THREAT,
    HAS_BAD_THREAT,
    HAS_BAD_THREATS_APART, /* in two columns */
    COLUMNS_DENIED,        /* where the opponent's move would open a threat */
    BEGUN_LINES,
    BEGUN_GOOD_LINES_ALOFT, /* with no cell where a mark can land now */
    CELLS_OF_BEGUN_LINES,
    GOOD_CELLS_OF_BEGUN_LINES,
    CELLS_OF_NEAR_GOOD_LINES,
    HAS_NEAR_GOOD_LINE,
    HAS_GOOD_LINE,
    GRAVITY_TRAITS,
};

/* Plays out an unfinished game's forced moves, and returns the winner if they decide it. Otherwise
 * it returns TTT4_NOBODY, and fills in the traits of the position after them. */
ttt4_player ttt4_gravity_describe(const ttt4_game *game, int32_t traits[ROLES][GRAVITY_TRAITS]);

#endif
