/* A position as the solver sees it: the free cells, and the lines that each side can still fill.
 *
 * Those decide the rest of the game, so boards whose marks differ share a key. Two reductions make
 * more of them do so. A line whose free cells include all those of another of the same side is
 * dropped, since the other is filled no later. A cell in no live line is dropped, since taking it
 * is a pass, and an extra mark never hurts.
 *
 * Under `exact` a mark also kills its own side's lines that it flanks. The shorter of two lines may
 * then die first, so both are kept; and a side may be harmed by having to move.
 */
#ifndef TTT4_SOLVER_DFPN_POSITION_H
#define TTT4_SOLVER_DFPN_POSITION_H

#include "solver/dfpn/grid.h"
#include "solver/method.h"

/* Lines with more free cells than this are not told apart. */
enum { SHORT_LINE = 5 };

/* Whose marks kill the lines that they flank, with a bit for each side.
 *
 * A defence under `exact` is first sought in the lenient game, where the attacker keeps such lines.
 * No mark hurts the attacker there, so zones and dead cells work as under the plain rules, and a
 * defence that holds there holds in truth. The strict game is the true one. It has no zones, and
 * keeps every free cell. */
enum { PLAIN_GAME = 0, LENIENT_GAME = 1 << DEFENDER, STRICT_GAME = 1 << DEFENDER | 1 << ATTACKER };

/* It has no padding, so that it compares as bytes. */
typedef struct {
    cell_set free;
    line_set live[2];
    int32_t mover, kind;
} position_key;

typedef struct {
    position_key key;
    line_set
        within[SHORT_LINE]; /* [n - 1]: among the live lines, those with n free cells or fewer */
} position;

static inline int mover_of(const position *pos) {
    return pos->key.mover;
}

static inline bool is_strict(const position *pos) {
    return pos->key.kind == STRICT_GAME;
}

/* A side's live lines that have `most` free cells or fewer. */
static inline line_set lines_needing(const position *pos, int side, int most) {
    return lines_and(pos->key.live[side], pos->within[most - 1]);
}

static inline cell_set free_in_line(const board_grid *grid, const position *pos, int line) {
    return cells_and(grid->cells[line], pos->key.free);
}

static inline cell_set free_in_lines(const board_grid *grid, const position *pos, line_set lines) {
    cell_set cells = cells_none();
    for (int i = 0; i < LINE_WORDS; i++)
        for (uint64_t word = lines.words[i]; word; word &= word - 1)
            cells = cells_or(cells, grid->cells[64 * i + lowest_bit(word)]);
    return cells_and(cells, pos->key.free);
}

/* The potential of the lines in word `i` of a set: each counts 1, doubled for each free cell fewer
 * than SHORT_LINE, down to 2. */
static inline int weigh_word(const position *pos, int i, uint64_t lines) {
    if (LINE_WORDS > 2 && !lines) return 0;
    return count_bits(lines) + count_bits(lines & pos->within[3].words[i]) +
           2 * count_bits(lines & pos->within[2].words[i]) +
           4 * count_bits(lines & pos->within[1].words[i]);
}

static inline int weigh_side(const position *pos, int side) {
    int weight = 0;
    for (int i = 0; i < LINE_WORDS; i++)
        weight += weigh_word(pos, i, pos->key.live[side].words[i]);
    return weight;
}

/* The potential of a side's live lines through a cell. */
static inline int weigh_cell(const board_grid *grid, const position *pos, int side, int cell) {
    int weight = 0;
    word_span span = span_of(grid, cell);
    for (int i = span.begin; i < span.end; i++)
        weight += weigh_word(pos, i, pos->key.live[side].words[i] & grid->through[cell].words[i]);
    return weight;
}

/* Takes a cell out of the free ones, and kills no line. */
static inline void take_cell(const board_grid *grid, position *pos, int cell) {
    cells_remove(&pos->key.free, cell);
    word_span span = span_of(grid, cell);
    for (int i = span.begin; i < span.end; i++) {
        uint64_t lines = grid->through[cell].words[i];
        for (int n = 0; n < SHORT_LINE - 1; n++)
            pos->within[n].words[i] |= pos->within[n + 1].words[i] & lines;
        if (grid->k <= SHORT_LINE) continue;
        uint64_t *short_lines = &pos->within[SHORT_LINE - 1].words[i];
        lines &= pos->key.live[ATTACKER].words[i] | pos->key.live[DEFENDER].words[i];
        for (lines &= ~*short_lines; lines; lines &= lines - 1)
            if (cells_count(free_in_line(grid, pos, 64 * i + lowest_bit(lines))) <= SHORT_LINE)
                *short_lines |= bit(lowest_bit(lines));
    }
}

