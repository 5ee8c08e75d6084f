/* Splitting a proof, and joining the parts' certificates. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "certified.h"

enum { MOST_PARTS = 400 };

typedef struct {
    size_t count;
    char names[MOST_PARTS][16];
    const char *paths[MOST_PARTS];
} part_files;

static ttt4_status certify_part(void *context, const ttt4_game *part) {
    part_files *parts = context;
    REQUIRE(parts->count < MOST_PARTS);
    char *name = parts->names[parts->count];
    snprintf(name, sizeof *parts->names, "%d.part", (int)parts->count);
    parts->paths[parts->count++] = name;
    ttt4_result result = TTT4_RESULT_INIT;
    return ttt4_certify(part, NULL, name, &result);
}

static void split(const ttt4_game *game, int plies, part_files *parts) {
    ttt4_limits limits = {.size = sizeof limits, .nodes = 2000};
    OK(ttt4_split(game, plies, &limits, certify_part, parts));
}

static ttt4_join_report join(const ttt4_game *game, const char *const *paths, size_t count,
                             const char *path, ttt4_outcome winner) {
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_join_report report = TTT4_JOIN_REPORT_INIT;
    OK(ttt4_join(game, paths, count, NULL, path, &result, &report));
    REQUIRE_AT(game, !result.stopped && result.winner == winner);
    REQUIRE(report.faulty_part == count && !*report.missing);
    require_certificate(path, game, winner);
    if (result.move == TTT4_NO_MOVE) return report;
    ttt4_game *next = NULL;
    OK(ttt4_game_clone(game, &next));
    OK(ttt4_game_do_move(next, result.move));
    REQUIRE_AT(next, certify_and_check(next, NULL).winner == winner);
    ttt4_game_free(next);
    return report;
}

static const char *const cases[][2] = {
    {"3x3", "tie"},
    {"3x3 moves=1", "tie"},
    {"3x3 moves=1,2", "X"},
    {"3x4", "X"},
    {"4x4 moves=6", "X"},
    {"XX./OO./...", "X"},
    {"XOX/XOO/OX.", "tie"},
    {"3x3 moves=2,1,8", "O"},
    {"XO./OX./... turn=O", "tie"},
    {"3x4 rules=exact", "X"},
    {"3x3 rules=exact", "tie"},
    {"1x8 k=3 rules=exact", "tie"},
    {"3x3 rules=gravity", "tie"},
    {"4x4 k=4 rules=gravity", "tie"},
    {"4x5 k=4 rules=gravity moves=33", "tie"},
    {"3x4 rules=gravity", "X"},
    {"4x6 k=4 rules=gravity moves=334412", "O"},

};

/* With all the parts, and with the later half missing. */
START_TEST(joined_parts_prove_the_whole) {
    ttt4_game *game = game_from(cases[_i][0]);
    ttt4_outcome winner = certify_and_check(game, NULL).winner;
    ck_assert_int_eq(winner, outcome_named(cases[_i][1]));
    for (int plies = 1; plies <= 3; plies++) {
        part_files parts = {0};
        split(game, plies, &parts);
        size_t used = join(game, parts.paths, parts.count, "whole", winner).parts_used;
        /* A deeper split has one answer to each move, and the mover's win must beat them all. */
        bool mover_wins = winner == (ttt4_game_to_move(game) == TTT4_X ? TTT4_X_WINS : TTT4_O_WINS);
        ck_assert(used > 0 || (mover_wins && plies > 1));
        join(game, parts.paths, parts.count / 2, "whole", winner);
    }
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_full_set_of_parts_needs_no_search) {
    ttt4_game *game = game_from("5x5 k=4");
    part_files parts = {0};
    split(game, 1, &parts);
    ck_assert_uint_eq(parts.count, 6);
    ttt4_limits limits = {.size = sizeof limits, .nodes = 1};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_join_report report = TTT4_JOIN_REPORT_INIT;
    OK(ttt4_join(game, parts.paths, 6, &limits, "whole", &result, &report));
    ck_assert(!result.stopped && !result.nodes && report.parts_used == 6);
    require_certificate("whole", game, TTT4_TIE);

    OK(ttt4_join(game, parts.paths, 5, &limits, "less", &result, &report));
    ck_assert(result.stopped == TTT4_ERR_NODE_LIMIT && result.winner == TTT4_UNKNOWN);
    ck_assert_str_eq(report.missing, "...../...../..X../...../..... k=4");
    ck_assert_int_eq(count_files(), 7);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_joined_certificate_is_a_part_and_strangers_are_ignored) {
    ttt4_game *game = game_from("3x3"), *centre = game_from("3x3 moves=5");
    static const char *const strangers[] = {"3x4 moves=1", "XXX/OO./...", "3x3 rules=gravity"};
    part_files parts = {0};
    split(centre, 2, &parts);
    join(centre, parts.paths, parts.count, "centre", TTT4_TIE);
    parts.count = 0;
    split(game, 1, &parts);
    parts.paths[2] = "centre";
    for (int i = 0; i < LENGTH(strangers); i++) {
        ttt4_game *stranger = game_from(strangers[i]);
        certify_part(&parts, stranger);
        ttt4_game_free(stranger);
    }
    ck_assert_uint_eq(join(game, parts.paths, parts.count, "whole", TTT4_TIE).parts_used, 3);
    ck_assert_uint_eq(join(centre, parts.paths, parts.count, "centre", TTT4_TIE).parts_used, 1);
    ttt4_game_free(centre);
    ttt4_game_free(game);
}
END_TEST

