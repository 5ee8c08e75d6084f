/* What each technique claims, beyond the verdict, checked on the board itself. */
#include "solver/oracle.h"

#define WIDTH ttt4_dfpn_under_test
#define CELL_WORDS 1
#define LINE_WORDS 2
#include "solver/dfpn/instance.h"

/* A position in which nobody has a threat, with X as the attacker. */
typedef struct {
    ttt4_game *game;
    board_grid *grid;
    position pos;
} sample;

static const int boards[][3] = {{5, 5, 4}, {5, 6, 4}, {4, 7, 4}, {6, 6, 5}, {8, 8, 5}, {7, 7, 6}};

/* Replaces a game by its first half and that half's image, so that it is symmetric, or nearly so
 * where a mark changes sides. NULL if that ends the game or frees more than `most_free` cells. */
static ttt4_game *mirror(ttt4_game *game, int most_free, uint64_t *seed) {
    ttt4_rules rules = {sizeof rules, game->rows, game->cols, game->k, TTT4_X};
    ttt4_player marks[MOST_CELLS], mover = game->to_move;
    int count = (int)ttt4_game_get_cells(game, marks, MOST_CELLS);
    bool is_turned = draw(seed, 2);
    ttt4_game_free(game);
    for (int cell = 0; cell < count; cell++) {
        int row = cell / rules.cols, col = rules.cols - 1 - cell % rules.cols;
        int image = (is_turned ? rules.rows - 1 - row : row) * rules.cols + col;
        if (image < cell) marks[cell] = draw(seed, 8) ? marks[image] : -marks[image];
    }
    ttt4_game *made = NULL;
    if (ttt4_game_from_cells(&rules, marks, (size_t)count, mover, &made)) return NULL;
    if (!ttt4_game_over(made) && made->free_cells <= most_free) return made;
    ttt4_game_free(made);
    return NULL;
}

static board_grid *grid_of(const ttt4_game *game) {
    line_table lines;
    ttt4_line_table_init(&lines, game);
    return new_grid(game, &lines);
}

static sample draw_sample(const int board[3], int fewest_free, int most_free, uint64_t *seed) {
    for (;;) {
        int free_cells = fewest_free + draw(seed, most_free - fewest_free + 1);
        sample drawn = {.game = random_position(board[0], board[1], board[2], free_cells, seed)};
        if (drawn.game && draw(seed, 2)) drawn.game = mirror(drawn.game, most_free, seed);
        if (!drawn.game) continue;
        drawn.grid = grid_of(drawn.game);
        REQUIRE(drawn.grid);
        load_position(drawn.grid, drawn.game, TTT4_X, &drawn.pos);
        drop_dead_cells(drawn.grid, &drawn.pos);
        if (!lines_any(lines_needing(&drawn.pos, ATTACKER, 1)) &&
            !lines_any(lines_needing(&drawn.pos, DEFENDER, 1)))
            return drawn;
        ttt4_game_free(drawn.game);
        free(drawn.grid);
    }
}

static void free_sample(sample *drawn) {
    ttt4_game_free(drawn->game);
    free(drawn->grid);
}

/* The true result if `player` were given the free cells among `gift`, with `mover` to move. */
static ttt4_outcome winner_with(const ttt4_game *game, ttt4_player player, cell_set gift,
                                ttt4_player mover) {
    ttt4_player marks[MOST_CELLS];
    size_t count = ttt4_game_get_cells(game, marks, MOST_CELLS);
    for (int cell = 0; cell < (int)count; cell++)
        if (!marks[cell] && cells_has(gift, cell)) marks[cell] = player;
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game *changed = NULL;
    OK(ttt4_game_get_rules(game, &rules));
    OK(ttt4_game_from_cells(&rules, marks, count, mover, &changed));
    ttt4_outcome winner = oracle_winner(changed);
    ttt4_game_free(changed);
    return winner;
}

static cell_set only(int cell) {
    return (cell_set){{bit(cell)}};
}

static cell_set outside(cell_set cells) {
    return (cell_set){{~cells.words[0]}};
}

/* `partners` gives each paired cell's other half, and -1 for the rest. */
static bool line_is_stopped(const ttt4_game *game, const int *partners, int first, int step) {
    for (int i = 0; i < game->k; i++) {
        if (ttt4_game_cell(game, first + i * step) == TTT4_O) return true;
        for (int j = 0; j < i; j++)
            if (partners[first + i * step] == first + j * step) return true;
    }
    return false;
}

