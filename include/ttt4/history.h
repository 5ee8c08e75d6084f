/** @file
 * The moves played in any game, so that they can be taken back and listed.
 */
#ifndef TTT4_HISTORY_H
#define TTT4_HISTORY_H

#include <ttt4/state.h>

TTT4_BEGIN_DECLS

/** A list of moves, and the state that they are played on; opaque. */
typedef struct ttt4_history ttt4_history;

/** Makes an empty history, which the caller frees. It borrows the state, which from now on changes
 * only through the history, or in ways that are undone, as in a search. */
TTT4_API ttt4_status ttt4_history_new(ttt4_state state, ttt4_history **history);

/** Frees a history, and leaves its state as it is; takes NULL. */
TTT4_API void ttt4_history_free(ttt4_history *history);

/** Plays and lists a move. Fails with #TTT4_ERR_GAME_OVER; or, for a move that `find_all_moves`
 * does not list, with #TTT4_ERR_ILLEGAL_X or #TTT4_ERR_ILLEGAL_O. */
TTT4_API ttt4_status ttt4_history_do_move(ttt4_history *history, ttt4_move move);

/** Takes back the last move. Fails with #TTT4_ERR_NO_HISTORY if there is none. */
TTT4_API ttt4_status ttt4_history_undo_last(ttt4_history *history);

/** Returns how many moves were played and writes the first `capacity`; takes NULL, 0. */
TTT4_API size_t ttt4_history_get_moves(const ttt4_history *history, ttt4_move *moves,
                                       size_t capacity);

TTT4_END_DECLS

#endif
