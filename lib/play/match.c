#include "play/match.h"

#include "core/budget.h"
#include "core/outcome.h"
#include "play/history.h"

/* An opening ends early after this many draws in a row that would end the game. */
enum { OPENING_TRIES = 16 };

static ttt4_status take_seat(ttt4_match *match, int seat, const ttt4_contestant *given) {
    ttt4_contestant *own = &match->contestants[seat];
    ttt4_budget budget;
    ttt4_status status = SIZED_READ(own, given);
    int ways = (own->bot != NULL) + (own->choose != NULL) + (own->choose_for_state != NULL);
    if (!status) status = ways == 1 ? ttt4_budget_start(&budget, own->limits) : TTT4_ERR_ARGUMENT;
    if (!status) match->cancels[seat] = budget.limits.cancel;
    return status;
}

ttt4_status ttt4_match_open(ttt4_match *match, const ttt4_contestant *x, const ttt4_contestant *o,
                            const ttt4_match_options *options, const ttt4_match_result *result) {
    *match = (ttt4_match){.tally.size = sizeof match->tally};
    ttt4_match_options *own = &match->options;
    ttt4_status status = SIZED_CHECK(result);
    if (!status) status = SIZED_READ(own, options);
    if (!status) status = take_seat(match, 0, x);
    if (!status) status = take_seat(match, 1, o);
    if (!status && (own->opening_plies < 0 || own->max_plies < 0)) status = TTT4_ERR_ARGUMENT;
    if (!own->games) own->games = 1;
    if (!own->max_plies) own->max_plies = TTT4_MAX_PLIES;
    return status;
}

static size_t length_of(const ttt4_history *history) {
    return ttt4_history_get_moves(history, NULL, 0);
}

static bool goes_on(ttt4_state state, const ttt4_history *history, int32_t most_plies) {
    return length_of(history) < (size_t)most_plies && !ttt4_state_game_over(state);
}

static ttt4_status play_opening(const ttt4_match *match, ttt4_state state, ttt4_history *history) {
    const ttt4_match_options *options = &match->options;
    uint64_t number = match->tally.games / (options->swap_sides ? 2 : 1);
    ttt4_random random = random_from_seed(mix_bits(options->seed) + number);
    int32_t plies =
        options->opening_plies < options->max_plies ? options->opening_plies : options->max_plies;
    ttt4_status status = TTT4_OK;
    for (int tries = 0; !status && tries < OPENING_TRIES && goes_on(state, history, plies);) {
        status = ttt4_history_do_any_move(history, &random);
        tries = !status && ttt4_state_game_over(state) ? tries + 1 : 0;
        if (tries) status = ttt4_history_undo_last(history);
    }
    return status;
}

static bool is_swapped(const ttt4_match *match) {
    return match->options.swap_sides && match->tally.games % 2;
}

/* Leaves the state at the end of the game. */
static ttt4_status play_game(ttt4_match *match, ttt4_state state, ttt4_history *history,
                             ttt4_outcome *outcome) {
    match->was_forfeited = false;
    ttt4_status status = play_opening(match, state, history);
    while (!status && goes_on(state, history, match->options.max_plies)) {
        bool is_o = ttt4_state_to_move(state) == TTT4_O;
        ttt4_result choice = {.size = sizeof choice, .move = TTT4_NO_MOVE};
        status = match->ask(&match->contestants[is_o != is_swapped(match)], state, &choice);
        if (!status && choice.stopped == TTT4_ERR_CANCELLED) status = TTT4_ERR_CANCELLED;
        if (status) return status;
        status = ttt4_history_do_move(history, choice.move);
        if (!match->options.illegal_move_loses ||
            status != (is_o ? TTT4_ERR_ILLEGAL_O : TTT4_ERR_ILLEGAL_X))
            continue;
        match->was_forfeited = true;
        match->illegal_move = choice.move;
        match->tally.forfeits[is_o != is_swapped(match)]++;
        *outcome = is_o ? TTT4_X_WINS : TTT4_O_WINS;
        return TTT4_OK;
    }
    if (status || !ttt4_state_game_over(state)) return status;
    int value = 0;
    status = ttt4_state_get_value(state, &value);
    *outcome = outcome_of_value(value);
    return status;
}

/* Counts a game with the sides swapped; `first` is the outcome of the other game of its pair. */
static void count_swapped(ttt4_match_result *tally, ttt4_outcome first, ttt4_outcome outcome) {
    tally->swapped_x_wins += outcome == TTT4_X_WINS;
    tally->swapped_o_wins += outcome == TTT4_O_WINS;
    tally->pairs[2 + winner_of(first) - winner_of(outcome)]++;
}

static ttt4_status rewind_history(ttt4_history *history) {
    ttt4_status status = TTT4_OK;
    while (!status && length_of(history))
        status = ttt4_history_undo_last(history);
    return status;
}

ttt4_status ttt4_match_run(ttt4_match *match, ttt4_state state) {
    ttt4_history *history = NULL;
    ttt4_status status = ttt4_history_new(state, &history);
    for (ttt4_outcome last = TTT4_IN_PLAY; !status && match->tally.games < match->options.games;) {
        ttt4_outcome outcome = TTT4_IN_PLAY;
        status = match_is_cancelled(match) ? TTT4_ERR_CANCELLED
                                           : play_game(match, state, history, &outcome);
        if (!status) {
            if (is_swapped(match)) count_swapped(&match->tally, last, outcome);
            match_count(&match->tally, outcome, length_of(history));
            status = match->announce(match, history, state);
        }
        ttt4_status rewound = rewind_history(history);
        if (!status) status = rewound;
        last = outcome;
    }
    ttt4_history_free(history);
    return status;
}
