/* Each form of a board, and each way for it to be in doubt. */
#include "readings.h"

#define BOARD " XO./.X./... k=3\n"
#define OTHER " .../.O./..X k=3\n"
#define ERROR " error\n"
#define THREE_HIGH                                                                                 \
    "     |     |\n  X  |  O  |\n_____|_____|_____\n     |     |\n     |  X  "                     \
    "|\n_____|_____|_____\n"                                                                       \
    "     |     |\n     |     |\n     |     |"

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
    {"XO..X", "1" ERROR, "1 row of 5, but --board is 3x3", "3x3"},
    {"X.O k=3\n2x2\nX./..", "1 X.O k=3\n2 ../.. k=2\n3 X./.. k=2\n", NULL, "3x3"},
    {"XO..X....\n....O...X turn=X\n", "1" BOARD "2" OTHER, NULL},
    {"XO.\n.X.\n...\n\n---\n-o-\n--x", "1" BOARD "5" OTHER, NULL},
    {"X...............", "1 X.../..../..../.... k=3\n", NULL},
    {"XO..\n.X..\n....\n....", "1 XO../.X../..../.... k=3\n", NULL},
    {"Games\n-----\nXO.\n.X.\n...\nMore games\n---------\nXO..X....", "3" BOARD "8" BOARD,
     "6 skipped"},
    {"X\nO", "1 X k=1\n2 O k=1\n", NULL},
    {"XO..X", "1 XO..X k=3\n", "one board of 1x5"},
    {"XO..X.... k=3\n1x9", "1 XO..X.... k=3\n2 ......... k=3\n", NULL},
    {"XO..X....", "1 XO..X.... k=3\n", NULL, "1x9"},
    {"X...................................", "1" ERROR, "the 6x6 board needs k"},
    {"X........\n.........\n.........\n........O",
     "1 X......../........./........./........O k=4\n", "one board of 4x9", "k=4"},
    {"\u274C\u2B55\u2B1C\n\u2B1C\u274C\u2B1C\n\u2B1C\u2B1C\u2B1C", "1" BOARD, NULL, NULL,
     "\u274C,\u2B55,\u2B1C"},
    {"\U0001F534\U0001F7E1\u26AA\n\u26AA\U0001F534\u26AA\n\u26AA\u26AA\u26AA", "1" BOARD, NULL,
     NULL, "\U0001F534,\U0001F7E1,\u26AA"},
};

