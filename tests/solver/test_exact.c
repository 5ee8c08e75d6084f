/* The solver and the checker under `exact`, by brute force on boards where long runs are common. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "certified.h"
#include "oracle.h"
#include "solver/solver.h"
#include "support/naive.h"

typedef struct {
    ttt4_game *game;
    ttt4_solver *solver;
    naive_result *memo;
    size_t memory;
} sweep;

static ttt4_game *empty_exact(const int shape[3]) {
    return with_variant(empty_game(shape[0], shape[1], shape[2]), TTT4_EXACT);
}

static void follow(void *context, int cell, bool is_undo) {
    OK((is_undo ? ttt4_game_undo_move : ttt4_game_do_move)(((sweep *)context)->game, cell));
}

static void compare(void *context, naive_board *board) {
    sweep *own = context;
    if (naive_is_over(board)) return;
    int winner = (int)naive_minimax(board, own->memo).winner;
    ttt4_limits limits = {.size = sizeof limits, .memory = own->memory};
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_solver_solve(own->solver, own->game, &limits, &result));
    REQUIRE_AT(own->game, result.winner == outcome_named(winner > 0 ? "X" : winner ? "O" : "tie"));
    REQUIRE_AT(own->game, naive_score(board, result.move, own->memo).winner == winner);
}

static const int small[][3] = {{1, 6, 1}, {3, 3, 1}, {1, 9, 2}, {3, 3, 2},  {1, 10, 3}, {2, 5, 2},
                               {2, 5, 3}, {3, 4, 2}, {3, 4, 3}, {1, 12, 3}, {2, 6, 3},  {1, 12, 4}};

enum { QUICK_SHAPES = 7 };

START_TEST(every_position_agrees_with_the_naive_minimax) {
    const int *shape = small[_i / 2];
    naive_board board = naive_empty(shape[0], shape[1], shape[2]);
    board.exact = true;
    sweep own = {empty_exact(shape), NULL, calloc(naive_index_limit(&board), sizeof(naive_result)),
                 _i % 2 ? 2000 : 0};
    OK(ttt4_solver_new(&own.solver));
    ck_assert_int_gt(naive_visit_all(&board, follow, compare, &own), 1);
    ttt4_solver_free(own.solver);
    ttt4_game_free(own.game);
    free(own.memo);
}
END_TEST

enum { PIPE_BYTES = 1 << 16 };

/* A small certificate, through a pipe so that it does not wait for a disk. */
static unsigned char *certificate_of(const ttt4_game *game, int way, size_t *size) {
    static const ttt4_limits ways[] = {{.size = sizeof(ttt4_limits)},
                                       {.size = sizeof(ttt4_limits), .memory = 20000},
                                       {.size = sizeof(ttt4_limits), .threads = 2}};
    int ends[2];
    char path[32];
    unsigned char *bytes = malloc(PIPE_BYTES);
    REQUIRE(bytes && !pipe(ends));
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    ttt4_result result = TTT4_RESULT_INIT;
    REQUIRE_AT(game, !ttt4_certify(game, &ways[way % LENGTH(ways)], path, &result));
    *size = (size_t)read(ends[0], bytes, PIPE_BYTES);
    REQUIRE(!close(ends[0]) && !close(ends[1]));
    return bytes;
}

static const int shapes[][3] = {{4, 4, 3}, {5, 5, 3}, {3, 8, 3},  {1, 20, 3}, {2, 12, 3},
                                {6, 6, 4}, {9, 9, 4}, {2, 14, 4}, {15, 15, 5}};

static ttt4_game *draw_position(const int shape[3], uint64_t *seed) {
    for (;;) {
        ttt4_game *game = random_position(shape[0], shape[1], shape[2], 4 + draw(seed, 8), seed);
        if (game) return game;
    }
}

/* The proof under the plain rules is offered to the checker as one under `exact`. It forgets every
 * flank, so the checker's conditions must catch it wherever that changes the result. */
static bool accepts_plain_proof(const unsigned char *plain, size_t size) {
    const unsigned char *rest = memchr(plain + sizeof "ttt4-certificate 1", '\n', size);
    static const char rule[] = " rules=exact";
    size_t head = (size_t)(rest - plain), added = sizeof rule - 1;
    unsigned char *bytes = malloc(size + added);
    memcpy(bytes, plain, head);
    memcpy(bytes + head, rule, added);
    memcpy(bytes + head + added, rest, size - head);
    bytes[strlen("ttt4-certificate ")] = '2';
    verdict found;
    REQUIRE(ttt4_checker_run(bytes, size + added, &found));
    free(bytes);
    return !found.fault;
}

static void check_crowded(const int shape[3], int rounds) {
    uint64_t seed = (uint64_t)rounds;
    int changed = 0, accepted = 0;
    for (int round = 0; round < rounds; round++) {
        ttt4_game *game = draw_position(shape, &seed);
        ttt4_outcome plain = oracle_winner(game);
        size_t size;
        unsigned char *bytes = certificate_of(game, 0, &size);
        game = with_variant(game, TTT4_EXACT);
        ttt4_outcome winner = oracle_winner(game);
        bool is_accepted = accepts_plain_proof(bytes, size);
        REQUIRE_AT(game, !is_accepted || winner == plain);
        changed += winner != plain;
        accepted += is_accepted;
        free(bytes);

        bytes = certificate_of(game, round, &size);
        verdict found;
        REQUIRE(ttt4_checker_run(bytes, size, &found));
        if (found.fault) fail_at(__FILE__, __LINE__, found.fault, game);
        REQUIRE_AT(game, outcome_named(found.winner) == winner);
        free(bytes);
        ttt4_game_free(game);
    }
    ck_assert_int_gt(accepted, 0);
    if (rounds > 1000) ck_assert_int_gt(changed, 0);
}

START_TEST(a_few_crowded_positions_are_certified_and_no_plain_proof_misleads) {
    check_crowded(shapes[_i], 150);
}
END_TEST

START_TEST(many_crowded_positions_are_certified_and_no_plain_proof_misleads) {
    check_crowded(shapes[_i], 3000);
}
END_TEST

static const char *const known[][2] = {
    {"5x5 k=4", "tie"},
    {"6x6 k=5", "tie"},
    {"7x7 k=5", "tie"},
    {"15x15 k=5 moves=h8,a1,h9,o15", "X"},
};

START_TEST(known_results_are_certified) {
    ttt4_game *game = with_variant(game_from(known[_i][0]), TTT4_EXACT);
    ck_assert_int_eq(certify_and_check(game, NULL).winner, outcome_named(known[_i][1]));
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_checked_fixture(quick, enter_proof_folder, leave_proof_folder);
    tcase_add_loop_test(quick, every_position_agrees_with_the_naive_minimax, 0, 2 * QUICK_SHAPES);
    tcase_add_loop_test(slow, every_position_agrees_with_the_naive_minimax, 2 * QUICK_SHAPES,
                        2 * LENGTH(small));
    tcase_add_loop_test(quick, a_few_crowded_positions_are_certified_and_no_plain_proof_misleads, 0,
                        LENGTH(shapes));
    tcase_add_loop_test(slow, many_crowded_positions_are_certified_and_no_plain_proof_misleads, 0,
                        LENGTH(shapes));
    tcase_add_loop_test(quick, known_results_are_certified, 0, LENGTH(known));
}
