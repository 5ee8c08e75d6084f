#include "workout.h"

#include <string.h>

#include "support/toy_games.h"

#define CALL(call)                                                                                 \
    for (ttt4_status status; (status = (call)) != TTT4_OK; plan->on_failure(status))               \
    REQUIRE(plan->on_failure)

static void mix(uint64_t *digest, uint64_t value) {
    *digest = *digest * 1000003 + value;
}

static void note(workout_digest *digest, const ttt4_result *result) {
    mix(&digest->winners, (uint64_t)result->winner);
    mix(&digest->everything, (uint64_t)result->move);
    mix(&digest->everything, result->nodes);
}

static ttt4_status count_visit(void *context, ttt4_state state) {
    mix(context, (uint64_t)ttt4_state_to_move(state));
    return TTT4_OK;
}

static void search_every_way(const workout *plan, ttt4_game *game, const ttt4_limits *limits,
                             workout_digest *digest) {
    ttt4_state state = ttt4_game_state(game);
    ttt4_search *search = NULL;
    ttt4_analyzer *analyzer = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
    ttt4_move line[8];
    size_t length = 0;
    CALL(ttt4_search_new(&search));
    CALL(ttt4_search_best_line(search, state, limits, &result, line, 8, &length));
    note(digest, &result);
    CALL(ttt4_search_score_moves(search, state, limits, &result, scores, TTT4_MAX_CELLS));
    note(digest, &result);
    CALL(ttt4_mcts_best_move(state, NULL, limits, &result));
    note(digest, &result);
    CALL(ttt4_solve(game, limits, &result));
    note(digest, &result);
    CALL(ttt4_analyzer_new(&analyzer));
    CALL(ttt4_analyzer_score_moves(analyzer, game, limits, &result, scores, TTT4_MAX_CELLS));
    note(digest, &result);
    ttt4_analyzer_free(analyzer);
    ttt4_search_free(search);
}

static void study_every_way(const workout *plan, const ttt4_record *record,
                            const ttt4_limits *limits, workout_digest *digest) {
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_review_result summary = TTT4_REVIEW_RESULT_INIT;
    ttt4_review *review = NULL;
    ttt4_record *refused = NULL;
    ttt4_move line[TTT4_MAX_CELLS];
    size_t length = 0;
    CALL(ttt4_why(ttt4_record_game(record), limits, &result, line, TTT4_MAX_CELLS, &length));
    note(digest, &result);
    CALL(ttt4_review_new(&review));
    CALL(ttt4_review_run(review, record, limits, &summary));
    mix(&digest->winners, (uint64_t)summary.winner);
    CALL(ttt4_record_parse_for_review("2x2 k=2 moves=1,1", NULL, &refused, NULL));
    CALL(ttt4_review_run(review, refused, limits, &summary));
    mix(&digest->winners, summary.length);
    mix(&digest->everything, summary.nodes);
    ttt4_record_free(refused);
    ttt4_review_free(review);
}

static void count_every_way(const workout *plan, ttt4_game *game, workout_digest *digest) {
    ttt4_game *small = NULL;
    ttt4_counts counts = TTT4_COUNTS_INIT;
    uint64_t perft[2];
    const ttt4_player cells[9] = {TTT4_X};
    CALL(ttt4_state_perft(ttt4_game_state(game), NULL, 2, perft));
    CALL(ttt4_state_check(ttt4_game_state(game),
                          &(ttt4_check_options){sizeof(ttt4_check_options), 1, 0}, NULL));
    CALL(ttt4_game_from_cells(&(ttt4_rules){sizeof(ttt4_rules), 3, 3, 3, 0}, cells, 9, 0, &small));
    CALL(ttt4_state_count(ttt4_game_state(small), NULL, &counts));
    CALL(ttt4_state_walk(ttt4_game_state(small), NULL, NULL, count_visit, &digest->everything));
    mix(&digest->winners, perft[1] + counts.games);
    ttt4_game_free(small);
}

