/* The rules, all in one place: which moves are legal, what a line means, and which shortcuts a
 * search may take. Its parts lines.h, renju.h and symmetry.h say what a line is, what renju
 * forbids, and which images of a position play alike. No other code decides any of this. */
#ifndef TTT4_BOARD_RULES_H
#define TTT4_BOARD_RULES_H

#include "board/lines.h"
#include "board/renju.h"
#include "board/symmetry.h"

enum { KNOWN_VARIANTS = TTT4_MISERE | TTT4_EXACT | TTT4_GRAVITY | TTT4_RENJU };

/* Fills in all that follows from an empty board's size, k and variant. */
void ttt4_board_init_rules(ttt4_game *game);

/* Which shortcuts are sound */

/* Only under the plain rules does an extra mark never hurt. Under misère it can complete a line,
 * under `exact` or renju spoil one, and under gravity lift the opponent to one. Zones rest on this,
 * as do strategy stealing and passing over the cells that are in no open line. */
static inline bool board_marks_never_hurt(const ttt4_game *game) {
    return !game->variant;
}

/* Whether a side wants a line, and so takes a win at once, or else blocks one. */
static inline bool board_lines_win(const ttt4_game *game) {
    return !(game->variant & TTT4_MISERE);
}

/* Whether any free cell may be taken, which a strategy that steers a potential needs. */
static inline bool board_choice_is_free(const ttt4_game *game) {
    return !(game->variant & (TTT4_GRAVITY | TTT4_RENJU));
}

/* Whether a mark in no open line does nothing but pass the turn, so that one such move stands for
 * all. Under `exact` or renju it may lengthen a run, and under gravity it opens the cell above. */
static inline bool board_dead_cells_are_alike(const ttt4_game *game) {
    return !(game->variant & ~(unsigned)TTT4_MISERE);
}

/* Whether the marks of a position with no line can be played in any order. */
static inline bool board_order_is_free(const ttt4_game *game) {
    return !(game->variant & ~(unsigned)TTT4_MISERE);
}

/* The plies to a tie, which takes a full board; but renju can leave X with no cell before that. */
static inline int32_t board_tie_plies(const ttt4_game *game) {
    return board_is_renju(game) ? TTT4_UNKNOWN : game->free_cells;
}

/* Legal moves */

/* Says whether renju may forbid some cells to the side to move. */
static inline bool board_mover_is_restricted(const ttt4_game *game) {
    return board_is_renju(game) && game->to_move == TTT4_X;
}

static inline bool board_has_gravity(const ttt4_game *game) {
    return game->variant & TTT4_GRAVITY;
}

/* Says whether a mark in this cell would hang over a free one, against gravity. */
static inline bool board_floats(const ttt4_game *game, ttt4_move cell) {
    ttt4_move below = cell + game->cols;
    return board_has_gravity(game) && below < game->cells && board_is_free(game, below);
}

/* Says whether a mark lies on this cell, under gravity. */
static inline bool board_is_covered(const ttt4_game *game, ttt4_move cell) {
    return board_has_gravity(game) && cell >= game->cols && !board_is_free(game, cell - game->cols);
}

/* Why the side to move may not play this cell, or TTT4_OK. */
static inline ttt4_status board_refusal(const ttt4_game *game, ttt4_move cell) {
    if (!board_has_cell(game, cell)) return TTT4_ERR_NO_SUCH_CELL;
    if (game->outcome != TTT4_IN_PLAY) return TTT4_ERR_GAME_OVER;
    if (!board_is_free(game, cell)) return TTT4_ERR_CELL_TAKEN;
    if (board_mover_is_restricted(game)) return ttt4_board_foul(game, cell);
    return board_floats(game, cell) ? TTT4_ERR_FLOATING : TTT4_OK;
}

static inline bool board_is_legal(const ttt4_game *game, ttt4_move cell) {
    return board_refusal(game, cell) == TTT4_OK;
}

/* The cell where a mark would land in a column, counted from 0; TTT4_NO_MOVE if it is full. */
ttt4_move ttt4_board_landing(const ttt4_game *game, int col);

/* The cells where a mark would land, on a board of one word with these cells filled. */
static inline uint64_t word_landings(int cells, int cols, uint64_t filled) {
    uint64_t open = low_bits(cells) & ~filled;
    return open & ~(open >> cols);
}

/* The first mark that floats, or TTT4_NO_MOVE. */
ttt4_move ttt4_board_first_floating(const ttt4_game *game);

/* ttt4_game_find_all_moves() for an unfinished game under gravity. */
size_t ttt4_board_find_landings(const ttt4_game *game, ttt4_move *moves, size_t capacity);

/* Wins */

/* The player whose line wins the game for `player`. It is its own inverse, so it also gives the
 * player who wins by a line of `player`'s. */
static inline ttt4_player board_line_maker(const ttt4_game *game, ttt4_player player) {
    return board_lines_win(game) ? player : -player;
}

/* Sets the outcome from the marks and the turn, unless both sides have a line. */
ttt4_status ttt4_board_judge(ttt4_game *game);

/* Passes the turn after `mover` added a mark, and sets the outcome. */
static inline void board_end_turn(ttt4_game *game, ttt4_player mover, ttt4_move cell,
                                  bool has_line) {
    game->to_move = -mover;
    game->last_move = cell;
    /* A mask, as a branch would be hard to predict. */
    game->outcome = game->line_outcomes[side_of(mover)] & -(int)has_line;
    if (__builtin_expect(--game->free_cells == 0, false) && !game->outcome)
        game->outcome = TTT4_TIE;
}

static inline void quick_move_by(ttt4_game *game, ttt4_player mover, ttt4_move cell) {
    uint64_t marks = game->marks[0][side_of(mover)] |= bit(cell);
    if (__builtin_expect(game->cells <= LANE_CELLS, true))
        board_end_turn(game, mover, cell, lanes_have_run(game, (uint16_t)marks));
    else
        board_end_turn(game, mover, cell, word_has_run(game, marks, QUICK_FOLDS));
}

/* The commonest boards are one word with k up to 4, where any free cell is legal and the test for a
 * line has no loop. The processor predicts the turn, so with a branch for each side the move need
 * not wait for the one before. */
static inline void board_play_quick(ttt4_game *game, ttt4_move cell) {
    if (game->to_move == TTT4_X)
        quick_move_by(game, TTT4_X, cell);
    else
        quick_move_by(game, TTT4_O, cell);
}

/* board_play() for a board of any kind. */
void ttt4_board_play_any(ttt4_game *game, ttt4_move cell);

/* Plays a legal move. */
static inline void board_play(ttt4_game *game, ttt4_move cell) {
    if (game->quick_cells)
        board_play_quick(game, cell);
    else
        ttt4_board_play_any(game, cell);
}

/* ttt4_game_undo_move() for a board of any kind. */
ttt4_status ttt4_board_undo_any(ttt4_game *game, ttt4_move cell);

#endif
