/* Two forms: a line of a drawn board, and the caption that the programs print under one. */
#include "text/reader/state.h"

/* Column letters from a, where Go's boards leave out i; or numbers from 0 or 1, or the names of a
 * whole row of cells. */
static bool is_header(const token_row *row) {
    token_run run = without_blanks(row);
    if (!run.count || row->kind == RUN) return false;
    int start = run.first->number, skipped = 0;
    bool are_letters = true, are_numbers = (start == 0 || start == 1) && run.count > 1;
    bool are_marks = true;
    for (int i = 0; i < run.count; i++) {
        token word = run.first[i];
        skipped |= i == 'i' - 'a' && word.character == 'j';
        are_letters &= word.character == 'a' + i + skipped;
        are_numbers &= word.number == start + i || (start == 1 && token_names(word, i));
        are_marks &= word.mark || mark_numbered(word.number);
    }
    return !are_marks && (are_letters || are_numbers);
}

/* Says whether a line that starts no block yet is a row, even a faulty one, and so is no title. */
static bool resembles_row(const token_row *row) {
    int marks = 0, blanks = 0, names = 0, codes = 0, strangers = 0;
    int first = row->tokens[0].mark == BLANK;
    bool has_label = first < row->count && row->tokens[first].number >= 0;
    for (int i = 0; i < row->count; i++) {
        token word = row->tokens[i];
        bool is_name = token_names(word, i - first);
        bool is_mark = word.mark && word.mark != BLANK && (word.mark != SCORE || has_label);
        marks += is_mark;
        blanks += word.mark == BLANK;
        names += is_name;
        codes += is_likely_code(word.number);
        strangers += !is_mark && !is_name && word.mark != BLANK && word.number == NO_NUMBER &&
                     word.character != 'b' && text_is_ascii(word.character);
    }
    if (marks) return strangers <= 1;
    int words = row->count - blanks;
    return names == words || codes == words || (words == 1 && has_label && blanks > 1) ||
           (has_label && codes >= words - 1 && words > 2);
}

/* Says whether it has taken a rule. Hyphens alone may be a row of free cells instead. */
static bool take_rule(ttt4_reader *reader, drawn_rule rule) {
    row_block *block = &reader->block;
    const ttt4_rules *rules = &reader->rules;
    uint64_t line = reader->line.number;
    int length = rule.end - rule.begin;
    if (block->line && (block->last_bar >= 0 || (rules->cols == 1 && length == 3))) {
        block->rule = rule;
        block->rules++;
        block->last_line = line;
        return true;
    }
    if (reader->block_was_ruled && reader->block_line + 1 == line) {
        reader->block_line = line;
        return true;
    }
    bool fits = rules->rows ? length == rules->cols || length == rules->rows * rules->cols
                            : !block->line || block->kind == RUN;
    bool underlines = !rules->rows && length >= 9 && reader->title_line + 1 == line && line > 1;
    if (rule.is_plain && fits && !underlines && (!reader->header_line || !rule.begin)) return false;
    if (block->line && !rules->rows && !rule.is_plain) ttt4_block_close(reader);
    return true;
}

/* Labels right under a board are its own, unless they may start one whose cells have names. */
static claim take_labels(ttt4_reader *reader, const token_row *row) {
    ttt4_block_close(reader);
    if (reader->block_line && reader->block_line + 1 == row->line && !reader->block_had_names) {
        reader->block_line = row->line;
    } else {
        reader->header = *row;
        reader->header_line = row->line;
    }
    return MINE;
}

/* "a b c" also names the cells from the tenth on. */
static bool may_be_cells(const row_block *block, const token_row *row) {
    token_run words = without_blanks(row);
    return words.count && words.first->character == 'a' && block->rows * (uint64_t)words.count == 9;
}

/* One word is position text: a lone cell, or one row with its keys. */
static bool is_position_text(const ttt4_reader *reader, const token_row *row) {
    bool has_keys = span_length(row->keys);
    if (row->last_bar >= 0) return false;
    if (row->kind != RUN)
        return row->count == 1 && (reader->rules.cols != 1 || (has_keys && !reader->block.line));
    return has_keys && row->tokens[0].mark &&
           row->count != reader->rules.rows * reader->rules.cols && row->count <= TTT4_MAX_SIDE &&
           !(reader->block.line && reader->block.width == row->count);
}

/* "4 x 4" is a size, but "1 x 3" is also how a board with named cells may start. */
static bool is_size(const ttt4_reader *reader, span text, const token_row *row) {
    span size = ttt4_parser_size_at(text_skip_space(text.begin));
    if (row->count != 3 || size.begin == size.end || reader->header_line) return false;
    return row->tokens[0].number != 1 || row->tokens[2].number != 3 || !row->tokens[1].character ||
           span_length(row->keys);
}

