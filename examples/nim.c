/* Nim, as a template for plugging in a game of your own: take any number of objects from one heap;
 * whoever takes the last one wins.
 *
 *     nim [HEAP]...      the sizes of up to 8 heaps, by default 3 4 5
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt4/ttt4.h>

enum { HEAPS = 8, MAX_HEAP = 99 };

typedef struct {
    uint8_t heaps[HEAPS];
    ttt4_player to_move;
} nim;

/* A move is any number that is not negative. Here it packs the heap and how many to take. */
static ttt4_move pack_move(int heap, int taken) {
    return taken * HEAPS + heap;
}

static int heap_of(ttt4_move move) {
    return move % HEAPS;
}

static int taken_by(ttt4_move move) {
    return move / HEAPS;
}

/* Counts every move, but writes only those that fit. */
static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    const nim *game = self;
    size_t count = 0;
    for (int heap = 0; heap < HEAPS; heap++)
        for (int taken = game->heaps[heap]; taken > 0; taken--, count++)
            if (count < capacity) moves[count] = pack_move(heap, taken);
    return count;
}

static ttt4_status do_move(void *self, ttt4_move move) {
    nim *game = self;
    if (taken_by(move) < 1 || taken_by(move) > game->heaps[heap_of(move)]) return TTT4_ERR_ARGUMENT;
    game->heaps[heap_of(move)] -= (uint8_t)taken_by(move);
    game->to_move = -game->to_move;
    return TTT4_OK;
}

/* Only ever called with the last move played. */
static ttt4_status undo_move(void *self, ttt4_move move) {
    nim *game = self;
    game->heaps[heap_of(move)] += (uint8_t)taken_by(move);
    game->to_move = -game->to_move;
    return TTT4_OK;
}

static bool game_over(const void *self) {
    return find_all_moves(self, NULL, 0) == 0;
}

static ttt4_player to_move(const void *self) {
    return ((const nim *)self)->to_move;
}

/* The value is X's. The side that would be next has lost. */
static ttt4_status get_value(const void *self, int *value) {
    if (!game_over(self)) return TTT4_ERR_IN_PLAY;
    *value = -to_move(self);
    return TTT4_OK;
}

/* Optional, but it lets the search keep a table. It holds the whole state, the turn included. */
static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    const nim *game = self;
    if (capacity > HEAPS) {
        memcpy(key, game->heaps, HEAPS);
        key[HEAPS] = game->to_move == TTT4_X;
    }
    return HEAPS + 1;
}

static const ttt4_state_ops nim_ops = {
    .size = sizeof nim_ops,
    .find_all_moves = find_all_moves,
    .do_move = do_move,
    .undo_move = undo_move,
    .game_over = game_over,
    .get_value = get_value,
    .to_move = to_move,
    .key = write_key,
};

static bool read_heaps(nim *game, int count, char **sizes) {
    if (count) memset(game->heaps, 0, HEAPS);
    for (int heap = 0; heap < count; heap++) {
        char *end = NULL;
        long size = strtol(sizes[heap], &end, 10);
        if (heap == HEAPS || *end || size < 1 || size > MAX_HEAP) return false;
        game->heaps[heap] = (uint8_t)size;
    }
    return true;
}

static ttt4_status print_best_play(ttt4_state state) {
    ttt4_search *search = NULL;
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.seconds = 10;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_move line[TTT4_MAX_PLIES];
    size_t length = 0;
    ttt4_status status = ttt4_search_new(&search);
    if (!status)
        status =
            ttt4_search_best_line(search, state, &limits, &result, line, TTT4_MAX_PLIES, &length);
    ttt4_search_free(search);
    if (status || result.stopped) return status ? status : result.stopped;

    printf("%c wins in %d:\n", result.winner == TTT4_X_WINS ? 'X' : 'O', (int)result.plies);
    for (size_t i = 0; i < length; i++)
        printf("%c takes %d from heap %d\n", "XO"[i % 2], taken_by(line[i]), heap_of(line[i]) + 1);
    return TTT4_OK;
}

int main(int argc, char **argv) {
    nim game = {{3, 4, 5}, TTT4_X};
    if (!read_heaps(&game, argc - 1, argv + 1)) {
        fprintf(stderr, "usage: nim [HEAP]...  (up to %d heaps of 1 to %d)\n", HEAPS, MAX_HEAP);
        return 2;
    }
    ttt4_state state = {&nim_ops, &game};

    /* Check a new game before you trust a search of it. */
    ttt4_check_report report = TTT4_CHECK_REPORT_INIT;
    ttt4_status status = ttt4_state_check(state, NULL, &report);
    if (!status) status = print_best_play(state);
    if (status)
        fprintf(stderr, "nim: %s\n",
                *report.message ? report.message : ttt4_status_message(status));
    for (size_t i = 0; i < report.length; i++)
        fprintf(stderr, "  after taking %d from heap %d\n", taken_by(report.moves[i]),
                heap_of(report.moves[i]) + 1);
    return status ? 1 : 0;
}
