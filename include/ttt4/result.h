/** @file
 * What a search found out about a state, and about each of its moves.
 *
 * Best play is the fastest win, else a tie, else the slowest loss; or, in a game with a
 * `max_margin` hook, the best value, with the distance left unknown. Whatever is not
 * #TTT4_UNKNOWN is proven; a limit that runs out is no error, and never gives a guess.
 */
#ifndef TTT4_RESULT_H
#define TTT4_RESULT_H

#include <ttt4/status.h>

TTT4_BEGIN_DECLS

/** A state's result under best play, and a move. */
typedef struct ttt4_result {
    size_t size; /**< `sizeof(ttt4_result)`. */
    /** A legal move, however small the budget, which achieves what is proven of `winner` and
     * `plies`; #TTT4_NO_MOVE only if the game is over. */
    ttt4_move move;
    ttt4_outcome winner; /**< Who wins, #TTT4_TIE or #TTT4_UNKNOWN. */
    /** Moves to the end, or #TTT4_UNKNOWN. Best play does not rank ties by length, so a tie has a
     * distance only on a board, where it takes every free cell. */
    int32_t plies;
    ttt4_status stopped; /**< The limit that cut the work short, or #TTT4_OK. */
    int64_t estimate;    /**< If `winner` is unknown, a guess in which more is better for X. */
    uint64_t nodes;      /**< Nodes spent. */
    double seconds;      /**< Time spent. */
    /** How many plies deep the search got; 0 from the solver, and for a move made without one. */
    int64_t depth;
    /** With a `max_margin` hook, X's value under best play, with or without `move`, is proven to be
     * at least this. Otherwise, and from MCTS, 0. */
    int32_t least_margin;
    int32_t most_margin; /**< And at most this. The margin is proven if the two are equal. */
} ttt4_result;

/** Fills an empty #ttt4_result. */
#define TTT4_RESULT_INIT                                                                           \
    { sizeof(ttt4_result), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/** The result of one move. In an array of these, only the first needs its `size` set. */
typedef struct ttt4_score {
    size_t size;          /**< `sizeof(ttt4_score)`. */
    ttt4_move move;       /**< The move. */
    ttt4_outcome winner;  /**< Who wins after it, #TTT4_TIE or #TTT4_UNKNOWN. */
    int32_t plies;        /**< As in #ttt4_result, counting this move. */
    int32_t best;         /**< 1 if no move is better, 0 if one is, or #TTT4_UNKNOWN. */
    int64_t estimate;     /**< As in #ttt4_result. */
    int32_t least_margin; /**< As in #ttt4_result. */
    int32_t most_margin;  /**< As in #ttt4_result. */
} ttt4_score;

/** Fills an empty #ttt4_score. */
#define TTT4_SCORE_INIT                                                                            \
    { sizeof(ttt4_score), 0, 0, 0, 0, 0, 0, 0 }

TTT4_END_DECLS

#endif
