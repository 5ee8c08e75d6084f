#include "positions.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char separators[] = ",;\t", board_characters[] = "XOxo.-_/";

/* A column of a row, without its padding and quotes. */
typedef struct {
    char *begin, *end;
    char *next; /* the column after it, or NULL */
} field;

static field trimmed(field whole) {
    while (whole.begin < whole.end && isspace((unsigned char)*whole.begin))
        whole.begin++;
    while (whole.end > whole.begin && isspace((unsigned char)whole.end[-1]))
        whole.end--;
    return whole;
}

static field field_at(char *at, const char *ends) {
    at += strspn(at, " ");
    char *closing = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    char *after = closing ? closing + 1 + strspn(closing + 1, " ") : NULL;
    if (after && (!*after || strchr(separators, *after)))
        return trimmed((field){at + 1, closing, *after ? after + 1 : NULL});
    char *end = at + strcspn(at, ends);
    return trimmed((field){at, end, *end ? end + 1 : NULL});
}

/* 'X', 'O' or '.' for a column that is a cell, and otherwise 0. */
static char mark_in(field column) {
    if (column.begin == column.end) return '.';
    if (column.end - column.begin > 1) return 0;
    int mark = toupper((unsigned char)*column.begin);
    if (mark == 'X' || mark == 'O') return (char)mark;
    return strchr("B.-_", mark) ? '.' : 0;
}

typedef struct {
    int leading;       /* columns before the first that is no cell */
    int written;       /* of those, up to the last that is not empty */
    int cells, others; /* columns that are not empty */
} row_census;

static row_census count_columns(char *line) {
    row_census row = {0};
    for (char *next = line; next;) {
        field column = field_at(next, separators);
        next = column.next;
        bool is_cell = mark_in(column), is_empty = column.begin == column.end;
        row.leading += is_cell && !row.others;
        if (is_cell && !is_empty && !row.others) row.written = row.leading;
        row.cells += is_cell && !is_empty;
        row.others += !is_cell;
    }
    return row;
}

/* The first row's cells make a square. Empty columns may follow it, or one that happens to look
 * like a cell, such as the winner; that gets a notice, and anything more doubtful is refused. */
static bool settle_size(position_sifter *sifter, row_census row) {
    int side = 0;
    while (side < TTT4_MAX_SIDE && (side + 1) * (side + 1) <= row.leading)
        side++;
    int spare = row.leading - side * side;
    bool fits = !spare || row.written <= side * side || (spare == 1 && side > 2);
    if (side < 2 && row.others) {
        snprintf(sifter->message, sizeof sifter->message,
                 "column %d is not x, o, b or empty; a row's cells must come first",
                 row.leading + 1);
        return false;
    }
    if (side < 2 || !fits) {
        snprintf(sifter->message, sizeof sifter->message,
                 "the row starts with %d cells (x, o, b or empty), which make no square; "
                 "give the size with --board",
                 row.leading);
        return false;
    }
    if (spare)
        snprintf(sifter->message, sizeof sifter->message,
                 "reading the first %d columns as a %dx%d board; --board gives another size",
                 side * side, side, side);
    sifter->rows = sifter->cols = side;
    return true;
}

static sifted read_row(position_sifter *sifter, char *line, row_census row) {
    if (!sifter->rows && !settle_size(sifter, row)) return SIFTED_FAULT;
    int cells = sifter->rows * sifter->cols;
    if (row.leading < cells) {
        int length = snprintf(sifter->message, sizeof sifter->message,
                              "the row has %d cells, a %dx%d board has %d", row.leading,
                              sifter->rows, sifter->cols, cells);
        if (row.others)
            snprintf(sifter->message + length, sizeof sifter->message - (size_t)length,
                     "; column %d is not x, o, b or empty", row.leading + 1);
        return SIFTED_FAULT;
    }
    char *out = sifter->board;
    for (int cell = 0; cell < cells && line; cell++) {
        field column = field_at(line, separators);
        line = column.next;
        if (cell && cell % sifter->cols == 0) *out++ = '/';
        *out++ = mark_in(column);
    }
    *out = '\0';
    sifter->text = sifter->board;
    return SIFTED_POSITION;
}

