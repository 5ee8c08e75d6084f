/* Each form of a board, and each way for it to be in doubt. */
#include "readings.h"

#define BOARD " XO./.X./... k=3\n"
#define OTHER " .../.O./..X k=3\n"
#define ERROR " error\n"

static const reading_case one_row[] = {
    {"XO..X....", "1" BOARD, NULL, "3x3"},
    {"XO..X.... k=2,label", "1 XO./.X./... k=2\n", NULL, "3x3"},
    {"XO.\n.X.\n...\n\n---\n-o-\n--x\n", "1" BOARD "5" OTHER, NULL, "3x3"},
    {"XO.,\n\".X.\",\n\u2026,\n...\n.O.\n..X", "1" BOARD "4" OTHER, NULL, "3x3"},
    {"Game 1\nXO.\n.X.\n... k=2\nGame 2\n...\n.O.\n..X", "2 XO./.X./... k=2\n6" OTHER, "5 skipped",
     "3x3"},
    {"XO.\n.X.\n\n3x3 moves=9,5", "1" ERROR "4 .../.../... k=3 moves=9,5\n",
     "2 rows of 3, but --board is 3x3", "3x3"},
    {"XO.\n.X\n...", "1" ERROR, "row 2 of the board has 1 cell fewer", "3x3"},
    {"XO..X", "1" ERROR, "5 cells, but the 3x3 of --board", "3x3"},
    {"X.O k=3\n2x2\nX./..", "1 X.O k=3\n2 ../.. k=2\n3 X./.. k=2\n", NULL, "3x3"},
    {"XO..X....", "1 XO..X.... k=3\n", "1x9; for a square, give --board 3x3"},
    {"XO.\n.X.\n...", "1 XO. k=3\n2 .X. k=3\n3 ... k=3\n", "1x3; for a square, give --board 3x3"},
    {"X\nO", "1 X k=1\n2 O k=1\n", "for a column, give its size with --board"},
    {"XO..X.... k=3\n1x9", "1 XO..X.... k=3\n2 ......... k=3\n", NULL},
    {"X...................................", "1" ERROR, "give its size with --board"},
};

static const reading_case sheets[] = {
    {"x,o,\n,x,\n,,\n", "1" BOARD, NULL, "3x3"},
    {"\t\t\n\to\t\n\t\tx\n\nx\to\t\n\tx\t\n\t\t", "1" OTHER "5" BOARD, NULL, "3x3"},
    {"Games;;\n;;\nx;o;\n;x;\n;;\n;;\n;;\n;o;\n;;x\n", "3" BOARD "7" OTHER,
     "6 the empty row is taken for a gap", "3x3"},
    {",a,b,c\n3,,,\n2,,x,\n1,x,o,\n", "2" BOARD, "1 skipped", "3x3"},
    {"x,o,\n,x,\n", "1" ERROR, "write . in the cells of an empty row", "3x3"},
    {",,,\n,,,\n,,,\nx,o,,,x,,,,\nx,o,b", "4" BOARD "5" ERROR, "the row has 3 cells", "3x3"},
    {"x,o,\n,x,\n,,\n", "1" ERROR "2" ERROR, "give the size with --board"},
    {"x,o,,\n,x,,\n", "1 XO/.. k=2\n2 .X/.. k=2\n", "2x2 board; --board gives another size"},
    {"x,o,,,x,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,"
     "\n",
     "1" BOARD, "if they are one board, give --board 9x9"},
    {"x,o,b,b,x,b,b,b,b\nx,o,b,b,x,b,b,b,b,b,b,b,b,b,b,o", "1" BOARD "2" BOARD,
     "2 the row has 16 cells, but only the first 9"},
    {"x,o,,,x,,,,\nx,o,,,x,,,,,,,,,,,", "1" BOARD "2" BOARD, "2 the row has 16 cells"},
    {"x,o,b,b,x,b,b,b,b,q,b,b,b,b,b,o", "1" BOARD, "only the first 9"},
    {"x,o,b,b,x,b,b,b,b,tie\nx,o,b,b,x,b,b,b,b,x", "1" BOARD "2" BOARD, NULL},
    {"\u0425,\u041E,,,\u0445,,,,", "1" BOARD, NULL},

    {"1,-1,0,0,1,0,0,0,0\n0.0;0;0;0;\u22121.0;0;0;0;+1;5", "1" BOARD "2" OTHER, NULL},
    {"0,1,2,3,4,5,6,7,8\n1,-1,0,0,1,0,0,0,0,2", "2" BOARD, "1 skipped"},
    {"0,1\nXO./.X./...,X", "2" BOARD, "1 skipped"},
    {"1,-1,0\n0,1,0\n0,0,0", "1" BOARD, NULL, "3x3"},
    {"1.00e+00 -1.00E+00\n0.00e+00 0.00e+00", "1 XO/.. k=2\n", NULL},
    {"NaN,-1,0,0,1,0,0,0,0,8", "1" ERROR, "column 1 is not"},
    {"1,-1,0", "1" ERROR, "give the size with --board"},
    {"1,2,0,0,1,0,0,0,0", "1" ERROR, "--marks X,O,FREE"},
    {"1,0,0,0,2,0,0,0,0", "1" ERROR, "--marks X,O,FREE"},
    {"1,0,-1,-1,1,-1,-1,0,0", "1" ERROR, "--marks X,O,FREE"},
    {"1,0,,,1,,,,", "1" ERROR, "--marks X,O,FREE"},
    {"0,x,,,,,,,", "1" ERROR, "--marks X,O,FREE"},
    {"120010000\n120/010/000", "1" ERROR "2" ERROR, "--marks 1,2,0"},
    {"X0./.X./...", "1" ERROR, "row 1 has '0'"},
    {"1,2,0,0,1,0,0,0,0\n120/010/000\n\n1 2 0\n0 1 0\n0 0 0", "1" BOARD "2" BOARD "4" BOARD, NULL,
     NULL, "1,2,0"},
    {"120010000\n000\n020\n001\n0,0,0\n0,2.0,0\n0,0,1", "1" BOARD "2" OTHER "5" OTHER, NULL, "3x3",
     "1,2,0"},
    {"0 1 2\n1 0 0\n2 0 0", "1 .XO/X../O.. k=3\n", NULL, NULL, "1,2,0"},
    {"X,0,,,X,,,,\nX0./.X./...", "1" BOARD "2" BOARD, NULL, NULL, "x,0,"},
    {"Black,white,,,BLACK,,,,\nb,q,b,b", "1" BOARD "2" ERROR, "column 2 is not a code of --marks",
     NULL, "black, white, b"},
    {"# @ .\n. # .\n. . .", "1" BOARD, NULL, NULL, "#,@,."},
};

