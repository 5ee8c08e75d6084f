/* The answers of why and review, put for people; and the time that they get by default. */
#ifndef COMMON_LESSONS_H
#define COMMON_LESSONS_H

#include "output.h"

/* Once a winner is proven, its line gets this much more time, so that no proof is wasted. */
enum { LINE_SECONDS = 60 };

/* An answer of ttt4_why(). */
typedef struct {
    ttt4_result result;
    size_t length;
    ttt4_move moves[TTT4_MAX_CELLS];
    bool is_forced[TTT4_MAX_CELLS];
} shown_line;

ttt4_status find_line(const ttt4_game *game, const ttt4_limits *limits, shown_line *line);

/* Adds the board with the line's moves numbered in it, the verdict, the moves and a key. */
void add_line_text(text_buffer *out, const ttt4_game *game, const shown_line *line, bool colour);

/* The time for a whole game. Its opening is often beyond proof, and would take any more. */
double review_seconds(const ttt4_record *record);

ttt4_judgement judgement_of(const ttt4_review *review, size_t ply);

/* Adds a row for each move of the game that was last reviewed, and names the move that lost it. */
void add_review_text(text_buffer *out, const ttt4_game *start, const ttt4_review *review,
                     const ttt4_review_result *result);

#endif
