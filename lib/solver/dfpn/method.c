/* Depth-first proof-number search (df-pn) as a solver method. It proves either answer under the
 * plain rules or `exact`, and is at its best with ties and small boards. search.h is the search
 * itself. */
#include <stdlib.h>

#include "solver/dfpn/width.h"

typedef struct {
    const dfpn_width *width;
    void *grid;
    ttt4_solver_table table;
    uint64_t last_nodes; /* on the last budget; fewer means a new job for the table */
} dfpn_tables;

/* The narrowest width, and so the fastest, that fits the board. */
static const dfpn_width *choose_width(const ttt4_game *game) {
    static const dfpn_width *const widths[] = {
        &ttt4_dfpn_1x1,  &ttt4_dfpn_1x2,  &ttt4_dfpn_1x4,   &ttt4_dfpn_2x3,
        &ttt4_dfpn_4x10, &ttt4_dfpn_7x18, &ttt4_dfpn_11x43,
    };
    const dfpn_width *const *width = widths;
    for (int lines = ttt4_board_count_lines(game);; width++)
        if ((*width)->most_cells >= game->cells && (*width)->most_lines >= lines) return *width;
}

/* The whole round, unless only a win can be proven; and enough for one position. */
static uint64_t nodes(const solver_goal *goal, uint64_t round) {
    const ttt4_game *game = goal->game;
    uint64_t sixty_fourths = ties_are_out_of_reach(game->k, game->free_cells) ? 4 : 64;
    return round / 64 * sixty_fourths + choose_width(game)->position_nodes;
}

static void close_tables(void *self) {
    dfpn_tables *own = self;
    ttt4_solver_table_close(&own->table);
    free(own->grid);
    free(own);
}

static void *open_tables(const method_setup *setup) {
    dfpn_tables *own = calloc(1, sizeof *own);
    if (!own) return NULL;
    own->width = choose_width(setup->game);
    own->grid = own->width->new_grid(setup->game, setup->lines);
    ttt4_solver_table_open(&own->table, own->width->key_size, own->width->entry_size,
                           setup->memory);
    if (own->grid) return own;
    close_tables(own);
    return NULL;
}

static ttt4_status pursue(void *self, solver_goal *goal, ttt4_budget *budget, bool *is_exhausted) {
    dfpn_tables *own = self;
    dfpn_question question = {own->grid, &own->table, budget, goal->game, goal->attacker};
    own->table.job += budget->nodes < own->last_nodes;
    ttt4_status status = own->width->answer(&question, &goal->answer);
    own->last_nodes = budget->nodes;
    *is_exhausted = !budget->stopped; /* at a limit of depth */
    return status;
}

static void certify(void *self, const solver_goal *goal, ttt4_budget *budget, size_t memory,
                    certificate_writer *out) {
    dfpn_tables *own = self;
    dfpn_question question = {own->grid, &own->table, budget, goal->game, goal->attacker};
    own->width->write_proof(&question, goal->answer.verdict, memory, out);
}

const solver_method ttt4_dfpn_method = {.serves = is_plain_or_exact,
                                        .nodes = nodes,
                                        .open = open_tables,
                                        .close = close_tables,
                                        .pursue = pursue,
                                        .certify = certify};
