/* The threat search, apart from df-pn: its proofs, its zones and its VCFs. */
#include <stdlib.h>
#include <string.h>

#include "certified.h"
#include "oracle.h"
#include "solver/solver.h"
#include "solver/threats/line_counts.h"
#include "threat_search.h"

static ttt4_outcome win_for(ttt4_player player) {
    return player == TTT4_X ? TTT4_X_WINS : TTT4_O_WINS;
}

static ttt4_answer seek(threat_search *search, const ttt4_game *game, ttt4_player attacker,
                        uint64_t nodes) {
    ttt4_limits limits = {.size = sizeof limits, .nodes = nodes};
    ttt4_budget budget;
    ttt4_answer report;
    OK(ttt4_budget_start(&budget, &limits));
    OK(seek_win(search, game, attacker, &budget, &report));
    return report;
}

static const int shapes[][3] = {{4, 4, 3}, {5, 5, 4}, {7, 7, 4}, {8, 8, 5}, {15, 15, 5}, {9, 9, 7}};

/* One handle serves them all, so that stale notes and zones would show. It may miss a few wins. */
static void check_crowded(int index, int count) {
    int shape = index % LENGTH(shapes);
    uint64_t seed = (uint64_t)shape * 1000 + (uint64_t)count;
    threat_search wins = {0};
    int won = 0, missed = 0;
    for (int i = 0; i < count; i++) {
        ttt4_game *game = random_position(shapes[shape][0], shapes[shape][1], shapes[shape][2],
                                          8 + draw(&seed, 7), &seed);
        game = with_variant(game, index == shape ? 0 : TTT4_EXACT);
        if (game && !wins.tables) open_threats(&wins, game, 1 << 20);
        ttt4_outcome winner = game ? oracle_winner(game) : TTT4_UNKNOWN;
        for (ttt4_player attacker = TTT4_O; game && attacker <= TTT4_X; attacker += 2) {
            ttt4_answer report = seek(&wins, game, attacker, 3000);
            REQUIRE_AT(game, report.verdict != ATTACKER_WINS || winner == win_for(attacker));
            won += report.verdict == ATTACKER_WINS;
            missed += report.verdict != ATTACKER_WINS && winner == win_for(attacker);
            if (report.verdict != ATTACKER_WINS || attacker != ttt4_game_to_move(game)) continue;
            OK(ttt4_game_do_move(game, report.move));
            REQUIRE_AT(game, (ttt4_game_over(game) ? ttt4_game_outcome(game)
                                                   : oracle_winner(game)) == winner);
            OK(ttt4_game_undo_move(game, report.move));
        }
        ttt4_game_free(game);
    }
    ck_assert_int_gt(won, 10 * missed);
    close_threats(&wins);
}

START_TEST(a_few_wins_agree_with_an_exhaustive_search) {
    check_crowded(_i, 60);
}
END_TEST

START_TEST(many_wins_agree_with_an_exhaustive_search) {
    check_crowded(_i, 800);
}
END_TEST

/* O's reply is tried on every cell. A limit of depth leaves df-pn to judge alone. */
START_TEST(a_zone_serves_only_where_the_win_stands) {
    ttt4_game *game =
        game_from(_i ? "6x6 k=4 moves=c3,a1,d4" : "7x7 k=5 moves=c3,a1,d4,b1,d3,c1,e2");
    threat_search wins;
    open_threats(&wins, game, 1 << 22);
    ttt4_limits dfpn_alone = {.size = sizeof dfpn_alone, .depth = TTT4_MAX_PLIES - 1};
    int reused = 0;
    for (ttt4_move move = 0; move < game->cells; move++) {
        if (ttt4_game_do_move(game, move)) continue;
        reused += seek(&wins, game, TTT4_X, 1).verdict == ATTACKER_WINS;
        ttt4_result result = TTT4_RESULT_INIT;
        ttt4_answer report = seek(&wins, game, TTT4_X, 2000);
        if (report.verdict == ATTACKER_WINS) {
            OK(ttt4_game_do_move(game, report.move));
            OK(ttt4_solve(game, &dfpn_alone, &result));
            REQUIRE_AT(game, result.winner == TTT4_X_WINS);
            OK(ttt4_game_undo_move(game, report.move));
        }
        OK(ttt4_game_undo_move(game, move));
    }
    ck_assert_int_gt(reused, 10);
    close_threats(&wins);
    ttt4_game_free(game);
}
END_TEST