/* The part of a line that may be drawn: all of it, or the first column of a spreadsheet's. */
static bool find_drawn_part(const char *line, column first, span *text) {
    int tabs = 0; /* so many are empty cells, and no indent */
    for (const char *at = line; text_is_space(*at); at++)
        tabs += *at == '\t';
    bool is_short = span_length(first.text) < 2;
    bool has_bar = span_has(first.text, '|') || (first.next && is_short && *first.next == '|');
    bool is_whole = (!first.next && (!tabs || !is_short)) || (has_bar && !strpbrk(line, ",;"));
    *text = is_whole && !first.is_quoted ? (span){line, line + strlen(line)} : first.text;
    return tabs < 4 && (is_whole || !is_short) && !span_has(first.text, '/') &&
           !(first.is_quoted && span_has(first.text, '\t'));
}

claim ttt4_take_drawing(ttt4_reader *reader, const char *line, column first) {
    row_block *block = &reader->block;
    token_row *row = &reader->row;
    span text;
    if (!find_drawn_part(line, first, &text) || (reader->sheet.has_index && first.next))
        return NOT_MINE;
    drawn_rule rule = ttt4_rule_read(text);
    if (rule.end && take_rule(reader, rule)) return MINE;
    row_start(row, DRAWN, reader->line.number);
    if (!ttt4_row_read(&reader->marks, text, row)) return NOT_MINE;
    if (!row->count && span_length(row->keys) && block->line) {
        ttt4_block_add_keys(reader, row->keys);
        block->last_line = row->line;
        return MINE;
    }
    /* The free cell of a ruled board of one column. */
    if (!row->count && reader->rules.cols == 1 && span_spells(text, "   "))
        row_add(row, token_of_mark('.'));
    if (!row->count) return NOT_MINE;

    bool fits = block->line && row->count == block->width;
    if (!(fits && may_be_cells(block, row)) && is_header(row)) return take_labels(reader, row);
    if (is_position_text(reader, row)) return NOT_MINE;
    if (!fits && (is_size(reader, text, row) || !(reader->header_line || resembles_row(row))))
        return NOT_MINE;
    ttt4_block_add(reader, row);
    block->may_be_rule = rule.end && block->rows == 1 && !reader->rules.rows;
    return MINE;
}

/* In place of a side: the one that did not have the move on the board before; and no caption. */
enum { IN_TURN = 2, NO_CAPTION };

static ttt4_player turn_in_caption(const char *text) {
    static const struct {
        char opening[28];
        ttt4_player turn;
    } captions[] = {{"Player 1 (X) moved", TTT4_O},
                    {"Player 2 (O) moved", TTT4_X},
                    {"Player 1 (", TTT4_X},
                    {"Player 2 (", TTT4_O},
                    {"Player 1, make", TTT4_X},
                    {"Player 2, make", TTT4_O},
                    {"Choose the next move for X", TTT4_X},
                    {"Choose the next move for O", TTT4_O},
                    {"(for X:", TTT4_X},
                    {"(for O:", TTT4_O},
                    {"X to move", TTT4_X},
                    {"O to move", TTT4_O},
                    {"Win for ", IN_TURN},
                    {"Tie!", IN_TURN},
                    {"Game over: ", TTT4_NOBODY}};
    for (size_t i = 0; i < sizeof captions / sizeof *captions; i++)
        if (!strncmp(text, captions[i].opening, strlen(captions[i].opening)))
            return captions[i].turn;
    return NO_CAPTION;
}

claim ttt4_take_caption(ttt4_reader *reader, const char *line) {
    uint64_t number = reader->line.number;
    bool is_open = reader->block.line || reader->header_line;
    bool is_under_board = is_open || (reader->block_line && reader->block_line + 1 == number);
    ttt4_player said =
        is_under_board && strpbrk(line, " !") ? turn_in_caption(text_skip_space(line)) : NO_CAPTION;
    if (said == NO_CAPTION) return NOT_MINE;

    ttt4_player turn = said == IN_TURN ? -reader->captioned_turn : said;
    reader->captioned_turn = said == IN_TURN ? TTT4_NOBODY : turn;
    const ttt4_game *game = reader->reports.last_game;
    if (is_open)
        ttt4_block_end(reader, AT_CAPTION, turn);
    else if (game && turn == -game->to_move)
        ttt4_notice(reader, NOTICE_TURN, number,
                    "the board above was read with %c to move, as --board ends it before this "
                    "line; leave --board out",
                    mark_of(game->to_move));
    reader->block_line = reader->text_line = number;
    reader->block_had_names = true; /* so that labels under a caption head the next board */
    return MINE;
}
