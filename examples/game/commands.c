#include "commands.h"

#include <stdlib.h>
#include <strings.h>

#include "../common/progress.h"
#include "../common/scores.h"
#include "file_name.h"
#include "saved_game.h"

#define HINT_SECONDS 1.0

static turn_step help(console_game *play, const char *argument) {
    (void)argument;
    const ttt4_game *game = ttt4_record_game(play->record);
    ttt4_move move = TTT4_NO_MOVE;
    char name[TTT4_MAX_CELL_TEXT];
    ttt4_game_find_all_moves(game, &move, 1);
    ttt4_game_format_cell(game, move, name, sizeof name);
    const char *kind = has_gravity(game) ? "a column" : "a free cell";
    cli_print("You are %c. Type %s, such as %s, or a command:\n", mark_of(ttt4_game_to_move(game)),
              play->uses_menu ? "a number from the menu" : kind, play->uses_menu ? "0" : name);
    cli_print("  hint       show the result of each move\n"
              "  undo       go back to your last turn\n"
              "  save FILE  save the game; ttt4-game --load FILE resumes it\n"
              "  quit       leave the game\n"
              "  help       show this list\n");
    return ASK_AGAIN;
}

static turn_step hint(console_game *play, const char *argument) {
    (void)argument;
    const ttt4_game *game = ttt4_record_game(play->record);
    ttt4_limits limits = play->setup.limits;
    if (limits.seconds == 0) limits.seconds = HINT_SECONDS;
    ttt4_analyzer *analyzer = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
    ttt4_status status = ttt4_analyzer_new(&analyzer);
    if (!status)
        status =
            ttt4_analyzer_score_moves(analyzer, game, &limits, &result, scores, TTT4_MAX_CELLS);
    ttt4_analyzer_free(analyzer);
    progress_clear();
    if (status) {
        cli_say("Sorry, no hint: %s.", ttt4_status_message(status));
        return ASK_AGAIN;
    }
    text_buffer text = {0};
    add_scored_board(&text, game, &result, scores, play->colour);
    fwrite(text.bytes, 1, text.length, output_stream());
    free(text.bytes);
    return ASK_AGAIN;
}

/* Turns alternate, so a player's last turn is two moves back. */
static turn_step undo(console_game *play, const char *argument) {
    (void)argument;
    if (ttt4_record_get_moves(play->record, NULL, 0) < 2) {
        cli_say("Sorry, you have no move to undo.");
        return ASK_AGAIN;
    }
    cli_require(ttt4_record_undo_last(play->record));
    cli_require(ttt4_record_undo_last(play->record));
    return BOARD_CHANGED;
}

static void save_to(const console_game *play, const char *path) {
    const char *failure = save_game(play->record, path);
    if (failure) {
        cli_say("Sorry, cannot save to %s: %s.", path, failure);
        return;
    }
    text_buffer shown = {0};
    buffer_add_harmless(&shown, path);
    cli_print("Saved to %.*s.\n", (int)shown.length, shown.bytes);
    free(shown.bytes);
}

static turn_step save(console_game *play, const char *argument) {
    text_buffer path = {0};
    const char *fault = expand_file_name(argument, &path);
    if (fault)
        cli_say("Sorry, %s.", fault);
    else
        save_to(play, path.bytes);
    free(path.bytes);
    return ASK_AGAIN;
}

static turn_step quit(console_game *play, const char *argument) {
    (void)play, (void)argument;
    return QUIT;
}

turn_step run_command(console_game *play, const char *answer) {
    static const struct {
        const char *word;
        turn_step (*run)(console_game *play, const char *argument);
    } commands[] = {{"help", help}, {"hint", hint}, {"undo", undo}, {"save", save}, {"quit", quit}};

    size_t length = strcspn(answer, " \t");
    const char *argument = answer + length + strspn(answer + length, " \t");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const char *word = commands[i].word;
        if (length != strlen(word) || strncasecmp(answer, word, length) != 0) continue;
        if (!*argument || commands[i].run == save) return commands[i].run(play, argument);
        cli_say("Sorry, %s takes nothing after it.", word);
        return ASK_AGAIN;
    }
    return NO_COMMAND;
}