static const reading_case sheets[] = {
    {"x,o,\n,x,\n,,\n", "1" BOARD, NULL, "3x3"},
    {"\t\t\n\to\t\n\t\tx\n\nx\to\t\n\tx\t\n\t\t", "1" OTHER "5" BOARD, NULL, "3x3"},
    {"Games;;\n;;\nx;o;\n;x;\n;;\n;;\n;;\n;o;\n;;x\n", "3" BOARD "7" OTHER,
     "6 the empty row is taken for a gap", "3x3"},
    {",a,b,c\n3,,,\n2,,x,\n1,x,o,\n", "2" BOARD, "1 skipped", "3x3"},
    {"x,o,\n,x,\n", "1" ERROR, "write . in the cells of an empty row", "3x3"},
    {",,,\n,,,\n,,,\nx,o,,,x,,,,\nx,o,b", "4" BOARD "5" ERROR, "the row has 3 cells", "3x3"},
    {"x,o,\n,x,\n,,\n,,\n", "1" BOARD, NULL},
    {"x,o,,\n,x,,\n,,,\n,,,", "1 XO../.X../..../.... k=3\n", NULL},
    {",0,1,2,3,4,5,6,7,8\n0,1,-1,0,0,1,0,0,0,0\n1234,0,0,0,0,-1,0,0,0,1", "2" BOARD "3" OTHER,
     "1 skipped"},
    {",0,1,2\n0,1,-1,0\n1,0,1,0\n2,0,0,0", "2" BOARD, "1 skipped"},
    {"id,a,b,c,d,e,f,g,h,i\n7,x,o,b,b,x,b,b,b,b", "2" BOARD, "1 skipped"},
    {"id,position\n7,XO./.X./...\n8,\"3x3 moves=9,5\"", "2" BOARD "3 .../.../... k=3 moves=9,5\n",
     "1 skipped"},
    {"name;won;Board;note\n\"a;b\";X;XO..X....;so, so", "2" BOARD, "1 skipped"},
    {"winner,a,b,c,d,e,f,g,h,i\nx,x,o,b,b,x,b,b,b,b", "2" BOARD, "1 skipped"},
    {",My games,,\n// a note\nx,o,b,b,x,b,b,b,b", "3" BOARD, "1 skipped"},
    {",0\n0,XO./.X./...", "2" BOARD, "1 skipped"},
    {"x,o,.,.,x,.,.,b,.", "1" ERROR, "--marks"},
    {"x,o,,\n,x,,\n", "1" ERROR, "give the size with --board"},
    {"x,o,,", "1 XO/.. k=2\n", "one board of 2x2"},
    {"x,o,,,x,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,"
     "\n",
     "1" BOARD "1" ERROR, "give --board 3x3 or --board 9x9"},
    {"x,o,b,b,x,b,b,b,b\nx,o,b,b,x,b,b,b,b,b,b,b,b,b,b,o", "1" BOARD "2" BOARD,
     "2 the row has more cells, but only the first 9"},
    {"x,o,,,x,,,,\nx,o,,,x,,,,,,,,,,,", "1" BOARD "2" BOARD, "2 the row has more cells"},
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
    {"Black,white,,,BLACK,,,,\nb,q,b,b", "1" BOARD "2" ERROR, "column 2 is not a cell", NULL,
     "black, white, b"},
    {"# @ .\n. # .\n. . .", "1" BOARD, NULL, NULL, "#,@,."},
};

static const reading_case drawings[] = {
    {"X O .\n. X .\n. . .\n\n- - -\n- o -\n- - x", "1" BOARD "5" OTHER, NULL},
    {"X O .\n. X .\n. . .\n. . .\n. O .\n. . X", "1" BOARD "4" OTHER, NULL, "3x3"},
    {"X O .\n. X .\n. . .\n. . .\n. O .\n. . X", "1 XO./.X./.../.../.O./..X k=3\n",
     "one board of 6x3", "k=3"},
    {"X O .\n. X .\n. . .\n. . .\n. O .\n. . X", "1" ERROR, "the 6x3 board needs k"},
    {"X O . . X . . . .", "1" BOARD, NULL, "3x3"},
    {"X O . . X . . . .", "1" BOARD, NULL},
    {"X O . . X . . . . k=3", "1 XO..X.... k=3\n", "one board of 1x9"},

    {". . . .\n. B . .\n. . O .\n. X . .", "1" ERROR, "--marks"},
    {"   |   |\n X | O |\n   |   |\n-----------\n   |   |\n   | X |\n   |   |\n-----------\n   |   "
     "|\n   |   |\n   |   |",
     "1" BOARD, NULL},
    {" | |\n |X|\n | |\n | |\n |O|\n | |X", "1 .../.X./... k=3\n4" OTHER, NULL, "3x3"},
    {THREE_HIGH, "1" BOARD, NULL},
    {THREE_HIGH "\n\n" THREE_HIGH, "1" BOARD "11" BOARD, NULL, "3x3"},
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
     "2 X../.../... k=2 turn=X\n7 XO./.X./... k=2\n", "its keys hold"},
    {"1 2 3\n4 5 6\n7 8 9\nPlayer 2, make your move =>", "1 .../.../... k=3\n",
     "read with X to move", "3x3"},
};

