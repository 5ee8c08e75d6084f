/* The state checker. It compares states by hashes, which can miss a fault but never invent one. */
#include "search/state_check.h"

#include <string.h>

#include "core/sized.h"

enum { DEFAULT_GAMES = 100, PROBES_PER_STATE = 8, KEY_MEMORY = 32 << 20 };

/* All that can be seen of a state from outside. */
typedef struct {
    uint64_t shape; /* the turn, the result and the number of moves: equal in a class */
    uint64_t moves; /* which moves they are */
    uint64_t whole; /* all that, their order and the keys */
} portrait;

/* Pushes an unfinished state's moves, once the lister has shown that it keeps to its capacity.
 * `none_listed` is the rule that an empty list breaks, or NULL. */
static move_list push_checked(state_check *run, move_lister lister, const char *none_listed) {
    ttt4_cursor *cursor = &run->cursor;
    size_t count = lister(cursor->self, NULL, 0);
    require(run, count > 0 || !none_listed, TTT4_ERR_NO_MOVES, none_listed);
    move_list list = cursor_push_any(cursor, lister);
    require(run, list.count == count, TTT4_ERR_BAD_HOOK,
            "the number of moves depends on the capacity");
    if (!list.count || cursor->status) return list;
    ttt4_move *last = &cursor->stack[list.begin + list.count - 1], kept = *last;
    *last = TTT4_NO_MOVE;
    bool is_steady = lister(cursor->self, cursor->stack + list.begin, count - 1) == count;
    require(run, is_steady, TTT4_ERR_BAD_HOOK, "the number of moves depends on the capacity");
    require(run, *last == TTT4_NO_MOVE, TTT4_ERR_BAD_HOOK, "moves are written past the capacity");
    *last = kept;
    return list;
}

/* Requires that the state agrees in `traits` with any other of its key, and hashes that key. */
static uint64_t compare_by_key(state_check *run, key_writer writer, ttt4_keymap *map,
                               uint64_t traits, const char *rule) {
    ttt4_cursor *cursor = &run->cursor;
    if (!writer) return 0;
    size_t length = writer(cursor->self, (uint8_t *)cursor->key.words, TTT4_MAX_KEY);
    require(run, length >= 1 && length <= TTT4_MAX_KEY, TTT4_ERR_BAD_HOOK,
            "a key is empty, or longer than its capacity");
    if (cursor->status || !cursor_read_key(cursor, writer, &cursor->key)) return 0;
    size_t stored = 0, count = map->count;
    ttt4_status status = ttt4_keymap_enter(map, &cursor->key, &stored);
    if (status != TTT4_ERR_MEMORY_LIMIT) cursor_fail(cursor, status);
    if (!status && map->count > count) memcpy(map->records + stored, &traits, sizeof traits);
    if (!status)
        require(run, memcmp(map->records + stored, &traits, sizeof traits) == 0, TTT4_ERR_KEY_CLASH,
                rule);
    return cursor->key.hash;
}

static portrait portray_finished(state_check *run) {
    const ttt4_cursor *cursor = &run->cursor;
    int value = 0;
    require(run, cursor->ops.get_value(cursor->self, &value) == TTT4_OK, TTT4_ERR_BAD_HOOK,
            "get_value fails on a finished state");
    require(run, cursor->ops.find_all_moves(cursor->self, NULL, 0) == 0, TTT4_ERR_BAD_HOOK,
            "a finished state lists moves");
    return (portrait){.shape = (uint64_t)outcome_of_value(value)};
}

static portrait portray_unfinished(state_check *run) {
    ttt4_cursor *cursor = &run->cursor;
    ttt4_player mover = cursor->ops.to_move(cursor->self);
    require(run, is_player(mover), TTT4_ERR_BAD_HOOK, "to_move is neither X nor O");
    move_list list =
        push_checked(run, cursor->ops.find_all_moves, "an unfinished state lists no move");
    portrait seen = {.shape = (uint64_t)list.count << 3 | (mover == TTT4_X ? 4 : 0)};
    for (size_t i = 0; i < list.count; i++) {
        ttt4_move move = cursor->stack[list.begin + i];
        require(run, move >= 0, TTT4_ERR_BAD_HOOK, "a listed move is negative");
        seen.moves += mix_bits((uint64_t)move + 1);
        seen.whole = mix_bits(seen.whole + (uint64_t)move + 1);
    }
    cursor_pop(cursor, list);
    return seen;
}

