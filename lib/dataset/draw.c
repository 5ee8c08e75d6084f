/* Draws candidates uniformly, and keeps those that qualify; so these are uniform too. A draw takes
 * the number of marks, as often as there are candidates with it, then their cells, then the sides.
 */
#include <stdlib.h>

#include "dataset/amount.h"
#include "dataset/sampler.h"

/* In nodes: what a new position may cost on average, and how far the draws may fall behind that. */
enum { NODES_PER_POSITION = 4096, PATIENCE = 1 << 16 };

typedef amount amounts_by_marks[TTT4_MAX_CELLS + 1];

struct candidate_urn {
    amount total;
    amounts_by_marks candidates;
    ttt4_move cells[TTT4_MAX_CELLS]; /* a draw's come first */
    /* Under gravity: each column's free cells, and the ways to stack marks in those from it on. */
    int room[TTT4_MAX_SIDE];
    amounts_by_marks stacks[];
};

static void count_stacks(const sampler *self, candidate_urn *urn) {
    int cols = self->start.cols;
    for (int i = 0; i < self->start.free_cells; i++)
        urn->room[self->open[i] % cols]++;
    urn->stacks[cols][0] = amount_of(1, 0);
    for (int col = cols; col--;)
        for (int marks = 0; marks <= self->most; marks++)
            for (int own = 0; own <= urn->room[col] && own <= marks; own++)
                urn->stacks[col][marks] =
                    amount_add(urn->stacks[col][marks], urn->stacks[col + 1][marks - own]);
}

/* Multiplies by the ways to share out the marks, of which the first side has any odd one. */
static amount with_sides(amount shapes, int marks) {
    for (int mark = 1; mark <= marks; mark++)
        shapes = amount_scale(shapes, mark, (mark + 1) / 2);
    return shapes;
}

candidate_urn *ttt4_urn_new(const sampler *self) {
    const ttt4_game *start = &self->start;
    size_t tables = board_has_gravity(start) ? (size_t)start->cols + 1 : 0;
    candidate_urn *urn = calloc(1, sizeof *urn + tables * sizeof *urn->stacks);
    if (!urn) return NULL;
    memcpy(urn->cells, self->open, sizeof urn->cells);
    if (tables) count_stacks(self, urn);
    amount subsets = amount_of(1, 0);
    for (int marks = 0; marks <= self->most; marks++) {
        if (marks >= self->least)
            urn->candidates[marks] = with_sides(tables ? urn->stacks[0][marks] : subsets, marks);
        urn->total = amount_add(urn->total, urn->candidates[marks]);
        subsets = amount_scale(subsets, start->free_cells - marks, marks + 1);
    }
    return urn;
}

uint64_t ttt4_urn_size(const candidate_urn *urn) {
    return urn->total.shift > 64 - AMOUNT_BITS ? UINT64_MAX : urn->total.digits << urn->total.shift;
}

static void draw_stacks(sampler *self, candidate_urn *urn, int marks) {
    const ttt4_move *column = self->open;
    ttt4_move *next = urn->cells;
    for (int col = 0; marks; column += urn->room[col++]) {
        int most = urn->room[col] < marks ? urn->room[col] : marks;
        int own = most - amount_pick(&urn->stacks[col + 1][marks - most], most + 1,
                                     urn->stacks[col][marks], &self->random);
        memcpy(next, column, (size_t)own * sizeof *next);
        next += own;
        marks -= own;
    }
}

/* Says whether the candidate could be loaded, which it cannot if both sides have a line. */
static bool draw_candidate(sampler *self, candidate_urn *urn, ttt4_game *game) {
    int count = self->least + amount_pick(&urn->candidates[self->least],
                                          self->most - self->least + 1, urn->total, &self->random);
    int choices = board_has_gravity(game) ? count : self->start.free_cells;
    if (board_has_gravity(game)) draw_stacks(self, urn, count);
    board_marks marks;
    memcpy(marks.words, self->start.marks, sizeof marks.words);
    for (int i = 0; i < count; i++) {
        int chosen = i + (int)random_below(&self->random, (uint32_t)(choices - i));
        ttt4_move cell = urn->cells[chosen];
        urn->cells[chosen] = urn->cells[i];
        urn->cells[i] = cell;
        marks_add(&marks, side_of(sampler_mover(self, i)), cell);
    }
    return ttt4_board_load_marks(game, &marks, sampler_mover(self, count)) == TTT4_OK;
}

/* When it stops depends on how long new positions take, and not on which they are; so a listing
 * can finish the sample without a bias. */
void ttt4_sampler_draw(sampler *self, candidate_urn *urn) {
    ttt4_budget *budget = &self->budget;
    /* Under `unique`, only one image of a position is taken. */
    uint64_t images = self->options.unique ? (uint64_t)board_symmetries(&self->start) : 1;
    uint64_t last_node = budget->nodes + PATIENCE;
    ttt4_game game;
    board_copy(&game, &self->start);
    for (uint64_t draws = ttt4_urn_size(urn) / 2; draws && budget->nodes < last_node; draws--) {
        if (!sampler_wants_more(self) || !budget_spend(budget)) return;
        if (!draw_candidate(self, urn, &game) || !ttt4_sampler_admits_once(self, &game) ||
            !ttt4_sampler_offer(self, &game))
            continue;
        last_node += NODES_PER_POSITION * images;
        if (last_node > budget->nodes + PATIENCE * images)
            last_node = budget->nodes + PATIENCE * images;
    }
}
