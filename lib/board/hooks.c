/* The board as a generic state. */
#include "board/keys.h"
#include "board/playout.h"
#include "board/shortcuts.h"

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    return ttt4_game_find_all_moves(self, moves, capacity);
}

static ttt4_status do_move(void *self, ttt4_move move) {
    return ttt4_game_do_move(self, move);
}

static ttt4_status undo_move(void *self, ttt4_move move) {
    return ttt4_game_undo_move(self, move);
}

static bool game_over(const void *self) {
    return ((const ttt4_game *)self)->outcome != TTT4_IN_PLAY;
}

static ttt4_status get_value(const void *self, int *value) {
    return ttt4_game_get_value(self, value);
}

static ttt4_player to_move(const void *self) {
    return ((const ttt4_game *)self)->to_move;
}

static size_t exact_key(const void *self, uint8_t *key, size_t capacity) {
    return ttt4_board_key(self, key, capacity);
}

static size_t class_key(const void *self, uint8_t *key, size_t capacity) {
    return ttt4_board_class_key(self, key, capacity);
}

static size_t candidate_moves(const void *self, ttt4_move *moves, size_t capacity) {
    return game_over(self) ? 0 : ttt4_board_candidates(self, moves, capacity);
}

static int32_t soonest_win(const void *self, ttt4_player player) {
    return ttt4_board_soonest_win(self, player);
}

static int32_t evaluate(const void *self) {
    return ttt4_board_evaluate(self);
}

static int playout(const void *self, uint64_t seed) {
    ttt4_game game;
    board_copy(&game, self);
    ttt4_move cells[TTT4_MAX_CELLS];
    ttt4_game_find_all_moves(&game, cells, TTT4_MAX_CELLS);
    ttt4_board_play_out(&game, cells, mix_bits(seed));
    return winner_of(game.outcome);
}

static void *copy_state(const void *self) {
    ttt4_game *copy = NULL;
    ttt4_game_clone(self, &copy);
    return copy;
}

static void free_state(void *copy) {
    ttt4_game_free(copy);
}

ttt4_state ttt4_game_state(ttt4_game *game) {
    static const ttt4_state_ops ops = {
        .size = sizeof ops,
        .find_all_moves = find_all_moves,
        .do_move = do_move,
        .undo_move = undo_move,
        .game_over = game_over,
        .get_value = get_value,
        .to_move = to_move,
        .key = exact_key,
        .class_key = class_key,
        .candidate_moves = candidate_moves,
        .soonest_win = soonest_win,
        .evaluate = evaluate,
        .playout = playout,
        .copy_state = copy_state,
        .free_state = free_state,
        .shares_tables = true,
    };
    return (ttt4_state){game ? &ops : NULL, game};
}
