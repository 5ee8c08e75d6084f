/* A caller's state while the library works on it: its checked functions, and a stack of the move
 * lists along the current line. The first failure sticks in `status`, so that a recursion need
 * only look there, and undo its moves on the way out. */
#ifndef TTT4_SEARCH_CURSOR_H
#define TTT4_SEARCH_CURSOR_H

#include "core/outcome.h"
#include "search/key.h"

typedef struct {
    ttt4_state_ops ops;
    void *self;
    ttt4_status status;
    ttt4_move *stack; /* moves when it grows, so lists are kept by index */
    size_t stack_used, stack_capacity;
    size_t stack_limit; /* in moves, past which it grows only for a first list; 0 is none */
    bool is_full;       /* `status` is TTT4_ERR_MEMORY_LIMIT because of `stack_limit` */
    state_key key;      /* kept here, out of the frames of a recursion */
} ttt4_cursor;

/* Indices into the cursor's stack. */
typedef struct {
    size_t begin, count;
} move_list;

typedef size_t (*move_lister)(const void *self, ttt4_move *moves, size_t capacity);
typedef size_t (*key_writer)(const void *self, uint8_t *key, size_t capacity);

/* Checks the size of a state's functions and that the six required ones are there, and copies
 * them. */
ttt4_status ttt4_state_read_ops(ttt4_state state, ttt4_state_ops *ops);

/* Points a cursor, zeroed or used before, at a state. */
ttt4_status ttt4_cursor_open(ttt4_cursor *cursor, ttt4_state state);

/* Says whether what was learnt of the cursor's last state holds for this one's game. */
bool ttt4_cursor_has_game_of(const ttt4_cursor *cursor, ttt4_state state);

void ttt4_cursor_free(ttt4_cursor *cursor);

/* Makes room for `count` more numbers on the stack, or fails. */
bool ttt4_cursor_make_room(ttt4_cursor *cursor, size_t count);

/* The slow part of cursor_push_any(), for a list of `count` moves that did not fit. */
move_list ttt4_cursor_push_long(ttt4_cursor *cursor, move_lister lister, size_t count);

/* Pushes a list of moves that may be empty. It is, after a failure. */
static inline move_list cursor_push_any(ttt4_cursor *cursor, move_lister lister) {
    size_t begin = cursor->stack_used, room = cursor->stack_capacity - begin;
    size_t count = lister(cursor->self, room ? cursor->stack + begin : NULL, room);
    if (count > room) return ttt4_cursor_push_long(cursor, lister, count);
    if (cursor->status) count = 0;
    cursor->stack_used += count;
    return (move_list){begin, count};
}

static inline void cursor_pop(ttt4_cursor *cursor, move_list list) {
    cursor->stack_used = list.begin;
}

static inline void cursor_fail(ttt4_cursor *cursor, ttt4_status status) {
    if (!cursor->status) cursor->status = status;
}

/* Pushes the moves of an unfinished state. The list is empty only after a failure. */
static inline move_list cursor_push(ttt4_cursor *cursor, move_lister lister) {
    move_list list = cursor_push_any(cursor, lister);
    if (!list.count) cursor_fail(cursor, TTT4_ERR_NO_MOVES);
    return list;
}

static inline bool cursor_lists(const ttt4_cursor *cursor, move_list list, ttt4_move move) {
    for (size_t i = 0; i < list.count; i++)
        if (cursor->stack[list.begin + i] == move) return true;
    return false;
}

static inline move_lister cursor_candidates(const ttt4_cursor *cursor) {
    return cursor->ops.candidate_moves ? cursor->ops.candidate_moves : cursor->ops.find_all_moves;
}

/* The key that merges most states, or NULL. */
static inline key_writer cursor_class_key(const ttt4_cursor *cursor) {
    return cursor->ops.class_key ? cursor->ops.class_key : cursor->ops.key;
}

/* Says whether the move was played, and so needs undoing. */
static inline bool cursor_play(ttt4_cursor *cursor, ttt4_move move) {
    ttt4_status status = cursor->ops.do_move(cursor->self, move);
    if (status) cursor_fail(cursor, status);
    return !status;
}

static inline void cursor_undo(ttt4_cursor *cursor, ttt4_move move) {
    ttt4_status status = cursor->ops.undo_move(cursor->self, move);
    if (status) cursor_fail(cursor, status);
}

static inline bool cursor_is_over(const ttt4_cursor *cursor) {
    return cursor->ops.game_over(cursor->self);
}

static inline ttt4_player cursor_turn(ttt4_cursor *cursor) {
    ttt4_player player = cursor->ops.to_move(cursor->self);
    if (is_player(player)) return player;
    cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    return TTT4_X;
}

static inline int sign_of(int value) {
    return (value > 0) - (value < 0);
}

/* A finished state's value. */
static inline int cursor_margin(ttt4_cursor *cursor) {
    int value = 0;
    ttt4_status status = cursor->ops.get_value(cursor->self, &value);
    if (status) cursor_fail(cursor, status);
    return value;
}

/* The sign of a finished state's value. */
static inline int cursor_value(ttt4_cursor *cursor) {
    return sign_of(cursor_margin(cursor));
}

/* The evaluation of an unfinished state, within its bounds. */
static inline int32_t cursor_evaluate(const ttt4_cursor *cursor) {
    int32_t guess = cursor->ops.evaluate(cursor->self);
    if (guess > TTT4_MAX_ESTIMATE) return TTT4_MAX_ESTIMATE;
    return guess < -TTT4_MAX_ESTIMATE ? -TTT4_MAX_ESTIMATE : guess;
}

/* Reads and hashes the state's key, and says whether that worked. */
static inline bool cursor_read_key(ttt4_cursor *cursor, key_writer writer, state_key *key) {
    key->length = writer(cursor->self, (uint8_t *)key->words, TTT4_MAX_KEY);
    if (key->length < 1 || key->length > TTT4_MAX_KEY) {
        cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
        return false;
    }
    if (key->length % 8)
        key->words[key->length / 8] &= little_endian(low_bits((int)(key->length % 8) * 8));
    key->hash = hash_words(key->words, key->length);
    return true;
}

#endif
