/* The transposition table: an entry for each key, compared whole, in bounded memory.
 *
 * It grows by linear hashing, a few buckets at a time, so a small search touches little memory and
 * a large one never pauses to rehash. In a full bucket, the entry that took least work gives way.
 */
#ifndef TTT4_SEARCH_TABLE_H
#define TTT4_SEARCH_TABLE_H

#include <stdatomic.h>

#include "search/key.h"

typedef struct {
    uint32_t value; /* the user's own */
    uint8_t work;   /* how much the entry is worth keeping; 0 means that there is none */
    uint8_t hint;   /* 1 + the place of a good move in the list, or 0; only ever affects order */
} table_entry;

/* A zeroed struct holds nothing, until ttt4_table_reset() gives it a limit. */
typedef struct {
    unsigned char *first_bucket; /* on a cache line, in `memory` */
    size_t key_words;            /* room in each slot */
    atomic_size_t buckets;
    int sharers; /* the threads that use it, if more than one; otherwise 0 */
    uint8_t era; /* raise it for each new question, so that the work of old entries fades */

    char gap[64]; /* keeps the owner's counters off the cache line that all threads read */
    unsigned char *memory;
    size_t limit, reserved; /* in bytes: as asked for, and as obtained */
    size_t spared;          /* of the limit, what its owner has lent to something else */
    size_t most_buckets;    /* a further limit on growth, or 0 */
    size_t entries;
    uint64_t forgotten; /* entries that were lost for lack of room */
} ttt4_table;

/* Frees the table's memory, and sets how much it may take again. */
void ttt4_table_reset(ttt4_table *table, size_t limit);

/* How much of that it has come to use. */
size_t ttt4_table_bytes(const ttt4_table *table);

table_entry ttt4_table_find(ttt4_table *table, const state_key *key);

/* Starts to fetch what ttt4_table_find() will read. */
void ttt4_table_prefetch(const ttt4_table *table, const state_key *key);

/* Stores or replaces the key's entry, unless the limit leaves no room for any. Of the threads that
 * share a table one is the owner, whose stores make it grow. */
ttt4_status ttt4_table_store(ttt4_table *table, const state_key *key, table_entry entry,
                             bool is_owner);

/* Readies the table for several threads, or with 0 for one again. While it is shared, it drops a
 * key that is longer than any before. */
ttt4_status ttt4_table_share(ttt4_table *table, int sharers);

/* The hint for a place in a list. */
static inline uint8_t hint_for(size_t place) {
    return place < UINT8_MAX ? (uint8_t)(place + 1) : 0;
}

#endif
