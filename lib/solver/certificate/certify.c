/* Makes a certificate: from parts where there are any, and from the solver for all the rest. */
#include <ttt4/certificate.h>

#include <errno.h>
#include <stdlib.h>

#include "core/new_file.h"
#include "core/outcome.h"
#include "solver/certificate/parts.h"
#include "solver/solver.h"

/* One part in this many of the memory is for the lemmas written, and the rest for the solver. */
enum { LEMMA_MEMORY_SHARE = 4 };

/* Beyond this many plies from the position, parts are of no use. */
enum { MOST_JOINED_PLIES = 32 };

typedef struct {
    ttt4_game game; /* moves are made on it, and taken back */
    int plies;
    ttt4_solver *solver;
    ttt4_budget budget;
    size_t lemma_memory;
    part_list list;
    certificate_writer out;
    ttt4_status status; /* until the writer begins */
    ttt4_join_report report;
} joiner;

static void step_to(joiner *self, ttt4_move move) {
    ttt4_game_do_move(&self->game, move);
    self->plies++;
}

static void step_back(joiner *self, ttt4_move move) {
    ttt4_game_undo_move(&self->game, move);
    self->plies--;
}

static ttt4_verdict verdict_of(ttt4_outcome winner, ttt4_player attacker) {
    return winner == outcome_of_value(attacker) ? ATTACKER_WINS : DEFENDER_HOLDS;
}

static ttt4_player prover_of(ttt4_verdict verdict, ttt4_player attacker) {
    return verdict == ATTACKER_WINS ? attacker : -attacker;
}

typedef struct {
    int count;
    int covered; /* how many moves lead to parts; they come first, by falling number of those */
    int16_t moves[TTT4_MAX_CELLS];
} branch_list;

/* Lists the moves, but of those that are equal by symmetry only one, unless it leads to parts. */
static void list_branches(joiner *self, branch_list *list) {
    *list = (branch_list){0};
    if (self->plies == MOST_JOINED_PLIES || !ttt4_can_split(&self->game) ||
        !ttt4_parts_count_from(&self->list, &self->game))
        return;
    size_t counts[TTT4_MAX_CELLS];
    for (int move = 0; move < self->game.cells; move++) {
        if (!board_is_legal(&self->game, move)) continue;
        step_to(self, move);
        size_t count = ttt4_parts_count_from(&self->list, &self->game);
        step_back(self, move);
        if (!count && ttt4_symmetry_to_lower(&self->game, move)) continue;
        int place = list->count++;
        for (; place && counts[place - 1] < count; place--) {
            counts[place] = counts[place - 1];
            list->moves[place] = list->moves[place - 1];
        }
        counts[place] = count;
        list->moves[place] = (int16_t)move;
        list->covered += count > 0;
    }
}

typedef struct {
    ttt4_verdict verdict;
    bool is_branched; /* it rests on the moves' own verdicts, and not on the solver or a part */
    ttt4_move move;   /* if the verdict suits the mover, the one that keeps it */
} join_result;

static join_result ask_solver(joiner *self, ttt4_player attacker) {
    ttt4_answer answer = {UNDECIDED, TTT4_NO_MOVE};
    if (!self->status)
        self->status = ttt4_solver_ask(self->solver, &self->game, attacker, &self->budget, &answer);
    if (!self->status && !answer.verdict && !*self->report.missing)
        ttt4_game_format(&self->game, self->report.missing, sizeof self->report.missing);
    return (join_result){self->status ? UNDECIDED : answer.verdict, false, answer.move};
}

/* Can the attacker force a win? Where parts cover few of the moves and none of those suits the
 * mover, the solver does better with the position as a whole. */
static join_result decide(joiner *self, ttt4_player attacker) {
    const proof_part *part = ttt4_parts_find(&self->list, &self->game);
    if (part) return (join_result){verdict_of(part->winner, attacker), false, TTT4_NO_MOVE};
    branch_list list;
    list_branches(self, &list);
    if (!list.covered) return ask_solver(self, attacker);
    ttt4_verdict verdict = UNDECIDED;
    for (int i = 0; i < list.count; i++) {
        if (i == list.covered && 2 * list.covered < list.count) return ask_solver(self, attacker);
        step_to(self, list.moves[i]);
        verdict = decide(self, attacker).verdict;
        step_back(self, list.moves[i]);
        if (!verdict || prover_of(verdict, attacker) == self->game.to_move)
            return (join_result){verdict, true, list.moves[i]};
    }
    return (join_result){verdict, true, TTT4_NO_MOVE};
}