static const reading_case arrays[] = {
    {"array([[ 1, -1,  0],\n       [ 0,  1,  0],\n       [ 0,  0,  0]], dtype=int8)", "1" BOARD,
     NULL},
    {"[[ 1. -1.  0.]\n [ 0.  1.  0.]\n [ 0.  0.  0.]]", "1" BOARD, NULL},
    {"[['X', 'O', ' '], [' ', 'X', ' '], [' ', ' ', ' ']]", "1" BOARD, NULL},
    {"board = [[\"X\",\"O\",\"\"],[null,\"X\",None],[\"\",\"\",\"\"]] k=2", "1 XO./.X./... k=2\n",
     NULL},
    {"[\n  [\n    1,\n    -1\n  ],\n  [\n    0,\n    0\n  ]\n]", "2 XO/.. k=2\n", NULL},
    {"[\"XO.\", \".X.\", \"...\"]", "1" BOARD, NULL},
    {"{\"board\": [[1, -1, 0], [0, 1, 0], [0, 0, 0]]}", "1" BOARD, NULL},
    {"[1, -1, 0]\n[0, 1, 0]\n[0, 0, 0]", "1" BOARD, NULL},
    {"tensor([1., -1., 0., 0., 1., 0., 0., 0., 0.])", "1" BOARD, NULL},
    {"[[1,-1,0,0,1,0,0,0,0],[0,0,0,0,-1,0,0,0,1],[1,-1,0,0,1,0,0,0,0],[0,0,0,0,-1,0,0,0,1]]",
     "1" BOARD "1" OTHER "1" BOARD "1" OTHER, NULL},
    {"[[[ 1 -1  0]\n  [ 0  1  0]\n  [ 0  0  0]]\n\n [[ 0  0  0]\n  [ 0 -1  0]\n  [ 0  0  1]]]",
     "1" BOARD "5" OTHER, NULL},
    {"[[1, 2, 0], [0, 1, 0], [0, 0, 0]]", "1" BOARD, NULL, NULL, "1,2,0"},
    {"[[0, 1, 2], [1, 0, 0], [2, 0, 0]]", "1" ERROR, "--marks"},
    {"[[1, 0, ..., 0, 0]]\n2x2", "1" ERROR "2 ../.. k=2\n", "print it whole"},
    {"[[1, -1, 0],\n [0, 1, 0],", "2" ERROR, "a ] is missing"},
    {"[1] Games\n[Event \"x\"]\nXO./.X./...", "3" BOARD, "2 skipped"},
};

#define C4 " ......./......./......./......./......./....... k=4 rules=gravity"
#define C4_GAME C4 " moves=3,3,4,4\n"
#define C4_BOARD " ......./......./......./......./..OO.../..XX... k=4 rules=gravity\n"
#define C4_DOTS                                                                                    \
    ". . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . O O . . .\n. . X X . . .\n"
#define UCI_HEADER                                                                                 \
    "a1,a2,a3,a4,a5,a6,b1,b2,b3,b4,b5,b6,c1,c2,c3,c4,c5,c6,d1,d2,d3,d4,d5,d6,e1,e2,e3,e4,e5,e6,"   \
    "f1,f2,f3,f4,f5,f6,g1,g2,g3,g4,g5,g6,class\n"
#define UCI_ROW                                                                                    \
    "b,b,b,b,b,b,b,b,b,b,b,b,x,o,b,b,b,b,x,o,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,win"
#define FIVE " ...../...../...../...../..... k=4"