static uint64_t portray(state_check *run) {
    const ttt4_state_ops *ops = &run->cursor.ops;
    if (run->cursor.status) return 0;
    portrait seen = cursor_is_over(&run->cursor) ? portray_finished(run) : portray_unfinished(run);
    uint64_t key = compare_by_key(run, ops->key, &run->keys, seen.shape ^ seen.moves,
                                  "states with equal keys differ in their moves, turn or result");
    uint64_t class_key =
        compare_by_key(run, ops->class_key, &run->classes, seen.shape,
                       "states with equal class keys differ in number of moves, turn or result");
    return mix_bits(mix_bits(seen.whole ^ seen.shape) ^ key) ^ class_key;
}

/* Requires that a hook, if the game has it, lists only legal moves. */
static void check_subset(state_check *run, move_list legal, move_lister lister,
                         const char *none_listed, const char *stray) {
    ttt4_cursor *cursor = &run->cursor;
    if (!lister) return;
    move_list list = push_checked(run, lister, none_listed);
    for (size_t i = 0; i < list.count; i++)
        require(run, cursor_lists(cursor, legal, cursor->stack[list.begin + i]), TTT4_ERR_BAD_HOOK,
                stray);
    cursor_pop(cursor, list);
}

/* Requires that a copy looks the same, and that a move on it leaves the original alone. */
static void check_copy(state_check *run, ttt4_move move, uint64_t original) {
    ttt4_cursor *cursor = &run->cursor;
    if (!cursor->ops.copy_state || cursor->status) return;
    void *self = cursor->self, *copy = cursor->ops.copy_state(self);
    require(run, copy != self, TTT4_ERR_BAD_HOOK, "copy_state returns the state itself");
    if (!copy) cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
    if (cursor->status) return;
    cursor->self = copy;
    require(run, portray(run) == original, TTT4_ERR_BAD_HOOK,
            "a copy differs in its moves, turn or keys");
    bool is_played = !cursor->status && cursor->ops.do_move(copy, move) == TTT4_OK;
    require(run, is_played, TTT4_ERR_MOVE_REFUSED, "a copy refuses a move that was listed");
    cursor->self = self;
    require(run, portray(run) == original, TTT4_ERR_BAD_HOOK,
            "a move on a copy changes the original");
    if (is_played) cursor->ops.undo_move(copy, move);
    cursor->ops.free_state(copy);
}

/* Narrows `most`, the least that max_margin has promised on this line; at the end, holds it to
 * that. */
static void check_margin(state_check *run, int32_t *most) {
    ttt4_cursor *cursor = &run->cursor;
    if (!cursor->ops.max_margin || cursor->status) return;
    if (cursor_is_over(cursor)) {
        int value = cursor_margin(cursor);
        require(run, value >= -*most && value <= *most, TTT4_ERR_BAD_HOOK,
                "the value is larger than max_margin allowed");
        return;
    }
    int32_t margin = cursor->ops.max_margin(cursor->self);
    require(run, margin >= 1 && margin <= TTT4_MAX_MARGIN, TTT4_ERR_BAD_HOOK,
            "max_margin is not from 1 to TTT4_MAX_MARGIN");
    if (margin < *most) *most = margin;
}

static bool play(state_check *run, ttt4_move move) {
    run->line[run->ply++] = move;
    bool is_played = run->cursor.ops.do_move(run->cursor.self, move) == TTT4_OK;
    require(run, is_played, TTT4_ERR_MOVE_REFUSED,
            "do_move refuses the last move, which was listed");
    run->ply -= !is_played;
    return is_played;
}

static void take_back(state_check *run, uint64_t before) {
    ttt4_status status = run->cursor.ops.undo_move(run->cursor.self, run->line[run->ply - 1]);
    require(run, status == TTT4_OK, TTT4_ERR_UNDO_INCOMPLETE, "undo_move refuses the last move");
    /* The state was sound before the move, so any fault in it now is the undo's. */
    bool was_sound = !run->cursor.status;
    bool is_restored = portray(run) == before && !run->cursor.status;
    if (was_sound && run->cursor.status != TTT4_ERR_NO_MEMORY) run->cursor.status = TTT4_OK;
    require(run, is_restored, TTT4_ERR_UNDO_INCOMPLETE,
            "undoing the last move does not restore the moves, turn and keys");
    run->ply--;
}

