/* Random games, for MCTS and for matches between random bots. */
#include "board/playout.h"

/* One game is short enough for the top half of a linear congruential generator (Knuth's constants),
 * which costs a single multiplication. */
static inline size_t draw_below(int32_t count, uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)((*state >> 32) * (uint32_t)count >> 32);
}

/* Swaps a random one of the `count` cells to the front. */
static inline ttt4_move draw_cell(ttt4_move *cells, int32_t count, uint64_t *state) {
    ttt4_move *drawn = cells + draw_below(count, state), cell = *drawn;
    *drawn = *cells;
    return *cells = cell;
}

/* Keeps the marks in registers, and updates the game only for the last move. */
static inline size_t play_out_quick(ttt4_game *game, ttt4_move *cells, uint64_t state,
                                    bool in_lanes) {
    int side = side_of(game->to_move);
    uint64_t mover = game->marks[0][side], other = game->marks[0][!side];
    for (int32_t played = 0, count = game->free_cells;; played++) {
        ttt4_move cell = draw_cell(cells + played, count - played, &state);
        uint64_t after = mover | bit(cell);
        bool has_line = in_lanes ? lanes_have_run(game, (uint16_t)after)
                                 : word_has_run(game, after, QUICK_FOLDS);
        if (has_line || played + 1 == count) {
            side ^= played & 1;
            game->marks[0][side] = after;
            game->marks[0][!side] = other;
            game->free_cells -= played;
            board_end_turn(game, side ? TTT4_O : TTT4_X, cell, has_line);
            return (size_t)played + 1;
        }
        mover = other;
        other = after;
    }
}

/* Each mark puts the cell above it in its place among the legal moves. */
static size_t play_out_columns(ttt4_game *game, ttt4_move *cells, uint64_t state) {
    ttt4_move landings[TTT4_MAX_SIDE];
    int32_t count = (int32_t)ttt4_game_find_all_moves(game, landings, TTT4_MAX_SIDE);
    size_t played = 0;
    while (game->outcome == TTT4_IN_PLAY) {
        ttt4_move *drawn = landings + draw_below(count, &state), cell = *drawn;
        *drawn = cell >= game->cols ? cell - game->cols : landings[--count];
        ttt4_board_play_any(game, cells[played++] = cell);
    }
    return played;
}

/* A forbidden cell stays among those to draw from, since it may be allowed later. */
static size_t play_out_renju(ttt4_game *game, ttt4_move *cells, uint64_t state) {
    size_t played = 0, count = 0;
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        if (board_is_free(game, cell)) cells[count++] = cell;
    while (game->outcome == TTT4_IN_PLAY)
        played += !ttt4_game_do_move(game, draw_cell(cells + played, game->free_cells, &state));
    return played;
}

size_t ttt4_board_play_out(ttt4_game *game, ttt4_move *cells, uint64_t seed) {
    if (game->quick_cells && game->outcome == TTT4_IN_PLAY)
        return game->cells <= LANE_CELLS ? play_out_quick(game, cells, seed, true)
                                         : play_out_quick(game, cells, seed, false);
    if (board_has_gravity(game)) return play_out_columns(game, cells, seed);
    if (board_is_renju(game)) return play_out_renju(game, cells, seed);
    size_t played = 0;
    while (game->outcome == TTT4_IN_PLAY)
        ttt4_board_play_any(game, draw_cell(cells + played++, game->free_cells, &seed));
    return played;
}
