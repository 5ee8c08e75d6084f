/* A program of release 0.1.0, built against that release's headers. It passes every sized struct to
 * every call that takes one, each in a heap block of just its size, so that AddressSanitizer sees a
 * byte too many. It prints only what must be the same in every release. */
#include <stdlib.h>
#include <ttt4/ttt4.h>

#define ARRAY_OF(type, count) ((type *)new_sized(sizeof(type), count))
#define NEW(type) ARRAY_OF(type, 1)
#define OK(call) require(call, #call)

static void *new_sized(size_t size, size_t count) {
    size_t *block = calloc(count, size);
    if (!block) abort();
    *block = size;
    return block;
}

static void require(ttt4_status status, const char *call) {
    if (!status) return;
    fprintf(stderr, "%s: %s\n", call,
            status == TTT4_ERR_STRUCT_SIZE ? "TTT4_ERR_STRUCT_SIZE" : ttt4_status_message(status));
    exit(EXIT_FAILURE);
}

static void show_result(const char *call, ttt4_result *result) {
    printf("%s: size %zu, winner %d, stopped %d\n", call, result->size, result->winner,
           result->stopped);
    *result = (ttt4_result){.size = result->size};
}

static ttt4_game *use_rules(void) {
    const ttt4_player cells[9] = {TTT4_O, TTT4_X, TTT4_NOBODY, TTT4_NOBODY, TTT4_O};
    ttt4_rules *rules = NEW(ttt4_rules), *filled = NEW(ttt4_rules);
    ttt4_game *game = NULL;
    rules->first = TTT4_O;
    OK(ttt4_rules_parse_size("3x3", rules, NULL));
    OK(ttt4_game_new(rules, &game));
    OK(ttt4_game_get_rules(game, filled));
    printf("rules: size %zu, %dx%d, k %d, first %d\n", filled->size, filled->rows, filled->cols,
           filled->k, filled->first);
    ttt4_game_free(game);
    OK(ttt4_game_from_cells(filled, cells, 9, TTT4_NOBODY, &game));
    free(rules);
    free(filled);
    return game;
}

static void show_error(ttt4_status status, ttt4_parse_error *error) {
    printf("error %d at %zu, explained: %d\n", status, error->offset, *error->message != '\0');
    *error = (ttt4_parse_error){.size = error->size};
}

static void use_text(const ttt4_game *game) {
    ttt4_parse_error *error = NEW(ttt4_parse_error);
    ttt4_rules *rules = NEW(ttt4_rules);
    ttt4_game *parsed = NULL;
    ttt4_record *record = NULL;
    ttt4_move cell = TTT4_NO_MOVE;
    show_error(ttt4_rules_parse_size("3x99", rules, error), error);
    show_error(ttt4_game_parse("3x3 moves=1,1", 0, &parsed, error), error);
    show_error(ttt4_record_parse("3x3 moves=2,2", 0, &record, error), error);
    show_error(ttt4_game_parse_cell(game, "z9", &cell, error), error);

    ttt4_board_style *style = NEW(ttt4_board_style);
    style->labels = (const char *[9]){[8] = "last"};
    OK(ttt4_console_print_board(game, style, stdout));
    free(style);
    free(rules);
    free(error);
}

static void show_scores(ttt4_score *scores, size_t count) {
    for (size_t i = 0; i < count; i++)
        printf("score: size %zu, move %d, winner %d in %d, best %d\n", scores[i].size,
               scores[i].move, scores[i].winner, scores[i].plies, scores[i].best);
    free(scores);
}

static void use_search(ttt4_state state, const ttt4_limits *limits) {
    ttt4_result *result = NEW(ttt4_result);
    size_t count = ttt4_state_find_all_moves(state, NULL, 0), length = 0;
    ttt4_score *scores = ARRAY_OF(ttt4_score, count);
    ttt4_move line[9];
    ttt4_search *search = NULL;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_move(search, state, limits, result));
    show_result("best move", result);
    OK(ttt4_search_best_line(search, state, limits, result, line, 9, &length));
    printf("%d plies, a line of %zu\n", result->plies, length);
    OK(ttt4_search_score_moves(search, state, limits, result, scores, count));
    show_scores(scores, count);
    ttt4_search_free(search);

    ttt4_mcts_options *options = NEW(ttt4_mcts_options);
    OK(ttt4_mcts_best_move(state, options, limits, result));
    show_result("MCTS", result);
    options->exploration = -1;
    printf("a bad last field: %d\n", ttt4_mcts_best_move(state, options, limits, result));
    free(options);
    free(result);
}

static ttt4_status count_visit(void *visits, ttt4_state state) {
    *(int *)visits += ttt4_state_to_move(state) != TTT4_NOBODY;
    return TTT4_OK;
}

static void use_counting(ttt4_state state, const ttt4_limits *limits) {
    ttt4_counts *counts = NEW(ttt4_counts);
    ttt4_walk_options *options = NEW(ttt4_walk_options);
    uint64_t sequences[2];
    int visits = 0;
    options->sample = 7;
    OK(ttt4_state_perft(state, limits, 2, sequences));
    OK(ttt4_state_count(state, limits, counts));
    OK(ttt4_state_walk(state, options, limits, count_visit, &visits));
    printf("counts: size %zu, %d sequences, %d classes, %d ties, %d visits\n", counts->size,
           (int)sequences[1], (int)counts->classes, (int)counts->ties, visits);
    free(options);
    free(counts);
}

