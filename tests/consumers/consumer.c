/* A user's program, in the part of C that is also C++. It prints "X wins in 5". */
#include <stdio.h>
#include <ttt4/ttt4.h>

int main(void) {
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_result searched = TTT4_RESULT_INIT, solved = TTT4_RESULT_INIT;
    ttt4_game *game = NULL;
    ttt4_search *search = NULL;
    if (ttt4_game_new(&rules, &game) || ttt4_search_new(&search) ||
        ttt4_search_best_move(search, ttt4_game_state(game), NULL, &searched) ||
        ttt4_solve(game, NULL, &solved))
        return 1;
    printf("%s wins in %d\n", solved.winner == TTT4_X_WINS ? "X" : "O", (int)searched.plies);
    ttt4_search_free(search);
    ttt4_game_free(game);
    return 0;
}
