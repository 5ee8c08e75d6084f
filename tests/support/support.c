#include "support.h"

#include <stdlib.h>
#include <string.h>

_Noreturn void fail_at(const char *file, int line, const char *condition, const ttt4_game *game) {
    char position[TTT4_MAX_POSITION_TEXT];
    ttt4_game_format(game, position, sizeof position);
    ck_abort_msg("%s:%d: %s is false %s", file, line, condition, position);
    abort();
}

ttt4_game *game_from(const char *text) {
    ttt4_game *game = NULL;
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    if (ttt4_game_parse(text, 0, &game, &error)) ck_abort_msg("%s: %s", text, error.message);
    return game;
}

ttt4_game *empty_game(int rows, int cols, int k) {
    ttt4_rules rules = {sizeof rules, rows, cols, k, TTT4_X};
    ttt4_game *game = NULL;
    OK(ttt4_game_new(&rules, &game));
    return game;
}

naive_board naive_under(int rows, int cols, int k, int variant) {
    naive_board naive = naive_empty(rows, cols, k);
    naive.misere = variant & TTT4_MISERE;
    naive.exact = variant & TTT4_EXACT;
    naive.gravity = variant & TTT4_GRAVITY;
    naive.renju = variant & TTT4_RENJU;
    return naive;
}

ttt4_status load_naive(const naive_board *naive, ttt4_game **game) {
    ttt4_rules rules = {sizeof rules, naive->rows, naive->cols, naive->k};
    if (naive->misere) rules.variant |= TTT4_MISERE;
    if (naive->exact) rules.variant |= TTT4_EXACT;
    if (naive->gravity) rules.variant |= TTT4_GRAVITY;
    if (naive->renju) rules.variant |= TTT4_RENJU;
    return ttt4_game_from_cells(&rules, naive->cells, (size_t)rules.rows * (size_t)rules.cols,
                                naive->to_move, game);
}

ttt4_game *game_like(const naive_board *naive) {
    ttt4_game *game = NULL;
    OK(load_naive(naive, &game));
    return game;
}

ttt4_game *game_under(int rows, int cols, int k, int variant) {
    naive_board naive = naive_under(rows, cols, k, variant);
    return game_like(&naive);
}

void follow_on_game(void *context, int cell, bool is_undo) {
    ttt4_game *game = *(ttt4_game **)context;
    OK(is_undo ? ttt4_game_undo_move(game, cell) : ttt4_game_do_move(game, cell));
}

ttt4_outcome outcome_for(int winner) {
    const ttt4_outcome outcomes[] = {TTT4_O_WINS, TTT4_TIE, TTT4_X_WINS};
    return outcomes[winner + 1];
}

void require_naive_scores(const ttt4_game *game, naive_board *naive, naive_result *memo,
                          const ttt4_result *result, const ttt4_score *scores,
                          bool ties_have_plies) {
    naive_result best = naive_minimax(naive, memo);
    REQUIRE_AT(game, result->winner == outcome_for(best.winner) && result->stopped == TTT4_OK);
    bool has_plies = best.winner || ties_have_plies || !best.plies;
    REQUIRE_AT(game, result->plies == (has_plies ? best.plies : TTT4_UNKNOWN));
    if (!best.plies) {
        REQUIRE_AT(game, result->move == TTT4_NO_MOVE);
        return;
    }
    REQUIRE_AT(game, result->move >= 0 && naive_can_play(naive, result->move));
    REQUIRE_AT(game, !naive_prefers(naive->to_move, best, naive_score(naive, result->move, memo)));
    for (int cell = 0; scores && cell < naive->rows * naive->cols; cell++) {
        if (!naive_can_play(naive, cell)) continue;
        naive_result own = naive_score(naive, cell, memo);
        REQUIRE_AT(game, scores->move == cell && scores->winner == outcome_for(own.winner));
        REQUIRE_AT(game,
                   scores->plies == (own.winner || ties_have_plies ? own.plies : TTT4_UNKNOWN));
        REQUIRE_AT(game, scores->best == !naive_prefers(naive->to_move, best, own));
        scores++;
    }
}

ttt4_move cell_of(const ttt4_game *game, const char *name) {
    ttt4_move cell = TTT4_NO_MOVE;
    OK(ttt4_game_parse_cell(game, name, &cell, NULL));
    return cell;
}

int draw(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 32) * (uint64_t)bound >> 32);
}

void play_state_randomly(ttt4_state state, int count, uint64_t *seed) {
    ttt4_move moves[TTT4_MAX_CELLS];
    for (; count > 0 && !ttt4_state_game_over(state); count--) {
        int choices = (int)ttt4_state_find_all_moves(state, moves, TTT4_MAX_CELLS);
        OK(ttt4_state_do_move(state, moves[draw(seed, choices)]));
    }
}

void play_randomly(ttt4_game *game, int count, uint64_t *seed) {
    play_state_randomly(ttt4_game_state(game), count, seed);
}

ttt4_outcome outcome_named(const char *name) {
    if (strcmp(name, "X") == 0) return TTT4_X_WINS;
    if (strcmp(name, "O") == 0) return TTT4_O_WINS;
    REQUIRE(strcmp(name, "tie") == 0);
    return TTT4_TIE;
}

uint64_t number_from(const char *text) {
    char *end = NULL;
    uint64_t number = strtoull(text, &end, 10);
    REQUIRE(end > text && !*end);
    return number;
}

int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

table_file open_table(const char *path) {
    table_file table = {0};
    snprintf(table.line, sizeof table.line, "%s/%s", TEST_DIR, path);
    table.file = fopen(table.line, "r");
    REQUIRE(table.file && fgets(table.line, sizeof table.line, table.file));
    return table;
}

bool next_row(table_file *table) {
    if (!fgets(table->line, sizeof table->line, table->file)) {
        fclose(table->file);
        return false;
    }
    char *rest = NULL;
    for (int i = 0; i < LENGTH(table->fields); i++)
        table->fields[i] = strtok_r(i ? NULL : table->line, "\t\n", &rest);
    return true;
}