/* Joins the parts of 3x3 with these bytes as the second, and says whether they are invalid. */
static bool join_with(const ttt4_game *game, const part_files *parts, const unsigned char *bytes,
                      size_t size) {
    write_whole(parts->paths[1], bytes, size);
    verdict found;
    REQUIRE(ttt4_checker_run(bytes, size, &found));
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_join_report report = TTT4_JOIN_REPORT_INIT;
    ttt4_status status = ttt4_join(game, parts->paths, 3, NULL, "whole", &result, &report);
    if (found.fault) {
        REQUIRE(status == TTT4_ERR_NOT_CERTIFICATE && report.faulty_part == 1);
        REQUIRE(report.fault == found.fault && report.offset == found.offset && count_files() == 3);
        return true;
    }
    REQUIRE(!status && !report.fault);
    require_certificate("whole", game, TTT4_TIE);
    REQUIRE(!remove("whole"));
    return false;
}

START_TEST(a_damaged_part_is_named) {
    ttt4_game *game = game_from("3x3");
    part_files parts = {0};
    split(game, 1, &parts);
    size_t size = 0, refused = 0;
    unsigned char *bytes = read_whole(parts.paths[1], &size);
    for (size_t length = 0; length < size; length++)
        REQUIRE(join_with(game, &parts, bytes, length));
    for (size_t bit = 0; bit < 8 * size; bit++) {
        bytes[bit / 8] ^= (unsigned char)(1 << bit % 8);
        refused += join_with(game, &parts, bytes, size);
        bytes[bit / 8] ^= (unsigned char)(1 << bit % 8);
    }
    ck_assert_uint_gt(refused, 4 * size);
    parts.paths[0] = "absent";
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_join_report report = TTT4_JOIN_REPORT_INIT;
    ck_assert_int_eq(ttt4_join(game, parts.paths, 3, NULL, "whole", &result, &report),
                     TTT4_ERR_READ);
    ck_assert(errno == ENOENT && report.faulty_part == 0 && !report.fault);
    free(bytes);
    ttt4_game_free(game);
}
END_TEST

static bool give_up(void *context, const ttt4_progress *progress) {
    (void)context, (void)progress;
    return false;
}

