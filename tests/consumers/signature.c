/* Prints what seeds and node counts decide, which must be the same on every platform. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <ttt4/ttt4.h>

static void require(ttt4_status status) {
    if (status) exit(EXIT_FAILURE);
}

static ttt4_status print_game(void *context, const ttt4_record *record) {
    char text[TTT4_MAX_RECORD_TEXT];
    (void)context;
    ttt4_record_format(record, text, sizeof text);
    puts(text);
    return TTT4_OK;
}

static void print_matches(const ttt4_game *start) {
    ttt4_limits limits = {.size = sizeof limits, .nodes = 3000};
    for (ttt4_level level = TTT4_RANDOM; ttt4_level_name(level); level++) {
        ttt4_contestant both = {.size = sizeof both, .limits = &limits};
        ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
        require(ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), level, 7}, &both.bot));
        require(ttt4_match_play(
            start, &both, &both,
            &(ttt4_match_options){sizeof(ttt4_match_options), print_game, NULL, 2}, &result));
        ttt4_bot_free(both.bot);
    }
}

static uint32_t digest_of_sample(const ttt4_game *start) {
    enum { COUNT = 20 };
    static int8_t boards[COUNT * TTT4_MAX_CELLS];
    size_t cells = ttt4_game_get_cells(start, NULL, 0);
    ttt4_sample_options options = {.size = sizeof options, .unique = 1, .count = COUNT, .seed = 7};
    require(ttt4_sample_boards(start, &options, NULL, boards, cells, NULL, NULL));
    uint32_t digest = 0;
    for (size_t i = 0; i < COUNT * cells; i++)
        digest = digest * 1000003 + (uint32_t)(boards[i] + 1);
    return digest;
}

/* With several threads only the winner is the same everywhere. */
static void print_shared_proof(void) {
    ttt4_game *game = NULL;
    ttt4_limits limits = {.size = sizeof limits, .threads = 2, .seconds = 3600};
    ttt4_result result = TTT4_RESULT_INIT;
    require(ttt4_game_parse("4x7 k=4", 0, &game, NULL));
    require(ttt4_solve(game, &limits, &result));
    printf("two threads: winner %d, timed: %d\n", (int)result.winner, result.seconds > 0);
    ttt4_game_free(game);
}

/* One for each shape of the solver for gravity. */
static void print_gravity_proofs(void) {
    const char *const positions[] = {
        "connect4 moves=44444323", "5x5 k=4 rules=gravity",
        "5x11 k=4 rules=gravity moves=6,6,6,6,6,5,5,5,7,7,5,5,7,7,1,2,1,2"};
    for (size_t i = 0; i < sizeof positions / sizeof *positions; i++) {
        ttt4_game *game = NULL;
        ttt4_result result = TTT4_RESULT_INIT;
        require(ttt4_game_parse(positions[i], 0, &game, NULL));
        require(ttt4_solve(game, &(ttt4_limits){.size = sizeof(ttt4_limits), .nodes = 100000},
                           &result));
        printf("%s: winner %d, move %d, %" PRIu64 " nodes\n", positions[i], (int)result.winner,
               (int)result.move, result.nodes);
        ttt4_game_free(game);
    }
}

int main(void) {
    const char *const boards[] = {"4x4 k=3", "5x5 k=4", "5x6 k=4",  "4x7 k=4",
                                  "6x7 k=5", "9x9 k=4", "10x10 k=4"};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        ttt4_game *game = NULL;
        ttt4_result result = TTT4_RESULT_INIT;
        require(ttt4_game_parse(boards[i], 0, &game, NULL));
        require(ttt4_solve(game, NULL, &result));
        printf("%s: winner %d, move %d, %" PRIu64 " nodes, sample %" PRIx32 "\n", boards[i],
               (int)result.winner, (int)result.move, result.nodes, digest_of_sample(game));
        print_matches(game);
        ttt4_game_free(game);
    }
    print_gravity_proofs();
    print_shared_proof();
    return 0;
}
