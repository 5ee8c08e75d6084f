/** @file
 * A game with its history: a start position and the moves since, saved as one line of text.
 */
#ifndef TTT4_RECORD_H
#define TTT4_RECORD_H

#include <ttt4/text.h>

TTT4_BEGIN_DECLS

#define TTT4_MAX_RECORD_TEXT 4096 /**< Room for any record. */

/** A record; opaque. */
typedef struct ttt4_record ttt4_record;

/** Makes a record with a copy of `start` and no moves, which the caller frees. */
TTT4_API ttt4_status ttt4_record_new(const ttt4_game *start, ttt4_record **record);

/** Makes `record` the same as `source`. It allocates nothing, and costs only what the game holds.
 */
TTT4_API ttt4_status ttt4_record_copy(ttt4_record *record, const ttt4_record *source);

/** Frees a record; takes NULL. */
TTT4_API void ttt4_record_free(ttt4_record *record);

/** Returns the start position, which the record owns. */
TTT4_API const ttt4_game *ttt4_record_start(const ttt4_record *record);

/** Returns the current position, which the record owns and keeps up to date. */
TTT4_API const ttt4_game *ttt4_record_game(const ttt4_record *record);

/** Returns how many moves were played and writes the first `capacity`; takes NULL, 0. */
TTT4_API size_t ttt4_record_get_moves(const ttt4_record *record, ttt4_move *moves, size_t capacity);

/** Plays and records a move; fails as ttt4_game_do_move() does. */
TTT4_API ttt4_status ttt4_record_do_move(ttt4_record *record, ttt4_move move);

/** Takes back the last move. Fails with #TTT4_ERR_NO_HISTORY at the start position. */
TTT4_API ttt4_status ttt4_record_undo_last(ttt4_record *record);

/** As ttt4_game_parse(), but keeps the moves; the caller frees the record. */
TTT4_API ttt4_status ttt4_record_parse(const char *text, int32_t default_k, ttt4_record **record,
                                       ttt4_parse_error *error);

/** As ttt4_record_parse(), with the `k`, `first` and `variant` of `defaults`, which may be NULL,
 * for what the text leaves out. */
TTT4_API ttt4_status ttt4_record_parse_with(const char *text, const ttt4_rules *defaults,
                                            ttt4_record **record, ttt4_parse_error *error);

/** Writes the saved game: the start position, then `moves=` if there are any. That is format
 * version 1, or 2 if it has `rules=`. It behaves as the writers of text.h do. */
TTT4_API size_t ttt4_record_format(const ttt4_record *record, char *text, size_t capacity);

/** Writes that line to the file `path`, whole or not at all; an older file stays until then, and
 * passes on its mode. Links are followed, even to a file that is yet to be made. A pipe, a device
 * or a name such as `/dev/stdout` is appended to. Fails with #TTT4_ERR_WRITE, and `errno` says why.
 */
TTT4_API ttt4_status ttt4_record_save(const ttt4_record *record, const char *path);

TTT4_END_DECLS

#endif
