/* The rules of the board, against the naive one and against known faults. */
#include <stdlib.h>
#include <string.h>

#include "support/naive.h"
#include "support/support.h"

static void require_same(const ttt4_game *game, const naive_board *naive) {
    int cells = naive->rows * naive->cols, winner = naive_winner(naive), value = 99;
    bool is_over = winner || !naive_free_cells(naive), in_line[TTT4_MAX_CELLS] = {false};
    ttt4_outcome outcomes[] = {TTT4_O_WINS, is_over ? TTT4_TIE : TTT4_IN_PLAY, TTT4_X_WINS};
    REQUIRE_AT(game, ttt4_game_over(game) == is_over);
    REQUIRE_AT(game, ttt4_game_outcome(game) == outcomes[winner + 1]);
    REQUIRE_AT(game, ttt4_game_to_move(game) == naive->to_move);
    REQUIRE_AT(game, ttt4_game_get_value(game, &value) == (is_over ? TTT4_OK : TTT4_ERR_IN_PLAY));
    REQUIRE_AT(game, value == (is_over ? winner : 99));

    ttt4_move moves[TTT4_MAX_CELLS], winning[TTT4_MAX_CELLS];
    ttt4_player marks[TTT4_MAX_CELLS];
    size_t move_count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS), moves_seen = 0;
    size_t winning_count = ttt4_game_winning_cells(game, winning, TTT4_MAX_CELLS), winning_seen = 0;
    REQUIRE(ttt4_game_get_cells(game, marks, TTT4_MAX_CELLS) == (size_t)cells);
    if (winner) naive_has_line(naive, naive->misere ? -winner : winner, in_line);
    for (int cell = 0; cell < cells; cell++) {
        REQUIRE_AT(game, marks[cell] == naive->cells[cell]);
        if (!is_over && naive_can_play(naive, cell))
            REQUIRE_AT(game, moves_seen < move_count && moves[moves_seen++] == cell);
        if (in_line[cell])
            REQUIRE_AT(game, winning_seen < winning_count && winning[winning_seen++] == cell);
    }
    REQUIRE_AT(game, moves_seen == move_count && winning_seen == winning_count);
}

static void visit_rules(void *context, naive_board *naive) {
    require_same(*(ttt4_game **)context, naive);
}

static const struct {
    int side;
    long positions;
} whole_games[] = {{3, 5478}, {4, 6036001}};

START_TEST(every_position_follows_the_naive_rules) {
    int side = whole_games[_i].side;
    ttt4_game *game = empty_game(side, side, 3);
    naive_board naive = naive_empty(side, side, 3);
    ck_assert_int_eq(naive_visit_all(&naive, follow_on_game, visit_rules, &game),
                     whole_games[_i].positions);
    ttt4_game_free(game);
}
END_TEST

START_TEST(every_position_follows_the_naive_rules_under_each_mix) {
    static const int sizes[][3] = {{3, 4, 3}, {4, 3, 2}, {2, 5, 3}, {1, 9, 2}, {8, 1, 2}};
    for (int i = 0; i < LENGTH(sizes); i++) {
        naive_board naive = naive_under(sizes[i][0], sizes[i][1], sizes[i][2], _i);
        ttt4_game *game = game_like(&naive);
        ck_assert_int_gt(naive_visit_all(&naive, follow_on_game, visit_rules, &game), 8);
        ttt4_game_free(game);
    }
}
END_TEST

static ttt4_status naive_refusal(const naive_board *naive, int cell, bool is_over) {
    if (is_over) return TTT4_ERR_GAME_OVER;
    if (naive->cells[cell]) return TTT4_ERR_CELL_TAKEN;
    return naive_can_play(naive, cell) ? TTT4_OK : TTT4_ERR_FLOATING;
}

/* Takes the mark away, unless that leaves a board that cannot stand. */
static ttt4_status naive_try_undo(naive_board *naive, int cell) {
    naive_board after = *naive;
    naive_undo(&after, cell);
    if (naive_has_floating_mark(&after)) return TTT4_ERR_COVERED;
    if (naive_has_line(&after, 1, NULL) && naive_has_line(&after, -1, NULL))
        return TTT4_ERR_TWO_WINNERS;
    *naive = after;
    return TTT4_OK;
}

