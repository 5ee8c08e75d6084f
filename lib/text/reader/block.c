/* Gathers rows of tokens, whichever form they came in, and reports the board that they make. */
#include "text/reader/state.h"

void ttt4_follow_flat_rows(ttt4_reader *reader, int width) {
    uint64_t line = reader->line.number, count = reader->flat.last_line - reader->flat.line + 1;
    int last = reader->flat.width, side = side_within(last);
    if (width != last || reader->flat.last_line + 1 < line) {
        if (last >= 9 && last <= TTT4_MAX_SIDE && count == (uint64_t)last)
            ttt4_refuse(reader, reader->flat.line,
                        "these %d lines were read as a board each, but may be one board; give "
                        "--board %dx%d or --board %dx%d",
                        last, side, side, last, last);
        reader->flat.line = line;
    }
    reader->flat.width = width;
    reader->flat.last_line = line;
}

/* Says whether a block is the programs' picture of the position on the line above it. */
static bool is_picture(const ttt4_reader *reader, const row_block *block, const cell_grid *found) {
    const ttt4_game *game = reader->reports.last_game;
    if (game->rows != found->rows || game->cols != found->cols || block->kind != DRAWN)
        return false;
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        if (found->cells[cell] != "O.X"[board_mark(game, cell) + 1]) return false;
    return found->has_names || found->is_labelled || !game->free_cells;
}

/* Nothing but its shape says that a plain block is one board. */
static void notice_shape(ttt4_reader *reader, const row_block *block, const cell_grid *found) {
    bool is_ruled_throughout = block->rules && block->rules >= found->rows - 1 && found->rows > 1;
    bool is_plain =
        !found->has_names && !found->is_labelled && !is_ruled_throughout && block->kind < ARRAY;
    if (found->has_names && found->rows == 1 && found->cols == 3 && !memcmp(found->cells, ".X.", 3))
        ttt4_notice(reader, NOTICE_SHAPE, block->line,
                    "read as a row with X in its middle; the size is written 1x3");
    else if (found->has_doubtful_edges || (is_plain && found->rows != found->cols) ||
             (found->rows == 2 && block->rows == 1))
        ttt4_notice(reader, NOTICE_SHAPE, block->line,
                    "read as one board of %dx%d; --board gives another size", found->rows,
                    found->cols);
}

static void report_block(ttt4_reader *reader, row_block *block, block_ending ending,
                         ttt4_player turn) {
    uint64_t above = block->line - 1 - (block->header_width > 0);
    const ttt4_game *pictured =
        above && above == reader->position_line ? reader->reports.last_game : NULL;
    bool stays_one_row = ending == AT_CAPTION || block->header_width ||
                         (*block->keys && ttt4_find_rules(block->keys).k) ||
                         (pictured && pictured->rows == 1 && block->kind == DRAWN);
    cell_grid found;
    if (ttt4_find_cells(reader, block, stays_one_row, &found) == FAULTY) return;
    reader->block_had_names = found.has_names;
    if (pictured && is_picture(reader, block, &found)) return;
    if (!reader->rules.rows && ending != AT_CAPTION) notice_shape(reader, block, &found);
    const char *turn_key = turn == TTT4_X ? "turn=X" : "turn=O";
    ttt4_report_cells(reader, block->line, &found, turn && !*block->keys ? turn_key : block->keys,
                      &reader->titled_rules);
}

static void add_tokens(row_block *block, const token_row *row) {
    if (!block->line) {
        memset(block, 0, offsetof(row_block, keys) + 1);
        block->line = row->line;
        block->kind = row->kind;
        block->has_labels = row->has_label;
        block->width = row->count;
        block->last_bar = -1;
    }
    block->last_line = row->line;
    block->may_be_rule = false;
    if (!row->is_unwritten) block->written_rows = block->rows + 1;
    if (++block->rows > MAX_BLOCK_ROWS || block->uneven_row) return;
    block->rules_above[block->rows - 1] = block->rules;
    if (row->count != block->width) {
        block->uneven_row = (int)block->rows;
        block->uneven_width = row->count;
    } else if (block->rows == 1 || row->count <= MAX_ROW_TOKENS) {
        memcpy(block->tokens + (block->rows - 1) * (size_t)row->count, row->tokens,
               (size_t)row->count * sizeof *row->tokens);
    }
    if (row->last_bar < 0 || row->last_bar < block->last_bar) return;
    block->first_bar = row->first_bar;
    block->last_bar = row->last_bar;
    block->is_padded |= row->is_padded;
}

/* "1 2 3" is the header of the rows under it, or the first row of a board with named cells. */
static bool may_be_named_row(const token_row *header) {
    token_run run = without_blanks(header);
    return run.first->number == 1 && run.blanks_before == run.blanks_after;
}

