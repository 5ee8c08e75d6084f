/* The open game: its moves, and all that a board shows. */
#include "engine.h"

static ttt4_record *record;

const ttt4_record *current_record(void) {
    return record;
}

const ttt4_game *current_game(void) {
    return ttt4_record_game(record);
}

void engine_about(void) {
    printf("{\"version\":\"%s\",\"maxSide\":%d,\"levels\":[", ttt4_version(), TTT4_MAX_SIDE);
    for (ttt4_level level = TTT4_RANDOM; ttt4_level_name(level); level++)
        printf("%s\"%s\"", level == TTT4_RANDOM ? "" : ",", ttt4_level_name(level));
    putchar(']');
    end_line();
}

static void replace_record(ttt4_record *next) {
    ttt4_record_free(record);
    record = next;
}

void engine_open(const char *text) {
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_record *parsed = NULL;
    if (parses(ttt4_record_parse(text, 0, &parsed, &error), &error)) replace_record(parsed);
}

void engine_open_preset(const char *name) {
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game *empty = NULL;
    ttt4_record *made = NULL;
    ttt4_status status = ttt4_rules_parse_game(name, &rules, &error);
    if (!status) status = ttt4_game_new(&rules, &empty);
    if (!status) status = ttt4_record_new(empty, &made);
    if (parses(status, &error)) replace_record(made);
    ttt4_game_free(empty);
}

static bool find_cell(const char *name, ttt4_move *cell) {
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    return parses(ttt4_game_parse_cell(current_game(), name, cell, &error), &error);
}

void engine_find_cell(const char *name) {
    ttt4_move cell = TTT4_NO_MOVE;
    if (!find_cell(name, &cell)) return;
    putchar('{');
    print_move(current_game(), cell);
    end_line();
}

void engine_reach(void) {
    printf("{\"reachable\":%s", truth_json(ttt4_game_reachability(current_game())));
    end_line();
}

void engine_play(const char *name) {
    ttt4_move cell = TTT4_NO_MOVE;
    if (find_cell(name, &cell)) succeeds(ttt4_record_do_move(record, cell));
}

void engine_rewind(size_t moves_kept) {
    while (ttt4_record_get_moves(record, NULL, 0) > moves_kept)
        ttt4_record_undo_last(record);
}

static void print_rules(const ttt4_game *game) {
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game_get_rules(game, &rules);
    printf("\"rules\":{\"rows\":%d,\"cols\":%d,\"k\":%d,", (int)rules.rows, (int)rules.cols,
           (int)rules.k);
    if (rules.variant & TTT4_RENJU) printf("\"renju\":true,");
    printf("\"misere\":%s,\"exact\":%s,\"gravity\":%s}",
           truth_json(!!(rules.variant & TTT4_MISERE)), truth_json(!!(rules.variant & TTT4_EXACT)),
           truth_json(!!(rules.variant & TTT4_GRAVITY)));
}

static void print_board(const ttt4_game *game) {
    ttt4_move cells[TTT4_MAX_CELLS], count = (ttt4_move)ttt4_game_get_cells(game, NULL, 0);
    printf("\"marks\":[");
    for (ttt4_move cell = 0; cell < count; cell++)
        printf("%s\"%c\"", cell ? "," : "", mark_of(ttt4_game_cell(game, cell)));
    printf("],\"names\":[");
    for (ttt4_move cell = 0; cell < count; cell++) {
        char name[TTT4_MAX_CELL_TEXT];
        ttt4_game_format_cell(game, cell, name, sizeof name);
        printf("%s\"%s\"", cell ? "," : "", name);
    }
    printf("],\"legal\":");
    print_cells(cells, ttt4_game_find_all_moves(game, cells, TTT4_MAX_CELLS));
    printf(",\"line\":");
    print_cells(cells, ttt4_game_winning_cells(game, cells, TTT4_MAX_CELLS));
}

static void print_history(const ttt4_game *game) {
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_record_get_moves(record, moves, TTT4_MAX_CELLS);
    printf("\"moves\":[");
    for (size_t i = 0; i < count; i++) {
        printf("%s{\"player\":\"%c\",", i ? "," : "", mark_of(ttt4_game_cell(game, moves[i])));
        print_move(game, moves[i]);
        putchar('}');
    }
    putchar(']');
}

void engine_describe(void) {
    const ttt4_game *game = current_game();
    char text[TTT4_MAX_RECORD_TEXT];
    ttt4_record_format(record, text, sizeof text);
    printf("{\"text\":\"%s\",", text);
    ttt4_game_format(game, text, sizeof text);
    printf("\"position\":\"%s\",\"toMove\":\"%c\",\"outcome\":%s,", text,
           mark_of(ttt4_game_to_move(game)), outcome_json(ttt4_game_outcome(game)));
    print_rules(game);
    putchar(',');
    print_board(game);
    putchar(',');
    print_history(game);
    end_line();
}