/* Makes a move that fills no line. */
static inline void place(const board_grid *grid, position *pos, int cell) {
    int side = mover_of(pos), other = !side;
    take_cell(grid, pos, cell);
    if (pos->key.kind >> side & 1)
        pos->key.live[side] = lines_minus(pos->key.live[side], grid->flanked[cell]);
    pos->key.live[other] = lines_minus(pos->key.live[other], grid->through[cell]);
    pos->key.mover = other;
}

/* Drops each of a side's lines whose free cells include those of one of `lines`. */
static inline void drop_longer_lines(const board_grid *grid, position *pos, int side,
                                     line_set lines) {
    if (pos->key.kind != PLAIN_GAME) return;
    for (int line; lines_pop(&lines, &line);) {
        line_set longer = pos->key.live[side];
        lines_remove(&longer, line);
        cell_set cells = free_in_line(grid, pos, line);
        for (int cell; cells_pop(&cells, &cell);)
            longer = lines_and(longer, grid->through[cell]);
        pos->key.live[side] = lines_minus(pos->key.live[side], longer);
        lines = lines_minus(lines, longer);
    }
}

static inline void drop_dead_cells(const board_grid *grid, position *pos) {
    if (is_strict(pos)) return;
    pos->key.free =
        free_in_lines(grid, pos, lines_or(pos->key.live[ATTACKER], pos->key.live[DEFENDER]));
}

/* As place(), and drops the lines that the move makes redundant. */
static inline void play(const board_grid *grid, position *pos, int cell) {
    int side = mover_of(pos);
    place(grid, pos, cell);
    drop_longer_lines(grid, pos, side, lines_and(pos->key.live[side], grid->through[cell]));
}

static void load_position(const board_grid *grid, const ttt4_game *game, ttt4_player attacker,
                          position *pos) {
    *pos = (position){.key.mover = game->to_move == attacker ? ATTACKER : DEFENDER,
                      .key.kind = grid->is_exact ? LENIENT_GAME : PLAIN_GAME};
    cell_set marks[2] = {{{0}}};
    for (int cell = 0; cell < game->cells; cell++) {
        ttt4_player mark = board_mark(game, cell);
        cells_add(mark ? &marks[mark == attacker ? ATTACKER : DEFENDER] : &pos->key.free, cell);
    }
    line_set started[2] = {{{0}}};
    for (int line = 0; line < grid->line_count; line++) {
        int free_cells = cells_count(free_in_line(grid, pos, line));
        for (int most = free_cells ? free_cells : 1; most <= SHORT_LINE; most++)
            lines_add(&pos->within[most - 1], line);
        for (int side = 0; side < 2; side++) {
            if (cells_any(cells_and(grid->cells[line], marks[!side]))) continue;
            lines_add(&pos->key.live[side], line);
            if (free_cells < grid->k) lines_add(&started[side], line);
        }
    }
    for (int side = 0; side < 2; side++) {
        drop_longer_lines(grid, pos, side, started[side]);
        for (int cell; grid->is_exact && cells_pop(&marks[side], &cell);)
            pos->key.live[side] = lines_minus(pos->key.live[side], grid->flanked[cell]);
    }
}

static inline uint64_t hash_position(const position *pos) {
    const uint64_t odd = 0x9E3779B97F4A7C15;
    uint64_t hash = (uint64_t)(pos->key.mover | pos->key.kind << 1);
    for (int i = 0; i < CELL_WORDS; i++)
        hash = (hash ^ hash >> 32 ^ pos->key.free.words[i]) * odd;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < LINE_WORDS; i++)
            hash = (hash ^ hash >> 32 ^ pos->key.live[side].words[i]) * odd;
    return mix_bits(hash);
}

#endif
