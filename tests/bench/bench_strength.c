/* The search against a plain alpha-beta with the same evaluation and budget.
 *
 *     bench_strength [GAMES [BUDGET [GAME]...]]
 *
 * BUDGET is for each move: seconds if below 1, and otherwise nodes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../games/games.h"
#include "bench.h"

enum { MOST_MOVES = 256, WON = 1000000, OPENING_PLIES = 6, NODES_PER_LOOK = 64 };

/* Iterative alpha-beta with no table, and the last best move first at the root. */
typedef struct {
    const ttt4_limits *limits;
    ttt4_state state;
    double deadline;
    uint64_t nodes;
    bool is_stopped;
} plain_search;

static int plain_move(plain_search *run, ttt4_move move, int depth, int alpha, int beta) {
    const ttt4_state_ops *ops = run->state.ops;
    void *self = run->state.self;
    if (++run->nodes % NODES_PER_LOOK == 0)
        run->is_stopped =
            run->limits->nodes ? run->nodes >= run->limits->nodes : bench_now() >= run->deadline;
    ttt4_player mover = ops->to_move(self);
    ops->do_move(self, move);
    int score = 0;
    if (ops->game_over(self)) {
        ops->get_value(self, &score);
        score = ((score > 0) - (score < 0)) * mover * (WON + depth);
    } else if (!depth) {
        score = ops->evaluate(self) * mover;
    } else {
        ttt4_move moves[MOST_MOVES];
        size_t count = ops->find_all_moves(self, moves, MOST_MOVES);
        int sign = ops->to_move(self) * mover;
        int best = sign > 0 ? alpha : -beta, enough = sign > 0 ? beta : -alpha;
        for (size_t i = 0; i < count && best < enough && !run->is_stopped; i++) {
            int found = plain_move(run, moves[i], depth - 1, best, enough);
            if (found > best) best = found;
        }
        score = sign * best;
    }
    ops->undo_move(self, move);
    return score;
}

static ttt4_status choose_plainly(void *limits, ttt4_state state, ttt4_move *move) {
    plain_search run = {.limits = limits, .state = state};
    run.deadline = bench_now() + run.limits->seconds;
    ttt4_move moves[MOST_MOVES];
    size_t count = ttt4_state_find_all_moves(state, moves, MOST_MOVES);
    for (int depth = 0, best = 0; depth < 64 && abs(best) < WON && !run.is_stopped; depth++) {
        best = -2 * WON;
        for (size_t i = 0; i < count; i++) {
            ttt4_move tried = moves[i];
            int score = plain_move(&run, tried, depth, best, 2 * WON);
            if (run.is_stopped) break;
            if (score <= best) continue;
            best = score;
            moves[i] = moves[0];
            moves[0] = tried;
        }
    }
    *move = moves[0];
    return TTT4_OK;
}

typedef struct {
    const ttt4_limits *limits;
    ttt4_search *search;
    double depths, moves; /* of the moves that were not proven */
} our_search;

static ttt4_status choose_by_search(void *context, ttt4_state state, ttt4_move *move) {
    our_search *own = context;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_status status = ttt4_search_best_move(own->search, state, own->limits, &result);
    *move = result.move;
    own->depths += result.winner == TTT4_UNKNOWN ? (double)result.depth : 0;
    own->moves += result.winner == TTT4_UNKNOWN;
    return status;
}

static ttt4_state start_named(const char *name) {
    if (strcmp(name, "othello") == 0) return start_othello();
    if (strcmp(name, "kalah") == 0) return start_kalah(6);
    if (strcmp(name, "ataxx") == 0) return start_ataxx();
    bench_require(strcmp(name, "breakthrough") == 0,
                  "the game is othello, kalah, ataxx or breakthrough");
    return start_breakthrough();
}

static void play(const char *name, uint64_t games, ttt4_limits *limits) {
    ttt4_state start = start_named(name);
    ttt4_state_ops ops = basic_hooks(start);
    our_search own = {.limits = limits};
    ttt4_contestant ours = {
        .size = sizeof ours, .choose_for_state = choose_by_search, .context = &own};
    ttt4_contestant plain = {
        .size = sizeof plain, .choose_for_state = choose_plainly, .context = limits};
    ttt4_match_options options = {
        .size = sizeof options, .games = games, .swap_sides = true, .opening_plies = OPENING_PLIES};
    /* Matches by nodes are for tuning, so they have other openings than those by time. */
    options.seed = limits->nodes;
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    ttt4_rating rating = TTT4_RATING_INIT;
    bench_require(start.self && !ttt4_search_new(&own.search) &&
                      !ttt4_match_play_state((ttt4_state){&ops, start.self}, &ours, &plain,
                                             &options, &result) &&
                      !ttt4_match_rate(&result, &rating),
                  "the match runs");
    printf("%s, %.0f games: %.1f%% of the points (%.1f%% to %.1f%%), at a mean depth of %.1f\n",
           name, (double)games, 100 * rating.share, 100 * rating.share_low, 100 * rating.share_high,
           own.depths / own.moves);
    ttt4_search_free(own.search);
    free(start.self);
}

int main(int argc, char **argv) {
    static const char *const all[] = {"othello", "kalah", "ataxx", "breakthrough"};
    setvbuf(stdout, NULL, _IOLBF, 0);
    uint64_t games = argc > 1 ? strtoull(argv[1], NULL, 10) : 200;
    double budget = argc > 2 ? strtod(argv[2], NULL) : 0.005;
    bench_require(games && budget > 0, "the games and the budget are above 0");
    ttt4_limits limits = {
        .size = sizeof limits, .seconds = budget < 1 ? budget : 0, .nodes = (uint64_t)budget};
    for (int i = 0; i < (argc > 3 ? argc - 3 : (int)(sizeof all / sizeof *all)); i++)
        play(argc > 3 ? argv[3 + i] : all[i], games, &limits);
    return 0;
}
