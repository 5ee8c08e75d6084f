/* Files of positions, saved in the ways that people save them. */
#include <signal.h>

#include "support/process.h"

/* Each answer as "line position", or "line error". */
#define ANALYZE                                                                                    \
    "ttt4-analyze moves --json $encoding %s <file >out; status=$?; "                               \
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
     "1 the row has 12 cells, no square; --board gives the size\n", "", 1},
    {"7,x,o,b,b,x,b,b,b,b\\n", "",
     "1 column 1 is not a cell; cells come first, and other codes need --marks X,O,FREE\n", "", 1},
    {"x,o,b,b,x,b,b,b,b\\nx,o,b\\nx,0,b,b,b,b,b,b,b\\nb,b,b,b,o,b,b,b,x", "",
     "1 " FIRST "2 the row has 3 cells, too few; --board gives the size\n3 column 2 is not a cell; "
     "cells come first, and other codes need --marks X,O,FREE\n4 " SECOND,
     "", 1},
    {"..../.../....\\nXO./.X./...\\ntitle\\n", "",
     "1 row 2 has 3 cells, row 1 has 4\n2 " FIRST "3 row 1 has 't' where X, O or . belongs\n",
     "2 of 3", 1},
    {"XO./.X.,...\\n", "", "1 row 2 has ',' where X, O or . belongs\n", "", 1},
    {"X to move\\nEndgames, k=3\\n4x4,k=3\\n", "", "3 '4x4,k=3' is not a size such as 4x4\n",
     "line 2: skipped", 1},
    {"27x27\\n", "", "1 the board is 27x27, but each side of the board must be from 1 to 26\n", "",
     1},
    {"3x3 turn=\"\\\\\\303\\277\\033\\n", "",
     "1 turn= takes X or O, not '\\\"\\\\?"
     "?'\n",
     "", 1},
    {"3\\000x3\\nXO./.X./...\\n", "",
     "1 the text is not UTF-8; name its encoding with --encoding, such as UTF-16, CP1252 or "
     "SHIFT_JIS\n2 " FIRST,
     "", 1},
    {"XO.\\n.X.\\n...\\n120010000", "--board 3x3 --marks 1,2,0", "1 " FIRST "4 " FIRST, "", 0},
    {"\\320\\245O./.X./\\342\\200\\246", "", "1 " FIRST, "", 0},
    {"", "", "", "holds no position", 1},
    {"Title\\nTL,TM,TR\\n\\n", "", "", "holds no position", 1},
};

START_TEST(each_form_gives_the_same_positions_or_names_the_cause) {
    const char *encodings[] = {"cat", "iconv -f UTF-8 -t UTF-16LE | { printf '\\377\\376'; cat; }",
                               "iconv -f UTF-8 -t UTF-16BE | { printf '\\376\\377'; cat; }"};
    FILE *format = fopen("format", "w");
    fputs(files[_i].file, format);
    fclose(format);
    for (int i = 0; i < LENGTH(encodings); i++) {
        run_result result = run("printf \"$(cat format)\" | %s >file; encoding='%s';" ANALYZE,
                                encodings[i], i ? "--encoding UTF-16" : "", files[_i].options);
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
               "ttt4-analyze moves --encoding UTF-16"),
           0, ".../.../... k=3\n", "");
}
END_TEST

START_TEST(another_encoding_is_named_or_refused) {
    run_result result =
        run("printf '3x3\\n2x2\\n' | iconv -t UTF-16 >wide; ttt4-analyze solve <wide");
    EXPECT(result, 1, "", "--encoding");
    ck_assert_int_eq(occurrences(result.err, "line "), 1);
    EXPECT(run("printf '(;GM[4]SZ[5]C[\\224\\134];B[cc])' >game; ttt4-analyze solve <game"), 1, "",
           "--encoding");
    EXPECT(run("ttt4-analyze solve --encoding SHIFT_JIS <game"), 0, "..X..", "");
    EXPECT(run("echo quit | ttt4-game --load game --encoding SHIFT_JIS"), 0, "", "moves=c3");
    EXPECT(run("ttt4-analyze solve --encoding nonsense <game"), 2, "", "no encoding 'nonsense'");
    EXPECT(run("printf '2x2\\n\\377\\n' | ttt4-analyze solve --encoding ASCII"), 1, "../..",
           "not in the encoding");
}
END_TEST

