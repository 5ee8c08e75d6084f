/* A review of a gomoku game with the program's default limits, and what why costs over a proof. */
#include <stdio.h>
#include <string.h>

#include "bench.h"

/* Three random moves, and then the bot `hard` against itself. */
#define GAME                                                                                       \
    "15x15 k=5 "                                                                                   \
    "moves=o7,j1,f13,f10,e12,d11,f11,g10,e10,g12,e11,e13,g11,e8,d7,h11,i12,f8,d8,d9,f7,h10,e7,g7," \
    "c9,f6,b10,a11,h8,h6,c7,b7,e9,g6,i6,g5,g8,f4,h7,f9,j5,k4,i7,d6,e6,i5,j4,g3,g4,e3,d2,e5,h2,f5," \
    "h5,f3,f2,d3,h3,c3"
enum { GAME_MOVES = 60 };

static size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void review(const char *program) {
    static char command[2048], answer[1 << 16];
    snprintf(command, sizeof command, "'%s' review --json '" GAME "'", program);
    double start = bench_now();
    FILE *output = popen(command, "r"); // NOLINT(cert-env33-c): the build's own program
    bench_require(output && fgets(answer, sizeof answer, output) && !pclose(output),
                  "the program answers");
    double seconds = bench_now() - start;
    bench_require(occurrences(answer, "\"ply\"") == GAME_MOVES && !strstr(answer, "illegal"),
                  "every move is judged");
    printf("review of %d moves: %.1f s; %zu verdicts, and %zu winners after a move, are proven\n",
           GAME_MOVES, seconds, GAME_MOVES - occurrences(answer, "\"verdict\":\"unknown\""),
           GAME_MOVES - occurrences(answer, "\"after\":\"unknown\""));
}

static void why(const char *position) {
    ttt4_game *game = bench_game(position);
    ttt4_result proof = TTT4_RESULT_INIT, shown = TTT4_RESULT_INIT;
    ttt4_move line[TTT4_MAX_CELLS];
    size_t length = 0;
    bench_require(!ttt4_solve(game, NULL, &proof) &&
                      !ttt4_why(game, NULL, &shown, line, TTT4_MAX_CELLS, &length),
                  "the calls succeed");
    for (size_t i = 0; i < length; i++)
        ttt4_game_do_move(game, line[i]);
    bench_require(ttt4_game_outcome(game) == proof.winner, "the line ends as the proof says");
    printf("why %s: %zu moves, %s, in %.2f s; solve %.3f s\n", position, length,
           shown.plies == TTT4_UNKNOWN ? "no distance" : "best play", shown.seconds, proof.seconds);
    ttt4_game_free(game);
}

int main(int argc, char **argv) {
    bench_require(argc == 2, "it is given the program");
    review(argv[1]);
    why("6x6 k=4");
    why("7x7 k=5");
    why("15x15 k=5 moves=h8,a1,i8,a15,i9,o1");
    return 0;
}
