/* What the search has guessed of positions, under hashed keys. Nothing in it is proof. */
#ifndef TTT4_GOMOKU_CACHE_H
#define TTT4_GOMOKU_CACHE_H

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

/* A zeroed struct is an empty cache. A key may be in either entry of its bucket. */
typedef struct {
    cache_entry (*buckets)[2];
    uint32_t count; /* a power of two */
    unsigned age;
} gomoku_cache;

/* Readies the cache for a search, with as much room as that can use. False if it has no memory. */
bool ttt4_cache_open(gomoku_cache *cache, const ttt4_limits *limits);

void ttt4_cache_release(gomoku_cache *cache);

static inline unsigned cache_check(uint64_t key) {
    return (unsigned)(key >> 42);
}

/* The key's entry, or NULL. */
static inline const cache_entry *cache_find(const gomoku_cache *cache, uint64_t key) {
    const cache_entry *bucket = cache->buckets[key & (cache->count - 1)];
    for (int i = 0; i < 2; i++)
        if (bucket[i].check == cache_check(key) && bucket[i].bound) return &bucket[i];
    return NULL;
}

void ttt4_cache_store(gomoku_cache *cache, uint64_t key, int move, int score, int depth,
                      unsigned bound);

#endif
