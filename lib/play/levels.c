#include "play/levels.h"

#include "play/advice.h"

/* On a board, the chances of a mistake make each level win at least 55% against the one below on
 * 4x4, where a game is short. In a longer game, fewer mistakes tell as much. With advice,
 * each level takes at least 70% of the points from the one below on 15x15. */
// clang-format off
static const level_plan levels[] = {
    [TTT4_RANDOM] = {.name = "random"},
    [TTT4_EASY] = {"easy", .depth = 1, .nodes = 20000, .stages = {
        {ttt4_stage_blunder,           WITH_ORACLE,                   .share = 100, .chance = 60},
        {ttt4_stage_blunder,           NO_ORACLE,                     .share = 100, .chance = 40},
        {ttt4_stage_stray,             WITH_ADVICE,                   .share = 100, .chance = 50},
        {ttt4_stage_prove,             WITH_ADVICE,                   .share = 10, .most_nodes = 10000},
        {ttt4_stage_take_advice,       WITH_ADVICE,                   .share = 100},
        {ttt4_stage_think,             WITH_ORACLE | WITH_EVALUATION, .share = 100},
        {ttt4_stage_prove,             WITH_NEITHER,                  .share = 50},
        {ttt4_stage_sample,            WITH_NEITHER,                  .share = 100},
        {ttt4_stage_find_equals,       ANY_GAME,                      .share = 100}}},
    [TTT4_MEDIUM] = {"medium", .depth = 3, .nodes = 200000, .stages = {
        {ttt4_stage_slip,              WITH_ORACLE,                   .share = 100, .chance = 70},
        {ttt4_stage_slip,              NO_ORACLE,                     .share = 50, .chance = 20},
        {ttt4_stage_settle_for_second, WITH_ADVICE,                   .share = 100, .chance = 50},
        {ttt4_stage_prove,             WITH_ADVICE,                   .share = 10, .most_nodes = 10000},
        {ttt4_stage_take_advice,       WITH_ADVICE,                   .share = 100},
        {ttt4_stage_think,             WITH_ORACLE | WITH_EVALUATION, .share = 100},
        {ttt4_stage_prove,             WITH_NEITHER,                  .share = 50},
        {ttt4_stage_sample,            WITH_NEITHER,                  .share = 100},
        {ttt4_stage_find_equals,       ANY_GAME,                      .share = 100}}},
    [TTT4_HARD] = {"hard", .depth = 9, .nodes = 1500000, .stages = {
        {ttt4_stage_slip,              WITH_ORACLE,                   .share = 100, .chance = 22},
        {ttt4_stage_slip,              NO_ORACLE,                     .share = 50, .chance = 5},
        {ttt4_stage_settle_for_second, WITH_ADVICE,                   .share = 100, .chance = 30, .most_nodes = 15000},
        {ttt4_stage_prove,             WITH_ADVICE,                   .share = 10, .most_nodes = 10000},
        {ttt4_stage_take_advice,       WITH_ADVICE,                   .share = 100, .most_nodes = 15000},
        {ttt4_stage_think,             WITH_ORACLE | WITH_EVALUATION, .share = 100},
        {ttt4_stage_prove,             WITH_NEITHER,                  .share = 50},
        {ttt4_stage_sample,            WITH_NEITHER,                  .share = 100},
        {ttt4_stage_find_equals,       ANY_GAME,                      .share = 100}}},
    [TTT4_PERFECT] = {"perfect", .nodes = 4000000, .takes_all_given = true, .never_errs = true, .stages = {
        {ttt4_stage_guess_first,       WITH_EVALUATION,               .share = 20, .most_nodes = 50000},
        {ttt4_stage_measure,           WITH_EVALUATION,               .share = 80},
        {ttt4_stage_think,             WITH_EVALUATION,               .share = 100},
        {ttt4_stage_prove,             WITH_NEITHER,                  .share = 50},
        {ttt4_stage_sample,            WITH_NEITHER,                  .share = 100},
        {ttt4_stage_prove,             WITH_ORACLE,                   .share = 4, .most_nodes = 150000},
        {ttt4_stage_guess_first,       WITH_ORACLE,                   .share = 5, .most_nodes = 50000},
        {ttt4_stage_ask_oracle,        WITH_ORACLE,                   .share = 95},
        {ttt4_stage_find_distance,     WITH_ORACLE | WITH_NEITHER,    .share = 50},
        {ttt4_stage_prove,             WITH_ADVICE,                   .share = 2, .most_nodes = 10000},
        {ttt4_stage_keep_winning,      WITH_ADVICE,                   .share = 90},
        {ttt4_stage_ask_oracle,        WITH_ADVICE,                   .share = 12},
        {ttt4_stage_take_advice,       WITH_ADVICE,                   .share = 100},
        {ttt4_stage_confirm_advice,    WITH_ADVICE,                   .share = 50},
        {ttt4_stage_find_distance,     WITH_ADVICE,                   .share = 50, .most_nodes = 1000000},
        {ttt4_stage_find_equals,       ANY_GAME,                      .share = 50},
        {ttt4_stage_set_trap,          ANY_GAME,                      .share = 100},
        {ttt4_stage_estimate,          WITH_ORACLE,                   .share = 40},
        {ttt4_stage_vet,               WITH_ORACLE,                   .share = 100}}},
    [TTT4_MCTS] = {"mcts", .nodes = 2000000, .takes_all_given = true, .stages = {
        {ttt4_stage_simulate_warily,   WITH_ADVICE,                   .share = 100},
        {ttt4_stage_simulate,          ANY_GAME,                      .share = 100}}},
};
// clang-format on

const level_plan *ttt4_level_plan(ttt4_level level) {
    bool exists = level >= TTT4_RANDOM && level < (ttt4_level)(sizeof levels / sizeof *levels);
    return exists ? &levels[level] : NULL;
}

const char *ttt4_level_name(ttt4_level level) {
    const level_plan *plan = ttt4_level_plan(level);
    return plan ? plan->name : NULL;
}
