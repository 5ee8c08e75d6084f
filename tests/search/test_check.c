/* The state checker: on our games, and on a pile that is broken in each way when three are left. */
#include <string.h>

#include "support/support.h"
#include "support/toy_games.h"

START_TEST(our_games_pass) {
    const char *boards[] = {"3x3",     "4x4",     "1x1",      "2x13 k=4 turn=O",
                            "8x8 k=5", "9x9 k=4", "26x26 k=4"};
    ttt4_check_options options = {sizeof options, 10, 1};
    ttt4_check_report report = TTT4_CHECK_REPORT_INIT;
    for (int i = 0; i < LENGTH(boards); i++) {
        ttt4_game *game = game_from(boards[i]);
        ck_assert_msg(!ttt4_state_check(ttt4_game_state(game), &options, &report), "%s",
                      report.message);
        ck_assert(report.length == 0 && !*report.message);
        ttt4_game_free(game);
    }
    for (uint64_t seed = 0; seed < 20; seed++) {
        graph_game game = random_graph(seed, seed % 2);
        OK(ttt4_state_check((ttt4_state){&graph_ops, &game}, &options, NULL));
    }
    OK(ttt4_state_check((ttt4_state){&pile_ops, &(pile_game){3000, 2, TTT4_X}}, NULL, NULL));
}
END_TEST

typedef enum {
    UNDO_KEEPS_TURN,
    UNDO_REFUSED,
    NO_MOVE,
    MOVE_REFUSED,
    KEY_WITHOUT_TURN,
    KEY_WITHOUT_PILE,
    CLASS_TOO_WIDE,
    KEY_EMPTY,
    NO_MOVER,
    NO_VALUE,
    MOVES_AT_END,
    NEGATIVE_MOVE,
    MOVE_TWICE,
    PAST_CAPACITY,
    COUNT_IS_CAPACITY,
    STRAY_CANDIDATE,
    LATE_WIN,
    FAULTS
} fault;

typedef struct {
    pile_game pile;
    fault broken;
} broken_game;

static bool has(const void *self, fault kind) {
    return ((const broken_game *)self)->broken == kind;
}

static bool shows(const void *self, fault kind) {
    return has(self, kind) && ((const pile_game *)self)->left == 3;
}

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    size_t count =
        pile_ops.find_all_moves(self, moves, capacity + (capacity && shows(self, PAST_CAPACITY)));
    if (capacity && shows(self, NEGATIVE_MOVE)) moves[0] = -2;
    if (capacity > 1 && shows(self, MOVE_TWICE)) moves[1] = moves[0];
    if (capacity && capacity < count && shows(self, COUNT_IS_CAPACITY)) return capacity;
    if (!count && has(self, MOVES_AT_END)) return 1;
    return shows(self, NO_MOVE) ? 0 : count;
}

static ttt4_status do_move(void *self, ttt4_move move) {
    return shows(self, MOVE_REFUSED) ? TTT4_ERR_USER : pile_ops.do_move(self, move);
}

static ttt4_status undo_move(void *self, ttt4_move move) {
    pile_ops.undo_move(self, move);
    if (shows(self, UNDO_KEEPS_TURN)) ((pile_game *)self)->mover *= -1;
    return shows(self, UNDO_REFUSED) ? TTT4_ERR_USER : TTT4_OK;
}

static ttt4_status get_value(const void *self, int *value) {
    return has(self, NO_VALUE) ? TTT4_ERR_USER : pile_ops.get_value(self, value);
}

static ttt4_player to_move(const void *self) {
    return shows(self, NO_MOVER) ? TTT4_NOBODY : pile_ops.to_move(self);
}

static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    pile_game seen = *(const pile_game *)self;
    if (shows(self, KEY_WITHOUT_TURN)) seen.mover = TTT4_X;
    if (shows(self, KEY_WITHOUT_PILE)) seen.left = 1;
    return shows(self, KEY_EMPTY) ? 0 : pile_ops.key(&seen, key, capacity);
}

