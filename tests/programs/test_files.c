/* Files of positions, saved in the ways that people save them. */
#include "support/process.h"

/* Each answer as "line position", or "line error". */
#define ANALYZE                                                                                    \
    "ttt4-analyze moves --json %s <file >out; status=$?; "                                         \
    "sed -E 's/^.\"line\":([0-9]+),\"[a-z]+\":\"(([^\"\\\\]|\\\\.)*)\".*/\\1 \\2/' out; exit "     \
    "$status"

#define FIRST "XO./.X./... k=3\n"
#define SECOND ".../.O./..X k=3\n"

static const struct {
    const char *file, *options, *answers, *notice;
    int status;
} files[] = {
    {"XO./.X./...\\n3x3 moves=9,5\\n", "", "1 " FIRST "2 " SECOND, "", 0},
    {"\\357\\273\\277 xo-/_x_/...\\t\\r\\n\\r\\n# note\\r\\n\"3x3 moves=9,5\" ", "",
     "1 " FIRST "4 " SECOND, "", 0},
    {"XO./.X./...\\r'3x3 moves=9, 5'\\r", "", "1 " FIRST "2 " SECOND, "", 0},
    {"XO./.X./...\\302\\240k=3\\n\\357\\273\\2773x3\\tmoves=9,5\\n\\032", "",
     "1 " FIRST "2 " SECOND, "", 0},
    {"3x3 positions\\nposition,label\\nXO./.X./...,O\\n,\\n\"3x3 moves=9,5\",\"a, b\"\\n", "",
     "3 " FIRST "5 " SECOND, "line 2: skipped", 0},
    {"position\\twinner\\nXO./.X./... k=3\\tX\\n3x3 moves=9,5;tie;;\\n", "", "2 " FIRST "3 " SECOND,
     "line 1: skipped", 0},
    {"3x3\\n3x3 k=3\\n", "-k 2", "1 .../.../... k=2\n2 .../.../... k=3\n", "", 0},

    {"x,o,b,b,x,b,b,b,b,true\\nb,b,b,b,o,b,b,b,x,false\\n", "", "1 " FIRST "2 " SECOND, "", 0},
    {"Games;;;\\n;;;\\na;b;c;d;e;f;g;h;i\\nX;O;;;X;;;;\\n;;;;;;;;\\n;;;;O;;;;X\\n", "",
     "4 " FIRST "6 " SECOND, "line 3: skipped", 0},
    {"\"x\"\\t\"o\"\\t\\t\\t x \\t\\t\\t\\t\\t1\\n\\t\\t\\t\\to\\t\\t\\t\\tx\\n", "",
     "1 " FIRST "2 " SECOND, "", 0},
    {"sep=,\\n\"x,o,.,.,x,.,.,.,.\"\\n", "", "2 " FIRST, "line 1: skipped", 0},
    {"x,o,b,b,x,b,b,b,b,x\\n", "", "1 " FIRST, "first 9 columns as a 3x3 board", 0},
    {"x,o,b,b,x,b,b,b,b,,,\\n", "", "1 " FIRST, "first 9 columns as a 3x3 board", 0},
    {"x,o,b,b,x,b,x\\n", "--board 2x3", "1 XO./.X. k=3\n", "", 0},

    {"x,o,b,b,x,b,b,b,b,b,b,o\\n", "",
     "1 the row starts with 12 cells (x, o, b or empty), which make no square; give the size with "
     "--board\n",
     "", 1},
    {"7,x,o,b,b,x,b,b,b,b\\n", "",
     "1 column 1 is not x, o, b or empty; a row's cells must come first\n", "", 1},
    {"x,o,b,b,x,b,b,b,b\\nx,o,b\\nx,0,b,b,b,b,b,b,b\\nb,b,b,b,o,b,b,b,x", "",
     "1 " FIRST "2 the row has 3 cells, a 3x3 board has 9\n"
     "3 the row has 1 cells, a 3x3 board has 9; column 2 is not x, o, b or empty\n4 " SECOND,
     "", 1},
    {"..../.../....\\nXO./.X./...\\ntitle\\n", "",
     "1 row 2 has 3 cells, row 1 has 4\n2 " FIRST "3 row 1 has 't' where X, O or . belongs\n",
     "2 of 3", 1},
    {"XO./.X.,...\\n", "", "1 row 2 has ',' where X, O or . belongs\n", "", 1},
    {"X to move\\nEndgames, k=3\\n4x4,k=3\\n", "", "3 '4x4,k=3' is not a size such as 4x4\n",
     "line 2: skipped", 1},
    {"27x27\\n", "", "1 the board is 27x27, but each side of the board must be from 1 to 26\n", "",
     1},
    {"3x3 turn=\"\\\\\\377\\033\\n", "",
     "1 turn= takes X or O, not '\\\"\\\\?"
     "?'\n",
     "", 1},
    {"3\\000x3\\nXO./.X./...\\n", "",
     "1 the line holds a NUL byte; save the file as UTF-8 text\n2 " FIRST, "", 1},
    {"", "", "", "holds no position", 1},
    {"Title\\nTL,TM,TR\\n\\n", "", "", "holds no position", 1},
};

