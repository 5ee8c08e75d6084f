/* Certificates of later positions, from which a larger one is joined. */
#ifndef TTT4_SOLVER_CERTIFICATE_PARTS_H
#define TTT4_SOLVER_CERTIFICATE_PARTS_H

#include <ttt4/certificate.h>

#include "core/budget.h"
#include "solver/certificate/writer.h"

typedef struct {
    const char *path;
    cell_bits marks[2]; /* X's and O's */
    ttt4_player to_move;
    ttt4_outcome winner;
    uint64_t begin, end;   /* of its lemmas, in its own file */
    lemma_place lemmas[2]; /* X's and O's, there; and once it is copied, in the new file */
    bool is_copied;
} proof_part;

typedef struct {
    proof_part *parts; /* those of unfinished positions on the same board */
    size_t count;
    const char *faulty;              /* the path of a file that is invalid, or could not be read */
    ttt4_certificate_report checked; /* of the last file */
} part_list;

/* Checks each file and reads its conclusion, until the budget stops. The caller frees `parts`, even
 * on failure. */
ttt4_status ttt4_parts_read(part_list *list, const ttt4_game *game, const char *const *paths,
                            size_t count, ttt4_budget *budget);

/* The part for just this position, or NULL. */
proof_part *ttt4_parts_find(const part_list *list, const ttt4_game *game);

/* How many parts have all of a position's marks. */
size_t ttt4_parts_count_from(const part_list *list, const ttt4_game *game);

/* Copies a part's lemmas unless that is done, and returns the one for a side. */
lemma_place ttt4_parts_copy(part_list *list, proof_part *part, ttt4_player prover,
                            certificate_writer *out);

/* Says whether the mover of an unfinished game has a move that wins it. */
bool ttt4_can_win_at_once(const ttt4_game *game);

/* Says whether a position has moves that each leave a game to prove. */
bool ttt4_can_split(const ttt4_game *game);

/* A symmetry of the position that maps a move onto a lower cell, or 0. */
int ttt4_symmetry_to_lower(const ttt4_game *game, ttt4_move move);

#endif
