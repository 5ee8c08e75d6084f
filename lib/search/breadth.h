/* Lists the states that can be reached from one, breadth first, and numbers them as they are met.
 *
 * A game has no way to jump to a state, so each keeps the move from its parent, and the cursor
 * walks from one to the next. Those of one depth come in the order of their lines, so the way is
 * short.
 *
 * For each state in turn: go to it, meet the states after its moves, and then number those. Their
 * keys are read before any is looked up, so that the cache misses overlap. */
#ifndef TTT4_SEARCH_BREADTH_H
#define TTT4_SEARCH_BREADTH_H

#include "search/cursor.h"
#include "search/keymap.h"

typedef struct {
    uint32_t parent;
    ttt4_move move;
} state_origin;

typedef struct {
    ttt4_move move;
    uint32_t number; /* from ttt4_breadth_number() */
    state_key key;
} met_state;

/* Start with ttt4_breadth_init(). Numbers start at 1, and go on from one listing to the next. */
typedef struct {
    key_writer key;
    ttt4_keymap numbers;
    uint32_t root, next, end; /* of this listing: its first, the one to go to, and past its last */
    state_origin *origins;    /* of those, from the root on */
    size_t origin_capacity;
    ttt4_keymap_mark before; /* the map as this listing found it */

    uint32_t level, level_end; /* the depth of `next`, and the first number of the depth below */
    uint32_t depth, line[TTT4_MAX_PLIES + 1]; /* the states from the root to the cursor */

    met_state *met;
    size_t met_count, met_capacity, met_key_bytes;
} breadth_list;

/* The keys and their index stay within `memory`. */
void ttt4_breadth_init(breadth_list *list, key_writer key, size_t memory);
void ttt4_breadth_free(breadth_list *list);

/* Begins a listing at the cursor's state. The root has a number but no key, so its state gets
 * another if a move leads to it. States of earlier listings keep their numbers, and are left out.
 */
ttt4_status ttt4_breadth_begin(breadth_list *list);

/* Each ends a listing: keeping its states, or forgetting them. */
void ttt4_breadth_finish(breadth_list *list);
void ttt4_breadth_abandon(breadth_list *list);

/* Takes the cursor to the state `next`. Fails with the cursor's failure or the budget's limit. */
ttt4_status ttt4_breadth_go_to_next(breadth_list *list, ttt4_cursor *cursor, ttt4_budget *budget);

/* Takes it back to the root. */
void ttt4_breadth_rewind(breadth_list *list, ttt4_cursor *cursor);

/* Notes the cursor's state, which is `move` on from `next`; or fails the cursor. */
void ttt4_breadth_meet(breadth_list *list, ttt4_cursor *cursor, ttt4_move move);

/* The most memory that the list will hold once the states that were met have numbers. */
size_t ttt4_breadth_bytes(const breadth_list *list);

/* Numbers them and moves `next` on. After a limit of the budget, the state can be tried again. */
ttt4_status ttt4_breadth_number(breadth_list *list, ttt4_budget *budget);

/* The number of the cursor's state, or 0. No listing may be under way. */
uint32_t ttt4_breadth_find(const breadth_list *list, ttt4_cursor *cursor);

#endif