static void check_pairs(const ttt4_game *game, const pairing_search *search, cell_set paired) {
    int partners[MOST_CELLS];
    for (int cell = 0; cell < MOST_CELLS; cell++)
        partners[cell] = -1;
    for (int i = 0; i < cells_count(paired); i++) {
        const int *pair = search->steps[i / 2].best.cells;
        int cell = pair[i % 2];
        REQUIRE_AT(game, !ttt4_game_cell(game, cell) && partners[cell] < 0);
        REQUIRE_AT(game, cells_has(paired, cell));
        partners[cell] = pair[1 - i % 2];
    }
    for (int cell = 0; cell < game->cells; cell++) {
        int row = cell / game->cols, col = cell % game->cols;
        bool right = col + game->k <= game->cols, down = row + game->k <= game->rows;
        bool left = col >= game->k - 1;
        REQUIRE_AT(game, !right || line_is_stopped(game, partners, cell, 1));
        REQUIRE_AT(game, !down || line_is_stopped(game, partners, cell, game->cols));
        REQUIRE_AT(game, !(down && right) || line_is_stopped(game, partners, cell, game->cols + 1));
        REQUIRE_AT(game, !(down && left) || line_is_stopped(game, partners, cell, game->cols - 1));
    }
}

START_TEST(a_pairing_stops_every_line) {
    uint64_t seed = 1;
    const int *board = boards[_i];
    static pairing_search search;
    for (int found = 0; found < 500;) {
        sample drawn = draw_sample(board, 6, board[0] * board[1] - 2, &seed);
        cell_set paired;
        if (find_pairing(drawn.grid, &drawn.pos, &search, &paired)) {
            check_pairs(drawn.game, &search, paired);
            found += cells_any(paired);
        }
        free_sample(&drawn);
    }
}
END_TEST

START_TEST(a_run_survives_any_mark_but_a_spoiler) {
    uint64_t seed = 2;
    for (int found = 0; found < 100;) {
        sample drawn = draw_sample(boards[_i], 8, 13, &seed);
        vcf_line run;
        if (find_vcf(drawn.grid, &drawn.pos, ATTACKER, &run)) {
            found++;
            REQUIRE_AT(drawn.game,
                       winner_with(drawn.game, TTT4_X, only(run.moves[0]), TTT4_O) == TTT4_X_WINS);
            cell_set harmless = cells_minus(drawn.pos.key.free, run.spoilers);
            for (int cell; cells_pop(&harmless, &cell);)
                REQUIRE_AT(drawn.game,
                           winner_with(drawn.game, TTT4_O, only(cell), TTT4_X) == TTT4_X_WINS);
        }
        free_sample(&drawn);
    }
}
END_TEST

static entry search_sample(const sample *drawn) {
    ttt4_budget budget;
    OK(ttt4_budget_start(&budget, NULL));
    ttt4_solver_table table = {0};
    ttt4_solver_table_open(&table, sizeof(position_key), sizeof(entry), budget.limits.memory);
    dfpn_question question = {drawn->grid, &table, &budget, drawn->game, TTT4_X};
    dfpn_workers all = {.root = drawn->pos};
    REQUIRE(open_workers(&all, &question));
    OK(settle_root(&all));
    entry known = all.workers[0]->frames[0].known;
    free(all.workers[0]);
    ttt4_solver_table_close(&table);
    return known;
}

static void check_zones(int board, int rounds) {
    uint64_t seed = (uint64_t)rounds;
    for (int round = 0; round < rounds; round++) {
        sample drawn = draw_sample(boards[board], 8, 16, &seed);
        entry known = search_sample(&drawn);
        REQUIRE_AT(drawn.game, is_decided(&known));
        if (!known.proof_number[DEFENDER] && cells_any(cells_minus(drawn.pos.key.free, known.zone)))
            REQUIRE_AT(drawn.game, winner_with(drawn.game, TTT4_X, outside(known.zone),
                                               drawn.game->to_move) != TTT4_X_WINS);
        free_sample(&drawn);
    }
}

START_TEST(a_defence_needs_only_its_zone) {
    check_zones(_i, 3000);
}
END_TEST

START_TEST(many_defences_need_only_their_zones) {
    check_zones(_i, 60000);
}
END_TEST

static ttt4_outcome best_of(const ttt4_game *game, cell_set moves) {
    ttt4_player mover = game->to_move;
    int best = -1;
    for (int move; cells_pop(&moves, &move);) {
        int value = winner_of(winner_with(game, mover, only(move), -mover)) * mover;
        if (value > best) best = value;
    }
    return outcome_of_value(best * mover);
}

