/* Estimates the open state's moves, one ply deeper with each pass. It never touches a move's range.
 */
#include "search/handle.h"

#include <stdlib.h>
#include <string.h>

#include "search/pvs.h"

/* The table of guesses follows the size of the search, so that it stays in the fastest cache. */
enum { NODES_PER_BUCKET = 2, LEAST_BUCKETS = 256 };

typedef struct {
    ttt4_search *search;
    ttt4_budget *budget;
    pvs_request request;
    const search_worker *finisher; /* of the last estimate; NULL if that was cut short */
} pass;

static int32_t estimate(pass *run, ttt4_move move, int depth, window wanted) {
    pvs_request request = run->request;
    request.move = move;
    request.depth = depth;
    request.wanted = wanted;
    run->finisher = ttt4_workers_run(&run->search->workers, &run->search->pvs_table, run->budget,
                                     ttt4_pvs_move, &request);
    return run->finisher ? run->finisher->answer : 0;
}

static void keep_line(const pass *run, ttt4_move move) {
    estimated_line *line = &run->search->estimates.line;
    const estimated_line *rest = &run->finisher->lines[1];
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, rest->length * sizeof move);
    line->length = rest->length + 1;
}

/* Gives each undecided move, up to `most` of them, its own estimate. */
static void estimate_each(pass *run, size_t most) {
    ttt4_search *search = run->search;
    int32_t best = -UNBOUNDED;
    for (root_move *move = search->moves; move < search->moves + search->count && most; move++) {
        if (is_decided(move->range)) continue;
        int32_t score =
            estimate(run, move->move, run->request.depth, (window){-UNBOUNDED, UNBOUNDED});
        if (!run->finisher) return;
        most--;
        move->estimate = score;
        if (score <= best) continue;
        best = score;
        keep_line(run, move->move);
    }
}

static void move_up(root_move *moves, size_t from, size_t to) {
    root_move move = moves[from];
    memmove(moves + to + 1, moves + to, (from - to) * sizeof move);
    moves[to] = move;
}

/* Sorts the first `count` moves by estimate; equal ones by chance, or as they were. */
static void sort_moves(root_move *moves, size_t count, ttt4_random *random) {
    for (size_t i = 1; i < count; i++) {
        size_t last = i, first;
        while (last && moves[last - 1].estimate < moves[i].estimate)
            last--;
        for (first = last; random && first && moves[first - 1].estimate == moves[i].estimate;)
            first--;
        move_up(moves, i,
                first < last ? first + random_below(random, (uint32_t)(last - first + 1)) : last);
    }
}

/* The first pass: a look at each move, to put them in order. */
static void order_moves(pass *run, size_t most, ttt4_random *random) {
    enum { MOST_SORTED = 1024 };
    ttt4_search *search = run->search;
    for (size_t i = 0; i < search->count; i++)
        search->moves[i].estimate = -UNBOUNDED;
    estimate_each(run, most);
    sort_moves(search->moves, search->count < MOST_SORTED ? search->count : MOST_SORTED, random);
    for (size_t i = 0; i < search->count && !search->estimates.line.length; i++)
        search->moves[i].estimate = 0;
}

/* The favourite's score, in a window round its last that opens on the side where it fails. */
static int32_t estimate_favourite(pass *run, const root_move *move) {
    int32_t *swing = &run->search->estimates.swing, last = move->estimate, reach = 2 * *swing + 1;
    bool is_steady = run->request.depth > 2 && abs(last) + reach <= TTT4_MAX_ESTIMATE;
    window wanted =
        is_steady ? (window){last - reach, last + reach} : (window){-UNBOUNDED, UNBOUNDED};
    int32_t score = estimate(run, move->move, run->request.depth, wanted);
    while (run->finisher && (score <= wanted.alpha || score >= wanted.beta)) {
        if (score <= wanted.alpha) wanted.alpha = -UNBOUNDED;
        if (score >= wanted.beta) wanted.beta = UNBOUNDED;
        score = estimate(run, move->move, run->request.depth, wanted);
    }
    if (run->finisher && abs(score) <= TTT4_MAX_ESTIMATE && abs(last) <= TTT4_MAX_ESTIMATE)
        *swing += (abs(score - last) - *swing) / 4;
    return score;
}

/* Makes a move the favourite. It goes to the front, where the next pass starts, so a pass that is
 * cut short still improves on the last. */
static void favour(pass *run, size_t place, int32_t score) {
    ttt4_search *search = run->search;
    keep_line(run, search->moves[place].move);
    move_up(search->moves, place, 0);
    search->moves->estimate = score;
    for (size_t i = 1; i < search->count; i++)
        if (search->moves[i].estimate >= score) search->moves[i].estimate = score - 1;
    ttt4_root_suggest(search, run->budget);
}

/* Tries a move, the pass's `tried`-th, against the favourite, and makes it that if it is better. */
static void challenge(pass *run, size_t place, size_t tried) {
    root_move *moves = run->search->moves;
    ttt4_move move = moves[place].move;
    int32_t best = moves->estimate, score = UNBOUNDED;
    window just_better = {best, best + 1};
    int depth = run->request.depth, reduction = ttt4_pvs_reduction(depth + 1, tried - 1);
    if (reduction) score = estimate(run, move, depth - reduction, just_better);
    if (run->finisher && score > best) score = estimate(run, move, depth, just_better);
    if (!run->finisher) return;
    if (score <= best) {
        if (score < moves[place].estimate) moves[place].estimate = score;
        return;
    }
    favour(run, place, score);
    score = estimate(run, move, depth, (window){best, UNBOUNDED});
    if (run->finisher && score > best) favour(run, 0, score);
}

/* Finds the best of the first `most` undecided moves. */
static void find_favourite(pass *run, size_t most) {
    ttt4_search *search = run->search;
    for (size_t place = 0, tried = 0; place < search->count && tried < most; place++) {
        if (is_decided(search->moves[place].range)) continue;
        if (tried++) {
            challenge(run, place, tried);
        } else {
            int32_t score = estimate_favourite(run, &search->moves[place]);
            if (run->finisher) favour(run, place, score);
        }
        if (!run->finisher) return;
    }
}

bool ttt4_root_estimate_deeper(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                               estimate_style style) {
    estimate_progress *estimates = &search->estimates;
    int max_plies =
        budget->limits.depth < MAX_ESTIMATE_PLIES ? budget->limits.depth : MAX_ESTIMATE_PLIES;
    if (!ttt4_root_can_estimate(search) || estimates->depth >= max_plies ||
        root_is_halted(search, budget))
        return false;
    search->pvs_table.most_buckets = LEAST_BUCKETS + (size_t)(budget->nodes / NODES_PER_BUCKET);
    budget->depth = estimates->depth + 1;
    pass run = {search,
                budget,
                {.mover = search->mover,
                 .depth = estimates->depth,
                 .max_plies = max_plies,
                 .width = style.width},
                NULL};
    size_t most = style.width ? 2 * style.width : search->count;
    if (takes_every_move(scope))
        estimate_each(&run, search->count);
    else if (!estimates->depth)
        order_moves(&run, most, style.random);
    else
        find_favourite(&run, most);
    ttt4_root_suggest(search, budget);
    estimates->depth += run.finisher != NULL;
    return run.finisher && estimates->depth < max_plies;
}

void ttt4_root_estimate(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                        estimate_style style) {
    while (ttt4_root_estimate_deeper(search, budget, scope, style))
        continue;
}
