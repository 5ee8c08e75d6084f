/* A plain board and minimax to check the library against. They share no code with it. */
#ifndef TESTS_NAIVE_H
#define TESTS_NAIVE_H

#include <stdbool.h>
#include <stdint.h>

/* Marks are 1 for X, -1 for O and 0 for a free cell. */
typedef struct {
    int rows, cols, k, to_move;
    int cells[26 * 26];
    bool is_frozen[26 * 26];
    bool misere, exact, gravity, renju;
} naive_board;

naive_board naive_empty(int rows, int cols, int k);

/* What renju would hold against X's mark on a free cell. */
typedef enum { NAIVE_ALLOWED, NAIVE_OVERLINE, NAIVE_DOUBLE_FOUR, NAIVE_DOUBLE_THREE } naive_foul;
naive_foul naive_foul_at(const naive_board *board, int cell);

/* Says whether the cell is free, under gravity has no free cell anywhere below it, and under renju
 * is not forbidden to the mover. */
bool naive_can_play(const naive_board *board, int cell);
bool naive_has_floating_mark(const naive_board *board);
void naive_play(naive_board *board, int cell);
void naive_undo(naive_board *board, int cell);

/* Says whether the player has a line, and marks the cells of every one in `in_line` if given. */
bool naive_has_line(const naive_board *board, int player, bool *in_line);

/* 1, -1, or 0 if neither has a line. */
int naive_winner(const naive_board *board);
int naive_free_cells(const naive_board *board);
bool naive_is_over(const naive_board *board);

/* Leaves the marks now on the board out of its index, so that a large endgame can have a memo. */
void naive_freeze(naive_board *board);

/* The cells that are not frozen, 16 at most, as a number in base 3. */
uint32_t naive_index(const naive_board *board);

/* How many values naive_index() can take. */
uint32_t naive_index_limit(const naive_board *board);

typedef struct {
    int8_t winner; /* 1, -1 or 0 */
    int8_t plies;
} naive_result;

/* Says whether `player` prefers a to b: the fastest win, else a tie, else the slowest loss. */
bool naive_prefers(int player, naive_result a, naive_result b);

/* The result of best play. `memo` is NULL, or holds a zeroed entry for each index and serves games
 * in which the marks tell the turn. */
naive_result naive_minimax(naive_board *board, naive_result *memo);

/* The result of playing a cell, that move included. */
naive_result naive_score(naive_board *board, int cell, naive_result *memo);

/* Calls `visit` once for each position that play reaches from `board`, and returns how many. It
 * announces each move and each undo to `follow`, so that another board can keep step. */
long naive_visit_all(naive_board *board, void (*follow)(void *context, int cell, bool is_undo),
                     void (*visit)(void *context, naive_board *board), void *context);

#endif
