/* Perft, counts and walks: three visits to the whole tree below a state. */
#include <ttt4/count.h>

#include <stdlib.h>
#include <string.h>

#include "core/budget.h"
#include "core/random.h"
#include "core/sized.h"
#include "search/breadth.h"

typedef struct traversal traversal;

struct traversal {
    ttt4_cursor cursor; /* a limit that runs out is a failure too, and is kept here */
    ttt4_budget budget;
    ttt4_state state;
    int32_t ply;
    bool was_cut; /* a count of games has met the horizon, and goes on only to look for a cycle */
    bool has_met_cycle;
    key_writer key;
    ttt4_keymap seen;
};

typedef void (*state_step)(traversal *run, void *context);

static ttt4_status start(traversal *run, ttt4_state state, const ttt4_limits *limits) {
    *run = (traversal){.state = state};
    ttt4_status status = ttt4_budget_start(&run->budget, limits);
    return status ? status : ttt4_cursor_open(&run->cursor, state);
}

static ttt4_status finish(traversal *run) {
    ttt4_keymap_free(&run->seen);
    ttt4_cursor_free(&run->cursor);
    return run->cursor.status;
}

/* The lists of moves along the line share the limit with the map, but for their first few bytes. */
static void check_memory(traversal *run) {
    enum { FREE_LIST_BYTES = 64 << 10 };
    size_t memory = run->budget.limits.memory, lists = run->cursor.stack_used * sizeof(ttt4_move);
    size_t map = run->seen.used + run->seen.slots * sizeof *run->seen.index;
    if (lists > FREE_LIST_BYTES && lists - FREE_LIST_BYTES > memory - map)
        cursor_fail(&run->cursor, TTT4_ERR_MEMORY_LIMIT);
}

/* Takes the step after each move of an unfinished state. */
static void for_each_move(traversal *run, state_step step, void *context) {
    ttt4_cursor *cursor = &run->cursor;
    if (run->ply == run->budget.limits.depth) cursor_fail(cursor, TTT4_ERR_DEPTH_LIMIT);
    move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
    check_memory(run);
    run->ply++;
    for (size_t i = 0; i < list.count && !cursor->status; i++) {
        ttt4_move move = cursor->stack[list.begin + i];
        if (!budget_spend(&run->budget)) {
            cursor_fail(cursor, run->budget.stopped);
        } else if (cursor_play(cursor, move)) {
            step(run, context);
            cursor_undo(cursor, move);
        }
    }
    run->ply--;
    cursor_pop(cursor, list);
}

/* Forgets all states, and from now on tells them apart by `key`. */
static void begin_pass(traversal *run, key_writer key, size_t value_size) {
    ttt4_keymap_free(&run->seen);
    run->seen = (ttt4_keymap){
        .limit = run->budget.limits.memory, .value_size = value_size, .budget = &run->budget};
    run->key = key;
    if (!run->cursor.ops.key) cursor_fail(&run->cursor, TTT4_ERR_NO_KEY);
}

/* Enters the current state in the map, and says whether it is new there. */
static bool meet(traversal *run, size_t *value) {
    size_t count = run->seen.count;
    if (!run->cursor.status && cursor_read_key(&run->cursor, run->key, &run->cursor.key))
        cursor_fail(&run->cursor, ttt4_keymap_enter(&run->seen, &run->cursor.key, value));
    if (run->seen.count > count) check_memory(run);
    return run->seen.count > count;
}

typedef struct {
    int32_t depth;
    uint64_t counts[TTT4_MAX_PLIES];
} perft_tally;

static void perft_step(traversal *run, void *context) {
    perft_tally *tally = context;
    ttt4_cursor *cursor = &run->cursor;
    if (run->ply) tally->counts[run->ply - 1]++;
    if (cursor_is_over(cursor)) return;
    if (run->ply + 1 < tally->depth) {
        for_each_move(run, perft_step, tally);
        return;
    }
    /* The last moves need counting, not playing. */
    size_t count = cursor->ops.find_all_moves(cursor->self, NULL, 0);
    if (!count) cursor_fail(cursor, TTT4_ERR_NO_MOVES);
    tally->counts[run->ply] += count;
}

