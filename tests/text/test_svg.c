/* Boards as SVG. */
#include <string.h>

#include "support/support.h"

static ttt4_game *game;
static char svg[1 << 18];

static void tear_down(void) {
    ttt4_game_free(game);
}

static size_t draw_with(ttt4_svg_options options) {
    options.size = sizeof options;
    size_t length = ttt4_game_format_svg(game, &options, svg, sizeof svg);
    REQUIRE(length == strlen(svg) && length == ttt4_game_format_svg(game, &options, NULL, 0));
    return length;
}

static const struct {
    const char *position, *present, *absent;
    int names, circles, crosses;
} boards[] = {
    {"4x4 moves=9,a", ">g<", ">h<", 16, 1, 1},
    {"5x7 k=4 moves=a1,b1", ">g<", ">6<", 12, 1, 1},
    {"6x7 k=4 rules=gravity moves=4,4", ">7<", ">a<", 7, 42 + 1, 0}, /* O's disc has a ring */
    {"26x26 k=3 moves=z26,a1", ">26<", ">27<", 52, 1, 1},
    {"gomoku moves=h8,a1", ">X is black, and O is white.<", ">16<", 30 + 1, 2, 0},
};

START_TEST(a_board_has_its_marks_and_the_names_that_a_player_types) {
    game = game_from(boards[_i].position);
    draw_with((ttt4_svg_options){0});
    ck_assert(strstr(svg, boards[_i].present) && !strstr(svg, boards[_i].absent));
    ck_assert_int_eq(occurrences(svg, "<text"), boards[_i].names);
    ck_assert_int_eq(occurrences(svg, "<circle"), boards[_i].circles);
    ck_assert_int_eq(occurrences(svg, "l20 20"), boards[_i].crosses);
    ck_assert(strncmp(svg, "<svg ", 5) == 0 && strcmp(strstr(svg, "</svg>"), "</svg>\n") == 0);
}
END_TEST

START_TEST(a_line_is_numbered_with_rings_and_its_winning_cells) {
    game = game_from("3x3 moves=5,2");
    const ttt4_move line[] = {0, 8, 6, 3, 2};
    draw_with((ttt4_svg_options){.line = line, .line_length = 5});
    ck_assert(strstr(svg, ">X1<") && strstr(svg, ">O4<") && strstr(svg, ">X5<"));
    ck_assert_int_eq(occurrences(svg, "r=\"17\""), 2);
    ck_assert_int_eq(occurrences(svg, "<rect x="), 3);
    ck_assert_ptr_nonnull(strstr(svg, "forced"));
}
END_TEST

START_TEST(scores_are_for_the_side_to_move) {
    game = game_from("3x3 moves=5");
    const size_t size = sizeof(ttt4_score);
    const ttt4_score scores[] = {{size, 0, TTT4_TIE, 8, 1},
                                 {size, 1, TTT4_X_WINS, 6, 0},
                                 {size, 2, TTT4_O_WINS, TTT4_UNKNOWN, TTT4_UNKNOWN},
                                 {size, 3, TTT4_UNKNOWN, TTT4_UNKNOWN, TTT4_UNKNOWN}};
    draw_with((ttt4_svg_options){.scores = scores, .score_count = 4});
    ck_assert(strstr(svg, ">T<") && strstr(svg, ">L6<") && strstr(svg, ">W<"));
    ck_assert_ptr_nonnull(strstr(svg, "For O"));
    ck_assert_int_eq(occurrences(svg, "<rect x="), 3 + 1); /* one is framed */
}
END_TEST

START_TEST(discs_have_signs_and_scores_stand_over_their_columns) {
    game = game_from("connect4 moves=4,4,1");
    const ttt4_score scores[] = {{sizeof *scores, 24, TTT4_O_WINS, 7},
                                 {sizeof *scores, 41, TTT4_X_WINS, 4}};
    draw_with((ttt4_svg_options){.scores = scores, .score_count = 2});
    ck_assert_int_eq(occurrences(svg, "l12 12"), 2);
    ck_assert(strstr(svg, ">W7<") && strstr(svg, ">L4<"));
    ck_assert_int_eq(occurrences(svg, " y=\"26\" font-size=\"13\""), 2);
}
END_TEST

START_TEST(stones_are_numbered_on_request_and_forbidden_cells_crossed) {
    game = game_from("renju moves=g8,a1,h8,a3,i9,a5,i10,a7");
    const ttt4_move played[] = {cell_of(game, "g8"), cell_of(game, "a1")};
    draw_with((ttt4_svg_options){0});
    ck_assert_int_eq(occurrences(svg, "l14 14"), 1);
    ck_assert_int_eq(occurrences(svg, "font-size=\"18\""), 0);
    draw_with((ttt4_svg_options){.played = played, .played_count = 2});
    ck_assert(strstr(svg, "\"18\" fill=\"#fff\">1<") && strstr(svg, "\"18\" fill=\"#222\">2<"));
}
END_TEST

START_TEST(a_caption_cannot_break_the_file) {
    game = game_from("3x3");
    draw_with((ttt4_svg_options){.caption = "<b>é&\033\xff\xc3"});
    ck_assert_ptr_nonnull(strstr(svg, ">&#60;b&#62;é&#38; ?"
                                      "?</text>"));
}
END_TEST

START_TEST(a_bad_argument_gives_no_text_and_a_small_buffer_gets_what_fits) {
    game = game_from("3x3 moves=5");
    const ttt4_move twice[] = {0, 0}, outside = 9;
    const ttt4_score on_a_mark = {sizeof on_a_mark, 4}, good = {sizeof good, 0}, unsized = {0};
    const ttt4_svg_options bad[] = {
        {.line = twice, .line_length = 2},
        {.line_length = 1},
        {.last_move = &outside},
        {.played = &outside, .played_count = 1},
        {.played = twice, .played_count = 1},
        {.played_count = 1},
        {.score_count = 1},
        {.scores = &on_a_mark, .score_count = 1},
        {.scores = &unsized, .score_count = 1},
        {.line = twice, .line_length = 1, .scores = &good, .score_count = 1}};
    for (int i = 0; i < LENGTH(bad); i++)
        ck_assert_uint_eq(draw_with(bad[i]), 0);
    char small[5];
    ck_assert_uint_eq(ttt4_game_format_svg(game, NULL, small, sizeof small),
                      draw_with((ttt4_svg_options){0}));
    ck_assert_str_eq(small, "<svg");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, NULL, tear_down);
    tcase_add_loop_test(quick, a_board_has_its_marks_and_the_names_that_a_player_types, 0,
                        LENGTH(boards));
    tcase_add_test(quick, a_line_is_numbered_with_rings_and_its_winning_cells);
    tcase_add_test(quick, scores_are_for_the_side_to_move);
    tcase_add_test(quick, discs_have_signs_and_scores_stand_over_their_columns);
    tcase_add_test(quick, stones_are_numbered_on_request_and_forbidden_cells_crossed);
    tcase_add_test(quick, a_caption_cannot_break_the_file);
    tcase_add_test(quick, a_bad_argument_gives_no_text_and_a_small_buffer_gets_what_fits);
}
