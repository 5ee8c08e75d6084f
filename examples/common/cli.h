/* What the programs' command lines and messages share. */
#ifndef COMMON_CLI_H
#define COMMON_CLI_H

#include <getopt.h>
#include <stdarg.h>
#include <ttt4/ttt4.h>

enum { EXIT_BAD_USAGE = 2, EXIT_INTERRUPTED = 130 };

/* Values for getopt_long(). A program numbers its own from OPTION_OWN. */
enum {
    OPTION_VERSION = 256,
    OPTION_BOARD,
    OPTION_GAME,
    OPTION_RULES,
    OPTION_FIRST,
    OPTION_SEED,
    OPTION_TIME,
    OPTION_NO_BOOK,
    OPTION_ENCODING,
    OPTION_OWN
};

// clang-format off
#define CLI_OPTIONS                                     \
    {"help", no_argument, NULL, 'h'},                   \
    {"version", no_argument, NULL, OPTION_VERSION},     \
    {"board", required_argument, NULL, OPTION_BOARD},   \
    {"game", required_argument, NULL, OPTION_GAME},     \
    {"rules", required_argument, NULL, OPTION_RULES},   \
    {"seed", required_argument, NULL, OPTION_SEED},     \
    {"no-book", no_argument, NULL, OPTION_NO_BOOK},     \
    {"time", required_argument, NULL, OPTION_TIME}
// clang-format on

#define NO_BOOK_HELP "  --no-book          prove Connect Four's openings afresh, without the book\n"
#define RULES_HELP                                                                                 \
    "  --rules NAME,...   misere (a line loses), exact (a longer run is no line),\n"               \
    "                     gravity (marks fall; a move is a column), or renju\n"                    \
    "  --game NAME        tictactoe, connect4, gomoku or renju: board, k and rules\n"

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#define VPRINTF_LIKE(at) __attribute__((format(printf, at, 0)))

/* Call first: names the program in messages, and sets up the signals. */
void cli_start(const char *program);

/* The next option, or -1. It deals with --help, --version and unknown options itself. `letters`
 * starts with "-:", so options may stand anywhere before "--"; after -1, the other arguments are
 * those from `optind` on. */
int cli_next_option(int argc, char **argv, const char *letters, const struct option *options,
                    const char *help);

/* Writes one line to standard error, with any control character in it made harmless. */
PRINTF_LIKE(1) void cli_say(const char *format, ...);

/* The same, as "program: message"; the last two then exit, with 1 and 2. */
PRINTF_LIKE(1) void cli_note(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void cli_fail(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void cli_bad_usage(const char *format, ...);

/* Fails with the status's message, unless it is TTT4_OK. */
void cli_require(ttt4_status status);

/* Returns the pointer, or fails for lack of memory. */
void *cli_require_memory(void *pointer);

/* Adds to output_stream(). */
PRINTF_LIKE(1) void cli_print(const char *format, ...);

/* Writes output_stream() to standard output, or fails. */
void cli_flush(void);

/* Each reads the current option's argument, or ends in cli_bad_usage(). */
uint64_t cli_number(const char *option, uint64_t least, uint64_t most);
double cli_seconds(const char *option);

/* What --board, -k and --rules have given, and what --game has. */
typedef struct {
    ttt4_rules given, game;
} rules_options;

#define RULES_OPTIONS_INIT                                                                         \
    { TTT4_RULES_INIT, TTT4_RULES_INIT }

/* Applies the current option if it is one of those four, and says whether it was. */
bool cli_apply_rules(rules_options *options, int option);

/* In whatever order they came, --board and -k beat the game's own, and --rules adds to its rules.
 */
ttt4_rules cli_rules(const rules_options *options);

static inline bool has_gravity(const ttt4_game *game) {
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game_get_rules(game, &rules);
    return rules.variant & TTT4_GRAVITY;
}

/* Says whether standard output is a terminal that wants colour. */
bool cli_wants_colour(void);

/* Seconds on a steady clock. */
double cli_now(void);

#endif
