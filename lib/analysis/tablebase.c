#include "analysis/tablebase.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_CELLS = 16, HALF_CELLS = MOST_CELLS / 2, HALF_BOARDS = 6561 /* 3^8 */ };

enum { QUESTIONS_TO_OPEN = 64, NODES_PER_QUESTION = 1000 };

/* A score is for the side to move: WON - plies for a win, the negative of that for a loss, and 0
 * for a tie. An entry is a score + ENTRY_BIAS, or 0 until it is known. */
enum { WON = 32, UNFINISHED = 2 * WON, ENTRY_BIAS = 64 };

/* A position is the mover's marks and the other side's, which has as many or one more. Its entry is
 * at offsets[upper half] + places[lower half], where a half is eight cells as a number in base 3.
 * Lower halves are placed in order of the other side's lead, so those that go with an upper half
 * are one run, and the table has no gaps. */
struct score_table {
    ttt4_game rules;
    uint64_t nodes_left;
    uint16_t in_base_3[1 << HALF_CELLS];
    uint16_t places[HALF_BOARDS];
    int32_t offsets[HALF_BOARDS];
    uint16_t completions[1 << MOST_CELLS]; /* for a side's marks, the cells that give it a line */
    uint8_t entries[];
};

static int lead_in(int half) {
    int lead = 0;
    for (; half; half /= 3)
        lead += (half % 3 == 2) - (half % 3 == 1);
    return lead;
}

/* Returns how many entries there are. */
static size_t lay_out(score_table *table) {
    for (int cells = 1; cells < 1 << HALF_CELLS; cells++)
        table->in_base_3[cells] = (uint16_t)(3 * table->in_base_3[cells / 2] + cells % 2);
    /* Of the lower halves, below[i] have a lead under i - HALF_CELLS. */
    int32_t below[2 * HALF_CELLS + 3] = {0}, entries = 0;
    for (int half = 0; half < HALF_BOARDS; half++)
        table->places[half] = (uint16_t)below[lead_in(half) + HALF_CELLS + 1]++;
    for (size_t i = 1; i < sizeof below / sizeof *below; i++)
        below[i] += below[i - 1];
    for (int half = 0; half < HALF_BOARDS; half++) {
        int lead = lead_in(half);
        const int32_t *run = &below[HALF_CELLS - lead];
        table->places[half] = (uint16_t)(table->places[half] + below[lead + HALF_CELLS]);
        table->offsets[half] = entries - run[0];
        entries += run[2] - run[0];
    }
    return (size_t)entries;
}

static uint8_t *entry_of(score_table *table, uint32_t mine, uint32_t theirs) {
    const uint16_t *in_base_3 = table->in_base_3;
    int upper = in_base_3[mine >> HALF_CELLS] + 2 * in_base_3[theirs >> HALF_CELLS];
    int lower = in_base_3[(uint8_t)mine] + 2 * in_base_3[(uint8_t)theirs];
    return &table->entries[table->offsets[upper] + table->places[lower]];
}

static void find_completions(score_table *table) {
    ttt4_game *game = &table->rules;
    for (uint64_t marks = 0; marks < bit(game->cells); marks++) {
        game->marks[0][0] = marks;
        if (!board_has_line(game, 0)) continue;
        for (uint64_t rest = marks; rest; rest &= rest - 1)
            table->completions[marks ^ (rest & -rest)] |= (uint16_t)(rest & -rest);
    }
}

/* The system backs only the pages that are used. */
static score_table *new_table(const ttt4_game *game) {
    score_table *table = calloc(1, TABLEBASE_BYTES);
    if (!table) return NULL;
    board_copy(&table->rules, game);
    size_t entries = lay_out(table);
    assert(sizeof *table + entries <= TABLEBASE_BYTES);
    (void)entries;
    find_completions(table);
    return table;
}

void ttt4_tablebase_close(ttt4_tablebase *base) {
    free(base->table);
    base->table = NULL;
}

static uint32_t legal_cells(const ttt4_game *rules, uint32_t filled) {
    if (board_has_gravity(rules)) return (uint32_t)word_landings(rules->cells, rules->cols, filled);
    return (uint32_t)low_bits(rules->cells) & ~filled;
}

static int score_position(score_table *table, uint32_t mine, uint32_t theirs);

/* The score of a move that completes no line; `cell` is a set of one. */
static int score_quiet_move(score_table *table, uint32_t mine, uint32_t theirs, uint32_t cell) {
    if ((mine | theirs | cell) == low_bits(table->rules.cells)) return 0;
    int reply = score_position(table, theirs, mine | cell);
    return reply == UNFINISHED ? UNFINISHED : (reply > 0) - (reply < 0) - reply;
}

/* One image of each position is searched, and the others copy its score. */
static int work_out(score_table *table, uint32_t mine, uint32_t theirs, uint32_t moves) {
    uint64_t images[MAX_SYMMETRIES], own = mine | theirs << MOST_CELLS, least = own;
    word_images(board_word_shape(&table->rules), own, 1 | bit(MOST_CELLS), images);
    for (int i = 0; i < board_symmetries(&table->rules); i++)
        least = images[i] < least ? images[i] : least;
    if (least < own) return score_position(table, (uint16_t)least, (uint32_t)least >> MOST_CELLS);

    if (!table->nodes_left) return UNFINISHED;
    table->nodes_left--;
    int best = -WON, best_possible = WON - (board_lines_win(&table->rules) ? 3 : 2);
    for (; moves && best < best_possible; moves &= moves - 1) {
        int score = score_quiet_move(table, mine, theirs, moves & -moves);
        best = score > best ? score : best;
    }
    return best;
}

