/* Games in step. Beside each game the batch keeps its board and its mask as rows of bytes. A move
 * changes a byte or two of those, and then all go to the caller in one copy. */
#include <ttt4/batch.h>

#include <stdlib.h>

#include "board/board.h"
#include "core/random.h"
#include "play/bot.h"

/* Each array has one more entry than there are games, and that is the start. */
struct ttt4_batch {
    size_t count, cells;
    size_t game_bytes;
    unsigned char *games;
    int8_t *boards;
    uint8_t *masks;
};

static ttt4_game *game_at(const ttt4_batch *batch, size_t index) {
    return (void *)(batch->games + index * batch->game_bytes);
}

static void set_mask(ttt4_batch *batch, size_t index) {
    ttt4_move moves[TTT4_MAX_CELLS];
    uint8_t *mask = memset(batch->masks + index * batch->cells, false, batch->cells);
    for (size_t i = ttt4_game_find_all_moves(game_at(batch, index), moves, TTT4_MAX_CELLS); i--;)
        mask[moves[i]] = true;
}

static void set_game(ttt4_batch *batch, size_t index, const ttt4_game *game) {
    board_copy(game_at(batch, index), game);
    ttt4_board_write_bytes(game, batch->boards + index * batch->cells);
    set_mask(batch, index);
}

static void restart(ttt4_batch *batch, size_t index) {
    size_t cells = batch->cells, start = batch->count;
    board_copy(game_at(batch, index), game_at(batch, start));
    memcpy(batch->boards + index * cells, batch->boards + start * cells, cells);
    memcpy(batch->masks + index * cells, batch->masks + start * cells, cells);
}

ttt4_status ttt4_batch_new(const ttt4_game *start, size_t games, ttt4_batch **batch) {
    if (!start || !games || !batch) return TTT4_ERR_ARGUMENT;
    if (start->outcome != TTT4_IN_PLAY) return TTT4_ERR_GAME_OVER;
    size_t cells = (size_t)start->cells, game_bytes = board_bytes(start->cells);
    ttt4_batch *made = games < PTRDIFF_MAX / sizeof *start ? malloc(sizeof *made) : NULL;
    if (!made) return TTT4_ERR_NO_MEMORY;
    *made = (ttt4_batch){.count = games, .cells = cells, .game_bytes = game_bytes};
    made->games = malloc(games * game_bytes + sizeof *start);
    made->boards = made->games ? malloc((games + 1) * cells) : NULL;
    made->masks = made->boards ? malloc((games + 1) * cells) : NULL;
    if (!made->masks) {
        ttt4_batch_free(made);
        return TTT4_ERR_NO_MEMORY;
    }
    set_game(made, games, start);
    *batch = made;
    return ttt4_batch_reset(made);
}

void ttt4_batch_free(ttt4_batch *batch) {
    if (!batch) return;
    free(batch->games);
    free(batch->boards);
    free(batch->masks);
    free(batch);
}

ttt4_status ttt4_batch_reset(ttt4_batch *batch) {
    if (!batch) return TTT4_ERR_ARGUMENT;
    for (size_t index = 0; index < batch->count; index++)
        restart(batch, index);
    return TTT4_OK;
}

ttt4_status ttt4_batch_reset_some(ttt4_batch *batch, const uint8_t *flags, size_t games) {
    if (!batch || !flags) return TTT4_ERR_ARGUMENT;
    if (games != batch->count) return TTT4_ERR_SHAPE;
    for (size_t index = 0; index < games; index++)
        if (flags[index]) restart(batch, index);
    return TTT4_OK;
}

static ttt4_status read_arrays(const ttt4_batch *batch, const ttt4_batch_arrays *given,
                               ttt4_batch_arrays *own) {
    *own = (ttt4_batch_arrays)TTT4_BATCH_ARRAYS_INIT;
    ttt4_status status = batch && given ? SIZED_READ(own, given) : TTT4_ERR_ARGUMENT;
    if (status) return status;
    return own->games == batch->count && own->cells == batch->cells ? TTT4_OK : TTT4_ERR_SHAPE;
}

/* Fills the arrays as if no game had just ended. */
static void show_no_ends(const ttt4_batch_arrays *out) {
    if (out->outcomes) memset(out->outcomes, TTT4_IN_PLAY, out->games);
    if (out->rewards) memset(out->rewards, 0, out->games);
}

static void show_rows(const ttt4_batch *batch, void *to, const void *from) {
    if (to) memcpy(to, from, batch->count * batch->cells);
}

/* A column can be played while its top cell is free. */
static void show_action_masks(const ttt4_batch *batch, uint8_t *masks) {
    size_t actions = (size_t)ttt4_game_count_actions(game_at(batch, 0));
    if (actions == batch->cells) show_rows(batch, masks, batch->masks);
    for (size_t index = 0; actions < batch->cells && index < batch->count; index++)
        for (size_t col = 0; col < actions; col++)
            masks[index * actions + col] = !batch->boards[index * batch->cells + col];
}

static void show_positions(const ttt4_batch *batch, const ttt4_batch_arrays *out) {
    show_rows(batch, out->boards, batch->boards);
    show_rows(batch, out->masks, batch->masks);
    if (out->action_masks) show_action_masks(batch, out->action_masks);
    for (size_t index = 0; out->to_move && index < batch->count; index++)
        out->to_move[index] = (int8_t)game_at(batch, index)->to_move;
}