static lemma_place write_lemma(joiner *self, ttt4_player attacker);

static void use_lemma_after(joiner *self, ttt4_player attacker, ttt4_move move) {
    step_to(self, move);
    ttt4_writer_use(&self->out, write_lemma(self, attacker));
    step_back(self, move);
}

/* Going up the cells meets each move after the lower one that it mirrors. Under `exact` a pass may
 * be better than any move, so no zone stands in for the first. */
static void write_replies(joiner *self, ttt4_player attacker) {
    const ttt4_game *game = &self->game;
    bool needs_zone = !board_lines_are_exact(game);
    if (!needs_zone) ttt4_writer_number(&self->out, STEP_ALL_REPLIES);
    for (int move = 0; move < game->cells; move++) {
        if (!board_is_free(game, move)) continue;
        int symmetry = ttt4_symmetry_to_lower(game, move);
        if (symmetry) {
            ttt4_writer_step(&self->out, CASE_SYMMETRIC, move);
            ttt4_writer_number(&self->out, symmetry);
            continue;
        }
        if (needs_zone) {
            cell_bits others = {{0}};
            for (int cell = move + 1; cell < game->cells; cell++)
                if (board_is_free(game, cell)) bits_add(others.words, cell);
            ttt4_writer_set_zone(&self->out, ttt4_writer_zone(&self->out), others.words);
        } else {
            ttt4_writer_step(&self->out, CASE_REPLY, move);
        }
        needs_zone = false;
        use_lemma_after(self, attacker, move);
    }
    ttt4_writer_number(&self->out, CASES_END);
}

/* A reply that lets the prover win at once takes no proof. */
static void write_gravity_replies(joiner *self, ttt4_player attacker) {
    const ttt4_game *game = &self->game;
    lemma_place lemmas[TTT4_MAX_SIDE] = {0};
    ttt4_writer_number(&self->out, STEP_REPLIES);
    for (int col = 0; col < game->cols; col++) {
        ttt4_move move = ttt4_board_landing(game, col);
        if (move == TTT4_NO_MOVE) continue;
        bool is_image = ttt4_symmetry_to_lower(game, move);
        step_to(self, move);
        if (!ttt4_can_win_at_once(game)) {
            if (is_image) ttt4_writer_number(&self->out, STEP_MIRROR);
            lemmas[col] = is_image ? lemmas[game->cols - 1 - col] : write_lemma(self, attacker);
            ttt4_writer_use(&self->out, lemmas[col]);
        }
        step_back(self, move);
    }
}

/* Writes the lemma that says whether the attacker can force a win. */
static lemma_place write_lemma(joiner *self, ttt4_player attacker) {
    if (self->out.status || self->status || self->budget.stopped) return 0;
    join_result found = decide(self, attacker);
    if (!found.verdict) return 0;
    ttt4_player prover = prover_of(found.verdict, attacker);
    proof_part *part = ttt4_parts_find(&self->list, &self->game);
    if (part) return ttt4_parts_copy(&self->list, part, prover, &self->out);
    size_t from = self->out.length;
    if (!found.is_branched) {
        ttt4_solver_write(self->solver, &self->game, attacker, &self->budget, self->lemma_memory,
                          &self->out);
    } else if (prover == self->game.to_move) {
        ttt4_writer_step(&self->out, STEP_MARK, found.move);
        use_lemma_after(self, attacker, found.move);
    } else if (board_has_gravity(&self->game)) {
        write_gravity_replies(self, attacker);
    } else {
        write_replies(self, attacker);
    }
    return ttt4_writer_game_lemma(&self->out, from, &self->game, prover, prover == attacker);
}

/* Sets the winner if it is proven, and the move. */
static void find_winner(joiner *self, ttt4_result *result) {
    const ttt4_game *game = &self->game;
    if (game->outcome != TTT4_IN_PLAY || !ttt4_parts_count_from(&self->list, game)) {
        self->status = ttt4_solver_run(self->solver, game, TTT4_NOBODY, &self->budget, result);
        if (!self->status && result->winner == TTT4_UNKNOWN)
            ttt4_game_format(game, self->report.missing, sizeof self->report.missing);
        return;
    }
    ttt4_player mover = game->to_move, attacker = mover;
    join_result found = decide(self, mover);
    if (found.verdict == DEFENDER_HOLDS && !mover_cannot_lose(game))
        found = decide(self, attacker = -mover);
    *result = (ttt4_result){
        .size = sizeof *result, .move = found.move, .winner = TTT4_UNKNOWN, .plies = TTT4_UNKNOWN};
    if (found.verdict)
        result->winner = found.verdict == ATTACKER_WINS ? outcome_of_value(attacker) : TTT4_TIE;
    if (found.move == TTT4_NO_MOVE && !ttt4_parts_find(&self->list, game))
        ttt4_game_find_all_moves(game, &result->move, 1);
}

