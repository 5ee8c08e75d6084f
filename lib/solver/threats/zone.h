/* The zone of a win: all that its proof asks of the defender's marks.
 *
 * With the same marks of the attacker, and under `exact` the same cells in pairs, the win stands
 * wherever `cells` are free and each of the defender's live lines still lacks `need[line]` marks.
 * Zones are built from the end of a proof back to its start: each function here turns the zone
 * after a step into the zone before it.
 */
#ifndef TTT4_SOLVER_THREATS_ZONE_H
#define TTT4_SOLVER_THREATS_ZONE_H

#include "solver/threats/line_counts.h"

/* Only the first zone_size() bytes are in use. */
typedef struct {
    cell_bits cells;
    uint8_t need[LINE_ROOM];
} win_zone;

size_t ttt4_zone_size(const line_table *lines);

/* The attacker wins at once on a cell. */
void ttt4_zone_start(win_zone *zone, const line_table *lines, int cell);

/* The attacker marks a cell. */
void ttt4_zone_attack(win_zone *zone, const line_table *lines, int cell);

/* The defender's mark on a cell kills its lines that the cell flanks. */
void ttt4_zone_flank(win_zone *zone, const line_table *lines, int cell);

/* The defender blocks a threat. */
void ttt4_zone_block(win_zone *zone, const line_table *lines, int cell);

/* The defender passes. Afterwards `cells` are exactly the replies that could matter: any other is
 * no better than the pass. */
void ttt4_zone_pass(win_zone *zone, const line_counts *board);

/* The attacker sets two free cells aside, and answers a mark on either with the other. */
void ttt4_zone_pair(win_zone *zone, const line_table *lines, int one, int other);

/* Adds what `part` asks to `zone`. */
void ttt4_zone_merge(win_zone *zone, const win_zone *part, const line_table *lines);

/* Adds what a merged `part` asks more if it is to answer the defender's mark on a cell. */
void ttt4_zone_admit(win_zone *zone, const win_zone *part, const line_table *lines, int cell);

bool ttt4_zone_fits(const win_zone *zone, const line_counts *board);

/* Says whether the zone of a win after the defender's mark on a free cell counts on the lines that
 * the mark kills. If so it covers no other reply; and if not, it fits the board. */
bool ttt4_zone_needs_flank(const win_zone *zone, const line_counts *board, int cell);

/* Says whether a zone that fits the board would still do so with the defender on a free cell. */
bool ttt4_zone_covers(const win_zone *zone, const line_counts *board, int cell);

#endif
