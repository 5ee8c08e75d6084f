/* The rules as text, and known answers under them. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static const char *const same_positions[][2] = {
    {"2x2 RULES = Gravity , MISERE", "../.. k=2 rules=misere,gravity"},
    {"2x2 rules=mis\u00E8re,exact,exact k=1", "../.. k=1 rules=misere,exact"},
    {"3x4 moves=2,2,3 rules=gravity", "..../.O../.XX. k=3 rules=gravity"},
    {"3x4 rules=gravity moves=223", "..../.O../.XX. k=3 rules=gravity"},
    {"3x4 rules=gravity moves=b3 2 c3", "..../.O../.XX. k=3 rules=gravity"},
    {"3x4 rules=gravity moves=b3b2c3", "..../.O../.XX. k=3 rules=gravity"},
    {"3x4 rules=gravity moves=12", "..../..../XO.. k=3 rules=gravity"},
    {"1x12 rules=gravity moves=12", "...........X k=3 rules=gravity"},
    {"XXXX/OO.O rules=exact", "XXXX/OO.O k=3 rules=exact"},
};

START_TEST(rules_are_read_in_any_order_and_written_in_one) {
    ttt4_game *game = game_from(same_positions[_i][0]);
    char text[TTT4_MAX_POSITION_TEXT];
    ttt4_game_format(game, text, sizeof text);
    ck_assert_str_eq(text, same_positions[_i][1]);
    ttt4_game_free(game);
}
END_TEST

static const struct {
    const char *text;
    ttt4_status status;
    size_t offset;
    const char *message;
} faults[] = {
    {"4x4 rules=misere,caro", TTT4_ERR_NO_SUCH_RULE, 17,
     "there is no rule 'caro'; the rules are misere, exact, gravity and renju"},
    {"4x4 rules=", TTT4_ERR_SYNTAX, 10, "a rule is missing"},
    {"4x4 rules=exact,", TTT4_ERR_SYNTAX, 16, "a rule is missing"},
    {"4x4 rules=exact rules=misere", TTT4_ERR_SYNTAX, 16, "rules= is given twice"},
    {"4x4 rules=exact misere", TTT4_ERR_SYNTAX, 16, "where a key such as rules=misere,exact"},
    {"4x4 rule=exact", TTT4_ERR_SYNTAX, 4, "where a key such as rules=misere,exact"},
    {".../.X./O.. rules=gravity", TTT4_ERR_FLOATING, 0, "the mark in row 2, column 2 floats"},
    {"2x4 rules=gravity moves=1,1,1", TTT4_ERR_COLUMN_FULL, 28,
     "move 3 is '1', but that column is full"},
    {"2x4 rules=gravity moves=111", TTT4_ERR_COLUMN_FULL, 26, "that column is full"},
    {"2x4 rules=gravity moves=b1", TTT4_ERR_FLOATING, 24,
     "move 1 is 'b1', but a mark cannot float"},
    {"2x4 rules=gravity moves=1,a2", TTT4_ERR_CELL_TAKEN, 26, "that cell is taken"},
    {"2x4 rules=gravity moves=5", TTT4_ERR_NO_SUCH_CELL, 24,
     "there is no column '5'; the columns are 1 to 4"},
    {"2x4 rules=gravity moves=0", TTT4_ERR_NO_SUCH_CELL, 24, "there is no column '0'"},
    {"4x4 rules=gravity moves=d", TTT4_ERR_NO_SUCH_CELL, 24, "there is no column 'd'"},
    {"2x12 rules=gravity moves=44 k=4", TTT4_ERR_NO_SUCH_CELL, 25, "there is no column '44'"},
    {"XXX/OOO rules=misere", TTT4_ERR_TWO_WINNERS, 0, "both X and O have a line"},
};

START_TEST(errors_say_what_and_where) {
    ttt4_game *game = NULL;
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ck_assert_int_eq(ttt4_game_parse(faults[_i].text, 0, &game, &error), faults[_i].status);
    ck_assert_msg(strstr(error.message, faults[_i].message), "%s", error.message);
    ck_assert_uint_eq(error.offset, faults[_i].offset);
    ck_assert_ptr_null(game);
}
END_TEST

START_TEST(under_gravity_a_move_is_named_by_its_column) {
    ttt4_game *game = game_from("2x4 rules=gravity moves=1,1,2");
    char name[TTT4_MAX_CELL_TEXT];
    ttt4_game_format_cell(game, 6, name, sizeof name);
    ck_assert_str_eq(name, "3");
    ck_assert(cell_of(game, " 2 ") == 1 && cell_of(game, "3") == 6 && cell_of(game, "C1") == 2);
    ttt4_move cell = TTT4_NO_MOVE;
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ck_assert_int_eq(ttt4_game_parse_cell(game, "1", &cell, &error), TTT4_ERR_COLUMN_FULL);
    ck_assert_str_eq(error.message, "column 1 is full");
    ck_assert_int_eq(ttt4_game_parse_cell(game, "", &cell, NULL), TTT4_ERR_NO_SUCH_CELL);
    ck_assert_int_eq(cell, TTT4_NO_MOVE);
    ttt4_game_free(game);
}
END_TEST

START_TEST(names_of_rules_and_of_games) {
    ttt4_rules rules = {.size = sizeof rules, .first = TTT4_O};
    OK(ttt4_rules_parse_game(" Connect4 ", &rules, NULL));
    ck_assert(rules.rows == 6 && rules.cols == 7 && rules.k == 4 && rules.variant == TTT4_GRAVITY);
    OK(ttt4_rules_parse_game("gomoku", &rules, NULL));
    ck_assert(rules.rows == 15 && rules.cols == 15 && rules.k == 5 && !rules.variant);
    OK(ttt4_rules_parse_game("tictactoe", &rules, NULL));
    OK(ttt4_rules_parse_variant("exact, misere", &rules, NULL));
    ck_assert_int_eq(ttt4_rules_parse_game("chess", &rules, NULL), TTT4_ERR_SYNTAX);
    ck_assert_int_eq(ttt4_rules_parse_variant("gravity,x", &rules, NULL), TTT4_ERR_NO_SUCH_RULE);
    ck_assert_int_eq(ttt4_rules_parse_variant(NULL, &rules, NULL), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_rules_parse_game("gomoku", NULL, NULL), TTT4_ERR_ARGUMENT);
    ck_assert(rules.rows == 3 && rules.cols == 3 && rules.k == 3 && rules.first == TTT4_O);
    ck_assert(rules.variant == (TTT4_MISERE | TTT4_EXACT));

    ttt4_game *game = NULL;
    char names[TTT4_MAX_VARIANT_TEXT];
    OK(ttt4_game_new(&rules, &game));
    OK(ttt4_game_reset(game));
    ck_assert_uint_eq(ttt4_game_format_variant(game, names, sizeof names), 12);
    ck_assert_str_eq(names, "misere,exact");
    ck_assert(!ttt4_game_format_variant(NULL, names, sizeof names) && !*names);
    ttt4_game_free(game);
}
END_TEST

START_TEST(defaults_give_only_what_the_text_leaves_out) {
    const char *cases[][2] = {{"2x5 moves=2", "...../..... k=4 turn=O rules=gravity moves=2"},
                              {"1x2 k=2 turn=X rules=exact", ".. k=2 rules=exact"}};
    ttt4_rules defaults = {sizeof defaults, 9, 9, 4, TTT4_O, TTT4_GRAVITY};
    ttt4_record *record = NULL;
    for (int i = 0; i < LENGTH(cases); i++) {
        char text[TTT4_MAX_RECORD_TEXT];
        OK(ttt4_record_parse_with(cases[i][0], &defaults, &record, NULL));
        ttt4_record_format(record, text, sizeof text);
        ck_assert_str_eq(text, cases[i][1]);
        ttt4_record_free(record);
    }
    defaults.variant = 2 * TTT4_RENJU;
    ck_assert_int_eq(ttt4_record_parse_with("4x4", &defaults, &record, NULL),
                     TTT4_ERR_NO_SUCH_RULE);
    defaults.first = 2;
    ck_assert_int_eq(ttt4_record_parse_with("4x4", &defaults, &record, NULL),
                     TTT4_ERR_NO_SUCH_PLAYER);
}
END_TEST

/* Requires a saved game to load, to be written back as it was, and to lead to `position`. */
static void require_saved(const char *saved, const char *position, size_t moves) {
    char text[TTT4_MAX_RECORD_TEXT];
    ttt4_record *record = NULL;
    OK(ttt4_record_parse(saved, 0, &record, NULL));
    ttt4_record_format(record, text, sizeof text);
    REQUIRE(strcmp(text, saved) == 0 && ttt4_record_get_moves(record, NULL, 0) == moves);
    ttt4_game_format(ttt4_record_game(record), text, sizeof text);
    REQUIRE_AT(ttt4_record_game(record), strcmp(text, position) == 0);
    ttt4_record_free(record);
}

