/* The state checker, on the hooks for noise, margins and threads, and on pruning that is unsound.
 */
#include <stdlib.h>
#include <string.h>

#include "games/games.h"
#include "support/support.h"
#include "support/toy_games.h"

static void require_report(ttt4_state state, ttt4_status status, const char *words) {
    ttt4_check_report report = TTT4_CHECK_REPORT_INIT;
    ck_assert_int_eq(ttt4_state_check(state, NULL, &report), status);
    ck_assert_msg(strstr(report.message, words), "%s", report.message);
}

START_TEST(sound_games_pass) {
    ttt4_state states[] = {start_othello(), start_kalah(4), start_breakthrough(), start_ataxx()};
    for (int i = 0; i < LENGTH(states); i++) {
        OK(ttt4_state_check(states[i], &(ttt4_check_options){sizeof(ttt4_check_options), 10, 0},
                            NULL));
        free(states[i].self);
    }
}
END_TEST

static size_t stray_moves(const void *self, ttt4_move *moves, size_t capacity) {
    (void)self;
    if (capacity) moves[0] = 5;
    return 1;
}

static size_t moves_once_there_is_room(const void *self, ttt4_move *moves, size_t capacity) {
    return capacity ? pile_ops.find_all_moves(self, moves, capacity) : 0;
}

static int32_t no_margin(const void *self) {
    (void)self;
    return 0;
}

static int32_t margin_of_one(const void *self) {
    (void)self;
    return 1;
}

static ttt4_status value_of_two(const void *self, int *value) {
    *value = 2 * pile_ops.to_move(self);
    return TTT4_OK;
}

static pile_game shared_pile, spare_pile;

static void *copy_in_place(const void *self) {
    return (void *)self;
}

static void *copy_nothing(const void *self) {
    (void)self;
    return NULL;
}

static void *copy_all_but_the_turn(const void *self) {
    spare_pile = *(const pile_game *)self;
    spare_pile.mover = TTT4_X;
    return &spare_pile;
}

static void *copy_whole(const void *self) {
    spare_pile = *(const pile_game *)self;
    return &spare_pile;
}

/* As a shallow copy would, a move on the copy reaches the original. */
static ttt4_status do_on_both(void *self, ttt4_move move) {
    if (self != &shared_pile) pile_ops.do_move(&shared_pile, move);
    return pile_ops.do_move(self, move);
}

static void free_nothing(void *copy) {
    (void)copy;
}

START_TEST(each_faulty_hook_is_named) {
    const struct {
        ttt4_state_ops hooks;
        const char *words;
    } faults[] = {
        {{.noisy_moves = stray_moves}, "noisy_moves lists"},
        {{.noisy_moves = moves_once_there_is_room}, "depends on the capacity"},
        {{.max_margin = no_margin}, "max_margin is not"},
        {{.max_margin = margin_of_one, .get_value = value_of_two}, "larger than max_margin"},
        {{.copy_state = copy_whole}, "together"},
        {{.copy_state = copy_in_place, .free_state = free_nothing}, "the state itself"},
        {{.copy_state = copy_all_but_the_turn, .free_state = free_nothing}, "a copy differs"},
        {{.copy_state = copy_whole, .free_state = free_nothing, .do_move = do_on_both},
         "changes the original"},
        {{.copy_state = copy_nothing, .free_state = free_nothing}, ""},
    };
    const ttt4_state_ops *hooks = &faults[_i].hooks;
    ttt4_state_ops ops = pile_ops;
    ops.noisy_moves = hooks->noisy_moves;
    ops.max_margin = hooks->max_margin;
    ops.copy_state = hooks->copy_state;
    ops.free_state = hooks->free_state;
    if (hooks->get_value) ops.get_value = hooks->get_value;
    if (hooks->do_move) ops.do_move = hooks->do_move;
    shared_pile = (pile_game){9, 2, TTT4_X};
    require_report((ttt4_state){&ops, &shared_pile},
                   *faults[_i].words ? TTT4_ERR_BAD_HOOK : TTT4_ERR_NO_MEMORY, faults[_i].words);
}
END_TEST

static ttt4_status negated_value(const void *self, int *value) {
    ttt4_status status = ttt4_game_get_value(self, value);
    *value = -*value;
    return status;
}

START_TEST(misere_by_negating_the_value_is_caught) {
    ttt4_game *game = game_from(_i < 3 ? "4x4" : "15x15 k=5");
    ttt4_state_ops ops = *ttt4_game_state(game).ops;
    ops.get_value = negated_value;
    if (_i == 1 || _i == 2) ops.candidate_moves = NULL;
    if (_i == 2) ops.soonest_win = NULL;
    require_report((ttt4_state){&ops, game}, _i == 2 ? TTT4_OK : TTT4_ERR_BAD_HOOK,
                   _i == 1 ? "soonest_win" : "");
    ttt4_game_free(game);
}
END_TEST

static size_t first_move_only(const void *self, ttt4_move *moves, size_t capacity) {
    return graph_ops.find_all_moves(self, moves, capacity > 0) > 0;
}

static int32_t margin_of_fifty(const void *self) {
    (void)self;
    return 50;
}

/* Both moves win at once, so the first is a best one only as long as the margin does not count. */
START_TEST(candidates_must_keep_the_best_margin) {
    graph_game game = {
        .nodes = {{TTT4_X, 0, 2, {1, 2}}, {TTT4_O, 40, 0, {0}}, {TTT4_O, 1, 0, {0}}}};
    ttt4_state_ops ops = graph_ops;
    ops.candidate_moves = first_move_only;
    require_report((ttt4_state){&ops, &game}, TTT4_OK, "");
    ops.max_margin = margin_of_fifty;
    require_report((ttt4_state){&ops, &game}, TTT4_ERR_BAD_HOOK, "leaves out every best move");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, sound_games_pass);
    tcase_add_loop_test(quick, each_faulty_hook_is_named, 0, 9);
    tcase_add_loop_test(quick, misere_by_negating_the_value_is_caught, 0, 4);
    tcase_add_test(quick, candidates_must_keep_the_best_margin);
}
