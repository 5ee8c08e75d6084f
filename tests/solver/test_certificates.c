/* Whatever the solver proves, the checker accepts; and the file appears whole or not at all. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "certified.h"
#include "oracle.h"

/* The plain way, a table that forgets nearly all, and threads with and without that. */
static const ttt4_limits ways[] = {
    {.size = sizeof(ttt4_limits)},
    {.size = sizeof(ttt4_limits), .memory = 20000},
    {.size = sizeof(ttt4_limits), .threads = 2},
    {.size = sizeof(ttt4_limits), .memory = 100000, .threads = 3},
};

static void check_border(int stride) {
    table_file table = open_table("solver/border.tsv");
    int rows = 0;
    for (; next_row(&table); rows++) {
        if (rows % stride) continue;
        ttt4_game *game = game_from(table.fields[0]);
        ttt4_result result = certify_and_check(game, &ways[rows / stride % LENGTH(ways)]);
        REQUIRE_AT(game, !result.stopped && result.winner == outcome_named(table.fields[1]));
        ttt4_game_free(game);
    }
    ck_assert_int_eq(rows, 600);
}

START_TEST(some_borderline_positions) {
    check_border(11);
}
END_TEST

START_TEST(every_borderline_position) {
    check_border(1);
}
END_TEST

/* A board for each engine, and some with no room for a line in some direction. */
static const int shapes[][3] = {{1, 9, 2}, {3, 3, 3},   {2, 8, 3},   {4, 5, 4},   {5, 5, 1},
                                {8, 8, 5}, {8, 8, 4},   {9, 10, 5},  {15, 15, 5}, {20, 20, 5},
                                {7, 7, 7}, {26, 26, 6}, {26, 26, 12}};

START_TEST(crowded_positions_agree_with_an_exhaustive_search) {
    uint64_t seed = (uint64_t)_i + 1;
    int rows = shapes[_i][0], cols = shapes[_i][1], k = shapes[_i][2], checked = 0;
    for (int i = 0; i < 12; i++) {
        int free_cells = k == 1 ? rows * cols : 5 + draw(&seed, rows * cols < 14 ? 5 : 9);
        ttt4_game *game = random_position(rows, cols, k, free_cells, &seed);
        if (!game) continue;
        ttt4_result result = certify_and_check(game, &ways[i % LENGTH(ways)]);
        ttt4_outcome first_wins = ttt4_game_to_move(game) == TTT4_X ? TTT4_X_WINS : TTT4_O_WINS;
        REQUIRE_AT(game, result.winner == (k == 1 ? first_wins : oracle_winner(game)));
        ttt4_game_free(game);
        checked++;
    }
    ck_assert_int_gt(checked, 0);
}
END_TEST

START_TEST(empty_and_finished_boards) {
    static const char *const cases[][2] = {
        {"3x3", "tie"},         {"4x4", "X"},         {"5x5 k=4", "tie"},   {"5x6 k=4", "X"},
        {"6x7 k=5", "tie"},     {"9x9 k=4", "X"},     {"26x26 k=3", "X"},   {"1x1 k=1", "X"},
        {"3x3 turn=O", "tie"},  {"4x4 turn=O", "O"},  {"XXX/OO./...", "X"}, {"XOX/XOO/OXX", "tie"},
        {"O../.../...", "tie"}, {"OOO/XX./X..", "O"},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        ttt4_game *game = game_from(cases[i][0]);
        REQUIRE_AT(game, certify_and_check(game, &ways[_i]).winner == outcome_named(cases[i][1]));
        ttt4_game_free(game);
    }
}
END_TEST

/* The budget leaves no room for a search. */
static void check_long_lines(int stride) {
    ttt4_limits limits = {.size = sizeof limits, .nodes = 400};
    int count = 0;
    for (int rows = 1; rows <= TTT4_MAX_SIDE; rows++)
        for (int cols = 1; cols <= TTT4_MAX_SIDE; cols++)
            for (int k = 9; k <= rows || k <= cols; k++) {
                if (count++ % (k == 9 ? stride : 7 * stride)) continue;
                ttt4_game *game = empty_game(rows, cols, k);
                ttt4_result result = certify_and_check(game, &limits);
                REQUIRE_AT(game, !result.stopped && result.winner == TTT4_TIE);
                ttt4_game_free(game);
            }
}

