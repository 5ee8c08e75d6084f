/* The checker, on stored certificates and on proofs that each break one rule. */
#include <stdlib.h>
#include <string.h>

#include "certified.h"
#include "oracle.h"

static const char *const stored[][3] = {
    {"tie", "3x3", "tie"},
    {"two-holds", "3x3 moves=1,5", "tie"},
    {"win", "3x4", "X"},
    {"loss", "3x3 moves=1,2,5", "X"},
    {"pairing", "4x4 k=4", "tie"},
    {"zones", "10x10 k=5 moves=e5,a1,f5,j10,e6,a10,f7,e4", "X"},
    {"exact-win", "4x4 rules=exact", "X"},
    {"exact-tie", "2x5 rules=exact", "tie"},
};

static const char *path_of(int index) {
    static char path[1024];
    snprintf(path, sizeof path, TEST_DIR "/data/certificates/%s.proof", stored[index][0]);
    return path;
}

/* From a block of just that size, so that a sanitizer sees any byte too many. */
static verdict check(const void *bytes, size_t size) {
    unsigned char *copy = malloc(size + !size);
    verdict found;
    REQUIRE(copy && ttt4_checker_run(memcpy(copy, bytes, size), size, &found));
    REQUIRE(!found.fault || found.offset <= size);
    free(copy);
    return found;
}

START_TEST(a_stored_certificate_is_valid_and_no_part_of_it_is) {
    ttt4_game *game = game_from(stored[_i][1]);
    require_certificate(path_of(_i), game, outcome_named(stored[_i][2]));
    size_t size = 0;
    unsigned char *bytes = read_whole(path_of(_i), &size);
    for (size_t length = 0; length < size; length += 1 + length / 200)
        REQUIRE(check(bytes, length).fault);
    bytes[size] = 0;
    ck_assert_str_eq(check(bytes, size + 1).fault, "there are bytes after the end");
    free(bytes);
    ttt4_game_free(game);
}
END_TEST

/* A change may leave a valid proof, even of another position, but never of a wrong result. */
START_TEST(a_changed_byte_proves_nothing_false) {
    size_t size = 0;
    unsigned char *bytes = read_whole(path_of(_i), &size);
    for (size_t at = 0; at < size; at++) {
        unsigned char old = bytes[at];
        for (int i = 0; i < 12; i++) {
            bytes[at] = i < 8 ? (unsigned char)(old ^ 1 << i) : (unsigned char)"XO.2"[i - 8];
            verdict found = check(bytes, size);
            if (found.fault) continue;
            ttt4_game *game = game_from(found.position);
            REQUIRE_AT(game, oracle_winner(game) == outcome_named(found.winner));
            ttt4_game_free(game);
        }
        bytes[at] = old;
    }
    free(bytes);
}
END_TEST

/* A board of one row with k = 2, where line n is the cells n and n + 1. A set is one byte. */
#define HEAD(position, winner) "ttt4-certificate 1\n" position "\n" winner "\n"
#define ROW HEAD("..... k=2", "X")

#define EXACT(position, winner) "ttt4-certificate 2\n" position " rules=exact\n" winner "\n"
#define LINE EXACT("..... k=2", "X")

/* Two rows of three under gravity, where each row is a line. */
#define GRAVITY(position, winner) "ttt4-certificate 2\n" position " rules=gravity\n" winner "\n"
#define BOX GRAVITY(".../... k=3", "X")
#define TWELVE "............"

#define CASE(bytes, fault)                                                                         \
    { bytes, sizeof(bytes) - 1, fault }