START_TEST(saves_of_format_versions_2_and_3_load) {
    table_file table = open_table(_i ? "data/format3.tsv" : "data/format2.tsv");
    while (next_row(&table))
        require_saved(table.fields[0], table.fields[1], number_from(table.fields[2]));
}
END_TEST

START_TEST(random_games_are_saved_and_loaded) {
    uint64_t seed = 1;
    for (int round = 0; round < 800; round++) {
        int most = round % 20 ? 11 : TTT4_MAX_SIDE, cols = 1 + draw(&seed, most);
        ttt4_game *game =
            game_under(1 + draw(&seed, most), cols, 1 + draw(&seed, cols), round % MIXES);
        play_randomly(game, draw(&seed, 4), &seed);
        ttt4_record *record = NULL;
        OK(ttt4_record_new(game, &record));
        size_t played = 0;
        for (ttt4_move moves[TTT4_MAX_CELLS]; !ttt4_game_over(game); played++) {
            int count = (int)ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS);
            ttt4_move move = moves[draw(&seed, count)];
            OK(ttt4_record_do_move(record, move));
            OK(ttt4_game_do_move(game, move));
        }
        char saved[TTT4_MAX_RECORD_TEXT], position[TTT4_MAX_POSITION_TEXT];
        REQUIRE(ttt4_record_format(record, saved, sizeof saved) < sizeof saved);
        REQUIRE(ttt4_game_format(game, position, sizeof position) < sizeof position);
        require_saved(saved, position, played);
        ttt4_record_free(record);
        ttt4_game_free(game);
    }
}
END_TEST

