/* The root of the search: ranks a list of moves, one ply deeper at a time. */
#include "gomoku/state.h"

enum {
    LEAST_K = 4,
    MAX_PLIES = MAX_CACHED_DEPTH / PLY,
    /* A selective search can be wrong about the end, so it must see it this many times in a row. */
    CONFIRMATIONS = 6,
    PLAIN_PLIES = 4, /* an end this near follows from the threats alone */
};

bool ttt4_gomoku_serves(const ttt4_game *game) {
    return !board_is_one_word(game) && board_lines_win(game) && !board_has_gravity(game) &&
           game->k >= LEAST_K && game->k <= MAX_REACH;
}

ttt4_gomoku *ttt4_gomoku_new_with(const gomoku_weights *weights) {
    ttt4_gomoku *engine = malloc(sizeof *engine);
    if (!engine) return NULL;
    engine->parameters = (gomoku_parameters)GOMOKU_PARAMETERS_INIT;
    engine->cache = (gomoku_cache){0};
    ttt4_field_init(&engine->field, weights);
    return engine;
}

ttt4_gomoku *ttt4_gomoku_new(void) {
    return ttt4_gomoku_new_with(&ttt4_gomoku_weights);
}

void ttt4_gomoku_free(ttt4_gomoku *engine) {
    if (engine) ttt4_cache_release(&engine->cache);
    free(engine);
}

/* Moves a guess up past those with a lower estimate. */
static void promote(rated_move *guesses, size_t index) {
    rated_move guess = guesses[index];
    for (; index > 0 && guesses[index - 1].estimate < guess.estimate; index--)
        guesses[index] = guesses[index - 1];
    guesses[index] = guess;
}

/* Scores a move by the threats and the evaluation after it, with no search. */
static int glance_at(gomoku_field *field, int move) {
    if (field_makes(field, field->side, move, THREAT_FIVE)) return verdict_score(field, 1);
    ttt4_field_play(field, move);
    int verdict = threats_verdict(field);
    int score = verdict ? -verdict_score(field, verdict) : -ttt4_field_evaluate(field);
    if (!field->free_cells) score = 0;
    ttt4_field_undo(field);
    return score;
}

/* Searches a move that is wanted, in a window round its last estimate that widens as needed. */
static int score_in_full(ttt4_gomoku *engine, rated_move guess, int depth) {
    int reach = engine->parameters.window, score = guess.estimate;
    int alpha = score - reach, beta = score + reach;
    for (;; reach *= 3) {
        if (alpha <= -MAX_GUESS) alpha = -GUESS_INFINITE;
        if (beta >= MAX_GUESS) beta = GUESS_INFINITE;
        score = ttt4_gomoku_try(engine, guess.move, alpha, beta, depth, 0, true);
        if (engine->budget->stopped || (score > alpha && score < beta)) return score;
        if (score <= alpha)
            alpha = score - reach;
        else
            beta = score + reach;
    }
}

/* Searches the moves to one depth, as far as the budget allows. Returns how many of them are not
 * seen to lose. */
static size_t deepen(ttt4_gomoku *engine, rated_move *guesses, size_t count, size_t wanted,
                     int depth) {
    const gomoku_field *field = &engine->field;
    const gomoku_parameters *parameters = &engine->parameters;
    size_t playable = 0, width = wanted + (size_t)(parameters->root_width +
                                                   parameters->root_per_ply * depth / PLY);
    int top = INT16_MIN, rivals = 0;
    for (size_t i = 0; i < count; i++)
        if (field_policy(field, guesses[i].move) > top) top = field_policy(field, guesses[i].move);
    for (size_t i = 0; i < count && playable < width; i++) {
        int move = guesses[i].move, score = guesses[i].estimate;
        if (abs(score) >= GUESS_WIN - PLAIN_PLIES) {
            /* It needs no second look. */
        } else if (i < wanted) {
            score = score_in_full(engine, guesses[i], depth);
        } else {
            int gap = top - field_policy(field, move), alpha = guesses[wanted - 1].estimate;
            int reduction = ttt4_gomoku_reduction(parameters, depth, ++rivals, gap) -
                            parameters->main_line_relief;
            score = ttt4_gomoku_try(engine, move, alpha, GUESS_INFINITE, depth, reduction, false);
        }
        if (engine->budget->stopped) break;
        playable += score > -ADVICE_DECISIVE;
        guesses[i].estimate = score;
        /* A mere bound is no reason to change the order. */
        if (i < wanted || score > guesses[wanted - 1].estimate) promote(guesses, i);
    }
    return playable;
}

