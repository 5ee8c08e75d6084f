/* Fits the weights of the evaluation in lib/board/gravity_guess.c, and prints them.
 *
 *     fit_gravity [POSITIONS]
 *
 * It plays Connect Four against itself by a shallow search with some random moves, solves positions
 * from those games, and fits the winner to their traits by logistic regression. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <ttt4/ttt4.h>

#include "board/gravity.h"
#include "board/shortcuts.h"
#include "core/random.h"

enum { FIRST_PLY = 15, LAST_PLY = 28, PLAY_DEPTH = 5, RANDOM_PERCENT = 15, ROUNDS = 4000 };

typedef struct {
    int32_t traits[ROLES][GRAVITY_TRAITS];
    double score; /* the follower's: 1, 1/2 or 0 */
} sample;

static void require(ttt4_status status) {
    if (!status) return;
    fprintf(stderr, "fit_gravity: %s\n", ttt4_status_message(status));
    exit(1);
}

static ttt4_move choose(ttt4_search *search, ttt4_game *game, ttt4_random *random) {
    ttt4_move moves[TTT4_MAX_SIDE];
    size_t count = ttt4_board_candidates(game, moves, TTT4_MAX_SIDE);
    if (random_below(random, 100) < RANDOM_PERCENT)
        return moves[random_below(random, (uint32_t)count)];
    ttt4_limits limits = {.size = sizeof limits, .depth = PLAY_DEPTH};
    ttt4_result result = TTT4_RESULT_INIT;
    require(ttt4_search_best_move(search, ttt4_game_state(game), &limits, &result));
    return result.move;
}

/* Says whether a new game lasted to a position worth keeping. */
static bool draw_sample(ttt4_search *search, ttt4_random *random, sample *drawn) {
    ttt4_game game;
    require(ttt4_board_init(&game, &(ttt4_rules){sizeof(ttt4_rules), 6, 7, 4, 0, TTT4_GRAVITY}));
    uint32_t plies = FIRST_PLY + random_below(random, LAST_PLY - FIRST_PLY + 1);
    for (; plies && !ttt4_game_over(&game); plies--)
        board_play(&game, choose(search, &game, random));
    if (ttt4_game_over(&game) || ttt4_gravity_describe(&game, drawn->traits)) return false;
    ttt4_result result = TTT4_RESULT_INIT;
    require(ttt4_solve(&game, NULL, &result));
    drawn->score = (1 + winner_of(result.winner) * gravity_follower(&game)) / 2.0;
    return true;
}

static double signed_trait(const sample *position, int role, int trait) {
    return role == FOLLOWER ? position->traits[role][trait] : -position->traits[role][trait];
}

/* One step of gradient descent with momentum. Returns the mean squared error before it. */
static double descend(const sample *samples, int count, double worth[ROLES][GRAVITY_TRAITS],
                      double speed[ROLES][GRAVITY_TRAITS]) {
    double squares = 0;
    for (const sample *position = samples; position < samples + count; position++) {
        double lead = 0;
        for (int role = 0; role < ROLES; role++)
            for (int trait = 0; trait < GRAVITY_TRAITS; trait++)
                lead += worth[role][trait] * signed_trait(position, role, trait);
        double error = position->score - 1 / (1 + exp(-lead));
        squares += error * error;
        for (int role = 0; role < ROLES; role++)
            for (int trait = 0; trait < GRAVITY_TRAITS; trait++)
                speed[role][trait] += 0.02 * error * signed_trait(position, role, trait) / count;
    }
    for (int role = 0; role < ROLES; role++)
        for (int trait = 0; trait < GRAVITY_TRAITS; trait++)
            worth[role][trait] += speed[role][trait] *= 0.95;
    return squares / count;
}

int main(int argc, char **argv) {
    int count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 40000;
    sample *samples = count > 0 ? calloc((size_t)count, sizeof *samples) : NULL;
    if (!samples) require(TTT4_ERR_ARGUMENT);
    ttt4_search *search = NULL;
    require(ttt4_search_new(&search));
    ttt4_random random = random_from_seed(1);
    for (int drawn = 0; drawn < count;)
        drawn += draw_sample(search, &random, &samples[drawn]);

    double worth[ROLES][GRAVITY_TRAITS] = {{0}}, speed[ROLES][GRAVITY_TRAITS] = {{0}}, error = 0;
    for (int round = 0; round < ROUNDS; round++)
        error = descend(samples, count, worth, speed);
    for (int role = 0; role < ROLES; role++)
        for (int trait = 0; trait < GRAVITY_TRAITS; trait++)
            printf("%.0f%s", 100 * worth[role][trait], trait + 1 < GRAVITY_TRAITS ? ", " : "\n");
    printf("mean squared error %.4f\n", error);
    ttt4_search_free(search);
    free(samples);
    return 0;
}
