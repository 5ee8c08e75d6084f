/* The engine's principal-variation search. A node first looks for a result that the threats on the
 * board decide, and then in the table. If its evaluation is far outside the window it is cut off.
 * Otherwise it tries only the moves of the highest policy, the later ones less deep. A forced reply
 * costs little or no depth, and at the horizon a search for a VCF stands in for quiescence. */
#include "gomoku/state.h"

#include <assert.h>

enum {
    RESCUE_GAP = 8 * POLICY_PER_LOGIT,
    END_TRUST = 6 * PLY,    /* a forced end is looked at again only by a search this much deeper */
    SHARED_DEPTH = 3 * PLY, /* threads share out the moves of a node this deep */
};

/* One node's search of its moves. */
typedef struct {
    int alpha, beta, depth;
    bool is_threatened; /* by an open four */
    int best, best_move;
    int tried;
} node;

/* A move, the how-manyth it is to be tried, and how much less urgent than the first. */
typedef struct {
    int move, index, gap;
} turn;

/* The cache counts a win's plies from its position, and the search from the root. */
static int shift_win(int score, int plies) {
    if (score >= ADVICE_DECISIVE) return score + plies;
    return score <= -ADVICE_DECISIVE ? score - plies : score;
}

/* Four times the logarithm to base 2, roughly. */
static int log_quarters(int number) {
    int whole = highest_bit((uint64_t)number);
    return 4 * whole + (number << 2 >> whole & 3);
}

int ttt4_gomoku_reduction(const gomoku_parameters *parameters, int depth, int index, int gap) {
    int plies = depth > 0 ? depth / PLY + 1 : 1;
    int per_doubling =
        16 * parameters->late_cost + parameters->late_depth_cost * log_quarters(plies);
    return log_quarters(index + 1) * per_doubling / 64 + gap * parameters->gap_cost / 16;
}

int ttt4_gomoku_try(ttt4_gomoku *engine, int move, int alpha, int beta, int depth, int reduction,
                    bool is_first) {
    ttt4_field_play(&engine->field, move);
    int score = alpha + 1;
    if (!is_first && reduction > 0 && depth > 0)
        score = -ttt4_gomoku_search(engine, -alpha - 1, -alpha, depth - reduction);
    if (!is_first && score > alpha) score = -ttt4_gomoku_search(engine, -alpha - 1, -alpha, depth);
    if (is_first || (score > alpha && score < beta))
        score = -ttt4_gomoku_search(engine, -beta, -alpha, depth);
    ttt4_field_undo(&engine->field);
    return score;
}

int ttt4_gomoku_evaluate(ttt4_gomoku *engine) {
    if (!engine->network) return ttt4_field_evaluate(&engine->field);
    uint64_t key = engine->field.now->key;
    _Atomic uint32_t *slot = &engine->first->evaluations[key % EVALUATIONS];
    uint32_t check = (uint32_t)(key >> 48) | 1;
    uint32_t entry = atomic_load_explicit(slot, memory_order_relaxed);
    if (entry >> 16 != check) {
        engine->credit -= VALUE_VISITS;
        entry = check << 16 | (uint16_t)ttt4_network_evaluate(engine->network, &engine->field);
        atomic_store_explicit(slot, entry, memory_order_relaxed);
    }
    return (int16_t)entry;
}

static int guess_at(ttt4_gomoku *engine, bool is_threatened) {
    const gomoku_parameters *parameters = &engine->parameters;
    return ttt4_gomoku_evaluate(engine) +
           (is_threatened ? -parameters->threat_penalty : parameters->tempo);
}

static int score_leaf(ttt4_gomoku *engine, int guess, int beta) {
    int win = guess < beta ? ttt4_gomoku_vcf(engine) : 0;
    return win ? win : guess;
}

/* Forcing moves and their answers take less depth, as they leave few replies to search. */
static int cost_of(const ttt4_gomoku *engine, const node *at, int move) {
    const gomoku_field *field = &engine->field;
    if (field_makes(field, field->side, move, THREAT_FOUR)) return engine->parameters.four_cost;
    if (at->is_threatened) return engine->parameters.defence_cost;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (field_pattern(field, field->side, move, direction) >= PATTERN_OPEN_THREE)
            return engine->parameters.three_cost;
    return PLY;
}

/* Searches one move of a node, and says whether the node is finished. */
static bool visit(ttt4_gomoku *engine, node *at, turn next) {
    const gomoku_parameters *parameters = &engine->parameters;
    int depth = at->depth - cost_of(engine, at, next.move);
    int reduction = ttt4_gomoku_reduction(parameters, at->depth, next.index, next.gap);
    if (at->is_threatened) reduction = reduction * parameters->answer_reduction / 16;
    if (at->beta > at->alpha + 1) reduction -= parameters->main_line_relief;
    const gomoku_field *field = &engine->field;
    pool_post(engine->seat, field->height, field->now->key, next.move);
    int score =
        ttt4_gomoku_try(engine, next.move, at->alpha, at->beta, depth, reduction, !next.index);
    pool_post(engine->seat, field->height, 0, TTT4_NO_MOVE);
    if (engine->budget->stopped) return true;
    if (score > at->best) at->best = score;
    if (score > at->alpha) {
        at->alpha = score;
        at->best_move = next.move;
    }
    return score >= at->beta;
}

/* Says whether a node under no threat has tried enough moves. It tries more while all lose. */
static bool has_tried_enough(const gomoku_parameters *parameters, const node *at) {
    if (at->best <= -ADVICE_DECISIVE)
        return at->tried >= parameters->rescue_width + parameters->rescue_per_ply * at->depth / PLY;
    return at->tried >= parameters->width + parameters->width_per_ply * at->depth / (16 * PLY);
}