/* Under gravity, mostly the cell where a mark would land, or the one below that. */
static int draw_cell(const naive_board *naive, uint64_t *seed) {
    int cells = naive->rows * naive->cols, cell = draw(seed, cells);
    if (!naive->gravity || !draw(seed, 4)) return cell;
    for (cell %= naive->cols; cell + naive->cols < cells && !naive->cells[cell + naive->cols];)
        cell += naive->cols;
    return cell + naive->cols < cells && draw(seed, 2) ? cell + naive->cols : cell;
}

/* Plays and undoes at random, undoing any mark, until the game has ended a few times. */
static void wander(int rows, int cols, int k, int variant, uint64_t *seed) {
    naive_board naive = naive_under(rows, cols, k, variant);
    ttt4_game *game = game_like(&naive);
    for (int step = 0, endings = 0; endings < 4 && step < 4 * rows * cols; step++) {
        int cell = draw_cell(&naive, seed);
        bool is_over = ttt4_game_over(game);
        if (naive.cells[cell] && (is_over || !draw(seed, 8))) {
            REQUIRE_AT(game, ttt4_game_undo_move(game, cell) == naive_try_undo(&naive, cell));
        } else {
            ttt4_status refusal = naive_refusal(&naive, cell, is_over);
            REQUIRE_AT(game, ttt4_game_do_move(game, cell) == refusal);
            if (refusal) continue;
            naive_play(&naive, cell);
            endings += ttt4_game_over(game);
        }
        require_same(game, &naive);
    }
    ttt4_game_free(game);
}

START_TEST(random_play_and_undo_on_every_size) {
    uint64_t seed = (uint64_t)_i;
    for (int rows = _i, cols = 1; cols <= TTT4_MAX_SIDE; cols++) {
        int longer = rows > cols ? rows : cols, modest = longer < 6 ? longer : 6;
        wander(rows, cols, 1 + draw(&seed, modest), 0, &seed);
        wander(rows, cols, 1 + draw(&seed, modest), 1 + draw(&seed, MIXES - 1), &seed);
        for (int variant = 0; variant < MIXES && rows * cols <= 130; variant++)
            wander(rows, cols, 1 + draw(&seed, longer), variant, &seed);
    }
}
END_TEST

/* Lays marks at one step, which may wrap round an edge, and plays one of them last. */
static void lay_run(naive_board naive, int length, uint64_t *seed) {
    int steps[] = {1, naive.cols, naive.cols + 1, naive.cols > 1 ? naive.cols - 1 : 1};
    int step = steps[draw(seed, 4)], room = naive.rows * naive.cols - step * (length - 1);
    if (room < 1) return;
    int first = draw(seed, room), last = first + step * draw(seed, length);
    for (int i = 0; i < length; i++)
        naive.cells[first + i * step] = TTT4_O;
    naive_undo(&naive, last);
    ttt4_game *game = game_like(&naive);
    require_same(game, &naive);
    if (!naive_is_over(&naive)) {
        OK(ttt4_game_do_move(game, last));
        naive_play(&naive, last);
        require_same(game, &naive);
    }
    ttt4_game_free(game);
}

/* Random play seldom makes a long line. */
START_TEST(a_run_wins_only_if_it_is_a_line) {
    uint64_t seed = (uint64_t)_i;
    for (int rows = _i, cols = 1; cols <= TTT4_MAX_SIDE; cols++) {
        for (int k = 1; k <= rows || k <= cols; k++) {
            lay_run(naive_empty(rows, cols, k), k, &seed);
            for (int extra = 0; extra < 3; extra++)
                lay_run(naive_under(rows, cols, k, TTT4_EXACT), k + extra, &seed);
        }
    }
}
END_TEST

static void mark_reached(void *context, naive_board *naive) {
    ((bool *)context)[naive_index(naive) * 2 + (naive->to_move == TTT4_O)] = true;
}

static void follow_nothing(void *context, int cell, bool is_undo) {
    (void)context, (void)cell, (void)is_undo;
}

static const int small_boards[][3] = {{3, 3, 3}, {3, 3, 2}, {2, 4, 3}, {1, 9, 3},
                                      {2, 2, 1}, {2, 5, 2}, {4, 2, 2}};

