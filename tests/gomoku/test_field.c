/* The field's tables and its upkeep, against definitions that look at the marks alone. */
#include <stdlib.h>

#include "gomoku/threats.h"
#include "support/support.h"

static const struct {
    int rows, cols, k, variant;
} boards[] = {
    {15, 15, 5, 0},         {15, 15, 5, TTT4_EXACT}, {9, 9, 4, 0},
    {8, 11, 4, TTT4_EXACT}, {26, 26, 6, 0},          {26, 26, 6, TTT4_EXACT},
    {3, 26, 5, TTT4_EXACT}, {26, 3, 4, 0},           {15, 15, 5, TTT4_RENJU},
};

enum { RENJU = LENGTH(boards) - 1 };

static const int ways[DIRECTIONS][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static gomoku_field *new_field(void) {
    gomoku_field *field = malloc(sizeof *field);
    REQUIRE(field);
    ttt4_field_init(field, &ttt4_gomoku_weights);
    return field;
}

static void load(gomoku_field *field, const naive_board *naive) {
    ttt4_game *game = game_like(naive);
    ttt4_field_load(field, game);
    ttt4_game_free(game);
}

/* The cell `steps` along a line, or -1 beyond the edge. */
static int along(const naive_board *naive, int cell, int way, int steps) {
    int row = cell / naive->cols + steps * ways[way][0];
    int col = cell % naive->cols + steps * ways[way][1];
    bool is_inside = row >= 0 && row < naive->rows && col >= 0 && col < naive->cols;
    return is_inside ? row * naive->cols + col : -1;
}

static bool is_in_line(const naive_board *naive, int cell, int way) {
    int run = 1;
    for (int sign = -1; sign <= 1; sign += 2)
        for (int steps = sign, next; (next = along(naive, cell, way, steps)) >= 0 &&
                                     naive->cells[next] == naive->cells[cell];
             steps += sign)
            run++;
    return naive->exact || (naive->renju && naive->cells[cell] == 1) ? run == naive->k
                                                                     : run >= naive->k;
}

/* The pattern through a marked cell, found by trying more marks; PATTERN_DEAD below an open three.
 */
static int plain_pattern(naive_board *naive, int cell, int way, int marks_to_try) {
    if (is_in_line(naive, cell, way)) return PATTERN_FIVE;
    int count[PATTERNS] = {0};
    for (int steps = -naive->k; marks_to_try && steps <= naive->k; steps++) {
        int next = along(naive, cell, way, steps);
        if (next < 0 || naive->cells[next]) continue;
        naive->cells[next] = naive->cells[cell];
        count[plain_pattern(naive, cell, way, marks_to_try - 1)]++;
        naive->cells[next] = 0;
    }
    if (count[PATTERN_FIVE]) return count[PATTERN_FIVE] > 1 ? PATTERN_OPEN_FOUR : PATTERN_FOUR;
    if (!count[PATTERN_OPEN_FOUR]) return PATTERN_DEAD;
    return count[PATTERN_OPEN_FOUR] > 1 ? PATTERN_WIDE_THREE : PATTERN_OPEN_THREE;
}

/* A free cell near `last` that wins for neither side, so that marks crowd into long runs. */
static int crowding_move(const gomoku_field *field, const naive_board *naive, int last,
                         uint64_t *seed) {
    for (int tries = 0; tries < 400; tries++) {
        int cell = tries < 8 ? along(naive, last, draw(seed, DIRECTIONS), draw(seed, 5) - 2)
                             : draw(seed, field->cells);
        if (cell >= 0 && !naive->cells[cell] && !field_makes(field, field->side, cell, THREAT_FIVE))
            return cell;
    }
    return NO_CELL;
}

/* Calls `check` on each position of some seeded games. */
static void wander(int board, int games, void (*check)(gomoku_field *, naive_board *)) {
    gomoku_field *field = new_field();
    uint64_t seed = (uint64_t)board;
    while (games--) {
        naive_board naive = naive_under(boards[board].rows, boards[board].cols, boards[board].k,
                                        boards[board].variant);
        load(field, &naive);
        int last[2] = {draw(&seed, field->cells), draw(&seed, field->cells)};
        while (field->height < MAX_HEIGHT - 8) {
            int cell = last[field->side] = crowding_move(field, &naive, last[field->side], &seed);
            if (cell == NO_CELL) break;
            ttt4_field_play(field, cell);
            naive_play(&naive, cell);
            check(field, &naive);
        }
    }
    free(field);
}

static void check_patterns(gomoku_field *field, naive_board *naive) {
    if (field->height % 13) return;
    for (int cell = 0; cell < field->cells; cell++) {
        REQUIRE(field_is_free(field, cell) == !naive->cells[cell]);
        if (naive->cells[cell]) continue;
        for (int i = 0; i < 2 * DIRECTIONS; i++) {
            int side = i / DIRECTIONS, way = i % DIRECTIONS;
            int pattern = field_pattern(field, side, cell, way);
            naive->cells[cell] = side ? -1 : 1;
            REQUIRE(plain_pattern(naive, cell, way, 2) ==
                    (pattern < PATTERN_OPEN_THREE ? PATTERN_DEAD : pattern));
        }
        naive->cells[cell] = 0;
    }
}

START_TEST(patterns_are_what_more_marks_would_make) {
    wander(_i, 1, check_patterns);
}
END_TEST

static void check_upkeep(gomoku_field *field, naive_board *naive) {
    static gomoku_field *fresh;
    if (!fresh) fresh = new_field();
    for (int cell = 0; cell < field->cells; cell += 37)
        if (field_is_free(field, cell)) {
            ttt4_field_play(field, cell);
            ttt4_field_undo(field);
        }
    load(fresh, naive);
    const field_layer *kept = field->now, *made = fresh->now;
    size_t cells = (size_t)field->cells;
    REQUIRE(field->side == fresh->side && field->free_cells == fresh->free_cells);
    REQUIRE(kept->key == made->key && !memcmp(field->tracks, fresh->tracks, sizeof field->tracks));
    REQUIRE(!memcmp(kept->patterns, made->patterns, cells * sizeof *kept->patterns));
    for (int side = 0; side < 2; side++) {
        REQUIRE(!memcmp(kept->threats[side], made->threats[side], cells));
        REQUIRE(!memcmp(kept->policies[side], made->policies[side], cells));
        int any = 0, worth[2] = {0};
        for (int cell = 0; cell < field->cells; cell++) {
            any |= kept->threats[side][cell];
            for (int role = MOVER; role <= WAITER; role++)
                worth[role] += traits_worth(
                    field_traits(field, side, field_patterns(field, side, cell)), role);
        }
        REQUIRE(kept->any_threats[side] == any);
        REQUIRE(traits_worth(kept->sums[side], MOVER) == worth[MOVER]);
        REQUIRE(traits_worth(kept->sums[side], WAITER) == worth[WAITER]);
    }
    REQUIRE(ttt4_field_evaluate(field) == ttt4_field_evaluate(fresh));
}

START_TEST(moves_keep_up_what_loading_works_out) {
    wander(_i, 6, check_upkeep);
}
END_TEST

static int threats_met, wins_met;

static void check_defences(gomoku_field *field, naive_board *naive) {
    (void)naive;
    int other = !field->side;
    if (field_has(field, other, THREAT_FIVE) || !field_has(field, other, THREAT_OPEN_FOUR)) return;
    uint16_t cells[TTT4_MAX_CELLS];
    int listed[TTT4_MAX_CELLS] = {0};
    for (int i = ttt4_field_defences(field, cells); i--;)
        listed[cells[i]]++;
    for (int cell = 0; cell < field->cells; cell++) {
        if (!field_is_free(field, cell)) continue;
        ttt4_field_play(field, cell);
        REQUIRE(listed[cell] == !field_has(field, other, THREAT_OPEN_FOUR));
        ttt4_field_undo(field);
    }
    threats_met++;
}

START_TEST(the_defences_are_just_the_moves_that_end_the_threat) {
    threats_met = 0;
    wander(_i, 20, check_defences);
    ck_assert_int_gt(threats_met, 10);
}
END_TEST

/* Says whether the mover wins within `plies` against every reply. It trusts only the fives. */
static bool wins_within(gomoku_field *field, int plies) {
    int own = field->side;
    if (field_has(field, own, THREAT_FIVE)) return true;
    bool wins = false;
    for (int cell = 0; plies > 1 && !wins && cell < field->cells; cell++) {
        if (!field_makes(field, own, cell, plies > 3 ? THREAT_DOUBLE_THREE : THREAT_OPEN_FOUR))
            continue;
        ttt4_field_play(field, cell);
        wins = !field_has(field, !own, THREAT_FIVE);
        for (int reply = 0; wins && reply < field->cells; reply++) {
            if (!field_is_free(field, reply)) continue;
            ttt4_field_play(field, reply);
            wins = wins_within(field, plies - 2);
            ttt4_field_undo(field);
        }
        ttt4_field_undo(field);
    }
    return wins;
}

static void check_verdict(gomoku_field *field, naive_board *naive) {
    (void)naive;
    int plies = threats_verdict(field);
    if (plies > 1) REQUIRE(wins_within(field, plies));
    wins_met += plies == 5;
}

START_TEST(a_win_by_threats_stands_against_every_reply) {
    wins_met = 0;
    wander(_i, boards[_i].k > 4 ? 25 : 400, check_verdict);
    ck_assert_int_gt(wins_met, 0);
}
END_TEST

static int fouls_met, false_alarms;

static void check_fouls(gomoku_field *field, naive_board *naive) {
    for (int cell = 0; !field->side && cell < field->cells; cell++) {
        if (naive->cells[cell]) continue;
        bool is_allowed = field_allows(field, cell);
        REQUIRE(is_allowed == naive_can_play(naive, cell));
        fouls_met += !is_allowed;
        false_alarms += is_allowed && field->now->threats[0][cell] == bit(THREAT_SUSPECT);
    }
}

START_TEST(under_renju_it_knows_each_forbidden_cell) {
    wander(RENJU, 6, check_fouls);
    ck_assert(fouls_met > 100 && false_alarms > 0);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, under_renju_it_knows_each_forbidden_cell);
    tcase_add_loop_test(quick, patterns_are_what_more_marks_would_make, 0, RENJU);
    tcase_add_loop_test(quick, moves_keep_up_what_loading_works_out, 0, LENGTH(boards));
    tcase_add_loop_test(quick, the_defences_are_just_the_moves_that_end_the_threat, 0, RENJU);
    tcase_add_loop_test(quick, a_win_by_threats_stands_against_every_reply, 0, 3);
}
