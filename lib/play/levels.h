/* A bot's level, as the stages that it goes through. */
#ifndef TTT4_PLAY_LEVELS_H
#define TTT4_PLAY_LEVELS_H

#include <ttt4/bot.h>

#include "play/stages.h"

/* The kinds of game, by the best help that they offer. */
enum {
    WITH_ORACLE = 1, /* one with a solver of its own */
    WITH_EVALUATION = 2,
    WITH_NEITHER = 4,
    WITH_ADVICE = 8, /* an oracle that also has advice */
    NO_ORACLE = WITH_EVALUATION | WITH_NEITHER,
    ANY_GAME = WITH_ORACLE | WITH_ADVICE | NO_ORACLE,
};

typedef struct {
    bot_stage *run;
    unsigned kinds;      /* of game, in which it runs */
    unsigned share;      /* in percent, of the budget that is left */
    unsigned chance;     /* in percent, that it runs; 0 is always */
    uint64_t most_nodes; /* of a tiny board; 0 is no limit */
} stage_plan;

enum { MAX_STAGES = 19 };

typedef struct {
    const char *name;
    int32_t depth;        /* that its search looks ahead; 0 is no limit */
    bool takes_all_given; /* a caller's limit replaces `nodes`, and does not just cut it short */
    bool never_errs;      /* without one, it takes what a proof needs where that is sure to end */
    uint64_t nodes;       /* for a move, on a tiny board */
    stage_plan stages[MAX_STAGES]; /* with none, it plays any legal move */
} level_plan;

/* NULL if there is no such level. */
const level_plan *ttt4_level_plan(ttt4_level level);

#endif
