/* ttt4-simulation: scripted games that test the rules, or a match between two bots. */
#include <stdlib.h>

#include "simulation.h"

enum {
    OPTION_GAMES = OPTION_OWN,
    OPTION_RECORDS,
    OPTION_JSON,
    OPTION_SWAP,
    OPTION_OPENINGS,
    OPTION_NODES,
    OPTION_X_NODES,
    OPTION_O_NODES,
    OPTION_X_TIME,
    OPTION_O_TIME
};

static const char help[] =
    "Usage: ttt4-simulation [--json]\n"
    "       ttt4-simulation --games N [OPTION]...\n"
    "Play scripted games that test the rules, or a match between two bots.\n\n"
    "  --games N          play a match of N games\n"
    "  -x, -o PLAYER      who plays X, and O: random (default), easy, medium,\n"
    "                     hard, perfect or mcts\n"
    "  --swap             play in pairs of games, swapping sides for the second\n"
    "  --openings N       start each game, or each pair, with N random moves\n"
    "  --nodes N          the most nodes that a bot spends on a move\n"
    "  --x-nodes N, --o-nodes N, --x-time SECONDS, --o-time SECONDS\n"
    "                     limits for the bot of -x, or of -o, alone\n"
    "  --records FILE     write each game as a line that ttt4-analyze reads; with -,\n"
    "                     to standard output, and the report to standard error\n"
    "  --json             report in JSON, one object a line\n" SETUP_HELP
    "\nExample: ttt4-simulation --games 1000 -x easy -o hard\n";

static void apply(game_setup *setup, match_plan *plan, int option) {
    ttt4_limits *x = &plan->limits[seat_of(TTT4_X)], *o = &plan->limits[seat_of(TTT4_O)];
    switch (option) {
    case OPTION_GAMES: plan->options.games = cli_number("--games", 1, UINT64_MAX); break;
    case OPTION_RECORDS: plan->records_path = optarg; break;
    case OPTION_JSON: plan->as_json = true; break;
    case OPTION_SWAP: plan->options.swap_sides = true; break;
    case OPTION_OPENINGS:
        plan->options.opening_plies = (int32_t)cli_number("--openings", 0, TTT4_MAX_CELLS);
        break;
    case OPTION_NODES: setup->limits.nodes = cli_number("--nodes", 1, UINT64_MAX); break;
    case OPTION_X_NODES: x->nodes = cli_number("--x-nodes", 1, UINT64_MAX); break;
    case OPTION_O_NODES: o->nodes = cli_number("--o-nodes", 1, UINT64_MAX); break;
    case OPTION_X_TIME: x->seconds = cli_seconds("--x-time"); break;
    case OPTION_O_TIME: o->seconds = cli_seconds("--o-time"); break;
    default: setup_apply(setup, option);
    }
}

int main(int argc, char **argv) {
    static const struct option options[] = {
        SETUP_OPTIONS,
        {"games", required_argument, NULL, OPTION_GAMES},
        {"records", required_argument, NULL, OPTION_RECORDS},
        {"json", no_argument, NULL, OPTION_JSON},
        {"swap", no_argument, NULL, OPTION_SWAP},
        {"openings", required_argument, NULL, OPTION_OPENINGS},
        {"nodes", required_argument, NULL, OPTION_NODES},
        {"x-nodes", required_argument, NULL, OPTION_X_NODES},
        {"o-nodes", required_argument, NULL, OPTION_O_NODES},
        {"x-time", required_argument, NULL, OPTION_X_TIME},
        {"o-time", required_argument, NULL, OPTION_O_TIME},
        {0},
    };
    cli_start("ttt4-simulation");
    game_setup setup = setup_new(TTT4_RANDOM);
    match_plan plan = {.options = TTT4_MATCH_OPTIONS_INIT};
    bool wants_match = false;
    for (int option; (option = cli_next_option(argc, argv, SETUP_LETTERS, options, help)) != -1;) {
        wants_match |= option != OPTION_JSON;
        apply(&setup, &plan, option);
    }
    if (optind < argc) cli_bad_usage("'%s' is not an option", argv[optind]);
    if (!wants_match) return run_scripts(plan.as_json) ? EXIT_SUCCESS : EXIT_FAILURE;
    if (!plan.options.games) cli_bad_usage("those options are for a match; add --games N");
    if (setup.levels[0] == HUMAN || setup.levels[1] == HUMAN)
        cli_bad_usage("a match is between bots; a human plays in ttt4-game");
    run_match(&setup, &plan);
    return EXIT_SUCCESS;
}
