/* What a player's open lines are worth: those that it can still complete, as they hold no opposing
 * mark and, if they must be exact, have none of its own at either end. */
#ifndef TTT4_BOARD_SURVEY_H
#define TTT4_BOARD_SURVEY_H

#include "board/board.h"

/* A cell's weight is at least this if, and only if, taking it completes a line. */
enum { WEIGHT_WINS = 1 << 24 };

/* `potential` is in units of 2^-POTENTIAL_BITS. */
enum { POTENTIAL_BITS = TTT4_MAX_SIDE };

typedef struct {
    int32_t fewest_needed; /* free cells in the fullest open line; above k if there is none */
    int32_t worth;         /* the sum of the lines' weights, which grow fourfold with each mark */
    uint64_t potential;    /* the sum of 2^-(free cells) */
} line_survey;

/* Surveys an unfinished game. If `weights` is not NULL, adds each open line's weight to the entries
 * of its free cells. */
line_survey ttt4_board_survey(const ttt4_game *game, ttt4_player player, uint32_t *weights);

#endif