static const reading_case drawings[] = {
    {"X O .\n. X .\n. . .\n\n- - -\n- o -\n- - x", "1" BOARD "5" OTHER, NULL},
    {"X O .\n. X .\n. . .\n. . .\n. O .\n. . X", "1" BOARD "4" OTHER, NULL, "3x3"},
    {"X O .\n. X .\n. . .\n. . .\n. O .\n. . X", "1 XO./.X./.../.../.O./..X k=3\n",
     "one board of 6x3", "k=3"},
    {"X O .\n. X .\n. . .\n. . .\n. O .\n. . X", "1" ERROR, "the 6x3 board needs k"},
    {"X O . . X . . . .", "1" BOARD, NULL, "3x3"},
    {"X O . . X . . . .", "1 XO..X.... k=3\n", "give --board 3x3"},
    {"X O . # first\n. X .\n. . . k=2\nturn=X", "1 XO./.X./... k=2 turn=X\n", NULL},
    {"```\n\u274C \u2B55 \u2B1C\n\u00B7 \u00D7 \u00B7\n. . .\n```", "2" BOARD, NULL},
    {"\"X O .\",,\n. X .,,\n. . .,,\n,,\n", "1" BOARD, NULL},
    {"[[ 1 -1  0]\n [ 0  1  0]\n [ 0  0  0]]", "1" BOARD, NULL},
    {"[1, -1, 0, 0, 1, 0, 0, 0, 0]", "1" BOARD, NULL, "3x3"},
    {"X O .\n. X\n. . .", "1" ERROR, "row 2 of the board has 1 cell fewer than row 1"},
    {"X 0 .\n. X .\n. . .", "1" ERROR, "cell 2 of row 1 is not X, O or a free cell"},
    {"1 2 0\n0 1 0\n0 0 0", "1" ERROR, "--marks"},
    {"1 B W .\n2 . B .\n3 . . .", "1" ERROR, "--marks"},
    {"X O . .\n. X . .\n. . . .\n. . . .", "1" ERROR "4" ERROR, "but --board is 3x3", "3x3"},

    {" X | O |\n-----------\n   | X |\n-----------\n   |   |\n", "1" BOARD, NULL},
    {"| X |\n-----------\n   |   |\n-----------\n   |   |\n", "1 .X./.../... k=3\n", NULL},
    {"X|O|\n-+-+-\n |X|\n-+-+-\n | |", "1" BOARD, NULL},
    {"X O .\n-----\n. X .\n-----\n. . .", "1" BOARD, NULL, "3x3"},
    {"XO./.X./... k=3\nX O 3\n4 X 6\n7 8 9\n\n1 2 3", "1" BOARD "6 ... k=3\n", NULL},
    {"X|O|.|\n.|X|.|\n.|.|.|", "1" BOARD, NULL},
    {"+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   "
     "|\n+---+---+---+",
     "2" BOARD, NULL},
    {"| X | O |   |\n|---|:-:|---|\n|   | X |   |\n|   |   |   |", "1" BOARD, NULL},
    {"-------------\n| X | O |   |\n|   | X |   |\n|   |   |   |\n-------------", "2" BOARD, NULL,
     "3x3"},
    {"\u250C\u2500\u252C\u2500\u2510\n\u2502X\u2502 \u2502\n\u251C\u2500\u253C\u2500\u2524\n\u2502 "
     "\u2502O\u2502",
     "2 X./.O k=2\n", NULL},
    {"  | X | O |   |\n  |   | X |   |\n  |   |   |   |", "1" BOARD, "one board of 3x3"},
    {"|XO.|\n|.X.|\n|...|", "1" BOARD, NULL},

    {"X O 3\n4 X 6\n7 8 9\n\n1 2 3\n4 O 6\n7 8 X", "1" BOARD "5" OTHER, NULL},
    {"1 X 3\n4 X 6\nO 8 9", "1 .X./.X./O.. k=3\n", NULL},
    {"1 | 2 | 3\n4 | O | 6\n7 | 8 | X", "1" OTHER, NULL},
    {"  a b c\n3 . . .\n2 . X .\n1 X O .\n  a b c", "2" BOARD, NULL},
    {"  0 1 2\n  -----\n0 X O . 0\n1 . X . 1\n2 . . . 2\n  0 1 2", "3" BOARD, NULL},
    {"  1 2 3\nA X O .\nB . X .\nC . . .", "2" BOARD, NULL, "3x3"},
    {"1 2 3\nX O .\n. X .\n. . .", "2" BOARD, NULL},
    {"1 XO.\n2 .X.\n3 ...", "1" BOARD, NULL},
    {"|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | X | O |   |\n| 2 |   | X |   |\n| 3 |   |   |   "
     "|",
     "3" BOARD, NULL},
    {"1  X | O |\n  ---+---+---\n2    | X |\n  ---+---+---\n3    |   |", "1" BOARD, NULL},
    {"1 | X | O |   |\n  +---+---+---+\n2 |   | X |   |\n3 |   |   |   |", "1" BOARD, NULL},
    {"1 X O .\n2 . X .\n4 . . .", "1" ERROR, "a row is missing"},
};

