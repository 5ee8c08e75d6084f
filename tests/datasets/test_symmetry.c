/* Images and canonical forms, against cells that are moved one by one. */
#include <string.h>

#include "support/support.h"

static int plain_image(const ttt4_rules *rules, ttt4_symmetry symmetry, int cell) {
    int row = cell / rules->cols, col = cell % rules->cols;
    if (symmetry & TTT4_FLIP_COLS) col = rules->cols - 1 - col;
    if (symmetry & TTT4_FLIP_ROWS) row = rules->rows - 1 - row;
    return symmetry & TTT4_TRANSPOSE ? col * rules->rows + row : row * rules->cols + col;
}

/* In letters that sort as the canonical form does. */
typedef struct {
    char text[TTT4_MAX_CELLS + 1];
} spelling;

static spelling spell_image(const ttt4_game *game, ttt4_symmetry symmetry) {
    ttt4_rules rules = TTT4_RULES_INIT;
    OK(ttt4_game_get_rules(game, &rules));
    spelling image = {""};
    for (int cell = 0; cell < rules.rows * rules.cols; cell++)
        image.text[plain_image(&rules, symmetry, cell)] = "bca"[ttt4_game_cell(game, cell) + 1];
    return image;
}

static void require_image(const ttt4_game *game, ttt4_symmetry symmetry, const spelling *least) {
    ttt4_game *image = NULL;
    OK(ttt4_game_clone(game, &image));
    OK(ttt4_game_transform(image, symmetry));
    REQUIRE_AT(game, strcmp(spell_image(image, 0).text, spell_image(game, symmetry).text) == 0);
    REQUIRE_AT(game, ttt4_game_to_move(image) == ttt4_game_to_move(game) &&
                         ttt4_game_outcome(image) == ttt4_game_outcome(game));
    ttt4_move moves[TTT4_MAX_CELLS];
    for (size_t i = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS); i--;) {
        ttt4_move cell = ttt4_game_map_cell(game, symmetry, moves[i]);
        REQUIRE(ttt4_game_map_cell(image, ttt4_symmetry_inverse(symmetry), cell) == moves[i]);
        OK(ttt4_game_do_move(image, cell));
        OK(ttt4_game_undo_move(image, cell));
    }
    spelling before = spell_image(image, 0);
    ttt4_symmetry led_by = -1;
    OK(ttt4_game_canonicalize(image, &led_by));
    REQUIRE_AT(game, strcmp(spell_image(image, 0).text, least->text) == 0);
    REQUIRE_AT(game,
               strcmp(spell_image(image, ttt4_symmetry_inverse(led_by)).text, before.text) == 0);
    ttt4_game_free(image);
}

START_TEST(every_image_has_the_first_as_its_form) {
    const int sizes[][3] = {{1, 1, 1}, {3, 3, 3}, {4, 4, 3}, {1, 7, 3},
                            {5, 3, 3}, {8, 8, 4}, {9, 9, 5}, {5, 14, 4}};
    uint64_t seed = 1;
    for (int round = 0; round < 10 * LENGTH(sizes); round++) {
        const int *size = sizes[round % LENGTH(sizes)];
        ttt4_game *game = game_under(size[0], size[1], size[2], _i);
        play_randomly(game, draw(&seed, 1 + draw(&seed, size[0] * size[1] + 1)), &seed);
        int count = _i & TTT4_GRAVITY ? 2 : size[0] == size[1] ? 8 : 4, first = 0;
        REQUIRE(ttt4_game_count_symmetries(game) == count);
        for (int other = 1; other < count; other++)
            if (strcmp(spell_image(game, other).text, spell_image(game, first).text) < 0)
                first = other;
        spelling least = spell_image(game, first);
        for (int symmetry = 0; symmetry < count; symmetry++)
            require_image(game, symmetry, &least);
        ttt4_symmetry led_by = -1;
        OK(ttt4_game_canonicalize(game, &led_by));
        REQUIRE_AT(game, led_by == first);
        ttt4_game_free(game);
    }
}
END_TEST

START_TEST(a_stored_form_stays_the_same) {
    ttt4_game *game = game_from(".../..O/..X");
    ttt4_symmetry symmetry = 0;
    char text[TTT4_MAX_POSITION_TEXT];
    OK(ttt4_game_canonicalize(game, &symmetry));
    ttt4_game_format(game, text, sizeof text);
    ck_assert_str_eq(text, "XO./.../... k=3");
    ck_assert_int_eq(symmetry, TTT4_FLIP_COLS | TTT4_FLIP_ROWS | TTT4_TRANSPOSE);
    ttt4_game_free(game);
}
END_TEST

START_TEST(bad_arguments) {
    ttt4_game *game = game_from("X.../..../....");
    ck_assert(ttt4_game_transform(game, TTT4_TRANSPOSE) == TTT4_ERR_NO_SUCH_SYMMETRY &&
              ttt4_game_transform(game, -1) == TTT4_ERR_NO_SUCH_SYMMETRY &&
              ttt4_game_cell(game, 0) == TTT4_X);
    ck_assert(ttt4_game_transform(NULL, 0) == TTT4_ERR_ARGUMENT &&
              ttt4_game_canonicalize(NULL, NULL) == TTT4_ERR_ARGUMENT);
    ck_assert(ttt4_game_map_cell(game, TTT4_TRANSPOSE, 0) == TTT4_NO_MOVE &&
              ttt4_game_map_cell(game, 0, 12) == TTT4_NO_MOVE &&
              ttt4_game_map_cell(game, 1, -1) == TTT4_NO_MOVE &&
              ttt4_game_map_cell(NULL, 0, 0) == TTT4_NO_MOVE);
    ck_assert(!ttt4_game_count_symmetries(NULL) && ttt4_symmetry_inverse(8) == TTT4_UNKNOWN &&
              ttt4_symmetry_inverse(-1) == TTT4_UNKNOWN);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, every_image_has_the_first_as_its_form, 0, MIXES);
    tcase_add_test(quick, a_stored_form_stays_the_same);
    tcase_add_test(quick, bad_arguments);
}
