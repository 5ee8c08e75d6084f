#include "solver/threats/vcf.h"

#include "solver/threats/parameters.h"

/* A VCF that is missed is left to a wider search, so these bound only the cost. */
enum { MOST_FOURS = 32 };

bool ttt4_four_at(const line_counts *board, int side, int cell, four *found, int *second) {
    *found = (four){.move = (int16_t)cell, .block = TTT4_NO_MOVE};
    *second = TTT4_NO_MOVE;
    int blocked = 0;
    for (line_span each = lines_through(board->lines, cell); each.at < each.end; each.at++) {
        int own = board->lacks[side][*each.at], other = board->lacks[!side][*each.at];
        blocked += other == 1 && counts_is_absent(board, own);
        if (own > 3 || !counts_is_absent(board, other)) continue;
        if (own == 3) {
            found->has_sequel = true;
            continue;
        }
        int gap = counts_gap(board, *each.at, cell);
        if (found->block == TTT4_NO_MOVE) found->block = (int16_t)gap;
        if (gap != found->block) *second = gap;
    }
    return found->block != TTT4_NO_MOVE && blocked == board->ripe_count[!side][0];
}

typedef struct {
    int count;
    int16_t cells[MOST_FOURS];
} cell_list;

static inline void list_gaps(const line_counts *board, int line, cell_list *list) {
    int gaps[2] = {counts_gap(board, line, TTT4_NO_MOVE)};
    gaps[1] = counts_gap(board, line, gaps[0]);
    for (int i = 0; i < 2 && list->count < MOST_FOURS; i++) {
        int known = 0;
        while (known < list->count && list->cells[known] != gaps[i])
            known++;
        if (known == list->count) list->cells[list->count++] = (int16_t)gaps[i];
    }
}

/* The cells of the fours in lines through `last`, or in any line if that is TTT4_NO_MOVE. */
static void list_candidates(const line_counts *board, int side, int last, cell_list *list) {
    list->count = 0;
    if (counts_has(board, !side, 1)) {
        int threat = counts_next(board, !side, 1, 0);
        list->cells[list->count++] = (int16_t)counts_gap(board, threat, TTT4_NO_MOVE);
    } else if (last == TTT4_NO_MOVE) {
        for (int line = -1; (line = counts_next(board, side, 2, line + 1)) >= 0;)
            list_gaps(board, line, list);
    } else {
        for (line_span each = lines_through(board->lines, last); each.at < each.end; each.at++)
            if (bits_has(board->ripe[side][1].words, *each.at)) list_gaps(board, *each.at, list);
    }
}

static bool extend(line_counts *board, int side, int last, vcf_sequence *vcf, int last_step) {
    cell_list list;
    four fours[MOST_FOURS];
    int count = 0, length = vcf->length;
    bool is_forced = counts_has(board, !side, 1);
    list_candidates(board, side, last, &list);
    for (int i = 0, second; i < list.count; i++) {
        if (!ttt4_four_at(board, side, list.cells[i], &fours[count], &second)) continue;
        if (second != TTT4_NO_MOVE) {
            vcf->cells[vcf->length++] = fours[count].move;
            vcf->cells[vcf->length++] = fours[count].block;
            vcf->cells[vcf->length++] = (int16_t)second;
            return true;
        }
        count += is_forced || fours[count].has_sequel;
    }
    for (const four *each = fours; each < fours + count && vcf->steps < last_step; each++) {
        vcf->steps++;
        vcf->cells[length] = each->move;
        vcf->cells[length + 1] = each->block;
        vcf->length = length + 2;
        ttt4_counts_mark(board, side, each->move);
        ttt4_counts_mark(board, !side, each->block);
        bool wins = extend(board, side, is_forced ? TTT4_NO_MOVE : each->move, vcf, last_step);
        ttt4_counts_unmark(board, !side, each->block);
        ttt4_counts_unmark(board, side, each->move);
        if (wins) return true;
    }
    return false;
}

bool ttt4_find_quick_vcf(line_counts *board, int side, vcf_sequence *vcf) {
    vcf->length = 0;
    return counts_has(board, side, 2) &&
           extend(board, side, TTT4_NO_MOVE, vcf, vcf->steps + QUICK_STEPS);
}

void ttt4_vcf_zone(const vcf_sequence *vcf, const line_table *lines, win_zone *zone) {
    ttt4_zone_start(zone, lines, vcf->cells[vcf->length - 1]);
    for (int i = vcf->length - 2; i > 0; i -= 2) {
        ttt4_zone_block(zone, lines, vcf->cells[i]);
        ttt4_zone_attack(zone, lines, vcf->cells[i - 1]);
    }
}