static const reading_case lines[] = {
    {"4 x 4\n4\u00D74\n4x4 # note",
     "1 ..../..../..../.... k=3\n2 ..../..../..../.... k=3\n3 ..../..../..../.... k=3\n", NULL},
    {"1 x 3\n\n1 x 3 k=2", "1 .X. k=3\n3 ... k=2\n", "the size is written 1x3"},
    {"2x2 # a note, with k=1", "1 ../.. k=2\n", NULL},
    {"X../\u2026/\u2026", "1 X../.../... k=3\n", NULL},
    {"\u0425\u041E./.\u0425./\u2026,\u0445\u043E\u0440\u043E\u0448\u043E", "1" BOARD, NULL},
    {"XO\u2013/\u2013X\u2013/\u2014", "1" ERROR, "long dash"},
    {"4*4", "1" ERROR, "not a size such as 4x4"},
    {"4 by 4", "1" ERROR, "not a size such as 4x4"},
    {"4x4x4", "1" ERROR, "not a size such as 4x4"},
    {"XO.\u00A0/\t.X./...\n \t\t\t\to\t\t\t\tx\t|", "1" BOARD "2" OTHER, NULL},
    {"4x4 -k 4", "1" ERROR, "'-k' stands where k="},
    {"4 x 4 k:4", "1" ERROR, "'k:4' stands where k="},
    {"XO.|.X.|...", "1" ERROR, "has '|'"},
    {"4 x 4 games\n3x3 - endgames\nT I C - T A C\nXO./.X./...", "4" BOARD, "3 skipped"},
    {"1 2 3 4 5 6 7 8 9\nXO./.X./...", "2" BOARD, "1 skipped"},
    {"2x2 moves=1;2;3", "1 ../.. k=2 moves=1\n", "'2' is in another column"},
    {"2x2 moves=1\t2", "1 ../.. k=2 moves=1\n", "'2' is in another column"},
    {"2x2 moves=1,2\t3\n2x2 moves=1;X", "1 ../.. k=2 moves=1,2\n2 ../.. k=2 moves=1\n", NULL},
    {"XO./.X./...,\"score=3\"\nXO./.X./...;rank=3\nXO./.X./...,oops", "1" BOARD "2" BOARD "3" BOARD,
     NULL},
    {"XO./.X./...,\"a \"\"b\"\",\n3x3\n\n4x4\",\"c\n2x2\"\n.../.O./..X", "1" BOARD "6" OTHER, NULL},
    {"XO./.X./...,\"stray\n.../.O./..X\n", "1" BOARD "2" OTHER, "1 a quote is never closed"},
    {"XO./.X./...,\"stray\n\n\".../.O./..X\"\nXO./.X./...,5\" tall\nXO./.X./...",
     "1" BOARD "3" OTHER "4" BOARD "5" BOARD, "never closed"},
    {"# a,\"b\nXO./.X./...", "2" BOARD, NULL},

    {"XO./.X./... k=3: X wins; O plays 9 (5 nodes, 0.000 s)\n* X 4: X wins in 2", "1" BOARD,
     "2 skipped"},
    {"{\"line\":1,\"position\":\"XO./.X./... k=3\",\"to_move\":\"O\"}", "1" BOARD, NULL},
    {"XO./.X./... k=3\npositions   12\nclasses  3", "1" BOARD, "2 skipped"},
    {"Boards, k=2\nX . .\n. . .\n. . .\nX to move\n\nXO./.X./...",
     "2 X../.../... k=2 turn=X\n7 XO./.X./... k=2\n", "its k=2 holds"},
    {"1 2 3\n4 5 6\n7 8 9\nPlayer 2, make your move =>", "1 .../.../... k=3\n",
     "read with X to move", "3x3"},
};

