/* The board's hooks: its keys against plain mirror images, and its playouts against plain games. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

typedef struct {
    size_t length;
    uint8_t bytes[TTT4_MAX_KEY];
} key;

static key key_of(ttt4_game *game, bool of_class) {
    ttt4_state state = ttt4_game_state(game);
    key found = {0};
    found.length =
        (of_class ? state.ops->class_key : state.ops->key)(game, found.bytes, TTT4_MAX_KEY);
    REQUIRE(found.length > 0 && found.length <= TTT4_MAX_KEY);
    return found;
}

static bool have_same_key(ttt4_game *a, ttt4_game *b, bool of_class) {
    key first = key_of(a, of_class), second = key_of(b, of_class);
    return first.length == second.length && memcmp(first.bytes, second.bytes, first.length) == 0;
}

static ttt4_game *image_of(const ttt4_game *game, int symmetry, ttt4_player to_move) {
    ttt4_rules rules = TTT4_RULES_INIT;
    OK(ttt4_game_get_rules(game, &rules));
    ttt4_player cells[TTT4_MAX_CELLS];
    for (int cell = 0; cell < rules.rows * rules.cols; cell++) {
        int row = cell / rules.cols, col = cell % rules.cols;
        if (symmetry & 1) col = rules.cols - 1 - col;
        if (symmetry & 2) row = rules.rows - 1 - row;
        cells[cell] =
            ttt4_game_cell(game, symmetry & 4 ? col * rules.cols + row : row * rules.cols + col);
    }
    ttt4_game *image = NULL;
    OK(ttt4_game_from_cells(&rules, cells, (size_t)rules.rows * (size_t)rules.cols, to_move,
                            &image));
    return image;
}

static bool have_same_cells(const ttt4_game *a, const ttt4_game *b) {
    for (ttt4_move cell = 0; cell < TTT4_MAX_CELLS; cell++)
        if (ttt4_game_cell(a, cell) != ttt4_game_cell(b, cell)) return false;
    return true;
}

/* Two random positions of few marks are often images of each other, and often not. */
static void compare_keys(int rows, int cols, int variant, int marks, uint64_t *seed) {
    int k = rows > cols ? rows : cols, symmetries = rows == cols ? 8 : 4;
    if (variant & TTT4_GRAVITY) symmetries = 2;
    ttt4_game *game = game_under(rows, cols, k, variant),
              *other = game_under(rows, cols, k, variant);
    play_randomly(game, marks, seed);
    play_randomly(other, marks, seed);
    ttt4_player mover = ttt4_game_to_move(game);
    bool is_image = false;
    for (int symmetry = 0; symmetry < symmetries; symmetry++) {
        ttt4_game *image = image_of(game, symmetry, mover),
                  *passed = image_of(game, symmetry, -mover);
        REQUIRE_AT(game, have_same_key(game, image, true));
        REQUIRE_AT(game, have_same_key(game, image, false) == have_same_cells(game, image));
        REQUIRE_AT(game,
                   !have_same_key(game, passed, true) && !have_same_key(image, passed, false));
        is_image |= have_same_cells(image, other);
        ttt4_game_free(image);
        ttt4_game_free(passed);
    }
    REQUIRE_AT(game, have_same_key(game, other, true) == is_image);
    ttt4_game_free(game);
    ttt4_game_free(other);
}

START_TEST(keys_are_equal_exactly_for_mirror_images) {
    uint64_t seed = 1;
    for (int rows = 1; rows <= TTT4_MAX_SIDE; rows++) {
        for (int cols = 1; cols <= TTT4_MAX_SIDE; cols++) {
            for (int round = 0; round < (rows * cols <= 81 ? 48 : 2); round++) {
                int variant = round % 2 ? draw(&seed, MIXES) : 0;
                compare_keys(rows, cols, variant, 1 + draw(&seed, 2), &seed);
                compare_keys(rows, cols, variant, draw(&seed, rows * cols + 1), &seed);
            }
        }
    }
}
END_TEST

static int order_keys(const void *a, const void *b) {
    return memcmp(a, b, sizeof(key));
}

