#include "board/shortcuts.h"

#include "board/gravity.h"
#include "board/survey.h"

/* What each free cell is worth to the open lines of the mover and of the other side. */
typedef struct {
    uint32_t mine[TTT4_MAX_CELLS], theirs[TTT4_MAX_CELLS];
} cell_worths;

static line_survey weigh_cells(const ttt4_game *game, ttt4_player player, uint32_t *weights) {
    memset(weights, 0, (size_t)game->cells * sizeof *weights);
    return ttt4_board_survey(game, player, weights);
}

/* The mover's lines count for more, as it adds to them first. */
static uint64_t weight_of(const cell_worths *weights, ttt4_move cell) {
    return (uint64_t)weights->mine[cell] * 5 + (uint64_t)weights->theirs[cell] * 4;
}

/* A cell and its weight in one number, which sorts by weight and then by the lower cell. */
enum { CELL_BITS = 10, CELL_MASK = (1 << CELL_BITS) - 1 };

static uint64_t rank_cell(ttt4_move cell, uint64_t weight) {
    return weight << CELL_BITS | (uint64_t)(CELL_MASK - cell);
}

static void sort_falling(uint64_t *ranks, size_t count) {
    static const size_t gaps[] = {132, 57, 23, 10, 4, 1}; /* Ciura's, for Shell sort */
    for (size_t pass = count > 16 ? 0 : 5; pass < sizeof gaps / sizeof *gaps; pass++) {
        for (size_t gap = gaps[pass], i = gap; i < count; i++) {
            uint64_t rank = ranks[i];
            size_t place = i;
            for (; place >= gap && ranks[place - gap] < rank; place -= gap)
                ranks[place] = ranks[place - gap];
            ranks[place] = rank;
        }
    }
}

/* Each cut keeps the distance. Nothing beats a win in one. Failing that, any move but a block
 * loses as fast as a move can. And a mark in no open line is a pass, which never beats a mark
 * elsewhere. */
static size_t rank_plain(const ttt4_game *game, uint64_t *ranks) {
    cell_worths weights;
    bool is_forced = weigh_cells(game, game->to_move, weights.mine).fewest_needed == 1;
    if (is_forced)
        memset(weights.theirs, 0, (size_t)game->cells * sizeof *weights.theirs);
    else
        is_forced = weigh_cells(game, -game->to_move, weights.theirs).fewest_needed == 1;
    size_t count = 0;
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        uint64_t weight = weight_of(&weights, cell);
        ranks[count] = rank_cell(cell, weight);
        count += is_forced ? weights.mine[cell] + weights.theirs[cell] >= WEIGHT_WINS : weight > 0;
    }
    return count;
}

/* No move is better than the best of the highest kind, by result or by distance. */
typedef enum { LOSES_AT_ONCE, QUIET, BLOCKS, WINS } move_kind;

static move_kind kind_of(const ttt4_game *game, const cell_worths *weights, ttt4_move cell) {
    bool completes = weights->mine[cell] >= WEIGHT_WINS;
    if (!board_lines_win(game)) return completes ? LOSES_AT_ONCE : QUIET;
    if (completes) return WINS;
    if (weights->theirs[cell] >= WEIGHT_WINS) return BLOCKS;
    bool opens_cell = board_has_gravity(game) && cell >= game->cols;
    return opens_cell && weights->theirs[cell - game->cols] >= WEIGHT_WINS ? LOSES_AT_ONCE : QUIET;
}

/* Under misère the best cells are those that add least to the mover's lines, and take least from
 * the opponent's. */
