/* A bot takes a state through the stages of its level. */
#include "play/bot.h"

#include <stdlib.h>

#include "core/outcome.h"

ttt4_status ttt4_bot_new(const ttt4_bot_options *options, ttt4_bot **bot) {
    ttt4_bot_options own = TTT4_BOT_OPTIONS_INIT;
    ttt4_status status = SIZED_READ(&own, options);
    if (status) return status;
    const level_plan *level = ttt4_level_plan(own.level ? own.level : TTT4_PERFECT);
    if (!bot || !level) return TTT4_ERR_ARGUMENT;
    ttt4_bot *made = malloc(sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *made = (ttt4_bot){.level = level, .random = random_from_seed(own.seed)};
    status = ttt4_search_new(&made->search);
    if (status)
        free(made);
    else
        *bot = made;
    return status;
}

void ttt4_bot_free(ttt4_bot *bot) {
    if (!bot) return;
    if (bot->oracle) bot->oracle->free(bot->oracle);
    ttt4_search_free(bot->search);
    free(bot);
}

static ttt4_status choose_at_random(ttt4_bot *bot, ttt4_state state, ttt4_budget *budget,
                                    ttt4_result *result) {
    ttt4_status status = ttt4_root_open(bot->search, state, budget, EVERY_MOVE);
    size_t count = ttt4_root_count(bot->search);
    if (status || !count) return status ? status : TTT4_ERR_GAME_OVER;
    *result = unproven(ttt4_root_move(bot->search, random_below(&bot->random, (uint32_t)count)));
    return TTT4_OK;
}

static unsigned kind_of(const ttt4_analysis *analysis) {
    if (analysis->traits.has_advice) return WITH_ADVICE;
    /* Until a solver of distances has its proof, the evaluation plays better than the solver. */
    if (analysis->traits.has_solver && !analysis->traits.has_distances) return WITH_ORACLE;
    return ttt4_root_can_estimate(analysis->search) ? WITH_EVALUATION : WITH_NEITHER;
}

static void run_stages(bot_turn *work, const level_plan *level, ttt4_budget *budget) {
    const ttt4_analysis *analysis = &work->analysis;
    unsigned kind = kind_of(analysis);
    for (const stage_plan *plan = level->stages; plan < level->stages + MAX_STAGES; plan++) {
        if (work->has_chosen || ttt4_analysis_status(analysis)) return;
        if (!(plan->kinds & kind)) continue;
        if (plan->chance && random_below(work->random, 100) >= plan->chance) continue;
        ttt4_budget share =
            ttt4_budget_lend(budget, plan->share, plan->most_nodes / analysis->traits.node_cost);
        plan->run(work, &share);
        ttt4_budget_settle(budget, &share);
    }
}

static ttt4_result conclude(bot_turn *work, const ttt4_budget *budget) {
    ttt4_search *search = work->analysis.search;
    ttt4_result result = work->choice;
    if (!work->has_chosen) {
        result = ttt4_analysis_result(&work->analysis);
        ttt4_root_gather_best(search, work->random);
        result.move = ttt4_root_move(search, 0);
        if (work->winner != TTT4_UNKNOWN) result.winner = work->winner;
        if (!ttt4_root_is_exact(search))
            result.stopped = budget->stopped ? budget->stopped : work->stopped;
    }
    if (budget->stopped == TTT4_ERR_CANCELLED) result.stopped = budget->stopped;
    return result;
}

/* Where the oracle is sure of its proof, that comes first and outside the level's own budget. */
static void make_sure(bot_turn *work, ttt4_budget *budget) {
    uint64_t own_nodes = budget->limits.nodes;
    budget->limits.nodes += work->analysis.traits.ample_nodes;
    ttt4_stage_measure(work, budget);
    budget->limits.nodes = budget->nodes + own_nodes;
    budget->next_check = 0;
}

static ttt4_status deliberate(ttt4_bot *bot, ttt4_oracle *oracle, ttt4_state state,
                              ttt4_budget *budget, ttt4_result *result) {
    const level_plan *level = bot->level;
    bot_turn work = {.analysis = ttt4_analysis_begin(bot->search, oracle, state, budget),
                     .random = &bot->random,
                     .winner = TTT4_UNKNOWN};
    work.was_winning = bot->won_with == work.analysis.traits.plies_left + 2;
    bool makes_sure =
        level->never_errs && work.analysis.traits.ample_nodes && !budget_is_bounded(budget);
    if (!level->takes_all_given || !budget_is_bounded(budget)) {
        *budget = ttt4_budget_lend(budget, 100, level->nodes / work.analysis.traits.node_cost);
        work.simulations = level->nodes / work.analysis.traits.simulation_cost;
    }
    if (level->depth && budget->limits.depth > level->depth) budget->limits.depth = level->depth;

    ttt4_status status = ttt4_root_open(bot->search, state, budget, BEST_MOVE);
    if (status || !ttt4_root_count(bot->search)) return status ? status : TTT4_ERR_GAME_OVER;
    if (makes_sure) make_sure(&work, budget);
    run_stages(&work, level, budget);
    *result = conclude(&work, budget);
    status = ttt4_analysis_status(&work.analysis);
    bool wins = result->winner == outcome_of_value(ttt4_state_to_move(state));
    if (!status) bot->won_with = wins ? work.analysis.traits.plies_left : 0;
    return status;
}

ttt4_status ttt4_bot_choose_with(ttt4_bot *bot, ttt4_oracle *oracle, ttt4_state state,
                                 const ttt4_limits *limits, ttt4_result *result) {
    ttt4_budget budget;
    ttt4_status status = bot ? SIZED_CHECK(result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (status) return status;

    ttt4_random before = bot->random;
    ttt4_result found;
    status = bot_plays_at_random(bot) ? choose_at_random(bot, state, &budget, &found)
                                      : deliberate(bot, oracle, state, &budget, &found);
    if (status)
        bot->random = before;
    else
        ttt4_budget_report(&budget, found, result);
    return status;
}
