/* A random position, written in every form and fed in random pieces, reads back the same. */
#include <stdlib.h>

#include "readings.h"

typedef struct {
    ttt4_record *record;
    const ttt4_game *game;
    int rows, cols, length;
    ttt4_move moves[TTT4_MAX_CELLS];
    uint64_t seed;
    FILE *out;
} sample;

typedef const char *const spelling[3]; /* of O, a free cell and X */

static spelling plain = {"O", ".", "X"}, blanks = {"o", "", "x"}, padded = {" O ", "   ", " X "},
                numbers = {"-1", "0", "1"}, digits = {"2", "0", "1"},
                cyrillic = {"\u041E", "_", "\u0445"};

static void write_row(const sample *at, int row, spelling marks, const char *between) {
    for (int col = 0; col < at->cols; col++)
        fprintf(at->out, "%s%s", col ? between : "",
                marks[ttt4_game_cell(at->game, row * at->cols + col) + 1]);
}

static void write_cells(const sample *at, spelling marks, const char *between, const char *rows) {
    for (int row = 0; row < at->rows; row++) {
        fputs(row ? rows : "", at->out);
        write_row(at, row, marks, between);
    }
    fputc('\n', at->out);
}

static void write_boxed(sample *at) {
    for (int row = 0; row <= at->rows; row++) {
        for (int col = 0; col < at->cols; col++)
            fputs("+---", at->out);
        fputs(row < at->rows ? "+\n|" : "+\n", at->out);
        if (row < at->rows) write_row(at, row, padded, "|");
        if (row < at->rows) fputs("|\n", at->out);
    }
}

static void write_from_the_bottom(sample *at) {
    for (int row = at->rows; row--;) {
        fprintf(at->out, "%2d ", row + 1);
        write_row(at, row, plain, " ");
        fputc('\n', at->out);
    }
    for (int col = 0; col < at->cols; col++)
        fprintf(at->out, "%*c", col ? 2 : 4, 'A' + col);
}

static void write_ruled(sample *at) {
    char text[TTT4_MAX_RULED_TEXT];
    ttt4_game_format_ruled(at->game, text, sizeof text);
    fputs(text, at->out);
}

static void write_printed(sample *at) {
    ttt4_board_style style = {sizeof style, (size_t)draw(&at->seed, 2), at->moves};
    OK(ttt4_console_print_board(at->game, &style, at->out));
}

static void write_scored(sample *at) {
    static const char *const scores[] = {"W3", "L12", "T", "?", "W", "L"};
    static char texts[TTT4_MAX_CELLS][12];
    const char *labels[TTT4_MAX_CELLS];
    bool has_names = at->rows * at->cols <= 16;
    for (ttt4_move cell = 0; cell < at->rows * at->cols; cell++) {
        char name[2] = "";
        if (has_names) ttt4_game_format_cell(at->game, cell, name, sizeof name);
        sprintf(texts[cell], "%s%s%s%s", draw(&at->seed, 3) ? "" : "*", name, has_names ? ":" : "",
                scores[draw(&at->seed, LENGTH(scores))]);
        labels[cell] = has_names || draw(&at->seed, 4) ? texts[cell] : NULL;
    }
    OK(ttt4_console_print_board(
        at->game, &(ttt4_board_style){sizeof(ttt4_board_style), 1, NULL, labels}, at->out));
}

static void write_moves(sample *at) {
    static const char *const gaps[] = {",", " ", " , ", ""};
    const char *gap = gaps[draw(&at->seed, at->rows * at->cols > 16 ? 4 : 3)];
    fprintf(at->out, "%d \u00D7 %d moves=", at->rows, at->cols);
    for (int i = 0; i < at->length; i++)
        fprintf(at->out, "%s%c%d", i ? gap : "", 'a' + at->moves[i] % at->cols,
                at->moves[i] / at->cols + 1);
}

static void write_bare_moves(sample *at) {
    int style = draw(&at->seed, 4);
    for (int i = 0; i < at->length; i++) {
        int col = at->moves[i] % at->cols, row = at->moves[i] / at->cols;
        if (style == 1 && i % 2 == 0) fprintf(at->out, "%d. ", i / 2 + 1);
        if (style == 2)
            fprintf(at->out, "%s%d,%d", i ? ", " : "", col - at->cols / 2, row - at->rows / 2);
        else
            fprintf(at->out, "%c%d%s", (style ? 'a' : 'A') + col, row + 1, style == 3 ? "" : " ");
    }
}

static void write_array(sample *at) {
    static spelling floats = {"-1.", " 0.", " 1."}, strings = {"'O'", "' '", "'X'"};
    int style = draw(&at->seed, 3);
    fputs(style ? "[[" : "array([[", at->out);
    write_cells(at,
                style == 1 ? floats
                : style    ? strings
                           : numbers,
                style == 1 ? " " : ", ", style == 2 ? "], [" : "]\n [");
    fputs(style ? "]]" : "]], dtype=int8)", at->out);
}