START_TEST(every_filling_loads_and_is_reachable_only_if_play_reaches_it) {
    const int *size = small_boards[_i / MIXES];
    naive_board naive = naive_under(size[0], size[1], size[2], _i % MIXES);
    uint32_t limit = naive_index_limit(&naive);
    bool *reached = calloc(2 * (size_t)limit, sizeof *reached);
    for (naive.to_move = 1; naive.to_move >= -1; naive.to_move -= 2)
        naive_visit_all(&naive, follow_nothing, mark_reached, reached);
    for (uint32_t code = 0; code < 2 * limit; code++) {
        naive.to_move = code % 2 ? TTT4_O : TTT4_X;
        uint32_t digits = code / 2;
        for (int cell = size[0] * size[1] - 1; cell >= 0; cell--, digits /= 3)
            naive.cells[cell] = (int)(digits % 3) - 1;
        ttt4_game *game = NULL;
        bool both = naive_has_line(&naive, 1, NULL) && naive_has_line(&naive, -1, NULL);
        ttt4_status refusal = both ? TTT4_ERR_TWO_WINNERS : TTT4_OK;
        if (naive_has_floating_mark(&naive)) refusal = TTT4_ERR_FLOATING;
        REQUIRE(load_naive(&naive, &game) == refusal && !game == !!refusal);
        if (refusal) continue;
        require_same(game, &naive);
        REQUIRE_AT(game, ttt4_game_reachable(game) == reached[code]);
        ttt4_game_free(game);
    }
    free(reached);
}
END_TEST

static const struct {
    const char *position;
    ttt4_outcome outcome;
    int winning_cells;
    bool reachable;
} pitfalls[] = {
    {"4x4 moves=2,1,7,5,c", TTT4_X_WINS, 3, true},
    {"4x4 moves=5,1,a,2,f", TTT4_X_WINS, 3, true},
    {"4x4 moves=3,1,6,2,9", TTT4_X_WINS, 3, true},
    {"4x4 moves=8,1,b,2,e", TTT4_X_WINS, 3, true},
    {"4x4 moves=1,9,2,f,4", TTT4_IN_PLAY, 0, true},
    {"4x4 moves=3,9,4,g,5", TTT4_IN_PLAY, 0, true},
    {"4x4 moves=1,9,2,f,4,e,3", TTT4_X_WINS, 4, true},
    {"4x4 moves=1,2,3,4,5,6,7,8,c,9,d,b,e,f,g,a", TTT4_O_WINS, 5, true},
    {"4x4 moves=1,2,3,4,5,6,7,8,a,9,c,b,e,d,g,f", TTT4_TIE, 0, true},
    {"XOX/OXO/XOX", TTT4_X_WINS, 5, true},
    {"XXX./OO.O/XXX./OO..", TTT4_X_WINS, 6, false},
};

START_TEST(known_pitfalls_of_the_rules) {
    ttt4_game *game = game_from(pitfalls[_i].position);
    ck_assert_int_eq(ttt4_game_outcome(game), pitfalls[_i].outcome);
    ck_assert_uint_eq(ttt4_game_winning_cells(game, NULL, 0), (size_t)pitfalls[_i].winning_cells);
    ck_assert_int_eq(ttt4_game_reachable(game), pitfalls[_i].reachable);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_refused_move_changes_nothing) {
    ttt4_game *game = game_from("4x4 moves=6");
    naive_board naive = naive_empty(4, 4, 3);
    naive_play(&naive, 5);
    ck_assert_int_eq(ttt4_game_do_move(game, 5), TTT4_ERR_CELL_TAKEN);
    ck_assert_int_eq(ttt4_game_undo_move(game, 4), TTT4_ERR_CELL_FREE);
    const ttt4_move off_board[] = {-1, 16, 64, INT32_MAX, INT32_MIN};
    for (int i = 0; i < LENGTH(off_board); i++) {
        ck_assert_int_eq(ttt4_game_do_move(game, off_board[i]), TTT4_ERR_NO_SUCH_CELL);
        ck_assert_int_eq(ttt4_game_undo_move(game, off_board[i]), TTT4_ERR_NO_SUCH_CELL);
        ck_assert_int_eq(ttt4_game_cell(game, off_board[i]), TTT4_NOBODY);
    }
    require_same(game, &naive);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_win_ends_play_and_undo_leaves_nothing_stale) {
    ttt4_game *game = game_from("4x4 moves=1,5,2,6,3");
    ck_assert_int_eq(ttt4_game_do_move(game, 6), TTT4_ERR_GAME_OVER);
    ck_assert_uint_eq(ttt4_game_find_all_moves(game, NULL, 0), 0);
    OK(ttt4_game_undo_move(game, 2));
    naive_board naive = naive_empty(4, 4, 3);
    naive.cells[0] = naive.cells[1] = TTT4_X;
    naive.cells[4] = naive.cells[5] = TTT4_O;
    require_same(game, &naive);
    ttt4_game_free(game);
}
END_TEST

