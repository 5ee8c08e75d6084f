/* Batches of games, against naive boards. */
#include <string.h>

#include "support/support.h"

enum { GAMES = 5, MOST_CELLS = 72 };

static ttt4_batch *batch;
static struct {
    int8_t boards[GAMES * MOST_CELLS], final_boards[GAMES * MOST_CELLS];
    uint8_t masks[GAMES * MOST_CELLS], action_masks[GAMES * MOST_CELLS];
    int8_t to_move[GAMES], outcomes[GAMES], rewards[GAMES];
} seen;
static ttt4_batch_arrays arrays;

static void open_batch(ttt4_game *start) {
    ttt4_batch_free(batch);
    OK(ttt4_batch_new(start, GAMES, &batch));
    arrays =
        (ttt4_batch_arrays){sizeof arrays,    GAMES,        ttt4_game_get_cells(start, NULL, 0),
                            seen.boards,      seen.masks,   seen.to_move,
                            seen.outcomes,    seen.rewards, seen.final_boards,
                            seen.action_masks};
    ttt4_game_free(start);
}

static void tear_down(void) {
    ttt4_batch_free(batch);
    batch = NULL;
}

/* Plays the move on the naive board too, and says whether it ended the game. */
static bool require_step(size_t index, ttt4_move move, naive_board *naive,
                         const naive_board *start) {
    int mover = naive->to_move;
    if (move != TTT4_NO_MOVE) {
        REQUIRE(naive_can_play(naive, move));
        naive_play(naive, move);
    }
    bool is_over = naive_is_over(naive);
    REQUIRE(seen.outcomes[index] == (is_over ? outcome_for(naive_winner(naive)) : TTT4_IN_PLAY));
    REQUIRE(seen.rewards[index] == naive_winner(naive) * mover);
    for (size_t cell = 0; cell < arrays.cells; cell++)
        REQUIRE(seen.final_boards[index * arrays.cells + cell] == naive->cells[cell]);
    if (is_over) *naive = *start;
    REQUIRE(seen.to_move[index] == naive->to_move);
    for (size_t cell = 0, at = index * arrays.cells; cell < arrays.cells; cell++, at++)
        REQUIRE(seen.boards[at] == naive->cells[cell] &&
                seen.masks[at] == naive_can_play(naive, (int)cell));
    return is_over;
}

START_TEST(steps_match_the_naive_board) {
    const int sizes[][3] = {{1, 2, 2}, {3, 3, 3}, {4, 4, 3}, {6, 7, 4}, {8, 9, 4}};
    for (int size = 0; size < LENGTH(sizes); size++) {
        naive_board start = naive_under(sizes[size][0], sizes[size][1], sizes[size][2], _i);
        if (size % 2) naive_play(&start, start.rows * start.cols - 1);
        naive_board naives[GAMES] = {start, start, start, start, start};
        open_batch(game_like(&start));
        int ends = 0;
        for (uint64_t step = 0; step < 100; step++) {
            ttt4_move moves[GAMES];
            OK(ttt4_batch_draw_moves(batch, step, moves, GAMES));
            moves[step % GAMES] = TTT4_NO_MOVE;
            OK(ttt4_batch_step(batch, moves, &arrays, NULL));
            for (size_t i = 0; i < GAMES; i++)
                ends += require_step(i, moves[i], &naives[i], &start);
        }
        REQUIRE(ends >= GAMES);
        OK(ttt4_batch_reset(batch));
        memset(&seen, 9, sizeof seen);
        OK(ttt4_batch_observe(batch, &arrays));
        for (size_t i = 0; i < GAMES; i++)
            require_step(i, TTT4_NO_MOVE, &start, &start);
    }
}
END_TEST

START_TEST(drawn_moves_are_uniform) {
    open_batch(game_from(_i ? "X../O../XO. rules=gravity" : "XOX/O.X/OX."));
    int counts[9] = {0}, rounds = 2000;
    for (int round = 0; round < rounds; round++) {
        ttt4_move moves[GAMES];
        OK(ttt4_batch_draw_moves(batch, (uint64_t)round, moves, GAMES));
        for (int i = 0; i < GAMES; i++)
            counts[moves[i]]++;
    }
    ck_assert_int_eq(counts[4] + counts[8], rounds * GAMES);
    ck_assert(counts[4] > 4800 && counts[8] > 4800);
}
END_TEST

