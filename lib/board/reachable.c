/* Whether play can reach a position: a search for an order in which its marks can be taken back,
 * with no line on the board before the last move. */
#include "board/reachable.h"

#include <stdlib.h>

/* Connect Four has at most 7^7 earlier positions, with seven marks to try in each. */
enum { DEAD_END_SLOTS = 1 << 20, MOST_DEAD_ENDS = DEAD_END_SLOTS / 8 * 7, MOST_STEPS = 1 << 23 };

/* Small searches are over before a table would pay. */
enum { STEPS_WITHOUT_TABLE = 2000 };

typedef struct {
    ttt4_game game;
    const ttt4_game *start; /* its marks stay; NULL is the empty board */
    ttt4_budget *budget;    /* or NULL */
    bool has_given_up;
    uint64_t *dead_ends; /* a set of digests, or NULL */
    int32_t dead_end_count, steps;
    ttt4_move tops[TTT4_MAX_SIDE]; /* under gravity, each column's top mark, or past the board */
} rewind_search;

/* Every search below returns whether an order may exist, and so true once it has given up. */
typedef bool (*rewinder)(rewind_search *search, ttt4_player player);

static bool give_up(rewind_search *search) {
    return search->has_given_up = true;
}

static bool was_played_by(const rewind_search *search, ttt4_move cell, ttt4_player player) {
    return board_mark(&search->game, cell) == player &&
           (!search->start || board_is_free(search->start, cell));
}

static bool is_at_start(const rewind_search *search) {
    const ttt4_game *start = search->start;
    return search->game.free_cells == (start ? start->free_cells : search->game.cells);
}

/* Which cells are still marked: exactly on a board of one word, and as a hash beyond. */
static uint64_t digest_of(const ttt4_game *game) {
    uint64_t digest = 0;
    for (int word = 0; word < board_words(game); word++)
        digest = mix_bits(digest ^ (game->marks[word][0] | game->marks[word][1]));
    return digest;
}

static uint64_t *slot_for(const rewind_search *search) {
    uint64_t digest = digest_of(&search->game);
    size_t slot = (size_t)(digest % DEAD_END_SLOTS);
    while (search->dead_ends[slot] && search->dead_ends[slot] != digest)
        slot = (slot + 1) % DEAD_END_SLOTS;
    return &search->dead_ends[slot];
}

/* Says whether the search can go on. */
static bool note_dead_end(rewind_search *search) {
    if (search->steps < STEPS_WITHOUT_TABLE) return true;
    if (!search->dead_ends) search->dead_ends = calloc(DEAD_END_SLOTS, sizeof *search->dead_ends);
    if (!search->dead_ends || ++search->dead_end_count > MOST_DEAD_ENDS) return false;
    *slot_for(search) = digest_of(&search->game);
    return true;
}

/* Takes a mark back if that leaves a position where it can be played, and goes on with `rest`.
 * Unless that succeeds, the mark is put down again. */
static bool take_back(rewind_search *search, ttt4_move cell, rewinder rest, ttt4_player next) {
    if (++search->steps > MOST_STEPS || (search->budget && !budget_spend(search->budget)))
        return give_up(search);
    ttt4_game *game = &search->game;
    if (ttt4_game_undo_move(game, cell)) return false;
    ttt4_player owner = game->to_move;
    bool is_open = board_is_legal(game, cell) && !(search->dead_ends && *slot_for(search));
    if (is_open && rest(search, next)) return true;
    if (is_open && !note_dead_end(search)) return give_up(search);
    game->to_move = owner; /* `rest` may have tried the same side's marks */
    ttt4_board_play_any(game, cell);
    return false;
}

/* Under gravity the sides take turns to lift a top mark. Trying the highest first keeps the most
 * columns in play to the end. */
static bool empty_columns(rewind_search *search, ttt4_player player) {
    const ttt4_game *game = &search->game;
    ttt4_move choices[TTT4_MAX_SIDE];
    int count = 0;
    for (int col = 0; col < game->cols; col++) {
        ttt4_move top = search->tops[col];
        if (top >= game->cells || !was_played_by(search, top, player)) continue;
        int place = count++;
        for (; place && choices[place - 1] > top; place--)
            choices[place] = choices[place - 1];
        choices[place] = top;
    }
    for (int i = 0; i < count; i++) {
        ttt4_move *top = &search->tops[choices[i] % game->cols];
        *top += game->cols;
        if (take_back(search, choices[i], empty_columns, -player)) return true;
        *top -= game->cols;
    }
    return is_at_start(search);
}

