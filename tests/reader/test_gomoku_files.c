/* Gomocup's .psq, and SGF. */
#include <stdlib.h>

#include "readings.h"

#define EMPTY " ....../....../....../....../...... k=5"
#define GAME EMPTY " moves=f1,b3\n"
#define ERROR " error\n"
#define PSQ "Piskvorky 6x5, 11:11, 0\n"
#define SGF "(;GM[4]SZ[6:5]"

static const reading_case cases[] = {
    {PSQ "6,1,0\n2,3,1500\npbrain-a.exe\npbrain-b.exe\n-1\n1,Freestyle15_1\n", "1" GAME},
    {PSQ "6,1\n\n2, 3\n" PSQ "0\n2x2", "1" GAME "5" EMPTY "\n7 ../.. k=2\n"},
    {"\"PISKVORKY 6x5\";\" 11:11\";0\n6;1;0\n;;\n2;3;;\n", "1" GAME},
    {PSQ "6,1,0\n1,6,0\n2,2,0\n", "3" ERROR, "move 2 is off the board of 5 rows and 6 columns"},
    {PSQ "0,1,0\n", "2" ERROR, "move 1 is off the board"},
    {PSQ "6,1,0\n6,1,0\n", "1" ERROR, "move 2 is 'f1', but that cell is taken"},
    {PSQ "6,1,0\n2,?,0\n", "3" ERROR, "move 2 is not x,y,milliseconds"},
    {PSQ "6,1,0\n2,3,0\nname\n1,1,0\n2,2,0", "1" GAME "5" ERROR, "a move comes after"},
    {"Piskvorky 30x30, 11:11, 0\n28,28,0\n", "1" ERROR, "from 1 to 26"},
    {"Piskvorky 6x5, the final\n2x2", "2 ../.. k=2\n", "1 skipped"},

    {SGF ";B[fa];W[bc])", "1" GAME},
    {"(\n;FF[4]GaMe[4]\n SZ [6:5] C[a \\] (;B[aa\\]) \"\n4x4\n\\\\]\n;Black[fa]\n;w[BC]\n)\n",
     "1" GAME},
    {SGF ";B[fa](;W[bc])(;W[aa];B[bb]))", "1" GAME, "only the main line"},
    {SGF "(;B[fa](;W[bc])))" SGF ") " SGF ")\n2x2",
     "1" GAME "1" EMPTY "\n1" EMPTY "\n2 ../.. k=2\n"},
    {SGF ";W[fa];B[bc])", "1" EMPTY " turn=O moves=f1,b3\n"},
    {"(;AB[aa:bb][fe]AW[ca]AE[ab]GM[4]SZ[6:5]PL[W])",
     "1 XXO.../.X..../....../....../.....X k=5 turn=O\n"},
    {"(;GM[4]SZ[5]RU[Caro])", "1 ...../...../...../...../..... k=5\n", "RU[Caro] is not applied"},
    {SGF "RU[Renju])" SGF "RU[4])", "1" EMPTY " rules=renju\n1" EMPTY " rules=renju\n"},
    {SGF "RU[1])", "1" EMPTY " rules=exact\n", NULL, "renju"},
    {SGF "RU[4]AB[aa:ca][ea:fa]PL[B];B[da])", "1" ERROR,
     "move 1 is 'd1', but renju forbids X an overline"},
    {SGF "RU[1])" SGF "RU[Standard])" SGF "RU[0])",
     "1" EMPTY " rules=exact\n1" EMPTY " rules=exact\n1" EMPTY "\n"},
    {"(;GM[1]SZ[6:5];B[fa];W[bc])(;SZ[6:5])", "1" GAME "1" EMPTY "\n", NULL, "gomoku"},
    {SGF "C[caf\xE9];B[fa];W[bc])", "1" GAME},
    {SGF "C[\x94\x5C];B[fa];W[bc])\n2x2", "1" ERROR "2 ../.. k=2\n", "--encoding"},
    {"Piskvorky 7x4, 11:11, 0\n1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n5,1\n5,3\n6,1\n7,3\n4,1\n7,4",
     "1" ERROR, "give --rules exact"},
    {SGF ";B[fa];W[bc];B[];W[tt])", "1" GAME, "a pass is left out"},
    {SGF ") and so on", "1" EMPTY "\n", "text after a game"},
    {"(\n;x;;o", "2 .X/.O k=2\n", "1 skipped"},
    {"(\n2x2", "2 ../.. k=2\n", "1 skipped"},
    {SGF ";B[fa];W[];B[bc])", "1" ERROR, "move 2 is out of turn"},
    {"(;GM[1]SZ[19];B[aa])\n" SGF ")", "1" ERROR "2" EMPTY "\n", "give --game gomoku"},
    {"(;SZ[19];B[aa])", "1" ERROR, "no GM[4]"},
    {"(;GM[4]SZ[27])", "1" ERROR, "from 1 to 26"},
    {SGF "\n;B[ga])", "2" ERROR, "move 1 is off the board"},
    {SGF ";B[f1])", "1" ERROR, "move 1 is 'f1', not a point"},
    {SGF "AB[zz])", "1" ERROR, "set up off the board"},
    {SGF "AB[cc:aa])", "1" ERROR, "'cc:aa' is not a point"},
    {SGF ";B[fa];AW[aa])", "1" ERROR, "set up after move 1"},
    {SGF ";B;W[aa])", "1" ERROR, "has no value"},
    {SGF ";[aa])", "1" ERROR, "has no property"},
    {SGF "?\n2x2", "1" ERROR, "never closed, so all after it is skipped"},
    {SGF ";B[fa]", "1" ERROR, "a ) is missing"},
    {SGF ";B[fa)", "1" ERROR, "a ] is missing"},
};

