/* What every suite shares. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <stdio.h>
#include <ttt4/ttt4.h>

#include "naive.h"

/* Each suite defines this. */
void add_tests(TCase *quick, TCase *slow);

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

/* Calls Check only on failure, which suits exhaustive loops: a passing ck_assert takes 3 µs. */
#define REQUIRE(condition) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, #condition, NULL))
/* The same, and shows the position. */
#define REQUIRE_AT(game, condition)                                                                \
    ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, #condition, game))
#define OK(call) REQUIRE((call) == TTT4_OK)

_Noreturn void fail_at(const char *file, int line, const char *condition, const ttt4_game *game);

/* The game that a line of position text describes; the caller frees it. */
ttt4_game *game_from(const char *text);

ttt4_game *empty_game(int rows, int cols, int k);

/* Every mix of the rules that mix is a number below this. */
enum { MIXES = (TTT4_MISERE | TTT4_EXACT | TTT4_GRAVITY) + 1 };

/* Empty boards under a mix of the rules. */
naive_board naive_under(int rows, int cols, int k, int variant);
ttt4_game *game_under(int rows, int cols, int k, int variant);

/* The library's game with a naive board's rules, marks and turn; the second must succeed. */
ttt4_status load_naive(const naive_board *naive, ttt4_game **game);
ttt4_game *game_like(const naive_board *naive);

/* Plays or undoes a cell of the `ttt4_game *` at `context`; a `follow` for naive_visit_all(). */
void follow_on_game(void *context, int cell, bool is_undo);

/* The library's name for a naive result's winner. */
ttt4_outcome outcome_for(int winner);

/* Requires a result, and the scores unless they are NULL, to be the naive minimax's. */
void require_naive_scores(const ttt4_game *game, naive_board *naive, naive_result *memo,
                          const ttt4_result *result, const ttt4_score *scores,
                          bool ties_have_plies);

/* A cell by its name. */
ttt4_move cell_of(const ttt4_game *game, const char *name);

/* A seeded number from 0 to `bound` - 1. */
int draw(uint64_t *seed, int bound);

/* Plays up to `count` random moves. */
void play_randomly(ttt4_game *game, int count, uint64_t *seed);

/* The same in any game with no more moves than a board. */
void play_state_randomly(ttt4_state state, int count, uint64_t *seed);

/* "X", "O" or "tie" as an outcome. */
ttt4_outcome outcome_named(const char *name);

/* A number that must be all of `text`. */
uint64_t number_from(const char *text);

int occurrences(const char *text, const char *part);

/* A tab-separated file with a header. */
typedef struct {
    FILE *file;
    char line[1024];
    char *fields[16];
} table_file;

/* `path` is below tests/. */
table_file open_table(const char *path);

/* Fills `fields`; at the end it closes the file and returns false. */
bool next_row(table_file *table);

#endif