// clang-format off
static const struct {
    const char *bytes;
    size_t size;
    const char *fault; /* a part of the message, or NULL */
} proofs[] = {
    CASE(ROW "WP\x0f\x07\1\x08" "M\1B\0W\2", "can win at once"),
    CASE(HEAD("... k=2", "X") "WP\7\3\1\3" "M\1B\0W\2" "E\x0d\0", NULL),
    CASE(HEAD("... k=2", "O") "WP\7\3\1\3" "M\1B\0W\2" "E\0\x0e", "other side's turn"),
    CASE(HEAD("... k=2", "X") "HP\7\3\1\3" "M\1B\0W\2" "E\x0d\0", "only holds is used"),
    CASE(HEAD("... k=2", "X") "WP\7\3\1\3" "M\1B\0W\2" "E\x0d\x0e", "does not need"),
    CASE(HEAD("... k=2", "X") "WP\7\3\1\3" "M\1B\0W\2" "E\x0c\0", "no earlier lemma"),
    CASE(HEAD("... k=2", "X") "WP\7\3\1\1" "M\1B\0W\2" "E\x0d\0", "ignores an opponent's"),
    CASE(HEAD("..O k=2 turn=X", "X") "WP\7\3\1\3" "M\1B\0W\2" "E\x0d\0", "uses a cell"),
    CASE(HEAD("... k=2", "X") "WP\1\1\1\3" "W\0" "E\x09\0", "the prover lacks"),
    CASE(ROW "WP\x1f\x0f\0" "L\6", "no earlier lemma"),
    CASE(ROW "WP\x1f\x0f\0" "W\2", "fills none"),
    CASE(ROW "WP\x1f\x0f\0" "M\2B\0", "fills none"),
    CASE(ROW "WP\x1f\x0f\0" "M\2M\1", "prover moves out of turn"),
    CASE(ROW "WP\x1f\x0f\0" "Z\0", "opponent moves out of turn"),
    CASE(ROW "WP\x1b\x0f\0" "M\2", "not open"),
    CASE(ROW "WP\x1f\x0f\0" "M\x80\x80\x80\x80\x80\x80\x80\x80\0", "more than 8 bytes"),
    CASE(ROW "WP\x3f\x0f\0", "too large"),
    CASE(ROW "WP\x1f\x0f\6", "planes"),
    CASE(ROW "WX", "no known kind"),
    CASE(ROW "WP\x1f\x0f\0" "?", "step has no known tag"),
    CASE(ROW "WP\x1f\x0f\0" "N", "must win"),
    CASE(ROW "HO\x1f\0\1\x0f" "P\2\0\1\3\4" "N", "still has a line"),
    CASE(ROW "HO\x1f\0\1\x0f" "P\2\0\1\1\2", "not open"),
    CASE(ROW "HO\x1f\0\1\x0f" "P\2\0\1\2\3", "fills a line"),
    CASE(ROW "HO\x1f\0\1\x0f" "P\1\2\2", "with itself"),
    CASE(ROW "HO\x0f\0\0" "Z\x1f", "zone has a cell"),
    CASE(ROW "HO\x1f\0\0" "Z\3N" "R\0N" ".", "reply is not met"),
    CASE(ROW "HO\x1f\0\0" "Z\3N" "?", "case has no known tag"),
    CASE(ROW "HO\x1f\0\0" "Z\3N" "D\0\1", "one that is not met"),
    CASE(ROW "HO\x1f\1\0" "Z\3N" "D\0\2", "not dominated"),
    CASE(ROW "HO\x1f\0\1\1" "Z\3P\1\0\1N" "D\0\2", "not dominated"),
    CASE(ROW "HO\x1f\0\0" "Z\3N" "S\0\4", "no such symmetry"),
    CASE(ROW "HO\x17\0\0" "Z\3N" "S\0\1", "not symmetric"),
    CASE(ROW "HO\x1f\1\0" "Z\3N" "S\0\1", "not symmetric"),
    CASE(ROW "HO\x1f\0\1\1" "Z\3P\1\0\1N" "S\0\1", "not symmetric"),
    CASE(ROW "HO\x1f\0\2\0\x0f" "Z\0" "Z\0", "opponent moves out of turn"),
    CASE(ROW "HO\x01\0\2\0\x0c" "Z\1" "M\0" "Z\0", "can win at once"),
    CASE(HEAD("X.. k=3", "tie") "HP\0\0\0N" "E\0\x08", "no earlier lemma"),
    CASE(HEAD("XX. k=2 turn=O", "X") "E\0\0", NULL),
    CASE(HEAD("XX. k=2 turn=O", "tie") "E\0\0", "another winner"),
    CASE(HEAD("XXOO k=2", "X") "E\0\0", "both sides"),
    CASE(HEAD("XX. k=2", "X") "E\0\0", "malformed"),
    CASE(HEAD("../. k=2", "X"), "malformed"),
    CASE(HEAD(".. k=3", "X"), "malformed"),
    CASE(HEAD(".. k=02", "X"), "malformed"),
    CASE(HEAD(".. k=2 rules=misere", "X"), "malformed"),
    CASE(HEAD("........................... k=2", "X"), "malformed"),
    CASE(HEAD(".. k=2", "draw"), "the winner is not"),
    CASE("ttt4-certificate 3\n", "not version 1 or 2"),
    CASE(HEAD(".. k=2 rules=gravity", "X"), "malformed"),
    CASE("ttt4-certificate 2\n... k=2\nX\n" "WP\7\3\1\3" "M\1B\0W\2" "E\x0d\0", NULL),

    CASE(EXACT("... k=2", "X") "WP\7\3\1\3" "M\1B\0W\2" "E\x0d\0", NULL),
    CASE(EXACT("... k=2", "X") "CWP\7\3\1\3" "M\1AR\0W\2S\2\1." "E\x13\0", NULL),
    CASE(EXACT("XXX k=2 turn=O", "X") "E\0\0", "another winner"),
    CASE(EXACT("XXX.. k=2 turn=X", "X") "WP\x08\4\0" "W\3" "E\x08\0", "the prover lacks"),
    CASE(EXACT(".. k=2", "tie") "HO\3\0\1\1" "P\1\0\1N" "E\0\x0d", "no earlier lemma"),
    CASE(HEAD(".. k=2 rules=exact", "X"), "malformed"),
    CASE(ROW "CHO\x1f\0\0", "no known kind"),
    CASE(ROW "HO\x1f\0\0" "A", "not complete"),
    CASE(LINE "WO\x1f\x0f\0" "A", "not complete"),
    CASE(LINE "CWO\0\0\0" "A.", "is full"),
    CASE(LINE "CHO\x1f\0\0" "AR\0N.", "reply is not met"),
    CASE(LINE "CHO\x1f\0\0" "P\1\0\1" "A", "not complete"),
    CASE(LINE "CHO\x1f\0\0" "Z\x1f" "M\0" "A", "not complete"),
    CASE(LINE "CHP\x0f\0\0N" "CHP\x1f\0\0" "L\x0e", "may be free"),
    CASE(LINE "CHP\x0f\0\0N" "HP\x0f\0\0" "L\x0d", "may be free"),
    CASE(LINE "WP\x05\1\0" "W\0", "cut short"), /* so the lemma is right */
    CASE(LINE "WP\x05\1\0" "M\2" "B\0", "fills none"),
    CASE(LINE "WP\x1d\1\0" "P\1\3\4" "W\0", "cut short"),
    CASE(LINE "WP\x1d\1\0" "P\1\2\4" "W\0", "fills none"),
    CASE(LINE "WP\x1d\1\0" "P\1\4\2" "W\0", "fills none"),
    CASE(LINE "CHO\7\0\1\1" "AR\2N" "?", "case has no known tag"),
    CASE(LINE "HO\x0f\0\1\1" "Z\3N", "still has a line"),
    CASE(LINE "HO\x1f\0\1\1" "P\1\2\3N", "still has a line"),
    CASE(LINE "HO\x1f\1\0" "Z\x10N" "D\4\3.", "cut short"),
    CASE(LINE "HO\x1f\1\0" "Z\x10N" "D\4\2", "flanks a line"),
    CASE(LINE "HO\x1f\0\1\1" "Z\x13P\1\0\1N" "D\4\2", "flanks a line"),
    CASE(ROW "WP\2\2\0W\1" "WP\2\1\0L\x0d", "cut short"),
    CASE(LINE "WP\2\2\0W\1" "WP\2\1\0L\x0d", "the prover lacks"),

    CASE(GRAVITY("... k=2", "X") "WP\7\7" "M\1R" "E\x08\0", NULL),
    CASE(GRAVITY("... k=2", "X") "WP\7\7" "SM\1R" "E\x09\0", NULL),
    CASE(GRAVITY("... k=2", "O") "WP\7\7" "M\1R" "E\0\x09", "other side's turn"),
    CASE(GRAVITY("... k=2", "X") "HP\7\7" "M\1R" "E\x08\0", "only holds is used"),
    CASE(GRAVITY("..O k=2 turn=X", "X") "WP\7\7" "M\1R" "E\x08\0", "other free cells"),
    CASE(GRAVITY(".O. k=2 turn=X", "X") "WP\7\5" "M\0" "E\x07\0", "the prover lacks"),
    CASE(GRAVITY(".O. k=2 turn=X", "tie") "HP\5\5" "N" "E\6\7", "ignores an opponent's"),
    CASE(GRAVITY(".. k=2", "tie") "HO\3\3" "F\0" "E\0\x08", "no earlier lemma"),
    CASE(GRAVITY("X./.. k=2", "X"), "floats"),
    CASE(GRAVITY(TWELVE "/" TWELVE "/" TWELVE "/" TWELVE "/" TWELVE "/" TWELVE "/" TWELVE "/"
                 TWELVE "/" TWELVE "/" TWELVE "/" TWELVE " k=4", "X"), "too large"),
    CASE(BOX "WP\x3f\x3e", "floats"),
    CASE(BOX "WP\x3f\x3f" "M\0", "floats"),
    CASE(BOX "WP\x3f\x37" "M\3", "not free"),
    CASE(BOX "WP\x3f\x3f" "M\6", "not free"),
    CASE(BOX "WO\x3f\x3f" "M\3", "prover moves out of turn"),
    CASE(BOX "WP\x3f\x3f" "R", "opponent moves out of turn"),
    CASE(BOX "HP\x3f\x3f" "F\0", "opponent moves out of turn"),
    CASE(BOX "WO\0\0" "R", "is full"),
    CASE(BOX "HO\x27\x3f" "R", "can win at once"),
    CASE(BOX "WO\7\7" "Z", "no known tag"),
    CASE(BOX "WO\1\1" "N", "must win"),
    CASE(BOX "HO\7\7" "N", "still has a line"),
    CASE(BOX "HO\x3f\x3f" "F\0", "leaves the opponent a line"),
    CASE(BOX "HO\1\1" "F\0", "no partner"),
    CASE(BOX "WO\x1b\x1b" "F\0", "must win"),
    CASE(BOX "WO\x0f\x0b" "F\0", "no partner"),
    CASE(BOX "WO\x0f\x09" "F\1\3", "no threat"),
    CASE(BOX "WO\x0b\x09" "F\1\0", "no threat"),
    CASE(BOX "WO\7\1" "F\1\0", "can be played"),
    CASE(BOX "WO\x0f\x09" "F\1\0", "cut short"), /* so the lemma is right */

    CASE("ttt4-certificate 1\r\n", "line ends"),
    CASE("", "not a certificate"),
};
// clang-format on

START_TEST(each_rule_is_enforced) {
    const char *fault = check(proofs[_i].bytes, proofs[_i].size).fault;
    ck_assert_msg(proofs[_i].fault ? fault && strstr(fault, proofs[_i].fault) : !fault, "found: %s",
                  fault ? fault : "no fault");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, a_stored_certificate_is_valid_and_no_part_of_it_is, 0,
                        LENGTH(stored));
    tcase_add_loop_test(quick, a_changed_byte_proves_nothing_false, 0, 4);
    tcase_add_loop_test(quick, each_rule_is_enforced, 0, LENGTH(proofs));
}