static void write_three_lines_high(sample *at) {
    static spelling empty = {"   ", "   ", "   "}, rule = {"___", "___", "___"};
    for (int row = 0; row < at->rows; row++) {
        for (int line = 0; line < 3; line++) {
            write_row(at, row, line == 1 ? padded : line && row + 1 < at->rows ? rule : empty, "|");
            fputc('\n', at->out);
        }
    }
}

static void write_with_index(sample *at) {
    for (int cell = 0; cell < at->rows * at->cols; cell++)
        fprintf(at->out, ",%d", cell);
    fprintf(at->out, "\n%d,", draw(&at->seed, 3));
    write_cells(at, numbers, ",", ",");
}

static void write_psq(sample *at) {
    fprintf(at->out, "Piskvorky %dx%d, 11:11, 0\n", at->cols, at->rows);
    for (int i = 0; i < at->length; i++)
        fprintf(at->out, "%d,%d,%d\n", at->moves[i] % at->cols + 1, at->moves[i] / at->cols + 1,
                draw(&at->seed, 30000));
    fputs("first.exe\nsecond.exe\n-1\n", at->out);
}

static void write_sgf(sample *at) {
    int depth = 1;
    fprintf(at->out, "(;GM[4]SZ[%d:%d]", at->cols, at->rows);
    for (int i = 0; i < at->length; i++) {
        bool branches = !draw(&at->seed, 5);
        depth += branches;
        fprintf(at->out, "%s;%c[%c%c]", branches ? "C[)\\]]\n(" : "", "BW"[i % 2],
                'a' + at->moves[i] % at->cols, 'a' + at->moves[i] / at->cols);
    }
    while (--depth)
        fputs(")(;B[aa])", at->out);
    fputc(')', at->out);
}

typedef enum {
    ANY_BOARD,
    TWO_COLUMNS, /* without them it needs its size */
    TWO_BY_TWO,  /* is written only on boards of at least that */
    SQUARE,      /* otherwise it needs its size; both at least two by two */
    ITS_SIZE,
    WITH_MOVES,
    GOMOKU,
    BARE_MOVES, /* on a board of gomoku's kind, with its size */
} need;

static const struct {
    need needs;
    void (*write)(sample *at);
    const char *const *marks; /* with the gaps between cells and rows, in place of `write` */
    const char *between, *rows;
} forms[] = {
    {ANY_BOARD, NULL, plain, "", "/"},
    {ANY_BOARD, NULL, cyrillic, "", " / "},
    {ANY_BOARD, write_boxed},
    {TWO_COLUMNS, NULL, plain, " ", "\n"},
    {TWO_COLUMNS, NULL, cyrillic, " | ", "\n"},
    {TWO_COLUMNS, write_ruled},
    {TWO_COLUMNS, write_printed},
    {TWO_COLUMNS, write_scored},
    {TWO_BY_TWO, write_from_the_bottom},
    {TWO_BY_TWO, NULL, numbers, " ", "\n"},
    {TWO_BY_TWO, NULL, digits, " ", "\n"},
    {SQUARE, NULL, plain, ",", ","},
    {SQUARE, NULL, blanks, "\t", "\t"},
    {SQUARE, NULL, numbers, ";", ";"},
    {SQUARE, NULL, digits, ", ", ", "},
    {ITS_SIZE, NULL, plain, "", ""},
    {ITS_SIZE, NULL, plain, "", "\n"},
    {ITS_SIZE, NULL, plain, " ", " "},
    {ITS_SIZE, NULL, digits, "", ""},
    {ITS_SIZE, NULL, blanks, ",", "\n"},
    {ITS_SIZE, NULL, numbers, "\t", "\n"},
    {TWO_BY_TWO, NULL, plain, "", "\n"},
    {TWO_BY_TWO, write_array},
    {TWO_BY_TWO, write_three_lines_high},
    {SQUARE, NULL, blanks, ",", "\n"},
    {SQUARE, write_with_index},
    {BARE_MOVES, write_bare_moves},
    {WITH_MOVES, write_moves},
    {GOMOKU, write_psq},
    {GOMOKU, write_sgf},
};

