/* The bots, but for the perfect one. */
#include "play/bot.h"

#include <stdlib.h>

#include "board/survey.h"
#include "core/sized.h"
#include "search/mcts.h"

DECLARE_SIZED(ttt4_bot_options, seed, seed);

typedef struct {
    char name[8];
    int32_t depth;            /* of its search */
    uint32_t mistake_percent; /* of its moves, which are played with no search */
    uint64_t nodes;           /* in a move, on a tiny board; see node_cost() */
} level_traits;

/* The rates of mistakes make each level win at least 55% against the one below on 4x4. */
static const level_traits levels[] = {
    [TTT4_RANDOM] = {"random", 0, 100, 0},
    [TTT4_EASY] = {"easy", 1, 60, 20000},
    [TTT4_MEDIUM] = {"medium", 3, 70, 200000},
    [TTT4_HARD] = {"hard", 9, 22, 1500000},
    [TTT4_PERFECT] = {"perfect", TTT4_MAX_PLIES, 0, 4000000},
    [TTT4_MCTS] = {"mcts", TTT4_MAX_PLIES, 0, 2000000},
};

static bool is_level(ttt4_level level) {
    return level >= TTT4_RANDOM && level < (ttt4_level)(sizeof levels / sizeof *levels);
}

const char *ttt4_level_name(ttt4_level level) {
    return is_level(level) ? levels[level].name : NULL;
}

ttt4_status ttt4_bot_new(const ttt4_bot_options *options, ttt4_bot **bot) {
    ttt4_bot_options own = TTT4_BOT_OPTIONS_INIT;
    ttt4_status status = SIZED_READ(ttt4_bot_options, &own, options);
    if (status) return status;
    if (!own.level) own.level = TTT4_PERFECT;
    if (!bot || !is_level(own.level)) return TTT4_ERR_ARGUMENT;
    ttt4_bot *made = calloc(1, sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    made->level = own.level;
    made->random = random_from_seed(own.seed);
    *bot = made;
    return TTT4_OK;
}

void ttt4_bot_free(ttt4_bot *bot) {
    if (bot) ttt4_analyzer_release(&bot->analyzer);
    free(bot);
}

size_t ttt4_bot_best_moves(ttt4_bot *bot, ttt4_move *moves) {
    ttt4_search *search = &bot->analyzer.search;
    int64_t best_merit = INT64_MIN;
    size_t count = 0;
    for (size_t i = 0; i < search->count; i++) {
        int64_t merit = ttt4_root_merit(&search->moves[i]);
        if (merit < best_merit) continue;
        if (merit > best_merit) count = 0;
        best_merit = merit;
        size_t place = random_below(&bot->random, (uint32_t)count + 1);
        moves[count] = search->moves[i].move;
        moves[count++] = moves[place];
        moves[place] = search->moves[i].move;
    }
    /* With no proof and no time to estimate, moves only look equal; the list has the best first. */
    if (search->line.length || is_decided(ttt4_root_range(search))) return count;
    moves[0] = ttt4_root_result(search).move;
    return 1;
}

static ttt4_result unproven(ttt4_move move) {
    return (ttt4_result){
        .size = sizeof(ttt4_result), .move = move, .winner = TTT4_UNKNOWN, .plies = TTT4_UNKNOWN};
}

/* Drawing until a cell is free needs no list of moves, and few draws until the board is full. */
static ttt4_move random_free_cell(ttt4_random *random, const ttt4_game *game) {
    ttt4_move cell;
    do
        cell = (ttt4_move)random_below(random, (uint32_t)game->cells);
    while (!board_is_free(game, cell));
    return cell;
}

static bool touches_a_mark(const ttt4_game *game, ttt4_move cell) {
    for (int row = cell / game->cols - 1; row <= cell / game->cols + 1; row++)
        for (int col = cell % game->cols - 1; col <= cell % game->cols + 1; col++)
            if (col >= 0 && col < game->cols && ttt4_game_cell(game, row * game->cols + col))
                return true;
    return false;
}

/* A careless move still stays near the action, so that it looks like a move. */
static ttt4_move careless_move(ttt4_bot *bot, const ttt4_game *game) {
    ttt4_move cell;
    do
        cell = random_free_cell(&bot->random, game);
    while (!touches_a_mark(game, cell));
    return cell;
}

static bool makes_mistake(ttt4_bot *bot, const ttt4_game *game) {
    if (game->free_cells == game->cells) return false;
    bool is_forced = ttt4_board_survey(game, TTT4_X, NULL).fewest_needed == 1 ||
                     ttt4_board_survey(game, TTT4_O, NULL).fewest_needed == 1;
    if (is_forced && bot->level > TTT4_EASY) return false;
    return random_below(&bot->random, 100) < levels[bot->level].mistake_percent;
}

static ttt4_result choose_by_search(ttt4_bot *bot, ttt4_budget *budget) {
    ttt4_analyzer *analyzer = &bot->analyzer;
    if (makes_mistake(bot, &analyzer->game)) return unproven(careless_move(bot, &analyzer->game));
    ttt4_status stopped = ttt4_analyzer_prove(analyzer, BEST_MOVE, budget, 30, 0);
    if (!stopped)
        ttt4_root_prove_equals(&analyzer->search, budget);
    else if (!is_decided(ttt4_root_range(&analyzer->search)))
        ttt4_root_estimate(&analyzer->search, budget, BEST_MOVE, BOT_WIDTH);
    ttt4_move moves[TTT4_MAX_CELLS];
    ttt4_result result = ttt4_analyzer_result(analyzer);
    if (ttt4_bot_best_moves(bot, moves)) result.move = moves[0];
    result.stopped = budget->stopped ? budget->stopped : stopped;
    return result;
}

static ttt4_status think(ttt4_bot *bot, const ttt4_game *game, ttt4_budget *budget,
                         ttt4_result *result) {
    const level_traits *level = &levels[bot->level];
    uint64_t own_nodes = level->nodes / node_cost(game);
    bool takes_all_given = bot->level >= TTT4_PERFECT && budget_is_bounded(budget);
    *budget = ttt4_budget_lend(budget, 100, takes_all_given ? 0 : own_nodes);
    if (budget->limits.depth > level->depth) budget->limits.depth = level->depth;

    if (bot->level == TTT4_MCTS) {
        ttt4_game copy = *game;
        ttt4_mcts_options options = {.size = sizeof options, .seed = random_next(&bot->random)};
        return ttt4_mcts_run(ttt4_game_state(&copy), &options, budget, result);
    }
    ttt4_status status = ttt4_analyzer_open(&bot->analyzer, game, budget, BEST_MOVE);
    if (status) return status;
    *result = bot->level == TTT4_PERFECT ? ttt4_bot_choose_perfectly(bot, budget)
                                         : choose_by_search(bot, budget);
    return bot->analyzer.search.cursor.status;
}

ttt4_status ttt4_bot_choose(ttt4_bot *bot, const ttt4_game *game, const ttt4_limits *limits,
                            ttt4_result *result) {
    ttt4_budget budget;
    ttt4_status status = bot && game ? SIZED_CHECK(ttt4_result, result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (status) return status;
    if (game->outcome != TTT4_IN_PLAY) return TTT4_ERR_GAME_OVER;

    ttt4_random before = bot->random;
    ttt4_result found;
    if (bot->level == TTT4_RANDOM)
        found = unproven(random_free_cell(&bot->random, game));
    else
        status = think(bot, game, &budget, &found);
    if (status)
        bot->random = before;
    else
        ttt4_budget_report(&budget, found, result);
    return status;
}
