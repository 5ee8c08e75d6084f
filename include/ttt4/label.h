/** @file
 * The analyzer's results for an array of positions, into flat arrays.
 */
#ifndef TTT4_LABEL_H
#define TTT4_LABEL_H

#include <ttt4/analyzer.h>

TTT4_BEGIN_DECLS

/** Positions, and the caller's arrays for their labels. Each array has one entry or one row for
 * each position, and a row has an entry for each cell. Any array but `boards` may be NULL, and none
 * may overlap another. Winners, distances and `best` are as in #ttt4_result and #ttt4_score. */
typedef struct ttt4_label_arrays {
    size_t size;          /**< `sizeof(ttt4_label_arrays)`. */
    size_t positions;     /**< How many positions the arrays hold. */
    size_t cells;         /**< The length of a row: the board's rows × cols. */
    const int8_t *boards; /**< Rows of #TTT4_X, #TTT4_O and #TTT4_NOBODY. */
    /** The side to move. Where this is NULL or #TTT4_NOBODY, the marks tell, as they do for
     * ttt4_game_from_cells(). */
    const int8_t *to_move;
    size_t winners_only; /**< Non-zero: label as ttt4_analyzer_find_winners() does. */

    int8_t *winners;      /**< Who wins, #TTT4_TIE or #TTT4_UNKNOWN. */
    int16_t *plies;       /**< Moves to the end, or #TTT4_UNKNOWN. */
    ttt4_move *moves;     /**< A move that achieves those; #TTT4_NO_MOVE if the game is over. */
    int8_t *move_winners; /**< Rows: who wins after a move; 0 for a cell that is no legal move. */
    int16_t *move_plies;  /**< Rows: the distance, counting the move; 0 for such a cell. */
    int8_t *move_best;    /**< Rows: 1, 0 or #TTT4_UNKNOWN; 0 for such a cell. */
} ttt4_label_arrays;

/** Fills a #ttt4_label_arrays with no arrays. */
#define TTT4_LABEL_ARRAYS_INIT                                                                     \
    { sizeof(ttt4_label_arrays), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/** Labels each position under `rules`, as ttt4_analyzer_score_moves() would.
 *
 * The limits of time, nodes and depth hold for each position, and leave unknown what they cut
 * short. The threads share the positions and the memory. In progress reports, `nodes` counts the
 * positions that are done.
 *
 * Fails with #TTT4_ERR_SHAPE, with #TTT4_ERR_CANCELLED, or at the first position that
 * ttt4_game_from_cells() would refuse. Whether it fails or not, `done`, unless it is NULL, gets how
 * many positions from the first on have their labels; so that is the index of a refused one. */
TTT4_API ttt4_status ttt4_analyzer_label(ttt4_analyzer *analyzer, const ttt4_rules *rules,
                                         const ttt4_label_arrays *arrays, const ttt4_limits *limits,
                                         size_t *done);

TTT4_END_DECLS

#endif
