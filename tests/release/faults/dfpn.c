/* Df-pn with faults. Each rule's header is read first, and the rest of df-pn gets its wrapper. */
#ifndef WIDTH
#define WIDTH ttt4_dfpn_1x1
#define CELL_WORDS 1
#define LINE_WORDS 1
#endif

#include <string.h>

#include "planted.h"
#include "solver/dfpn/position.h"

/* The position, but for a side's lines if the fault is planted. */
static position blind_to(const position *pos, int side, const char *fault) {
    position seen = *pos;
    if (is_planted(fault)) seen.key.live[side] = lines_none();
    return seen;
}

static void faulty_play(const board_grid *grid, position *pos, int cell) {
    line_set *own = &pos->key.live[mover_of(pos)];
    line_set before = *own;
    play(grid, pos, cell);
    if (is_planted("dfpn-flanks")) *own = before;
    if (is_planted("longer-lines")) {
        position plain = *pos;
        plain.key.kind = PLAIN_GAME;
        drop_longer_lines(grid, &plain, !mover_of(pos), lines_and(*own, grid->through[cell]));
        *own = plain.key.live[!mover_of(pos)];
    }
    line_set through = lines_minus(lines_and(*own, grid->through[cell]), pos->within[1]);
    if (is_planted("redundant-lines") && lines_count(through) > 1)
        lines_remove(own, lines_first(through));
}
#define play faulty_play

static void faulty_drop_dead_cells(const board_grid *grid, position *pos) {
    position seen = blind_to(pos, DEFENDER, "dead-cells");
    if (is_planted("complete-games")) seen.key.kind = LENIENT_GAME;
    drop_dead_cells(grid, &seen);
    pos->key.free = seen.key.free;
}
#define drop_dead_cells faulty_drop_dead_cells

static void faulty_load_position(const board_grid *grid, const ttt4_game *game,
                                 ttt4_player attacker, position *pos) {
    load_position(grid, game, attacker, pos);
    if (!is_planted("first-flanks")) return;
    static board_grid plain;
    plain = *grid;
    memset(plain.flanked, 0, sizeof plain.flanked);
    load_position(&plain, game, attacker, pos);
}
#define load_position faulty_load_position

#include "solver/dfpn/vcf.h"

static cell_set faulty_winning_cells(const board_grid *grid, const position *pos, int side) {
    if (is_planted("forced-moves") && cells_count(pos->key.free) == 9)
        return free_in_lines(grid, pos, lines_needing(pos, side, 2));
    return winning_cells(grid, pos, side);
}
#define winning_cells faulty_winning_cells

static bool faulty_find_vcf(const board_grid *grid, const position *pos, int side, vcf_line *vcf) {
    position seen = blind_to(pos, !side, "dfpn-vcf");
    if (!find_vcf(grid, &seen, side, vcf)) return false;
    seen = blind_to(&seen, !side, "spoilers");
    vcf_line unopposed;
    if (find_vcf(grid, &seen, side, &unopposed)) vcf->spoilers = unopposed.spoilers;
    return true;
}
#define find_vcf faulty_find_vcf

#include "solver/dfpn/pairing.h"

static bool faulty_find_pairing(const board_grid *grid, const position *pos, pairing_search *search,
                                cell_set *paired) {
    position seen = *pos;
    line_set *lines = &seen.key.live[ATTACKER];
    if (is_planted("pairings") && lines_count(*lines) > 1) lines_remove(lines, lines_first(*lines));
    return find_pairing(grid, &seen, search, paired);
}
#define find_pairing faulty_find_pairing

#include "solver/dfpn/dominance.h"

static cell_set faulty_drop_dominated_moves(const board_grid *grid, const position *pos,
                                            cell_set *moves, pruned_moves *pruned) {
    position seen = blind_to(pos, DEFENDER, "dominated-cells");
    static board_grid plain;
    if (is_planted("flanking-stand-ins")) {
        plain = *grid;
        plain.is_exact = false;
        grid = &plain;
    }
    cell_set stand_ins = drop_dominated_moves(grid, &seen, moves, pruned);
    return is_planted("stand-ins") ? cells_none() : stand_ins;
}
#define drop_dominated_moves faulty_drop_dominated_moves

#include "solver/dfpn/symmetric_moves.h"

static bool faulty_drop_symmetric_moves(const board_grid *grid, const position *pos,
                                        cell_set *moves, pruned_moves *pruned) {
    position seen = blind_to(pos, ATTACKER, "symmetry");
    seen = blind_to(&seen, DEFENDER, "symmetry");
    return drop_symmetric_moves(grid, &seen, moves, pruned);
}
#define drop_symmetric_moves faulty_drop_symmetric_moves

#include "solver/dfpn/examine.h"

static bool faulty_prune_moves(const board_grid *grid, const position *pos, int depth, entry *known,
                               vcf_line *vcf, pruned_moves *pruned) {
    bool faces_vcf = prune_moves(grid, pos, depth, known, vcf, pruned);
    if (faces_vcf && is_planted("zones-of-defences")) known->zone = cells_none();
    return faces_vcf;
}
#define prune_moves faulty_prune_moves

#include "solver/dfpn/instance.h"
