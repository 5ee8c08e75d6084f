/** @file
 * Reads files of positions as people and programs write them, in constant memory: lines of position
 * text, spreadsheet rows, drawn boards, arrays, lists of moves, transcripts, Gomocup `.psq` and
 * gomoku SGF. It takes UTF-8; convert other encodings first. docs/formats.md describes each form.
 *
 * Call ttt4_reader_next() until it gives #TTT4_READ_END. Whenever it gives #TTT4_READ_MORE, push
 * more bytes or end the input. Where the bytes are cut makes no difference.
 */
#ifndef TTT4_READER_H
#define TTT4_READER_H

#include <ttt4/record.h>

TTT4_BEGIN_DECLS

#define TTT4_MAX_PUSH 65536 /**< The most bytes that a reader takes at a time. */

/** A reader of one file; opaque. */
typedef struct ttt4_reader ttt4_reader;

/** What the file itself may not say. Messages call these `--board`, `-k` and `--marks`. */
typedef struct ttt4_reader_options {
    size_t size; /**< `sizeof(ttt4_reader_options)`. */
    /** NULL, or rules for what a position leaves out. `rows` and `cols`, both or neither, are the
     * size of boards that are given as cells or as a row a line; with neither, it is inferred. With
     * them, a bare list of moves is a game. A board of over 16 cells that gets no `k` from here,
     * its line or a title is an error, #TTT4_ERR_NO_K; but `.psq` and SGF have 5. */
    const ttt4_rules *rules;
    /** NULL, or the file's codes for X, O and a free cell, such as "1,2,0". Each has up to 15 bytes
     * and no white space, and the last may be empty. */
    const char *marks;
    size_t no_titles; /**< Non-zero: text that is no position is an error, never a title. */
    /** Non-zero: a game with an illegal move is a position, as ttt4_record_parse_for_review() reads
     * it, and no error. */
    size_t keeps_illegal;
} ttt4_reader_options;

/** Fills a #ttt4_reader_options with the defaults. */
#define TTT4_READER_OPTIONS_INIT                                                                   \
    { sizeof(ttt4_reader_options), 0, 0, 0, 0 }

#define TTT4_READ_END 0      /**< The input has ended, and all of it is read. */
#define TTT4_READ_MORE 1     /**< The reader needs more input, or its end. */
#define TTT4_READ_POSITION 2 /**< A position. */
#define TTT4_READ_NOTICE 3   /**< Something was skipped, or was read in one of several ways. */
#define TTT4_READ_ERROR 4    /**< A position is faulty. The reader goes on after it. */

/** What a reader has found. The record and the message last until its next ttt4_reader_next(). */
typedef struct ttt4_reading {
    size_t size;               /**< `sizeof(ttt4_reading)`. */
    const ttt4_record *record; /**< A position with its moves; otherwise NULL. */
    const char *message;       /**< A notice or an error, in printable ASCII; otherwise empty. */
    size_t column;             /**< Of an error, in bytes from 1; 0 if it has no one place. */
    uint64_t line;             /**< Where the position or the message's subject starts, from 1. */
    int32_t kind;              /**< #TTT4_READ_POSITION, or another of the five above. */
    ttt4_status status;        /**< An error's cause; otherwise #TTT4_OK. */
} ttt4_reading;

/** Fills an empty #ttt4_reading. */
#define TTT4_READING_INIT                                                                          \
    { sizeof(ttt4_reading), 0, 0, 0, 0, 0, 0 }

/** Makes a reader, which the caller frees; no later call allocates. `options` may be NULL, and are
 * copied. Fails as ttt4_game_new() does on bad rules, and with #TTT4_ERR_SYNTAX on bad marks. */
TTT4_API ttt4_status ttt4_reader_new(const ttt4_reader_options *options, ttt4_reader **reader);

/** Frees a reader; takes NULL. */
TTT4_API void ttt4_reader_free(ttt4_reader *reader);

/** Copies in the next bytes of the file; takes NULL, 0. Fails with #TTT4_ERR_CAPACITY if they are
 * over #TTT4_MAX_PUSH or earlier ones are still unread, which they never are after
 * #TTT4_READ_MORE, and with #TTT4_ERR_END_OF_INPUT after ttt4_reader_end(). */
TTT4_API ttt4_status ttt4_reader_push(ttt4_reader *reader, const void *bytes, size_t count);

/** Says that the file has no more bytes. */
TTT4_API ttt4_status ttt4_reader_end(ttt4_reader *reader);

/** Gives the next thing found. Faulty input is a reading, not a failure. A position comes as soon
 * as its last line has; where only the line after it shows the end, it comes with that line. */
TTT4_API ttt4_status ttt4_reader_next(ttt4_reader *reader, ttt4_reading *reading);

TTT4_END_DECLS

#endif