static ttt4_status never_undo(void *self, ttt4_move move) {
    (void)self, (void)move;
    return TTT4_OK;
}

/* A copy of the board's functions, as a variant of the game starts from. It keeps their `size`. */
static void use_own_state(ttt4_game *game, const ttt4_limits *limits) {
    ttt4_state_ops *ops = NEW(ttt4_state_ops);
    *ops = *ttt4_game_state(game).ops;
    ttt4_state state = {ops, game};
    int value = 0;
    OK(ttt4_state_do_move(state, 8));
    OK(ttt4_state_undo_move(state, 8));
    printf("over: %d, value: %d\n", ttt4_state_game_over(state),
           ttt4_state_get_value(state, &value));
    use_search(state, limits);
    use_counting(state, limits);

    ttt4_check_options *options = NEW(ttt4_check_options);
    ttt4_check_report *report = NEW(ttt4_check_report);
    options->games = 3;
    OK(ttt4_state_check(state, options, report));
    ops->undo_move = never_undo;
    ttt4_status status = ttt4_state_check(state, options, report);
    printf("check: %d, size %zu, explained: %d\n", status, report->size, *report->message != '\0');
    free(report);
    free(options);
    free(ops);
}

static void use_analysis(const ttt4_game *game, const ttt4_limits *limits) {
    ttt4_result *result = NEW(ttt4_result);
    size_t count = ttt4_game_find_all_moves(game, NULL, 0);
    ttt4_score *scores = ARRAY_OF(ttt4_score, count);
    ttt4_analyzer *analyzer = NULL;
    OK(ttt4_solve(game, limits, result));
    show_result("solve", result);
    OK(ttt4_analyzer_new(&analyzer));
    OK(ttt4_analyzer_score_moves(analyzer, game, limits, result, scores, count));
    show_result("analyzer", result);
    show_scores(scores, count);
    ttt4_analyzer_free(analyzer);
    free(result);
}

static ttt4_status take_first_cell(void *turns, const ttt4_game *game, ttt4_move *move) {
    ++*(int *)turns;
    return ttt4_game_find_all_moves(game, move, 1) ? TTT4_OK : TTT4_ERR_NO_MOVES;
}

static ttt4_status count_game(void *games, const ttt4_record *record) {
    *(int *)games += ttt4_game_over(ttt4_record_game(record));
    return TTT4_OK;
}

static void use_match(const ttt4_game *game, ttt4_bot *bot, const ttt4_limits *limits) {
    ttt4_contestant *x = NEW(ttt4_contestant), *o = NEW(ttt4_contestant);
    ttt4_match_options *options = NEW(ttt4_match_options);
    ttt4_match_result *tally = NEW(ttt4_match_result);
    int turns = 0, games = 0;
    *x = (ttt4_contestant){.size = x->size, .choose = take_first_cell, .context = &turns};
    *o = (ttt4_contestant){.size = o->size, .bot = bot, .limits = limits};
    *options = (ttt4_match_options){options->size, count_game, &games, 3};
    OK(ttt4_match_play(game, x, o, options, tally));
    printf("match: size %zu, %d games, %d turns, %d wins for O, %d of two moves\n", tally->size,
           games, turns, (int)tally->o_wins, (int)tally->lengths[2]);
    free(tally);
    free(options);
    free(o);
    free(x);
}

static void use_bots(const ttt4_game *game, const ttt4_limits *limits) {
    ttt4_bot_options *options = NEW(ttt4_bot_options);
    ttt4_result *result = NEW(ttt4_result);
    for (options->level = TTT4_RANDOM; options->level <= TTT4_MCTS; options->level++) {
        ttt4_bot *bot = NULL;
        result->move = TTT4_NO_MOVE;
        OK(ttt4_bot_new(options, &bot));
        OK(ttt4_bot_choose(bot, game, limits, result));
        printf("%s moves: %d\n", ttt4_level_name(options->level), result->move != TTT4_NO_MOVE);
        if (options->level == TTT4_PERFECT) use_match(game, bot, limits);
        ttt4_bot_free(bot);
    }
    free(result);
    free(options);
}

static bool note_progress(void *is_heard, const ttt4_progress *progress) {
    *(bool *)is_heard = progress->size >= sizeof(ttt4_progress) && progress->seconds >= 0;
    return true;
}

int main(void) {
    ttt4_game *game = use_rules();
    use_text(game);
    ttt4_limits *limits = NEW(ttt4_limits);
    bool is_heard = false;
    limits->progress = note_progress;
    limits->context = &is_heard;
    use_analysis(game, limits);
    use_bots(game, limits);
    use_own_state(game, limits);
    limits->seconds = -1;
    printf("progress: %d, a bad last field: %d\n", is_heard,
           ttt4_solve(game, limits, &(ttt4_result)TTT4_RESULT_INIT));
    free(limits);
    ttt4_game_free(game);
    return EXIT_SUCCESS;
}
