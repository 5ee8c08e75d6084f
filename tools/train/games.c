/* Games of self-play. The threats on the board and the engine's search for a VCF settle what they
 * can, so the network learns only what the engine would ask it. */
#include <math.h>

#include "../choices.h"
#include "train.h"

enum { LONG_GAME = 80 };

/* A position's target is its own search's value, and by this share the next one's target. */
#define LAMBDA 0.8f

static ttt4_game empty_board(int rule) {
    static const uint64_t variants[RULES] = {0, TTT4_EXACT, TTT4_RENJU};
    ttt4_game board;
    ttt4_board_init(&board,
                    &(ttt4_rules){sizeof(ttt4_rules), SIDE, SIDE, SHAPE_K, TTT4_X, variants[rule]});
    return board;
}

void player_open(player *self, uint64_t seed, int simulations) {
    self->random = random_from_seed(seed);
    self->simulations = simulations;
    ttt4_budget_start(&self->unlimited, NULL);
    for (int rule = 0; rule < RULES; rule++) {
        ttt4_gomoku *engine = self->engines[rule] = ttt4_gomoku_new(BY_PATTERNS);
        if (!engine) fail("out of memory", "");
        engine->budget = &self->unlimited;
        ttt4_game board = empty_board(rule);
        ttt4_field_load(&engine->field, &board);
        ttt4_shapes_init(&self->shapes[rule], &engine->field);
    }
}

void player_close(player *self) {
    for (int rule = 0; rule < RULES; rule++)
        ttt4_gomoku_free(self->engines[rule]);
}

void read_position(player *self, const example *from, position *to) {
    ttt4_game board = empty_board(from->rule);
    memcpy(board.marks, from->marks, sizeof from->marks); /* the field reads no more than these */
    board.to_move = from->side ? TTT4_O : TTT4_X;
    gomoku_field *field = &self->engines[from->rule]->field;
    ttt4_field_load(field, &board);
    find_choices(field, to->is_choice);
    for (int view = 0; view < 2; view++)
        to->roles[view] = field_role(field, view ^ from->side);
    for (int cell = 0; cell < CELLS; cell++) {
        cell_shapes found =
            shapes_at(&self->shapes[from->rule], field, field->patterns.reach, cell);
        for (int each = 0; each < 2 * DIRECTIONS; each++)
            to->shapes[cell].of[each / 2][each % 2 ^ from->side] = found.of[each / 2][each % 2];
    }
}

static bool one_in(player *self, uint32_t times) {
    return !random_below(&self->random, times);
}

static int sign_of_mover(const gomoku_field *field) {
    return field->side ? -1 : 1;
}

/* Plays a move and the blocks that it forces, on the field and on the board if there is one. */
static void play(gomoku_field *field, int move, ttt4_game *board) {
    for (;; move = ttt4_field_five(field, !field->side)) {
        ttt4_field_play(field, move);
        if (board) board_play(board, move);
        if (field->height == MAX_HEIGHT || threats_verdict(field) ||
            !field_has(field, !field->side, THREAT_FIVE))
            return;
    }
}

/* Guesses at the field's position; or returns false, with its value alone, if that is certain. */
static bool consult(ttt4_gomoku *engine, guess *found, bool *is_choice) {
    const gomoku_field *field = &engine->field;
    int verdict = threats_verdict(field);
    bool is_quiet = !verdict && !field_has(field, !field->side, THREAT_FIVE);
    if (is_quiet) verdict = ttt4_gomoku_vcf(engine);
    if (!is_quiet || verdict || !find_choices(field, is_choice)) {
        if (is_quiet && !verdict) verdict = -field_has(field, !field->side, THREAT_OPEN_FOUR);
        found->value = (float)((verdict > 0) - (verdict < 0));
        return false;
    }
    int16_t policies[CELLS];
    for (int cell = 0; !engine->network && cell < CELLS; cell++)
        policies[cell] = (int16_t)field_policy(field, cell);
    if (engine->network) ttt4_network_rate(engine->network, field, 0, CELLS, policies);
    for (int cell = 0; cell < CELLS; cell++)
        found->policy[cell] = (float)policies[cell] / POLICY_PER_LOGIT;
    int lead = engine->network ? ttt4_network_evaluate(engine->network, field)
                               : ttt4_field_evaluate(field);
    found->value = tanhf((float)lead / (2 * POINTS_PER_LOGIT));
    return true;
}

