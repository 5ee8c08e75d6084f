/* A game that need never end: tic-tac-toe in which a side's oldest mark vanishes as it plays its
 * fourth. With a key, the same calls as for any game prove its wins, and its endless ties.
 *
 *     vanishing [CELL]...      the moves so far; the cells are 1 to 9, row by row
 */
#include <stdio.h>
#include <stdlib.h>
#include <ttt4/ttt4.h>

/* The board is the last six moves. A search adds up to TTT4_MAX_PLIES to the line that it shows. */
enum { MARKS = 6, MOST_GIVEN = 100, MOST_MOVES = MOST_GIVEN + 2 * TTT4_MAX_PLIES };

typedef struct {
    int count;
    uint8_t moves[MOST_MOVES];
} board;

/* A bit for the cell of each move that is on the board, going back in steps from the last. */
static unsigned marks_of(const board *game, int step) {
    unsigned cells = 0;
    for (int age = 1; age <= MARKS && age <= game->count; age += step)
        cells |= 1U << game->moves[game->count - age];
    return cells;
}

static bool game_over(const void *self) {
    static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (int i = 0; i < 8; i++)
        if (marks_of(self, 2) == lines[i]) return true;
    return false;
}

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    size_t count = 0;
    unsigned taken = game_over(self) ? ~0U : marks_of(self, 1);
    for (ttt4_move cell = 0; cell < 9; cell++) {
        if (taken >> cell & 1) continue;
        if (count < capacity) moves[count] = cell;
        count++;
    }
    return count;
}

static ttt4_status do_move(void *self, ttt4_move cell) {
    board *game = self;
    if (game->count == MOST_MOVES) return TTT4_ERR_CAPACITY;
    game->moves[game->count++] = (uint8_t)cell;
    return TTT4_OK;
}

static ttt4_status undo_move(void *self, ttt4_move cell) {
    (void)cell;
    ((board *)self)->count--;
    return TTT4_OK;
}

static ttt4_player to_move(const void *self) {
    return ((const board *)self)->count % 2 ? TTT4_O : TTT4_X;
}

static ttt4_status get_value(const void *self, int *value) {
    if (!game_over(self)) return TTT4_ERR_IN_PLAY;
    *value = -to_move(self);
    return TTT4_OK;
}

/* The turn, and the marks in their order. The count must stay out, or no state would come again. */
static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    (void)capacity; /* which is always TTT4_MAX_KEY */
    const board *game = self;
    size_t length = 0;
    key[length++] = (uint8_t)(game->count % 2);
    for (int age = 1; age <= MARKS && age <= game->count; age++)
        key[length++] = game->moves[game->count - age];
    return length;
}

static const ttt4_state_ops vanishing_ops = {
    .size = sizeof vanishing_ops,
    .find_all_moves = find_all_moves,
    .do_move = do_move,
    .undo_move = undo_move,
    .game_over = game_over,
    .get_value = get_value,
    .to_move = to_move,
    .key = write_key,
};

static ttt4_status explain(ttt4_state state) {
    ttt4_counts counts = TTT4_COUNTS_INIT;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_move line[TTT4_MAX_PLIES];
    size_t length = 0;
    ttt4_status status = ttt4_state_count(state, NULL, &counts);
    if (!status)
        status = ttt4_why_for_state(NULL, state, NULL, &result, line, TTT4_MAX_PLIES, &length);
    if (status) return status;
    printf("positions: %ld%s\n", (long)counts.positions,
           counts.is_endless ? ", and endless games" : "");
    if (result.winner == TTT4_TIE)
        printf("A tie, as play goes round:");
    else
        printf("%c wins in %d:", result.winner == TTT4_X_WINS ? 'X' : 'O', (int)result.plies);
    for (size_t i = 0; i < length; i++)
        printf(" %d", (int)line[i] + 1);
    putchar('\n');
    return TTT4_OK;
}

int main(int argc, char **argv) {
    board game = {0};
    ttt4_state state = {&vanishing_ops, &game};
    ttt4_history *history = NULL; /* it refuses a move that is not legal */
    ttt4_status status =
        argc > MOST_GIVEN + 1 ? TTT4_ERR_CAPACITY : ttt4_history_new(state, &history);
    for (int i = 1; i < argc && !status; i++)
        status = ttt4_history_do_move(history,
                                      argv[i][0] && !argv[i][1] ? argv[i][0] - '1' : TTT4_NO_MOVE);
    if (!status) status = explain(state);
    if (status) fprintf(stderr, "vanishing: %s\n", ttt4_status_message(status));
    ttt4_history_free(history);
    return status ? 1 : 0;
}
