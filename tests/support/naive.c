#include "naive.h"

#include <stdlib.h>

naive_board naive_empty(int rows, int cols, int k) {
    return (naive_board){.rows = rows, .cols = cols, .k = k, .to_move = 1};
}

static bool hangs(const naive_board *board, int cell) {
    for (int row = cell / board->cols + 1; board->gravity && row < board->rows; row++)
        if (!board->cells[row * board->cols + cell % board->cols]) return true;
    return false;
}

bool naive_can_play(const naive_board *board, int cell) {
    return !board->cells[cell] && !(board->gravity && hangs(board, cell)) &&
           !(board->renju && board->to_move == 1 && naive_foul_at(board, cell));
}

bool naive_has_floating_mark(const naive_board *board) {
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        if (board->cells[cell] && hangs(board, cell)) return true;
    return false;
}

void naive_play(naive_board *board, int cell) {
    board->cells[cell] = board->to_move;
    board->to_move = -board->to_move;
}

void naive_undo(naive_board *board, int cell) {
    board->to_move = board->cells[cell];
    board->cells[cell] = 0;
}

static bool holds(const naive_board *board, int player, int row, int col) {
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols &&
           board->cells[row * board->cols + col] == player;
}

static bool line_from(const naive_board *board, int player, int row, int col, int down, int right) {
    for (int i = 0; i < board->k; i++)
        if (!holds(board, player, row + i * down, col + i * right)) return false;
    bool is_exact = board->exact || (board->renju && player == 1);
    return !is_exact || (!holds(board, player, row - down, col - right) &&
                         !holds(board, player, row + board->k * down, col + board->k * right));
}

bool naive_has_line(const naive_board *board, int player, bool *in_line) {
    static const int down[] = {0, 1, 1, 1}, right[] = {1, 0, 1, -1};
    bool found = false;
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            if (board->cells[row * board->cols + col] != player) continue;
            for (int way = 0; way < 4; way++) {
                if (!line_from(board, player, row, col, down[way], right[way])) continue;
                if (!in_line) return true;
                found = true;
                for (int i = 0; i < board->k; i++)
                    in_line[(row + i * down[way]) * board->cols + col + i * right[way]] = true;
            }
        }
    }
    return found;
}

int naive_winner(const naive_board *board) {
    int owner = naive_has_line(board, 1, NULL) ? 1 : -naive_has_line(board, -1, NULL);
    return board->misere ? -owner : owner;
}

int naive_free_cells(const naive_board *board) {
    int count = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        count += !board->cells[cell];
    return count;
}

bool naive_is_over(const naive_board *board) {
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        if (naive_can_play(board, cell)) return naive_winner(board);
    return true;
}

void naive_freeze(naive_board *board) {
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        board->is_frozen[cell] = board->cells[cell] != 0;
}

uint32_t naive_index(const naive_board *board) {
    uint32_t index = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        if (!board->is_frozen[cell]) index = index * 3 + (uint32_t)(board->cells[cell] + 1);
    return index;
}

uint32_t naive_index_limit(const naive_board *board) {
    uint32_t limit = 1;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        if (!board->is_frozen[cell]) limit *= 3;
    return limit;
}

bool naive_prefers(int player, naive_result a, naive_result b) {
    if (a.winner != b.winner) return a.winner * player > b.winner * player;
    return a.winner == player ? a.plies < b.plies : a.plies > b.plies;
}

naive_result naive_score(naive_board *board, int cell, naive_result *memo) {
    naive_play(board, cell);
    naive_result result = naive_minimax(board, memo);
    naive_undo(board, cell);
    result.plies++;
    return result;
}

naive_result naive_minimax(naive_board *board, naive_result *memo) {
    naive_result unused = {0, 0}, *known = memo ? &memo[naive_index(board)] : &unused;
    if (known->winner || known->plies) return *known;
    naive_result best = {(int8_t)naive_winner(board), 0};
    bool is_won = best.winner != 0;
    for (int cell = 0; !is_won && cell < board->rows * board->cols; cell++) {
        if (!naive_can_play(board, cell)) continue;
        naive_result result = naive_score(board, cell, memo);
        if (!best.plies || naive_prefers(board->to_move, result, best)) best = result;
    }
    return *known = best;
}

typedef struct {
    void (*follow)(void *context, int cell, bool is_undo);
    void (*visit)(void *context, naive_board *board);
    void *context;
    bool *seen;
} tour;

static long visit_new(naive_board *board, const tour *run) {
    run->seen[naive_index(board)] = true;
    run->visit(run->context, board);
    long count = 1;
    bool is_over = naive_is_over(board);
    for (int cell = 0; !is_over && cell < board->rows * board->cols; cell++) {
        if (!naive_can_play(board, cell)) continue;
        naive_play(board, cell);
        if (!run->seen[naive_index(board)]) {
            run->follow(run->context, cell, false);
            count += visit_new(board, run);
            run->follow(run->context, cell, true);
        }
        naive_undo(board, cell);
    }
    return count;
}

long naive_visit_all(naive_board *board, void (*follow)(void *context, int cell, bool is_undo),
                     void (*visit)(void *context, naive_board *board), void *context) {
    tour run = {follow, visit, context, calloc(naive_index_limit(board), sizeof(bool))};
    long count = run.seen ? visit_new(board, &run) : -1;
    free(run.seen);
    return count;
}
