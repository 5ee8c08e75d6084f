/* Making and undoing moves through the shared library, against the floor. */
#include <stdio.h>

#include "bench.h"

static uint64_t make_moves(ttt4_game *game, int depth) {
    ttt4_move moves[16];
    size_t count = ttt4_game_find_all_moves(game, moves, 16);
    uint64_t made = count;
    for (size_t i = 0; i < count; i++) {
        ttt4_game_do_move(game, moves[i]);
        if (depth > 1) made += make_moves(game, depth - 1);
        ttt4_game_undo_move(game, moves[i]);
    }
    return made;
}

static void run_moves(void *game) {
    bench_require(make_moves(game, 7) == 58907872, "the library makes every move");
}

int main(void) {
    ttt4_game *game = bench_game("4x4");
    double floor = bench_floor_seconds(), ours = bench_best_of(10, run_moves, game);
    printf("4x4, every move to depth 7: %.3f s, floor %.3f s, %.2f x the floor\n", ours, floor,
           ours / floor);
    ttt4_game_free(game);
    return 0;
}
