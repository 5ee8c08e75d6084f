/* The reader behind the opaque handle. reader.c offers each line to the forms in turn, and the one
 * that takes it reports what it finds, through report.c.
 *
 * Every form rewrites its board as a line of position text, so that positions are built and judged
 * in one place, ttt4_report_position(). */
#ifndef TTT4_TEXT_READER_READER_H
#define TTT4_TEXT_READER_READER_H

#include "board/record.h"
#include "text/reader/columns.h"
#include "text/reader/grid.h"
#include "text/reader/lines.h"
#include "text/reader/move_list.h"

/* A file gets each kind of notice a few times, and then a count; from NOTICE_ONCE on, just once. */
typedef enum {
    NOTICE_TITLE,
    NOTICE_MORE_CELLS,
    NOTICE_MORE_MOVES,
    NOTICE_QUOTE,
    NOTICE_SHAPE,
    NOTICE_TURN,
    NOTICE_SGF,
    NOTICE_ONCE,
    NOTICE_ONE_ROW = NOTICE_ONCE,
    NOTICE_SQUARE,
    NOTICE_DRAWN_SHEET,
    NOTICE_EMPTY_ROW,
    NOTICE_KINDS
} notice_kind;

/* A line can end one position and be another, each with its notices. */
enum { MAX_POSITIONS = 2, MAX_REPORTS = 16, MAX_MESSAGE = 256 };

/* What the last line has brought. */
typedef struct {
    int count, given;
    bool has_had_position;
    const ttt4_game *last_game; /* of the last position or error; NULL for an error */
    ttt4_reading readings[MAX_REPORTS];
    char messages[MAX_REPORTS][MAX_MESSAGE];
    ttt4_record records[MAX_POSITIONS]; /* used in turn */
    int next_record;
    struct {
        uint64_t count, first_held_back;
    } notices[NOTICE_KINDS];
} report_queue;

/* The lines within a quoted column. They are kept until it closes, in case it never does. */
typedef struct {
    uint64_t line; /* where it opened; 0 if none is open */
    uint64_t replay_line;
    size_t length, replayed;
    bool is_replaying, has_waiting_line;
    text_line waiting; /* the line that showed the quote to be a stray */
    char lines[MAX_LINE];
} quoted_note;

typedef struct {
    int side;    /* of its square boards; 0 until a row settles it */
    int columns; /* that looked like cells in the row that did */
} sheet_shape;

typedef struct {
    sheet_shape shapes[2]; /* for rows of letters, and of numbers */
    bool has_whole_boards;
    uint64_t block_line, block_last; /* unlabelled rows in a run, which may be one drawn board */
    int block_width;
} sheet_state;

struct ttt4_reader {
    ttt4_rules rules;
    ttt4_rules titled_rules; /* the same, with what a title has added */
    mark_codes marks;
    bool allows_prose; /* above the first position, and round drawn boards */
    bool no_titles, keeps_illegal, has_ended;

    text_line line;
    uint64_t last_text_line;     /* not blank, nor a row of empty columns */
    uint64_t last_position_line; /* of position text; a picture of it may follow */
    uint64_t last_grid_line;     /* or that of a caption under it */
    bool last_grid_was_labelled, last_grid_was_ruled;
    ttt4_player captioned_turn; /* of the last board of a transcript */

    sheet_state sheet;
    psq_state psq;
    sgf_state sgf;
    game_record game;
    uint64_t header_line; /* 0 if no header waits for its rows */
    drawn_row header;
    grid drawn;
    report_queue reports;
    quoted_note note;
    line_source source;
};

static inline bool takes_prose(const ttt4_reader *reader) {
    return reader->allows_prose && !reader->no_titles;
}

#define REPORT_FORMAT(at) __attribute__((format(printf, at, (at) + 1)))

/* report.c */
REPORT_FORMAT(4)
void ttt4_report_notice(ttt4_reader *reader, notice_kind kind, uint64_t line, const char *format,
                        ...);
REPORT_FORMAT(3)
void ttt4_report_error(ttt4_reader *reader, uint64_t line, const char *format, ...);

/* Reports the position that a text describes, or its fault. `place` is the column where the text
 * starts in its line, or 0 if it was rewritten. Returns the game, or NULL. */
const ttt4_game *ttt4_report_position(ttt4_reader *reader, uint64_t line, size_t place,
                                      const char *text, const ttt4_rules *rules);

/* The same for a board of 'X', 'O' and '.', and its keys. If numbers were read as its marks, a
 * fault may be that they mean others. */
const ttt4_game *ttt4_report_cells(ttt4_reader *reader, uint64_t line, const grid_cells *board,
                                   const char *keys, const ttt4_rules *rules);

/* Reports how many notices of each kind were held back. */
void ttt4_report_counts(ttt4_reader *reader);

/* notes.c: gives the next line that is not within a quoted column, or says that there is none yet;
 * and sees whether the current line opens such a column. */
bool ttt4_notes_next_line(ttt4_reader *reader);
void ttt4_notes_watch(ttt4_reader *reader);

/* Each form says whether it has taken the line. */
bool ttt4_sgf_take(ttt4_reader *reader);
bool ttt4_psq_take(ttt4_reader *reader, const char *text);
bool ttt4_grid_take(ttt4_reader *reader, span text);
bool ttt4_sheet_take_grid_row(ttt4_reader *reader, const char *line);
bool ttt4_sheet_take(ttt4_reader *reader, const char *line);
bool ttt4_prose_take_caption(ttt4_reader *reader, const char *text);

/* Each reports what its form has left open. A grid ends at a caption or at the end of the input, or
 * else at some other line; `turn` is the side that the caption gives, if any. */
void ttt4_sgf_end(ttt4_reader *reader);
void ttt4_psq_end(ttt4_reader *reader);
void ttt4_sheet_end(ttt4_reader *reader);
typedef enum { AT_OTHER_LINE, AT_CAPTION, AT_INPUT_END } grid_ending;
void ttt4_grid_end(ttt4_reader *reader, grid_ending ending, ttt4_player turn);

/* grid.c: adds a row, and ends the grid if that makes the size that was given. */
void ttt4_grid_add(ttt4_reader *reader, const drawn_row *row, bool is_sheet, bool is_written);

/* position_line.c: the rules for what a line leaves out. One with its own k= owes a title nothing.
 */
const ttt4_rules *ttt4_position_line_rules(const ttt4_reader *reader, const char *text);

/* Reads a column of the current line as position text. */
void ttt4_position_line_read(ttt4_reader *reader, column field);

/* Says how to give a square to whoever may not have meant a board of one row. */
void ttt4_notice_one_row(ttt4_reader *reader, uint64_t line, int cells);

/* prose.c: says whether a column was meant as a position, even a faulty one, and so is no title. */
bool ttt4_prose_resembles_position(span text);
void ttt4_prose_skip(ttt4_reader *reader, uint64_t line, const char *text);

#endif