static bool has_word(field column, const char *word) {
    for (const char *at = column.begin; at + strlen(word) <= column.end; at++)
        if (strncasecmp(at, word, strlen(word)) == 0) return true;
    return false;
}

/* Says whether a column was meant as a position, even a faulty one, and so is no title. */
static bool resembles_position(field column) {
    size_t length = (size_t)(column.end - column.begin), word = strcspn(column.begin, " \t");
    size_t board_like = 0, digits = 0, letters = 0;
    if (word > length) word = length;
    for (size_t i = 0; i < word; i++) {
        board_like += strchr(board_characters, column.begin[i]) != NULL;
        digits += isdigit((unsigned char)column.begin[i]) != 0;
        letters += isalpha((unsigned char)column.begin[i]) != 0;
    }
    bool has_key =
        has_word(column, "k=") || has_word(column, "turn=") || has_word(column, "moves=");
    bool is_plain_word = letters + 1 >= word && letters > board_like && !digits;
    if (has_key) return !is_plain_word;
    /* "3x3 endgames" and "X to move" start as positions do, and go on as titles. */
    bool is_size = digits && board_like == 1 && digits + 1 == word && has_word(column, "x");
    if (is_size || (word == 1 && board_like)) return word == length || has_word(column, "=");
    return word && (board_like == word || (2 * board_like > word && has_word(column, "/")));
}

/* The first column of a line, where a separator that continues the position is none: a comma in
 * its moves, a tab before a key, or anything before what looks like one more row. */
static field position_in(char *line) {
    field column = field_at(line, separators);
    if (!column.next || column.begin != line) return column;
    if (has_word(column, "moves")) column = field_at(line, ";\t");
    if (!column.next) return column;
    field second = field_at(column.next, separators);
    size_t length = (size_t)(second.end - second.begin);
    bool is_row = length > 1 && strspn(second.begin, board_characters) > 1;
    return is_row || has_word(second, "=") ? field_at(line, "") : column;
}

/* Removes quotes round a whole row, which is how a spreadsheet saves one that it did not split. */
static char *unquoted(char *line) {
    field whole = field_at(line, "");
    bool is_quoted = line + strcspn(line, "\"'") < whole.begin;
    if (!is_quoted || whole.next) return line;
    *whole.end = '\0';
    return whole.begin;
}

static sifted sift(position_sifter *sifter, char *line) {
    line = unquoted(line);
    char *text = line + strspn(line, " \t\f\v");
    if (!*text || *text == '#' || strncmp(text, "```", 3) == 0) return SIFTED_NOTHING;
    field first = position_in(text);
    if (*first.begin == '#') return SIFTED_NOTHING;
    bool has_columns = strpbrk(line, separators) != NULL;
    if (has_columns && (mark_in(first) || !resembles_position(first))) {
        row_census row = count_columns(line);
        if (!row.cells && !row.others) return SIFTED_NOTHING;
        bool is_row = row.leading >= 4 || (row.cells > 1 && row.cells >= row.others) ||
                      (sifter->rows && !sifter->allows_titles);
        if (is_row || !row.others) return read_row(sifter, line, row);
        first = field_at(text, "");
    } else if (!sifter->allows_titles || resembles_position(first)) {
        *first.end = '\0';
        sifter->text = first.begin;
        return SIFTED_POSITION;
    }
    sifter->text = first.begin;
    if (!sifter->allows_titles) return SIFTED_POSITION;
    snprintf(sifter->message, sizeof sifter->message, "skipped as a title or header");
    return SIFTED_NOTHING;
}

sifted sift_line(position_sifter *sifter, char *line) {
    sifter->message[0] = '\0';
    sifted kind = sift(sifter, line);
    if (kind != SIFTED_NOTHING) sifter->allows_titles = false;
    return kind;
}