START_TEST(an_illegal_move_moves_no_game) {
    const ttt4_move bad[] = {6, 9, -2, 4};
    const ttt4_status causes[] = {TTT4_ERR_CELL_TAKEN, TTT4_ERR_NO_SUCH_CELL, TTT4_ERR_NO_SUCH_CELL,
                                  TTT4_ERR_FLOATING};
    open_batch(game_from(".../.../X.. rules=gravity"));
    size_t culprit = 0;
    ck_assert_int_eq(ttt4_batch_step(batch, (ttt4_move[]){7, 7, bad[_i], 7, 0}, &arrays, &culprit),
                     causes[_i]);
    ck_assert_uint_eq(culprit, 2);
    OK(ttt4_batch_observe(batch, &arrays));
    ck_assert(seen.boards[7] == TTT4_NOBODY && seen.to_move[0] == TTT4_O);
}
END_TEST

/* Checks a game's mask against its legal moves, and returns the action of one of them. */
static int32_t require_actions(size_t index, ttt4_move move, int32_t actions) {
    ttt4_game *game = NULL;
    OK(ttt4_batch_get_game(batch, index, &game));
    REQUIRE(ttt4_game_count_actions(game) == actions);
    size_t legal = 0;
    for (int32_t action = 0; action < actions; action++) {
        ttt4_move cell = ttt4_game_move_of(game, action);
        REQUIRE(seen.action_masks[index * (size_t)actions + (size_t)action] == (cell >= 0));
        REQUIRE(cell < 0 || (seen.masks[index * arrays.cells + (size_t)cell] &&
                             ttt4_game_action_of(game, cell) == action));
        legal += cell >= 0;
    }
    REQUIRE(legal == ttt4_game_find_all_moves(game, NULL, 0));
    REQUIRE(ttt4_game_move_of(game, actions) == TTT4_NO_MOVE &&
            ttt4_game_move_of(game, -1) == TTT4_NO_MOVE &&
            ttt4_game_action_of(game, 12) == TTT4_NO_MOVE);
    int32_t action = ttt4_game_action_of(game, move);
    ttt4_game_free(game);
    return action;
}

START_TEST(an_action_steps_as_its_cell_does) {
    naive_board start = naive_under(3, 4, 3, _i),
                naives[GAMES] = {start, start, start, start, start};
    open_batch(game_like(&start));
    OK(ttt4_batch_observe(batch, &arrays));
    for (uint64_t step = 0; step < 100; step++) {
        ttt4_move moves[GAMES], actions[GAMES];
        OK(ttt4_batch_draw_moves(batch, step, moves, GAMES));
        for (size_t i = 0; i < GAMES; i++)
            actions[i] = require_actions(i, moves[i], _i & TTT4_GRAVITY ? 4 : 12);
        OK(ttt4_batch_step(batch, actions, &arrays, NULL));
        for (size_t i = 0; i < GAMES; i++)
            require_step(i, moves[i], &naives[i], &start);
    }
}
END_TEST

START_TEST(a_bot_moves_for_the_sides_that_it_is_given) {
    open_batch(game_from("XX./OO./..."));
    OK(ttt4_batch_step(batch, (ttt4_move[]){8, 8, 8, 8, 8}, &arrays, NULL));
    OK(ttt4_batch_reset_some(batch, (uint8_t[]){1, 0, 7, 0, 0}, GAMES));
    ttt4_bot *bot = NULL;
    ttt4_move moves[GAMES];
    OK(ttt4_bot_new(NULL, &bot));
    OK(ttt4_batch_choose_moves(batch, bot, NULL, (int8_t[]){1, 1, -1, -1, 0}, moves, GAMES));
    ck_assert_mem_eq(moves, ((ttt4_move[]){2, -1, -1, 5, -1}), sizeof moves);
    OK(ttt4_batch_choose_moves(batch, bot, NULL, NULL, moves, GAMES));
    ck_assert_mem_eq(moves, ((ttt4_move[]){2, 5, 2, 5, 5}), sizeof moves);
    ck_assert_int_eq(ttt4_batch_choose_moves(batch, bot, NULL, NULL, moves, 1), TTT4_ERR_SHAPE);
    ck_assert_int_eq(ttt4_batch_reset_some(batch, (uint8_t[]){1}, 1), TTT4_ERR_SHAPE);
    ttt4_bot_free(bot);
}
END_TEST

