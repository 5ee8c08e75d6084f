/* Bots and matches on a board: the generic ones, with the board's oracle and its records. */
#include "board/playout.h"
#include "board/record.h"
#include "play/bot.h"
#include "play/match.h"
#include "study/board_oracle.h"

ttt4_status ttt4_bot_choose(ttt4_bot *bot, const ttt4_game *game, const ttt4_limits *limits,
                            ttt4_result *result) {
    ttt4_status status = bot && game ? ttt4_board_need_oracle(&bot->oracle) : TTT4_ERR_ARGUMENT;
    if (status) return status;
    ttt4_game copy;
    board_copy(&copy, game);
    return ttt4_bot_choose_with(bot, bot->oracle, ttt4_game_state(&copy), limits, result);
}

typedef struct {
    ttt4_match match; /* first, so that a match leads back here */
    ttt4_record record;
} board_match;

static ttt4_status ask(const ttt4_contestant *contestant, ttt4_state state, ttt4_result *choice) {
    if (contestant->bot)
        return ttt4_bot_choose(contestant->bot, state.self, contestant->limits, choice);
    if (contestant->choose)
        return contestant->choose(contestant->context, state.self, &choice->move);
    return ttt4_match_ask(contestant, state, choice);
}

static ttt4_status announce_record(const board_match *play) {
    const ttt4_match_options *options = &play->match.options;
    return options->on_game ? options->on_game(options->context, &play->record) : TTT4_OK;
}

static ttt4_status announce(ttt4_match *match, const ttt4_history *history, ttt4_state end) {
    board_match *play = (board_match *)match;
    board_history *played = &play->record.history;
    played->length = ttt4_history_get_moves(history, played->moves, TTT4_MAX_CELLS);
    ttt4_status status = announce_record(play);
    return status ? status : ttt4_match_announce(match, history, end);
}

static bool is_pure_chance(const ttt4_match *match) {
    const ttt4_match_options *options = &match->options;
    for (int seat = 0; seat < 2; seat++)
        if (!match->contestants[seat].bot || !bot_plays_at_random(match->contestants[seat].bot))
            return false;
    return !options->on_history && !options->swap_sides && !options->opening_plies &&
           options->max_plies >= TTT4_MAX_CELLS;
}

/* Two random bots need not be asked: their game is a playout, which only shuffles one list. */
static ttt4_status play_by_chance(board_match *play) {
    ttt4_match *match = &play->match;
    board_history *played = &play->record.history;
    ttt4_random *x = &match->contestants[0].bot->random, *o = &match->contestants[1].bot->random;
    ttt4_status status = TTT4_OK;
    ttt4_game_find_all_moves(&played->start, played->moves, TTT4_MAX_CELLS);
    while (!status && match->tally.games < match->options.games) {
        if (match_is_cancelled(match)) return TTT4_ERR_CANCELLED;
        board_copy(&played->game, &played->start);
        uint64_t seed = mix_bits(random_next(x));
        played->length = ttt4_board_play_out(&played->game, played->moves, seed ^ random_next(o));
        match_count(&match->tally, played->game.outcome, played->length);
        status = announce_record(play);
    }
    return status;
}

ttt4_status ttt4_match_play(const ttt4_game *start, const ttt4_contestant *x,
                            const ttt4_contestant *o, const ttt4_match_options *options,
                            ttt4_match_result *result) {
    if (!start) return TTT4_ERR_ARGUMENT;
    board_match play = {.record = {{.start = *start, .game = *start}}};
    ttt4_status status = ttt4_match_open(&play.match, x, o, options, result);
    if (status) return status;
    play.match.ask = ask;
    play.match.announce = announce;
    status = is_pure_chance(&play.match)
                 ? play_by_chance(&play)
                 : ttt4_match_run(&play.match, ttt4_game_state(&play.record.history.game));
    *result = play.match.tally;
    return status;
}