START_TEST(each_file_gives_its_game_or_names_the_cause) {
    require_case(&cases[_i]);
}
END_TEST

/* A game with `count` copies of `opening` and then of `closing` in it. */
static const readings *read_padded(const char *before, const char *opening, const char *closing,
                                   size_t count, const char *after) {
    char *file = malloc(count * (strlen(opening) + strlen(closing)) + 100);
    char *at = stpcpy(file, before);
    for (size_t i = 0; i < 2 * count; i++)
        at = stpcpy(at, i < count ? opening : closing);
    at = stpcpy(at, after);
    const readings *found = read_bytes(file, (size_t)(at - file), NULL, NULL, NULL);
    free(file);
    return found;
}

START_TEST(sgf_has_limits_and_the_file_goes_on_after_them) {
    const char *after = ")\n2x2", *next = "2 ../.. k=2\n";
    ck_assert_str_eq(read_padded(SGF, "(;", ")", 999, after)->positions,
                     "1" EMPTY "\n2 ../.. k=2\n");
    const readings *found = read_padded(SGF, "(;", ")", 1000, after);
    ck_assert_str_eq(found->messages, "1 the SGF game nests deeper than the limit of 1000\n");
    ck_assert_ptr_nonnull(strstr(found->positions, next));

    size_t room = (16 << 20) - strlen(SGF "C[];B[fa];W[bc])");
    ck_assert_str_eq(read_padded(SGF "C[", "a", "", room, "];B[fa];W[bc])")->positions, "1" GAME);
    found = read_padded(SGF "C[", "a", "", room + 1, "];B[fa];W[bc])\n2x2");
    ck_assert_str_eq(found->messages, "1 the SGF game is longer than the limit of 16 MiB\n");
    ck_assert_ptr_nonnull(strstr(found->positions, next));
    ck_assert_ptr_nonnull(
        strstr(read_padded(SGF, ";B[aa];W[bb]", "", 400, ")")->messages, "more moves than"));
}
END_TEST

START_TEST(the_usual_board_is_15x15_and_a_given_k_holds) {
    ttt4_rules rules = {.size = sizeof rules, .k = 6};
    ttt4_reader *reader = NULL;
    ttt4_reading found = TTT4_READING_INIT;
    OK(ttt4_reader_new(&(ttt4_reader_options){sizeof(ttt4_reader_options), &rules}, &reader));
    OK(ttt4_reader_push(reader, "(;GM[4])\n", 9));
    OK(ttt4_reader_next(reader, &found));
    OK(ttt4_game_get_rules(ttt4_record_game(found.record), &rules));
    ck_assert(rules.rows == 15 && rules.cols == 15 && rules.k == 6);
    ttt4_reader_free(reader);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, each_file_gives_its_game_or_names_the_cause, 0, LENGTH(cases));
    tcase_add_test(quick, sgf_has_limits_and_the_file_goes_on_after_them);
    tcase_add_test(quick, the_usual_board_is_15x15_and_a_given_k_holds);
}
