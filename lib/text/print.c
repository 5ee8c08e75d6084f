/* Printing a board. */
#include <ttt4/console.h>

#include "core/sized.h"
#include "text/text.h"

static const char *label_of(const ttt4_game *game, const ttt4_board_style *style, ttt4_move cell) {
    return style->labels && board_is_free(game, cell) ? style->labels[cell] : NULL;
}

static int widest_label(const ttt4_game *game, const ttt4_board_style *style) {
    size_t widest = board_has_gravity(game) && game->cols > 9 ? 2 : 1; /* the columns' numbers */
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        const char *label = label_of(game, style, cell);
        if (label && strlen(label) > widest) widest = strlen(label);
    }
    return (int)widest;
}

/* ANSI attributes: reversed for a winning cell, underlined for the last move, bold otherwise. */
static const char *emphasis_of(const ttt4_board_style *style, ttt4_move cell, bool is_winning) {
    bool is_last = style->last_move && *style->last_move == cell;
    if (is_winning) return is_last ? "1;7;4" : "1;7";
    return is_last ? "1;4" : "1";
}

static void print_cell(const ttt4_game *game, const ttt4_board_style *style, ttt4_move cell,
                       bool is_winning, int width, FILE *out) {
    ttt4_player mark = board_mark(game, cell);
    const char *label = label_of(game, style, cell);
    char name[TTT4_MAX_CELL_TEXT] = ".";
    if (mark)
        name[0] = mark_of(mark);
    else if (text_has_short_names(game))
        ttt4_game_format_cell(game, cell, name, sizeof name);
    if (mark && style->colour)
        fprintf(out, "%*s\033[%s;%sm%s\033[0m", width - 1, "", emphasis_of(style, cell, is_winning),
                mark == TTT4_X ? "31" : "36", name);
    else
        fprintf(out, "%*s", width, label ? label : name);
}

ttt4_status ttt4_console_print_board(const ttt4_game *game, const ttt4_board_style *style,
                                     FILE *out) {
    ttt4_board_style own = TTT4_BOARD_STYLE_INIT;
    ttt4_status status = game && out ? SIZED_READ(&own, style) : TTT4_ERR_ARGUMENT;
    if (status) return status;
    int width = widest_label(game, &own), number_width = game->rows < 10 ? 1 : 2;
    bool has_margins = !text_has_short_names(game);
    ttt4_move winning[TTT4_MAX_CELLS];
    size_t count = ttt4_game_winning_cells(game, winning, TTT4_MAX_CELLS), next = 0;

    if (has_margins) {
        fprintf(out, "%*s", number_width, "");
        for (int col = 0; col < game->cols; col++)
            if (board_has_gravity(game))
                fprintf(out, " %*d", width, col + 1);
            else
                fprintf(out, " %*c", width, 'a' + col);
        fputc('\n', out);
    }
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        int col = cell % game->cols;
        bool is_winning = next < count && winning[next] == cell;
        next += is_winning;
        if (has_margins && !col) fprintf(out, "%*d ", number_width, cell / game->cols + 1);
        print_cell(game, &own, cell, is_winning, width, out);
        fputc(col + 1 < game->cols ? ' ' : '\n', out);
    }
    return ferror(out) ? TTT4_ERR_WRITE : TTT4_OK;
}