static size_t rank_variant(const ttt4_game *game, uint64_t *ranks) {
    cell_worths weights;
    weigh_cells(game, game->to_move, weights.mine);
    weigh_cells(game, -game->to_move, weights.theirs);
    ttt4_move legal[TTT4_MAX_CELLS];
    size_t legal_count = ttt4_game_find_all_moves(game, legal, TTT4_MAX_CELLS), count = 0;
    move_kind best = LOSES_AT_ONCE;
    bool has_pass = false;
    for (size_t i = 0; i < legal_count; i++) {
        move_kind kind = kind_of(game, &weights, legal[i]);
        uint64_t weight = weight_of(&weights, legal[i]);
        bool is_pass = !weight && board_dead_cells_are_alike(game);
        if (kind < best || (is_pass && has_pass)) continue;
        if (kind > best) count = 0;
        best = kind;
        has_pass |= is_pass;
        ranks[count++] = rank_cell(legal[i], board_lines_win(game) ? weight : ~weight);
    }
    return count;
}

static size_t surveyed_candidates(const ttt4_game *game, ttt4_move *moves, size_t capacity) {
    uint64_t ranks[TTT4_MAX_CELLS];
    size_t count =
        board_marks_never_hurt(game) ? rank_plain(game, ranks) : rank_variant(game, ranks);
    if (!count) return ttt4_game_find_all_moves(game, moves, capacity > 0) > 0;
    sort_falling(ranks, count);
    for (size_t i = 0; i < count && i < capacity; i++)
        moves[i] = CELL_MASK - (ttt4_move)(ranks[i] & CELL_MASK);
    return count;
}

size_t ttt4_board_candidates(const ttt4_game *game, ttt4_move *moves, size_t capacity) {
    if (gravity_serves(game)) return ttt4_gravity_candidates(game, moves, capacity);
    return surveyed_candidates(game, moves, capacity);
}

/* Says whether the potential of a side's open lines shows that it will complete none.
 *
 * By the Erdős–Selfridge theorem the opponent can block every line if the potential is below 1 on
 * its turn, and so if it is below 1/2 on the side's own. Under misère the side itself keeps the
 * potential from growing, by always taking its lightest cell (Lu, 1991). Only a last move, which
 * gets no reply, can double it. */
static bool stays_without_line(const ttt4_game *game, uint64_t potential, bool is_mover) {
    bool moves_last = is_mover == (game->free_cells & 1);
    bool may_double = board_lines_win(game) ? is_mover : moves_last;
    return potential < bit(POTENTIAL_BITS - may_double) && board_choice_is_free(game);
}

/* A line takes at least the marks that the fullest open one lacks. */
int32_t ttt4_board_soonest_win(const ttt4_game *game, ttt4_player player) {
    if (gravity_serves(game)) return ttt4_gravity_soonest_win(game, player);
    ttt4_player maker = board_line_maker(game, player);
    line_survey survey = ttt4_board_survey(game, maker, NULL);
    bool is_mover = maker == game->to_move;
    int32_t plies = 2 * survey.fewest_needed - is_mover;
    if (plies > game->free_cells) return TTT4_NEVER;
    return stays_without_line(game, survey.potential, is_mover) ? TTT4_NEVER : plies;
}

/* Says whether the mover, who lacks one mark of a line, may play it. */
static bool can_complete_line(const ttt4_game *game) {
    if (!board_has_gravity(game)) return true;
    uint32_t weights[TTT4_MAX_CELLS];
    weigh_cells(game, game->to_move, weights);
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        if (weights[cell] >= WEIGHT_WINS && board_is_legal(game, cell)) return true;
    return false;
}

int32_t ttt4_board_evaluate(const ttt4_game *game) {
    if (gravity_serves(game)) return ttt4_gravity_evaluate(game);
    line_survey mine = ttt4_board_survey(game, game->to_move, NULL);
    if (mine.fewest_needed == 1 && board_lines_win(game) && can_complete_line(game))
        return game->to_move * TTT4_MAX_ESTIMATE;
    line_survey theirs = ttt4_board_survey(game, -game->to_move, NULL);
    return board_line_maker(game, game->to_move) * ((mine.worth * 5 - theirs.worth * 4) / 16);
}
