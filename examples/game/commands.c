#include "commands.h"

#include <stdlib.h>
#include <strings.h>

#include "../common/scores.h"
#include "advice.h"
#include "file_name.h"
#include "load_game.h"
#include "prompt.h"
#include "saved_game.h"

static void say_what_to_type(const console_game *play) {
    const ttt4_game *game = ttt4_record_game(play->record);
    ttt4_move move = TTT4_NO_MOVE;
    char name[TTT4_MAX_CELL_TEXT];
    ttt4_game_find_all_moves(game, &move, 1);
    ttt4_game_format_cell(game, move, name, sizeof name);
    const char *kind = has_gravity(game) ? "a column" : "a free cell";
    cli_print("You are %c. Type %s, such as %s, or a command:\n", mark_of(ttt4_game_to_move(game)),
              play->uses_menu ? "a number from the menu" : kind, play->uses_menu ? "0" : name);
}

static turn_step help(console_game *play, const char *path) {
    (void)path;
    if (has_ended(play))
        cli_print("The game is over. Press Enter to leave, or type a command:\n");
    else
        say_what_to_type(play);
    cli_print("  hint       show the result of each move\n"
              "  why        show how the game goes from here with best play\n"
              "  review     judge each move so far\n"
              "  undo       go back to your last turn\n"
              "  redo       play again what undo took back\n"
              "  save FILE  save the game; ttt4-game --load FILE resumes it\n"
              "  load FILE  take up a saved game in place of this one\n"
              "  resign     give the game to your opponent\n"
              "  quit       leave the game\n"
              "  help       show this list\n");
    return ASK_AGAIN;
}

static turn_step hint(console_game *play, const char *path) {
    (void)path;
    show_hint(play);
    return ASK_AGAIN;
}

static turn_step why(console_game *play, const char *path) {
    (void)path;
    show_why(play);
    return ASK_AGAIN;
}

static turn_step review(console_game *play, const char *path) {
    (void)path;
    show_review(play);
    return ASK_AGAIN;
}

static size_t moves_played(const console_game *play) {
    return ttt4_record_get_moves(play->record, NULL, 0);
}

/* Says whether the game so far is the start of the one that undo went back from. */
static bool can_redo(const console_game *play) {
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_record_get_moves(play->record, moves, TTT4_MAX_CELLS);
    return count < play->undone_length && memcmp(moves, play->undone, count * sizeof *moves) == 0;
}

/* Turns alternate, so a player's last turn is two moves back; or one, if that move ended a game
 * against the computer. */
static turn_step undo(console_game *play, const char *path) {
    (void)path;
    if (play->resigner) {
        play->resigner = TTT4_NOBODY;
        return BOARD_CHANGED;
    }
    size_t count = bot_to_move(play) ? 1 : 2;
    if (moves_played(play) < count) {
        cli_say("Sorry, you have no move to undo.");
        return ASK_AGAIN;
    }
    if (!can_redo(play))
        play->undone_length = ttt4_record_get_moves(play->record, play->undone, TTT4_MAX_CELLS);
    while (count--)
        cli_require(ttt4_record_undo_last(play->record));
    return BOARD_CHANGED;
}

static turn_step redo(console_game *play, const char *path) {
    (void)path;
    if (!can_redo(play)) {
        cli_say("Sorry, there is no move to redo.");
        return ASK_AGAIN;
    }
    play->resigner = TTT4_NOBODY;
    for (int i = 0; i < 2 && can_redo(play); i++)
        cli_require(ttt4_record_do_move(play->record, play->undone[moves_played(play)]));
    return BOARD_CHANGED;
}

static bool may_replace(const char *path) {
    if (!has_terminal()) {
        cli_say("Sorry, %s holds something other than a saved game; choose another name.", path);
        return false;
    }
    cli_say("%s holds something other than a saved game.", path);
    char answer[MAX_ANSWER];
    if (!read_answer("Replace it? Type yes or no => ", answer) &&
        (strcasecmp(answer, "yes") == 0 || strcasecmp(answer, "y") == 0))
        return true;
    cli_say("The game is not saved.");
    return false;
}