ttt4_status ttt4_batch_observe(const ttt4_batch *batch, const ttt4_batch_arrays *arrays) {
    ttt4_batch_arrays out;
    ttt4_status status = read_arrays(batch, arrays, &out);
    if (status) return status;
    show_no_ends(&out);
    show_rows(batch, out.final_boards, batch->boards);
    show_positions(batch, &out);
    return TTT4_OK;
}

/* The cell of a legal move or action, or TTT4_NO_MOVE. A column's number is also that of its top
 * cell, and where both are legal they are the same move. */
static inline ttt4_move cell_meant(const ttt4_batch *batch, size_t index, ttt4_move move) {
    if (move < 0 || (size_t)move >= batch->cells) return TTT4_NO_MOVE;
    return batch->masks[index * batch->cells + (size_t)move]
               ? move
               : ttt4_game_move_of(game_at(batch, index), move);
}

static void play(ttt4_batch *batch, size_t index, ttt4_move move, const ttt4_batch_arrays *out) {
    ttt4_game *game = game_at(batch, index);
    ttt4_player mover = game->to_move;
    size_t row = index * batch->cells, at = row + (size_t)move;
    board_play(game, move);
    batch->boards[at] = (int8_t)mover;
    batch->masks[at] = false;
    if (board_has_gravity(game) && move >= game->cols) batch->masks[at - (size_t)game->cols] = true;
    if (board_is_renju(game)) set_mask(batch, index);
    if (out->final_boards) out->final_boards[at] = (int8_t)mover;
    if (game->outcome == TTT4_IN_PLAY) return;
    if (out->outcomes) out->outcomes[index] = (int8_t)game->outcome;
    if (out->rewards) out->rewards[index] = (int8_t)(winner_of(game->outcome) * mover);
    restart(batch, index);
}

ttt4_status ttt4_batch_step(ttt4_batch *batch, const ttt4_move *moves,
                            const ttt4_batch_arrays *arrays, size_t *culprit) {
    ttt4_batch_arrays out;
    ttt4_status status = moves ? read_arrays(batch, arrays, &out) : TTT4_ERR_ARGUMENT;
    if (status) return status;
    for (size_t index = 0; index < batch->count; index++) {
        ttt4_move move = moves[index];
        if (cell_meant(batch, index, move) != TTT4_NO_MOVE || move == TTT4_NO_MOVE) continue;
        if (culprit) *culprit = index;
        return board_refusal(game_at(batch, index), move);
    }
    show_no_ends(&out);
    show_rows(batch, out.final_boards, batch->boards);
    for (size_t index = 0; index < batch->count; index++) {
        /* A whole test again, so that moves that change under us can do no harm. */
        ttt4_move cell = cell_meant(batch, index, moves[index]);
        if (cell != TTT4_NO_MOVE) play(batch, index, cell, &out);
    }
    show_positions(batch, &out);
    return TTT4_OK;
}

/* Trying cells, or columns, until one is legal is quicker than listing the moves. */
static ttt4_move draw_move(const ttt4_game *game, ttt4_random *random) {
    bool by_column = board_has_gravity(game);
    for (;;) {
        ttt4_move drawn =
            (ttt4_move)random_below(random, (uint32_t)(by_column ? game->cols : game->cells));
        if (!board_is_free(game, drawn)) continue;
        if (by_column) return ttt4_board_landing(game, drawn);
        if (!board_mover_is_restricted(game) || !ttt4_board_foul(game, drawn)) return drawn;
    }
}

ttt4_status ttt4_batch_draw_moves(const ttt4_batch *batch, uint64_t seed, ttt4_move *moves,
                                  size_t games) {
    if (!batch || !moves) return TTT4_ERR_ARGUMENT;
    if (games != batch->count) return TTT4_ERR_SHAPE;
    ttt4_random random = random_from_seed(seed);
    for (size_t index = 0; index < games; index++)
        moves[index] = draw_move(game_at(batch, index), &random);
    return TTT4_OK;
}

ttt4_status ttt4_batch_choose_moves(const ttt4_batch *batch, ttt4_bot *bot,
                                    const ttt4_limits *limits, const int8_t *sides,
                                    ttt4_move *moves, size_t games) {
    if (!batch || !bot || !moves) return TTT4_ERR_ARGUMENT;
    if (games != batch->count) return TTT4_ERR_SHAPE;
    for (size_t index = 0; index < games; index++) {
        const ttt4_game *game = game_at(batch, index);
        if (sides && sides[index] != game->to_move) {
            moves[index] = TTT4_NO_MOVE;
        } else if (bot_plays_at_random(bot)) {
            moves[index] = draw_move(game, &bot->random);
        } else {
            ttt4_result choice = TTT4_RESULT_INIT;
            ttt4_status status = ttt4_bot_choose(bot, game, limits, &choice);
            if (status || choice.stopped == TTT4_ERR_CANCELLED)
                return status ? status : choice.stopped;
            moves[index] = choice.move;
        }
    }
    return TTT4_OK;
}

ttt4_status ttt4_batch_get_game(const ttt4_batch *batch, size_t index, ttt4_game **copy) {
    if (!batch || index >= batch->count) return TTT4_ERR_ARGUMENT;
    return ttt4_game_clone(game_at(batch, index), copy);
}

ttt4_status ttt4_batch_set_game(ttt4_batch *batch, size_t index, const ttt4_game *game) {
    if (!batch || index >= batch->count || !game) return TTT4_ERR_ARGUMENT;
    if (!board_has_rules_of(game, game_at(batch, index))) return TTT4_ERR_OTHER_RULES;
    if (game->outcome != TTT4_IN_PLAY) return TTT4_ERR_GAME_OVER;
    set_game(batch, index, game);
    return TTT4_OK;
}
