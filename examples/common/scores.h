/* Results, put for people. */
#ifndef COMMON_SCORES_H
#define COMMON_SCORES_H

#include "output.h"

static inline char mark_of(ttt4_player player) {
    return player == TTT4_X ? 'X' : 'O';
}

/* "X", "O", "tie" or "unknown". */
const char *outcome_name(ttt4_outcome outcome);

void add_cell_name(text_buffer *out, const ttt4_game *game, ttt4_move cell);

/* Adds words such as "X wins in 3". */
void add_result_words(text_buffer *out, ttt4_outcome winner, int32_t plies);

/* Adds words such as "O to move: X wins in 4". */
void add_turn_and_result(text_buffer *out, const ttt4_game *game, const ttt4_result *result);

/* Says whether a printed board names its cells in place. Otherwise its margins do. */
bool shows_names(const ttt4_game *game);

void add_board(text_buffer *out, const ttt4_game *game, const ttt4_board_style *style);

/* Adds the board with each free cell's result drawn in it, a verdict, and a key. */
void add_scored_board(text_buffer *out, const ttt4_game *game, const ttt4_result *result,
                      const ttt4_score *scores, bool colour);

#endif
