/* Tunes the order of moves in the solver for gravity, and prints lib/solver/gravity/weights.c.
 *
 *     tune_gravity STEPS [SEED [RATE [FEWEST_MARKS]]]
 *
 * Each step tests a random position of Connect Four against a random target, twice and from cold,
 * with the weights nudged one way and the other, and moves them towards the side that took fewer
 * nodes (SPSA). It starts from the library's weights, so a run can go on from the last. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <ttt4/ttt4.h>

static const int16_t *tried;
#define WEIGHTS_OF(set) (tried + (ptrdiff_t)(set)*ORDERING_TRAITS)
#define SHAPE tuned_shape
#include "core/random.h"
#include "solver/gravity/connect4.h"
#include "solver/gravity/instance.h"

enum {
    WEIGHTS = WEIGHT_SETS * ORDERING_TRAITS,
    MOST_NODES = 60000,
    LEAST_NODES = 1000,
    MARKS_RANGE = 8,
    MOST_TARGET = 6
};

/* A trait that counts many things needs a smaller nudge. */
static double nudge_of(int trait) {
    static const double sides[SIDE_TRAITS] = {
        [LINES] = 5,           [BEGUN_LINES] = 5,      [NEAR_LINES] = 6,
        [GOOD_LINES] = 10,     [HAS_GOOD_LINE] = 25,   [THREATS] = 20,
        [BAD_THREATS] = 20,    [HAS_GOOD_THREAT] = 35, [STACKED_THREATS] = 50,
        [DENIED_COLUMNS] = 20, [NEAR_GOOD_LINES] = 12, [LOW_NEAR_LINES] = 12,
        [UPRIGHT_PAIRS] = 25};
    return trait < 2 * SIDE_TRAITS ? sides[trait % SIDE_TRAITS] : trait == MOVES_AGAIN ? 30 : 15;
}

static ttt4_game *draw_position(ttt4_random *random, int marks) {
    ttt4_game *game = NULL;
    if (ttt4_game_parse("connect4", 0, &game, NULL)) exit(EXIT_FAILURE);
    for (; marks; marks--) {
        position pos = position_of(GEOMETRY(NULL), game);
        bits moves = safe_moves(GEOMETRY(NULL), &pos) & ~pos.own_threats;
        if (!moves) break;
        for (uint32_t skipped = random_below(random, (uint32_t)count(moves)); skipped; skipped--)
            moves &= moves - 1;
        ttt4_game_do_move(game, cell_at(GEOMETRY(NULL), first_index(moves)));
    }
    return game;
}

static double nodes_with(const int16_t *weights, const ttt4_game *game, int target) {
    tried = weights;
    ttt4_budget budget;
    ttt4_budget_start(&budget, &(ttt4_limits){.size = sizeof(ttt4_limits), .nodes = MOST_NODES});
    void *search = tuned_shape.open(game, 4 << 20);
    if (!search) exit(EXIT_FAILURE);
    gravity_range range = {-NO_BOUND, NO_BOUND, TTT4_NO_MOVE};
    tuned_shape.test(search, game, target, &budget, &range);
    tuned_shape.close(search);
    return (double)budget.nodes;
}

static void step(double *weights, ttt4_random *random, double rate, int fewest_marks) {
    ttt4_game *game = draw_position(random, fewest_marks + (int)random_below(random, MARKS_RANGE));
    int target = random_below(random, 2) ? 1 : 2 + (int)random_below(random, MOST_TARGET - 1);
    if (random_below(random, 2)) target = 1 - target;
    bool follows = game->free_cells & 1;
    int16_t sides[2][WEIGHTS];
    double nudges[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) {
        int set = i / ORDERING_TRAITS;
        bool is_used =
            set == weight_set(target, follows) || set == weight_set(1 - target, !follows);
        nudges[i] = is_used * nudge_of(i % ORDERING_TRAITS) * (random_below(random, 2) ? 1 : -1);
        sides[0][i] = (int16_t)lround(weights[i] + nudges[i]);
        sides[1][i] = (int16_t)lround(weights[i] - nudges[i]);
    }
    double gain = -log(nodes_with(sides[0], game, target) + LEAST_NODES);
    gain += log(nodes_with(sides[1], game, target) + LEAST_NODES);
    for (int i = 0; i < WEIGHTS; i++)
        weights[i] += rate * gain * nudges[i];
    ttt4_game_free(game);
}

int main(int argc, char **argv) {
    long steps = argc > 1 ? strtol(argv[1], NULL, 10) : -1;
    if (steps < 0 || argc > 5) {
        fputs("usage: tune_gravity STEPS [SEED [RATE [FEWEST_MARKS]]]\n", stderr);
        return 2;
    }
    ttt4_random random = random_from_seed(argc > 2 ? strtoull(argv[2], NULL, 10) : 0);
    double rate = argc > 3 ? strtod(argv[3], NULL) : 0.05, weights[WEIGHTS];
    int fewest_marks = argc > 4 ? (int)strtol(argv[4], NULL, 10) : 12;
    for (int set = 0; set < WEIGHT_SETS; set++)
        for (int trait = 0; trait < ORDERING_TRAITS; trait++)
            weights[set * ORDERING_TRAITS + trait] = ttt4_gravity_weights[set][trait];
    for (long done = 0; done < steps; done++)
        step(weights, &random, rate * (1 - 0.9 * (double)done / (double)steps), fewest_marks);

    puts("/* Written by tools/tune_gravity.c; weights.h says what they mean. */\n"
         "#include \"solver/gravity/weights.h\"\n\n// clang-format off\n"
         "const int16_t ttt4_gravity_weights[WEIGHT_SETS][ORDERING_TRAITS] = {");
    for (int i = 0; i < WEIGHTS; i++) {
        int trait = i % ORDERING_TRAITS;
        printf("%s%5ld,%s",
               !trait                ? "    {"
               : trait % SIDE_TRAITS ? ""
                                     : "\n     ",
               lround(weights[i]), trait + 1 == ORDERING_TRAITS ? "},\n" : "");
    }
    puts("};\n// clang-format on");
    return 0;
}