START_TEST(cells_with_no_slash) {
    require_case(&one_row[_i]);
}
END_TEST

START_TEST(spreadsheets_and_codes) {
    require_case(&sheets[_i]);
}
END_TEST

START_TEST(drawn_boards) {
    require_case(&drawings[_i]);
}
END_TEST

START_TEST(position_text_and_what_surrounds_it) {
    require_case(&lines[_i]);
}
END_TEST

static const readings *read_repeated(const char *first, const char *line, int count) {
    static char file[1 << 18];
    size_t length = (size_t)sprintf(file, "%s", first);
    while (count--)
        length += (size_t)sprintf(file + length, "%s", line);
    return read_bytes(file, length, NULL, NULL, NULL);
}

START_TEST(many_lines_of_one_kind_get_few_messages) {
    const char *messages = read_repeated("", "17,some,thing\n", 6000)->messages;
    ck_assert_int_eq(occurrences(messages, "\n"), 4);
    ck_assert_ptr_nonnull(
        strstr(messages, "4 from here on, lines skipped: 5997 more. What is read"));
    ck_assert_int_eq(occurrences(read_repeated("", "XO.\n", 600)->messages, "\n"), 1);
    ck_assert_str_eq(read_repeated("", "X O . . X . . . .\n", 6000)->messages,
                     "1 these 6000 lines make a board with a side over 26; if each is a board, "
                     "give its size with --board\n");
}
END_TEST

START_TEST(a_stray_quote_holds_back_no_more_than_a_line_may) {
    const readings *found = read_repeated("2x2,\"\n",
                                          "1x1                                     "
                                          "                                        \n",
                                          1000);
    ck_assert_int_eq(occurrences(found->positions, " . k=1\n"), 1000);
    ck_assert_ptr_nonnull(strstr(found->positions, "\n1001 . k=1\n"));
}
END_TEST

START_TEST(long_keys_are_refused_rather_than_cut) {
    const char *openings[] = {"X O\n. . moves=", "X O\n. . k=2\nmoves="};
    ck_assert_str_eq(read_repeated(openings[_i], "3,", 3000)->messages,
                     "1 the keys after the board are longer than 4 KiB\n");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, cells_with_no_slash, 0, LENGTH(one_row));
    tcase_add_loop_test(quick, spreadsheets_and_codes, 0, LENGTH(sheets));
    tcase_add_loop_test(quick, drawn_boards, 0, LENGTH(drawings));
    tcase_add_loop_test(quick, position_text_and_what_surrounds_it, 0, LENGTH(lines));
    tcase_add_test(quick, many_lines_of_one_kind_get_few_messages);
    tcase_add_test(quick, a_stray_quote_holds_back_no_more_than_a_line_may);
    tcase_add_loop_test(quick, long_keys_are_refused_rather_than_cut, 0, 2);
}