START_TEST(dropping_moves_keeps_a_best_one) {
    uint64_t seed = 4;
    for (int found = 0; found < 600;) {
        sample drawn = draw_sample(boards[_i], 6, 11, &seed);
        cell_set moves = drawn.pos.key.free;
        bool dropped = drop_symmetric_moves(drawn.grid, &drawn.pos, &moves, NULL);
        if (cells_any(drop_dominated_moves(drawn.grid, &drawn.pos, &moves, NULL)) || dropped) {
            found++;
            REQUIRE_AT(drawn.game, best_of(drawn.game, moves) == oracle_winner(drawn.game));
        }
        free_sample(&drawn);
    }
}
END_TEST

START_TEST(symmetry_leaves_one_move_of_each_class) {
    static const struct {
        const char *position;
        int moves;
    } cases[] = {{"5x5 k=4", 6},
                 {"4x8 k=4", 8},
                 {"8x8 k=5", 10},
                 {"5x5 k=4 moves=c3", 5},
                 {"5x5 k=4 moves=a1", 14},
                 {"5x5 k=4 moves=a2", 24},
                 {"4x4 k=4 moves=a1,d4", 8},
                 {"O..X/O..O/..../.... k=4 turn=X", 12}};
    for (int i = 0; i < LENGTH(cases); i++) {
        sample drawn = {.game = game_from(cases[i].position)};
        drawn.grid = grid_of(drawn.game);
        REQUIRE(drawn.grid);
        load_position(drawn.grid, drawn.game, TTT4_X, &drawn.pos);
        cell_set moves = drawn.pos.key.free;
        drop_symmetric_moves(drawn.grid, &drawn.pos, &moves, NULL);
        REQUIRE_AT(drawn.game, cells_count(moves) == cases[i].moves);
        free_sample(&drawn);
    }
}
END_TEST

START_TEST(the_table_compares_keys_whole) {
    ttt4_solver_table table = {0};
    ttt4_solver_table_open(&table, sizeof(uint64_t), sizeof(uint64_t), 1 << 20);
    const uint64_t hash = 42, first = 1, second = 2, absent = 3;
    uint64_t value = 0;
    OK(ttt4_solver_table_store(&table, hash, &first, &(uint64_t){10}, 1, false));
    OK(ttt4_solver_table_store(&table, hash, &second, &(uint64_t){20}, 1, true));
    OK(ttt4_solver_table_store(&table, hash, &first, &(uint64_t){11}, 1, false));
    OK(ttt4_solver_table_store(&table, hash, &second, &(uint64_t){21}, 1, false));
    ck_assert(ttt4_solver_table_find(&table, hash, &first, &value) && value == 11);
    ck_assert(ttt4_solver_table_find(&table, hash, &second, &value) && value == 20);
    ck_assert(!ttt4_solver_table_find(&table, hash, &absent, &value));
    ttt4_solver_table_close(&table);
}
END_TEST

START_TEST(a_full_table_keeps_its_limit_and_its_costly_records) {
    const size_t memory = 100000;
    ttt4_solver_table table = {0};
    ttt4_solver_table_open(&table, sizeof(uint64_t), sizeof(uint64_t), memory);
    for (uint64_t key = 0; key < 50000; key++)
        OK(ttt4_solver_table_store(&table, mix_bits(key), &key, &key, key < 20 ? 100000 : 1, true));
    int kept = 0;
    for (uint64_t key = 0, value = 0; key < 50000; key++) {
        bool found = ttt4_solver_table_find(&table, mix_bits(key), &key, &value);
        REQUIRE(found ? value == key : key >= 20);
        kept += found;
    }
    size_t used = 0;
    for (int shard = 0; shard < TABLE_SHARDS; shard++)
        used += table.shards[shard].bucket_count * table.bucket_size;
    ck_assert(used <= memory && kept > 2000);
    ttt4_solver_table_close(&table);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(slow, many_defences_need_only_their_zones, 0, LENGTH(boards));
    tcase_add_loop_test(quick, a_pairing_stops_every_line, 0, LENGTH(boards));
    tcase_add_loop_test(quick, a_run_survives_any_mark_but_a_spoiler, 0, 3);
    tcase_add_loop_test(quick, a_defence_needs_only_its_zone, 0, LENGTH(boards));
    tcase_add_loop_test(quick, dropping_moves_keeps_a_best_one, 0, LENGTH(boards));
    tcase_add_test(quick, symmetry_leaves_one_move_of_each_class);
    tcase_add_test(quick, the_table_compares_keys_whole);
    tcase_add_test(quick, a_full_table_keeps_its_limit_and_its_costly_records);
}