START_TEST(under_exact_an_undo_can_make_a_line) {
    ttt4_game *game = game_from("XXXX./OOOO. rules=exact");
    OK(ttt4_game_undo_move(game, 0));
    ck_assert_int_eq(ttt4_game_outcome(game), TTT4_X_WINS);
    ck_assert_int_eq(ttt4_game_undo_move(game, 5), TTT4_ERR_TWO_WINNERS);
    ck_assert(ttt4_game_cell(game, 5) == TTT4_O && ttt4_game_to_move(game) == TTT4_X);
    OK(ttt4_game_undo_move(game, 2));
    ck_assert_int_eq(ttt4_game_outcome(game), TTT4_IN_PLAY);
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_console_asks_until_a_mark_can_land) {
    char answers[] = "1\nb1\n9\n2\n", *shown = NULL;
    size_t length = 0;
    FILE *in = fmemopen(answers, strlen(answers), "r"), *out = open_memstream(&shown, &length);
    ttt4_game *game = game_from("2x3 rules=gravity moves=1,1");
    ttt4_move move = TTT4_NO_MOVE;
    OK(ttt4_console_input(game, in, out, &move));
    ck_assert_int_eq(ttt4_console_simulate_input(game, TTT4_O, 2, out), TTT4_ERR_FLOATING);
    fclose(in);
    fclose(out);
    ck_assert_int_eq(move, 4);
    ck_assert_str_eq(shown, "  1 2 3\n1 O . .\n2 X . .\n"
                            "Player 1, make your move => 1\nSorry, column 1 is full.\n"
                            "Player 1, make your move => b1\n"
                            "Sorry, a mark cannot float above a free cell.\n"
                            "Player 1, make your move => 9\n"
                            "Sorry, there is no column '9'; the columns are 1 to 3.\n"
                            "Player 1, make your move => 2\n\n"
                            "Move refused: a mark cannot float above a free cell.\n");
    free(shown);
    ttt4_game_free(game);
}
END_TEST

