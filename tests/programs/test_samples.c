/* The one-file samples, as processes. */
#include "support/process.h"

START_TEST(hello_plays_the_computer) {
    EXPECT(run("printf '%%s\\n' 1 g 4 d 2 3 5 6 7 8 9 a b c e f | hello"), 0, "Result: O\n", "");
    EXPECT(run("hello"), 1, "Player 1, make your move", "end of input");
}
END_TEST

/* The game tree of 3x3 has 549,946 nodes. */
START_TEST(tictactoe_agrees_with_its_own_minimax) {
    EXPECT(run("tictactoe"), 0, "minimax: a tie, after 549946 nodes\nlibrary: a tie", "");
    EXPECT(run("tictactoe 5 2 | grep -c 'X wins'"), 0, "2", "");
    EXPECT(run("tictactoe 1 4 2 5 9"), 0, "A best move is 6.", "");
    EXPECT(run("tictactoe 1 4 2 5 3 | grep -c 'X wins'"), 0, "2", "");
    EXPECT(run("tictactoe 5 5"), 1, "", "that cell is taken");
    EXPECT(run("tictactoe 10"), 1, "", "tictactoe: ");
}
END_TEST

START_TEST(worker_cancels_and_still_moves) {
    EXPECT(run("worker"), 0, "Moved: cancelled\n", "");
}
END_TEST

/* Bouton's theorem: the first player loses exactly if the heaps' exclusive or is zero. */
START_TEST(nim_agrees_with_the_theory) {
    int a = 1 + _i % 3, b = 1 + _i / 3 % 3, c = 1 + _i / 9;
    EXPECT(run("nim %d %d %d", a, b, c), 0, a ^ b ^ c ? "X wins in" : "O wins in", "");
}
END_TEST

/* Only a side's middle cell wins, which takes seven marks. */
START_TEST(vanishing_proves_wins_and_endless_ties) {
    EXPECT(run("vanishing"), 0, "positions: 128170, and endless games\nX wins in 13: 2 ", "");
    EXPECT(run("for cell in 1 5 9; do vanishing $cell; done | grep -c 'A tie'"), 0, "3", "");
    EXPECT(run("vanishing 1 4 2 5 3"), 0, "positions: 1\nX wins in 0:\n", "");
    EXPECT(run("vanishing 5 5"), 1, "", "illegal move");
}
END_TEST

START_TEST(connect4_passes_the_checker_and_scores) {
    EXPECT(run("connect4 --check"), 0, "success\n", "");
    /* X completes a column with its 4th stone; X opens three in the bottom row and wins with its
     * 4th; the same seen by O a move later; a game that X has just won. */
    EXPECT(run("printf '%%s\\n' 121212 4455 44553 1212121 | connect4"), 0,
           "121212 18\n4455 18\n44553 -18\n1212121 -18\n", "");
    EXPECT(run("echo 4444333322 | connect4 >one; echo 4444333322 | connect4 3 | cmp - one"), 0, "",
           "");
    EXPECT(run("echo 1111111 | connect4"), 1, "", "line 1: that cell is taken");
}
END_TEST

START_TEST(othello_passes_the_checker_and_plays) {
    EXPECT(run("othello --check"), 0, "keeps every contract", "");
    EXPECT(run("othello --match 4"), 0, "% of the points: ", "");
    EXPECT(run("othello --match 0"), 2, "", "usage");
    run_result result = run("printf '%%s\\n' a1 pass undo D3 undo | othello easy");
    EXPECT(result, 1, "O plays ", "end of input");
    ck_assert(occurrences(result.out, "Sorry") == 3 &&
              occurrences(result.out, "3 . . . * . . . .") == 5);
    /* It tries every square in turn, until the game ends. */
    EXPECT(run("for i in $(seq 60); do for c in a b c d e f g h; do for r in 1 2 3 4 5 6 7 8; do "
               "echo $c$r;"
               "done; done; echo pass; done >moves; othello medium <moves | tail -n 1"),
           0, "The game ends at ", "");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_test(quick, hello_plays_the_computer);
    tcase_add_test(quick, tictactoe_agrees_with_its_own_minimax);
    tcase_add_test(quick, worker_cancels_and_still_moves);
    tcase_add_loop_test(quick, nim_agrees_with_the_theory, 0, 27);
    tcase_add_test(quick, vanishing_proves_wins_and_endless_ties);
    tcase_add_test(quick, connect4_passes_the_checker_and_scores);
    tcase_add_test(quick, othello_passes_the_checker_and_plays);
}
