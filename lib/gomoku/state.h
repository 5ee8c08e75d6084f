/* The selective search, and what its parts share. Scores are the mover's, and all are guesses. */
#ifndef TTT4_GOMOKU_STATE_H
#define TTT4_GOMOKU_STATE_H

#include <stdlib.h>

#include "gomoku/cache.h"
#include "gomoku/engine.h"
#include "gomoku/parameters.h"
#include "gomoku/threats.h"

/* A win scores GUESS_WIN less the plies to it from the root. */
enum { GUESS_WIN = 30000, GUESS_INFINITE = GUESS_WIN + 1 };

typedef struct {
    uint16_t cell;
    int16_t policy;
} ranked_move;

/* The moves of one node, listed in stages, each with its most urgent move first. */
typedef struct {
    int count;
    int top, floor; /* the greatest policy of any cell, and the least that is listed yet */
    int killer;     /* the last move that cut a search short at this height */
    ranked_move moves[TTT4_MAX_CELLS];
} ranked_moves;

struct ttt4_gomoku {
    gomoku_parameters parameters;
    ttt4_budget *budget;
    uint64_t visits; /* to positions, in this call */
    gomoku_cache cache;
    int16_t history[2][TTT4_MAX_CELLS]; /* [side][cell]: how well the move has done of late */
    gomoku_field field;
    ranked_moves lists[MAX_HEIGHT];
};

/* As ttt4_gomoku_new(), with weights that it borrows. */
ttt4_gomoku *ttt4_gomoku_new_with(const gomoku_weights *weights);

/* Asks to look at one more position; false means stop. */
static inline bool may_visit(ttt4_gomoku *engine) {
    if (engine->visits++ % VISITS_PER_NODE) return !engine->budget->stopped;
    return budget_spend(engine->budget);
}

/* The score of the field's position if it lies between alpha and beta, and otherwise a bound on
 * that side of them. It means nothing once the budget has stopped. */
int ttt4_gomoku_search(ttt4_gomoku *engine, int alpha, int beta, int depth);

/* Plays a move and scores it. Unless it is the node's first, it is tried `reduction` less deep and
 * with no window, and searched in full only if it beats alpha. */
int ttt4_gomoku_try(ttt4_gomoku *engine, int move, int alpha, int beta, int depth, int reduction,
                    bool is_first);

/* How much less deep to try a node's move number `index`, from 0, that is `gap` less urgent than
 * the most urgent. */
int ttt4_gomoku_reduction(const gomoku_parameters *parameters, int depth, int index, int gap);

/* The score of a win by fours alone, or 0 if it finds none. The other side must have no five. */
int ttt4_gomoku_vcf(ttt4_gomoku *engine);

/* Lists the answers to a threat of an open four: real defences, and fours from `least_four` up. */
void ttt4_list_answers(const ttt4_gomoku *engine, ranked_moves *list, int least_four);

/* Starts an empty list for a node under no such threat. */
void ttt4_list_start(const ttt4_gomoku *engine, ranked_moves *list);

/* Adds the moves within `gap` of the most urgent that are not listed yet. */
void ttt4_list_widen(const ttt4_gomoku *engine, ranked_moves *list, int gap);

/* Notes that the move at an index cut a search short, and that those before it did not. */
void ttt4_list_reward(ttt4_gomoku *engine, ranked_moves *list, int index, int depth);

/* The score of threats_verdict()'s `plies`, which is not zero. */
static inline int verdict_score(const gomoku_field *field, int plies) {
    return plies > 0 ? GUESS_WIN - field->height - plies : field->height - plies - GUESS_WIN;
}

#endif