START_TEST(some_empty_boards_with_long_lines_are_ties) {
    check_long_lines(41);
}
END_TEST

START_TEST(many_empty_boards_with_long_lines_are_ties) {
    check_long_lines(1);
}
END_TEST

static const struct {
    int rows, cols, k, box, marks;
} sparse[] = {{15, 15, 5, 6, 12}, {20, 20, 5, 8, 24}, {26, 26, 5, 7, 17}, {11, 17, 4, 7, 5},
              {19, 19, 6, 7, 22}, {15, 15, 7, 7, 30}, {12, 12, 3, 12, 1}};

/* Marks in a box anywhere on the board, none of which leaves a win in one. */
static ttt4_game *sparse_position(int board, uint64_t *seed) {
    int cols = sparse[board].cols, box = sparse[board].box;
    ttt4_game *game = empty_game(sparse[board].rows, cols, sparse[board].k);
    int top = draw(seed, sparse[board].rows - box + 1), left = draw(seed, cols - box + 1);
    for (int marks = sparse[board].marks + draw(seed, 2), tries = 0; marks && tries < 500;
         tries++) {
        int row = top + draw(seed, box), cell = row * cols + left + draw(seed, box);
        if (ttt4_game_do_move(game, cell)) continue;
        if (ttt4_game_over(game))
            OK(ttt4_game_undo_move(game, cell));
        else
            marks--;
    }
    return game;
}

/* Returns how many were proven. A winning move must leave a position that is won too. Every
 * third is under `exact`. */
static int check_sparse(int board, int count) {
    uint64_t seed = (uint64_t)board * 100 + (uint64_t)count;
    int proven = 0;
    for (int i = 0; i < count; i++) {
        ttt4_game *game = with_variant(sparse_position(board, &seed), i % 3 == 2 ? TTT4_EXACT : 0);
        ttt4_limits limits = ways[i % LENGTH(ways)];
        limits.memory *= 20;
        limits.nodes = 15000;
        ttt4_result result = certify_and_check(game, &limits);
        if (!result.stopped) {
            proven++;
            OK(ttt4_game_do_move(game, result.move));
            ttt4_outcome after = certify_and_check(game, &limits).winner;
            REQUIRE_AT(game, after == result.winner || after == TTT4_UNKNOWN);
        }
        ttt4_game_free(game);
    }
    return proven;
}

START_TEST(a_few_sparse_large_boards) {
    ck_assert_int_ge(check_sparse(_i, 8), 1);
}
END_TEST

START_TEST(many_sparse_large_boards) {
    ck_assert_int_ge(check_sparse(_i, 80), 10);
}
END_TEST

static void require_old_file_alone(void) {
    size_t size = 0;
    unsigned char *bytes = read_whole("proof", &size);
    REQUIRE(size == 3 && !memcmp(bytes, "old", 3) && count_files() == 1);
    free(bytes);
}

