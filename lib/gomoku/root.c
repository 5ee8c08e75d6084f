/* The root of the search: ranks a list of moves, one ply deeper at a time. */
#include "gomoku/state.h"

enum {
    MAX_PLIES = MAX_CACHED_DEPTH / PLY,
    /* A selective search can be wrong about the end, so it must see it this many times in a row. */
    CONFIRMATIONS = 6,
    PLAIN_PLIES = 4,   /* an end this near follows from the threats alone */
    LIKELY_MOVES = 12, /* beyond these, the network's policy is surer than its value */
};

/* Moves a guess up past those with a lower estimate. */
static void promote(rated_move *guesses, size_t index) {
    rated_move guess = guesses[index];
    for (; index > 0 && guesses[index - 1].estimate < guess.estimate; index--)
        guesses[index] = guesses[index - 1];
    guesses[index] = guess;
}

/* Scores a move by the threats and the evaluation after it, with no search; or, unless `bound` is
 * NULL, gives that in place of an evaluation. */
static int glance_at(ttt4_gomoku *engine, int move, const int32_t *bound) {
    gomoku_field *field = &engine->field;
    if (field_makes(field, field->side, move, THREAT_FIVE)) return verdict_score(field, 1);
    ttt4_field_play(field, move);
    int verdict = threats_verdict(field), score = 0;
    if (verdict)
        score = -verdict_score(field, verdict);
    else if (bound)
        score = *bound;
    else if (engine->network && field_has(field, !field->side, THREAT_FIVE))
        /* The network knows no position with a four to block. */
        score = field->height < MAX_HEIGHT
                    ? -glance_at(engine, ttt4_field_five(field, !field->side), NULL)
                    : 0;
    else
        score = -ttt4_gomoku_evaluate(engine);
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

static bool is_settled(rated_move guess) {
    return abs(guess.estimate) >= GUESS_WIN - PLAIN_PLIES;
}

/* Searches one move, and says whether it is not seen to lose. `rival` counts the unwanted ones. */
static bool revise(ttt4_gomoku *engine, size_t index, int rival, int depth) {
    const gomoku_parameters *parameters = &engine->parameters;
    root_moves *root = &engine->root;
    rated_move *guess = &root->guesses[index];
    int score = guess->estimate, alpha = root->guesses[root->wanted - 1].estimate;
    pool_post(engine->seat, 0, 0, guess->move);
    if (is_settled(*guess)) {
        /* It needs no second look. */
    } else if (index < root->wanted) {
        score = score_in_full(engine, *guess, depth);
    } else {
        int gap = root->top_policy - root->policies[guess->move];
        int reduction =
            ttt4_gomoku_reduction(parameters, depth, rival, gap) - parameters->main_line_relief;
        score =
            ttt4_gomoku_try(engine, guess->move, alpha, GUESS_INFINITE, depth, reduction, false);
    }
    if (engine->budget->stopped) return false;
    root->is_ahead = true;
    guess->estimate = score;
    /* A mere bound is no reason to change the order. */
    if (index < root->wanted || score > alpha) promote(root->guesses, index);
    return score > -ADVICE_DECISIVE;
}

/* Searches the moves to one depth, as far as the budget allows, and last the rivals that another
 * thread is searching. Returns how many of them are not seen to lose. */
static size_t deepen(ttt4_gomoku *engine, int depth) {
    const gomoku_parameters *parameters = &engine->parameters;
    const root_moves *root = &engine->root;
    size_t playable = 0;
    size_t width =
        root->wanted + (size_t)(parameters->root_width + parameters->root_per_ply * depth / PLY);
    struct {
        int move, rival;
    } put_off[MOST_PUT_OFF];
    int rivals = 0, waiting = 0;
    for (size_t i = 0;
         i < root->count && playable + (size_t)waiting < width && !engine->budget->stopped; i++) {
        bool is_rival = i >= root->wanted && !is_settled(root->guesses[i]);
        int move = root->guesses[i].move;
        rivals += is_rival;
        if (is_rival && waiting < MOST_PUT_OFF && pool_is_taken(engine->seat, 0, 0, move)) {
            put_off[waiting].move = move;
            put_off[waiting++].rival = rivals;
        } else {
            playable += revise(engine, i, rivals, depth);
        }
    }
    for (int i = 0; i < waiting && !engine->budget->stopped; i++) {
        size_t index = 0;
        while (root->guesses[index].move != put_off[i].move)
            index++;
        playable += revise(engine, index, put_off[i].rival, depth);
    }
    return playable;
}

/* Orders the moves by policy, and then brings forward the wanted ones that look best at a glance.
 */
static void order_at_a_glance(ttt4_gomoku *engine) {
    root_moves *root = &engine->root;
    rated_move *guesses = root->guesses;
    for (size_t i = 0; i < root->count; i++) {
        guesses[i].estimate = ttt4_gomoku_policy(engine, guesses[i].move);
        root->policies[guesses[i].move] = (int16_t)guesses[i].estimate;
        promote(guesses, i);
    }
    root->top_policy = INT16_MIN;
    for (size_t i = 0, playable = 0; i < root->count; i++) {
        bool is_unlikely = engine->network && playable >= root->wanted + LIKELY_MOVES;
        int policy = guesses[i].estimate;
        int score = glance_at(engine, guesses[i].move,
                              is_unlikely ? &guesses[root->wanted - 1].estimate : NULL);
        playable += score > -ADVICE_DECISIVE;
        if (score > -ADVICE_DECISIVE && policy > root->top_policy) root->top_policy = policy;
        guesses[i].estimate = score;
        if (i < root->wanted || score > guesses[root->wanted - 1].estimate) promote(guesses, i);
    }
}

/* On an empty board, the room that a first mark leaves tells only far beyond any horizon. */
static void order_from_centre(ttt4_gomoku *engine, const ttt4_game *game) {
    rated_move *guesses = engine->root.guesses;
    int centre = glance_at(engine, game->rows / 2 * game->cols + game->cols / 2, NULL);
    for (size_t i = 0; i < engine->root.count; i++) {
        field_place place = engine->field.places[guesses[i].move];
        int down = 2 * place.row + 1 - game->rows, across = 2 * place.col + 1 - game->cols;
        guesses[i].estimate = centre - (down * down + across * across) / 4;
        promote(guesses, i);
    }
}

void ttt4_root_moves_start(ttt4_gomoku *engine, const ttt4_game *game, const rated_move *guesses,
                           size_t count, size_t wanted) {
    root_moves *root = &engine->root;
    memcpy(root->guesses, guesses, count * sizeof *guesses);
    root->count = count;
    root->wanted = wanted;
    root->plies = 1;
    root->clear = 0;
    root->is_ahead = false;
    if (game->free_cells == game->cells)
        order_from_centre(engine, game);
    else
        order_at_a_glance(engine);
}

/* The move that the search expects next, or NO_CELL. */
static int expected_move(const ttt4_gomoku *engine) {
    const gomoku_field *field = &engine->field;
    if (threats_verdict(field)) return NO_CELL;
    if (field_has(field, !field->side, THREAT_FIVE)) return ttt4_field_five(field, !field->side);
    return playable_move(field, cache_find(&engine->cache, field->now->key));
}

/* Tells the caller's progress callback the best move, and the line that the cache has for it. */
static void suggest(ttt4_gomoku *engine) {
    gomoku_field *field = &engine->field;
    rated_move best = engine->root.guesses[0];
    budget_suggest(engine->budget, best.move, field->side ? -best.estimate : best.estimate);
    if (!engine->budget->limits.progress || engine->budget->is_aside) return;
    for (int move = best.move; move != NO_CELL && field->height < MAX_HEIGHT;) {
        engine->line[field->height] = move;
        bool wins = field_makes(field, field->side, move, THREAT_FIVE);
        ttt4_field_play(field, move);
        move = wins ? NO_CELL : expected_move(engine);
    }
    engine->budget->line = engine->line;
    engine->budget->line_length = (size_t)field->height;
    while (field->height)
        ttt4_field_undo(field);
}

void ttt4_root_moves_deepen(ttt4_gomoku *engine) {
    ttt4_budget *budget = engine->budget;
    root_moves *root = &engine->root;
    int most_plies = budget->limits.depth < MAX_PLIES ? budget->limits.depth : MAX_PLIES;
    for (; root->plies < most_plies && root->clear < CONFIRMATIONS; root->plies++) {
        budget->depth = root->plies;
        suggest(engine);
        size_t playable = deepen(engine, root->plies * PLY);
        if (budget->stopped) break;
        root->is_ahead = false;
        bool is_clear =
            playable <= 1 || root->guesses[root->wanted - 1].estimate >= ADVICE_DECISIVE;
        root->clear = is_clear ? root->clear + 1 : 0;
    }
    budget->line_length = 0;
}

/* Some estimates are bounds, or date from a shallower search. Those of the rest may not pass a
 * wanted move, unless the budget ran out just after that was seen to lose. */
void ttt4_root_moves_finish(const root_moves *root, ttt4_budget *budget, rated_move *guesses) {
    budget->depth = root->plies;
    memcpy(guesses, root->guesses, root->count * sizeof *guesses);
    for (size_t i = 1; i < root->count; i++) {
        int32_t most = guesses[root->wanted - 1].estimate;
        if (i >= root->wanted && most > -ADVICE_DECISIVE && guesses[i].estimate > most)
            guesses[i].estimate = most;
        promote(guesses, i);
    }
}
