#include "board/gravity.h"

#include <stdlib.h>

/* For each place in a line, the lines that hold marks in all their other places. */
__attribute__((always_inline)) static inline uint64_t completing(const ttt4_game *game,
                                                                 uint64_t marks, int k) {
    /* In a column only the top place can be free. */
    uint64_t cells = game->word.starts[DOWN];
    for (int place = 1; place < k; place++)
        cells &= marks >> place * word_step(game, DOWN);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (direction == DOWN) continue;
        int step = word_step(game, direction);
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

/* With Connect Four's k as a constant, the loops unroll. */
uint64_t ttt4_gravity_threats(const ttt4_game *game, uint64_t marks, uint64_t filled) {
    return (game->k == 4 ? completing(game, marks, 4) : completing(game, marks, game->k)) & ~filled;
}

static uint64_t threats_of(const ttt4_game *game, ttt4_player player) {
    return ttt4_gravity_threats(game, game->marks[0][side_of(player)], word_filled(game));
}

static uint64_t landings_of(const ttt4_game *game) {
    return word_landings(game->cells, game->cols, word_filled(game));
}

/* A win at once, or else the safe moves. With neither, every move loses equally fast, and a block
 * at least looks like a move. */
static uint64_t best_kind_of_moves(const ttt4_game *game) {
    uint64_t landings = landings_of(game), wins = landings & threats_of(game, game->to_move);
    if (wins) return wins;
    uint64_t threats = threats_of(game, -game->to_move);
    uint64_t safe = gravity_safe_moves(game, landings, threats);
    if (safe) return safe;
    return landings & threats ? landings & threats : landings;
}

/* More for the threats that a move leaves, above all on the mover's own rows; then for a cell that
 * is on those rows and near the middle. Never negative. */
static int promise_of(const ttt4_game *game, uint64_t own_rows, ttt4_move cell) {
    uint64_t marks = game->marks[0][side_of(game->to_move)] | bit(cell);
    uint64_t threats = ttt4_gravity_threats(game, marks, word_filled(game));
    uint64_t lasting = threats & own_rows & ~landings_of(game) & ~(bit(cell) >> game->cols);
    int centrality = game->cols - abs(2 * (cell % game->cols) + 1 - game->cols);
    return 26 * count_bits(threats) + 13 * count_bits(lasting) + 3 * (int)(own_rows >> cell & 1) +
           centrality;
}

size_t ttt4_gravity_candidates(const ttt4_game *game, ttt4_move *moves, size_t capacity) {
    uint64_t cells = best_kind_of_moves(game);
    if (!(cells & (cells - 1))) {
        if (capacity) moves[0] = lowest_bit(cells);
        return 1;
    }
    uint64_t own_rows = gravity_rows(game, game->to_move);
    int ranks[TTT4_MAX_SIDE];
    size_t count = 0;
    for (; cells; cells &= cells - 1) {
        int rank = promise_of(game, own_rows, lowest_bit(cells)) * 64 + lowest_bit(cells);
        size_t place = count++;
        for (; place && ranks[place - 1] < rank; place--)
            ranks[place] = ranks[place - 1];
        ranks[place] = rank;
    }
    for (size_t i = 0; i < count && i < capacity; i++)
        moves[i] = ranks[i] % 64;
    return count;
}

/* The cells that a side can hope to hold. A column with an odd number of free cells has no answer
 * for its lowest, so the follower pairs those cells off, and the leader may get any of them. */
static uint64_t within_reach(const ttt4_game *game, ttt4_player player) {
    uint64_t cells = ~game->marks[0][side_of(-player)];
    if (player == gravity_follower(game)) return cells;
    return cells & (word_filled(game) | gravity_rows(game, player) | landings_of(game));
}

int32_t ttt4_gravity_soonest_win(const ttt4_game *game, ttt4_player player) {
    if (!word_has_any_run(game, within_reach(game, player))) return TTT4_NEVER;
    uint64_t landings = landings_of(game), threats = threats_of(game, player);
    int32_t plies;
    if (player == game->to_move)
        plies = landings & threats ? 1 : 3;
    else
        plies = gravity_safe_moves(game, landings, threats) ? 4 : 2;
    return plies <= game->free_cells ? plies : TTT4_NEVER;
}