static void simulate(ttt4_gomoku *engine, tree *search, int contender) {
    gomoku_field *field = &engine->field;
    path line;
    tree_descend(search, contender, &line);
    const edge *last = line.edges[line.length - 1];
    if (last->is_settled) {
        tree_settle(&line, edge_value(last));
        return;
    }
    for (int i = 0; i < line.length && field->height < MAX_HEIGHT; i++)
        play(field, line.edges[i]->move, NULL);
    guess leaf;
    bool is_choice[CELLS];
    if (field->height == MAX_HEIGHT)
        tree_settle(&line, 0);
    else if (consult(engine, &leaf, is_choice))
        tree_expand(search, &line, &leaf, is_choice, sign_of_mover(field));
    else
        tree_settle(&line, (float)sign_of_mover(field) * leaf.value);
    while (field->height)
        ttt4_field_undo(field);
}

static void load(ttt4_gomoku *engine, const network_weights *weights, const ttt4_game *board) {
    ttt4_field_load(&engine->field, board);
    if (!weights) return;
    ttt4_network_load(&engine->network, weights, &engine->field, board);
    if (!engine->network) fail("out of memory", "");
}

/* A few marks in a box anywhere on the board, the likelier the more even they look, as those teach
 * most; or now and then one in the centre, as people open. */
static ttt4_game draw_opening(player *self, int rule, const network_weights *weights) {
    for (;;) {
        ttt4_game board = empty_board(rule);
        if (one_in(self, 100)) {
            ttt4_game_do_move(&board, CELLS / 2);
            return board;
        }
        uint32_t box = 4 + random_below(&self->random, one_in(self, 4) ? 12 : 4);
        uint32_t top = random_below(&self->random, SIDE - box + 1);
        uint32_t left = random_below(&self->random, SIDE - box + 1);
        for (uint32_t marks = 1 + random_below(&self->random, 8); marks--;) {
            uint32_t place = random_below(&self->random, box * box);
            ttt4_game_do_move(&board, (int)((top + place / box) * SIDE + left + place % box));
        }
        guess first;
        bool is_choice[CELLS];
        load(self->engines[rule], weights, &board);
        if (consult(self->engines[rule], &first, is_choice) &&
            (float)random_below(&self->random, 100) < fmaxf(5, 100 - 140 * fabsf(first.value)))
            return board;
    }
}

static void keep_example(const ttt4_game *board, int rule, const guess *target, example *kept) {
    *kept = (example){
        .value = target->value, .rule = (uint8_t)rule, .side = (uint8_t)side_of(board->to_move)};
    memcpy(kept->marks, board->marks, sizeof kept->marks);
    for (int cell = 0; cell < CELLS; cell++) {
        uint16_t chance = (uint16_t)(target->policy[cell] * UINT16_MAX);
        int place = TAUGHT_MOVES - 1;
        if (chance <= kept->chances[place]) continue;
        for (; place && kept->chances[place - 1] < chance; place--) {
            kept->chances[place] = kept->chances[place - 1];
            kept->moves[place] = kept->moves[place - 1];
        }
        kept->chances[place] = chance;
        kept->moves[place] = (uint8_t)cell;
    }
}

int play_game(player *self, const network_weights *weights, example *examples) {
    int rule = (int)random_below(&self->random, RULES), count = 0;
    ttt4_gomoku *engine = self->engines[rule];
    free(engine->network); /* the weights may have changed under it */
    engine->network = NULL;
    ttt4_game board = draw_opening(self, rule, weights);
    guess found;
    for (;;) {
        bool is_choice[CELLS];
        load(engine, weights, &board);
        if (!consult(engine, &found, is_choice)) break;
        tree_start(&self->search, self->simulations, &found, is_choice, board.to_move,
                   &self->random);
        do {
            for (int contender = 0; contender < self->search.contenders; contender++)
                simulate(engine, &self->search, contender);
        } while (tree_next_round(&self->search));
        int move = tree_conclude(&self->search, &found);
        keep_example(&board, rule, &found, &examples[count++]);
        /* Games that are decided or dull are cut short by chance, so some still show their end. */
        if ((fabsf(found.value) > 0.95f && one_in(self, 6)) ||
            (count > LONG_GAME && one_in(self, 30)))
            break;
        play(&engine->field, move, &board);
    }
    float value = (float)board.to_move * found.value;
    for (int ply = count; ply--;) {
        float sign = examples[ply].side ? -1 : 1;
        value = LAMBDA * value + (1 - LAMBDA) * sign * examples[ply].value;
        examples[ply].value = sign * value;
    }
    return count;
}
