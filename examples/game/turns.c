#include "turns.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "../common/interrupt.h"
#include "../common/progress.h"
#include "../common/scores.h"
#include "advice.h"
#include "commands.h"
#include "prompt.h"

bool show_thinking(void *context, const ttt4_progress *progress) {
    (void)context;
    if (progress->seconds > 0.1) progress_show("Thinking... %.1f s", progress->seconds);
    return true;
}

static bool has_human(const console_game *play) {
    return !play->bots[0] || !play->bots[1];
}

void print_title(const console_game *play) {
    ttt4_rules rules = TTT4_RULES_INIT;
    cli_require(ttt4_game_get_rules(ttt4_record_game(play->record), &rules));
    cli_print("Tic-tac-toe %s: %s%d in a row %s.%s\n",
              title_of(ttt4_record_game(play->record)).text,
              rules.variant & TTT4_EXACT ? "exactly " : "", (int)rules.k,
              rules.variant & TTT4_MISERE ? "loses" : "wins",
              has_human(play) ? " Type help for the commands." : "");
    if (rules.variant & TTT4_RENJU)
        cli_print("X may not make six in a row, two fours or two threes.\n");
    cli_flush();
}

/* Adds why the game ends, its position, a command that takes it up again with its options and
 * history, and a NUL. The rows of a large board would fill the screen, so there the command gives
 * an empty start by size. */
static void add_resume_text(text_buffer *out, const console_game *play, const char *cause) {
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game_get_rules(ttt4_record_game(play->record), &rules);
    bool is_large = rules.rows * rules.cols > 36;
    char text[TTT4_MAX_RECORD_TEXT];
    ttt4_game_format(ttt4_record_game(play->record), text, sizeof text);
    buffer_format(out, "ttt4-game: %s%s%s\nResume with: ttt4-game", cause, is_large ? "" : " at ",
                  is_large ? "" : text);
    for (int seat = 0; seat < 2; seat++)
        if (play->bots[seat])
            buffer_format(out, " -%c %s", "xo"[seat], ttt4_level_name(play->setup.levels[seat]));
    if (play->setup.limits.seconds > 0)
        buffer_format(out, " --time %.15g", play->setup.limits.seconds);
    if (play->setup.limits.no_book) buffer_add(out, " --no-book");
    if (play->setup.has_seed) buffer_format(out, " --seed %" PRIu64, play->setup.seed);
    if (play->ends_with_review) buffer_add(out, " --review");
    buffer_add(out, play->uses_menu ? " --menu --position '" : " --position '");

    ttt4_record_format(play->record, text, sizeof text);
    const char *rest = text + strspn(text, "./");
    if (is_large && *rest == ' ')
        buffer_format(out, "%dx%d%s'\n", (int)rules.rows, (int)rules.cols, rest);
    else
        buffer_format(out, "%s'\n", text);
}

void say_how_to_resume(const console_game *play, const char *cause) {
    text_buffer text = {0};
    add_resume_text(&text, play, cause);
    output_write_text(STDERR_FILENO, text.bytes);
    free(text.bytes);
}

static void prepare_for_interrupt(const console_game *play, text_buffer *farewell) {
    interrupt_hold();
    farewell->length = 0;
    buffer_add(farewell, "\n");
    add_resume_text(farewell, play, "interrupted");
    interrupt_set_farewell(farewell->bytes);
    interrupt_release();
}

static void show_board(const console_game *play) {
    const ttt4_game *game = ttt4_record_game(play->record);
    if (play->uses_menu) {
        char ruled[TTT4_MAX_RULED_TEXT];
        ttt4_game_format_ruled(game, ruled, sizeof ruled);
        fputs(ruled, output_stream());
    } else {
        ttt4_move moves[TTT4_MAX_CELLS];
        size_t count = ttt4_record_get_moves(play->record, moves, TTT4_MAX_CELLS);
        ttt4_board_style style = {sizeof style, play->colour, count ? &moves[count - 1] : NULL,
                                  NULL};
        cli_require(ttt4_console_print_board(game, &style, output_stream()));
    }
    cli_flush();
}

static void show_menu(const ttt4_game *game) {
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS);
    cli_print("Choose the next move for %c\n", mark_of(ttt4_game_to_move(game)));
    for (size_t i = 0; i < count; i++) {
        char text[TTT4_MAX_CELL_TEXT];
        ttt4_game_describe_cell(game, moves[i], text, sizeof text);
        cli_print("%zu: %s\n", i, text);
    }
}

/* Each of these two says whether it played the answer, and otherwise explains why not. */
static bool play_menu_number(console_game *play, const char *answer) {
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(ttt4_record_game(play->record), moves, TTT4_MAX_CELLS);
    char *end = NULL;
    unsigned long number = strtoul(answer, &end, 10);
    if (*answer >= '0' && *answer <= '9' && !*end && number < count)
        return ttt4_record_do_move(play->record, moves[number]) == TTT4_OK;
    cli_say("Sorry, that is not on the menu; type a number from 0 to %zu.", count - 1);
    return false;
}