static const reading_case games[] = {
    {"connect4 moves=3344\nconnect4\nTicTacToe k=2", "1" C4_GAME "2" C4 "\n3 .../.../... k=2\n",
     NULL},
    {"tictactoe\nconnect4", "1 .../.../... k=3\n2" C4 "\n", NULL},
    {"Gomoku\n\nXO./.X./...", "3" BOARD, "1 skipped"},
    {"tictactoe moves=5", "1 .../.../... k=3 moves=5\n", NULL, "connect4"},
    {"3344\n3344 18\n3344,-2\n3 3 4 4\n3,3,4,4\nhttps://example.org/en/?pos=3344\n3344\twin",
     "1" C4_GAME "2" C4_GAME "3" C4_GAME "4" C4_GAME "5" C4_GAME "6" C4_GAME "7" C4_GAME, NULL,
     "connect4"},
    {"4 -1\n4 1\n1 2\n1111\n1234567",
     "1" C4 " moves=4\n2" C4 " moves=4,1\n3" C4 " moves=1,2\n4" C4 " moves=1,1,1,1\n5" C4
     " moves=1,2,3,4,5,6,7\n",
     NULL, "connect4"},
    {"3384\n33 44\n3340", "1" ERROR "2" ERROR "3" ERROR, "there is no column", "connect4"},
    {"moves,score\n3344,18", "2" C4_GAME, "1 skipped", "connect4"},
    {"3344\n3344 18\nh8i9", "1" ERROR "2" ERROR "3" ERROR, "--game"},
    {"c3d4\nC3 D4\n1. c3 d4 2. e5\n0,0, 1,1, 2,2\nc3d4,won",
     "1" FIVE " moves=c3,d4\n2" FIVE " moves=c3,d4\n3" FIVE " moves=c3,d4,e5\n4" FIVE
     " moves=c3,d4,e5\n5" FIVE " moves=c3,d4\n",
     NULL, "5x5 k=4"},
    {"-2,0, 3,0\nc3 d4 e5x", "1" ERROR "2" ERROR, "there is no cell", "5x5 k=4"},
    {"1. c3 d4\n2. e5 a1", "1" FIVE " moves=c3,d4\n2" ERROR, "must be on one line", "5x5 k=4"},
    {"5 1 9\n519\nb2 a1",
     "1 .../.../... k=3 moves=5,1,9\n2 .../.../... k=3 moves=5,1,9\n3 .../.../... k=3 moves=5,1\n",
     NULL, "tictactoe"},
    {C4_DOTS "1 2 3 4 5 6 7\n\n" C4_DOTS "1234567", "1" C4_BOARD "9" C4_BOARD, NULL, "connect4"},
    {"rules=gravity k=4 boards of today\n" C4_DOTS "1 2 3 4 5 6 7", "2" C4_BOARD, "1 skipped"},
    {"6 . . . . . . .\n5 . . . . . . .\n4 . . . . . . .\n3 . . . . . . .\n2 . . O O . . .\n1 . . X "
     "X . . .\n  a b c d e f g",
     "1" C4_BOARD, NULL, "connect4"},
    {"6x7 moves=c1,c2", "1" ERROR, "row 1 is the top, and a column's number alone will do",
     "connect4"},
    {UCI_HEADER UCI_ROW, "2" C4_BOARD, "1 skipped", "connect4"},
    {UCI_ROW, "1" ERROR, "column by column from the floor", "connect4"},
    {UCI_ROW, "1" ERROR, "column by column from the floor"},

    {"Gr\xF6\xDF"
     "e\n\xCF\xE0\xF0\xF2\xE8\xFF 1\nXO./.X./...,caf\xE9 # \xFF",
     "3" BOARD, "2 skipped"},
    {"\xD7O./.\xD7./...", "1" ERROR, "--encoding"},
    {"\xD7 O \xD7\n. O .\n. . .", "1" ERROR, "--encoding"},
};

START_TEST(nested_lists) {
    require_case(&arrays[_i]);
}
END_TEST

START_TEST(named_games_and_bare_moves) {
    require_case(&games[_i]);
}
END_TEST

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
    ck_assert_str_eq(read_repeated("", "XO..X....\n", 600)->messages, "");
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
    tcase_add_loop_test(quick, nested_lists, 0, LENGTH(arrays));
    tcase_add_loop_test(quick, named_games_and_bare_moves, 0, LENGTH(games));
    tcase_add_test(quick, many_lines_of_one_kind_get_few_messages);
    tcase_add_test(quick, a_stray_quote_holds_back_no_more_than_a_line_may);
    tcase_add_loop_test(quick, long_keys_are_refused_rather_than_cut, 0, 2);
}