static size_t class_key(const void *self, uint8_t *key, size_t capacity) {
    pile_game seen = *(const pile_game *)self;
    if (shows(self, CLASS_TOO_WIDE)) seen.left = 1;
    return pile_ops.key(&seen, key, capacity);
}

static size_t candidate_moves(const void *self, ttt4_move *moves, size_t capacity) {
    if (capacity) moves[0] = shows(self, STRAY_CANDIDATE) ? 3 : 1;
    return 1;
}

static int32_t soonest_win(const void *self, ttt4_player player) {
    (void)player;
    return has(self, LATE_WIN) ? 2 : 1;
}

static const struct {
    ttt4_status status;
    int left; /* after the report's moves; or, if negative, before the last of them */
    const char *words;
} verdicts[FAULTS] = {
    [UNDO_KEEPS_TURN] = {TTT4_ERR_UNDO_INCOMPLETE, -3, "does not restore"},
    [UNDO_REFUSED] = {TTT4_ERR_UNDO_INCOMPLETE, -3, "undo_move refuses"},
    [NO_MOVE] = {TTT4_ERR_NO_MOVES, 3, "lists no move"},
    [MOVE_REFUSED] = {TTT4_ERR_MOVE_REFUSED, -3, "do_move refuses"},
    [KEY_WITHOUT_TURN] = {TTT4_ERR_KEY_CLASH, 3, "equal keys"},
    [KEY_WITHOUT_PILE] = {TTT4_ERR_KEY_CLASH, 3, "equal keys"},
    [CLASS_TOO_WIDE] = {TTT4_ERR_KEY_CLASH, 3, "equal class keys"},
    [KEY_EMPTY] = {TTT4_ERR_BAD_HOOK, 3, "key is empty"},
    [NO_MOVER] = {TTT4_ERR_BAD_HOOK, 3, "neither X nor O"},
    [NO_VALUE] = {TTT4_ERR_BAD_HOOK, 0, "get_value fails"},
    [MOVES_AT_END] = {TTT4_ERR_BAD_HOOK, 0, "finished state lists moves"},
    [NEGATIVE_MOVE] = {TTT4_ERR_BAD_HOOK, 3, "negative"},
    [MOVE_TWICE] = {TTT4_ERR_BAD_HOOK, 3, "twice"},
    [PAST_CAPACITY] = {TTT4_ERR_BAD_HOOK, 3, "past the capacity"},
    [COUNT_IS_CAPACITY] = {TTT4_ERR_BAD_HOOK, 3, "depends on the capacity"},
    [STRAY_CANDIDATE] = {TTT4_ERR_BAD_HOOK, 3, "candidate_moves"},
    [LATE_WIN] = {TTT4_ERR_BAD_HOOK, 0, "soonest_win"},
};

START_TEST(each_fault_is_named_with_the_moves_that_led_there) {
    const ttt4_state_ops ops = {
        sizeof ops,  find_all_moves, do_move,   undo_move, pile_ops.game_over,
        get_value,   to_move,        write_key, class_key, candidate_moves,
        soonest_win, NULL,           NULL};
    broken_game game = {{9, 2, TTT4_X}, (fault)_i};
    ttt4_check_report report = TTT4_CHECK_REPORT_INIT;
    ck_assert_int_eq(ttt4_state_check((ttt4_state){&ops, &game}, NULL, &report),
                     verdicts[_i].status);
    ck_assert_msg(strstr(report.message, verdicts[_i].words), "%s", report.message);
    int left = 9;
    for (size_t i = 0; i + (verdicts[_i].left < 0) < report.length; i++)
        left -= report.moves[i];
    ck_assert_int_eq(verdicts[_i].left < 0 ? -left : left, verdicts[_i].left);
    ck_assert_int_eq(game.pile.left, 9);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, our_games_pass);
    tcase_add_loop_test(quick, each_fault_is_named_with_the_moves_that_led_there, 0, FAULTS);
}
