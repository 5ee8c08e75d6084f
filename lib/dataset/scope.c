/* Which positions qualify for a sample. */
#include "board/reachable.h"
#include "dataset/sampler.h"

static bool completes_line(ttt4_game *game, int side, ttt4_move cell) {
    board_add_mark(game, side, cell);
    bool has_line = board_has_line(game, side);
    board_remove_mark(game, side, cell);
    return has_line;
}

bool ttt4_sampler_is_urgent(ttt4_game *game, ttt4_move cell) {
    return board_lines_win(game) && board_is_free(game, cell) && !board_floats(game, cell) &&
           (completes_line(game, 0, cell) || completes_line(game, 1, cell));
}

bool ttt4_sampler_is_forced(ttt4_game *game) {
    if (game->outcome != TTT4_IN_PLAY) return true;
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        if (ttt4_sampler_is_urgent(game, cell)) return true;
    return false;
}

/* A position that might be out of reach is left out. */
static bool is_reached(sampler *self, const ttt4_game *game) {
    int32_t follows = ttt4_board_follows_from(game, &self->start, &self->budget);
    if (follows == TTT4_UNKNOWN && !self->budget.stopped) self->result.is_approximate = true;
    return follows == true;
}

bool ttt4_sampler_admits(sampler *self, ttt4_game *game) {
    return !(self->options.unforced && ttt4_sampler_is_forced(game)) && is_reached(self, game);
}

static bool is_first_of_class(sampler *self, const ttt4_game *game) {
    for (ttt4_symmetry symmetry = 1; symmetry < board_symmetries(game); symmetry++) {
        if (ttt4_board_compare_images(game, symmetry, 0) >= 0) continue;
        if (self->start.free_cells == self->start.cells) return false;
        ttt4_game image;
        board_copy(&image, game);
        ttt4_game_transform(&image, symmetry);
        if (is_reached(self, &image)) return false;
    }
    return true;
}

bool ttt4_sampler_admits_once(sampler *self, ttt4_game *game) {
    return (!self->options.unique || is_first_of_class(self, game)) &&
           ttt4_sampler_admits(self, game);
}

static void add_ray(const ttt4_game *game, int row, int col, int down, int right, star *found) {
    for (ttt4_player run = TTT4_NOBODY;;) {
        row += down;
        col += right;
        if (row < 0 || row >= game->rows || col < 0 || col >= game->cols) return;
        ttt4_player mark = board_mark(game, row * game->cols + col);
        if (run && mark == -run) return;
        found->cells[found->count++] = row * game->cols + col;
        if (!mark) return;
        run = mark;
    }
}

void ttt4_sampler_star(const ttt4_game *game, ttt4_move centre, star *found) {
    int row = centre / game->cols, col = centre % game->cols;
    found->cells[0] = centre;
    found->count = 1;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (down || right) add_ray(game, row, col, down, right, found);
}

static bool may_be_last(const sampler *self, ttt4_game *game, int side, ttt4_move cell) {
    ttt4_player mark = board_mark(game, cell);
    if (!mark || side_of(mark) != side || !board_is_free(&self->start, cell) ||
        board_is_covered(game, cell))
        return false;
    board_remove_mark(game, side, cell);
    bool has_line = board_has_line(game, side);
    board_add_mark(game, side, cell);
    return !has_line;
}

ttt4_move ttt4_sampler_find_last_move(const sampler *self, ttt4_game *game, int side,
                                      ttt4_move near) {
    if (near == TTT4_NO_MOVE || may_be_last(self, game, side, near)) return near;
    star around;
    ttt4_sampler_star(game, near, &around);
    for (int i = 1; i < around.count; i++)
        if (may_be_last(self, game, side, around.cells[i])) return around.cells[i];
    return TTT4_NO_MOVE;
}