START_TEST(a_name_and_bare_moves_serve_in_each_program) {
    EXPECT(run("ttt4-analyze solve 'connect4 moves=3344'"), 0, "..XX... k=4 rules=gravity: X wins",
           "");
    EXPECT(run("ttt4-analyze solve --game connect4 3344"), 0, "..XX... k=4 rules=gravity: X wins",
           "");
    EXPECT(run("ttt4-analyze solve --nodes 1 -k 6 gomoku"), 0, "k=6", "");
    EXPECT(run("echo quit | ttt4-game --position 'connect4 moves=3344'"), 0, "", "moves=3,3,4,4");
    EXPECT(run("echo quit | ttt4-game --game gomoku --position h8i9"), 0, "", "moves=h8,i9");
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

START_TEST(an_argument_may_be_any_form) {
    EXPECT(run("ttt4-analyze moves --json 2x2 'X O .\n. X .\r\n. . .' '- - -\n- o -\n- - x' "
               "'3x3\nk=2' -1,1,0,0 | cut -d, -f1,2 | cut -d: -f2- | tr -d '\"' | paste -sd' ' -"),
           0,
           "1,position:../.. k=2 2,position:XO./.X./... k=3 3,position:.../.O./..X k=3 "
           "4,position:.../.../... k=2 5,position:OX/.. k=2\n",
           "argument 5: read as one board of 2x2");
    EXPECT(run("ttt4-analyze solve --board 3x3 XO. .X. ..."), 0, "XO./.X./... k=3: X wins", "");
    EXPECT(run("ttt4-analyze solve --marks -1,1,0 -- -1,1,0,0,-1,0,0,0,0"), 0, "XO./.X./...", "");
    EXPECT(run("ttt4-analyze solve 'X O . .' title"), 1, "XO..", "argument 2: row 1 has 't'");
    EXPECT(run("ttt4-analyze solve --marks 1,1,0 3x3"), 2, "", "three different codes");
}
END_TEST

/* Each lists the positions that a command's output holds. */
#define READ_BACK                                                                                  \
    " 2>&1 | ttt4-analyze solve --nodes 1 >back; status=$?; cut -d: -f1 back; exit $status"

START_TEST(the_answers_of_the_analyzer_read_back) {
    const char *commands[] = {
        "moves --nodes 9999",        "solve", "count --depth 1", "tree --depth 1 --nodes 9999",
        "moves --json --nodes 9999", "why",   "review"};
    const char *positions = "XO./.X./... k=3\n.X./.../... k=2 turn=X\nXXX/OO./... k=3\n"
                            "X..../.O.../...../..... k=4\n.X. k=3\nXOX/XOO/OXX k=3\n";
    run_result result = run("printf '%s' | ttt4-analyze %s" READ_BACK, positions, commands[_i]);
    ck_assert_str_eq(result.out, positions);
    ck_assert_int_eq(result.status, 0);
}
END_TEST

/* Against the positions after each of the moves that were typed. */
START_TEST(a_whole_transcript_reads_back) {
    const char *games[][3] = {
        {"--board 3x3 --first O", "1 zz help 2 review 4 5 7", "3x3 turn=O"},
        {"--board 5x4 -k 4", "a1 b1 a2 b2 a3 b3 a4", "5x4 k=4"},
        {"--board 2x2 --first O", "1 2 3", "2x2 turn=O"},
    };
    const char *const *game = games[_i];
    run_result result = run(
        "moves=; for move in '' %s; do case $move in zz|help|review) continue;; esac; "
        "moves=\"$moves $move\"; echo \"%s moves=$moves\"; done | ttt4-analyze solve --nodes 1 |"
        "cut -d: -f1 >expected; printf '%%s\\n' %s | ttt4-game %s" READ_BACK,
        game[1], game[2], game[1], game[0]);
    ck_assert_int_eq(result.status, 0);
    EXPECT(run("cut -d: -f1 back | diff expected - && test $(wc -l <back) -gt 3"), 0, "", "");
}
END_TEST

START_TEST(menus_hints_and_scripted_games_read_back) {
    ck_assert_str_eq(run("printf '1\\nhint\\n' | ttt4-game --board 2x3 -k 2 --menu" READ_BACK).out,
                     ".../... k=2\n.X./... k=2\n.X./... k=2\n");
    EXPECT(run("ttt4-simulation >games; grep -c '^. . . .$' games >rows; cat games" READ_BACK), 0,
           "XXX./OO../..../.... k=3\n", "");
    EXPECT(run("test $(($(wc -l <back) * 4)) -eq $(cat rows)"), 0, "", "");
}
END_TEST

START_TEST(many_errors_in_a_row_are_counted_but_json_has_each) {
    run_result result = run("yes 1,2,0,0,1,0,0,0,0 | head -n 6000 >file; ttt4-analyze solve <file");
    ck_assert_int_eq(occurrences(result.err, "\n"), 6);
    EXPECT(result, 1, "", "6000 of 6000 positions had an error");
    EXPECT(run("ttt4-analyze solve --json <file | grep -c -- --marks"), 0, "6000\n", "");
}
END_TEST

START_TEST(a_co_process_hears_of_every_error_and_its_input_may_be_non_blocking) {
    static dialogue talk;
    start_dialogue(&talk, "exec ttt4-analyze solve --board 3x3", ON_JAMMED_PIPES);
    give_time();
    for (int i = 0; i < 8; i++) {
        say(&talk, "../.\n");
        await(&talk, "row 1 has 2\n");
    }
    say(&talk, "X O .\n. X .\n. . .\n");
    await(&talk, "XO./.X./... k=3: X wins");
    kill(talk.id, SIGINT);
    ck_assert_int_eq(end_dialogue(&talk), 130);
}
END_TEST

START_TEST(counts_that_outgrow_a_threads_share_are_as_with_one_thread) {
    const char *commands[] = {"count --json --memory 8 3x4 3x3 4x3 3x4 4x4 2x2",
                              "positions --memory 8 3x4 3x3 4x3 4x4 3x4",
                              "positions 3x4 4x3 3x4 3x3"};
    EXPECT(run("ttt4-analyze %s >one; ttt4-analyze %s --threads 8 >eight; cmp one eight && "
               "grep -c -e 111973 -e '^..../..../.... ' one",
               commands[_i], commands[_i]),
           0, _i ? "223946\n" : "3\n", "");
}
END_TEST

START_TEST(a_game_loads_from_every_form) {
    const char *forms[][3] = {
        {"Piskvorky 15x15, 11:11, 0\\n8,8,0\\n8,7,0\\na\\nb\\n-1", "", "15x15 k=5 moves=h8,h7'"},
        {"(;GM[4]SZ[15];B[hh];W[hg])", "", "15x15 k=5 moves=h8,h7'"},
        {"My game\\nX O 3\\n4 X 6\\n7 8 9", "", "'XO./.X./... k=3'"},
        {"120\\n010\\n000", "--board 3x3 --marks 1,2,0", "'XO./.X./... k=3'"},
    };
    EXPECT(
        run("printf '%s' >game; echo quit | ttt4-game --load game %s", forms[_i][0], forms[_i][1]),
        0, "", forms[_i][2]);
    EXPECT(run("echo 4x4 >game; ttt4-game --load game --board 3x3"), 2, "",
           "--load gives the board");
}
END_TEST

START_TEST(a_saved_game_loads_however_it_was_saved_again) {
    const char *forms[] = {"printf '\\357\\273\\277\"4X4  MOVES=9,A\"\\r\\n\\r\\n'",
                           "echo '4x4 moves=9,a' | sed 's/$/\t/'",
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
    tcase_add_test(quick, another_encoding_is_named_or_refused);
    tcase_add_test(quick, a_name_and_bare_moves_serve_in_each_program);
    tcase_add_test(quick, arguments_are_positions_too);
    tcase_add_test(quick, an_argument_may_be_any_form);
    tcase_add_loop_test(quick, the_answers_of_the_analyzer_read_back, 0, 7);
    tcase_add_loop_test(quick, a_whole_transcript_reads_back, 0, 3);
    tcase_add_test(quick, menus_hints_and_scripted_games_read_back);
    tcase_add_test(quick, many_errors_in_a_row_are_counted_but_json_has_each);
    tcase_add_test(quick, a_co_process_hears_of_every_error_and_its_input_may_be_non_blocking);
    tcase_add_loop_test(quick, counts_that_outgrow_a_threads_share_are_as_with_one_thread, 0, 3);
    tcase_add_loop_test(quick, a_game_loads_from_every_form, 0, 4);
    tcase_add_loop_test(quick, a_saved_game_loads_however_it_was_saved_again, 0, 3);
}
