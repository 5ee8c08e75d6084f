/* Cells and positions as text. */
#include <string.h>

#include "support/support.h"

static const char *const readings[][2] = {
    {"..../..../XO../....", "..../..../XO../.... k=3"},
    {"4x4 moves=9,a,5", "..../X.../XO../.... k=3"},
    {" \t3X4  MOVES=B2,c  K=2\r\n", "..../.X../...O k=2"},
    {"x-_ / o.. /...", "X../O../... k=3"},
    {"3x3 moves = 1 , 2, 3 ,4 k = 3", "XOX/O../... k=3"},
    {"3x3 turn=o", ".../.../... k=3 turn=O"},
    {"3x3 turn=O moves=5", ".../.O./... k=3"},
    {"3x3 moves= k=2", ".../.../... k=2"},
    {"3x3 moves=", ".../.../... k=3"},
    {"XX./.../... turn=X", "XX./.../... k=3 turn=X"},
    {"1x1", ". k=1"},
    {"./.", "./. k=2"},
    {"2 x 3", ".../... k=3"},
    {"2\u00D73 # k=2", ".../... k=3"},
    {"X../\u2026/\u2026", "X../.../... k=3"},

    {"\u0425\u041E\u0445/\u2026", "XOX/... k=3"},
    {"2x9 moves=h2 h1  i1, a1 k=4 #", "O......OX/.......X. k=4"},
    {"2x9 k=3 moves=h2H1i1 a1", "O......OX/.......X. k=3"},
    {"3x3 moves=b2c3", ".../.X./..O k=3"},
    {"3x3 moves=12", "XO./.../... k=3"},
    {"4x4 moves=9a5", "..../X.../XO../.... k=3"},
    {"4x4 moves=a5b6", "..../OO../.XX./.... k=3"},
    {"2x11 k=11 moves=k2", ".........../..........X k=11"},
};

START_TEST(positions_read_and_write) {
    ttt4_game *game = game_from(readings[_i][0]);
    char text[TTT4_MAX_POSITION_TEXT];
    ck_assert_uint_eq(ttt4_game_format(game, text, sizeof text), strlen(readings[_i][1]));
    ck_assert_str_eq(text, readings[_i][1]);
    ttt4_game_free(game);
}
END_TEST