/* A move that another thread is searching is put off, in the hope that the cache then has it. */
static void visit_moves(ttt4_gomoku *engine, node *at, int first) {
    const gomoku_parameters *parameters = &engine->parameters;
    ranked_moves *list = &engine->lists[engine->field.height];
    if (first != NO_CELL && visit(engine, at, (turn){first, at->tried++, 0})) return;
    if (at->is_threatened) {
        /* Fours that lead nowhere would only push a loss over the horizon. */
        bool is_deep = at->depth >= parameters->idle_four_depth;
        ttt4_list_answers(engine, list, is_deep ? THREAT_FOUR : THREAT_FOUR_PLUS);
    } else {
        ttt4_list_start(engine, list);
        ttt4_list_widen(engine, list,
                        parameters->gap + parameters->gap_per_ply * at->depth / (4 * PLY));
    }
    turn put_off[MOST_PUT_OFF];
    int waiting = 0;
    for (int i = 0;; i++) {
        if (!at->is_threatened) {
            if (at->tried && has_tried_enough(parameters, at)) break;
            if (i == list->count && at->best <= -ADVICE_DECISIVE)
                ttt4_list_widen(engine, list, RESCUE_GAP);
        }
        if (i == list->count) break;
        if (list->moves[i].cell == first) continue;
        turn next = {list->moves[i].cell, at->tried++,
                     list->moves[0].policy - list->moves[i].policy};
        if (next.index && at->depth >= SHARED_DEPTH && waiting < MOST_PUT_OFF &&
            pool_is_taken(engine->seat, engine->field.height, engine->field.now->key, next.move)) {
            put_off[waiting++] = next;
        } else if (visit(engine, at, next)) {
            if (!at->is_threatened) ttt4_list_reward(engine, list, i, at->depth);
            return;
        }
    }
    for (int i = 0; i < waiting; i++)
        if (visit(engine, at, put_off[i])) return;
}

int ttt4_gomoku_search(ttt4_gomoku *engine, int alpha, int beta, int depth) {
    const gomoku_parameters *parameters = &engine->parameters;
    gomoku_field *field = &engine->field;
    int height = field->height;
    assert(-GUESS_INFINITE <= alpha && alpha < beta && beta <= GUESS_INFINITE);
    assert(depth <= MAX_CACHED_DEPTH);

    /* The end is plain to see, or the move is forced and costs no depth. */
    if (!may_visit(engine) || !field->free_cells) return 0;
    int verdict = threats_verdict(field);
    if (verdict) return verdict_score(field, verdict);
    if (height == MAX_HEIGHT) return ttt4_gomoku_evaluate(engine);
    if (alpha >= verdict_score(field, 3)) return alpha;
    if (beta <= verdict_score(field, -4)) return beta;
    if (field_has(field, !field->side, THREAT_FIVE))
        return ttt4_gomoku_try(engine, ttt4_field_five(field, !field->side), alpha, beta, depth, 0,
                               true);

    bool is_threatened = field_has(field, !field->side, THREAT_OPEN_FOUR);
    if (depth <= (is_threatened ? -parameters->defence_reach : 0))
        return score_leaf(engine, guess_at(engine, is_threatened), beta);
    if (depth < 1) depth = 1;

    /* Off the main line, an earlier search or a clear lead settles it. */
    bool is_main_line = beta > alpha + 1;
    cache_entry entry = cache_find(&engine->cache, field->now->key);
    int first = playable_move(field, entry), known = shift_win(entry.score, -height);
    bool is_end = abs(known) >= ADVICE_DECISIVE;
    bool is_deep = (int)entry.depth + (is_end ? END_TRUST : 0) >= depth;
    if (!is_main_line && is_deep && entry.bound & (known >= beta ? AT_LEAST : AT_MOST))
        return known;
    /* The network has learned only from positions with no VCF. */
    int win = engine->network && !entry.bound ? ttt4_gomoku_vcf(engine) : 0;
    if (win) return win;
    int guess = guess_at(engine, is_threatened);
    if (!is_end && entry.bound & (known > guess ? AT_LEAST : AT_MOST)) guess = known;
    if (!is_main_line && abs(beta) < ADVICE_DECISIVE) {
        if (!is_threatened &&
            guess - parameters->futility - parameters->futility_per_ply * depth / PLY >= beta)
            return guess;
        if (guess + parameters->razor + parameters->razor_per_ply * depth / PLY <= alpha)
            return engine->network ? guess : score_leaf(engine, guess, beta);
    }
    if (first == NO_CELL && depth >= 3 * PLY) depth -= parameters->unknown_cost;

    /* With no answer to the threat, the open four and the five follow. */
    node at = {alpha, beta, depth, is_threatened, verdict_score(field, -4), NO_CELL, 0};
    visit_moves(engine, &at, first);
    if (engine->budget->stopped) return 0;
    assert(field->height == height && (at.tried || is_threatened || field_is_renju(field)));
    if (!at.tried && !is_threatened) return 0; /* X has only forbidden cells */

    unsigned bound = (at.best > alpha ? AT_LEAST : 0) | (at.best < beta ? AT_MOST : 0);
    ttt4_cache_store(&engine->cache, field->now->key,
                     at.best_move == NO_CELL ? first : at.best_move, shift_win(at.best, height),
                     depth, bound);
    return at.best;
}
