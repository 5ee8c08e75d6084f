#include <ttt4/match.h>

#include "board/playout.h"
#include "board/record.h"
#include "core/cancel.h"
#include "core/sized.h"
#include "play/bot.h"

DECLARE_SIZED(ttt4_contestant, context, context);
DECLARE_SIZED(ttt4_match_options, games, games);
DECLARE_SIZED(ttt4_match_result, lengths, lengths);

typedef struct {
    ttt4_contestant contestant;
    ttt4_random *random; /* a random bot's numbers, or NULL */
    const ttt4_cancel *cancel;
} seat;

static ttt4_status take_seat(seat *taken, const ttt4_contestant *given) {
    *taken = (seat){.contestant = TTT4_CONTESTANT_INIT};
    ttt4_contestant *own = &taken->contestant;
    ttt4_budget budget;
    ttt4_status status = SIZED_READ(ttt4_contestant, own, given);
    if (!status && !own->bot == !own->choose) status = TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, own->limits);
    if (status) return status;
    taken->cancel = budget.limits.cancel;
    if (own->bot && own->bot->level == TTT4_RANDOM) taken->random = &own->bot->random;
    return TTT4_OK;
}

/* Gives a legal move. */
static ttt4_status ask(const ttt4_contestant *contestant, const ttt4_game *game, ttt4_move *move) {
    ttt4_result result = {.size = sizeof result, .move = TTT4_NO_MOVE};
    ttt4_status status = contestant->bot
                             ? ttt4_bot_choose(contestant->bot, game, contestant->limits, &result)
                             : contestant->choose(contestant->context, game, &result.move);
    if (status) return status;
    if (result.stopped == TTT4_ERR_CANCELLED) return TTT4_ERR_CANCELLED;
    if (!board_has_cell(game, result.move) || !board_is_free(game, result.move))
        return game->to_move == TTT4_X ? TTT4_ERR_ILLEGAL_X : TTT4_ERR_ILLEGAL_O;
    *move = result.move;
    return TTT4_OK;
}

static ttt4_status play_game(const seat seats[2], board_history *history) {
    for (int side = 0; side < 2; side++)
        if (seats[side].cancel && ttt4_cancel_is_set(seats[side].cancel)) return TTT4_ERR_CANCELLED;
    ttt4_game *game = &history->game;
    board_copy(game, &history->start);
    if (seats[0].random && seats[1].random) {
        uint64_t seed = mix_bits(random_next(seats[0].random));
        history->length =
            ttt4_board_play_out(game, history->moves, seed ^ random_next(seats[1].random));
        return TTT4_OK;
    }
    for (history->length = 0; game->outcome == TTT4_IN_PLAY;) {
        ttt4_move *move = &history->moves[history->length++];
        ttt4_status status = ask(&seats[side_of(game->to_move)].contestant, game, move);
        if (status) return status;
        board_play(game, *move);
    }
    return TTT4_OK;
}

ttt4_status ttt4_match_play(const ttt4_game *start, const ttt4_contestant *x,
                            const ttt4_contestant *o, const ttt4_match_options *options,
                            ttt4_match_result *result) {
    ttt4_match_options own = TTT4_MATCH_OPTIONS_INIT;
    seat seats[2];
    ttt4_status status = start ? SIZED_CHECK(ttt4_match_result, result) : TTT4_ERR_ARGUMENT;
    if (!status) status = SIZED_READ(ttt4_match_options, &own, options);
    if (!status) status = take_seat(&seats[side_of(TTT4_X)], x);
    if (!status) status = take_seat(&seats[side_of(TTT4_O)], o);
    if (status) return status;

    ttt4_match_result tally = TTT4_MATCH_RESULT_INIT;
    ttt4_record record = {{.start = *start, .game = *start}};
    /* Two random bots only shuffle this list, game after game. */
    ttt4_game_find_all_moves(start, record.history.moves, TTT4_MAX_CELLS);
    while (!status && tally.games < (own.games ? own.games : 1)) {
        status = play_game(seats, &record.history);
        if (status) break;
        ttt4_outcome outcome = record.history.game.outcome;
        tally.games++;
        tally.x_wins += outcome == TTT4_X_WINS;
        tally.o_wins += outcome == TTT4_O_WINS;
        tally.ties += outcome == TTT4_TIE;
        tally.lengths[record.history.length]++;
        if (own.on_game) status = own.on_game(own.context, &record);
    }
    ttt4_sized_write(result, &tally, sizeof tally);
    return status;
}
