/* What the search has guessed of positions, under hashed keys. Nothing in it is proof. */
#ifndef TTT4_GOMOKU_CACHE_H
#define TTT4_GOMOKU_CACHE_H

#include <string.h>

#include "core/budget.h"

/* How a position's score stands to the stored one; an exact score is both. */
enum { AT_LEAST = 1, AT_MOST = 2 };

enum { MAX_CACHED_DEPTH = 1023, AGES = 4 };

typedef struct {
    unsigned check : 22; /* the key's highest bits */
    unsigned move : 10;
    signed score : 18;
    unsigned depth : 10;
    unsigned bound : 2; /* zero in an empty entry */
    unsigned age : 2;   /* of the search that wrote it */
} cache_entry;

/* A zeroed struct is an empty cache. A key may be in either entry of its bucket. An entry is one
 * word, so threads share it without locks. */
typedef struct {
    _Atomic uint64_t (*buckets)[2];
    uint32_t count; /* a power of two */
    unsigned age;
} gomoku_cache;

/* Readies the cache for a search, with as much room as that can use. False if it has no memory. */
bool ttt4_cache_open(gomoku_cache *cache, const ttt4_limits *limits);

void ttt4_cache_release(gomoku_cache *cache);

static inline unsigned cache_check(uint64_t key) {
    return (unsigned)(key >> 42);
}

static inline cache_entry cache_read(_Atomic uint64_t *slot) {
    _Static_assert(sizeof(cache_entry) == sizeof(uint64_t), "an entry is a word");
    uint64_t word = atomic_load_explicit(slot, memory_order_relaxed);
    cache_entry entry;
    memcpy(&entry, &word, sizeof entry);
    return entry;
}

/* The key's entry, or an empty one. */
static inline cache_entry cache_find(const gomoku_cache *cache, uint64_t key) {
    for (int i = 0; i < 2; i++) {
        cache_entry entry = cache_read(&cache->buckets[key & (cache->count - 1)][i]);
        if (entry.check == cache_check(key) && entry.bound) return entry;
    }
    return (cache_entry){0};
}

void ttt4_cache_store(gomoku_cache *cache, uint64_t key, int move, int score, int depth,
                      unsigned bound);

#endif
