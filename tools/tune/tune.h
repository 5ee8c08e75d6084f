/* The tool that tunes lib/gomoku on its own games. Nodes limit every search, so a run replays. */
#ifndef TUNE_H
#define TUNE_H

#include <stdio.h>
#include <stdlib.h>

#include "core/random.h"
#include "gomoku/state.h"

enum { MAX_GAME = 160 }; /* plies; a game that lasts so long is a tie */

typedef struct {
    ttt4_rules rules;
    uint64_t nodes; /* a move */
    int count;      /* of openings, games or passes */
    int rate;       /* of fitting, in percent of the usual */
    int results;    /* the percent of a position's target that is its game's result */
    ttt4_random random;
    int threads;                          /* that play matches */
    gomoku_evaluator evaluator, opponent; /* the second is for the library's side of a match */
    const network_weights *network;       /* NULL for the library's */
    gomoku_weights weights;
    gomoku_parameters parameters;
} tune_options;

typedef struct {
    int side, k; /* of the square board */
    int result;  /* 1 if X won, -1 if O did, or 0 */
    int opening; /* how many of the plies were not searched */
    int plies;
    struct {
        int played, best, estimate;
    } at[MAX_GAME];
} game_log;

static inline _Noreturn void fail(const char *message, const char *detail) {
    fprintf(stderr, "tune: %s%s\n", message, detail);
    exit(1);
}

/* A player that the caller frees. It borrows the setup's numbers, and sees any change to them. */
ttt4_gomoku *new_player(gomoku_setup setup);

static inline gomoku_setup setup_of(const tune_options *options) {
    return (gomoku_setup){options->evaluator, &options->weights, &options->parameters,
                          options->network};
}

/* The position after a log's first plies. */
ttt4_game replay(const game_log *log, const ttt4_rules *rules, int plies);

static inline ttt4_game empty_board(const tune_options *options) {
    return replay(&(game_log){.side = options->rules.rows, .k = options->rules.k}, &options->rules,
                  0);
}

/* A few random marks, which `judge` finds even to within `margin` points. */
game_log draw_opening(tune_options *options, ttt4_gomoku *judge, uint64_t nodes, int margin);

/* Plays an opening out, X first in `players`. One move in `stray`, unless that is zero, is not the
 * best. */
void play_out(tune_options *options, ttt4_gomoku *players[2], game_log *log, uint32_t stray);

/* A log as a line of numbers. Reading returns false at the end of the input. */
void write_log(const game_log *log);
bool read_log(game_log *log);

/* The text of lib/gomoku/weights.c. */
void write_weights(const gomoku_weights *weights);
void read_weights(const char *path, gomoku_weights *weights);

/* Sets a parameter by its name, or returns false. */
bool set_parameter(gomoku_parameters *parameters, const char *name, int value);

/* The commands. */
void print_openings(tune_options *options);
void print_games(tune_options *options);
void fit_weights(tune_options *options);
void play_match(tune_options *options);
void tune_parameters(tune_options *options);

#endif