static const struct {
    const char *text;
    ttt4_status status;
    size_t offset;
    const char *message;
} faults[] = {
    {"  ", TTT4_ERR_SYNTAX, 2, "the position is empty"},
    {"..../.../....", TTT4_ERR_SYNTAX, 5, "row 2 has 3 cells, row 1 has 4"},
    {"../../", TTT4_ERR_SYNTAX, 6, "row 3 is empty"},
    {"../.0", TTT4_ERR_SYNTAX, 4, "row 2 has '0' where X, O or . belongs"},
    {"../\u00E9.", TTT4_ERR_SYNTAX, 3, "row 2 has the character U+00E9 where X, O or . belongs"},
    {"X\u2014", TTT4_ERR_SYNTAX, 1, "row 1 has the long dash U+2014 where X, O or . belongs"},
    {"XO#/...", TTT4_ERR_SYNTAX, 2, "row 1 has '#' where X, O or . belongs"},
    {"........................\u2026", TTT4_ERR_BOARD_SIZE, 24, "row 1 has more than 26 cells"},
    {"4x4 -k 4", TTT4_ERR_SYNTAX, 4, "'-k' stands where k=, turn= or moves= belongs"},
    {"4 x 4x4", TTT4_ERR_SYNTAX, 0, "'4 x 4x4' is not a size such as 4x4"},
    {"4x4 moves=12", TTT4_ERR_NO_SUCH_CELL, 10, "there is no cell '12'; the cells are 1 to g"},
    {"4x4 moves=a5", TTT4_ERR_NO_SUCH_CELL, 10, "there is no cell 'a5'; the cells are 1 to g"},
    {"4x4 moves=1,23", TTT4_ERR_NO_SUCH_CELL, 12, "there is no cell '23'; the cells are 1 to g"},
    {"4x4 moves=b2c3", TTT4_ERR_SYNTAX, 10,
     "'b2c3' may start with the cell b2 or the cell b; put commas between moves"},
    {"9x9 moves=h8j7 k=5", TTT4_ERR_NO_SUCH_CELL, 12,
     "there is no cell 'j7'; the cells are a1 to i9"},
    {"15x15 moves=h8,a1,h9,a3,h10", TTT4_ERR_NO_K, 0,
     "the 15x15 board needs k, the marks in a row that win; add k=N after it"},
    {" X................", TTT4_ERR_NO_K, 1,
     "the 1x17 board needs k, the marks in a row that win; add k=N after it"},
    {"9x9 moves=h8h8 k=5", TTT4_ERR_CELL_TAKEN, 12, "move 2 is 'h8', but that cell is taken"},
    {"3x4 moves=1, # 2", TTT4_ERR_SYNTAX, 12, "move 2 is missing"},
    {"...........................", TTT4_ERR_BOARD_SIZE, 26, "row 1 has more than 26 cells"},
    {"././././././././././././././././././././././././././.", TTT4_ERR_BOARD_SIZE, 52,
     "the board has more than 26 rows"},
    {"4by4", TTT4_ERR_SYNTAX, 0, "'4by4' is not a size such as 4x4"},
    {"4x", TTT4_ERR_SYNTAX, 0, "'4x' is not a size such as 4x4"},
    {"0x4", TTT4_ERR_BOARD_SIZE, 0,
     "the board is 0x4, but each side of the board must be from 1 to 26"},
    {"4x4294967300", TTT4_ERR_BOARD_SIZE, 0,
     "the board is 4x4294967300, but each side of the board must be from 1 to 26"},
    {"3x4 k=5", TTT4_ERR_K, 6, "k must be from 1 to 4 on a 3x4 board"},
    {"3x4 k=0", TTT4_ERR_K, 6, "k must be from 1 to 4 on a 3x4 board"},
    {"3x4 k=-1", TTT4_ERR_SYNTAX, 6, "k= takes a number, not '-1'"},
    {"3x4 k=", TTT4_ERR_SYNTAX, 6, "k= takes a number, not ''"},
    {"3x4 k=3 k=3", TTT4_ERR_SYNTAX, 8, "k= is given twice"},
    {"3x4 turn=T", TTT4_ERR_SYNTAX, 9, "turn= takes X or O, not 'T'"},
    {"3x4 colour=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", TTT4_ERR_SYNTAX, 4,
     "'colour=aaaaaaaaaaaaa...' stands where k=, turn= or moves= belongs"},
    {"3x4 moves=1\t2", TTT4_ERR_SYNTAX, 12, "'2' stands where k=, turn= or moves= belongs"},
    {"3x4 moves=1,,2", TTT4_ERR_SYNTAX, 12, "move 2 is missing"},
    {"3x4 moves=1,", TTT4_ERR_SYNTAX, 12, "move 2 is missing"},
    {"3x4 moves=1,d", TTT4_ERR_NO_SUCH_CELL, 12, "there is no cell 'd'; the cells are 1 to c"},
    {"3x4 moves=1,a1", TTT4_ERR_CELL_TAKEN, 12, "move 2 is 'a1', but that cell is taken"},
    {"4x4 moves=1,5,2,6,3,7", TTT4_ERR_GAME_OVER, 20, "move 6 is '7', but the game is over"},
    {"XXX./OOO./..../....", TTT4_ERR_TWO_WINNERS, 0, "both X and O have a line"},
    {"XX./.../...", TTT4_ERR_TURN_UNCLEAR, 0,
     "the counts of marks do not tell whose turn it is; add turn=X or turn=O"},
};

START_TEST(errors_say_what_and_where) {
    ttt4_game *game = NULL;
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ck_assert_int_eq(ttt4_game_parse(faults[_i].text, 0, &game, &error), faults[_i].status);
    ck_assert_str_eq(error.message, faults[_i].message);
    ck_assert_uint_eq(error.offset, faults[_i].offset);
    ck_assert_int_eq(ttt4_game_parse(faults[_i].text, 0, &game, NULL), faults[_i].status);
    ck_assert_ptr_null(game);
}
END_TEST

START_TEST(the_lines_k_beats_the_default) {
    const char *texts[] = {"5x5", "5x5 k=2"};
    const int expected[] = {4, 2};
    ttt4_game *game = NULL;
    ttt4_rules rules = TTT4_RULES_INIT;
    OK(ttt4_game_parse(texts[_i], 4, &game, NULL));
    OK(ttt4_game_get_rules(game, &rules));
    ck_assert_int_eq(rules.k, expected[_i]);
    ttt4_game_free(game);
}
END_TEST