/* Some of the limits run out in the search, and some in the writing. */
START_TEST(a_limit_leaves_the_old_file) {
    ttt4_game *game = game_from(_i ? "15x15 k=5 moves=h8,a1,h9,o1,i9,a15" : "5x5 k=4");
    ttt4_limits limits = TTT4_LIMITS_INIT;
    ttt4_result result = TTT4_RESULT_INIT;
    write_whole("proof", "old", 3);
    int known = 0;
    for (limits.nodes = 1;; limits.nodes += limits.nodes / 16 + 1) {
        OK(ttt4_certify(game, &limits, "proof", &result));
        if (!result.stopped) break;
        REQUIRE(result.stopped == TTT4_ERR_NODE_LIMIT && result.nodes <= limits.nodes);
        known += result.winner != TTT4_UNKNOWN;
        require_old_file_alone();
    }
    ck_assert_int_gt(known, 0);
    require_certificate("proof", game, result.winner);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_failed_write_leaves_the_old_file) {
    ttt4_game *game = game_from("5x5 k=4");
    ttt4_result result = TTT4_RESULT_INIT;
    write_whole("proof", "old", 3);
    struct rlimit usual, small;
    REQUIRE(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && !getrlimit(RLIMIT_FSIZE, &usual));
    small = (struct rlimit){_i ? 10000 : 100, usual.rlim_max};
    REQUIRE(!setrlimit(RLIMIT_FSIZE, &small));
    ttt4_status status = ttt4_certify(game, NULL, "proof", &result);
    int cause = errno;
    REQUIRE(!setrlimit(RLIMIT_FSIZE, &usual));
    ck_assert(status == TTT4_ERR_WRITE && cause == EFBIG && !result.nodes);
    require_old_file_alone();
    ttt4_game_free(game);
}
END_TEST

START_TEST(bad_requests_are_refused_at_once) {
    ttt4_game *hard = game_from("9x9 k=5"), *other = game_from("3x3 rules=misere");
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_limits shallow = {.size = sizeof shallow, .depth = 1};
    ck_assert_int_eq(ttt4_certify(other, NULL, "proof", &result), TTT4_ERR_NOT_PLAIN);
    ck_assert(ttt4_certify(hard, NULL, "no/proof", &result) == TTT4_ERR_WRITE && errno == ENOENT);
    ck_assert(ttt4_certify(hard, NULL, ".", &result) == TTT4_ERR_WRITE && errno == EISDIR);
    ck_assert_int_eq(ttt4_certify(hard, NULL, "", &result), TTT4_ERR_WRITE);
    ck_assert_int_eq(ttt4_certify(hard, NULL, NULL, &result), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_certify(NULL, NULL, "proof", &result), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_certify(hard, NULL, "proof", NULL), TTT4_ERR_ARGUMENT);
    OK(ttt4_certify(hard, &shallow, "proof", &result));
    ck_assert(result.stopped == TTT4_ERR_DEPTH_LIMIT && count_files() == 0);
    ttt4_game_free(hard);
    ttt4_game_free(other);
}
END_TEST

START_TEST(a_link_stays_a_link) {
    ttt4_game *game = game_from("3x3");
    ttt4_result result = TTT4_RESULT_INIT;
    write_whole("target", "old", 3);
    REQUIRE(!symlink("target", "link"));
    OK(ttt4_certify(game, NULL, "link", &result));
    struct stat link;
    REQUIRE(!lstat("link", &link) && S_ISLNK(link.st_mode));
    require_certificate("target", game, TTT4_TIE);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_checked_fixture(quick, enter_proof_folder, leave_proof_folder);
    tcase_add_checked_fixture(slow, enter_proof_folder, leave_proof_folder);
    tcase_add_test(quick, some_borderline_positions);
    tcase_add_loop_test(quick, crowded_positions_agree_with_an_exhaustive_search, 0,
                        LENGTH(shapes));
    tcase_add_loop_test(quick, empty_and_finished_boards, 0, LENGTH(ways));
    tcase_add_test(quick, some_empty_boards_with_long_lines_are_ties);
    tcase_add_loop_test(quick, a_few_sparse_large_boards, 0, LENGTH(sparse));
    tcase_add_loop_test(quick, a_limit_leaves_the_old_file, 0, 2);
    tcase_add_loop_test(quick, a_failed_write_leaves_the_old_file, 0, 2);
    tcase_add_test(quick, bad_requests_are_refused_at_once);
    tcase_add_test(quick, a_link_stays_a_link);
    tcase_add_test(slow, every_borderline_position);
    tcase_add_test(slow, many_empty_boards_with_long_lines_are_ties);
    tcase_add_loop_test(slow, many_sparse_large_boards, 0, LENGTH(sparse));
}