static void play_at_level(const workout *plan, ttt4_level level, const ttt4_game *game,
                          const ttt4_limits *limits, workout_digest *digest) {
    ttt4_contestant both = {.size = sizeof both, .limits = limits};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_match_result tally = TTT4_MATCH_RESULT_INIT;
    ttt4_game *small = NULL;
    CALL(ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), level, 1}, &both.bot));
    CALL(ttt4_bot_choose(both.bot, game, limits, &result));
    mix(&digest->everything, (uint64_t)result.move);
    CALL(ttt4_game_new(NULL, &small));
    CALL(ttt4_match_play(small, &both, &both, NULL, &tally));
    mix(&digest->winners, tally.games);
    ttt4_game_free(small);
    ttt4_bot_free(both.bot);
}

static ttt4_status guide(void *context, ttt4_state state, const ttt4_move *moves, size_t count,
                         double *priors, double *value) {
    (void)context, (void)state, (void)moves;
    priors[count - 1] = 2;
    *value = 0;
    return TTT4_OK;
}

static void play_as_any_game(const workout *plan, ttt4_game *game, workout_digest *digest) {
    ttt4_state state = ttt4_game_state(game);
    ttt4_limits limits = {.size = sizeof limits, .nodes = 20};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_mcts *tree = NULL;
    ttt4_history *history = NULL;
    ttt4_bot *bot = NULL;
    CALL(ttt4_mcts_new(&(ttt4_mcts_options){.size = sizeof(ttt4_mcts_options), .guide = guide},
                       &tree));
    CALL(ttt4_mcts_search(tree, state, &limits, &result));
    CALL(ttt4_history_new(state, &history));
    CALL(ttt4_history_do_move(history, result.move));
    CALL(ttt4_bot_new(NULL, &bot));
    CALL(ttt4_bot_choose_for_state(bot, state, &limits, &result));
    note(digest, &result);
    OK(ttt4_history_undo_last(history));
    ttt4_bot_free(bot);
    ttt4_history_free(history);
    ttt4_mcts_free(tree);
}

static ttt4_status note_leaf(void *context, ttt4_state state, size_t index) {
    (void)index;
    return count_visit(context, state);
}

static ttt4_status judge_leaves(void *context, const ttt4_mcts_leaves *leaves) {
    (void)context;
    memset(leaves->values, 0, leaves->count * sizeof *leaves->values);
    return TTT4_OK;
}

static void study_an_endless_game(const workout *plan, workout_digest *digest) {
    graph_game graph = random_graph(1, true);
    ttt4_state state = {&graph_ops, &graph};
    ttt4_limits limits = {.size = sizeof limits, .nodes = 50};
    ttt4_mcts_options options = {.size = sizeof options,
                                 .context = &digest->everything,
                                 .batch_guide = judge_leaves,
                                 .note_leaf = note_leaf,
                                 .noise = 0.5};
    ttt4_counts counts = TTT4_COUNTS_INIT;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_review_result summary = TTT4_REVIEW_RESULT_INIT;
    ttt4_history *history = NULL;
    ttt4_review *review = NULL;
    ttt4_move line[64];
    size_t length = 0;
    CALL(ttt4_state_count(state, NULL, &counts));
    CALL(ttt4_mcts_best_move(state, &options, &limits, &result));
    CALL(ttt4_why_for_state(NULL, state, NULL, &result, line, 64, &length));
    note(digest, &result);
    CALL(ttt4_history_new(state, &history));
    CALL(ttt4_history_do_move(history, line[0]));
    CALL(ttt4_review_new(&review));
    CALL(ttt4_review_run_history(review, history, NULL, &summary));
    REQUIRE(counts.is_endless && result.winner != TTT4_UNKNOWN && summary.winner == result.winner);
    ttt4_review_free(review);
    ttt4_history_free(history);
}

static void read_a_file(const workout *plan, workout_digest *digest) {
    static const char file[] = "Title\nX O\n. .\n\n(;GM[4];B[hh])\nx,o,,";
    ttt4_reader *reader = NULL;
    ttt4_reading found = TTT4_READING_INIT;
    CALL(ttt4_reader_new(NULL, &reader));
    OK(ttt4_reader_push(reader, file, sizeof file - 1));
    OK(ttt4_reader_end(reader));
    do {
        OK(ttt4_reader_next(reader, &found));
        mix(&digest->winners, (uint64_t)found.kind);
    } while (found.kind != TTT4_READ_END);
    ttt4_reader_free(reader);
}

