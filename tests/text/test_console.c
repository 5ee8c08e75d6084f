/* The console calls, on streams in memory. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/support.h"

static ttt4_game *game;
static FILE *out;
static char *written;
static size_t written_length;

static void set_up(void) {
    game = game_from("4x4");
    out = open_memstream(&written, &written_length);
}

static void tear_down(void) {
    fclose(out);
    free(written);
    ttt4_game_free(game);
}

static void start_from(const char *position) {
    ttt4_game_free(game);
    game = game_from(position);
}

static const char *output(void) {
    fflush(out);
    return written;
}

static FILE *input_of(const char *text, size_t length) {
    FILE *in = tmpfile();
    REQUIRE(in && fwrite(text, 1, length, in) == length);
    rewind(in);
    return in;
}

START_TEST(input_gives_the_transcript) {
    const char *inputs[] = {"9\na\n", "\xEF\xBB\xBF 9 \r\n\tA"};
    FILE *in = input_of(inputs[_i], strlen(inputs[_i]));
    ttt4_move move = TTT4_NO_MOVE;
    OK(ttt4_console_input(game, in, out, NULL));
    OK(ttt4_console_input(game, in, out, &move));
    ck_assert_str_eq(output(),
                     "1 2 3 4\n5 6 7 8\n9 a b c\nd e f g\nPlayer 1, make your move => 9\n\n"
                     "1 2 3 4\n5 6 7 8\nX a b c\nd e f g\nPlayer 2, make your move => a\n\n");
    ck_assert(move == 9 && ttt4_game_cell(game, 9) == TTT4_O);
    ck_assert_int_eq(ttt4_console_input(game, in, out, &move), TTT4_ERR_END_OF_INPUT);
    ck_assert(move == 9 && ttt4_game_to_move(game) == TTT4_X);
    fclose(in);
}
END_TEST

START_TEST(input_consumes_and_explains_each_bad_line) {
    static const char bad[] = "z\n0\n\n10\n6\n1\0002\n";
    FILE *in = input_of(bad, sizeof bad - 1);
    fseek(in, 0, SEEK_END);
    fprintf(in, "1%*s\n%*s\r\n", 1 << 20, "1", 1 << 20, "A ");
    rewind(in);
    start_from("4x4 moves=6");
    OK(ttt4_console_input(game, in, out, NULL));
    ck_assert_int_eq(ttt4_game_cell(game, 9), TTT4_O);
    ck_assert_int_eq(occurrences(output(), "Player 2, make your move => "), 8);
    ck_assert_int_eq(occurrences(output(), "there is no cell"), 4);
    ck_assert_int_eq(occurrences(output(), "taken"), 1);
    ck_assert_int_eq(occurrences(output(), "not plain text"), 1);
    ck_assert_int_eq(occurrences(output(), "too long"), 1);
    fclose(in);
}
END_TEST

START_TEST(broken_streams_are_statuses_and_change_nothing) {
    FILE *in = input_of("1\n", 2), *unwritable = fopen("/dev/null", "r"),
         *unreadable = fopen("/dev/null", "w");
    ck_assert_int_eq(ttt4_console_input(game, in, unwritable, NULL), TTT4_ERR_WRITE);
    ck_assert_int_eq(ttt4_console_simulate_input(game, TTT4_X, 0, unwritable), TTT4_ERR_WRITE);
    ck_assert_int_eq(ttt4_console_input(game, unreadable, out, NULL), TTT4_ERR_READ);
    ck_assert_uint_eq(ttt4_game_find_all_moves(game, NULL, 0), 16);
    start_from("XXX/OO./...");
    ck_assert_int_eq(ttt4_console_input(game, in, out, NULL), TTT4_ERR_GAME_OVER);
    fclose(in);
    fclose(unwritable);
    fclose(unreadable);
}
END_TEST

static void ignore(int signal_number) {
    (void)signal_number;
}

/* Another process types b3, and pauses or sends signals between the two keys. */
START_TEST(a_read_goes_on_after_a_signal_and_waits_on_a_non_blocking_stream) {
    const bool is_blocking = _i & 1, is_signalled = _i & 2;
    int ends[2];
    REQUIRE(!pipe(ends) && !fcntl(ends[0], F_SETFL, is_blocking ? 0 : O_NONBLOCK));
    REQUIRE(!sigaction(SIGUSR2, &(struct sigaction){.sa_handler = ignore}, NULL));
    REQUIRE(write(ends[1], "b", 1) == 1);
    pid_t typist = fork();
    if (!typist) {
        for (int pause = 0; pause < 10; pause++) {
            poll(NULL, 0, 10);
            if (is_signalled) kill(getppid(), SIGUSR2);
        }
        _exit(write(ends[1], "3\n", 2) != 2);
    }
    FILE *in = fdopen(ends[0], "r");
    ttt4_move move = TTT4_NO_MOVE;
    OK(ttt4_console_input(game, in, out, &move));
    ck_assert(move == cell_of(game, "b3") && !ferror(in) && waitpid(typist, NULL, 0) == typist);
    fclose(in);
    close(ends[1]);
}
END_TEST

