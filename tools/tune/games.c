/* Openings, and games of the player against itself. */
#include <ttt4/text.h>

#include "tune.h"

enum { STRAY_CHOICES = 6, STRAY_ONE_IN = 12 };

ttt4_gomoku *new_player(gomoku_setup setup) {
    ttt4_gomoku *player = ttt4_gomoku_new_with(&setup);
    if (!player) fail("out of memory", "");
    return player;
}

ttt4_game replay(const game_log *log, const ttt4_rules *rules, int plies) {
    ttt4_rules own = *rules;
    own.rows = own.cols = log->side;
    own.k = log->k;
    ttt4_game game;
    if (ttt4_board_init(&game, &own) || !ttt4_gomoku_serves(&game))
        fail("the player does not serve this board", "");
    for (int ply = 0; ply < plies; ply++)
        if (ttt4_game_do_move(&game, log->at[ply].played)) fail("a game has an illegal move", "");
    return game;
}

static size_t rank(ttt4_gomoku *player, const ttt4_game *game, uint64_t nodes,
                   rated_move *guesses) {
    ttt4_limits limits = {.size = sizeof limits, .nodes = nodes};
    ttt4_budget budget;
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS);
    for (size_t i = 0; i < count; i++)
        guesses[i].move = moves[i];
    if (ttt4_budget_start(&budget, &limits) ||
        ttt4_gomoku_rank(player, game, &budget, guesses, count, 1))
        fail("out of memory", "");
    return count;
}

/* Three to eight marks in a box of five to seven cells a side, anywhere on the board. */
static game_log scatter_marks(tune_options *options) {
    ttt4_random *random = &options->random;
    uint32_t side = (uint32_t)options->rules.rows, box = 5 + random_below(random, 3);
    game_log log = {
        .side = (int)side, .k = options->rules.k, .opening = 3 + (int)random_below(random, 6)};
    ttt4_game game = replay(&log, &options->rules, 0);
    uint32_t top = random_below(random, side - box + 1);
    uint32_t left = random_below(random, side - box + 1);
    while (log.plies < log.opening && !ttt4_game_over(&game)) {
        uint32_t place = random_below(random, box * box);
        int cell = (int)((top + place / box) * side + left + place % box);
        if (!ttt4_game_do_move(&game, cell)) log.at[log.plies++].played = cell;
    }
    return ttt4_game_over(&game) ? scatter_marks(options) : log;
}

game_log draw_opening(tune_options *options, ttt4_gomoku *judge, uint64_t nodes, int margin) {
    for (;;) {
        game_log log = scatter_marks(options);
        ttt4_game game = replay(&log, &options->rules, log.plies);
        rated_move guesses[TTT4_MAX_CELLS];
        rank(judge, &game, nodes / 16 + 1, guesses);
        if (abs(guesses->estimate) > margin + POINTS_PER_LOGIT / 2) continue;
        rank(judge, &game, nodes, guesses);
        if (abs(guesses->estimate) <= margin) return log;
    }
}

void play_out(tune_options *options, ttt4_gomoku *players[2], game_log *log, uint32_t stray) {
    ttt4_game game = replay(log, &options->rules, log->plies);
    int last_estimate = 0;
    for (; log->plies < MAX_GAME && game.outcome == TTT4_IN_PLAY; log->plies++) {
        rated_move guesses[TTT4_MAX_CELLS];
        size_t count = rank(players[log->plies % 2], &game, options->nodes, guesses);
        rated_move best = guesses[0], chosen = best;
        if (stray && count > STRAY_CHOICES && !random_below(&options->random, stray))
            chosen = guesses[1 + random_below(&options->random, STRAY_CHOICES)];
        if (chosen.estimate <= -ADVICE_DECISIVE) chosen = best;
        if (best.estimate >= ADVICE_DECISIVE && last_estimate <= -ADVICE_DECISIVE) {
            log->result = game.to_move; /* both players say so */
            return;
        }
        last_estimate = best.estimate;
        log->at[log->plies].played = chosen.move;
        log->at[log->plies].best = best.move;
        log->at[log->plies].estimate = best.estimate;
        board_play(&game, chosen.move);
    }
    if (ttt4_game_get_value(&game, &log->result)) log->result = 0;
}

void write_log(const game_log *log) {
    printf("%d %d %d %d %d", log->side, log->k, log->result, log->opening, log->plies);
    for (int ply = 0; ply < log->plies; ply++)
        printf("  %d %d %d", log->at[ply].played, log->at[ply].best, log->at[ply].estimate);
    putchar('\n');
}

static int read_number(char **text, int least, int most) {
    char *start = *text;
    long number = strtol(start, text, 10);
    if (*text == start || number < least || number > most) fail("a game is damaged", "");
    return (int)number;
}

bool read_log(game_log *log) {
    char line[32 * MAX_GAME], *text = line;
    if (!fgets(line, sizeof line, stdin)) return false;
    log->side = read_number(&text, 1, TTT4_MAX_SIDE);
    log->k = read_number(&text, 1, TTT4_MAX_SIDE);
    log->result = read_number(&text, -1, 1);
    log->opening = read_number(&text, 0, MAX_GAME);
    log->plies = read_number(&text, log->opening, MAX_GAME);
    for (int ply = 0; ply < log->plies; ply++) {
        log->at[ply].played = read_number(&text, 0, log->side * log->side - 1);
        log->at[ply].best = read_number(&text, 0, log->side * log->side - 1);
        log->at[ply].estimate = read_number(&text, -GUESS_INFINITE, GUESS_INFINITE);
    }
    return true;
}

void print_games(tune_options *options) {
    ttt4_gomoku *player = new_player(setup_of(options));
    for (int i = 0; i < options->count; i++) {
        game_log log = draw_opening(options, player, options->nodes / 4 + 1, POINTS_PER_LOGIT);
        play_out(options, (ttt4_gomoku *[]){player, player}, &log, STRAY_ONE_IN);
        write_log(&log);
    }
    ttt4_gomoku_free(player);
}

void print_openings(tune_options *options) {
    ttt4_gomoku *judge = new_player(setup_of(options));
    options->random = random_from_seed(~random_next(&options->random));
    for (int i = 0; i < options->count; i++) {
        game_log log = draw_opening(options, judge, options->nodes, POINTS_PER_LOGIT / 3);
        for (int ply = 0; ply < log.plies; ply++)
            printf("%c%d", 'a' + log.at[ply].played % log.side, 1 + log.at[ply].played / log.side);
        putchar('\n');
    }
    ttt4_gomoku_free(judge);
}