ttt4_status ttt4_state_perft(ttt4_state state, const ttt4_limits *limits, int32_t depth,
                             uint64_t *counts) {
    if (!counts || depth < 1 || depth > TTT4_MAX_PLIES) return TTT4_ERR_ARGUMENT;
    traversal run;
    ttt4_status status = start(&run, state, limits);
    if (status) return status;
    if (depth > run.budget.limits.depth) return TTT4_ERR_DEPTH_LIMIT;
    perft_tally tally = {.depth = depth};
    perft_step(&run, &tally);
    status = finish(&run);
    if (!status) memcpy(counts, tally.counts, (size_t)depth * sizeof *counts);
    return status;
}

/* Visits `wanted` of the `left` states that are still to come. */
typedef struct {
    uint64_t wanted, left;
    ttt4_random random;
    ttt4_visitor visit;
    void *context;
} selection;

/* With no selection, it only fills the map. Taking each state with the chance wanted / left makes
 * every sample equally likely. */
static void walk_step(traversal *run, void *context) {
    selection *sample = context;
    size_t unused = 0;
    if (sample && !(sample->wanted && sample->left)) return;
    if (!meet(run, &unused)) return;
    if (sample && random_next(&sample->random) % sample->left-- < sample->wanted) {
        sample->wanted--;
        cursor_fail(&run->cursor, sample->visit(sample->context, run->state));
    }
    if (!cursor_is_over(&run->cursor)) for_each_move(run, walk_step, sample);
}

ttt4_status ttt4_state_walk(ttt4_state state, const ttt4_walk_options *options,
                            const ttt4_limits *limits, ttt4_visitor visit, void *context) {
    ttt4_walk_options own = TTT4_WALK_OPTIONS_INIT;
    traversal run;
    ttt4_status status = visit ? SIZED_READ(&own, options) : TTT4_ERR_ARGUMENT;
    if (!status) status = start(&run, state, limits);
    if (status) return status;
    key_writer key = own.unique ? cursor_class_key(&run.cursor) : run.cursor.ops.key;
    begin_pass(&run, key, 0);
    walk_step(&run, NULL);
    selection sample = {own.sample ? own.sample : UINT64_MAX, run.seen.count,
                        random_from_seed(own.seed), visit, context};
    begin_pass(&run, key, 0);
    walk_step(&run, &sample);
    return finish(&run);
}

/* The games from a state, by X's value + 1. All zero while the state is still being counted. */
typedef struct {
    uint64_t by_value[3];
} game_tally;

static uint64_t add_checked(traversal *run, uint64_t a, uint64_t b) {
    if (a > UINT64_MAX - b) cursor_fail(&run->cursor, TTT4_ERR_OVERFLOW);
    return a + b;
}

/* Adds the games from the current state to its parent's. Symmetric states have the same. */
static void games_step(traversal *run, void *context) {
    game_tally *parent = context, own = {{0}};
    size_t stored = 0;
    bool is_new = meet(run, &stored);
    if (run->cursor.status) return;
    if (is_new) {
        if (cursor_is_over(&run->cursor))
            own.by_value[cursor_value(&run->cursor) + 1] = 1;
        else if (run->ply == TTT4_MAX_PLIES)
            own.by_value[1] = run->was_cut = true;
        else
            for_each_move(run, games_step, &own);
        memcpy(run->seen.records + stored, &own, sizeof own);
    } else {
        memcpy(&own, run->seen.records + stored, sizeof own);
        run->has_met_cycle = !(own.by_value[0] | own.by_value[1] | own.by_value[2]);
        if (run->has_met_cycle) cursor_fail(&run->cursor, TTT4_ERR_CYCLE);
    }
    for (int i = 0; i < 3; i++)
        parent->by_value[i] = add_checked(run, parent->by_value[i], own.by_value[i]);
}