/* Half of the boards are small, and half are square. Each has a move. */
static void draw_sample(sample *at, need needs) {
    int least = needs == TWO_BY_TWO || needs == SQUARE || needs == ITS_SIZE ? 2 : 1;
    int range = draw(&at->seed, 2) ? 4 : TTT4_MAX_SIDE + 1 - least;
    at->rows = least + draw(&at->seed, range);
    at->cols = draw(&at->seed, 2) ? at->rows : least + draw(&at->seed, range);
    if (needs == GOMOKU && at->rows < 5 && at->cols < 5) at->rows = 5;
    if (needs == BARE_MOVES) at->rows = at->cols = 5 + draw(&at->seed, 22);
    ttt4_game *game = empty_game(at->rows, at->cols, needs == GOMOKU ? 5 : 0);
    OK(ttt4_record_new(game, &at->record));
    ttt4_game_free(game);
    at->game = ttt4_record_game(at->record);
    for (int left = 1 + draw(&at->seed, 2 * at->rows * at->cols); left; left--)
        ttt4_record_do_move(at->record, draw(&at->seed, at->rows * at->cols));
    at->length = (int)ttt4_record_get_moves(at->record, at->moves, TTT4_MAX_CELLS);
}

/* With or without a byte-order mark, and with LF or CRLF. */
static size_t save(const char *text, char *file, uint64_t *seed) {
    char *end = stpcpy(file, draw(seed, 2) ? "\uFEFF" : "");
    for (int has_cr = draw(seed, 2); *text; *end++ = *text++)
        if (*text == '\n' && has_cr) *end++ = '\r';
    return (size_t)(end - file);
}

START_TEST(a_position_reads_back) {
    static char file[1 << 16];
    need needs = forms[_i].needs;
    sample at = {.seed = (uint64_t)_i};
    for (int round = 0; round < 400; round++) {
        char *text = NULL, given[32], expected[TTT4_MAX_RECORD_TEXT];
        size_t length = 0;
        draw_sample(&at, needs);
        at.out = open_memstream(&text, &length);
        if (forms[_i].write)
            forms[_i].write(&at);
        else
            write_cells(&at, forms[_i].marks, forms[_i].between, forms[_i].rows);
        fclose(at.out);

        bool is_wide = at.cols >= 9; /* with k = 3, a row could be a board of its own */
        bool has_size =
            needs == ITS_SIZE || needs == BARE_MOVES || (needs == TWO_COLUMNS && at.cols == 1) ||
            (at.rows == 1 && (at.cols == 9 || at.cols == 16 || at.cols == 25)) ||
            (is_wide && forms[_i].rows && *forms[_i].rows == '\n' && *forms[_i].between != ' ') ||
            (is_wide && forms[_i].write == write_array) ||
            (needs == SQUARE && at.rows != at.cols) || draw(&at.seed, 2);
        length = has_size ? (size_t)sprintf(given, "%dx%d", at.rows, at.cols) : 0;
        if (at.rows * at.cols > 16 && needs != GOMOKU)
            length += (size_t)sprintf(given + length, has_size ? " k=3" : "k=3");
        const readings *found = read_bytes(file, save(text, file, &at.seed), length ? given : NULL,
                                           forms[_i].marks == digits ? "1,2,0" : NULL, &at.seed);
        length = needs >= WITH_MOVES ? ttt4_record_format(at.record, expected, sizeof expected)
                                     : ttt4_game_format(at.game, expected, sizeof expected);
        const char *position = strchr(found->positions, ' ');
        if (!position || strncmp(position + 1, expected, length) != 0 ||
            strcmp(position + 1 + length, "\n") != 0)
            ck_abort_msg("%s, %s its size, as\n%.900s\ngave\n%s%s", expected,
                         has_size ? "with" : "without", text, found->positions, found->messages);
        free(text);
        ttt4_record_free(at.record);
    }
}
END_TEST

/* A space before a line keeps it from the short cut for plain positions. */
START_TEST(the_short_cut_changes_nothing) {
    static const char *const parts[] = {"X",   "O.", "..", "/", "./", " ",
                                        "k=2", ",",  "\"", "#", ": ", "|"};
    uint64_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        char line[64] = "", file[128];
        for (char *end = line; end < line + 4 || (end < line + 40 && draw(&seed, 4));)
            end = stpcpy(end, parts[draw(&seed, draw(&seed, 3) ? 5 : LENGTH(parts))]);
        size_t length = (size_t)sprintf(file, "1x1\n%s\nX . O", line);
        static readings quick;
        quick = *read_bytes(file, length, NULL, NULL, NULL);
        length = (size_t)sprintf(file, "1x1\n %s\nX . O", line);
        const readings *plainly = read_bytes(file, length, NULL, NULL, NULL);
        if (strchr(line, '/') && (strcmp(quick.positions, plainly->positions) != 0 ||
                                  strcmp(quick.messages, plainly->messages) != 0))
            ck_abort_msg("%s gave\n%s%s", line, quick.positions, quick.messages);
    }
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, a_position_reads_back, 0, LENGTH(forms));
    tcase_add_test(quick, the_short_cut_changes_nothing);
}
