/* What a particular game knows that a search through its state cannot: who wins a position, which
 * moves look best, and what a careless move looks like. Bots and the analyzer ask it, and never
 * name the game. */
#ifndef TTT4_PLAY_ORACLE_H
#define TTT4_PLAY_ORACLE_H

#include <ttt4/state.h>

#include "core/advice.h"
#include "core/budget.h"
#include "core/random.h"

typedef struct {
    uint64_t node_cost;       /* how many nodes of a tiny board take as long as one of this game */
    uint64_t simulation_cost; /* the same for a simulation of MCTS */
    uint64_t ample_nodes;     /* for `measure` to settle any state of the game; or 0 */
    size_t width;             /* how many candidates of a state are worth an estimate; 0 is all */
    int32_t plies_left;       /* the most that the game can last, or 0 if that is not known */
    int32_t tie_plies;        /* the distance of a tie, or TTT4_UNKNOWN */
    bool has_solver;          /* `solve` reaches further than the search, and so deserves a share */
    bool has_distances;       /* `measure` serves this state, and is quicker than the search */
    bool has_advice;          /* `advise` serves this state, which has up to MAX_ADVISED_MOVES */
    bool has_short_wins;      /* so does `wins_within`, which outreaches the search in short wins */
} game_traits;

enum { MAX_ADVISED_MOVES = 1024 };

typedef struct ttt4_oracle ttt4_oracle;

/* The first member of a game's own struct. Each function takes a state of that game. */
struct ttt4_oracle {
    void (*free)(ttt4_oracle *self);
    game_traits (*describe)(ttt4_state state);
    /* Proves the winner, with a move that keeps it; or leaves it unknown, at a limit.
     * `cannot_win` is a side that is known to have no forced win, or TTT4_NOBODY; with one, a tie's
     * move is only a guess. */
    ttt4_status (*solve)(ttt4_oracle *self, ttt4_state state, ttt4_player cannot_win,
                         ttt4_budget *budget, ttt4_result *verdict);
    /* Proves the winner and then the distance, with a move that keeps what is proven. */
    ttt4_status (*measure)(ttt4_oracle *self, ttt4_state state, ttt4_budget *budget,
                           ttt4_result *verdict);
    /* A move that a hasty player might make; or TTT4_NO_MOVE where even that player would think,
     * which for one who `minds_threats` is also wherever the game can end at once. */
    ttt4_move (*careless_move)(ttt4_state state, ttt4_random *random, bool minds_threats);
    /* Sorts some of the state's moves by guesses, best first; equal ones keep their order. The
     * first `wanted` get their own estimates, and the rest one that is no better. It sets the
     * budget's `depth` to how far it looked. */
    ttt4_status (*advise)(ttt4_oracle *self, ttt4_state state, ttt4_budget *budget,
                          rated_move *moves, size_t count, size_t wanted);
    /* Proves whether a player wins within so many plies, up to MOST_PROVEN_PLIES, unless the budget
     * stops. The state is unfinished. */
    ttt4_status (*wins_within)(ttt4_oracle *self, ttt4_state state, ttt4_player player, int plies,
                               ttt4_budget *budget, bool *wins);
};

#endif