static bool play_named_cell(console_game *play, const char *answer) {
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_move cell = TTT4_NO_MOVE;
    if (ttt4_game_parse_cell(ttt4_record_game(play->record), answer, &cell, &error)) {
        cli_say("Sorry, %s.", *answer ? error.message : "that line is empty; type a cell, or help");
        return false;
    }
    ttt4_status status = ttt4_record_do_move(play->record, cell);
    if (status) cli_say("Sorry, %s.", ttt4_status_message(status));
    return !status;
}

static int player_number(const ttt4_game *game) {
    return seat_of(ttt4_game_to_move(game)) + 1;
}

static turn_step ask_once(console_game *play) {
    char prompt[48], answer[MAX_ANSWER];
    snprintf(prompt, sizeof prompt, "Player %d, make your move => ",
             player_number(ttt4_record_game(play->record)));
    ttt4_status status = read_answer(prompt, answer);
    if (status == TTT4_ERR_CAPACITY || status == TTT4_ERR_SYNTAX) {
        cli_say("Sorry, that line is %s.",
                status == TTT4_ERR_CAPACITY ? "too long" : "not plain text; is it UTF-16?");
        return ASK_AGAIN;
    }
    if (status) {
        if (status != TTT4_ERR_END_OF_INPUT) cli_note("%s", strerror(errno));
        say_how_to_resume(play, ttt4_status_message(status));
        return BROKEN_OFF;
    }
    turn_step step = run_command(play, answer);
    if (step != NO_COMMAND) return step;
    bool has_played =
        play->uses_menu ? play_menu_number(play, answer) : play_named_cell(play, answer);
    return has_played ? BOARD_CHANGED : ASK_AGAIN;
}

static turn_step human_turn(console_game *play) {
    if (play->uses_menu) show_menu(ttt4_record_game(play->record));
    turn_step step = ASK_AGAIN;
    while (step == ASK_AGAIN)
        step = ask_once(play);
    if (step == QUIT) say_how_to_resume(play, "stopped");
    return step;
}

static turn_step computer_turn(console_game *play) {
    const ttt4_game *game = ttt4_record_game(play->record);
    int seat = seat_of(ttt4_game_to_move(game));
    ttt4_level level = play->setup.levels[seat];
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_status status = ttt4_bot_choose(play->bots[seat], game, &play->setup.limits, &result);
    progress_clear();
    if (status) {
        say_how_to_resume(play, ttt4_status_message(status));
        return BROKEN_OFF;
    }
    char name[TTT4_MAX_CELL_TEXT];
    (play->uses_menu ? ttt4_game_describe_cell : ttt4_game_format_cell)(game, result.move, name,
                                                                        sizeof name);
    cli_print("Player %d (%s) plays %s%s\n", player_number(game), ttt4_level_name(level), name,
              level == TTT4_PERFECT && result.winner == TTT4_UNKNOWN ? " (unproven)" : "");
    cli_require(ttt4_record_do_move(play->record, result.move));
    return BOARD_CHANGED;
}

static void announce_result(const console_game *play) {
    const ttt4_game *game = ttt4_record_game(play->record);
    if (play->resigner)
        cli_print("Player %d (%c) resigns. Win for %c!\n", player_number(game),
                  mark_of(play->resigner), mark_of(-play->resigner));
    else if (ttt4_game_outcome(game) == TTT4_TIE)
        cli_print("Tie!\n");
    else
        cli_print("Win for %c!\n", ttt4_game_who_won(game));
    cli_flush();
}

static turn_step ask_after_game(console_game *play, const char *prompt) {
    char answer[MAX_ANSWER];
    ttt4_status status = read_answer(prompt, answer);
    bool is_garbled = status == TTT4_ERR_CAPACITY || status == TTT4_ERR_SYNTAX;
    if (!is_garbled && (status || !*answer)) return QUIT;
    turn_step step = run_command(play, answer);
    if (step == NO_COMMAND) cli_say("Sorry, the game is over; type help, or press Enter to leave.");
    return step == NO_COMMAND ? ASK_AGAIN : step;
}

/* Only a person at a terminal is asked, so that a script's game ends with its result. */
static turn_step end_game(console_game *play) {
    if (play->ends_with_review) {
        show_review(play);
        cli_flush();
    }
    announce_result(play);
    if (!has_human(play) || !has_terminal()) return QUIT;
    const char *again = "Type undo, save FILE or help, or press Enter to leave => ";
    turn_step step =
        ask_after_game(play, play->ends_with_review
                                 ? again
                                 : "Type review to judge each move, or press Enter to leave => ");
    while (step == ASK_AGAIN)
        step = ask_after_game(play, again);
    return step;
}

int play_turns(console_game *play) {
    static text_buffer farewell; /* Ctrl-C may come until the very end */
    for (;; cli_print("\n")) {
        prepare_for_interrupt(play, &farewell);
        show_board(play);
        turn_step step = has_ended(play)     ? end_game(play)
                         : bot_to_move(play) ? computer_turn(play)
                                             : human_turn(play);
        if (step != BOARD_CHANGED) return step == QUIT ? EXIT_SUCCESS : EXIT_FAILURE;
    }
}
