/* The way into play. A state that is a board gets the board's oracle and its records here, so that
 * lib/play need not know of boards, nor lib/board of any search. */
#include "analysis/board_oracle.h"
#include "board/playout.h"
#include "board/record.h"
#include "play/bot.h"
#include "play/match.h"

ttt4_status ttt4_bot_choose_for_state(ttt4_bot *bot, ttt4_state state, const ttt4_limits *limits,
                                      ttt4_result *result) {
    if (!bot || !ttt4_state_is_board(state))
        return ttt4_bot_choose_with(bot, NULL, state, limits, result);
    ttt4_status status = ttt4_board_need_oracle(&bot->oracle);
    return status ? status : ttt4_bot_choose_with(bot, bot->oracle, state, limits, result);
}

ttt4_status ttt4_bot_choose(ttt4_bot *bot, const ttt4_game *game, const ttt4_limits *limits,
                            ttt4_result *result) {
    if (!game) return TTT4_ERR_ARGUMENT;
    ttt4_game copy;
    board_copy(&copy, game);
    return ttt4_bot_choose_for_state(bot, ttt4_game_state(&copy), limits, result);
}

typedef struct {
    ttt4_match match;   /* first, so that a match leads back here */
    ttt4_record record; /* on a board, the last game */
} recorded_match;

static ttt4_status ask(const ttt4_contestant *contestant, ttt4_state state, ttt4_result *choice) {
    if (contestant->bot)
        return ttt4_bot_choose_for_state(contestant->bot, state, contestant->limits, choice);
    if (contestant->choose)
        return contestant->choose(contestant->context, state.self, &choice->move);
    return contestant->choose_for_state(contestant->context, state, &choice->move);
}

static refused_move refusal_of(const ttt4_game *game, ttt4_move move) {
    bool is_cell = board_has_cell(game, move);
    refused_move refused = {board_refusal(game, move), is_cell ? move : TTT4_NO_MOVE, "?"};
    if (is_cell) ttt4_game_format_cell(game, move, refused.name, sizeof refused.name);
    return refused;
}

static ttt4_status announce(ttt4_match *match, const ttt4_history *history, ttt4_state end) {
    const ttt4_match_options *options = &match->options;
    if (options->on_game) {
        ttt4_record *played = &((recorded_match *)match)->record;
        board_copy(&played->game, end.self);
        played->length = ttt4_history_get_moves(history, played->moves, TTT4_MAX_CELLS);
        played->refused = match->was_forfeited ? refusal_of(&played->game, match->illegal_move)
                                               : (refused_move){0};
        ttt4_status status = options->on_game(options->context, played);
        if (status) return status;
    }
    return options->on_history ? options->on_history(options->context, history, end) : TTT4_OK;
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
static ttt4_status play_by_chance(ttt4_match *match, ttt4_record *played) {
    ttt4_random *x = &match->contestants[0].bot->random, *o = &match->contestants[1].bot->random;
    ttt4_status status = TTT4_OK;
    ttt4_game_find_all_moves(&played->start, played->moves, TTT4_MAX_CELLS);
    while (!status && match->tally.games < match->options.games) {
        if (match_is_cancelled(match)) return TTT4_ERR_CANCELLED;
        board_copy(&played->game, &played->start);
        uint64_t seed = mix_bits(random_next(x));
        played->length = ttt4_board_play_out(&played->game, played->moves, seed ^ random_next(o));
        match_count(&match->tally, played->game.outcome, played->length);
        if (match->options.on_game) status = match->options.on_game(match->options.context, played);
    }
    return status;
}

ttt4_status ttt4_match_play_state(ttt4_state start, const ttt4_contestant *x,
                                  const ttt4_contestant *o, const ttt4_match_options *options,
                                  ttt4_match_result *result) {
    recorded_match play = {0};
    ttt4_match *match = &play.match;
    ttt4_status status = ttt4_match_open(match, x, o, options, result);
    if (status) return status;
    if (ttt4_state_is_board(start))
        board_copy(&play.record.start, start.self);
    else if (match->options.on_game || match->contestants[0].choose || match->contestants[1].choose)
        return TTT4_ERR_ARGUMENT;
    match->ask = ask;
    match->announce = announce;
    status = ttt4_state_is_board(start) && is_pure_chance(match)
                 ? play_by_chance(match, &play.record)
                 : ttt4_match_run(match, start);
    *result = match->tally;
    return status;
}

ttt4_status ttt4_match_play(const ttt4_game *start, const ttt4_contestant *x,
                            const ttt4_contestant *o, const ttt4_match_options *options,
                            ttt4_match_result *result) {
    if (!start) return TTT4_ERR_ARGUMENT;
    ttt4_game copy;
    board_copy(&copy, start);
    return ttt4_match_play_state(ttt4_game_state(&copy), x, o, options, result);
}
