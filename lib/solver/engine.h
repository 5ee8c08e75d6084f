/* An engine answers one question: can the attacker force a win?
 *
 * There is one implementation, in the headers of engine/. Each engine_CxL.c compiles it for sets of
 * C words of cells and L words of lines, so that on a small board every set is a register.
 */
#ifndef TTT4_SOLVER_ENGINE_H
#define TTT4_SOLVER_ENGINE_H

#include "board/board.h"
#include "core/budget.h"
#include "solver/certificate/scribe.h"
#include "solver/table.h"

/* The defender holds if it ties or wins. */
typedef enum { UNDECIDED, ATTACKER_WINS, DEFENDER_HOLDS } ttt4_verdict;

typedef struct {
    const void *grid; /* from the engine's new_grid() */
    ttt4_solver_table *table;
    ttt4_budget *budget;
    const ttt4_game *game; /* unfinished; either side may be to move */
    ttt4_player attacker;
} ttt4_question;

typedef struct {
    ttt4_verdict verdict;
    /* If the verdict suits the mover, a move that keeps it, or TTT4_NO_MOVE if every move does.
     * Otherwise a guess, or TTT4_NO_MOVE. */
    ttt4_move move;
} ttt4_answer;

typedef struct {
    int most_cells, most_lines;
    bool needs_popcnt;
    unsigned position_nodes; /* what the budget pays for a position */
    size_t key_size, entry_size;
    /* The lines of the game's board, to be given to free(); NULL if memory ran out. */
    void *(*new_grid)(const ttt4_game *game);
    ttt4_status (*answer)(const ttt4_question *question, ttt4_answer *answer);
    /* Drafts the proof of a verdict, with `memory` for the lemmas that it may use again. */
    void (*write_proof)(const ttt4_question *question, ttt4_verdict verdict, size_t memory,
                        scribe *out);
} ttt4_engine;

extern const ttt4_engine ttt4_engine_1x1, ttt4_engine_1x1_popcnt;
extern const ttt4_engine ttt4_engine_1x2, ttt4_engine_1x2_popcnt;
extern const ttt4_engine ttt4_engine_2x3, ttt4_engine_2x3_popcnt;
extern const ttt4_engine ttt4_engine_1x4, ttt4_engine_4x10, ttt4_engine_7x18, ttt4_engine_11x43;

#if defined(__x86_64__) || defined(__i386__)
#define POPCNT_IS_OPTIONAL 1
#define processor_has_popcnt() __builtin_cpu_supports("popcnt")
#else
#define POPCNT_IS_OPTIONAL 0
#define processor_has_popcnt() false
#endif

#endif
