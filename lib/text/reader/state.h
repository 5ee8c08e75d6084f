/* What the reader's parts share. It works in one pass and one direction. No file calls one that
 * comes later here:
 *
 *     lines.c              bytes become lines
 *     columns.c, tokens.c  a line becomes tokens
 *     report.c, titles.c   what the caller is given
 *     cells.c, block.c     rows of tokens gather in a block, which becomes a board
 *     the forms            each says if a line is its own, and makes a row or a position of it
 *     reader.c             offers each line to the forms in turn
 *
 * Every form ends by writing position text, so that positions are built and judged in one place. */
#ifndef TTT4_TEXT_READER_STATE_H
#define TTT4_TEXT_READER_STATE_H

#include <stdio.h>

#include "text/parser.h"
#include "text/reader/lines.h"
#include "text/reader/tokens.h"

/* A file gets each kind of notice a few times, and then a count. */
typedef enum {
    NOTICE_TITLE,
    NOTICE_CELLS,
    NOTICE_MOVES,
    NOTICE_QUOTE,
    NOTICE_SHAPE,
    NOTICE_TURN,
    NOTICE_SGF,
    NOTICE_KINDS
} notice_kind;

/* A line can end positions and be another, each with its notices. */
enum { MAX_POSITIONS = 3, MAX_REPORTS = 16, MAX_MESSAGE = 256 };

typedef struct {
    int count, given, next_record;
    bool has_had_position;
    const ttt4_game *last_game; /* of the last position or error; NULL for an error */
    ttt4_reading readings[MAX_REPORTS];
    char messages[MAX_REPORTS][MAX_MESSAGE];
    ttt4_record records[MAX_POSITIONS]; /* used in turn */
    uint64_t notices[NOTICE_KINDS], first_held_back[NOTICE_KINDS];
} report_queue;

/* A board may be drawn three lines a row. The UCI data set of Connect Four has its own order. */
enum { MAX_BLOCK_ROWS = 3 * TTT4_MAX_SIDE, UCI_ROWS = 6, UCI_CELLS = 42 };

/* The rows so far of a board that has a row a line. */
typedef struct {
    uint64_t line, last_line;    /* `line` is 0 while none is open */
    uint64_t rows, written_rows; /* the latter up to the last that is written */
    row_kind kind;
    int width;                    /* of its first row, in tokens */
    int uneven_row, uneven_width; /* the first that differs from it */
    int header_width;             /* 0 if it has no header */
    int first_bar, last_bar, rules;
    drawn_rule rule;
    bool has_labels, is_padded, may_be_rule; /* the last if its one row is hyphens */
    char keys[TTT4_MAX_RECORD_TEXT + 1];
    int rules_above[MAX_BLOCK_ROWS];
    token tokens[MAX_BLOCK_ROWS * MAX_ROW_TOKENS];
} row_block;

typedef struct {
    int rows, cols;
    bool is_labelled, has_names, is_coded, has_doubtful_edges;
    char cells[TTT4_MAX_CELLS]; /* 'X', 'O' and '.' */
} cell_grid;

/* A game of .psq or SGF: a size, stones that are set up, and moves. */
typedef struct {
    uint64_t line, faults;
    uint64_t rule;       /* TTT4_EXACT or TTT4_RENJU, if the file names it */
    bool has_left_board; /* moves after one off the board are ignored */
    int rows, cols, length;
    char first; /* 'X' or 'O', who moves after the setup; 0 if nothing says */
    char setup[TTT4_MAX_SIDE][TTT4_MAX_SIDE]; /* 'X', 'O', or 0 if free */
    char moves[TTT4_MAX_RECORD_TEXT];
} game_record;

typedef struct {
    uint64_t line, depth, bytes; /* the last line that held SGF; the depth is 0 between games */
    bool has_node, is_gomoku, is_past_main_line, has_variations, has_pass;
    quotation rule;
    bool in_value, is_escaped, name_is_whole, name_has_capitals;
    size_t name_length, value_length;
    char name[4], value[24]; /* cut short if they are longer */
} sgf_state;

struct ttt4_reader {
    ttt4_rules rules, titled_rules; /* the latter with what a title has added */
    mark_codes marks;
    bool no_titles, keeps_illegal, has_ended, is_wide_text;
    bool allows_prose; /* above the first position, and round drawn boards */

