/* The transposition table: proven score ranges under exact keys, in bounded memory.
 *
 * It grows by linear hashing, one bucket at a time, so a small search touches little memory and a
 * large one never pauses to rehash. At its limit, the entry that took least work gives way. */
#ifndef TTT4_SEARCH_TABLE_H
#define TTT4_SEARCH_TABLE_H

#include "search/key.h"
#include "search/score.h"

typedef struct {
    score_range range;
    uint16_t length; /* of the key; 0 in an empty slot */
    uint8_t work;    /* the logarithm of the nodes that it took */
    uint8_t hint;    /* the place of the last good move in the list; only ever affects order */
    uint64_t key[];
} table_entry;

typedef struct {
    unsigned char *memory;
    size_t limit, reserved; /* in bytes: as asked for, and as obtained */
    size_t key_words;       /* room in each slot */
    size_t buckets;
    size_t mask; /* the least 2^n - 1 that covers every bucket's index */
    size_t entries;
} ttt4_table;

/* Frees the table's memory, and sets how much it may take again. */
void ttt4_table_reset(ttt4_table *table, size_t limit);

/* NULL if the key is absent. The entry is valid until the next store. */
const table_entry *ttt4_table_find(const ttt4_table *table, const state_key *key);

/* Starts to fetch what ttt4_table_find() will read. */
void ttt4_table_prefetch(const ttt4_table *table, const state_key *key);

/* Stores or replaces the key's entry, unless the limit leaves no room for any. */
ttt4_status ttt4_table_store(ttt4_table *table, const state_key *key, score_range range,
                             uint64_t nodes, size_t hint);

#endif