/* With no rows under it, it may also be the first moves of a game. */
static void end_header(ttt4_reader *reader, block_ending ending) {
    const token_row *header = &reader->header;
    const ttt4_rules *rules = &reader->titled_rules;
    if (may_be_named_row(header) && rules->rows > 1 && header->count <= 9 && header->last_bar < 0) {
        char text[48];
        snprintf(text, sizeof text, "%dx%d moves=%.*s", rules->rows, rules->cols,
                 2 * header->count - 1, "1,2,3,4,5,6,7,8,9");
        ttt4_report_position(reader, header->line, 0, text, rules);
    } else if (may_be_named_row(header) && ending != AT_OTHER_LINE) {
        add_tokens(&reader->block, header);
    } else {
        ttt4_skip_title(reader, header->line, "");
    }
    reader->header_line = 0;
}

void ttt4_block_end(ttt4_reader *reader, block_ending ending, ttt4_player turn) {
    row_block *block = &reader->block;
    if (reader->header_line) end_header(reader, ending);
    if (block->line && block->written_rows && !block->may_be_rule) {
        /* Empty rows below a square are a gap. */
        uint64_t side = (uint64_t)block->width;
        if (!reader->rules.rows && block->written_rows <= side && block->rows > side)
            block->rows = side;
        reader->allows_prose = true;
        reader->block_line = reader->text_line = block->last_line;
        reader->block_was_ruled = block->last_bar >= 0;
        report_block(reader, block, ending, turn);
    }
    block->line = 0;
}

void ttt4_block_close(ttt4_reader *reader) {
    ttt4_block_end(reader, AT_OTHER_LINE, TTT4_NOBODY);
}

void ttt4_block_add_keys(ttt4_reader *reader, span keys) {
    char *kept = reader->block.keys;
    size_t length = strlen(kept);
    if (span_length(keys))
        snprintf(kept + length, sizeof reader->block.keys - length, " %.*s", span_length(keys),
                 keys.begin);
}

static bool has_unnamed_free_cell(const token_row *row) {
    token_run run = without_blanks(row);
    for (int i = 0; i < run.count; i++)
        if (run.first[i].mark == '.' || run.first[i].mark == BLANK) return true;
    return !run.count;
}

/* With no size given, a run or a list of 9 or 16 cells is a square, if k fits that. */
static bool is_whole_board(const ttt4_reader *reader, const token_row *row) {
    int side = side_within(row->count), k = reader->titled_rules.k;
    if (row->last_bar >= 0 || row->kind >= SHEET) return row->kind == FLAT;
    if (reader->rules.rows) return row->count == reader->rules.rows * reader->rules.cols;
    return row->kind != DRAWN && side > 2 && side * side == row->count && k <= side &&
           (row->kind == ARRAY || row->tokens->mark);
}

/* A board may be drawn three lines a row if its first line is blank, and a rule follows the third.
 */
static bool has_all_rows(const row_block *block, uint64_t rows) {
    bool is_tall = block->rules ? block->rules_above[0] == block->rules_above[1] : block->rows <= 3;
    for (int i = 0; i < block->width && is_tall; i++)
        is_tall = block->tokens[i].mark == BLANK && block->last_bar >= 0;
    return block->rows == (is_tall ? 3 * rows : rows);
}

claim ttt4_block_add(ttt4_reader *reader, const token_row *row) {
    row_block *block = &reader->block;
    const token_row *header = reader->header_line ? &reader->header : NULL;
    bool is_whole =
        !header && is_whole_board(reader, row) && !(block->line && block->width == row->count);
    bool was_gap = (block->may_be_rule || !block->written_rows) &&
                   (row->kind != block->kind || row->count != block->width);
    bool was_whole = reader->rules.rows == 3 && block->rows == 3 && !block->rules;
    if (block->line &&
        (is_whole || was_gap || was_whole || (row->kind == SHEET) != (block->kind == SHEET)))
        ttt4_block_close(reader);
    bool follows_names = header && may_be_named_row(header) && header->count == row->count &&
                         !has_unnamed_free_cell(row);
    if (follows_names) add_tokens(block, header);
    add_tokens(block, row);
    if (header && !follows_names) block->header_width = without_blanks(header).count;
    reader->header_line = 0;
    ttt4_block_add_keys(reader, row->keys);
    if (is_whole && !reader->rules.rows && row->kind != FLAT)
        ttt4_follow_flat_rows(reader, row->count);
    if (is_whole || (reader->rules.rows && has_all_rows(block, (uint64_t)reader->rules.rows)))
        ttt4_block_close(reader);
    return MINE;
}
