/* Certificates under gravity: what the solver writes is valid, and what the checker accepts is
 * true.
 */
#include <stdlib.h>
#include <string.h>

#include "certified.h"
#include "gravity_games.h"
#include "support/naive.h"

static const int small[][3] = {{1, 5, 1}, {1, 9, 3}, {5, 1, 2}, {2, 6, 3}, {3, 3, 3}, {4, 3, 3},
                               {4, 4, 3}, {4, 4, 4}, {3, 6, 4}, {5, 4, 4}, {4, 5, 5}};

/* With a few kilobytes the search forgets most of its proof, and the writer most of its lemmas. */
static void certify_in_three_ways(const ttt4_game *game) {
    ttt4_result plain = certify_and_check(game, NULL);
    ttt4_limits cramped = {.size = sizeof cramped, .memory = 20000};
    ttt4_limits threaded = {.size = sizeof threaded, .threads = 3};
    REQUIRE_AT(game, !plain.stopped && certify_and_check(game, &cramped).winner == plain.winner &&
                         certify_and_check(game, &threaded).winner == plain.winner);
}

START_TEST(each_position_of_a_random_game_is_certified) {
    uint64_t seed = (uint64_t)_i;
    ttt4_game *game = empty_with_gravity(small[_i]);
    for (certify_in_three_ways(game); !ttt4_game_over(game); certify_in_three_ways(game)) {
        ttt4_move moves[TTT4_MAX_SIDE];
        int count = (int)ttt4_game_find_all_moves(game, moves, TTT4_MAX_SIDE);
        OK(ttt4_game_do_move(game, moves[draw(&seed, count)]));
    }
    ttt4_game_free(game);
}
END_TEST

START_TEST(endgames_of_large_boards_are_certified) {
    uint64_t seed = 5;
    for (int round = 0; round < 8; round++) {
        ttt4_game *game = crowded(large[_i], (large[_i][1] > 12 ? 6 : 14) + round, &seed);
        certify_in_three_ways(game);
        ttt4_game_free(game);
    }
}
END_TEST

static bool keep_progress(void *context, const ttt4_progress *progress) {
    ttt4_progress *last = context;
    REQUIRE(progress->bytes >= last->bytes && progress->settled <= progress->replies);
    *last = *progress;
    return true;
}

START_TEST(the_empty_board_of_connect_four_is_certified) {
    ttt4_game *game = game_from("connect4");
    ttt4_progress last = TTT4_PROGRESS_INIT;
    ttt4_limits limits = {.size = sizeof limits, .progress = keep_progress, .context = &last};
    ck_assert_int_eq(certify_and_check(game, &limits).winner, TTT4_X_WINS);
    ck_assert(last.replies == 7 && last.settled > 0 && last.bytes > 0);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_limit_leaves_no_file_even_where_the_book_knows_the_result) {
    ttt4_game *game = game_from("connect4 moves=44");
    ttt4_result result =
        certify_and_check(game, &(ttt4_limits){sizeof(ttt4_limits), .nodes = 1000});
    ck_assert(result.stopped == TTT4_ERR_NODE_LIMIT && result.winner == TTT4_UNKNOWN);
    ttt4_game_free(game);
}
END_TEST

/* Wherever the nodes run out, in the search or in the writing. */
START_TEST(a_certificate_is_whole_or_missing) {
    ttt4_game *game = game_from("4x4 k=4 rules=gravity");
    ttt4_limits limits = {.size = sizeof limits, .nodes = 1};
    int stopped_after_proof = 0;
    for (ttt4_result result; (result = certify_and_check(game, &limits)).stopped;
         limits.nodes += 37)
        stopped_after_proof += result.winner == TTT4_TIE;
    ck_assert_int_gt(stopped_after_proof, 0);
    ttt4_game_free(game);
}
END_TEST

typedef struct {
    naive_result *memo;
    uint64_t seed;
    int accepted[2][2]; /* by the goal, and by whether a column ends early */
} following_trial;

/* Says whether the checker accepts that the side which is not to move reaches a goal by following.
 * The file ends after the lemma, so a right one is cut short there. */
static bool accepts_following(const naive_board *board, bool must_win, const int *ends, int count) {
    int cells = board->rows * board->cols;
    unsigned char bytes[128] = "ttt4-certificate 2\n", *at = bytes + strlen((char *)bytes);
    for (int cell = 0; cell < cells; cell++) {
        if (cell && cell % board->cols == 0) *at++ = '/';
        *at++ = '.';
    }
    at += snprintf((char *)at, 40, " k=%d rules=gravity\nX\n%cO", board->k, "HW"[must_win]);
    for (int side = 1; side >= -1; side -= 2, at += (cells + 7) / 8)
        for (int cell = 0; cell < cells; cell++)
            if (board->cells[cell] != side * board->to_move)
                at[cell / 8] |= (unsigned char)(1 << cell % 8);
    *at++ = 'F';
    *at++ = (unsigned char)count;
    for (int i = 0; i < count; i++)
        *at++ = (unsigned char)ends[i];
    verdict found;
    REQUIRE(ttt4_checker_run(bytes, (size_t)(at - bytes), &found));
    return !strcmp(found.fault, "the file is cut short");
}

