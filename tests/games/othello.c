/* The sample's own game, so that the tests and figures are of what users see. */
#include "games.h"

int othello_main(int argc, char **argv);
#define main othello_main
#include "../../examples/othello.c" // NOLINT(bugprone-suspicious-include)

ttt4_state start_othello(void) {
    othello game = new_game();
    return (ttt4_state){&othello_ops, copy_state(&game)};
}