/* The position is in play. One with a win or a block to play needs no entry. */
static int score_position(score_table *table, uint32_t mine, uint32_t theirs) {
    uint32_t moves = legal_cells(&table->rules, mine | theirs);
    if (board_lines_win(&table->rules)) {
        uint32_t blocks = moves & table->completions[theirs];
        if (moves & table->completions[mine]) return WON - 1;
        if (blocks & (blocks - 1)) return 2 - WON;
        if (blocks) return score_quiet_move(table, mine, theirs, blocks);
    } else {
        moves &= ~(uint32_t)table->completions[mine];
        if (!moves) return 1 - WON;
    }
    uint8_t *entry = entry_of(table, mine, theirs);
    if (*entry) return *entry - ENTRY_BIAS;
    int score = work_out(table, mine, theirs, moves);
    if (score != UNFINISHED) *entry = (uint8_t)(score + ENTRY_BIAS);
    return score;
}

/* The table for a game, if it has one by now. Without the memory, the search will have to do. */
static score_table *table_for(ttt4_tablebase *base, const ttt4_game *game) {
    if (base->table && board_has_rules_of(&base->table->rules, game)) {
        base->times_asked = 0;
        return base->table;
    }
    if (!board_has_rules_of(&base->asked, game)) {
        board_copy(&base->asked, game);
        base->times_asked = 0;
    }
    if (++base->times_asked < QUESTIONS_TO_OPEN) return NULL;
    ttt4_tablebase_close(base);
    base->times_asked = 0;
    return base->table = new_table(game);
}

typedef struct {
    int count, best;
    int equals; /* moves with the best score */
    ttt4_move moves[MOST_CELLS];
    int scores[MOST_CELLS];
} scored_moves;

/* Without distances, all wins score alike, and all losses, but for those that end the game. */
enum { SOME_WIN = 1 };

static bool score_moves(score_table *table, const ttt4_game *game, bool winners_only,
                        scored_moves *list) {
    uint32_t mine = (uint32_t)game->marks[0][side_of(game->to_move)];
    uint32_t theirs = (uint32_t)game->marks[0][side_of(-game->to_move)];
    list->count = list->equals = 0;
    list->best = -WON;
    for (uint32_t moves = legal_cells(game, mine | theirs); moves; moves &= moves - 1) {
        int score = board_lines_win(game) ? WON - 1 : 1 - WON;
        if (!(table->completions[mine] & moves & -moves)) {
            score = score_quiet_move(table, mine, theirs, moves & -moves);
            if (score == UNFINISHED) return false;
            if (winners_only) score = SOME_WIN * ((score > 0) - (score < 0));
        }
        list->moves[list->count] = lowest_bit(moves);
        list->scores[list->count++] = score;
        list->equals = score > list->best ? 1 : list->equals + (score == list->best);
        list->best = score > list->best ? score : list->best;
    }
    return true;
}

static int32_t plies_in(const ttt4_game *game, int score) {
    int32_t plies = abs(score) == SOME_WIN ? TTT4_UNKNOWN : WON - abs(score);
    return score ? plies : game->free_cells;
}

static void report(const ttt4_game *game, const scored_moves *list, ttt4_result *found,
                   ttt4_score *scores) {
    int32_t plies = plies_in(game, list->best);
    *found = (ttt4_result){.size = sizeof *found,
                           .winner = outcome_of_value(list->best * game->to_move),
                           .plies = plies,
                           .depth = plies > 0 ? plies : 0};
    int32_t best = plies != TTT4_UNKNOWN || list->equals == 1 ? true : TTT4_UNKNOWN;
    for (int i = list->count; i--;) {
        bool is_equal = list->scores[i] == list->best;
        found->move = is_equal ? list->moves[i] : found->move;
        scores[i] = (ttt4_score){.size = sizeof *scores,
                                 .move = list->moves[i],
                                 .winner = outcome_of_value(list->scores[i] * game->to_move),
                                 .plies = plies_in(game, list->scores[i]),
                                 .best = is_equal ? best : false};
    }
}

bool ttt4_tablebase_look_up(ttt4_tablebase *base, const ttt4_game *game, const ttt4_limits *limits,
                            bool winners_only, ttt4_result *found, ttt4_score *scores) {
    if (!tablebase_share(limits->memory)) {
        ttt4_tablebase_close(base);
        return false;
    }
    if (game->cells > MOST_CELLS || board_is_renju(game) || game->outcome != TTT4_IN_PLAY ||
        limits->depth < TTT4_MAX_PLIES || (limits->nodes && limits->nodes < NODES_PER_QUESTION) ||
        ttt4_board_infer_turn(game, game->to_move) != game->to_move)
        return false;
    score_table *table = table_for(base, game);
    if (!table) return false;
    table->nodes_left = NODES_PER_QUESTION;
    scored_moves list;
    if (!score_moves(table, game, winners_only, &list)) return false;
    report(game, &list, found, scores);
    found->nodes = NODES_PER_QUESTION - table->nodes_left;
    return true;
}
