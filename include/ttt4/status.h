/** @file
 * Status codes and their messages.
 */
#ifndef TTT4_STATUS_H
#define TTT4_STATUS_H

#include <ttt4/base.h>

TTT4_BEGIN_DECLS

/** #TTT4_OK, or the cause of a failure. The numbers never change. */
typedef int32_t ttt4_status;

#define TTT4_OK 0 /**< Success. */

#define TTT4_ERR_ARGUMENT 1    /**< An argument is NULL or out of range. */
#define TTT4_ERR_STRUCT_SIZE 2 /**< A struct's `size` is wrong. */
#define TTT4_ERR_CAPACITY 3    /**< An array is too short for the answer. */
#define TTT4_ERR_NO_MEMORY 4   /**< An allocation failed. */
#define TTT4_ERR_THREAD 5      /**< A thread could not be started. */
#define TTT4_ERR_OVERFLOW 6    /**< A count does not fit in 64 bits. */

#define TTT4_ERR_BOARD_SIZE 10     /**< A side is not from 1 to #TTT4_MAX_SIDE. */
#define TTT4_ERR_K 11              /**< `k` is not from 1 to the longer side. */
#define TTT4_ERR_NO_SUCH_PLAYER 12 /**< A player is neither X nor O. */
#define TTT4_ERR_NO_SUCH_CELL 13   /**< A cell is not on the board. */
#define TTT4_ERR_CELL_TAKEN 14     /**< The cell holds a mark already. */
#define TTT4_ERR_CELL_FREE 15      /**< The cell holds no mark to undo. */
#define TTT4_ERR_OUT_OF_TURN 16    /**< The other player is to move. */
#define TTT4_ERR_GAME_OVER 17      /**< The game has ended. */
#define TTT4_ERR_IN_PLAY 18        /**< The game has not ended. */
#define TTT4_ERR_TWO_WINNERS 19    /**< Both sides have a line. */
#define TTT4_ERR_TURN_UNCLEAR 20   /**< The counts of marks do not tell whose turn it is. */
#define TTT4_ERR_NO_HISTORY 21     /**< The record holds no move to undo. */
#define TTT4_ERR_ILLEGAL_X 22      /**< In a match, X chose an illegal move. */
#define TTT4_ERR_ILLEGAL_O 23      /**< In a match, O chose an illegal move. */
#define TTT4_ERR_NO_SUCH_RULE 24   /**< A rule is not misère, exact, gravity or renju. */
#define TTT4_ERR_FLOATING 25       /**< Under gravity, a mark would be above a free cell. */
#define TTT4_ERR_COVERED 26        /**< Under gravity, the mark to undo has another on top. */
#define TTT4_ERR_COLUMN_FULL 27    /**< Under gravity, the column that was named is full. */
#define TTT4_ERR_NO_K 28           /**< A board of over 16 cells was given without its `k`. */
#define TTT4_ERR_RENJU                                                                             \
    29 /**< Renju was given without room for five, or with another `k` or rule. */

#define TTT4_ERR_SYNTAX 30       /**< Text is not in the expected form. */
#define TTT4_ERR_END_OF_INPUT 31 /**< The input stream has ended. */
#define TTT4_ERR_READ 32         /**< A read failed or was interrupted; see `errno`. */
#define TTT4_ERR_WRITE 33        /**< A write failed; see `errno`. */

#define TTT4_ERR_TIME_LIMIT 40   /**< The time limit ran out. */
#define TTT4_ERR_NODE_LIMIT 41   /**< The node limit ran out. */
#define TTT4_ERR_DEPTH_LIMIT 42  /**< The depth limit, or #TTT4_MAX_PLIES, was reached. */
#define TTT4_ERR_MEMORY_LIMIT 43 /**< The memory limit was reached. */
#define TTT4_ERR_CANCELLED 44    /**< The caller cancelled. */

#define TTT4_ERR_NO_MOVES 50        /**< An unfinished state lists no move. */
#define TTT4_ERR_MOVE_REFUSED 51    /**< A state refused a move that it listed. */
#define TTT4_ERR_UNDO_INCOMPLETE 52 /**< Undoing a move did not restore the state. */
#define TTT4_ERR_KEY_CLASH 53       /**< States that differ have equal keys. */
#define TTT4_ERR_BAD_HOOK 54        /**< A state's function broke its contract in another way. */
#define TTT4_ERR_NO_KEY 55          /**< The call needs a state with a `key` hook. */
#define TTT4_ERR_CYCLE 56           /**< The game can repeat a state, so its games are endless. */

#define TTT4_ERR_NOT_PLAIN 60       /**< There are no certificates for these rules. */
#define TTT4_ERR_NOT_CERTIFICATE 61 /**< A file is not a valid certificate. */
#define TTT4_ERR_NO_PROOF 62        /**< A result could not be proven again, to write it down. */

#define TTT4_ERR_SHAPE 75            /**< Arrays do not fit the board or the batch. */
#define TTT4_ERR_OTHER_RULES 76      /**< A game has another size, `k` or variant than is needed. */
#define TTT4_ERR_NO_SUCH_SYMMETRY 77 /**< A symmetry is not one of the game's. */

#define TTT4_ERR_OVERLINE 80     /**< Under renju, X's mark would make a run of six or more. */
#define TTT4_ERR_DOUBLE_FOUR 81  /**< Under renju, X's mark would make two fours. */
#define TTT4_ERR_DOUBLE_THREE 82 /**< Under renju, X's mark would make two threes. */

/** Codes from here up are left to users; one that a hook returns reaches the caller unchanged. */
#define TTT4_ERR_USER 1000

/** Returns a static, lower-case English phrase for any status; never NULL. */
TTT4_API const char *ttt4_status_message(ttt4_status status);

TTT4_END_DECLS

#endif