START_TEST(a_game_that_is_set_lasts_until_it_ends) {
    open_batch(game_from("3x3"));
    ttt4_game *game = game_from("XX./OO./..."), *copy = NULL;
    OK(ttt4_batch_set_game(batch, 1, game));
    OK(ttt4_batch_step(batch, (ttt4_move[]){0, 8, 0, 0, 0},
                       &(ttt4_batch_arrays){sizeof arrays, GAMES, 9}, NULL));
    OK(ttt4_batch_get_game(batch, 1, &copy));
    char text[TTT4_MAX_POSITION_TEXT];
    ttt4_game_format(copy, text, sizeof text);
    ck_assert_str_eq(text, "XX./OO./..X k=3");
    OK(ttt4_batch_step(batch, (ttt4_move[]){1, 5, 1, 1, 1}, &arrays, NULL));
    ck_assert(seen.outcomes[1] == TTT4_O_WINS && seen.rewards[1] == 1 && !seen.boards[9]);
    ttt4_game_free(copy);
    ttt4_game_free(game);
}
END_TEST

START_TEST(bad_arguments) {
    open_batch(game_from("3x3"));
    ttt4_game *game = game_from("3x3"), *over = game_from("XXX/OO./..."),
              *other = game_from("3x3 rules=misere"), *copy = NULL;
    ttt4_batch *made = NULL;
    ttt4_move moves[GAMES] = {0};
    const struct {
        ttt4_status got, expected;
    } calls[] = {
        {ttt4_batch_new(NULL, 1, &made), TTT4_ERR_ARGUMENT},
        {ttt4_batch_new(game, 0, &made), TTT4_ERR_ARGUMENT},
        {ttt4_batch_new(game, 1, NULL), TTT4_ERR_ARGUMENT},
        {ttt4_batch_new(game, SIZE_MAX, &made), TTT4_ERR_NO_MEMORY},
        {ttt4_batch_new(over, 1, &made), TTT4_ERR_GAME_OVER},
        {ttt4_batch_reset(NULL), TTT4_ERR_ARGUMENT},
        {ttt4_batch_observe(NULL, &arrays), TTT4_ERR_ARGUMENT},
        {ttt4_batch_observe(batch, NULL), TTT4_ERR_ARGUMENT},
        {ttt4_batch_observe(batch, &(ttt4_batch_arrays){8}), TTT4_ERR_STRUCT_SIZE},
        {ttt4_batch_observe(batch, &(ttt4_batch_arrays){sizeof arrays, GAMES, 8}), TTT4_ERR_SHAPE},
        {ttt4_batch_step(batch, moves, &(ttt4_batch_arrays){sizeof arrays, 1, 9}, NULL),
         TTT4_ERR_SHAPE},
        {ttt4_batch_step(batch, NULL, &arrays, NULL), TTT4_ERR_ARGUMENT},
        {ttt4_batch_draw_moves(NULL, 0, moves, GAMES), TTT4_ERR_ARGUMENT},
        {ttt4_batch_draw_moves(batch, 0, NULL, GAMES), TTT4_ERR_ARGUMENT},
        {ttt4_batch_draw_moves(batch, 0, moves, GAMES - 1), TTT4_ERR_SHAPE},
        {ttt4_batch_get_game(batch, GAMES, &copy), TTT4_ERR_ARGUMENT},
        {ttt4_batch_get_game(batch, 0, NULL), TTT4_ERR_ARGUMENT},
        {ttt4_batch_set_game(batch, GAMES, game), TTT4_ERR_ARGUMENT},
        {ttt4_batch_set_game(batch, 0, NULL), TTT4_ERR_ARGUMENT},
        {ttt4_batch_set_game(batch, 0, over), TTT4_ERR_GAME_OVER},
        {ttt4_batch_set_game(batch, 0, other), TTT4_ERR_OTHER_RULES},
    };
    for (int i = 0; i < LENGTH(calls); i++)
        ck_assert_msg(calls[i].got == calls[i].expected, "call %d gave %d", i, calls[i].got);
    ck_assert(!made && !copy);
    ttt4_game_free(other);
    ttt4_game_free(over);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, NULL, tear_down);
    tcase_add_loop_test(quick, steps_match_the_naive_board, 0, MIXES);
    tcase_add_loop_test(quick, drawn_moves_are_uniform, 0, 2);
    tcase_add_loop_test(quick, an_illegal_move_moves_no_game, 0, 4);
    tcase_add_loop_test(quick, an_action_steps_as_its_cell_does, 0, MIXES);
    tcase_add_test(quick, a_bot_moves_for_the_sides_that_it_is_given);
    tcase_add_test(quick, a_game_that_is_set_lasts_until_it_ends);
    tcase_add_test(quick, bad_arguments);
}
