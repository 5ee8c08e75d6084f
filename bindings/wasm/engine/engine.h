/* The library's calls, in a form that JavaScript can make: numbers and strings go in, and lines of
 * JSON come out on standard output. module/types.ts describes each line.
 *
 * engine_open() sets the game that the other calls work on.
 */
#ifndef TTT4_WEB_ENGINE_H
#define TTT4_WEB_ENGINE_H

#include <stdio.h>
#include <ttt4/ttt4.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define EXPORT(name)
#endif

EXPORT("allocate") void *engine_allocate(size_t bytes);
EXPORT("release") void engine_release(void *block);
EXPORT("about") void engine_about(void);

/* position.c */
EXPORT("open") void engine_open(const char *text);
EXPORT("openPreset") void engine_open_preset(const char *name);
EXPORT("play") void engine_play(const char *name);
EXPORT("rewind") void engine_rewind(size_t moves_kept);
EXPORT("describe") void engine_describe(void);
EXPORT("findCell") void engine_find_cell(const char *name);
EXPORT("reach") void engine_reach(void);

/* reading.c */
EXPORT("read")
void engine_read(const char *bytes, size_t count, const char *board, int32_t k, const char *variant,
                 const char *marks);

/* search.c. JavaScript has no unsigned 64-bit number, so counts and seeds come as doubles. */
EXPORT("limit") void engine_limit(double nodes, double seconds, size_t memory, bool no_book);
EXPORT("solve") void engine_solve(void);
EXPORT("scoreMoves") void engine_score_moves(bool winners_only);
EXPORT("choose") void engine_choose(const char *level, double seed);

/* study.c */
EXPORT("why") void engine_why(void);
EXPORT("review") void engine_review(void);

/* picture.c. A score is SCORE_NUMBERS numbers: its move, winner, plies, best and estimate. */
enum { SCORE_NUMBERS = 5 };
EXPORT("draw")
void engine_draw(const ttt4_move *line, size_t line_length, const double *score_numbers,
                 size_t score_count, const char *caption, bool has_numbers);

/* match.c */
EXPORT("match") void engine_match(const char *x, const char *o, double games, double seed);

/* What the files share. */
const ttt4_record *current_record(void);
const ttt4_game *current_game(void);
const ttt4_limits *current_limits(void);
ttt4_status need_analyzer(ttt4_analyzer **kept);
ttt4_status new_bot(const char *level, uint64_t seed, ttt4_bot **bot);

/* json.c. The first two print an error's line, unless the status is TTT4_OK. */
bool succeeds(ttt4_status status);
bool parses(ttt4_status status, const ttt4_parse_error *error);
void print_string(const char *text);
void print_move(const ttt4_game *game, ttt4_move cell);
void print_verdict(ttt4_outcome winner, int32_t plies);
void print_result(const ttt4_result *result);
void print_cells(const ttt4_move *cells, size_t count);
void end_line(void);
const char *outcome_json(ttt4_outcome outcome);
const char *truth_json(int32_t truth);
char mark_of(ttt4_player player);

#endif
