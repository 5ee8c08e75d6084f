/* The reader's calls: their arguments, and when each reading comes. */
#include "readings.h"

static ttt4_reader *reader;
static ttt4_reading found = TTT4_READING_INIT;

static void tear_down(void) {
    ttt4_reader_free(reader);
    reader = NULL;
}

static ttt4_status open_with(ttt4_rules rules, const char *marks, bool no_titles) {
    rules.size = sizeof rules;
    ttt4_reader_options options = {sizeof options, &rules, marks, no_titles};
    return ttt4_reader_new(&options, &reader);
}

static int32_t kind_after(const char *bytes) {
    OK(ttt4_reader_push(reader, bytes, strlen(bytes)));
    OK(ttt4_reader_next(reader, &found));
    return found.kind;
}

START_TEST(bad_options_are_refused) {
    ck_assert_int_eq(ttt4_reader_new(NULL, NULL), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_reader_new(&(ttt4_reader_options){1}, &reader), TTT4_ERR_STRUCT_SIZE);
    ttt4_reader_options options = {sizeof options, &(ttt4_rules){0}};
    ck_assert_int_eq(ttt4_reader_new(&options, &reader), TTT4_ERR_STRUCT_SIZE);
    ck_assert_int_eq(open_with((ttt4_rules){.rows = 3}, NULL, 0), TTT4_ERR_BOARD_SIZE);
    ck_assert_int_eq(open_with((ttt4_rules){.rows = 3, .cols = -1}, NULL, 0), TTT4_ERR_BOARD_SIZE);
    ck_assert_int_eq(open_with((ttt4_rules){.rows = 3, .cols = 3, .k = 4}, NULL, 0), TTT4_ERR_K);
    ck_assert_int_eq(open_with((ttt4_rules){.first = 2}, NULL, 0), TTT4_ERR_NO_SUCH_PLAYER);
    const char *marks[] = {
        "", "1,2", "1,2,0,3", ",2,0", "a,A,0", "a b,c,d", "1,2,0123456789abcdef"};
    for (int i = 0; i < LENGTH(marks); i++)
        ck_assert_int_eq(open_with((ttt4_rules){0}, marks[i], 0), TTT4_ERR_SYNTAX);
    ck_assert_ptr_null(reader);
}
END_TEST

START_TEST(a_refused_call_changes_nothing) {
    static const char too_much[TTT4_MAX_PUSH + 1];
    OK(ttt4_reader_new(NULL, &reader));
    ck_assert_int_eq(ttt4_reader_push(NULL, "x", 1), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_reader_push(reader, NULL, 1), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_reader_push(reader, too_much, sizeof too_much), TTT4_ERR_CAPACITY);
    OK(ttt4_reader_push(reader, NULL, 0));
    OK(ttt4_reader_push(reader, "3x3", 3));
    ck_assert_int_eq(ttt4_reader_push(reader, "?", 1), TTT4_ERR_CAPACITY);
    ck_assert_int_eq(ttt4_reader_end(NULL), TTT4_ERR_ARGUMENT);
    OK(ttt4_reader_end(reader));
    ck_assert_int_eq(ttt4_reader_push(reader, "?", 1), TTT4_ERR_END_OF_INPUT);
    ck_assert_int_eq(ttt4_reader_next(NULL, &found), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_reader_next(reader, NULL), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_reader_next(reader, &(ttt4_reading){8}), TTT4_ERR_STRUCT_SIZE);
    for (int i = 0; i < 3; i++) {
        OK(ttt4_reader_next(reader, &found));
        ck_assert_int_eq(found.kind, i ? TTT4_READ_END : TTT4_READ_POSITION);
    }
}
END_TEST

START_TEST(a_position_comes_with_its_last_line) {
    const char *lines[][2] = {
        {"3x", "3\r"},           {"XO.\n.X.\n", "...\n"}, {"X O .\n. X .\n", ". . .\n"},
        {"x,o,\n,x,\n", ",,\n"}, {"3x3,", "\"a note\n"},  {"(;GM[4]\n", ")\n"}};
    OK(open_with((ttt4_rules){.rows = 3, .cols = 3}, NULL, false));
    ck_assert_int_eq(kind_after(lines[_i][0]), TTT4_READ_MORE);
    ck_assert_int_eq(kind_after(lines[_i][1]), TTT4_READ_POSITION);
}
END_TEST

START_TEST(errors_have_a_status_and_a_place) {
    OK(open_with((ttt4_rules){0}, NULL, true));
    ck_assert_int_eq(kind_after("Title\n"), TTT4_READ_ERROR);
    ck_assert_int_eq(kind_after(" \"3x3 moves=1,1\"\n"), TTT4_READ_ERROR);
    ck_assert(found.status == TTT4_ERR_CELL_TAKEN && found.line == 2 && found.column == 15);
}
END_TEST

START_TEST(the_rules_fill_in_what_a_position_leaves_out) {
    char text[TTT4_MAX_RECORD_TEXT];
    OK(open_with((ttt4_rules){.k = 2, .first = TTT4_O}, NULL, false));
    ck_assert_int_eq(kind_after("1x4 moves=1,3\n"), TTT4_READ_POSITION);
    ttt4_game *large = game_from("26x26 k=3 moves=z26");
    ttt4_record *copy = NULL;
    OK(ttt4_record_new(large, &copy));
    ck_assert_int_eq(ttt4_record_copy(NULL, copy), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_record_copy(copy, NULL), TTT4_ERR_ARGUMENT);
    OK(ttt4_record_copy(copy, found.record));
    OK(ttt4_record_copy(copy, copy));
    ck_assert_int_eq(kind_after("3x3\n"), TTT4_READ_POSITION);
    OK(ttt4_record_undo_last(copy));
    OK(ttt4_record_do_move(copy, 3));
    ttt4_record_format(copy, text, sizeof text);
    ck_assert_str_eq(text, ".... k=2 turn=O moves=1,4");
    ttt4_record_free(copy);
    ttt4_game_free(large);
}
END_TEST

START_TEST(utf16_gets_one_message) {
    static const char file[] = "\xFF\xFEX\0/\0.\0\r\0\n\0X\0/\0.\0\r\0\n\0";
    for (size_t skipped = 0; skipped <= 2; skipped += 2) {
        const readings *all =
            read_bytes(file + skipped, sizeof file - 1 - skipped, NULL, NULL, NULL);
        ck_assert_str_eq(all->positions, "1 error\n");
        ck_assert_int_eq(occurrences(all->messages, "--encoding"), 1);
    }
    ck_assert_str_eq(read_bytes("\xFF\n1x1", 5, NULL, NULL, NULL)->positions, "2 . k=1\n");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, NULL, tear_down);
    tcase_add_test(quick, bad_options_are_refused);
    tcase_add_test(quick, a_refused_call_changes_nothing);
    tcase_add_loop_test(quick, a_position_comes_with_its_last_line, 0, 6);
    tcase_add_test(quick, errors_have_a_status_and_a_place);
    tcase_add_test(quick, the_rules_fill_in_what_a_position_leaves_out);
    tcase_add_test(quick, utf16_gets_one_message);
}
