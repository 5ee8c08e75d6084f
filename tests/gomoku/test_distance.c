/* The engine's proofs of short wins, against plain minimax on the board itself. */
#include <stdio.h>
#include <string.h>

#include "gomoku/engine.h"
#include "support/support.h"

static bool wins_plainly(ttt4_game *game, ttt4_player player, int plies) {
    if (ttt4_game_over(game)) return ttt4_game_outcome(game) == outcome_for(player);
    if (!plies) return false;
    bool attacks = ttt4_game_to_move(game) == player;
    ttt4_move moves[TTT4_MAX_CELLS];
    for (size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS); count--;) {
        OK(ttt4_game_do_move(game, moves[count]));
        bool wins = wins_plainly(game, player, plies - 1);
        OK(ttt4_game_undo_move(game, moves[count]));
        if (wins == attacks) return attacks;
    }
    return !attacks;
}

/* A board that is full but for a few cells among random marks, where X cannot win at once. */
static ttt4_game *crowded(int k, bool is_exact, int free_cells, uint64_t *seed) {
    for (;;) {
        char text[128] = "XXOOXXOOXXOOX/OOXXOOXXOOXXO/XXOOXXOOXXOOX/OOXXOOXXOOXXO/XXOOXXOOXXOOX";
        for (int i = 0; i < 5 * 6; i++)
            text[i / 6 * 14 + i % 6] = "XO"[draw(seed, 2)];
        for (int i = 0; i < free_cells; i++)
            text[draw(seed, 5) * 14 + draw(seed, 6)] = '.';
        snprintf(text + strlen(text), 40, " k=%d turn=X%s", k, is_exact ? " rules=exact" : "");
        ttt4_game *game = NULL;
        if (ttt4_game_parse(text, 0, &game, NULL)) continue;
        if (!ttt4_game_over(game) && !wins_plainly(game, TTT4_X, 1)) return game;
        ttt4_game_free(game);
    }
}

START_TEST(it_agrees_with_minimax) {
    ttt4_gomoku *engine = ttt4_gomoku_new(BY_PATTERNS);
    ttt4_budget budget;
    OK(ttt4_budget_start(&budget, NULL));
    uint64_t seed = (uint64_t)_i;
    int late_wins = 0;
    for (int round = 0; round < 100; round++) {
        ttt4_game *game = crowded(4 + _i / 2, _i % 2, _i < 2 ? 11 : 12, &seed);
        bool won_sooner[2] = {false, false};
        for (int plies = 1; plies <= 8; plies++) {
            ttt4_player player = ttt4_game_to_move(game) * (plies % 2 ? 1 : -1);
            bool wins = wins_plainly(game, player, plies);
            REQUIRE_AT(game, ttt4_gomoku_wins_within(engine, game, player, plies, &budget) == wins);
            late_wins += plies >= 5 && wins && !won_sooner[plies % 2];
            won_sooner[plies % 2] = wins;
        }
        ttt4_game_free(game);
    }
    ck_assert_int_gt(late_wins, 0);
    ttt4_gomoku_free(engine);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, it_agrees_with_minimax, 0, 4);
}
