/** @file
 * Where a game went wrong: a verdict on each of its moves, the better moves, and the move that
 * lost it. Moves are numbered by `ply`, from 1 at the start of the record or history.
 */
#ifndef TTT4_REVIEW_H
#define TTT4_REVIEW_H

#include <ttt4/history.h>
#include <ttt4/limits.h>
#include <ttt4/record.h>

TTT4_BEGIN_DECLS

/** What is proven of a move that was played; or #TTT4_UNKNOWN. */
typedef int32_t ttt4_grade;
#define TTT4_BEST 1    /**< No move is better. A forced move is best even if no winner is known. */
#define TTT4_KEEPS 2   /**< The winner stays the same, but the move is not proven best. */
#define TTT4_BLUNDER 3 /**< It gives away a win or a tie. */
#define TTT4_ILLEGAL 4 /**< The rules refuse it, or it names no cell. It ends the review. */

/** Returns the static word "best", "keeps", "blunder" or "illegal"; for all else, "unknown". */
TTT4_API const char *ttt4_grade_name(ttt4_grade grade);

/** The last review that was run, and tables that live from run to run; opaque. */
typedef struct ttt4_review ttt4_review;

/** A review as a whole. */
typedef struct ttt4_review_result {
    size_t size;   /**< `sizeof(ttt4_review_result)`. */
    size_t length; /**< How many moves were judged, an illegal one included. */
    /** The loser's move from which on `winner` is proven to win. It is a blunder, or else unknown,
     * and then the game may have been lost sooner. 0 if nobody is proven to win, or if the start
     * was lost and stayed so. */
    size_t losing_ply;
    ttt4_outcome winner; /**< Of the position after the last legal move, or #TTT4_UNKNOWN. */
    ttt4_status stopped; /**< The limit that cut the work short, or #TTT4_OK. */
    uint64_t nodes;      /**< Nodes spent. */
    double seconds;      /**< Time spent. */
} ttt4_review_result;

/** Fills an empty #ttt4_review_result. */
#define TTT4_REVIEW_RESULT_INIT                                                                    \
    { sizeof(ttt4_review_result), 0, 0, 0, 0, 0, 0 }

/** One move of a review. Winners and distances are as in #ttt4_result. */
typedef struct ttt4_judgement {
    size_t size; /**< `sizeof(ttt4_judgement)`. */
    /** What a player types for the move; for an illegal one, what was given, in printable ASCII and
     * perhaps cut short. In a game that is no board, its number, if that fits. */
    char name[TTT4_MAX_CELL_TEXT];
    ttt4_move move;       /**< The move; #TTT4_NO_MOVE if an illegal move names none. */
    ttt4_player player;   /**< Who played it. */
    ttt4_grade verdict;   /**< #TTT4_BEST or another of the four above, or #TTT4_UNKNOWN. */
    ttt4_status refusal;  /**< Why the move is illegal; otherwise #TTT4_OK. */
    ttt4_outcome before;  /**< The winner before the move. */
    ttt4_outcome after;   /**< The winner after it; unknown if it is illegal. */
    int32_t plies_before; /**< The distance before the move. */
    int32_t plies_after;  /**< The distance of the position after it, which leaves the move out. */
    int32_t is_forced;    /**< 1 if it is forced, as in ttt4_game_is_forced(); or 0. */
    /** With an unknown verdict and no better move, one to look at, or #TTT4_NO_MOVE. If `before` is
     * known, it keeps that winner. Otherwise the move played is proven to lose, and this is a
     * guess. */
    ttt4_move suggestion;
    /** With an unknown verdict, the move that the gomoku engine prefers, which may be the one
     * played. It is #TTT4_NO_MOVE on other boards, or if a limit came first, and then the rest
     * are 0. All four are guesses. */
    ttt4_move preferred;
    int32_t estimate_before; /**< As in #ttt4_result; 30,000 either way where a win is proven. */
    int32_t estimate_after;  /**< The same after the move. */
    /** 1 if the engine prefers another move, and the mover's estimate falls by 200 or more,
     * counting no lead beyond 450; or 0. */
    int32_t is_probable_mistake;
} ttt4_judgement;

/** Fills an empty #ttt4_judgement. */
#define TTT4_JUDGEMENT_INIT                                                                        \
    { sizeof(ttt4_judgement), {0}, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/** Makes a review of no moves, which the caller frees. */
TTT4_API ttt4_status ttt4_review_new(ttt4_review **review);

/** Frees a review; takes NULL. */
TTT4_API void ttt4_review_free(ttt4_review *review);

/** Reviews a record's moves, in place of the last game's. The limits are for the whole game, whose
 * easy positions are settled first. With no limit of time or nodes it proves every winner, however
 * long that takes, and spends a few seconds at most on distances. */
TTT4_API ttt4_status ttt4_review_run(ttt4_review *review, const ttt4_record *record,
                                     const ttt4_limits *limits, ttt4_review_result *result);

/** As ttt4_review_run(), in any game. It takes the history's moves back on its state, and plays
 * them again. With margins, a best move is one of the best margin, and a blunder changes the
 * winner. If `do_move` or `undo_move` fails, the state may be left among those moves. */
TTT4_API ttt4_status ttt4_review_run_history(ttt4_review *review, const ttt4_history *history,
                                             const ttt4_limits *limits, ttt4_review_result *result);

/** Gives the judgement of a move, from 1 to the review's `length`. */
TTT4_API ttt4_status ttt4_review_get_move(const ttt4_review *review, size_t ply,
                                          ttt4_judgement *judgement);

/** Returns how many moves are proven better than that one, and writes the first `capacity`; takes
 * NULL, 0. They are the best moves and then, after a blunder or an illegal move, the others that
 * keep the win or the tie; each group in the order of their names, or of `find_all_moves`. */
TTT4_API size_t ttt4_review_get_better(const ttt4_review *review, size_t ply, ttt4_move *moves,
                                       size_t capacity);

/** As ttt4_record_parse_with(), but an illegal move is no error. The record ends before it, and
 * keeps it for ttt4_review_run() until a move is played or taken back. A reader does the same with
 * its option `keeps_illegal`. */
TTT4_API ttt4_status ttt4_record_parse_for_review(const char *text, const ttt4_rules *defaults,
                                                  ttt4_record **record, ttt4_parse_error *error);

TTT4_END_DECLS

#endif
