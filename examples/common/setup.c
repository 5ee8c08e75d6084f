#include "setup.h"

#include <strings.h>
#include <unistd.h>

game_setup setup_new(ttt4_level level) {
    /* Short enough to type again. */
    uint64_t seed = ((uint64_t)(cli_now() * 1e9) + (uint64_t)getpid()) % 1000000000;
    return (game_setup){RULES_OPTIONS_INIT, {level, level}, TTT4_LIMITS_INIT, seed, false};
}

static ttt4_level read_level(int option) {
    if (strcasecmp(optarg, "human") == 0) return HUMAN;
    for (ttt4_level level = TTT4_RANDOM; ttt4_level_name(level); level++)
        if (strcasecmp(optarg, ttt4_level_name(level)) == 0) return level;
    cli_bad_usage("-%c takes human, random, easy, medium, hard, perfect or mcts, not '%s'", option,
                  optarg);
}

static ttt4_player read_first(void) {
    if (strcasecmp(optarg, "X") == 0) return TTT4_X;
    if (strcasecmp(optarg, "O") == 0) return TTT4_O;
    cli_bad_usage("--first takes X or O, not '%s'", optarg);
}

void setup_apply(game_setup *setup, int option) {
    if (cli_apply_rules(&setup->rules, option)) return;
    switch (option) {
    case OPTION_FIRST: setup->rules.given.first = read_first(); break;
    case OPTION_SEED:
        setup->seed = cli_number("--seed", 0, UINT64_MAX);
        setup->has_seed = true;
        break;
    case OPTION_TIME: setup->limits.seconds = cli_seconds("--time"); break;
    case OPTION_NO_BOOK: setup->limits.no_book = true; break;
    default: setup->levels[seat_of(option == 'x' ? TTT4_X : TTT4_O)] = read_level(option);
    }
}

ttt4_game *setup_game(const game_setup *setup) {
    ttt4_game *game = NULL;
    ttt4_rules rules = cli_rules(&setup->rules);
    ttt4_status status = ttt4_rules_require_k(&rules);
    if (status == TTT4_ERR_NO_K)
        cli_bad_usage("--board %dx%d: %s; give -k N, or --game NAME", (int)rules.rows,
                      (int)rules.cols, ttt4_status_message(status));
    if (!status) status = ttt4_game_new(&rules, &game);
    if (status == TTT4_ERR_K) cli_bad_usage("-k %d: %s", (int)rules.k, ttt4_status_message(status));
    cli_require(status);
    return game;
}

game_title title_of(const ttt4_game *game) {
    ttt4_rules rules = TTT4_RULES_INIT;
    cli_require(ttt4_game_get_rules(game, &rules));
    char names[TTT4_MAX_VARIANT_TEXT];
    ttt4_game_format_variant(game, names, sizeof names);
    game_title title;
    snprintf(title.text, sizeof title.text, "%dx%d, k=%d%s%s", (int)rules.rows, (int)rules.cols,
             (int)rules.k, *names ? ", rules=" : "", names);
    return title;
}

ttt4_bot *setup_bot(const game_setup *setup, ttt4_player player) {
    ttt4_bot_options options = TTT4_BOT_OPTIONS_INIT;
    options.level = setup->levels[seat_of(player)];
    options.seed = player == TTT4_X ? setup->seed : ~setup->seed;
    ttt4_bot *bot = NULL;
    if (options.level != HUMAN) cli_require(ttt4_bot_new(&options, &bot));
    return bot;
}
