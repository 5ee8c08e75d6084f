#include "scores.h"

#include <stdlib.h>

#include "cli.h"

enum { MAX_LABEL = 40, NAMED_CELLS = 16, MOST_LISTED = 8, MOST_GUESSES = 5, SCREEN_COLUMNS = 80 };

const char *outcome_name(ttt4_outcome outcome) {
    if (outcome == TTT4_X_WINS) return "X";
    if (outcome == TTT4_O_WINS) return "O";
    return outcome == TTT4_TIE ? "tie" : "unknown";
}

void add_cell_name(text_buffer *out, const ttt4_game *game, ttt4_move cell) {
    out->length +=
        ttt4_game_format_cell(game, cell, buffer_room(out, TTT4_MAX_CELL_TEXT), TTT4_MAX_CELL_TEXT);
}

void add_result_words(text_buffer *out, ttt4_outcome winner, int32_t plies) {
    buffer_add(out, outcome_name(winner));
    if (winner != TTT4_X_WINS && winner != TTT4_O_WINS) return;
    buffer_add(out, " wins");
    if (plies > 0) buffer_format(out, " in %d", (int)plies);
}

void add_turn_and_result(text_buffer *out, const ttt4_game *game, const ttt4_result *result) {
    if (ttt4_game_over(game))
        buffer_add(out, "Game over: ");
    else
        buffer_format(out, "%c to move: ", mark_of(ttt4_game_to_move(game)));
    add_result_words(out, result->winner, result->plies);
}

bool shows_names(const ttt4_game *game) {
    return ttt4_game_get_cells(game, NULL, 0) <= NAMED_CELLS && !has_gravity(game);
}

/* Such as "*5:W3". The name is left out where the margins give it, and the distance where the
 * board would outgrow the screen. */
static void write_label(const ttt4_game *game, const ttt4_score *score, char *label) {
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game_get_rules(game, &rules);
    ttt4_outcome own_win = ttt4_game_to_move(game) == TTT4_X ? TTT4_X_WINS : TTT4_O_WINS;
    char name[TTT4_MAX_CELL_TEXT] = "", plies[12] = "",
         letter = score->winner == own_win ? 'W' : 'L';
    if (score->winner == TTT4_TIE) letter = 'T';
    if (score->winner == TTT4_UNKNOWN) letter = '?';
    if (shows_names(game)) ttt4_game_format_cell(game, score->move, name, 2);
    if (letter != 'T' && score->plies > 0 && rules.cols * (int)sizeof "*W99" < SCREEN_COLUMNS)
        snprintf(plies, sizeof plies, "%d", (int)score->plies);
    snprintf(label, MAX_LABEL, "%s%s%s%c%s", score->best == 1 ? "*" : "", name, *name ? ":" : "",
             letter, plies);
}

void add_board(text_buffer *out, const ttt4_game *game, const ttt4_board_style *style) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = cli_require_memory(open_memstream(&text, &length));
    ttt4_status status = ttt4_console_print_board(game, style, stream);
    if (fclose(stream) || status) cli_require(TTT4_ERR_NO_MEMORY);
    buffer_add_bytes(out, text, length);
    free(text);
}

typedef struct {
    size_t count;
    ttt4_move moves[MOST_GUESSES];
} guess_list;

/* Where neither the winner nor a best move is proven: the result's move, and then the open moves
 * with the best estimates. */
static guess_list find_guesses(const ttt4_game *game, const ttt4_result *result,
                               const ttt4_score *scores, size_t count) {
    guess_list guesses = {0};
    if (result->winner != TTT4_UNKNOWN) return guesses;
    for (size_t i = 0; i < count; i++)
        if (scores[i].best == 1) return guesses;
    bool is_listed[TTT4_MAX_CELLS] = {0};
    ttt4_player mover = ttt4_game_to_move(game);
    for (ttt4_move move = result->move; move != TTT4_NO_MOVE && guesses.count < MOST_GUESSES;) {
        guesses.moves[guesses.count++] = move;
        is_listed[move] = true;
        const ttt4_score *next = NULL;
        for (const ttt4_score *score = scores; score < scores + count; score++)
            if (score->winner == TTT4_UNKNOWN && !is_listed[score->move] &&
                (!next || score->estimate * mover > next->estimate * mover))
                next = score;
        move = next ? next->move : TTT4_NO_MOVE;
    }
    return guesses;
}

/* Lists the best moves in the order of their names, which under gravity is from left to right. */
static size_t find_best(const ttt4_game *game, const ttt4_score *scores, size_t count,
                        ttt4_move *best) {
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game_get_rules(game, &rules);
    int32_t names = has_gravity(game) ? rules.cols : TTT4_MAX_CELLS;
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        if (scores[i].best != 1) continue;
        size_t place = found++;
        for (; place && best[place - 1] % names > scores[i].move % names; place--)
            best[place] = best[place - 1];
        best[place] = scores[i].move;
    }
    return found;
}

static void add_verdict(text_buffer *out, const ttt4_game *game, const ttt4_result *result,
                        const ttt4_score *scores, size_t count, const guess_list *guesses) {
    add_turn_and_result(out, game, result);
    ttt4_move best_moves[TTT4_MAX_CELLS];
    size_t best = find_best(game, scores, count, best_moves);
    for (size_t i = 0; i < best && i < MOST_LISTED; i++) {
        buffer_add(out, i ? ", " : "; best: ");
        add_cell_name(out, game, best_moves[i]);
    }
    if (best > MOST_LISTED) buffer_format(out, " and %zu more", best - MOST_LISTED);
    for (size_t i = 0; i < guesses->count; i++) {
        const char *heading = guesses->count > 1 ? "; guesses, best first: " : "; a guess: ";
        buffer_add(out, i ? ", " : heading);
        add_cell_name(out, game, guesses->moves[i]);
    }
    if (count && !best && !guesses->count) {
        buffer_add(out, "; play ");
        add_cell_name(out, game, result->move);
    }
    buffer_add(out, ttt4_game_reachable(game) ? ".\n" : ". Play cannot reach this position.\n");
}

void add_scored_board(text_buffer *out, const ttt4_game *game, const ttt4_result *result,
                      const ttt4_score *scores, bool colour) {
    char texts[TTT4_MAX_CELLS][MAX_LABEL];
    const char *labels[TTT4_MAX_CELLS] = {NULL};
    size_t count = ttt4_game_find_all_moves(game, NULL, 0);
    for (size_t i = 0; i < count; i++) {
        write_label(game, &scores[i], texts[i]);
        /* A large board full of question marks is hard to read; its usual dots will do. */
        if (strcmp(texts[i], "?") != 0) labels[scores[i].move] = texts[i];
    }
    guess_list guesses = find_guesses(game, result, scores, count);
    char ranks[MOST_GUESSES][sizeof "?1"];
    bool shows_ranks = false;
    for (size_t i = 0; i < guesses.count; i++) {
        if (labels[guesses.moves[i]]) continue;
        snprintf(ranks[i], sizeof ranks[i], "?%c", (char)('1' + i));
        labels[guesses.moves[i]] = ranks[i];
        shows_ranks = true;
    }
    add_board(out, game, &(ttt4_board_style){sizeof(ttt4_board_style), colour, NULL, labels});
    if (count)
        buffer_format(out, "(for %c: W win, L loss, in that many moves; T tie; %c unknown; %s)\n",
                      mark_of(ttt4_game_to_move(game)), shows_names(game) ? '?' : '.',
                      shows_ranks ? "?1 first guess" : "* best");
    add_verdict(out, game, result, scores, count, &guesses);
}
