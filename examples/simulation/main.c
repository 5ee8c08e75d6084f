/* ttt4-simulation: scripted games that test the rules, or a match between two bots. */
#include <stdlib.h>

#include "simulation.h"

enum { OPTION_GAMES = OPTION_OWN, OPTION_RECORDS, OPTION_JSON };

static const char help[] =
    "Usage: ttt4-simulation [--json]\n"
    "       ttt4-simulation --games N [OPTION]...\n"
    "Play scripted games that test the rules, or a match between two bots.\n\n"
    "  --games N          play a match of N games\n"
    "  -x, -o PLAYER      who plays X, and O: random (default), easy, medium,\n"
    "                     hard, perfect or mcts\n"
    "  --records FILE     write each game as a line that ttt4-analyze reads; with -,\n"
    "                     to standard output, and the report to standard error\n"
    "  --json             report in JSON, one object a line\n" SETUP_HELP
    "\nExample: ttt4-simulation --games 1000 -x easy -o hard\n";

int main(int argc, char **argv) {
    static const struct option options[] = {
        SETUP_OPTIONS,
        {"games", required_argument, NULL, OPTION_GAMES},
        {"records", required_argument, NULL, OPTION_RECORDS},
        {"json", no_argument, NULL, OPTION_JSON},
        {0},
    };
    cli_start("ttt4-simulation");
    game_setup setup = setup_new(TTT4_RANDOM);
    const char *records_path = NULL;
    uint64_t games = 0;
    bool as_json = false, wants_match = false;
    for (int option; (option = cli_next_option(argc, argv, SETUP_LETTERS, options, help)) != -1;) {
        wants_match |= option != OPTION_JSON;
        switch (option) {
        case OPTION_GAMES: games = cli_number("--games", 1, UINT64_MAX); break;
        case OPTION_RECORDS: records_path = optarg; break;
        case OPTION_JSON: as_json = true; break;
        default: setup_apply(&setup, option);
        }
    }
    if (optind < argc) cli_bad_usage("'%s' is not an option", argv[optind]);
    if (!wants_match) return run_scripts(as_json) ? EXIT_SUCCESS : EXIT_FAILURE;
    if (!games) cli_bad_usage("those options are for a match; add --games N");
    if (setup.levels[0] == HUMAN || setup.levels[1] == HUMAN)
        cli_bad_usage("a match is between bots; a human plays in ttt4-game");
    run_match(&setup, games, records_path, as_json);
    return EXIT_SUCCESS;
}
