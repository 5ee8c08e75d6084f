/* The options that set up a game, shared by ttt4-game and ttt4-simulation. */
#ifndef COMMON_SETUP_H
#define COMMON_SETUP_H

#include "cli.h"

/* In place of a ttt4_level. */
enum { HUMAN = 0 };

#define SETUP_LETTERS "-:hk:x:o:"
// clang-format off
#define SETUP_OPTIONS CLI_OPTIONS, {"first", required_argument, NULL, OPTION_FIRST}
// clang-format on
#define SETUP_HELP                                                                                 \
    "  --board ROWSxCOLS  each side from 1 to 26 (default 4x4)\n"                                  \
    "  -k N               marks in a row that win; a board of over 16 cells\n"                     \
    "                     needs it, and a smaller one has 3\n" RULES_HELP                          \
    "  --first X|O        who moves first (default X)\n"                                           \
    "  --seed N           replay the computer's choices (default: a new seed)\n"                   \
    "  --time SECONDS     the most that the computer thinks about a move\n" NO_BOOK_HELP           \
    "  --help, --version\n"

typedef struct {
    rules_options rules;
    ttt4_level levels[2]; /* by seat_of() */
    ttt4_limits limits;
    uint64_t seed;
    bool has_seed; /* the user gave it */
} game_setup;

static inline int seat_of(ttt4_player player) {
    return player == TTT4_O;
}

/* The defaults, with both sides at one level. */
game_setup setup_new(ttt4_level level);

/* Applies one of the shared options. */
void setup_apply(game_setup *setup, int option);

/* The empty board, which the caller frees. Rules that do not fit together are bad usage. */
ttt4_game *setup_game(const game_setup *setup);

/* Such as "6x7, k=4, rules=gravity". */
typedef struct {
    char text[48 + TTT4_MAX_VARIANT_TEXT];
} game_title;

game_title title_of(const ttt4_game *game);

/* A side's bot, which the caller frees; NULL for a human. */
ttt4_bot *setup_bot(const game_setup *setup, ttt4_player player);

#endif
