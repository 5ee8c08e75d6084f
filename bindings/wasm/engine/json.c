/* What crosses the border: memory for arguments, and the parts of the lines of JSON. */
#include <stdlib.h>

#include "engine.h"

void *engine_allocate(size_t bytes) {
    return malloc(bytes);
}

void engine_release(void *block) {
    free(block);
}

static bool fail(ttt4_status status, const char *message) {
    printf("{\"status\":%d,\"error\":", (int)status);
    print_string(message);
    end_line();
    return false;
}

bool succeeds(ttt4_status status) {
    return !status || fail(status, ttt4_status_message(status));
}

bool parses(ttt4_status status, const ttt4_parse_error *error) {
    return status && *error->message ? fail(status, error->message) : succeeds(status);
}

void print_string(const char *text) {
    putchar('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            printf("\\u%04x", (unsigned)*text);
        else
            putchar(*text);
    }
    putchar('"');
}

void print_move(const ttt4_game *game, ttt4_move cell) {
    char name[TTT4_MAX_CELL_TEXT];
    ttt4_game_format_cell(game, cell, name, sizeof name);
    printf("\"cell\":%d,\"name\":\"%s\"", (int)cell, name);
}

void print_verdict(ttt4_outcome winner, int32_t plies) {
    printf("\"winner\":%s,\"plies\":", outcome_json(winner));
    if (plies == TTT4_UNKNOWN)
        printf("null");
    else
        printf("%d", (int)plies);
}

void print_cells(const ttt4_move *cells, size_t count) {
    putchar('[');
    for (size_t i = 0; i < count; i++)
        printf(i ? ",%d" : "%d", (int)cells[i]);
    putchar(']');
}

void end_line(void) {
    puts("}");
    fflush(stdout);
}

const char *outcome_json(ttt4_outcome outcome) {
    switch (outcome) {
    case TTT4_IN_PLAY: return "null";
    case TTT4_X_WINS: return "\"X\"";
    case TTT4_O_WINS: return "\"O\"";
    case TTT4_TIE: return "\"tie\"";
    default: return "\"unknown\"";
    }
}

const char *truth_json(int32_t truth) {
    if (truth == TTT4_UNKNOWN) return "null";
    return truth ? "true" : "false";
}

char mark_of(ttt4_player player) {
    return "O.X"[player - TTT4_O];
}
