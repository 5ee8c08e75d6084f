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
} ttt4_keymap;

/* Finds a key, or adds it with a zeroed value and one more in `count`. It gives the value's offset
 * in `records`, which is not aligned, and stays the same when the records move. After the budget
 * has stopped it, the map is only good for freeing. */
ttt4_status ttt4_keymap_enter(ttt4_keymap *map, const state_key *key, size_t *value);

/* Gives the same offset for a key that is there, and says whether it is. */
bool ttt4_keymap_find(const ttt4_keymap *map, const state_key *key, size_t *value);

void ttt4_keymap_free(ttt4_keymap *map);

#endif