    text_line line;
    const char *rest; /* of a line that has given a position, and may hold more */
    /* The last line of each kind. Text is not blank, nor a row of empty columns. */
    uint64_t text_line, title_line, stray_line, position_line, block_line, psq_trailer_line;
    uint64_t header_line, name_line; /* of a line whose meaning the next one decides, or 0 */
    bool block_had_names, block_was_ruled, in_psq;
    ttt4_player captioned_turn; /* of the last board of a transcript */
    char name[64];
    struct {
        uint64_t line, last_line;
        int width;
    } flat; /* lines in a run that were each read as a whole board */
    struct {
        int leading[2];      /* the cells of the first row in letters, and in numbers */
        int position_column; /* as a header says, from 0; likewise the next two */
        bool has_index, is_by_columns, has_whole_boards;
        char separator[2];
    } sheet;
    struct {
        int depth;
        char quote, word[TTT4_MAX_CELLS + 1];
        size_t length;
    } array;
    sgf_state sgf;
    game_record game;
    token_row row, header;
    row_block block;
    report_queue reports;
    line_source source;
};

static inline bool takes_prose(const ttt4_reader *reader) {
    return reader->allows_prose && !reader->no_titles;
}

/* The side of the largest square that so many cells fill. */
static inline int side_within(int cells) {
    int side = 0;
    while (side < TTT4_MAX_SIDE && (side + 1) * (side + 1) <= cells)
        side++;
    return side;
}

/* What a form says of a line. FAULTY is its own too, and it has reported why. */
typedef enum { NOT_MINE, MINE, FAULTY } claim;

#define FORMAT_AT(at) __attribute__((format(printf, at, (at) + 1)))

/* report.c. A position's `place` is the column where its text starts, or 0 if it was rewritten. */
FORMAT_AT(4)
void ttt4_notice(ttt4_reader *reader, notice_kind kind, uint64_t line, const char *format, ...);
FORMAT_AT(3) claim ttt4_refuse(ttt4_reader *reader, uint64_t line, const char *format, ...);
claim ttt4_report_position(ttt4_reader *reader, uint64_t line, size_t place, const char *text,
                           const ttt4_rules *rules);
claim ttt4_report_cells(ttt4_reader *reader, uint64_t line, const cell_grid *board,
                        const char *keys, const ttt4_rules *rules);
void ttt4_report_counts(ttt4_reader *reader);

/* titles.c: says whether a column was meant as a position, even a faulty one; skips a title. */
bool ttt4_resembles_position(span text);
claim ttt4_skip_title(ttt4_reader *reader, uint64_t line, const char *text);

/* cells.c: finds the cells of a finished block. `stays_one_row` keeps a row from being a square. */
claim ttt4_find_cells(ttt4_reader *reader, row_block *block, bool stays_one_row, cell_grid *found);

/* block.c. A block ends by itself at the size that was given. `turn` is what a caption says. */
typedef enum { AT_OTHER_LINE, AT_CAPTION, AT_INPUT_END } block_ending;
claim ttt4_block_add(ttt4_reader *reader, const token_row *row);
void ttt4_block_add_keys(ttt4_reader *reader, span keys);
void ttt4_block_end(ttt4_reader *reader, block_ending ending, ttt4_player turn);
void ttt4_block_close(ttt4_reader *reader); /* at some other line */
/* Follows the lines that are each read as a board of `width` cells; 0 ends such a run. */
void ttt4_follow_flat_rows(ttt4_reader *reader, int width);

/* game_record.c. A game reports its first fault alone. Moves count from zero, from the top left. */
void ttt4_start_game(ttt4_reader *reader);
void ttt4_size_game(ttt4_reader *reader, int rows, int cols);
#define FAIL_GAME(self, ...)                                                                       \
    ((self)->game.faults++ ? FAULTY : ttt4_refuse(self, (self)->line.number, __VA_ARGS__))
void ttt4_add_move(ttt4_reader *reader, int row, int col);
void ttt4_end_game(ttt4_reader *reader);

/* The forms. Each takes a whole line, and some its first column too. */
claim ttt4_take_sgf(ttt4_reader *reader, const char *at);
claim ttt4_take_array(ttt4_reader *reader, const char *line);
claim ttt4_take_psq(ttt4_reader *reader, const char *line);
claim ttt4_take_moves(ttt4_reader *reader, const char *line);
claim ttt4_take_drawing(ttt4_reader *reader, const char *line, column first);
claim ttt4_take_caption(ttt4_reader *reader, const char *line);
claim ttt4_take_sheet(ttt4_reader *reader, const char *line, column first);
claim ttt4_take_position(ttt4_reader *reader, column first);

/* Each reports what its form has left open. */
void ttt4_end_sgf(ttt4_reader *reader);
void ttt4_end_psq(ttt4_reader *reader);

#endif
