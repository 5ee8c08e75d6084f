/* ttt4-game: play at the console, against a friend or the computer. */
#include <stdlib.h>

#include "../common/input.h"
#include "load_game.h"
#include "turns.h"

enum { OPTION_MENU = OPTION_OWN, OPTION_LOAD, OPTION_MARKS, OPTION_POSITION, OPTION_REVIEW };

static const char help[] =
    "Usage: ttt4-game [OPTION]...\n"
    "Play tic-tac-toe on any board; by default two people, 4x4, three in a row.\n\n"
    "  -x, -o PLAYER      who plays X, and O: human (default), random, easy,\n"
    "                     medium, hard, perfect or mcts\n"
    "  --menu             choose moves from a numbered list\n"
    "  --review           judge each move when the game ends\n"
    "  --load FILE        resume a saved game, a drawn board, .psq or SGF\n"
    "  --marks X,O,FREE   that file's codes for the cells, such as 1,2,0\n" ENCODING_HELP
    "  --position TEXT    start from a position, such as '4x4 moves=9,a'\n" SETUP_HELP
    "\nAt the prompt, type a cell, or help, hint, why, review, undo, redo, save FILE,\n"
    "load FILE, resign or quit.\n"
    "Examples: ttt4-game -o perfect -k 4\n"
    "          ttt4-game -o hard --game connect4\n";

/* Beside --load, --board says how to read a file that leaves its size open. */
static ttt4_record *loaded_record(const rules_options *options, const char *path,
                                  const char *marks) {
    const ttt4_rules *given = &options->given, defaults = cli_rules(options);
    text_buffer fault = {0};
    ttt4_record *record = load_game(path, &defaults, marks, &fault);
    if (!record) cli_fail("%s", fault.bytes);
    ttt4_rules rules = TTT4_RULES_INIT;
    cli_require(ttt4_game_get_rules(ttt4_record_game(record), &rules));
    if (given->rows && (rules.rows != given->rows || rules.cols != given->cols))
        cli_bad_usage("--load gives the board, %dx%d, and --board another", (int)rules.rows,
                      (int)rules.cols);
    return record;
}

static ttt4_record *starting_record(const game_setup *setup, const char *path, const char *marks,
                                    const char *text) {
    const ttt4_rules *given = &setup->rules.given, defaults = cli_rules(&setup->rules);
    if ((text && (given->rows || path)) || ((path || text) && given->first))
        cli_bad_usage("%s gives the board and the turn, so it cannot go with another option that "
                      "does",
                      path ? "--load" : "--position");
    if (marks && !path) cli_bad_usage("--marks is for --load");
    if (path) return loaded_record(&setup->rules, path, marks);
    ttt4_record *record = NULL;
    if (text) {
        ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
        ttt4_status status = ttt4_record_parse_with(text, &defaults, &record, &error);
        if (status && !strpbrk(text, "/=\r\n") && (record = read_game(text, &defaults)))
            return record;
        if (*error.message) cli_fail("--position, column %zu: %s", error.offset + 1, error.message);
        cli_require(status);
    } else {
        ttt4_game *game = setup_game(setup);
        cli_require(ttt4_record_new(game, &record));
        ttt4_game_free(game);
    }
    return record;
}

/* A word of warning to whoever takes on `perfect` on the default board, and moves second. */
static void warn(const console_game *play) {
    const ttt4_level *levels = play->setup.levels;
    ttt4_rules rules = TTT4_RULES_INIT;
    cli_require(ttt4_game_get_rules(ttt4_record_game(play->record), &rules));
    int first = seat_of(rules.first);
    if (rules.rows == 4 && rules.cols == 4 && rules.k == 3 &&
        !(rules.variant & (TTT4_MISERE | TTT4_GRAVITY)) && levels[first] == TTT4_PERFECT &&
        levels[!first] == HUMAN)
        cli_say("Note: %c can force a win on this board; -k 4 is an even game.", "XO"[first]);
}

int main(int argc, char **argv) {
    static const struct option options[] = {
        SETUP_OPTIONS,
        {"menu", no_argument, NULL, OPTION_MENU},
        {"review", no_argument, NULL, OPTION_REVIEW},
        {"load", required_argument, NULL, OPTION_LOAD},
        {"marks", required_argument, NULL, OPTION_MARKS},
        {"encoding", required_argument, NULL, OPTION_ENCODING},
        {"position", required_argument, NULL, OPTION_POSITION},
        {0},
    };
    cli_start("ttt4-game");
    console_game play = {.setup = setup_new(HUMAN), .colour = cli_wants_colour()};
    const char *path = NULL, *position = NULL;
    for (int option; (option = cli_next_option(argc, argv, SETUP_LETTERS, options, help)) != -1;) {
        switch (option) {
        case OPTION_MENU: play.uses_menu = true; break;
        case OPTION_LOAD: path = optarg; break;
        case OPTION_REVIEW: play.ends_with_review = true; break;
        case OPTION_ENCODING: input_use_encoding(optarg); break;
        case OPTION_MARKS: play.marks = optarg; break;
        case OPTION_POSITION: position = optarg; break;
        default: setup_apply(&play.setup, option);
        }
    }
    if (optind < argc) cli_bad_usage("'%s' is not an option", argv[optind]);

    play.setup.limits.progress = show_thinking;
    play.record = starting_record(&play.setup, path, play.marks, position);
    input_use_encoding(NULL); /* games that are saved from here on are UTF-8 */
    play.bots[seat_of(TTT4_X)] = setup_bot(&play.setup, TTT4_X);
    play.bots[seat_of(TTT4_O)] = setup_bot(&play.setup, TTT4_O);
    print_title(&play);
    if (!path && !position) warn(&play);
    int status = play_turns(&play);
    ttt4_bot_free(play.bots[0]);
    ttt4_bot_free(play.bots[1]);
    ttt4_record_free(play.record);
    return status;
}
