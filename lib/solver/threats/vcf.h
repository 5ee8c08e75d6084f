/* Victory by continuous fours (VCF): a win by moves that each threaten to win, so that the other
 * side never has a choice. Such a move is called a four, whatever k is. */
#ifndef TTT4_SOLVER_THREATS_VCF_H
#define TTT4_SOLVER_THREATS_VCF_H

#include "solver/threats/zone.h"

typedef struct {
    int length;
    int16_t cells[CELL_ROOM]; /* a four and its block in turn, and last the winning mark */
    int steps;                /* fours tried: a running total, for the budget */
} vcf_sequence;

typedef struct {
    int16_t move, block;
    bool has_sequel; /* it makes room for another four */
} four;

/* Says whether a side's mark on a free cell is a four that leaves the other side no threat.
 * `second` gets another cell that it threatens, or TTT4_NO_MOVE. */
bool ttt4_four_at(const line_counts *board, int side, int cell, four *found, int *second);

/* Looks briefly for a VCF of the side that is to move, which has no threat. It follows only fours
 * that build on the last one. */
bool ttt4_find_quick_vcf(line_counts *board, int side, vcf_sequence *vcf);

/* The zone of one of the attacker's VCFs. */
void ttt4_vcf_zone(const vcf_sequence *vcf, const line_table *lines, win_zone *zone);

#endif