START_TEST(each_form_gives_the_same_positions_or_names_the_cause) {
    const char *encodings[] = {"cat", "iconv -f UTF-8 -t UTF-16LE | { printf '\\377\\376'; cat; }",
                               "iconv -f UTF-8 -t UTF-16BE | { printf '\\376\\377'; cat; }"};
    FILE *format = fopen("format", "w");
    fputs(files[_i].file, format);
    fclose(format);
    bool is_utf8 = !occurrences(files[_i].file, "\\377");
    for (int i = 0; i < (is_utf8 ? LENGTH(encodings) : 1); i++) {
        run_result result =
            run("printf \"$(cat format)\" | %s >file;" ANALYZE, encodings[i], files[_i].options);
        ck_assert_str_eq(result.out, files[_i].answers);
        EXPECT(result, files[_i].status, "", files[_i].notice);
    }
}
END_TEST

START_TEST(a_line_over_64_kib_is_refused_and_the_rest_go_on) {
    run_result result = run(
        "printf '%%65536s\\n%%65537s\\n%%s' XO./.X./... 3x3 '3x3 moves=9,5' >file;" ANALYZE, "");
    ck_assert_str_eq(result.out,
                     "1 " FIRST "2 the line is longer than the limit of 64 KiB\n3 " SECOND);
}
END_TEST

START_TEST(utf16_survives_arriving_a_byte_at_a_time) {
    EXPECT(run("for byte in 377 376 063 000 170 000 063 000 015 000 012 000; do printf "
               "\"\\\\$byte\"; sleep 0.01; done |"
               "ttt4-analyze moves"),
           0, ".../.../... k=3\n", "");
}
END_TEST

START_TEST(arguments_are_positions_too) {
    EXPECT(run("ttt4-analyze moves ---/-x-/--- --json x,o,b,b,x,b,b,b,b"), 0,
           "\"position\":\".../.X./... k=3\"", "");
    EXPECT(run("ttt4-analyze moves '' 3x3"), 1, "tie", "argument 1: the position is empty");
    EXPECT(run("touch file; ttt4-analyze moves file"), 1, "", "to read a file, use < FILE");
    EXPECT(run("ttt4-analyze moves <."), 1, "", "cannot read the input");
}
END_TEST

START_TEST(a_saved_game_loads_however_it_was_saved_again) {
    const char *forms[] = {"printf '\\357\\273\\277\"4X4  MOVES=9,A\"\\r\\n\\r\\n'",
                           "echo '4x4 moves=9,a' | iconv -t UTF-16",
                           "printf '# mine\\r4x4 moves=9,a'"};
    EXPECT(run("%s >game; ttt4-game --load game", forms[_i]), 1, "X O b c", "moves=9,a'");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_loop_test(quick, each_form_gives_the_same_positions_or_names_the_cause, 0,
                        LENGTH(files));
    tcase_add_test(quick, a_line_over_64_kib_is_refused_and_the_rest_go_on);
    tcase_add_test(quick, utf16_survives_arriving_a_byte_at_a_time);
    tcase_add_test(quick, arguments_are_positions_too);
    tcase_add_loop_test(quick, a_saved_game_loads_however_it_was_saved_again, 0, 3);
}
