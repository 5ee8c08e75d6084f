/* Df-pn has one implementation, in the headers of this folder. Each width_CxL.c compiles it for
 * sets of C words of cells and L words of lines, so that on a small board every set is a register.
 */
#ifndef TTT4_SOLVER_DFPN_WIDTH_H
#define TTT4_SOLVER_DFPN_WIDTH_H

#include "solver/method.h"
#include "solver/table.h"

typedef struct {
    const void *grid; /* from the width's new_grid() */
    ttt4_solver_table *table;
    ttt4_budget *budget;
    const ttt4_game *game; /* unfinished; either side may be to move */
    ttt4_player attacker;
} dfpn_question;

typedef struct {
    int most_cells, most_lines;
    unsigned position_nodes; /* what the budget pays for a position */
    size_t key_size, entry_size;
    /* The board's lines as sets, to be given to free(); NULL if memory ran out. */
    void *(*new_grid)(const ttt4_game *game, const line_table *lines);
    ttt4_status (*answer)(const dfpn_question *question, ttt4_answer *answer);
    /* Drafts the proof of a verdict, with `memory` for the lemmas that it may use again. */
    void (*write_proof)(const dfpn_question *question, ttt4_verdict verdict, size_t memory,
                        certificate_writer *out);
} dfpn_width;

extern const dfpn_width ttt4_dfpn_1x1, ttt4_dfpn_1x2, ttt4_dfpn_1x4, ttt4_dfpn_2x3, ttt4_dfpn_4x10,
    ttt4_dfpn_7x18, ttt4_dfpn_11x43;

#endif