START_TEST(a_cancelled_join_checks_no_further_part) {
    ttt4_game *game = game_from("3x3");
    ttt4_limits limits = {.size = sizeof limits, .progress = give_up};
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_join(game, (const char *[]){"absent"}, 1, &limits, "whole", &result, NULL));
    ck_assert(result.stopped == TTT4_ERR_CANCELLED && result.winner == TTT4_UNKNOWN);
    ck_assert(result.move == TTT4_NO_MOVE && !count_files());
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_public_check_gives_the_result_or_the_fault) {
    ttt4_game *game = game_from("3x3 moves=2,1,8");
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_certificate_report report = TTT4_CERTIFICATE_REPORT_INIT;
    OK(ttt4_certify(game, NULL, "proof", &result));
    OK(ttt4_check_certificate("proof", &report));
    ck_assert(report.winner == TTT4_O_WINS && !report.fault);
    ck_assert_str_eq(report.position, "OX./.../.X. k=3");

    write_whole("proof", "ttt4-certificate 1\n... k=3\nX\n", 29);
    ck_assert_int_eq(ttt4_check_certificate("proof", &report), TTT4_ERR_NOT_CERTIFICATE);
    ck_assert(report.winner == TTT4_UNKNOWN && !*report.position && report.offset == 29);
    ck_assert_str_eq(report.fault, "the file is cut short");

    ck_assert(ttt4_check_certificate("absent", &report) == TTT4_ERR_READ && errno == ENOENT);
    ck_assert(ttt4_check_certificate(".", &report) == TTT4_ERR_READ && errno == EISDIR);
    ck_assert_int_eq(ttt4_check_certificate(NULL, &report), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_check_certificate("proof", NULL), TTT4_ERR_ARGUMENT);
    report.size = 1;
    ck_assert_int_eq(ttt4_check_certificate("proof", &report), TTT4_ERR_STRUCT_SIZE);
    ttt4_game_free(game);
}
END_TEST

static ttt4_status refuse_part(void *context, const ttt4_game *part) {
    (void)part;
    ++*(int *)context;
    return TTT4_ERR_WRITE;
}

START_TEST(bad_splits_are_refused) {
    ttt4_game *game = game_from("3x3"), *over = game_from("XXX/OO./...");
    ttt4_game *other = game_from("3x3 rules=misere");
    int calls = 0;
    ck_assert_int_eq(ttt4_split(NULL, 1, NULL, refuse_part, &calls), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_split(game, 1, NULL, NULL, NULL), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_split(game, 0, NULL, refuse_part, &calls), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_split(over, 1, NULL, refuse_part, &calls), TTT4_ERR_GAME_OVER);
    ck_assert_int_eq(ttt4_split(other, 1, NULL, refuse_part, &calls), TTT4_ERR_NOT_PLAIN);
    ck_assert_int_eq(ttt4_split(game, 3, NULL, refuse_part, &calls), TTT4_ERR_WRITE);
    ck_assert_int_eq(calls, 1);
    ttt4_result result = TTT4_RESULT_INIT;
    const char *paths[] = {NULL};
    ck_assert_int_eq(ttt4_join(game, paths, 1, NULL, "whole", &result, NULL), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_join(game, NULL, 1, NULL, "whole", &result, NULL), TTT4_ERR_ARGUMENT);
    ttt4_game_free(game);
    ttt4_game_free(over);
    ttt4_game_free(other);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_proof_folder, leave_proof_folder);
    tcase_add_loop_test(quick, joined_parts_prove_the_whole, 0, LENGTH(cases));
    tcase_add_test(quick, a_full_set_of_parts_needs_no_search);
    tcase_add_test(quick, a_joined_certificate_is_a_part_and_strangers_are_ignored);
    tcase_add_test(quick, a_damaged_part_is_named);
    tcase_add_test(quick, a_cancelled_join_checks_no_further_part);
    tcase_add_test(quick, the_public_check_gives_the_result_or_the_fault);
    tcase_add_test(quick, bad_splits_are_refused);
}