START_TEST(undo_takes_apart_a_loaded_wide_board_of_many_lines) {
    naive_board naive = naive_empty(9, 11, 4);
    ttt4_rules rules = {sizeof rules, 9, 11, 4, 0};
    for (int cell = 0; cell < 99; cell++)
        naive.cells[cell] = cell % 13 ? TTT4_X : TTT4_O;
    ttt4_game *game = NULL;
    OK(ttt4_game_from_cells(&rules, naive.cells, 99, TTT4_X, &game));
    for (int i = 0; i < 99; i++) {
        OK(ttt4_game_undo_move(game, i * 37 % 99));
        naive_undo(&naive, i * 37 % 99);
        require_same(game, &naive);
    }
    ttt4_game_free(game);
}
END_TEST

START_TEST(new_games_clones_and_resets) {
    ttt4_game *game = NULL, *copy = NULL;
    naive_board naive = naive_empty(4, 4, 3);
    OK(ttt4_game_new(NULL, &game));
    require_same(game, &naive);
    ttt4_game_free(game);

    ttt4_rules rules = {sizeof rules, 1, 2, 0, TTT4_O}, read = TTT4_RULES_INIT;
    naive = naive_empty(1, 2, 2);
    naive.to_move = TTT4_O;
    OK(ttt4_game_new(&rules, &game));
    OK(ttt4_game_get_rules(game, &read));
    ck_assert(read.rows == 1 && read.cols == 2 && read.k == 2 && read.first == TTT4_O);
    OK(ttt4_game_do_move(game, 1));
    OK(ttt4_game_clone(game, &copy));
    OK(ttt4_game_reset(game));
    require_same(game, &naive);
    ck_assert_int_eq(ttt4_game_cell(copy, 1), TTT4_O);
    ttt4_game_free(game);
    ttt4_game_free(copy);
}
END_TEST

START_TEST(lists_keep_to_their_capacity) {
    ttt4_game *game = game_from("4x4 moves=1,5,2,6");
    int32_t list[3] = {-7, -7, -7};
    ck_assert_uint_eq(ttt4_game_find_all_moves(game, list, 2), 12);
    ck_assert(list[0] == 2 && list[1] == 3 && list[2] == -7);
    OK(ttt4_game_do_move(game, 2));
    ck_assert_uint_eq(ttt4_game_winning_cells(game, list, 2), 3);
    ck_assert(list[0] == 0 && list[1] == 1 && list[2] == -7);
    ck_assert_uint_eq(ttt4_game_get_cells(game, list, 2), 16);
    ck_assert(list[0] == TTT4_X && list[1] == TTT4_X && list[2] == -7);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, every_position_follows_the_naive_rules, 0, 1);
    tcase_add_loop_test(slow, every_position_follows_the_naive_rules, 1, LENGTH(whole_games));
    tcase_add_loop_test(quick, every_position_follows_the_naive_rules_under_each_mix, 0, MIXES);
    tcase_add_loop_test(quick, random_play_and_undo_on_every_size, 1, TTT4_MAX_SIDE + 1);
    tcase_add_loop_test(quick, a_run_wins_only_if_it_is_a_line, 1, TTT4_MAX_SIDE + 1);
    tcase_add_loop_test(quick, every_filling_loads_and_is_reachable_only_if_play_reaches_it, 0,
                        LENGTH(small_boards) * MIXES);
    tcase_add_loop_test(quick, known_pitfalls_of_the_rules, 0, LENGTH(pitfalls));
    tcase_add_test(quick, a_refused_move_changes_nothing);
    tcase_add_test(quick, a_win_ends_play_and_undo_leaves_nothing_stale);
    tcase_add_test(quick, undo_takes_apart_a_loaded_wide_board_of_many_lines);
    tcase_add_test(quick, new_games_clones_and_resets);
    tcase_add_test(quick, lists_keep_to_their_capacity);
}
