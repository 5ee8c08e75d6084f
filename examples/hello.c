/* Play X against the computer. */
#include <stdio.h>
#include <ttt4/ttt4.h>

int main(void) {
    ttt4_game *game = NULL;
    ttt4_bot *bot = NULL;
    ttt4_status status = ttt4_game_new(NULL, &game); /* 4x4, three in a row */
    if (!status) status = ttt4_bot_new(NULL, &bot);  /* the perfect player */

    while (!status && !ttt4_game_over(game)) {
        if (ttt4_game_to_move(game) == TTT4_X) {
            status = ttt4_console_input(game, stdin, stdout, NULL);
        } else {
            ttt4_result choice = TTT4_RESULT_INIT;
            status = ttt4_bot_choose(bot, game, NULL, &choice);
            if (!status) status = ttt4_game_do_move(game, choice.move);
        }
    }

    if (!status) status = ttt4_console_print_board(game, NULL, stdout);
    if (status)
        fprintf(stderr, "%s\n", ttt4_status_message(status));
    else
        printf("Result: %c\n", ttt4_game_who_won(game));
    ttt4_bot_free(bot);
    ttt4_game_free(game);
    return status ? 1 : 0;
}
