/* A threat is a free cell that would complete a side's line, whether or not a mark can land there
 * yet. The cell above another is `cols` bits lower. */
#include "board/gravity.h"

#include <stdlib.h>

/* For each place in a line, the lines that hold marks in all their other places. */
__attribute__((always_inline)) static inline uint64_t completing(const ttt4_game *game,
                                                                 uint64_t marks, int k) {
    /* In a column only the top place can be free. */
    uint64_t cells = game->word.starts[DOWN];
    for (int place = 1; place < k; place++)
        cells &= marks >> place * game->fold_shifts[0][DOWN];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (direction == DOWN) continue;
        int step = game->fold_shifts[0][direction];
        uint64_t later[TTT4_MAX_SIDE], earlier = game->word.starts[direction];
        later[k - 1] = UINT64_MAX;
        for (int place = k - 1; place > 0; place--)
            later[place - 1] = later[place] & marks >> place * step;
        for (int place = 0; place < k; place++) {
            cells |= (earlier & later[place]) << place * step;
            earlier &= marks >> place * step;
        }
    }
    return cells;
}

static uint64_t threats_of(const ttt4_game *game, uint64_t marks, uint64_t filled) {
    return (game->k == 4 ? completing(game, marks, 4) : completing(game, marks, game->k)) & ~filled;
}

static uint64_t marks_of(const ttt4_game *game, ttt4_player player) {
    return game->marks[0][side_of(player)];
}

static uint64_t landings_of(const ttt4_game *game) {
    return word_landings(game->cells, game->cols, word_filled(game));
}

/* The moves that do not let the opponent win at once. */
static uint64_t safe_moves(const ttt4_game *game) {
    uint64_t threats = threats_of(game, marks_of(game, -game->to_move), word_filled(game));
    uint64_t landings = landings_of(game), blocks = landings & threats;
    if (blocks & (blocks - 1)) return 0;
    return (blocks ? blocks : landings) & ~(threats << game->cols);
}

static uint64_t winning_moves(const ttt4_game *game) {
    return landings_of(game) & threats_of(game, marks_of(game, game->to_move), word_filled(game));
}

/* More for more threats after the move, and then for a column nearer the middle. */
static int promise_of(const ttt4_game *game, ttt4_move cell) {
    uint64_t marks = marks_of(game, game->to_move) | bit(cell);
    int off_centre = abs(2 * (cell % game->cols) + 1 - game->cols);
    return count_bits(threats_of(game, marks, word_filled(game))) * TTT4_MAX_SIDE - off_centre;
}

/* A win at once, or else the safe moves. With neither, every move loses equally fast, and a block
 * at least looks like a move. */
size_t ttt4_gravity_candidates(const ttt4_game *game, ttt4_move *moves, size_t capacity) {
    uint64_t cells = winning_moves(game);
    if (!cells) cells = safe_moves(game);
    if (!cells)
        cells =
            landings_of(game) & threats_of(game, marks_of(game, -game->to_move), word_filled(game));
    if (!cells) cells = landings_of(game);
    if (!(cells & (cells - 1))) {
        if (capacity) moves[0] = lowest_bit(cells);
        return 1;
    }
    int ranks[TTT4_MAX_SIDE];
    size_t count = 0;
    for (; cells; cells &= cells - 1) {
        int rank = (promise_of(game, lowest_bit(cells)) + TTT4_MAX_SIDE) * 64 + lowest_bit(cells);
        size_t place = count++;
        for (; place && ranks[place - 1] < rank; place--)
            ranks[place] = ranks[place - 1];
        ranks[place] = rank;
    }
    for (size_t i = 0; i < count && i < capacity; i++)
        moves[i] = ranks[i] % 64;
    return count;
}

/* The side that would fill the board is the follower. By always answering in the same column it
 * gets the top row and every second one below, and leaves the rows between to the leader. */
static ttt4_player follower_of(const ttt4_game *game) {
    return game->free_cells & 1 ? game->to_move : -game->to_move;
}

static uint64_t leader_rows(const ttt4_game *game) {
    uint64_t rows = 0;
    for (int row = 1; row < game->rows; row += 2)
        rows |= low_bits(game->cols) << row * game->cols;
    return rows;
}

/* The cells that a side can hope to hold. A column with an odd number of free cells has no answer
 * for its lowest, so the follower pairs those cells off, and the leader may get any of them. */
static uint64_t within_reach(const ttt4_game *game, ttt4_player player) {
    uint64_t cells = ~marks_of(game, -player);
    if (player == follower_of(game)) return cells;
    return cells & (word_filled(game) | leader_rows(game) | landings_of(game));
}

int32_t ttt4_gravity_soonest_win(const ttt4_game *game, ttt4_player player) {
    if (!word_has_run(game, within_reach(game, player), game->folds)) return TTT4_NEVER;
    int32_t plies;
    if (player == game->to_move)
        plies = winning_moves(game) ? 1 : 3;
    else
        plies = safe_moves(game) ? 4 : 2;
    return plies <= game->free_cells ? plies : TTT4_NEVER;
}

#include "board/survey.h"
int32_t ttt4_gravity_evaluate(const ttt4_game *game) {
    if (winning_moves(game)) return game->to_move * TTT4_MAX_ESTIMATE;
    return (ttt4_board_survey(game, TTT4_X, NULL).worth -
            ttt4_board_survey(game, TTT4_O, NULL).worth) /
           4;
}
