/* The form of nested lists, as NumPy, PyTorch, Python and JSON print them: "array([[1, -1, 0],
 * ...". Each innermost list is a row, wherever the lines break, and the list round those is a
 * board. */
#include "text/reader/state.h"

static token read_element(const mark_codes *marks, span word) {
    word = span_trimmed(word);
    bool is_free = !span_length(word) || span_spells(word, "none") || span_spells(word, "null");
    return is_free ? token_of_mark(BLANK) : ttt4_token_read(marks, word);
}

/* Where an array starts, after any "array(" or "board =". "[1] A note" and "[Title]" are none. */
static const char *find_start(const mark_codes *marks, const char *line) {
    const char *at = strchr(line, '['), *before = at;
    while (at && before > line && text_is_space(before[-1]))
        before--;
    if (!at || (before > line && !strchr(at[1] == '[' ? "(=:" : "(=", before[-1])) ||
        *text_skip_space(line) == '#')
        return NULL;
    const char *first = text_skip_space(at + 1);
    span word = {first, first + strcspn(first, " \t,]")};
    if (strchr("['\"", *first)) return at;
    token read = read_element(marks, word);
    return *word.end != ']' && (read.mark || read.number != NO_NUMBER) ? at : NULL;
}

/* A string of several marks is a row. Without quotes, "..." is what NumPy has left out. */
static bool add_element(ttt4_reader *reader, bool is_quoted) {
    reader->array.word[reader->array.length] = '\0';
    span word = {reader->array.word, reader->array.word + reader->array.length};
    reader->array.length = 0;
    token_row *row = &reader->row;
    token read = read_element(&reader->marks, word);
    if (read.mark || read.character || read.number != NO_NUMBER) return row_add(row, read);
    if (!is_quoted || row->count || !ttt4_row_add_run(&reader->marks, word, row)) return false;
    ttt4_block_add(reader, row);
    row_start(row, ARRAY, reader->line.number);
    return true;
}

/* Keys may follow the last bracket of a line. */
static void close_list(ttt4_reader *reader, const char *after) {
    token_row *row = &reader->row;
    span rest = span_of_text(after);
    const char *key = strchr(after, '[') ? NULL : ttt4_find_key(rest);
    if (key) row->keys = (span){key, rest.end};
    if (row->count)
        ttt4_block_add(reader, row);
    else
        ttt4_block_close(reader);
    row_start(row, ARRAY, reader->line.number);
    reader->array.depth--;
}

/* Reads one character. False if the element that it ends is no cell. */
static bool step(ttt4_reader *reader, const char *at) {
    char *quote = &reader->array.quote;
    if (*quote ? *at == *quote : *at == '\'' || *at == '"') {
        *quote = (char)(*quote ? 0 : *at);
        return *quote || add_element(reader, true);
    }
    if (*at && (*quote || !strchr("[], \t", *at))) {
        reader->array.word[reader->array.length++] = *at;
        return reader->array.length < TTT4_MAX_CELLS;
    }
    if (*quote || (reader->array.length && !add_element(reader, false))) return false;
    if (*at == ']') close_list(reader, at + 1);
    if (*at != '[') return true;
    reader->array.depth++;
    reader->row.line = reader->line.number;
    return !reader->row.count && reader->array.depth < 8;
}

claim ttt4_take_array(ttt4_reader *reader, const char *line) {
    if (!reader->array.depth) {
        line = reader->line.is_rest ? NULL : find_start(&reader->marks, line);
        if (!line) return NOT_MINE;

        if (reader->block.kind != ARRAY || reader->header_line) ttt4_block_close(reader);
        row_start(&reader->row, ARRAY, reader->line.number);
    }
    const char *at = line;
    for (; *at || !reader->line.is_cut; at++) {
        if (!step(reader, at)) {
            memset(&reader->array, 0, sizeof reader->array);
            reader->block.line = 0;
            return ttt4_refuse(reader, reader->line.number,
                               "the array has no cell here; print it whole");
        }
        if (!*at || !reader->array.depth || reader->reports.count) break;
    }
    if (*at && !reader->array.depth) at += strspn(at + 1, " ,");
    if (*at && (reader->array.depth || at[1] == '[')) reader->rest = at + 1;
    return MINE;
}
