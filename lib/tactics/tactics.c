/* The root of the search: ranks a list of moves, one ply deeper at a time. */
#include "tactics/search.h"

enum {
    LEAST_K = 4,
    MAX_PLIES = MAX_CACHED_DEPTH / PLY,
    /* A selective search can be wrong about the end, so it must see it this many times in a row. */
    CONFIRMATIONS = 6,
    PLAIN_PLIES = 4, /* an end this near follows from the threats alone */
};

bool ttt4_tactics_serves(const ttt4_game *game) {
    return !board_is_one_word(game) && board_lines_win(game) && !board_has_gravity(game) &&
           game->k >= LEAST_K && game->k <= MAX_REACH;
}

ttt4_tactics *ttt4_tactics_new_with(const tactics_weights *weights) {
    ttt4_tactics *tactics = malloc(sizeof *tactics);
    if (!tactics) return NULL;
    tactics->knobs = (tactics_knobs)TACTICS_KNOBS_INIT;
    tactics->cache = (tactics_cache){0};
    ttt4_field_init(&tactics->field, weights);
    return tactics;
}

ttt4_tactics *ttt4_tactics_new(void) {
    return ttt4_tactics_new_with(&ttt4_tactics_weights);
}

void ttt4_tactics_free(ttt4_tactics *tactics) {
    if (tactics) ttt4_cache_release(&tactics->cache);
    free(tactics);
}

/* Moves a guess up past those with a lower estimate. */
static void promote(rated_move *guesses, size_t index) {
    rated_move guess = guesses[index];
    for (; index > 0 && guesses[index - 1].estimate < guess.estimate; index--)
        guesses[index] = guesses[index - 1];
    guesses[index] = guess;
}

/* Scores a move by the threats and the evaluation after it, with no search. */
static int glance_at(tactics_field *field, int move) {
    if (field_makes(field, field->side, move, THREAT_FIVE)) return verdict_score(field, 1);
    ttt4_field_play(field, move);
    int verdict = threats_verdict(field);
    int score = verdict ? -verdict_score(field, verdict) : -ttt4_field_evaluate(field);
    if (!field->free_cells) score = 0;
    ttt4_field_undo(field);
    return score;
}

/* Searches a move that is wanted, in a window round its last estimate that widens as needed. */
static int score_in_full(ttt4_tactics *tactics, rated_move guess, int depth) {
    int reach = tactics->knobs.window, score = guess.estimate;
    int alpha = score - reach, beta = score + reach;
    for (;; reach *= 3) {
        if (alpha <= -MAX_GUESS) alpha = -GUESS_INFINITE;
        if (beta >= MAX_GUESS) beta = GUESS_INFINITE;
        score = ttt4_tactics_try(tactics, guess.move, alpha, beta, depth, 0, true);
        if (tactics->budget->stopped || (score > alpha && score < beta)) return score;
        if (score <= alpha)
            alpha = score - reach;
        else
            beta = score + reach;
    }
}

/* Searches the moves to one depth, as far as the budget allows. Returns how many of them are not
 * seen to lose. */
static size_t deepen(ttt4_tactics *tactics, rated_move *guesses, size_t count, size_t wanted,
                     int depth) {
    const tactics_field *field = &tactics->field;
    const tactics_knobs *knobs = &tactics->knobs;
    size_t playable = 0,
           width = wanted + (size_t)(knobs->root_width + knobs->root_per_ply * depth / PLY);
    int top = INT16_MIN, rivals = 0;
    for (size_t i = 0; i < count; i++)
        if (field_urge(field, guesses[i].move) > top) top = field_urge(field, guesses[i].move);
    for (size_t i = 0; i < count && playable < width; i++) {
        int move = guesses[i].move, score = guesses[i].estimate;
        if (abs(score) >= GUESS_WIN - PLAIN_PLIES) {
            /* It needs no second look. */
        } else if (i < wanted) {
            score = score_in_full(tactics, guesses[i], depth);
        } else {
            int gap = top - field_urge(field, move), alpha = guesses[wanted - 1].estimate;
            int reduction =
                ttt4_tactics_reduction(knobs, depth, ++rivals, gap) - knobs->main_line_relief;
            score = ttt4_tactics_try(tactics, move, alpha, GUESS_INFINITE, depth, reduction, false);
        }
        if (tactics->budget->stopped) break;
        playable += score > -ADVICE_DECISIVE;
        guesses[i].estimate = score;
        /* A mere bound is no reason to change the order. */
        if (i < wanted || score > guesses[wanted - 1].estimate) promote(guesses, i);
    }
    return playable;
}

/* Orders the moves by urge, and then brings forward the wanted ones that look best at a glance. */
static void order_at_a_glance(tactics_field *field, rated_move *guesses, size_t count,
                              size_t wanted) {
    for (size_t i = 0; i < count; i++) {
        guesses[i].estimate = field_urge(field, guesses[i].move);
        promote(guesses, i);
    }
    for (size_t i = 0; i < count; i++) {
        guesses[i].estimate = glance_at(field, guesses[i].move);
        if (i < wanted || guesses[i].estimate > guesses[wanted - 1].estimate) promote(guesses, i);
    }
}

static void search_ever_deeper(ttt4_tactics *tactics, ttt4_player mover, rated_move *guesses,
                               size_t count, size_t wanted) {
    ttt4_budget *budget = tactics->budget;
    order_at_a_glance(&tactics->field, guesses, count, wanted);
    int most_plies = budget->limits.depth < MAX_PLIES ? budget->limits.depth : MAX_PLIES;
    for (int plies = 2, clear = 0; plies <= most_plies && clear < CONFIRMATIONS; plies++) {
        budget_suggest(budget, guesses->move, guesses->estimate * mover);
        size_t playable = deepen(tactics, guesses, count, wanted, (plies - 1) * PLY);
        if (budget->stopped) return;
        budget->depth = plies;
        bool is_clear = playable <= 1 || guesses[wanted - 1].estimate >= ADVICE_DECISIVE;
        clear = is_clear ? clear + 1 : 0;
    }
}

/* On an empty board, the room that a first mark leaves tells only far beyond any horizon. */
static void order_from_centre(tactics_field *field, const ttt4_game *game, rated_move *guesses,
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

ttt4_status ttt4_tactics_rank(ttt4_tactics *tactics, const ttt4_game *game, ttt4_budget *budget,
                              rated_move *guesses, size_t count, size_t wanted) {
    if (!ttt4_cache_open(&tactics->cache, &budget->limits)) return TTT4_ERR_NO_MEMORY;
    if (wanted > count) wanted = count;
    tactics->budget = budget;
    tactics->visits = 0;
    memset(tactics->history, 0, sizeof tactics->history);
    for (int height = 0; height < MAX_HEIGHT; height++)
        tactics->lists[height].killer = NO_CELL;
    ttt4_field_load(&tactics->field, game);
    budget->depth = 1;
    if (game->free_cells == game->cells)
        order_from_centre(&tactics->field, game, guesses, count);
    else
        search_ever_deeper(tactics, game->to_move, guesses, count, wanted);
    settle_order(guesses, count, wanted);
    return TTT4_OK;
}
