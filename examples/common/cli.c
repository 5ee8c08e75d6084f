#include "cli.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "interrupt.h"
#include "output.h"
#include "progress.h"

static const char *program_name = "ttt4";

void cli_start(const char *program) {
    program_name = program;
    interrupt_catch();
    /* So that a closed pipe or an oversized file is a failed write. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

VPRINTF_LIKE(2) static void say(const char *speaker, const char *format, va_list arguments) {
    text_buffer message = {0}, line = {0};
    buffer_vformat(&message, format, arguments);
    if (speaker) buffer_format(&line, "%s: ", speaker);
    buffer_add_harmless(&line, message.bytes);
    buffer_add_bytes(&line, "\n", sizeof "\n");
    progress_clear();
    output_write_text(STDERR_FILENO, line.bytes);
    free(message.bytes);
    free(line.bytes);
}

void cli_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(NULL, format, arguments);
    va_end(arguments);
}

void cli_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(program_name, format, arguments);
    va_end(arguments);
}

_Noreturn void cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(program_name, format, arguments);
    va_end(arguments);
    output_flush(STDOUT_FILENO);
    _exit(EXIT_FAILURE); /* other threads may still be at work */
}

_Noreturn void cli_bad_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(program_name, format, arguments);
    va_end(arguments);
    cli_say("Try '%s --help'.", program_name);
    _exit(EXIT_BAD_USAGE);
}

void cli_require(ttt4_status status) {
    if (status == TTT4_ERR_WRITE) cli_fail("cannot write the output: %s", strerror(errno));
    if (status) cli_fail("%s", ttt4_status_message(status));
}

void *cli_require_memory(void *pointer) {
    if (pointer) return pointer;
    char line[80]; /* cli_fail() would need memory */
    snprintf(line, sizeof line, "%s: %s\n", program_name, ttt4_status_message(TTT4_ERR_NO_MEMORY));
    progress_clear();
    output_write_text(STDERR_FILENO, line);
    _exit(EXIT_FAILURE);
}

void cli_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(output_stream(), format, arguments);
    va_end(arguments);
}

void cli_flush(void) {
    if (!output_flush(STDOUT_FILENO)) cli_require(TTT4_ERR_WRITE);
}

static _Noreturn void refuse_option(const char *word, const struct option *options) {
    int length = (int)strcspn(word, "="), matches = 0;
    for (; word[1] == '-' && length > 2 && options->name; options++)
        matches += strncmp(options->name, word + 2, (size_t)length - 2) == 0;
    if (matches > 1) cli_bad_usage("%.*s is short for more than one option", length, word);
    if (matches) cli_bad_usage("%.*s takes no value", length, word);
    cli_bad_usage("there is no option %s", word);
}

int cli_next_option(int argc, char **argv, const char *letters, const struct option *options,
                    const char *help) {
    static int operands; /* they wait from argv[1] on, in the place of words that are done with */
    const char *word = argv[optind];
    int option;
    for (; (option = getopt_long(argc, argv, letters, options, NULL)) == 1; word = argv[optind])
        argv[++operands] = optarg;
    if (option == -1) {
        optind -= operands;
        memmove(argv + optind, argv + 1, (size_t)operands * sizeof *argv);
    }
    if (option == ':') cli_bad_usage("%s needs a value", word);
    if (option == '?') refuse_option(word, options);
    if (option != 'h' && option != OPTION_VERSION) return option;
    if (option == 'h')
        cli_print("%s", help);
    else
        cli_print("%s %s\n", program_name, ttt4_version());
    cli_flush();
    exit(EXIT_SUCCESS);
}

uint64_t cli_number(const char *option, uint64_t least, uint64_t most) {
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(optarg, &end, 10);
    if (*optarg < '0' || *optarg > '9' || *end || errno || number < least || number > most)
        cli_bad_usage("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option,
                      least, most, optarg);
    return number;
}

double cli_seconds(const char *option) {
    char *end = NULL;
    double seconds = strtod(optarg, &end);
    if (*end || !(seconds > 0 && seconds <= 1e9))
        cli_bad_usage("%s takes a number of seconds above 0, such as 0.5, not '%s'", option,
                      optarg);
    return seconds;
}

bool cli_apply_rules(rules_options *options, int option) {
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_rules *given = &options->given;
    uint64_t earlier = given->variant;
    switch (option) {
    case 'k': given->k = (int32_t)cli_number("-k", 1, TTT4_MAX_SIDE); return true;
    case OPTION_BOARD:
        if (ttt4_rules_parse_size(optarg, given, &error))
            cli_bad_usage("--board: %s", error.message);
        return true;
    case OPTION_RULES:
        if (ttt4_rules_parse_variant(optarg, given, &error))
            cli_bad_usage("--rules: %s", error.message);
        given->variant |= earlier;
        return true;
    case OPTION_GAME:
        if (ttt4_rules_parse_game(optarg, &options->game, &error))
            cli_bad_usage("--game: %s", error.message);
        return true;
    default: return false;
    }
}

ttt4_rules cli_rules(const rules_options *options) {
    ttt4_rules rules = options->given;
    if (!rules.rows) {
        rules.rows = options->game.rows;
        rules.cols = options->game.cols;
    }
    if (!rules.k) rules.k = options->game.k;
    rules.variant |= options->game.variant;
    return rules;
}

bool cli_wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    return isatty(STDOUT_FILENO) && !is_dumb && !(no_colour && *no_colour);
}

double cli_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
