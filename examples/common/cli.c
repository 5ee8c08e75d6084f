#include "cli.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "output.h"
#include "progress.h"

static const char *program_name = "ttt4";

void cli_start(const char *program) {
    program_name = program;
    output_catch_signals();
}

__attribute__((format(printf, 1, 0))) static void say(const char *format, va_list arguments) {
    progress_clear();
    flockfile(stderr);
    fprintf(stderr, "%s: ", program_name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    funlockfile(stderr);
}

void cli_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

_Noreturn void cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    fflush(stdout);
    _exit(EXIT_FAILURE); /* other threads may still be at work */
}

_Noreturn void cli_bad_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help'.\n", program_name);
    _exit(EXIT_BAD_USAGE);
}

void cli_require(ttt4_status status) {
    if (status == TTT4_ERR_WRITE) cli_fail("cannot write the output: %s", strerror(errno));
    if (status) cli_fail("%s", ttt4_status_message(status));
}

void *cli_require_memory(void *pointer) {
    if (!pointer) cli_fail("%s", ttt4_status_message(TTT4_ERR_NO_MEMORY));
    return pointer;
}

void cli_flush(void) {
    if (fflush(stdout) || ferror(stdout)) cli_require(TTT4_ERR_WRITE);
}

int cli_next_option(int argc, char **argv, const char *letters, const struct option *options,
                    const char *help) {
    int option = getopt_long(argc, argv, letters, options, NULL);
    if (option == ':') cli_bad_usage("%s needs a value", argv[optind - 1]);
    if (option == '?' && optopt > 0 && optopt < OPTION_VERSION && optopt != 'h')
        cli_bad_usage("there is no option -%c", optopt);
    if (option == '?') cli_bad_usage("there is no option %s", argv[optind - 1]);
    if (option != 'h' && option != OPTION_VERSION) return option;
    if (option == 'h')
        fputs(help, stdout);
    else
        printf("%s %s\n", program_name, ttt4_version());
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

double cli_seconds(void) {
    char *end = NULL;
    double seconds = strtod(optarg, &end);
    if (*end || !(seconds > 0 && seconds <= 1e9))
        cli_bad_usage("--time takes a number of seconds above 0, such as 0.5, not '%s'", optarg);
    return seconds;
}

void cli_board(ttt4_rules *rules) {
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    if (ttt4_rules_parse_size(optarg, rules, &error)) cli_bad_usage("--board: %s", error.message);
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