static turn_step save(console_game *play, const char *path) {
    if (would_lose_file(path) && !may_replace(path)) return ASK_AGAIN;
    cli_flush(); /* the file may be standard output */
    const char *failure = save_game(play->record, path);
    if (failure) {
        cli_say("Sorry, cannot save to %s: %s.", path, failure);
        return ASK_AGAIN;
    }
    text_buffer shown = {0};
    buffer_add_harmless(&shown, path);
    cli_print("Saved to %.*s.\n", (int)shown.length, shown.bytes);
    free(shown.bytes);
    return ASK_AGAIN;
}

/* What the options still say about a file that is loaded later. */
static ttt4_rules rules_for_file(const console_game *play, const char *path) {
    /* A plain game is saved with no rules=, and must come back plain. */
    ttt4_rules defaults = cli_rules(&play->setup.rules), played = TTT4_RULES_INIT;
    defaults.variant = 0;
    defaults.first = TTT4_NOBODY;
    /* Their k was chosen for one board, and says nothing about another. */
    const ttt4_game *game = ttt4_record_game(play->record);
    cli_require(ttt4_game_get_rules(game, &played));
    if (defaults.k != played.k || !file_has_size_of(game, path, &defaults, play->marks))
        defaults.k = 0;
    return defaults;
}

static turn_step load(console_game *play, const char *path) {
    ttt4_rules defaults = rules_for_file(play, path);
    text_buffer fault = {0};
    ttt4_record *loaded = load_game(path, &defaults, play->marks, &fault);
    if (!loaded) {
        cli_say("Sorry, %s.", fault.bytes);
        free(fault.bytes);
        return ASK_AGAIN;
    }
    if (moves_played(play) && !has_ended(play)) say_how_to_resume(play, "left a game");
    cli_require(ttt4_record_copy(play->record, loaded));
    ttt4_record_free(loaded);
    play->undone_length = 0;
    play->resigner = TTT4_NOBODY;
    print_title(play);
    return BOARD_CHANGED;
}

static turn_step resign(console_game *play, const char *path) {
    (void)path;
    if (has_ended(play)) {
        cli_say("Sorry, the game is over.");
        return ASK_AGAIN;
    }
    play->resigner = ttt4_game_to_move(ttt4_record_game(play->record));
    return BOARD_CHANGED;
}

static turn_step quit(console_game *play, const char *path) {
    (void)play, (void)path;
    return QUIT;
}

typedef struct {
    const char *word;
    turn_step (*run)(console_game *play, const char *path);
    bool takes_file;
} command;

static turn_step run_on(const command *chosen, console_game *play, const char *argument) {
    if (!chosen->takes_file && !*argument) return chosen->run(play, NULL);
    turn_step step = ASK_AGAIN;
    text_buffer path = {0};
    const char *fault = expand_file_name(argument, &path);
    if (!chosen->takes_file)
        cli_say("Sorry, %s takes nothing after it.", chosen->word);
    else if (fault)
        cli_say("Sorry, %s.", fault);
    else if (!*path.bytes)
        cli_say("Sorry, %s needs a file name, such as game.txt.", chosen->word);
    else
        step = chosen->run(play, path.bytes);
    free(path.bytes);
    return step;
}

turn_step run_command(console_game *play, const char *answer) {
    static const command commands[] = {
        {"help", help, false}, {"hint", hint, false},     {"why", why, false},
        {"why?", why, false},  {"review", review, false}, {"undo", undo, false},
        {"redo", redo, false}, {"save", save, true},      {"load", load, true},
        {"quit", quit, false}, {"resign", resign, false}};

    size_t length = strcspn(answer, " \t");
    const char *argument = answer + length + strspn(answer + length, " \t");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (length == strlen(commands[i].word) &&
            strncasecmp(answer, commands[i].word, length) == 0)
            return run_on(&commands[i], play, argument);
    return NO_COMMAND;
}