/* Orders the moves by policy, and then brings forward the wanted ones that look best at a glance.
 */
static void order_at_a_glance(gomoku_field *field, rated_move *guesses, size_t count,
                              size_t wanted) {
    for (size_t i = 0; i < count; i++) {
        guesses[i].estimate = field_policy(field, guesses[i].move);
        promote(guesses, i);
    }
    for (size_t i = 0; i < count; i++) {
        guesses[i].estimate = glance_at(field, guesses[i].move);
        if (i < wanted || guesses[i].estimate > guesses[wanted - 1].estimate) promote(guesses, i);
    }
}

static void search_ever_deeper(ttt4_gomoku *engine, ttt4_player mover, rated_move *guesses,
                               size_t count, size_t wanted) {
    ttt4_budget *budget = engine->budget;
    order_at_a_glance(&engine->field, guesses, count, wanted);
    int most_plies = budget->limits.depth < MAX_PLIES ? budget->limits.depth : MAX_PLIES;
    for (int plies = 2, clear = 0; plies <= most_plies && clear < CONFIRMATIONS; plies++) {
        budget_suggest(budget, guesses->move, guesses->estimate * mover);
        size_t playable = deepen(engine, guesses, count, wanted, (plies - 1) * PLY);
        if (budget->stopped) return;
        budget->depth = plies;
        bool is_clear = playable <= 1 || guesses[wanted - 1].estimate >= ADVICE_DECISIVE;
        clear = is_clear ? clear + 1 : 0;
    }
}

/* On an empty board, the room that a first mark leaves tells only far beyond any horizon. */
static void order_from_centre(gomoku_field *field, const ttt4_game *game, rated_move *guesses,
                              size_t count) {
    int centre = glance_at(field, game->rows / 2 * game->cols + game->cols / 2);
    for (size_t i = 0; i < count; i++) {
        field_place place = field->places[guesses[i].move];
        int down = 2 * place.row + 1 - game->rows, across = 2 * place.col + 1 - game->cols;
        guesses[i].estimate = centre - (down * down + across * across) / 4;
        promote(guesses, i);
    }
}

/* Some estimates are bounds, or date from a shallower search. Those of the rest may not pass a
 * wanted move, unless the budget ran out just after that was seen to lose. */
static void settle_order(rated_move *guesses, size_t count, size_t wanted) {
    for (size_t i = 1; i < count; i++) {
        int32_t most = guesses[wanted - 1].estimate;
        if (i >= wanted && most > -ADVICE_DECISIVE && guesses[i].estimate > most)
            guesses[i].estimate = most;
        promote(guesses, i);
    }
}

ttt4_status ttt4_gomoku_rank(ttt4_gomoku *engine, const ttt4_game *game, ttt4_budget *budget,
                             rated_move *guesses, size_t count, size_t wanted) {
    if (!ttt4_cache_open(&engine->cache, &budget->limits)) return TTT4_ERR_NO_MEMORY;
    if (wanted > count) wanted = count;
    engine->budget = budget;
    engine->visits = 0;
    memset(engine->history, 0, sizeof engine->history);
    for (int height = 0; height < MAX_HEIGHT; height++)
        engine->lists[height].killer = NO_CELL;
    ttt4_field_load(&engine->field, game);
    budget->depth = 1;
    if (game->free_cells == game->cells)
        order_from_centre(&engine->field, game, guesses, count);
    else
        search_ever_deeper(engine, game->to_move, guesses, count, wanted);
    settle_order(guesses, count, wanted);
    return TTT4_OK;
}
