#include "analysis/mirrors.h"

#include "board/symmetry.h"

static bool has_symmetry(const ttt4_game *game, int symmetry) {
    for (int cell = 0; cell < game->cells; cell++) {
        ttt4_player mark = board_mark(game, cell);
        if (mark && mark != board_mark(game, cell_image(game->rows, game->cols, symmetry, cell)))
            return false;
    }
    return true;
}

static ttt4_move lowest_image(const ttt4_game *game, unsigned mirrors, ttt4_move move) {
    ttt4_move lowest = move;
    for (; mirrors; mirrors &= mirrors - 1) {
        ttt4_move image = cell_image(game->rows, game->cols, lowest_bit(mirrors), move);
        if (image < lowest) lowest = image;
    }
    return lowest;
}

unsigned ttt4_drop_mirror_moves(ttt4_search *search, const ttt4_game *game) {
    unsigned mirrors = 0;
    for (int symmetry = 1; symmetry < board_symmetries(game); symmetry++)
        mirrors |= (unsigned)has_symmetry(game, symmetry) << symmetry;
    for (size_t place = ttt4_root_count(search); mirrors && place--;) {
        ttt4_move move = ttt4_root_move(search, place);
        if (lowest_image(game, mirrors, move) < move) ttt4_root_drop(search, place);
    }
    return mirrors;
}

/* Both lists rise, so from the end no score is overwritten while it is still needed. */
void ttt4_add_mirror_scores(const ttt4_game *game, unsigned mirrors, ttt4_score *scores,
                            size_t count) {
    if (!mirrors) return;
    ttt4_move moves[TTT4_MAX_CELLS];
    for (size_t place = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS); place--;) {
        ttt4_move lowest = lowest_image(game, mirrors, moves[place]);
        size_t kept = 0;
        while (kept + 1 < count && scores[kept].move != lowest)
            kept++;
        if (lowest != moves[place] && scores[kept].best == 1 &&
            scores[kept].plies == TTT4_UNKNOWN && scores[kept].winner != TTT4_TIE)
            scores[kept].best = TTT4_UNKNOWN;
        scores[place] = scores[kept];
        scores[place].move = moves[place];
    }
}