/* Requires the analyzer and the solver to agree with a row's winner and plies, and writes the best
 * cells. */
static void require_result(ttt4_analyzer *analyzer, const ttt4_game *game, char *const *fields,
                           char *best) {
    ttt4_result result = TTT4_RESULT_INIT, solved = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
    OK(ttt4_analyzer_score_moves(analyzer, game, NULL, &result, scores, TTT4_MAX_CELLS));
    OK(ttt4_solve(game, NULL, &solved));
    REQUIRE_AT(game, result.winner == outcome_named(fields[0]) && solved.winner == result.winner);
    REQUIRE_AT(game, result.plies == (int32_t)number_from(fields[1]));
    int length = 0;
    for (size_t i = 0; i < ttt4_game_find_all_moves(game, NULL, 0); i++) {
        if (scores[i].move == solved.move) REQUIRE_AT(game, scores[i].winner == solved.winner);
        if (scores[i].best)
            length += sprintf(best + length, "%s%d", length ? "," : "", scores[i].move);
    }
}

START_TEST(known_results) {
    ttt4_analyzer *analyzer = NULL;
    OK(ttt4_analyzer_new(&analyzer));
    table_file table = open_table("data/variants.tsv");
    int rows = 0;
    for (char best[256]; next_row(&table); rows++) {
        ttt4_game *game = game_from(table.fields[0]);
        require_result(analyzer, game, table.fields + 1, best);
        REQUIRE_AT(game, strcmp(best, table.fields[3]) == 0 && ttt4_game_reachable(game));
        ttt4_game_free(game);
    }
    ck_assert_int_gt(rows, 100);
    ttt4_analyzer_free(analyzer);
}
END_TEST

/* The first run takes the small games, and the second the large ones. */
START_TEST(known_counts) {
    ttt4_analyzer *analyzer = NULL;
    OK(ttt4_analyzer_new(&analyzer));
    table_file table = open_table("data/variant-counts.tsv");
    for (char best[256]; next_row(&table);) {
        if ((number_from(table.fields[1]) > 1000000) != _i) continue;
        ttt4_game *game = game_from(table.fields[0]);
        ttt4_counts counts = TTT4_COUNTS_INIT;
        OK(ttt4_state_count(ttt4_game_state(game), NULL, &counts));
        const uint64_t found[] = {counts.positions, counts.classes, counts.games,
                                  counts.x_wins,    counts.o_wins,  counts.ties};
        for (int i = 0; i < LENGTH(found); i++)
            REQUIRE_AT(game, found[i] == number_from(table.fields[1 + i]));
        require_result(analyzer, game, table.fields + 7, best);
        ttt4_game_free(game);
    }
    ttt4_analyzer_free(analyzer);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, rules_are_read_in_any_order_and_written_in_one, 0,
                        LENGTH(same_positions));
    tcase_add_loop_test(quick, errors_say_what_and_where, 0, LENGTH(faults));
    tcase_add_test(quick, under_gravity_a_move_is_named_by_its_column);
    tcase_add_test(quick, names_of_rules_and_of_games);
    tcase_add_test(quick, defaults_give_only_what_the_text_leaves_out);
    tcase_add_loop_test(quick, saves_of_format_versions_2_and_3_load, 0, 2);
    tcase_add_test(quick, random_games_are_saved_and_loaded);
    tcase_add_test(quick, under_exact_an_undo_can_make_a_line);
    tcase_add_test(quick, the_console_asks_until_a_mark_can_land);
    tcase_add_test(quick, known_results);
    tcase_add_loop_test(quick, known_counts, 0, 1);
    tcase_add_loop_test(slow, known_counts, 1, 2);
}