static void write_certificate(joiner *self, FILE *file, ttt4_outcome winner) {
    const ttt4_game *game = &self->game;
    lemma_place lemmas[2] = {0};
    ttt4_writer_begin(&self->out, file, game, winner);
    for (ttt4_player prover = TTT4_X; prover >= TTT4_O && game->outcome == TTT4_IN_PLAY;
         prover -= 2) {
        if (winner == outcome_of_value(prover))
            lemmas[side_of(prover)] = write_lemma(self, prover);
        else if (winner == TTT4_TIE && !(prover == game->to_move && mover_cannot_lose(game)))
            lemmas[side_of(prover)] = write_lemma(self, -prover);
    }
    if (!self->status && !self->budget.stopped) ttt4_writer_conclude(&self->out, lemmas);
    ttt4_status status = ttt4_writer_end(&self->out);
    if (!self->status) self->status = status;
}

static ttt4_status make_file(joiner *self, const char *path, ttt4_result *found) {
    new_file file;
    ttt4_status status = ttt4_new_file_open(&file, path);
    if (status) return status;
    find_winner(self, found);
    if (!self->status && found->winner != TTT4_UNKNOWN)
        write_certificate(self, file.stream, found->winner);
    found->stopped = self->budget.stopped;
    if (!found->stopped && *self->report.missing) found->stopped = TTT4_ERR_DEPTH_LIMIT;
    status = ttt4_new_file_close(&file, !self->status && !found->stopped);
    return self->status ? self->status : status;
}

static void report_on_parts(joiner *self, const char *const *parts, size_t count) {
    for (size_t i = 0; i < self->list.count; i++)
        self->report.parts_used += self->list.parts[i].is_copied;
    while (self->report.faulty_part < count && parts[self->report.faulty_part] != self->list.faulty)
        self->report.faulty_part++;
    self->report.fault = self->list.checked.fault;
    self->report.offset = self->list.checked.offset;
}

ttt4_status ttt4_join(const ttt4_game *game, const char *const *parts, size_t count,
                      const ttt4_limits *limits, const char *path, ttt4_result *result,
                      ttt4_join_report *report) {
    if (!game || !path || !result || (count && !parts)) return TTT4_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        if (!parts[i]) return TTT4_ERR_ARGUMENT;
    joiner self = {.report = TTT4_JOIN_REPORT_INIT};
    ttt4_status status = SIZED_CHECK(result);
    if (!status && report) status = SIZED_CHECK(report);
    if (!status) status = ttt4_budget_start(&self.budget, limits);
    if (!status && !ttt4_methods_can_certify(game)) status = TTT4_ERR_NOT_PLAIN;
    if (status) return status;
    board_copy(&self.game, game);
    self.budget.limits.no_book = true; /* the search must then find all that the book claims */
    self.budget.written = &self.out.written;
    self.lemma_memory = self.budget.limits.memory / LEMMA_MEMORY_SHARE;
    self.budget.limits.memory -= self.lemma_memory;

    ttt4_result found = {
        .size = sizeof found, .move = TTT4_NO_MOVE, .winner = TTT4_UNKNOWN, .plies = TTT4_UNKNOWN};
    status = ttt4_parts_read(&self.list, game, parts, count, &self.budget);
    found.stopped = self.budget.stopped;
    if (!status) status = ttt4_solver_new(&self.solver);
    if (!status && !found.stopped) status = make_file(&self, path, &found);
    int cause = errno;
    report_on_parts(&self, parts, count);
    if (report && (!status || self.list.faulty)) *report = self.report;
    ttt4_solver_free(self.solver);
    free(self.list.parts);
    if (!status) ttt4_budget_report(&self.budget, found, result);
    errno = cause;
    return status;
}

ttt4_status ttt4_certify(const ttt4_game *game, const ttt4_limits *limits, const char *path,
                         ttt4_result *result) {
    return ttt4_join(game, NULL, 0, limits, path, result, NULL);
}
