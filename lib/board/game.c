/* The handle's life, and moves. */
#include "board/board.h"

#include <stdlib.h>

enum { DEFAULT_SIDE = 4, DEFAULT_K = 3, MOST_CELLS_WITHOUT_K = 16 };

static bool is_side(int32_t length) {
    return length >= 1 && length <= TTT4_MAX_SIDE;
}

static int32_t side_or_default(int32_t length) {
    return length ? length : DEFAULT_SIDE;
}

ttt4_status ttt4_rules_require_k(const ttt4_rules *rules) {
    ttt4_rules own = TTT4_RULES_INIT;
    ttt4_status status = SIZED_READ(&own, rules);
    if (status) return status;
    int32_t rows = side_or_default(own.rows), cols = side_or_default(own.cols);
    if (!is_side(rows) || !is_side(cols)) return TTT4_ERR_BOARD_SIZE;
    bool has_k = own.k || own.variant & TTT4_RENJU;
    return !has_k && rows * cols > MOST_CELLS_WITHOUT_K ? TTT4_ERR_NO_K : TTT4_OK;
}

ttt4_status ttt4_board_init(ttt4_game *game, const ttt4_rules *rules) {
    ttt4_rules own = TTT4_RULES_INIT;
    ttt4_status status = SIZED_READ(&own, rules);
    if (status) return status;
    int32_t rows = side_or_default(own.rows), cols = side_or_default(own.cols);
    int32_t longer = rows > cols ? rows : cols;
    bool is_renju = own.variant & TTT4_RENJU;
    if (!own.k && is_renju) own.k = RENJU_K;
    if (!own.k) own.k = longer < DEFAULT_K ? longer : DEFAULT_K;
    if (!own.first) own.first = TTT4_X;
    if (!is_side(rows) || !is_side(cols)) return TTT4_ERR_BOARD_SIZE;
    if (own.variant > KNOWN_VARIANTS) return TTT4_ERR_NO_SUCH_RULE;
    if (is_renju && (own.variant != TTT4_RENJU || own.k != RENJU_K || longer < RENJU_K))
        return TTT4_ERR_RENJU;
    if (own.k < 1 || own.k > longer) return TTT4_ERR_K;
    if (!is_player(own.first)) return TTT4_ERR_NO_SUCH_PLAYER;

    memset(game, 0, board_bytes(rows * cols));
    game->rows = rows;
    game->cols = cols;
    game->k = own.k;
    game->cells = game->free_cells = rows * cols;
    game->first = game->to_move = own.first;
    game->last_move = TTT4_NO_MOVE;
    game->variant = (uint32_t)own.variant;
    ttt4_board_init_rules(game);
    return TTT4_OK;
}

ttt4_status ttt4_game_new(const ttt4_rules *rules, ttt4_game **game) {
    ttt4_game empty;
    ttt4_status status = ttt4_board_init(&empty, rules);
    return status ? status : ttt4_game_clone(&empty, game);
}

ttt4_status ttt4_game_clone(const ttt4_game *game, ttt4_game **copy) {
    if (!game || !copy) return TTT4_ERR_ARGUMENT;
    ttt4_game *made = malloc(sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    board_copy(made, game);
    *copy = made;
    return TTT4_OK;
}

void ttt4_game_free(ttt4_game *game) {
    free(game);
}

ttt4_status ttt4_game_get_rules(const ttt4_game *game, ttt4_rules *rules) {
    if (!game) return TTT4_ERR_ARGUMENT;
    ttt4_rules own = {sizeof own, game->rows, game->cols, game->k, game->first, game->variant};
    ttt4_status status = SIZED_CHECK(rules);
    if (!status) *rules = own;
    return status;
}

ttt4_status ttt4_game_reset(ttt4_game *game) {
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_status status = ttt4_game_get_rules(game, &rules);
    return status ? status : ttt4_board_init(game, &rules);
}

size_t ttt4_game_find_all_moves(const ttt4_game *game, ttt4_move *moves, size_t capacity) {
    if (!game || game->outcome != TTT4_IN_PLAY) return 0;
    if (board_has_gravity(game)) return ttt4_board_find_landings(game, moves, capacity);
    if (board_mover_is_restricted(game)) return ttt4_board_find_allowed(game, moves, capacity);
    size_t count = (size_t)game->free_cells;
    if (!moves) return count;
    size_t wanted = capacity < count ? capacity : count;
    if (board_is_one_word(game)) {
        uint64_t open = ~word_filled(game);
        for (size_t i = 0; i < wanted; i++, open &= open - 1)
            moves[i] = lowest_bit(open);
        return count;
    }
    /* The bits past the last cell look free too, but they come after all that are wanted. */
    for (size_t word = 0, written = 0; written < wanted; word++) {
        uint64_t open = ~(game->marks[word][0] | game->marks[word][1]);
        for (; written < wanted && open; open &= open - 1)
            moves[written++] = (ttt4_move)word * 64 + lowest_bit(open);
    }
    return count;
}

/* Moves and undo test for their commonest case first, and keep the rest out of line, so that the
 * common case needs no stack frame. */
__attribute__((noinline)) static ttt4_status do_any_move(ttt4_game *game, ttt4_move move) {
    ttt4_status status = game ? board_refusal(game, move) : TTT4_ERR_ARGUMENT;
    if (!status) ttt4_board_play_any(game, move);
    return status;
}

ttt4_status ttt4_game_do_move(ttt4_game *game, ttt4_move move) {
    bool is_common = game && (uint32_t)move < (uint32_t)game->quick_cells &&
                     game->outcome == TTT4_IN_PLAY && !(word_filled(game) >> move & 1);
    if (__builtin_expect(!is_common, false)) return do_any_move(game, move);
    board_play_quick(game, move);
    return TTT4_OK;
}

static inline ttt4_status undo_quick_move_by(ttt4_game *game, ttt4_player mover, ttt4_move move) {
    uint64_t *marks = &game->marks[0][side_of(mover)];
    if (__builtin_expect(!(*marks >> move & 1), false)) return ttt4_board_undo_any(game, move);
    *marks ^= bit(move);
    game->free_cells++;
    game->to_move = mover;
    game->outcome = TTT4_IN_PLAY;
    return TTT4_OK;
}

ttt4_status ttt4_game_undo_move(ttt4_game *game, ttt4_move move) {
    bool is_common =
        game && (uint32_t)move < (uint32_t)game->quick_cells &&
        (__builtin_expect(move == game->last_move, true) || game->outcome == TTT4_IN_PLAY);
    if (__builtin_expect(!is_common, false)) return ttt4_board_undo_any(game, move);
    return game->to_move == TTT4_X ? undo_quick_move_by(game, TTT4_O, move)
                                   : undo_quick_move_by(game, TTT4_X, move);
}

bool ttt4_game_over(const ttt4_game *game) {
    return !game || game->outcome != TTT4_IN_PLAY;
}

ttt4_status ttt4_game_get_value(const ttt4_game *game, int *value) {
    if (!game || !value) return TTT4_ERR_ARGUMENT;
    if (game->outcome == TTT4_IN_PLAY) return TTT4_ERR_IN_PLAY;
    *value = winner_of(game->outcome);
    return TTT4_OK;
}

ttt4_player ttt4_game_to_move(const ttt4_game *game) {
    return game ? game->to_move : TTT4_NOBODY;
}

ttt4_outcome ttt4_game_outcome(const ttt4_game *game) {
    return game ? game->outcome : TTT4_UNKNOWN;
}
