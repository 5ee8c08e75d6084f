/* Othello, with what makes a strong opponent of a game of your own.
 *
 *     othello [LEVEL]            play X against a bot; by default, perfect
 *     othello --match GAMES      a match of hard against MCTS
 *     othello --check            runs the state checker
 *
 * A set of squares is a word, row by row: a1 is bit 0, h1 is bit 7, and h8 is bit 63.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt4/ttt4.h>

enum { SQUARES = 64, PASS = SQUARES, LONGEST_GAME = 2 * SQUARES };

#define CORNERS UINT64_C(0x8100000000000081)
#define INNER_COLUMNS UINT64_C(0x7E7E7E7E7E7E7E7E)

typedef struct {
    uint64_t mover, other; /* the discs of the side to move, and of its opponent */
    uint64_t open;         /* the squares that the mover can take */
} position;

typedef struct {
    position line[LONGEST_GAME]; /* every position so far, which makes undo a step back */
    int played;
} othello;

static int count_squares(uint64_t squares) {
    squares -= squares >> 1 & 0x5555555555555555;
    squares = (squares & 0x3333333333333333) + (squares >> 2 & 0x3333333333333333);
    return (int)(((squares + (squares >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/* One step in each direction is a shift by these, up if positive. */
static const int steps[] = {1, 7, 8, 9, -1, -7, -8, -9};

static uint64_t shifted(uint64_t squares, int step) {
    return step > 0 ? squares << step : squares >> -step;
}

/* The unbroken runs of `discs` that start next to `from`. A run with sideways steps cannot hold an
 * edge column, which keeps it from wrapping round. */
static inline uint64_t runs_from(uint64_t from, uint64_t discs, int step) {
    if (abs(step) != 8) discs &= INNER_COLUMNS;
    uint64_t runs = shifted(from, step) & discs;
    for (int length = 1; length < 6; length++)
        runs |= shifted(runs, step) & discs;
    return runs;
}

static uint64_t open_squares(uint64_t mover, uint64_t other) {
    uint64_t squares = 0;
    for (int i = 0; i < 8; i++)
        squares |= shifted(runs_from(mover, other, steps[i]), steps[i]);
    return squares & ~(mover | other);
}

static const position *current(const void *self) {
    const othello *game = self;
    return &game->line[game->played];
}

static bool game_over(const void *self) {
    const position *now = current(self);
    return !now->open && !open_squares(now->other, now->mover);
}

static size_t list_squares(uint64_t squares, ttt4_move *moves, size_t capacity) {
    size_t count = 0;
    for (; squares; squares &= squares - 1, count++)
        if (count < capacity) moves[count] = count_squares(~squares & (squares - 1));
    return count;
}

/* A side with no square to take must pass. */
static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    if (current(self)->open || game_over(self))
        return list_squares(current(self)->open, moves, capacity);
    if (capacity) moves[0] = PASS;
    return 1;
}

static ttt4_status do_move(void *self, ttt4_move move) {
    othello *game = self;
    const position *now = current(game);
    uint64_t disc = move >= 0 && move < SQUARES ? (uint64_t)1 << move : 0, flipped = 0;
    if (move == PASS ? now->open || game_over(game) : !(disc & now->open)) return TTT4_ERR_ARGUMENT;
    for (int i = 0; i < 8; i++) {
        uint64_t run = runs_from(disc, now->other, steps[i]);
        flipped |= shifted(run, steps[i]) & now->mover ? run : 0;
    }
    uint64_t mover = now->other ^ flipped, other = now->mover | flipped | disc;
    game->line[++game->played] = (position){mover, other, open_squares(mover, other)};
    return TTT4_OK;
}

static ttt4_status undo_move(void *self, ttt4_move move) {
    (void)move;
    ((othello *)self)->played--;
    return TTT4_OK;
}

static ttt4_player to_move(const void *self) {
    return ((const othello *)self)->played % 2 ? TTT4_O : TTT4_X;
}

/* X's lead in discs. */
static ttt4_status get_value(const void *self, int *value) {
    if (!game_over(self)) return TTT4_ERR_IN_PLAY;
    const position *end = current(self);
    *value = to_move(self) * (count_squares(end->mover) - count_squares(end->other));
    return TTT4_OK;
}

static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    const size_t discs = offsetof(position, open);
    if (capacity > discs) {
        memcpy(key, current(self), discs);
        key[discs] = to_move(self) == TTT4_X;
    }
    return discs + 1;
}

/* Corners are good, the squares beside a free corner are bad, and so is having few moves. */
static int32_t evaluate(const void *self) {
    const position *now = current(self);
    uint64_t free = CORNERS & ~(now->mover | now->other);
    uint64_t beside = (free << 1 | free >> 1) & INNER_COLUMNS;
    beside |= (beside | free) << 8 | (beside | free) >> 8;
    int corners = count_squares(now->mover & CORNERS) - count_squares(now->other & CORNERS);
    int risks = count_squares(now->mover & beside) - count_squares(now->other & beside);
    int choices = count_squares(now->open) - count_squares(open_squares(now->other, now->mover));
    return to_move(self) * (25 * corners - 8 * risks + 3 * choices);
}

/* The evaluation means little while a corner can be taken. */
static size_t noisy_moves(const void *self, ttt4_move *moves, size_t capacity) {
    return list_squares(current(self)->open & CORNERS, moves, capacity);
}

/* With this hook the search plays for the most discs, and not just for the win. */
static int32_t max_margin(const void *self) {
    (void)self;
    return SQUARES;
}

static void *copy_state(const void *self) {
    othello *copy = malloc(sizeof *copy);
    if (copy) *copy = *(const othello *)self;
    return copy;
}

static const ttt4_state_ops othello_ops = {
    .size = sizeof othello_ops,
    .find_all_moves = find_all_moves,
    .do_move = do_move,
    .undo_move = undo_move,
    .game_over = game_over,
    .get_value = get_value,
    .to_move = to_move,
    .key = write_key,
    .evaluate = evaluate,
    .noisy_moves = noisy_moves,
    .max_margin = max_margin,
    .copy_state = copy_state,
    .free_state = free,
};

static othello new_game(void) {
    const uint64_t x = 0x0000000810000000, o = 0x0000001008000000;
    return (othello){.line = {{x, o, open_squares(x, o)}}};
}

/* From here on, the program that uses the game. */

static void print_board(const othello *game) {
    const position *now = current(game);
    const char *marks = to_move(game) == TTT4_X ? "XO" : "OX";
    fputs("  a b c d e f g h", stdout);
    for (int square = 0; square < SQUARES; square++) {
        int mark = now->open >> square & 1 ? '*' : '.';
        if ((now->mover | now->other) >> square & 1)
            mark = (unsigned char)marks[now->other >> square & 1];
        if (square % 8 == 0) printf("\n%d", square / 8 + 1);
        printf(" %c", mark);
    }
    putchar('\n');
}

static ttt4_move move_named(const char *name) {
    if (strcmp(name, "pass") == 0) return PASS;
    int column = (name[0] | ('a' - 'A')) - 'a';
    bool is_square =
        strlen(name) == 2 && column >= 0 && column < 8 && name[1] >= '1' && name[1] <= '8';
    return is_square ? (name[1] - '1') * 8 + column : TTT4_NO_MOVE;
}

static ttt4_status take_human_turn(const othello *game, ttt4_history *history) {
    char answer[16];
    print_board(game);
    ttt4_status status = ttt4_console_prompt("A starred square, pass or undo => ", stdin, stdout,
                                             answer, sizeof answer);
    if (status && status != TTT4_ERR_CAPACITY && status != TTT4_ERR_SYNTAX) return status;
    if (strcmp(answer, "undo") == 0) {
        status = ttt4_history_undo_last(history);
        if (!status) status = ttt4_history_undo_last(history);
    } else {
        status = ttt4_history_do_move(history, move_named(answer));
    }
    if (status) printf("Sorry, %s.\n", ttt4_status_message(status));
    return TTT4_OK;
}

static ttt4_status take_bot_turn(ttt4_state state, ttt4_bot *bot, ttt4_history *history) {
    ttt4_limits limits = {.size = sizeof limits, .seconds = 0.5, .threads = 2};
    ttt4_result found = TTT4_RESULT_INIT;
    ttt4_status status = ttt4_bot_choose_for_state(bot, state, &limits, &found);
    if (status) return status;
    if (found.move == PASS)
        fputs("O passes", stdout);
    else
        printf("O plays %c%d", 'a' + found.move % 8, found.move / 8 + 1);
    if (found.winner != TTT4_UNKNOWN && found.least_margin == found.most_margin)
        printf("; best play now ends at %+d for X", (int)found.least_margin);
    else if (found.depth)
        printf(", looking %d moves ahead", (int)found.depth);
    puts(".");
    return ttt4_history_do_move(history, found.move);
}

static ttt4_status play(ttt4_state state, ttt4_level level) {
    ttt4_bot_options options = {.size = sizeof options, .level = level};
    ttt4_bot *bot = NULL;
    ttt4_history *history = NULL;
    ttt4_status status = ttt4_bot_new(&options, &bot);
    if (!status) status = ttt4_history_new(state, &history);
    while (!status && !game_over(state.self))
        status = to_move(state.self) == TTT4_X ? take_human_turn(state.self, history)
                                               : take_bot_turn(state, bot, history);
    int lead = 0;
    if (!status) status = get_value(state.self, &lead);
    if (!status) print_board(state.self);
    if (!status) printf("The game ends at %+d for X.\n", lead);
    ttt4_history_free(history);
    ttt4_bot_free(bot);
    return status;
}

static ttt4_status run_match(ttt4_state state, uint64_t games) {
    ttt4_limits searches = {.size = sizeof searches, .nodes = 2000};
    ttt4_limits simulations = {.size = sizeof simulations, .nodes = 100};
    ttt4_contestant hard = {.size = sizeof hard, .limits = &searches};
    ttt4_contestant mcts = {.size = sizeof mcts, .limits = &simulations};
    ttt4_match_options options = {
        .size = sizeof options, .games = games, .swap_sides = true, .opening_plies = 6};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    ttt4_rating rating = TTT4_RATING_INIT;
    ttt4_bot_options level = {.size = sizeof level, .level = TTT4_HARD};
    ttt4_status status = ttt4_bot_new(&level, &hard.bot);
    level.level = TTT4_MCTS;
    if (!status) status = ttt4_bot_new(&level, &mcts.bot);
    if (!status) status = ttt4_match_play_state(state, &hard, &mcts, &options, &result);
    if (!status) status = ttt4_match_rate(&result, &rating);
    if (!status)
        printf("hard took %.1f%% of the points: %+.0f Elo (95%% interval %+.0f to %+.0f)\n",
               100 * rating.share, rating.elo, rating.elo_low, rating.elo_high);
    ttt4_bot_free(hard.bot);
    ttt4_bot_free(mcts.bot);
    return status;
}

static ttt4_level level_named(const char *name) {
    for (ttt4_level level = TTT4_RANDOM; ttt4_level_name(level); level++)
        if (strcmp(name, ttt4_level_name(level)) == 0) return level;
    return 0;
}

static uint64_t number_in(const char *text) {
    return text[strspn(text, "0123456789")] ? 0 : strtoull(text, NULL, 10);
}

int main(int argc, char **argv) {
    othello game = new_game();
    ttt4_state state = {&othello_ops, &game};
    ttt4_check_report report = TTT4_CHECK_REPORT_INIT;
    const char *word = argc > 1 ? argv[1] : "perfect";
    ttt4_status status;
    if (argc <= 2 && level_named(word)) {
        status = play(state, level_named(word));
    } else if (argc == 3 && strcmp(word, "--match") == 0 && number_in(argv[2])) {
        status = run_match(state, number_in(argv[2]));
    } else if (argc == 2 && strcmp(word, "--check") == 0) {
        status = ttt4_state_check(state, NULL, &report);
        if (!status) puts("The game keeps every contract.");
    } else {
        fputs("usage: othello [random|easy|medium|hard|perfect|mcts | --match GAMES | --check]\n",
              stderr);
        return 2;
    }
    if (status)
        fprintf(stderr, "othello: %s\n",
                *report.message ? report.message : ttt4_status_message(status));
    return status ? 1 : 0;
}
