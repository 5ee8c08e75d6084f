/* A command that gets ERROR changes nothing. */
#include "protocol.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "brain.h"

#define NO_GAME "no game has been started"

/* Ends the first word of a text, and returns what follows it. */
static char *split(char *text) {
    char *rest = text + strcspn(text, " ");
    if (*rest) *rest++ = '\0';
    return rest;
}

/* Reads a text that is just `count` numbers, with a comma or a space between. */
static bool read_numbers(const char *text, int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end;
        errno = 0;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text || errno) return false;
        if (*end == ' ' && end[1] == ',') end++;
        if (i + 1 < count ? *end != ',' && *end != ' ' : *end != '\0') return false;
        text = end + 1;
    }
    return true;
}

/* Each of the functions below returns what is wrong, or NULL. */

static const char *find_cell(const brain *self, const int64_t place[2], int *cell) {
    if (!self->width) return NO_GAME;
    if (place[0] < 0 || place[0] >= self->width || place[1] < 0 || place[1] >= self->height)
        return "the cell is off the board";
    *cell = (int)(place[1] * self->width + place[0]);
    return NULL;
}

static const char *put_mark(const brain *self, marks *board, const int64_t place[2],
                            ttt4_player mark) {
    int cell = 0;
    const char *error = find_cell(self, place, &cell);
    if (error) return error;
    if (board->at[cell]) return "the cell is taken";
    board->at[cell] = mark;
    return NULL;
}

static const char *check_ready(brain *self) {
    return self->width ? settings_complaint(&self->settings) : NO_GAME;
}

static void answer_move(brain *self, ttt4_move move) {
    self->board.at[move] = self->board.engine;
    print_cell(self, move, "\n");
}

/* Finds a move on `board`, which then becomes the game's. With `best`, it lists so many too. */
static const char *think(brain *self, const marks *board, int64_t best, ttt4_result *result) {
    const char *error = check_ready(self);
    if (error) return error;
    marks before = self->board;
    self->board = *board;
    if (!self->board.engine) self->board.engine = next_to_move(board);
    ttt4_limits limits = brain_limits(self, &self->board);
    ttt4_status status =
        best ? brain_rank(self, &self->board, best, &result->move)
             : brain_choose(self, &self->board, self->board.engine, &limits, result);
    if (status) self->board = before;
    if (!status && !best) settings_spend(&self->settings, result->seconds);
    return status ? ttt4_status_message(status) : NULL;
}

static const char *play(brain *self, const marks *board, int64_t best) {
    ttt4_result result = TTT4_RESULT_INIT;
    const char *error = think(self, board, best, &result);
    if (!error) answer_move(self, result.move);
    return error;
}

static const char *start_game(brain *self, int64_t width, int64_t height) {
    if (width < K || width > TTT4_MAX_SIDE || height < K || height > TTT4_MAX_SIDE)
        return "a side of the board must be from 5 to 26";
    self->width = (int)width;
    self->height = (int)height;
    self->board = (marks){0};
    settings_start_game(&self->settings);
    fputs("OK\n", self->out);
    return NULL;
}

static const char *on_start(brain *self, const int64_t *side) {
    return start_game(self, *side, *side);
}

static const char *on_rectstart(brain *self, const int64_t *sides) {
    return start_game(self, sides[0], sides[1]);
}

static const char *on_restart(brain *self, const int64_t *none) {
    (void)none;
    return self->width ? start_game(self, self->width, self->height) : NO_GAME;
}

static const char *on_takeback(brain *self, const int64_t *place) {
    int cell = 0;
    const char *error = find_cell(self, place, &cell);
    if (error) return error;
    if (!self->board.at[cell]) return "the cell is free";
    self->board.at[cell] = TTT4_NOBODY;
    if (!memcmp(self->board.at, &(marks){0}.at, sizeof self->board.at))
        self->board.engine = TTT4_NOBODY;
    fputs("OK\n", self->out);
    return NULL;
}

static const char *on_begin(brain *self, const int64_t *none) {
    (void)none;
    return play(self, &self->board, 0);
}

static const char *on_turn(brain *self, const int64_t *place) {
    marks board = self->board;
    if (!board.engine) board.engine = -next_to_move(&board);
    const char *error = put_mark(self, &board, place, -board.engine);
    return error ? error : play(self, &board, 0);
}

/* Reads lines of stones: x,y in the order of play, or with `has_owners` x,y,1 for the engine's and
 * x,y,2 for the opponent's, which go down as X and O. It reads on to DONE after a fault, so that
 * one command still gets one answer. */
static const char *read_stones(brain *self, bool has_owners, marks *board, int *count) {
    const char *error = self->width ? NULL : NO_GAME;
    for (*count = 0; input_read_line(&self->in) && strcmp(self->in.line, "done") != 0;) {
        int64_t stone[3] = {0, 0, 1 + *count % 2};
        if (error) continue;
        if (!read_numbers(self->in.line, stone, 2 + has_owners) || (stone[2] != 1 && stone[2] != 2))
            error = has_owners ? "expected x,y,1 or x,y,2" : "expected x,y";
        else
            error = put_mark(self, board, stone, stone[2] == 1 ? TTT4_X : TTT4_O);
        ++*count;
    }
    return error;
}

/* The engine is to move, so it is white if it has fewer stones. */
static const char *read_board(brain *self, marks *board) {
    int count = 0, lead = 0;
    const char *error = read_stones(self, true, board, &count);
    for (int cell = 0; cell < TTT4_MAX_CELLS; cell++)
        lead += board->at[cell];
    board->engine = lead < 0 ? TTT4_O : TTT4_X;
    for (int cell = 0; cell < TTT4_MAX_CELLS; cell++)
        board->at[cell] *= board->engine;
    return error;
}