/* Plays a few of the moves and takes each back at once, so that a fault shows on a short line. */
static void probe_moves(state_check *run, move_list list, uint64_t before) {
    ttt4_cursor *cursor = &run->cursor;
    ttt4_player mover = cursor_turn(cursor);
    int32_t soonest = cursor->ops.soonest_win ? cursor->ops.soonest_win(cursor->self, mover) : 1;
    size_t first = random_below(&run->random, (uint32_t)list.count);
    for (size_t i = 0; i < list.count && i < PROBES_PER_STATE && !cursor->status; i++) {
        size_t place = (first + i) % list.count;
        ttt4_move move = cursor->stack[list.begin + place];
        require(run, !cursor_lists(cursor, (move_list){list.begin, place}, move), TTT4_ERR_BAD_HOOK,
                "a move is listed twice");
        if (!play(run, move)) return;
        portray(run);
        bool has_won = !cursor->status && cursor_is_over(cursor) && cursor_value(cursor) == mover;
        require(run, !has_won || soonest <= 1, TTT4_ERR_BAD_HOOK,
                "the last move wins sooner than soonest_win allowed");
        take_back(run, before);
    }
}

static void play_game(state_check *run) {
    ttt4_cursor *cursor = &run->cursor;
    uint64_t portraits[TTT4_MAX_PLIES];
    int32_t most_margin = TTT4_MAX_MARGIN;
    while (run->ply < TTT4_MAX_PLIES) {
        uint64_t before = portraits[run->ply] = portray(run);
        check_margin(run, &most_margin);
        if (cursor->status || cursor_is_over(cursor)) break;
        move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
        if (!list.count) break;
        check_subset(run, list, cursor->ops.candidate_moves, "candidate_moves lists no move",
                     "candidate_moves lists a move that find_all_moves does not");
        check_subset(run, list, cursor->ops.noisy_moves, NULL,
                     "noisy_moves lists a move that find_all_moves does not");
        probe_moves(run, list, before);
        cursor_pop(cursor, list);
        size_t drawn = random_below(&run->random, (uint32_t)list.count);
        ttt4_move move = cursor->stack[list.begin + drawn];
        check_copy(run, move, before);
        if (cursor->status || !play(run, move)) break;
    }
    while (run->ply)
        take_back(run, portraits[run->ply - 1]);
}

ttt4_status ttt4_state_check(ttt4_state state, const ttt4_check_options *options,
                             ttt4_check_report *report) {
    ttt4_check_options own = TTT4_CHECK_OPTIONS_INIT;
    state_check run = {.report.size = sizeof run.report,
                       .keys = {.limit = KEY_MEMORY, .value_size = sizeof(uint64_t)}};
    ttt4_status status = SIZED_READ(&own, options);
    if (!status && report) status = SIZED_CHECK(report);
    if (!status) status = ttt4_cursor_open(&run.cursor, state);
    if (status) return status;
    run.classes = run.keys;
    run.random = random_from_seed(own.seed);
    const ttt4_state_ops *ops = &run.cursor.ops;
    require(&run, !ops->copy_state == !ops->free_state, TTT4_ERR_BAD_HOOK,
            "copy_state and free_state do not come together");
    uint64_t games = own.games ? own.games : DEFAULT_GAMES;
    for (uint64_t game = 0; game < games && !run.cursor.status; game++)
        play_game(&run);
    /* These come last, as they trust all the rest. */
    bool prunes = ops->candidate_moves || ops->soonest_win;
    for (uint64_t game = 0; prunes && game < games && !run.cursor.status; game++)
        ttt4_state_check_try_pruning(&run);
    ttt4_keymap_free(&run.keys);
    ttt4_keymap_free(&run.classes);
    ttt4_cursor_free(&run.cursor);
    if (report) *report = run.report;
    return run.cursor.status;
}