static ttt4_status list_next(traversal *run, breadth_list *list) {
    ttt4_cursor *cursor = &run->cursor;
    ttt4_status status = ttt4_breadth_go_to_next(list, cursor, &run->budget);
    if (status) return status;
    move_list moves = {0};
    if (!cursor_is_over(cursor)) moves = cursor_push(cursor, cursor->ops.find_all_moves);
    cursor_pop(cursor, moves);
    if (!budget_spend_many(&run->budget, moves.count)) return run->budget.stopped;
    for (size_t i = 0; i < moves.count && !cursor->status && cursor_play(cursor, cursor->stack[i]);
         i++) {
        ttt4_breadth_meet(list, cursor, cursor->stack[i]);
        cursor_undo(cursor, cursor->stack[i]);
    }
    if (cursor->status) return cursor->status;
    if (ttt4_breadth_bytes(list) > run->budget.limits.memory) return TTT4_ERR_MEMORY_LIMIT;
    return ttt4_breadth_number(list, &run->budget);
}

/* Where play can go round, lines that go depth first soon outlast any limit of depth. */
static uint64_t count_breadth_first(traversal *run, key_writer key) {
    breadth_list *list = run->cursor.status ? NULL : malloc(sizeof *list);
    if (!list) {
        cursor_fail(&run->cursor, TTT4_ERR_NO_MEMORY);
        return 0;
    }
    ttt4_breadth_init(list, key, run->budget.limits.memory);
    ttt4_status status = ttt4_breadth_begin(list);
    while (!status && list->next < list->end)
        status = list_next(run, list);
    ttt4_breadth_rewind(list, &run->cursor);
    cursor_fail(&run->cursor, status);
    /* The root has a key in the list only if play comes back to it. */
    uint64_t count = status ? 0 : list->numbers.count + !ttt4_breadth_find(list, &run->cursor);
    ttt4_breadth_free(list);
    free(list);
    return count;
}

static ttt4_counts count_endless(traversal *run) {
    const ttt4_state_ops *ops = &run->cursor.ops;
    run->cursor.status = TTT4_OK;
    begin_pass(run, NULL, 0);
    uint64_t positions = count_breadth_first(run, ops->key);
    return (ttt4_counts){.size = sizeof(ttt4_counts),
                         .positions = positions,
                         .classes =
                             ops->class_key ? count_breadth_first(run, ops->class_key) : positions,
                         .is_endless = true};
}

static ttt4_counts count_all(traversal *run) {
    game_tally games = {{0}};
    begin_pass(run, cursor_class_key(&run->cursor), sizeof games);
    games_step(run, &games);
    if (run->has_met_cycle && run->cursor.status == TTT4_ERR_CYCLE) return count_endless(run);
    if (run->was_cut) cursor_fail(&run->cursor, TTT4_ERR_DEPTH_LIMIT);
    ttt4_counts own = {.size = sizeof own,
                       .positions = run->seen.count,
                       .classes = run->seen.count,
                       .o_wins = games.by_value[0],
                       .ties = games.by_value[1],
                       .x_wins = games.by_value[2]};
    own.games = add_checked(run, add_checked(run, own.x_wins, own.o_wins), own.ties);
    if (!run->cursor.ops.class_key || run->cursor.status) return own;
    begin_pass(run, run->cursor.ops.key, 0);
    walk_step(run, NULL);
    own.positions = run->seen.count;
    return own;
}

ttt4_status ttt4_state_count(ttt4_state state, const ttt4_limits *limits, ttt4_counts *counts) {
    traversal run;
    ttt4_status status = SIZED_CHECK(counts);
    if (!status) status = start(&run, state, limits);
    if (status) return status;
    ttt4_counts own = count_all(&run);
    status = finish(&run);
    if (!status) *counts = own;
    return status;
}