/* Every small board and some large ones, with every k and mix, empty and after one move. */
START_TEST(keys_tell_rules_apart) {
    enum { ROOM = 80000 };
    key *keys = calloc(ROOM, sizeof *keys);
    size_t count = 0;
    for (int code = 0; code < TTT4_MAX_CELLS * MIXES; code++) {
        int rows = code / MIXES / TTT4_MAX_SIDE + 1, cols = code / MIXES % TTT4_MAX_SIDE + 1;
        for (int k = 1; (rows * cols <= 72 || k == 1) && (k <= rows || k <= cols); k++) {
            ttt4_game *game = game_under(rows, cols, k, code % MIXES);
            REQUIRE(count + 2 <= ROOM);
            keys[count++] = key_of(game, _i);
            OK(ttt4_game_do_move(game, rows * cols - 1));
            keys[count++] = key_of(game, _i);
            ttt4_game_free(game);
        }
    }
    qsort(keys, count, sizeof *keys, order_keys);
    for (size_t i = 1; i < count; i++)
        REQUIRE(order_keys(&keys[i - 1], &keys[i]) != 0);
    free(keys);
}
END_TEST

/* Rows, columns, k, the variant, and how many moves to start with. */
static const int playout_starts[][5] = {
    {3, 3, 3},
    {4, 4, 3, 0, 1},
    {5, 5, 5},
    {9, 9, 4, 0, 1},
    {4, 4, 3, TTT4_MISERE, 2},
    {3, 7, 3, TTT4_EXACT, 3},
    {6, 7, 4, TTT4_GRAVITY, 5},
    {3, 4, 4, TTT4_GRAVITY, 3},
    {3, 22, 3, TTT4_MISERE | TTT4_EXACT | TTT4_GRAVITY, 4},
};

START_TEST(playouts_end_as_plain_random_games_do) {
    enum { GAMES = 20000, FOUR_SIGMA = 400 };
    const int *start = playout_starts[_i];
    ttt4_game *game = game_under(start[0], start[1], start[2], start[3]);
    uint64_t seed = 1;
    play_randomly(game, start[4], &seed);
    ttt4_state state = ttt4_game_state(game);
    int difference[3] = {0}, value = 0;
    for (uint64_t i = 0; i < GAMES; i++) {
        ttt4_game *plain = NULL;
        OK(ttt4_game_clone(game, &plain));
        play_randomly(plain, TTT4_MAX_CELLS, &seed);
        OK(ttt4_game_get_value(plain, &value));
        difference[value + 1]++;
        difference[state.ops->playout(game, i) + 1]--;
        ttt4_game_free(plain);
    }
    for (int i = 0; i < 3; i++)
        ck_assert_int_lt(abs(difference[i]), FOUR_SIGMA);
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_survey_is_the_same_from_every_side) {
    uint64_t seed = 5;
    for (int round = 0; round < 600; round++) {
        int side = 3 + draw(&seed, 12);
        int variant = round % 2 ? draw(&seed, MIXES) : 0;
        ttt4_game *game = game_under(side, side, 2 + draw(&seed, side - 1), variant);
        play_randomly(game, draw(&seed, side * 3), &seed);
        ttt4_game *image = image_of(game, variant & TTT4_GRAVITY ? 1 : 1 + draw(&seed, 7),
                                    ttt4_game_to_move(game));
        const ttt4_state_ops *ops = ttt4_game_state(game).ops;
        if (!ttt4_game_over(game)) {
            REQUIRE_AT(game, ops->evaluate(game) == ops->evaluate(image));
            REQUIRE_AT(game, ops->soonest_win(game, TTT4_O) == ops->soonest_win(image, TTT4_O));
            REQUIRE_AT(game,
                       ops->candidate_moves(game, NULL, 0) == ops->candidate_moves(image, NULL, 0));
        }
        ttt4_game_free(image);
        ttt4_game_free(game);
    }
}
END_TEST

START_TEST(the_state_calls_reach_the_game) {
    ttt4_game *game = game_from("4x4 moves=1,5,2,6");
    ttt4_state state = ttt4_game_state(game);
    ttt4_move first = TTT4_NO_MOVE;
    int value = 0;
    ck_assert_uint_eq(ttt4_state_find_all_moves(state, &first, 1), 12);
    ck_assert_int_eq(ttt4_state_get_value(state, &value), TTT4_ERR_IN_PLAY);
    OK(ttt4_state_do_move(state, first));
    ck_assert(ttt4_state_game_over(state) && ttt4_state_to_move(state) == TTT4_O);
    OK(ttt4_state_get_value(state, &value));
    ck_assert_int_eq(value, 1);
    OK(ttt4_state_undo_move(state, first));
    ck_assert(!ttt4_game_over(game));
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, keys_are_equal_exactly_for_mirror_images);
    tcase_add_loop_test(quick, keys_tell_rules_apart, 0, 2);
    tcase_add_loop_test(quick, playouts_end_as_plain_random_games_do, 0, LENGTH(playout_starts));
    tcase_add_test(quick, the_survey_is_the_same_from_every_side);
    tcase_add_test(quick, the_state_calls_reach_the_game);
}