START_TEST(simulate_input_shows_the_move) {
    OK(ttt4_console_simulate_input(game, TTT4_X, 9, out));
    ck_assert_str_eq(output(), "1 2 3 4\n5 6 7 8\n9 X b c\nd e f g\nPlayer 1 (X) moved to a.\n");
    ck_assert_int_eq(ttt4_game_to_move(game), TTT4_O);
}
END_TEST

static const struct {
    const char *position;
    ttt4_player player;
    ttt4_move cell;
    ttt4_status status;
} refusals[] = {
    {"4x4", 2, 0, TTT4_ERR_NO_SUCH_PLAYER},
    {"4x4", TTT4_O, 16, TTT4_ERR_NO_SUCH_CELL},
    {"4x4", TTT4_O, 0, TTT4_ERR_OUT_OF_TURN},
    {"4x4 moves=1", TTT4_O, 0, TTT4_ERR_CELL_TAKEN},
    {"4x4 moves=1,5,2,6,3", TTT4_X, 9, TTT4_ERR_GAME_OVER},
};

START_TEST(simulate_input_has_distinct_errors) {
    start_from(refusals[_i].position);
    ttt4_player mover = ttt4_game_to_move(game);
    ck_assert_int_eq(ttt4_console_simulate_input(game, refusals[_i].player, refusals[_i].cell, out),
                     refusals[_i].status);
    ck_assert_ptr_nonnull(strstr(output(), ttt4_status_message(refusals[_i].status)));
    ck_assert_int_eq(ttt4_game_to_move(game), mover);
}
END_TEST

START_TEST(large_boards_have_margins) {
    start_from("10x2 k=3 moves=b10,a1");
    OK(ttt4_console_print_board(game, NULL, out));
    ck_assert_str_eq(
        output(),
        "   a b\n 1 O .\n 2 . .\n 3 . .\n 4 . .\n 5 . .\n 6 . .\n 7 . .\n 8 . .\n 9 . .\n10 . X\n");
}
END_TEST

START_TEST(a_style_adds_labels_and_colour) {
    start_from("XX.O.. k=2");
    const char *labels[6] = {"no", NULL, "yes"};
    ttt4_move last = 3;
    OK(ttt4_console_print_board(
        game, &(ttt4_board_style){sizeof(ttt4_board_style), 0, &last, labels}, out));
    OK(ttt4_console_print_board(game, &(ttt4_board_style){sizeof(ttt4_board_style), 1, &last, NULL},
                                out));
    ck_assert_str_eq(output(),
                     "  X   X yes   O   5   6\n"
                     "\033[1;7;31mX\033[0m \033[1;7;31mX\033[0m 3 \033[1;4;36mO\033[0m 5 6\n");
}
END_TEST

START_TEST(the_ruled_board_and_the_winner_letter) {
    const char *positions[] = {"3x3", "XXX/OO./...", "OOO/XX./X..", "XOX/XOO/OXX"};
    for (int i = 0; i < LENGTH(positions); i++) {
        start_from(positions[i]);
        ck_assert_int_eq(ttt4_game_who_won(game), "-XOT"[i]);
    }
    char text[TTT4_MAX_RULED_TEXT];
    start_from("X../.O.");
    ttt4_game_format_ruled(game, text, sizeof text);
    ck_assert_str_eq(text, " X |   |   \n-----------\n   | O |   \n");
    start_from("26x26 k=3");
    ck_assert_uint_lt(ttt4_game_format_ruled(game, text, sizeof text), sizeof text);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, set_up, tear_down);
    tcase_add_loop_test(quick, input_gives_the_transcript, 0, 2);
    tcase_add_test(quick, input_consumes_and_explains_each_bad_line);
    tcase_add_test(quick, broken_streams_are_statuses_and_change_nothing);
    tcase_add_loop_test(quick, a_read_goes_on_after_a_signal_and_waits_on_a_non_blocking_stream, 0,
                        4);
    tcase_add_test(quick, simulate_input_shows_the_move);
    tcase_add_loop_test(quick, simulate_input_has_distinct_errors, 0, LENGTH(refusals));
    tcase_add_test(quick, large_boards_have_margins);
    tcase_add_test(quick, a_style_adds_labels_and_colour);
    tcase_add_test(quick, the_ruled_board_and_the_winner_letter);
}
