/* Game search from the start: tic-tac-toe on 3x3 as a game of your own, a minimax that plays it
 * perfectly, and then the library's search on the very same state.
 *
 *     tictactoe [CELL]...      the moves so far; the cells are 1 to 9, row by row
 */
#include <stdio.h>
#include <stdlib.h>
#include <ttt4/ttt4.h>

/* X is +1 and O is -1, both as marks and as values. A free cell is 0. */
typedef struct {
    ttt4_player cells[9];
    ttt4_player to_move;
} board;

static ttt4_player winner(const board *game) {
    static const int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                    {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int i = 0; i < 8; i++) {
        int sum = game->cells[lines[i][0]] + game->cells[lines[i][1]] + game->cells[lines[i][2]];
        if (abs(sum) == 3) return sum / 3;
    }
    return TTT4_NOBODY;
}

/* A game is five verbs, and whose turn it is. */

/* Counts every move, but writes only those that fit. */
static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    const board *game = self;
    size_t count = 0;
    if (winner(game)) return 0;
    for (ttt4_move cell = 0; cell < 9; cell++) {
        if (game->cells[cell]) continue;
        if (count < capacity) moves[count] = cell;
        count++;
    }
    return count;
}

static bool game_over(const void *self) {
    return find_all_moves(self, NULL, 0) == 0;
}

static ttt4_status do_move(void *self, ttt4_move cell) {
    board *game = self;
    if (cell < 0 || cell >= 9) return TTT4_ERR_NO_SUCH_CELL;
    if (game_over(game)) return TTT4_ERR_GAME_OVER;
    if (game->cells[cell]) return TTT4_ERR_CELL_TAKEN;
    game->cells[cell] = game->to_move;
    game->to_move = -game->to_move;
    return TTT4_OK;
}

/* Only ever called with the last move played. */
static ttt4_status undo_move(void *self, ttt4_move cell) {
    board *game = self;
    game->cells[cell] = TTT4_NOBODY;
    game->to_move = -game->to_move;
    return TTT4_OK;
}

static ttt4_status get_value(const void *self, int *value) {
    if (!game_over(self)) return TTT4_ERR_IN_PLAY;
    *value = winner(self);
    return TTT4_OK;
}

static ttt4_player to_move(const void *self) {
    return ((const board *)self)->to_move;
}

/* The value under best play: X picks the move of the highest value, and O that of the lowest. */
static int minimax(board *game, long *nodes) {
    ttt4_move moves[9];
    size_t count = find_all_moves(game, moves, 9);
    int mover = game->to_move, best = count ? -mover : winner(game);
    ++*nodes;
    for (size_t i = 0; i < count; i++) {
        do_move(game, moves[i]);
        int value = minimax(game, nodes);
        undo_move(game, moves[i]);
        if (mover == TTT4_X ? value > best : value < best) best = value;
    }
    return best;
}

/* The library needs nothing more. It skips the moves that cannot matter, so it visits fewer nodes,
 * and it also finds the quickest win. */
static ttt4_status search(board *game, ttt4_result *result) {
    static const ttt4_state_ops ops = {.size = sizeof ops,
                                       .find_all_moves = find_all_moves,
                                       .do_move = do_move,
                                       .undo_move = undo_move,
                                       .game_over = game_over,
                                       .get_value = get_value,
                                       .to_move = to_move};
    ttt4_search *searcher = NULL;
    ttt4_status status = ttt4_search_new(&searcher);
    if (!status) status = ttt4_search_best_move(searcher, (ttt4_state){&ops, game}, NULL, result);
    ttt4_search_free(searcher);
    return status;
}

int main(int argc, char **argv) {
    board game = {.to_move = TTT4_X};
    ttt4_status status = TTT4_OK;
    for (int i = 1; i < argc && !status; i++)
        status = do_move(&game, argv[i][0] && !argv[i][1] ? argv[i][0] - '1' : TTT4_NO_MOVE);
    ttt4_result result = TTT4_RESULT_INIT;
    if (!status) status = search(&game, &result);
    if (status) {
        fprintf(stderr, "tictactoe: %s\n", ttt4_status_message(status));
        return 1;
    }

    const char *const verdicts[] = {"O wins", "a tie", "X wins"};
    long nodes = 0;
    int value = minimax(&game, &nodes);
    printf("minimax: %s, after %ld nodes\n", verdicts[1 + value], nodes);
    value = (result.winner == TTT4_X_WINS) - (result.winner == TTT4_O_WINS);
    printf("library: %s, after %ld nodes\n", verdicts[1 + value], (long)result.nodes);
    if (result.move != TTT4_NO_MOVE) printf("A best move is %d.\n", (int)result.move + 1);
    return 0;
}
