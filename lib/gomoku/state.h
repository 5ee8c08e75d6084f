/* The selective search, and what its parts share. Scores are the mover's, and all are guesses. */
#ifndef TTT4_GOMOKU_STATE_H
#define TTT4_GOMOKU_STATE_H

#include <stdlib.h>

#include "core/pool.h"
#include "gomoku/cache.h"
#include "gomoku/engine.h"
#include "gomoku/network/network.h"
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
    int top, floor;          /* the greatest policy of any cell, and the least that is listed yet */
    int killer;              /* the last move that cut a search short at this height */
    const uint8_t *policies; /* the field's or `rated`: 0 on a marked cell, and up to 255 */
    uint8_t rated[SCAN_ROOM];
    ranked_move moves[TTT4_MAX_CELLS];
} ranked_moves;

/* The moves of the root, best first as far as the search has come. */
typedef struct {
    rated_move guesses[TTT4_MAX_CELLS];
    size_t count, wanted;
    int plies;     /* of the last search that was finished */
    int clear;     /* how many in a row have found the choice clear */
    bool is_ahead; /* the first estimate is from the search after that */
    int top_policy;
    int16_t policies[TTT4_MAX_CELLS]; /* by cell */
} root_moves;

/* How an engine is made. It borrows the numbers; NULL stands for the library's. */
typedef struct {
    gomoku_evaluator evaluator;
    const gomoku_weights *weights;
    const gomoku_parameters *parameters;
    const network_weights *network;
} gomoku_setup;

/* What the network's value, and its policy for a whole board, cost in visits. */
enum { VALUE_VISITS = 4, POLICY_VISITS = 2 };

enum { EVALUATIONS = 1 << 15 };

/* How many of a node's moves can wait because another thread is searching them. */
enum { MOST_PUT_OFF = 8 };

/* What comes before the field starts as zeros. */
struct ttt4_gomoku {
    gomoku_setup setup;
    gomoku_parameters parameters;
    ttt4_budget *budget;
    int credit; /* visits that the budget has been charged for */
    pool_seat seat;
    ttt4_gomoku *helper; /* the next thread's engine, or NULL */
    ttt4_gomoku *first;  /* the first thread's, whose evaluations all share */
    gomoku_cache cache;
    gomoku_network *network; /* NULL while the patterns judge */
    gomoku_field field;
    int16_t history[2][TTT4_MAX_CELLS]; /* [side][cell]: how well the move has done of late */
    root_moves root;
    ttt4_move line[MAX_HEIGHT];
    ranked_moves lists[MAX_HEIGHT];
    /* The network's latest values, by their keys: 16 bits of the key above 16 of the value. */
    _Atomic uint32_t evaluations[EVALUATIONS];
};

/* NULL if there is no memory. */
ttt4_gomoku *ttt4_gomoku_new_with(const gomoku_setup *setup);

/* The parameters that an engine so made uses for a game. */
gomoku_parameters ttt4_gomoku_parameters(const gomoku_setup *setup, const ttt4_game *game);

static inline bool setup_uses_network(const gomoku_setup *setup, const ttt4_game *game) {
    return setup->evaluator == BY_NETWORK && ttt4_network_serves(game);
}

/* The three steps of ttt4_gomoku_rank(), on a loaded field. The second can be taken again. */
void ttt4_root_moves_start(ttt4_gomoku *engine, const ttt4_game *game, const rated_move *guesses,
                           size_t count, size_t wanted);
void ttt4_root_moves_deepen(ttt4_gomoku *engine);
void ttt4_root_moves_finish(const root_moves *root, ttt4_budget *budget, rated_move *guesses);

/* A guess at the mover's lead, and its policy for a free cell. */
int ttt4_gomoku_evaluate(ttt4_gomoku *engine);
int ttt4_gomoku_policy(ttt4_gomoku *engine, int cell);

/* An entry's move, if the mover may play it; otherwise NO_CELL. */
static inline int playable_move(const gomoku_field *field, cache_entry entry) {
    bool is_free =
        entry.bound && (int)entry.move < field->cells && field_is_free(field, entry.move);
    return is_free && field_allows(field, entry.move) ? entry.move : NO_CELL;
}

/* Asks to look at one more position; false means stop. */
static inline bool may_visit(ttt4_gomoku *engine) {
    if (--engine->credit >= 0) return !engine->budget->stopped;
    engine->credit += VISITS_PER_NODE;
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
void ttt4_list_answers(ttt4_gomoku *engine, ranked_moves *list, int least_four);

/* Starts an empty list for a node under no such threat. */
void ttt4_list_start(ttt4_gomoku *engine, ranked_moves *list);

/* Adds the moves within `gap` of the most urgent that are not listed yet. */
void ttt4_list_widen(const ttt4_gomoku *engine, ranked_moves *list, int gap);

/* Notes that the move at an index cut a search short, and that those before it did not. */
void ttt4_list_reward(ttt4_gomoku *engine, ranked_moves *list, int index, int depth);

/* The score of threats_verdict()'s `plies`, which is not zero. */
static inline int verdict_score(const gomoku_field *field, int plies) {
    return plies > 0 ? GUESS_WIN - field->height - plies : field->height - plies - GUESS_WIN;
}

#endif
