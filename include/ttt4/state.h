/** @file
 * The generic state: any two-player, zero-sum game of perfect information.
 *
 * A search undoes moves last-in-first-out and leaves the state as it found it. It asks whose turn
 * it is after every move, so a side may move twice. A function that fails ends the search with
 * its status. ttt4_state_check() tests a game against the contracts below.
 */
#ifndef TTT4_STATE_H
#define TTT4_STATE_H

#include <ttt4/status.h>

TTT4_BEGIN_DECLS

#define TTT4_MAX_KEY 256         /**< The room, in bytes, that a key hook is offered. */
#define TTT4_MAX_ESTIMATE 100000 /**< Evaluations are clamped to plus or minus this. */
#define TTT4_MAX_MARGIN 30000    /**< The largest value, either way, of a game with margins. */
#define TTT4_NEVER INT32_MAX     /**< From `soonest_win`: the player cannot force a win. */

/** A game's functions. The first six are required; the hooks after them may be NULL. */
typedef struct ttt4_state_ops {
    size_t size; /**< `sizeof(ttt4_state_ops)`. */
    /** Returns how many legal moves there are and writes the first `capacity`, in any fixed
     * order; takes NULL, 0. An unfinished state has at least one move, a finished one none. */
    size_t (*find_all_moves)(const void *self, ttt4_move *moves, size_t capacity);
    /** Plays a move, or fails and changes nothing. */
    ttt4_status (*do_move)(void *self, ttt4_move move);
    /** Takes back `move`, the last one played. */
    ttt4_status (*undo_move)(void *self, ttt4_move move);
    /** Says whether the game has ended. */
    bool (*game_over)(const void *self);
    /** Gives a finished game's value: positive if X won, negative if O won, zero for a tie. */
    ttt4_status (*get_value)(const void *self, int *value);
    /** Returns the side to move: #TTT4_X or #TTT4_O. */
    ttt4_player (*to_move)(const void *self);

    /** Writes 1 to `capacity` bytes that identify the state exactly, the turn included, and
     * returns how many. Keys are compared whole. Without a key a search keeps no table. */
    size_t (*key)(const void *self, uint8_t *key, size_t capacity);
    /** As `key`, but equal for states that a symmetry of the game maps onto each other, with the
     * same side to move. Tables prefer it, and counting takes its classes from it. */
    size_t (*class_key)(const void *self, uint8_t *key, size_t capacity);
    /** As `find_all_moves` on an unfinished state, but with the most promising move first. It may
     * leave moves out, and must keep the distance: one of the best moves stays in. Counting and the
     * scoring of every move bypass it. */
    size_t (*candidate_moves)(const void *self, ttt4_move *moves, size_t capacity);
    /** On an unfinished state, returns a number of plies such that `player` cannot force a win in
     * fewer, or #TTT4_NEVER. 1 is always right; more prunes, and keeps the distance. */
    int32_t (*soonest_win)(const void *self, ttt4_player player);
    /** Guesses how good an unfinished state is for X; zero is even. It ranks the moves that a
     * search could not prove, and is never part of a proof. */
    int32_t (*evaluate)(const void *self);
    /** Returns the value of one uniformly random game from an unfinished state, drawn from `seed`
     * alone. It lets MCTS bypass `do_move` and `undo_move`. */
    int (*playout)(const void *self, uint64_t seed);
    /** As `find_all_moves` on an unfinished state, but only the moves, such as captures, that make
     * `evaluate` unreliable until they are played; often none. Estimates follow them past the
     * horizon, the first listed first. */
    size_t (*noisy_moves)(const void *self, ttt4_move *moves, size_t capacity);
    /** Makes the size of the value count: best play is then the best value, however long it takes,
     * and `candidate_moves` must keep a move of the best value. Returns a number from 1 to
     * #TTT4_MAX_MARGIN that no value of a game from this state exceeds, either way. */
    int32_t (*max_margin)(const void *self);
    /** Returns a copy for another thread to play on, or NULL if memory ran out. With this,
     * `free_state` and a key, a search uses the threads that its limits offer. */
    void *(*copy_state)(const void *self);
    /** Frees what `copy_state` returned. */
    void (*free_state)(void *copy);
    /** Lets a handle keep its tables from one `self` to another. Set it if the key tells apart all
     * variants of the game that these functions serve. */
    bool shares_tables;
} ttt4_state_ops;

/** Fills a #ttt4_state_ops with no functions. */
#define TTT4_STATE_OPS_INIT                                                                        \
    { sizeof(ttt4_state_ops), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/** A game's functions and the object that they work on. It owns neither. */
typedef struct ttt4_state {
    const ttt4_state_ops *ops; /**< The functions. */
    void *self;                /**< Their first argument. */
} ttt4_state;

/** Calls the state's `find_all_moves`; 0 if it has none. */
TTT4_API size_t ttt4_state_find_all_moves(ttt4_state state, ttt4_move *moves, size_t capacity);
/** Calls the state's `do_move`. */
TTT4_API ttt4_status ttt4_state_do_move(ttt4_state state, ttt4_move move);
/** Calls the state's `undo_move`. */
TTT4_API ttt4_status ttt4_state_undo_move(ttt4_state state, ttt4_move move);
/** Calls the state's `game_over`; true if it has none. */
TTT4_API bool ttt4_state_game_over(ttt4_state state);
/** Calls the state's `get_value`. */
TTT4_API ttt4_status ttt4_state_get_value(ttt4_state state, int *value);
/** Calls the state's `to_move`; #TTT4_NOBODY if it has none. */
TTT4_API ttt4_player ttt4_state_to_move(ttt4_state state);

TTT4_END_DECLS

#endif