static void try_following(void *context, naive_board *board) {
    following_trial *trial = context;
    if (naive_is_over(board)) return;
    int follower = -board->to_move, threats[16], threat_count = 0, ends[16], count = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (board->cells[cell]) continue;
        board->cells[cell] = follower;
        if (naive_has_line(board, follower, NULL)) threats[threat_count++] = cell;
        board->cells[cell] = 0;
    }
    for (int i = 0; i < threat_count; i++)
        if (draw(&trial->seed, 2)) ends[count++] = threats[i];
    for (int must_win = 0; must_win < 2; must_win++) {
        if (!accepts_following(board, must_win, ends, count)) return;
        REQUIRE(naive_minimax(board, trial->memo).winner * follower >= must_win);
        trial->accepted[must_win][count > 0]++;
    }
}

static void ignore_move(void *context, int cell, bool is_undo) {
    (void)context, (void)cell, (void)is_undo;
}

START_TEST(following_proves_nothing_false_in_any_position) {
    static const int shapes[][3] = {{4, 3, 3}, {3, 4, 3}, {4, 4, 3}, {3, 5, 3}, {4, 4, 4}};
    naive_board board = naive_empty(shapes[_i][0], shapes[_i][1], shapes[_i][2]);
    board.gravity = true;
    following_trial trial = {.memo = calloc(naive_index_limit(&board), sizeof(naive_result))};
    naive_visit_all(&board, ignore_move, try_following, &trial);
    ck_assert(trial.accepted[0][0] > trial.accepted[1][0] && trial.accepted[1][0] > 0 &&
              trial.accepted[1][1] > 0);
    free(trial.memo);
}
END_TEST

static ttt4_outcome naive_winner_of(const ttt4_game *game) {
    naive_board board = naive_empty(game->rows, game->cols, game->k);
    board.gravity = true;
    board.to_move = ttt4_game_to_move(game);
    for (int cell = 0; cell < game->cells; cell++)
        board.cells[cell] = ttt4_game_cell(game, cell);
    int winner = (int)naive_minimax(&board, NULL).winner;
    return outcome_named(winner > 0 ? "X" : winner ? "O" : "tie");
}

/* A change may leave a valid proof, even of another position, but never of a wrong result. */
START_TEST(a_changed_byte_proves_nothing_false) {
    size_t size = 0;
    unsigned char *bytes = read_whole(_i ? TEST_DIR "/data/certificates/gravity-win.proof"
                                         : TEST_DIR "/data/certificates/gravity-tie.proof",
                                      &size);
    verdict stored, found;
    ck_assert(ttt4_checker_run(bytes, size, &stored) && !stored.fault);
    for (size_t at = 0; at < size; at++) {
        unsigned char old = bytes[at];
        for (int i = 0; i < 12; i++) {
            bytes[at] = i < 8 ? (unsigned char)(old ^ 1 << i) : (unsigned char)"XO.2"[i - 8];
            REQUIRE(ttt4_checker_run(bytes, size, &found));
            if (found.fault) continue;
            ttt4_game *game = game_from(found.position);
            bool is_the_same = !strcmp(found.position, stored.position);
            REQUIRE_AT(game,
                       outcome_named(found.winner) ==
                           (is_the_same ? outcome_named(_i ? "X" : "tie") : naive_winner_of(game)));
            ttt4_game_free(game);
        }
        bytes[at] = old;
    }
    free(bytes);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_checked_fixture(quick, enter_proof_folder, leave_proof_folder);
    tcase_add_checked_fixture(slow, enter_proof_folder, leave_proof_folder);
    tcase_add_loop_test(quick, each_position_of_a_random_game_is_certified, 0, LENGTH(small));
    tcase_add_loop_test(quick, endgames_of_large_boards_are_certified, 0, LARGE_SHAPES);
    tcase_add_test(slow, the_empty_board_of_connect_four_is_certified);
    tcase_add_test(quick, a_limit_leaves_no_file_even_where_the_book_knows_the_result);
    tcase_add_test(quick, a_certificate_is_whole_or_missing);
    tcase_add_loop_test(quick, following_proves_nothing_false_in_any_position, 0, 2);
    tcase_add_loop_test(slow, following_proves_nothing_false_in_any_position, 2, 5);
    tcase_add_loop_test(quick, a_changed_byte_proves_nothing_false, 0, 2);
}
