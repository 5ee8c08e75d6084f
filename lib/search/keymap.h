/* An exact map from keys to fixed-size values. Unlike the table, it never forgets. */
#ifndef TTT4_SEARCH_KEYMAP_H
#define TTT4_SEARCH_KEYMAP_H

#include "core/budget.h"
#include "search/key.h"

/* Start with `limit`, `value_size` and any `budget` set, and the rest zero. */
typedef struct {
    size_t limit; /* in bytes, for the records and the index together */
    size_t value_size;
    ttt4_budget *budget;    /* or NULL; a large map takes seconds to grow, and this can stop it */
    unsigned char *records; /* back to back: a key's length - 1, the key, the value */
    size_t used, reserved;
    uint64_t *index; /* open addressing: the top of the hash, over the record's offset + 1 */
    size_t slots, count;
    size_t indexed; /* of `used`; less only while a larger index is being filled */
} ttt4_keymap;

/* Finds a key, or adds it with a zeroed value and one more in `count`. It gives the value's offset
 * in `records`, which is not aligned, and stays the same when the records move. */
ttt4_status ttt4_keymap_enter(ttt4_keymap *map, const state_key *key, size_t *value);

/* Gives the same offset for a key that is there, and says whether it is. */
bool ttt4_keymap_find(const ttt4_keymap *map, const state_key *key, size_t *value);

/* Grows the index so that so many more keys can be entered without a pause. The budget, which may
 * be NULL, can stop it; then nothing can be found until it has been called again. */
ttt4_status ttt4_keymap_make_room(ttt4_keymap *map, size_t keys, ttt4_budget *budget);

/* The memory that it would hold with so many more keys, of so many bytes in all. */
size_t ttt4_keymap_bytes_with(const ttt4_keymap *map, size_t keys, size_t key_bytes);

/* Each starts to fetch what a search for the key will read; the second needs the first. */
void ttt4_keymap_prefetch_slot(const ttt4_keymap *map, const state_key *key);
void ttt4_keymap_prefetch_record(const ttt4_keymap *map, const state_key *key);

typedef struct {
    size_t used, count;
} ttt4_keymap_mark;

static inline ttt4_keymap_mark ttt4_keymap_here(const ttt4_keymap *map) {
    return (ttt4_keymap_mark){map->used, map->count};
}

/* Forgets the keys that were entered since a mark. */
void ttt4_keymap_go_back(ttt4_keymap *map, ttt4_keymap_mark mark);

void ttt4_keymap_free(ttt4_keymap *map);

#endif