/* Without gravity neither side's order depends on the other's, and marks with no run of k among
 * them can be played in any order. So it is enough to take each side's longer runs apart. */
static bool break_overlines(rewind_search *search, ttt4_player player) {
    const ttt4_game *game = &search->game;
    bool has_overline = false;
    for (ttt4_move cell = 0; board_lines_are_exact(game) && cell < game->cells; cell++) {
        if (!was_played_by(search, cell, player)) continue;
        search->steps++;
        if (!ttt4_board_is_in_overline(game, cell)) continue;
        if (take_back(search, cell, break_overlines, player)) return true;
        has_overline = true;
    }
    return !has_overline;
}

static int count_x_around(const ttt4_game *game, ttt4_move cell) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int way = -1; way <= 1; way += 2)
            count += ttt4_game_cell(game, cell + way * board_step(game, direction)) == TTT4_X;
    return count;
}

/* Under renju O's marks decide which of X's are allowed, so the sides take turns. X first thins its
 * crowded places, and O leaves its marks there to the last. An overline of X's cannot be taken
 * apart, but by the last move, which made a five too. */
static bool empty_in_turns(rewind_search *search, ttt4_player player) {
    const ttt4_game *game = &search->game;
    int8_t ranks[TTT4_MAX_CELLS] = {0}; /* the highest is tried first, and 0 not at all */
    search->steps += game->cells;
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        if (!was_played_by(search, cell, player)) continue;
        if (player == TTT4_X && !winner_of(game->outcome) && ttt4_board_is_in_overline(game, cell))
            return false;
        int crowd = count_x_around(game, cell);
        ranks[cell] = (int8_t)(1 + (player == TTT4_X ? crowd : 2 * DIRECTIONS - crowd));
    }
    for (int rank = 1 + 2 * DIRECTIONS; rank > 0; rank--)
        for (ttt4_move cell = 0; cell < game->cells; cell++)
            if (ranks[cell] == rank && take_back(search, cell, empty_in_turns, -player))
                return true;
    return is_at_start(search);
}

static bool empty_board(rewind_search *search, ttt4_player last_mover) {
    const ttt4_game *game = &search->game;
    if (board_has_gravity(game)) {
        for (int col = 0; col < game->cols; col++) {
            ttt4_move landing = ttt4_board_landing(game, col);
            search->tops[col] = landing == TTT4_NO_MOVE ? col : landing + game->cols;
        }
        return empty_columns(search, last_mover);
    }
    if (board_is_renju(game)) return empty_in_turns(search, last_mover);
    bool is_undone = !winner_of(game->outcome) && break_overlines(search, last_mover);
    for (ttt4_move last = 0; winner_of(game->outcome) && !is_undone && last < game->cells; last++)
        is_undone = was_played_by(search, last, last_mover) &&
                    take_back(search, last, break_overlines, last_mover);
    return is_undone && break_overlines(search, -last_mover);
}

/* The counts of marks are known to fit the turn. */
static int32_t find_order(const ttt4_game *game, const ttt4_game *start, ttt4_budget *budget) {
    ttt4_player line_owner = board_line_maker(game, winner_of(game->outcome));
    if (line_owner == game->to_move) return false;
    if (!line_owner && board_order_is_free(game)) return true;
    rewind_search search;
    board_copy(&search.game, game);
    search.start = start;
    search.budget = budget;
    search.has_given_up = false;
    search.dead_ends = NULL;
    search.dead_end_count = search.steps = 0;
    bool may_exist = empty_board(&search, -game->to_move);
    free(search.dead_ends);
    return search.has_given_up ? TTT4_UNKNOWN : may_exist;
}

int32_t ttt4_game_reachability(const ttt4_game *game) {
    if (!game || ttt4_board_infer_turn(game, game->to_move) != game->to_move) return false;
    return find_order(game, NULL, NULL);
}

bool ttt4_game_reachable(const ttt4_game *game) {
    return ttt4_game_reachability(game) != false;
}

int32_t ttt4_board_follows_from(const ttt4_game *game, const ttt4_game *start,
                                ttt4_budget *budget) {
    for (int word = 0; word < board_words(game); word++)
        for (int side = 0; side < 2; side++)
            if (start->marks[word][side] & ~game->marks[word][side]) return false;
    return game->free_cells == start->free_cells ? true : find_order(game, start, budget);
}