/* Marks and pairs are taken back without trace, and leave what loading would. */
START_TEST(the_tally_keeps_up) {
    uint64_t seed = (uint64_t)_i;
    const int *shape = shapes[_i / 2];
    ttt4_game *game =
        with_variant(empty_game(shape[0], shape[1], shape[2]), _i % 2 ? TTT4_EXACT : 0);
    static line_table lines;
    static line_counts moved, loaded;
    ttt4_line_table_init(&lines, game);
    ttt4_counts_load(&moved, &lines, game, TTT4_X);
    while (!ttt4_game_over(game)) {
        int cell = draw(&seed, game->cells), other = draw(&seed, game->cells);
        int side = game->to_move == TTT4_X ? ATTACKER : DEFENDER;
        if (cell == other || !counts_is_free(&moved, cell)) continue;
        if (counts_is_free(&moved, other)) {
            ttt4_counts_pair(&moved, cell, other);
            ttt4_counts_unpair(&moved, cell, other);
        }
        ttt4_counts_mark(&moved, side, cell);
        OK(ttt4_game_do_move(game, cell));
        ttt4_counts_load(&loaded, &lines, game, TTT4_X);
        REQUIRE_AT(game, !memcmp(moved.lacks, loaded.lacks, sizeof moved.lacks) &&
                             moved.hash == loaded.hash);
        for (int line = 0; line < lines.line_count; line++)
            for (int marks = 1; marks <= 2; marks++)
                REQUIRE_AT(game, (counts_next(&moved, !side, marks, line) == line) ==
                                     (counts_is_live(&moved, !side, line) &&
                                      moved.lacks[!side][line] == marks));
    }
    ttt4_game_free(game);
}
END_TEST

/* The cells where a side would win at once, by the game's own rules. */
static int list_threats(const ttt4_game *game, ttt4_player side, int cells[2]) {
    ttt4_game copy;
    board_copy(&copy, game);
    copy.to_move = side;
    int count = 0;
    for (int cell = 0; cell < game->cells && count < 2; cell++) {
        if (ttt4_game_do_move(&copy, cell)) continue;
        if (copy.outcome == win_for(side)) cells[count++] = cell;
        OK(ttt4_game_undo_move(&copy, cell));
    }
    return count;
}

/* A plain search for a win by fours, which gives up after `steps`. The mover has no threat. */
static bool has_run(ttt4_game *game, int *steps) {
    ttt4_player side = game->to_move;
    bool wins = false;
    for (int cell = 0, threats[2], counters[2]; cell < game->cells && !wins && *steps > 0; cell++) {
        if (ttt4_game_do_move(game, cell)) continue;
        int count = game->outcome == TTT4_IN_PLAY ? list_threats(game, side, threats) : 0;
        if (count && !list_threats(game, -side, counters)) {
            --*steps;
            OK(ttt4_game_do_move(game, threats[0]));
            wins = count > 1 || (!ttt4_game_over(game) && has_run(game, steps));
            OK(ttt4_game_undo_move(game, threats[0]));
        }
        OK(ttt4_game_undo_move(game, cell));
    }
    return wins;
}

/* The loop's index is how many runs to try; every second is under `exact`. */
START_TEST(every_run_of_fours_is_found) {
    uint64_t seed = 3;
    ttt4_limits limits = {.size = sizeof limits, .nodes = 20000};
    for (int found = 0, threats[2]; found < _i;) {
        ttt4_game *game = with_variant(empty_game(11, 11, 5), found % 2 ? TTT4_EXACT : 0);
        play_randomly(game, 40 + draw(&seed, 20), &seed);
        int steps = 30;
        if (!ttt4_game_over(game) && !list_threats(game, game->to_move, threats) &&
            has_run(game, &steps)) {
            REQUIRE_AT(game, certify_and_check(game, &limits).winner == win_for(game->to_move));
            found++;
        }
        ttt4_game_free(game);
    }
}
END_TEST

/* X wins by 52 fours in a row, which is deeper than the main search goes. */
static const char long_vcf[] = ".X...X...X.....O........../"
                               ".XOXXOX.X..OXX......X...../"
                               "X...OOX..........X......XX/"
                               "....X..OX.O.XX.........X.X/"
                               "X........O....X....XX.O..O/"
                               "..X....XOX...OX...XO.....X/"
                               "...........O..O..O..X.X.../"
                               ".X.....XO.XX.....O..O...../"
                               ".X....OO..XX.O...X....XO../"
                               "XO.X....X....O............/"
                               ".......X.....O.XXXOO...X../"
                               ".....O..O.........O.....X./"
                               "..X.....X.....X........X../"
                               ".X....OX.X...O..X...OX...X/"
                               "...........X...X........../"
                               "........XO..X.......O.X.../"
                               "XO.............X........../"
                               ".X.....X......O...X.....X./"
                               "X.....X........OX.X......./"
                               "OXXO.............X......../"
                               "...X.XO..........X.......X/"
                               "...................O....../"
                               ".....O.............X.....X/"
                               ".......................X../"
                               ".......................XXO/"
                               ".....................X.... k=5 turn=X";