START_TEST(every_size_reads_back_what_it_writes) {
    uint64_t seed = 1;
    char text[TTT4_MAX_POSITION_TEXT], again[TTT4_MAX_POSITION_TEXT];
    for (int size = 0; size < TTT4_MAX_CELLS; size++) {
        int rows = size / TTT4_MAX_SIDE + 1, cols = size % TTT4_MAX_SIDE + 1;
        ttt4_game *game = empty_game(rows, cols, 1 + draw(&seed, rows));
        play_randomly(game, draw(&seed, rows * cols), &seed);
        for (int i = 0; i < 3; i++)
            ttt4_game_undo_move(game, draw(&seed, rows * cols));
        REQUIRE(ttt4_game_format(game, text, sizeof text) < sizeof text);
        ttt4_game *read = game_from(text);
        ttt4_game_format(read, again, sizeof again);
        REQUIRE_AT(game, strcmp(text, again) == 0);
        REQUIRE_AT(game, ttt4_game_to_move(read) == ttt4_game_to_move(game));
        for (ttt4_move cell = 0; cell < rows * cols; cell++) {
            REQUIRE_AT(game, ttt4_game_cell(read, cell) == ttt4_game_cell(game, cell));
            ttt4_game_format_cell(game, cell, text, sizeof text);
            REQUIRE_AT(game, cell_of(game, text) == cell);
        }
        ttt4_game_free(read);
        ttt4_game_free(game);
    }
}
END_TEST

START_TEST(cell_names) {
    ttt4_game *small = game_from("4x4"), *large = game_from("12x5 k=3");
    ck_assert_int_eq(cell_of(small, " A \r\n"), 9);
    ck_assert_int_eq(cell_of(small, "B3"), 9);
    ck_assert_int_eq(cell_of(large, "e12"), 59);
    const char *wrong[] = {"", "0", "h", "z", "10", "e1", "a5", "a0", "1a", "a 1", "a-1", "~", "@"};
    ttt4_move cell = 77;
    for (int i = 0; i < LENGTH(wrong); i++)
        ck_assert_int_eq(ttt4_game_parse_cell(small, wrong[i], &cell, NULL), TTT4_ERR_NO_SUCH_CELL);
    ck_assert_int_eq(ttt4_game_parse_cell(large, "5", &cell, NULL), TTT4_ERR_NO_SUCH_CELL);
    ck_assert_int_eq(cell, 77);

    char text[TTT4_MAX_CELL_TEXT];
    ttt4_game_describe_cell(small, 2, text, sizeof text);
    ck_assert_str_eq(text, "row 0 column 2");
    ck_assert_uint_eq(ttt4_game_format_cell(large, 59, text, 3), 3);
    ck_assert_str_eq(text, "e1");
    ck_assert_uint_eq(ttt4_game_format_cell(large, 59, NULL, 0), 3);
    ck_assert_uint_eq(ttt4_game_format_cell(large, 60, text, sizeof text), 0);
    ck_assert_str_eq(text, "");
    ttt4_game_free(small);
    ttt4_game_free(large);
}
END_TEST

START_TEST(sizes_are_rows_first) {
    ttt4_rules rules = TTT4_RULES_INIT;
    OK(ttt4_rules_parse_size(" 3X5 ", &rules, NULL));
    ck_assert_int_eq(ttt4_rules_parse_size("3x27", &rules, NULL), TTT4_ERR_BOARD_SIZE);
    ck_assert_int_eq(ttt4_rules_parse_size("-3x3", &rules, NULL), TTT4_ERR_SYNTAX);
    ck_assert(rules.rows == 3 && rules.cols == 5);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, positions_read_and_write, 0, LENGTH(readings));
    tcase_add_loop_test(quick, errors_say_what_and_where, 0, LENGTH(faults));
    tcase_add_loop_test(quick, the_lines_k_beats_the_default, 0, 2);
    tcase_add_test(quick, every_size_reads_back_what_it_writes);
    tcase_add_test(quick, cell_names);
    tcase_add_test(quick, sizes_are_rows_first);
}