static const char *on_board(brain *self, const int64_t *none) {
    (void)none;
    marks board = {0};
    const char *error = read_board(self, &board);
    if (self->in.has_ended) return NULL;
    return error ? error : play(self, &board, 0);
}

static const char *offer_opening(brain *self) {
    const char *error = check_ready(self);
    if (error) return error;
    marks before = self->board;
    self->board = (marks){0};
    ttt4_move stones[3];
    ttt4_status status = brain_offer_opening(self, stones);
    if (status) self->board = before;
    for (int i = 0; !status && i < 3; i++) {
        self->board.at[stones[i]] = i % 2 ? TTT4_O : TTT4_X;
        print_cell(self, stones[i], i < 2 ? " " : "\n");
    }
    return status ? ttt4_status_message(status) : NULL;
}

/* After three stones or five, white is to move, and the engine takes the better side. */
static const char *on_swap2board(brain *self, const int64_t *none) {
    (void)none;
    marks board = {.engine = TTT4_O};
    int count = 0;
    const char *error = read_stones(self, false, &board, &count);
    if (self->in.has_ended) return NULL;
    if (error) return error;
    if (!count) return offer_opening(self);
    if (count != 3 && count != 5) return "swap2 takes 0, 3 or 5 stones";
    ttt4_result result = TTT4_RESULT_INIT;
    error = think(self, &board, 0, &result);
    if (error) return error;
    if (lead_of(result.winner, 0, result.estimate) <= 0) {
        answer_move(self, result.move);
    } else {
        self->board.engine = TTT4_X;
        fputs("SWAP\n", self->out);
    }
    return NULL;
}

static const char *on_yxboard(brain *self, const int64_t *none) {
    (void)none;
    marks board = {0};
    const char *error = read_board(self, &board);
    if (!error) self->board = board;
    return self->in.has_ended ? NULL : error;
}

static const char *on_yxnbest(brain *self, const int64_t *count) {
    return *count < 1 ? "expected a number from 1 up" : play(self, &self->board, *count);
}

static const char *on_yxshowforbid(brain *self, const int64_t *none) {
    (void)none;
    if (!self->width) return NO_GAME;
    ttt4_game *game = NULL;
    ttt4_status status = brain_game(self, &self->board, next_to_move(&self->board), &game);
    if (status) return ttt4_status_message(status);
    fputs("FORBID ", self->out);
    for (ttt4_move cell = 0; cell < self->width * self->height; cell++) {
        status = ttt4_game_do_move(game, cell);
        if (!status) ttt4_game_undo_move(game, cell);
        if (status && status != TTT4_ERR_CELL_TAKEN && status != TTT4_ERR_GAME_OVER)
            fprintf(self->out, "%02d%02d", cell % self->width, cell / self->width);
    }
    fputs(".\n", self->out);
    ttt4_game_free(game);
    return NULL;
}

/* Without this, Yixin-Board offers only one thread. */
static const char *on_yxshowinfo(brain *self, const int64_t *none) {
    (void)none;
    fprintf(self->out, "MESSAGE INFO MAX_THREAD_NUM %d\n", TTT4_MAX_THREADS);
    return NULL;
}

static const char *on_yxhashclear(brain *self, const int64_t *none) {
    (void)none;
    ttt4_bot_free(self->bot);
    self->bot = NULL;
    return NULL;
}

/* The search that it was meant for has seen it already, or was over. */
static const char *on_yxstop(brain *self, const int64_t *none) {
    (void)self, (void)none;
    return NULL;
}

static const char *on_about(brain *self, const int64_t *none) {
    (void)none;
    fprintf(self->out, "name=\"ttt4\", version=\"%s\"\n", ttt4_version());
    return NULL;
}

static const struct {
    const char *name;
    int numbers;
    const char *(*run)(brain *self, const int64_t *numbers);
} commands[] = {
    {"start", 2, on_rectstart},
    {"start", 1, on_start},
    {"rectstart", 2, on_rectstart},
    {"restart", 0, on_restart},
    {"takeback", 2, on_takeback},
    {"begin", 0, on_begin},
    {"turn", 2, on_turn},
    {"board", 0, on_board},
    {"about", 0, on_about},
    {"swap2board", 0, on_swap2board},
    {"yxboard", 0, on_yxboard},
    {"yxnbest", 1, on_yxnbest},
    {"yxshowforbid", 0, on_yxshowforbid},
    {"yxshowinfo", 0, on_yxshowinfo},
    {"yxhashclear", 0, on_yxhashclear},
    {"yxstop", 0, on_yxstop},
};

static void answer(brain *self) {
    char *name = self->in.line, *rest = split(name);
    int64_t numbers[2];
    if (!strcmp(name, "info")) {
        const char *value = split(rest);
        settings_set(&self->settings, rest, read_numbers(value, numbers, 1) ? numbers : NULL);
        return;
    }
    const char *error = NULL;
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(name, commands[i].name) != 0) continue;
        bool fits = read_numbers(rest, numbers, commands[i].numbers);
        error = commands[i].numbers == 1 ? "expected a number" : "expected x,y";
        if (fits) error = commands[i].run(self, numbers);
        if (!error) return;
        if (fits) break;
    }
    if (error)
        fprintf(self->out, "ERROR %s\n", error);
    else
        fprintf(self->out, "UNKNOWN no such command: %s\n", name);
}

int protocol_serve(FILE *out) {
    brain self = {.out = out, .settings = settings_defaults(), .random = (uint64_t)time(NULL)};
    while (!self.in.has_ended && !ferror(out) && input_read_line(&self.in)) {
        answer(&self);
        fflush(out);
    }
    ttt4_bot_free(self.bot);
    return self.in.has_failed || ferror(out);
}