/* Then O is to block the first of them. */
START_TEST(a_run_of_any_length_is_found) {
    ttt4_game *game = game_from(long_vcf);
    ttt4_limits limits = {.size = sizeof limits, .nodes = 20000};
    for (int ply = 0; ply < 2; ply++) {
        ttt4_result result = certify_and_check(game, &limits);
        ck_assert(result.winner == TTT4_X_WINS && !result.stopped);
        OK(ttt4_game_do_move(game, result.move));
    }
    ttt4_game_free(game);
}
END_TEST

static const char *const known_wins[] = {
    "15x15 k=5 moves=c1,f3,f2,f5,f4,b6,a6,e4,c4,c7,g5,f7,d3,g7",
    "15x15 k=5 moves=c1,f3,f2,f5,f4,b6,a6,e4,c4,c7,g5,f7,d3,g7,d2", /* the loser is to move */
    "20x20 k=5 moves=j10,a1,k10,t1,k11,a20",                        /* by threes */
    "15x15 k=5 moves=h8,a1,h9,o15",                                 /* by a quiet move */
    "15x15 k=5 moves=h8,a1,h9,o15,i9",
};

START_TEST(short_wins_come_soon) {
    ttt4_game *game = game_from(known_wins[_i]);
    ttt4_limits limits = {.size = sizeof limits, .nodes = 100000};
    ttt4_result result = certify_and_check(game, &limits);
    ck_assert(result.winner == TTT4_X_WINS && !result.stopped);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_corner_is_no_answer_to_the_centre) {
    ttt4_game *game = game_from("15x15 k=5 moves=h8,a1");
    ck_assert_int_eq(certify_and_check(game, NULL).winner, TTT4_X_WINS);
    ttt4_game_free(game);
}
END_TEST

/* Says whether X's win is proven in `nodes` more, by a call that has spent `spent`. */
static bool wins_after(uint64_t spent, const char *position, uint64_t nodes, int threads) {
    ttt4_game *game = game_from(position);
    threat_search wins;
    open_threats(&wins, game, 1 << 27);
    ttt4_limits limits = {.size = sizeof limits, .nodes = spent + nodes, .threads = threads};
    ttt4_budget budget;
    ttt4_answer report;
    OK(ttt4_budget_start(&budget, &limits));
    budget.nodes = spent;
    OK(seek_win(&wins, game, TTT4_X, &budget, &report));
    ck_assert(report.verdict == ATTACKER_WINS || budget.stopped == TTT4_ERR_NODE_LIMIT);
    ck_assert(budget.nodes <= limits.nodes && budget.move == TTT4_NO_MOVE && !budget.depth);
    close_threats(&wins);
    ttt4_game_free(game);
    return report.verdict == ATTACKER_WINS;
}

START_TEST(probes_keep_to_the_budget) {
    ck_assert(!wins_after(NODES_BEFORE_PROBE, "15x15 k=5 moves=h8,h7", 40000, _i));
}
END_TEST

START_TEST(the_probe_finds_what_the_search_alone_does_not) {
    const char *position = "15x15 k=5 moves=h8,g7,g9,f10";
    ck_assert(wins_after(NODES_BEFORE_PROBE, position, 800000, 1));
    ck_assert(!wins_after(0, position, 800000, 1));
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_checked_fixture(quick, enter_proof_folder, leave_proof_folder);
    tcase_add_checked_fixture(slow, enter_proof_folder, leave_proof_folder);
    tcase_add_loop_test(quick, a_few_wins_agree_with_an_exhaustive_search, 0, 2 * LENGTH(shapes));
    tcase_add_loop_test(quick, a_zone_serves_only_where_the_win_stands, 0, 2);
    tcase_add_loop_test(quick, the_tally_keeps_up, 0, 2 * LENGTH(shapes));
    tcase_add_loop_test(quick, every_run_of_fours_is_found, 20, 21);
    tcase_add_test(quick, a_run_of_any_length_is_found);
    tcase_add_loop_test(quick, short_wins_come_soon, 0, LENGTH(known_wins));
    tcase_add_loop_test(quick, probes_keep_to_the_budget, 1, 4);
    tcase_add_test(slow, the_probe_finds_what_the_search_alone_does_not);
    tcase_add_loop_test(slow, many_wins_agree_with_an_exhaustive_search, 0, 2 * LENGTH(shapes));
    tcase_add_loop_test(slow, every_run_of_fours_is_found, 400, 401);
    tcase_add_test(slow, a_corner_is_no_answer_to_the_centre);
}