static void make_a_data_set(const workout *plan, const ttt4_game *game, const ttt4_limits *limits,
                            workout_digest *digest) {
    enum { COUNT = 3 };
    ttt4_rules rules = TTT4_RULES_INIT;
    int8_t boards[COUNT * TTT4_MAX_CELLS], winners[COUNT];
    size_t cells = ttt4_game_get_cells(game, NULL, 0);
    ttt4_batch *batch = NULL;
    ttt4_analyzer *analyzer = NULL;
    OK(ttt4_game_get_rules(game, &rules));
    CALL(ttt4_batch_new(game, COUNT, &batch));
    const ttt4_sample_options ways[] = {
        {.size = sizeof *ways, .count = COUNT, .marks_below = 2},
        {.size = sizeof *ways, .count = COUNT, .marks_below = 4, .from = TTT4_RANDOM},
        {.size = sizeof *ways, .count = COUNT, .marks_below = 6}};
    for (int i = 0; i < LENGTH(ways); i++)
        CALL(ttt4_sample_boards(game, &ways[i], NULL, boards, cells, NULL, NULL));
    ttt4_label_arrays arrays = {sizeof arrays, COUNT, cells, boards, NULL, true, winners};
    CALL(ttt4_analyzer_new(&analyzer));
    CALL(ttt4_analyzer_label(analyzer, &rules, &arrays, limits, NULL));
    for (int i = 0; i < COUNT; i++)
        mix(&digest->winners, (uint64_t)winners[i]);
    ttt4_analyzer_free(analyzer);
    ttt4_batch_free(batch);
}

/* Counts one more part, and tells whether to run it. */
static bool is_due(const workout *plan, workout_digest *digest) {
    return ++digest->parts == plan->part || plan->part == EVERY_PART;
}

/* No part, and no failure in one, may leave the game changed. */
static void require_same_position(const ttt4_game *game, const ttt4_game *copy) {
    char expected[TTT4_MAX_POSITION_TEXT], found[TTT4_MAX_POSITION_TEXT];
    ttt4_game_format(game, expected, sizeof expected);
    ttt4_game_format(copy, found, sizeof found);
    REQUIRE_AT(copy, strcmp(found, expected) == 0);
}

workout_digest run_workout(const workout *plan) {
    workout_digest digest = {0};
    ttt4_game *game = NULL, *copy = NULL;
    ttt4_record *loaded = NULL, *record = NULL;
    ttt4_cancel *cancel = NULL;
    CALL(ttt4_game_parse(plan->position, 0, &game, NULL));
    CALL(ttt4_record_parse(plan->position, 0, &loaded, NULL));
    CALL(ttt4_record_new(ttt4_record_game(loaded), &record));
    CALL(ttt4_game_clone(ttt4_record_start(record), &copy));
    CALL(ttt4_cancel_new(&cancel));

    ttt4_limits limits = {.size = sizeof limits,
                          .memory = 1 << 20,
                          .cancel = cancel,
                          .threads = plan->threads,
                          .nodes = plan->nodes};
    if (is_due(plan, &digest)) search_every_way(plan, copy, &limits, &digest);
    if (is_due(plan, &digest)) study_every_way(plan, loaded, &limits, &digest);
    if (is_due(plan, &digest)) count_every_way(plan, copy, &digest);
    if (is_due(plan, &digest)) play_as_any_game(plan, copy, &digest);
    if (is_due(plan, &digest)) study_an_endless_game(plan, &digest);
    if (is_due(plan, &digest)) read_a_file(plan, &digest);
    if (is_due(plan, &digest)) make_a_data_set(plan, game, &limits, &digest);
    for (ttt4_level level = TTT4_RANDOM; ttt4_level_name(level); level++)
        if (is_due(plan, &digest)) play_at_level(plan, level, game, &limits, &digest);
    require_same_position(game, copy);
    ttt4_cancel_free(cancel);
    ttt4_record_free(record);
    ttt4_record_free(loaded);
    ttt4_game_free(copy);
    ttt4_game_free(game);
    return digest;
}
