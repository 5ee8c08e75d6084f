/* Connect Four, with the hooks that make a search fast.
 *
 *     connect4 [THREADS] < FILE   each line starts with the columns played, 1 to 7
 *     connect4 --check            runs the state checker
 *
 * It writes each line's columns and the exact score for the side to move: 0 for a tie, otherwise
 * 22 less the winner's stones at the end, negative if that side loses.
 *
 *     6 13 20 27 34 41 48      Each column is seven bits. The top one stays empty, so that no run
 *     5 12 19 26 33 40 47      of bits leads from one column into the next.
 *     . .. .. .. .. .. ..
 *     0  7 14 21 28 35 42
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt4/ttt4.h>

enum { COLUMNS = 7, ROWS = 6, STRIDE = ROWS + 1, CELLS = COLUMNS * ROWS };

#define BOTTOM_ROW UINT64_C(0x40810204081)
#define ALL_CELLS (BOTTOM_ROW * ((1 << ROWS) - 1))
#define ODD_ROWS (BOTTOM_ROW * 0x15)

/* From a cell to the next of a line: up, down to the right, right, and up to the right. */
static const int steps[] = {1, STRIDE - 1, STRIDE, STRIDE + 1};

typedef struct {
    uint64_t mover, filled; /* the stones of the side to move, and all stones */
    int played;
    bool is_won;
} connect4;

static uint64_t column_cells(int column) {
    return (uint64_t)((1 << ROWS) - 1) << column * STRIDE;
}

/* Adding one at the foot of each column carries up to its first empty cell. */
static uint64_t playable(const connect4 *game) {
    return (game->filled + BOTTOM_ROW) & ALL_CELLS;
}

/* The cells, empty or not, that would give these stones four in a row. A column's is on top. */
static uint64_t completing(uint64_t stones) {
    uint64_t cells = stones << 1 & stones << 2 & stones << 3;
    for (int i = 1; i < 4; i++) {
        int step = steps[i];
        uint64_t two_before = stones << step & stones << 2 * step;
        uint64_t two_after = stones >> step & stones >> 2 * step;
        cells |= two_before & (stones << 3 * step | stones >> step);
        cells |= two_after & (stones >> 3 * step | stones << step);
    }
    return cells & ALL_CELLS;
}

static bool game_over(const void *self) {
    const connect4 *game = self;
    return game->is_won || game->played == CELLS;
}

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    size_t count = 0;
    for (int column = 0; column < COLUMNS && !game_over(self); column++) {
        if (!(playable(self) & column_cells(column))) continue;
        if (count < capacity) moves[count] = column;
        count++;
    }
    return count;
}

static ttt4_status do_move(void *self, ttt4_move column) {
    connect4 *game = self;
    if (game_over(game)) return TTT4_ERR_GAME_OVER;
    if (column < 0 || column >= COLUMNS) return TTT4_ERR_NO_SUCH_CELL;
    uint64_t cell = playable(game) & column_cells(column);
    if (!cell) return TTT4_ERR_CELL_TAKEN;
    game->is_won = completing(game->mover) & cell;
    game->mover ^= game->filled;
    game->filled |= cell;
    game->played++;
    return TTT4_OK;
}

static ttt4_status undo_move(void *self, ttt4_move column) {
    connect4 *game = self;
    game->filled ^= (game->filled + BOTTOM_ROW) >> 1 & column_cells(column);
    game->mover ^= game->filled;
    game->played--;
    game->is_won = false;
    return TTT4_OK;
}

static ttt4_player to_move(const void *self) {
    return ((const connect4 *)self)->played % 2 ? TTT4_O : TTT4_X;
}

static ttt4_status get_value(const void *self, int *value) {
    if (!game_over(self)) return TTT4_ERR_IN_PLAY;
    *value = ((const connect4 *)self)->is_won ? -to_move(self) : 0;
    return TTT4_OK;
}

/* The mover's stones, and a bit above each column's top stone: that tells all, the turn too. */
static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    const connect4 *game = self;
    uint64_t word = game->mover | (game->filled + BOTTOM_ROW);
    if (capacity >= sizeof word) memcpy(key, &word, sizeof word);
    return sizeof word;
}

/* The moves that do not let the opponent win at once. */
static uint64_t safe_cells(const connect4 *game) {
    uint64_t threats = completing(game->mover ^ game->filled) & ~game->filled;
    uint64_t forced = playable(game) & threats;
    if (forced & (forced - 1)) return 0;
    return (forced ? forced : playable(game)) & ~(threats >> 1);
}

static int count_cells(uint64_t cells) {
    int count = 0;
    for (; cells; cells &= cells - 1)
        count++;
    return count;
}

/* A win at once; or else the safe moves, by how many threats they leave and then from the centre
 * out. With neither, every move loses equally fast. So a best move always stays in. */
