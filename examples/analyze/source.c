#include "source.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "../common/input.h"

enum { ERRORS_SHOWN = 5, SHORT_READ = 1024 };

void source_open(position_source *source, const settings *options, char **arguments, int count) {
    *source = (position_source){
        .reader =
            input_new_reader(&options->rules, options->marks, count > 0, options->keeps_illegal),
        .ahead = {.size = sizeof source->ahead, .kind = TTT4_READ_MORE},
        .arguments = count ? arguments : NULL,
        .argument_count = count,
        .first_lines = cli_require_memory(calloc((size_t)count + 1, sizeof(uint64_t))),
    };
}

void source_close(position_source *source) {
    ttt4_reader_free(source->reader);
    free(source->first_lines);
}

/* Within one position a line break is white space; otherwise it parts the rows of a board. */
static void join_lines_of_position(char *argument) {
    if (!strpbrk(argument, "\r\n")) return;
    ttt4_game *game = NULL;
    ttt4_status status = ttt4_game_parse(argument, 0, &game, NULL);
    ttt4_game_free(game);
    if (status && status != TTT4_ERR_NO_K) return;
    while ((argument = strpbrk(argument, "\r\n")))
        *argument = ' ';
}

/* Gives the reader a line of an argument. A blank line ends an argument of several. */
static void push_line(position_source *source) {
    const char *argument = source->arguments[source->pushed - 1], *at = source->unpushed;
    size_t length = strcspn(at, "\r\n");
    if (length) {
        if (length > TTT4_MAX_PUSH) length = TTT4_MAX_PUSH;
        cli_require(ttt4_reader_push(source->reader, at, length));
        source->unpushed += length;
        return;
    }
    size_t breaks = !*at && strpbrk(argument, "\r\n") ? 2 : 1;
    cli_require(ttt4_reader_push(source->reader, "\n\n", breaks));
    source->lines += breaks;
    source->unpushed = *at ? at + 1 + (at[0] == '\r' && at[1] == '\n') : NULL;
}

/* Returns false for an argument that a file would skip, but that was meant as a position. */
static bool feed_arguments(position_source *source) {
    if (source->unpushed) {
        push_line(source);
    } else if (source->pushed == source->argument_count) {
        cli_require(ttt4_reader_end(source->reader));
    } else {
        char *argument = source->arguments[source->pushed];
        source->first_lines[source->pushed++] = source->lines + 1;
        const char *text = argument + strspn(argument, " \t\r\n\f\v,;\"'");
        if (!*text || (strchr("#`", *text) && !strpbrk(text, "\r\n"))) return false;
        join_lines_of_position(argument);
        source->unpushed = argument;
    }
    return true;
}

static void name_argument(position_source *source) {
    ttt4_reading *found = &source->ahead;
    int number = source->pushed;
    while (number > 1 && source->first_lines[number - 1] > found->line)
        number--;
    found->line = (uint64_t)number;
    if (found->kind != TTT4_READ_ERROR || access(source->arguments[number - 1], F_OK)) return;
    snprintf(source->message, sizeof source->message, "%s; to read a file, use < FILE",
             found->message);
    found->message = source->message;
}

/* Input that comes a little at a time is typed, or is a co-process's, and awaits every answer. */
static void feed_input(position_source *source) {
    ssize_t count = input_feed(source->reader, STDIN_FILENO);
    if (count < 0) source->read_error = errno;
    bool is_short = count > 0 && count < SHORT_READ;
    if (is_short && source->was_short) source->errors_in_a_row = 0;
    source->was_short = is_short;
}

const ttt4_reading *source_peek(position_source *source, bool may_wait) {
    ttt4_reading *found = &source->ahead;
    while (found->kind == TTT4_READ_MORE) {
        cli_require(ttt4_reader_next(source->reader, found));
        if (found->kind != TTT4_READ_MORE) {
            if (source->arguments) name_argument(source);
        } else if (source->arguments) {
            if (feed_arguments(source)) continue;
            found->kind = TTT4_READ_ERROR;
            found->line = (uint64_t)source->pushed;
            found->message = "the position is empty";
        } else if (may_wait || input_is_ready(STDIN_FILENO)) {
            feed_input(source);
            if (source->read_error) found->kind = TTT4_READ_END;
        } else {
            break;
        }
    }
    return found;
}

bool source_take(position_source *source) {
    int32_t kind = source->ahead.kind;
    source->ahead.kind = TTT4_READ_MORE;
    if (kind == TTT4_READ_POSITION) source->errors_in_a_row = 0;
    return kind == TTT4_READ_ERROR && !source->arguments &&
           ++source->errors_in_a_row > ERRORS_SHOWN;
}