static size_t candidate_moves(const void *self, ttt4_move *moves, size_t capacity) {
    static const int centre_first[COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    const connect4 *game = self;
    uint64_t cells = playable(game) & completing(game->mover);
    if (!cells) cells = safe_cells(game);
    if (!cells) cells = playable(game) & -playable(game);

    int columns[COLUMNS], threats[COLUMNS];
    size_t count = 0;
    for (int i = 0; i < COLUMNS; i++) {
        uint64_t cell = cells & column_cells(centre_first[i]);
        if (!cell) continue;
        int made = count_cells(completing(game->mover | cell) & ~game->filled);
        size_t place = count++;
        for (; place && threats[place - 1] < made; place--) {
            columns[place] = columns[place - 1];
            threats[place] = threats[place - 1];
        }
        columns[place] = centre_first[i];
        threats[place] = made;
    }
    for (size_t i = 0; i < count && i < capacity; i++)
        moves[i] = columns[i];
    return count;
}

static bool has_four(uint64_t stones) {
    uint64_t fours = 0;
    for (int i = 0; i < 4; i++) {
        uint64_t pairs = stones & stones >> steps[i];
        fours |= pairs & pairs >> 2 * steps[i];
    }
    return fours != 0;
}

/* O can keep X out of rows 2, 4 and 6 by playing on top of each of its stones in rows 1, 3 and 5.
 * The cells of even rows that are playable already pair off: O answers one with another. */
static bool can_shut_out_x(const connect4 *game) {
    uint64_t stones = to_move(game) == TTT4_X ? game->mover : game->mover ^ game->filled;
    return !has_four(stones | (ODD_ROWS & ~game->filled) | playable(game));
}

/* A side wins on its next turn only if it can be seen to, and never after the board is full. */
static int32_t soonest_win(const void *self, ttt4_player player) {
    const connect4 *game = self;
    if (player == TTT4_X && can_shut_out_x(game)) return TTT4_NEVER;
    int32_t plies;
    if (player == to_move(game))
        plies = playable(game) & completing(game->mover) ? 1 : 3;
    else
        plies = safe_cells(game) ? 4 : 2;
    return plies <= CELLS - game->played ? plies : TTT4_NEVER;
}

static void *copy_state(const void *self) {
    connect4 *copy = malloc(sizeof *copy);
    if (copy) *copy = *(const connect4 *)self;
    return copy;
}

static const ttt4_state_ops connect4_ops = {
    .size = sizeof connect4_ops,
    .find_all_moves = find_all_moves,
    .do_move = do_move,
    .undo_move = undo_move,
    .game_over = game_over,
    .get_value = get_value,
    .to_move = to_move,
    .key = write_key,
    .candidate_moves = candidate_moves,
    .soonest_win = soonest_win,
    .copy_state = copy_state,
    .free_state = free,
};

static ttt4_status print_score(ttt4_search *search, const ttt4_limits *limits, const char *line) {
    connect4 game = {0};
    int length = (int)strcspn(line, " \t\r\n");
    ttt4_status status = TTT4_OK;
    for (int i = 0; i < length && !status; i++)
        status = do_move(&game, line[i] - '1');
    ttt4_result result = TTT4_RESULT_INIT;
    if (!status)
        status = ttt4_search_best_move(search, (ttt4_state){&connect4_ops, &game}, limits, &result);
    if (status) return status;

    int stones = (game.played + result.plies + 1) / 2, score = CELLS / 2 + 1 - stones;
    if ((result.winner == TTT4_X_WINS) != (to_move(&game) == TTT4_X)) score = -score;
    printf("%.*s %d\n", length, line, result.winner == TTT4_TIE ? 0 : score);
    return fflush(stdout) ? TTT4_ERR_WRITE : TTT4_OK;
}

static int check(void) {
    connect4 game = {0};
    ttt4_check_report report = TTT4_CHECK_REPORT_INIT;
    ttt4_status status = ttt4_state_check((ttt4_state){&connect4_ops, &game}, NULL, &report);
    puts(*report.message ? report.message : ttt4_status_message(status));
    return status ? 1 : 0;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--check") == 0) return check();
    char *rest = "";
    long threads = argc > 1 ? strtol(argv[1], &rest, 10) : 1;
    if (argc > 2 || *rest || threads < 1 || threads > TTT4_MAX_THREADS) {
        fputs("usage: connect4 [--check | THREADS] < FILE\n", stderr);
        return 2;
    }
    ttt4_limits limits = {.size = sizeof limits, .memory = 128 << 20, .threads = (int32_t)threads};
    ttt4_search *search = NULL;
    ttt4_status status = ttt4_search_new(&search);
    char line[256];
    int number = 0;
    while (!status && fgets(line, sizeof line, stdin)) {
        number++;
        const char *columns = line + strspn(line, " \t\r\n");
        if (*columns) status = print_score(search, &limits, columns);
    }
    if (status) fprintf(stderr, "connect4: line %d: %s\n", number, ttt4_status_message(status));
    ttt4_search_free(search);
    return status ? 1 : 0;
}
