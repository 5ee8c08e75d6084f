#include "gomoku/cache.h"

#include <stdlib.h>

#include "core/memory.h"

enum { FEWEST_BUCKETS = 64, MOST_BUCKETS = 1 << 26, BUCKETS_PER_NODE = 4, SHALLOW = 20 };
#define NODES_PER_SECOND 2e5

/* More room than a search can fill would only cost page faults. */
static uint32_t buckets_for(const ttt4_limits *limits, uint32_t present) {
    uint64_t nodes = limits->depth < SHALLOW ? 16u << limits->depth : MOST_BUCKETS;
    if (limits->nodes && limits->nodes < nodes) nodes = limits->nodes;
    if (limits->seconds > 0 && limits->seconds * NODES_PER_SECOND < (double)nodes)
        nodes = (uint64_t)(limits->seconds * NODES_PER_SECOND) * (uint64_t)limits->threads;
    uint32_t count = FEWEST_BUCKETS;
    while (count < MOST_BUCKETS && (count < present || count < nodes * BUCKETS_PER_NODE) &&
           count <= limits->memory / (4 * sizeof(cache_entry)))
        count *= 2;
    return count;
}

bool ttt4_cache_open(gomoku_cache *cache, const ttt4_limits *limits) {
    uint32_t count = buckets_for(limits, cache->count);
    cache->age = (cache->age + 1) % AGES;
    if (count == cache->count) return true;
    ttt4_cache_release(cache);
    while (count * sizeof *cache->buckets > SMALL_BLOCK &&
           !ttt4_memory_can_spare(count * sizeof *cache->buckets))
        count /= 2;
    cache->buckets = calloc(count, sizeof *cache->buckets);
    if (cache->buckets) cache->count = count;
    return cache->buckets != NULL;
}

void ttt4_cache_release(gomoku_cache *cache) {
    free(cache->buckets);
    *cache = (gomoku_cache){0};
}

/* The first entry of a bucket keeps the deepest result of this search, the second the latest. */
void ttt4_cache_store(gomoku_cache *cache, uint64_t key, int move, int score, int depth,
                      unsigned bound) {
    _Atomic uint64_t *slot = cache->buckets[key & (cache->count - 1)];
    cache_entry entry = cache_read(slot);
    if (entry.check != cache_check(key) && entry.age == cache->age && (int)entry.depth > depth)
        slot++;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion" /* there is no cast to a bit-field */
    entry =
        (cache_entry){cache_check(key), (unsigned)move, score, (unsigned)depth, bound, cache->age};
#pragma GCC diagnostic pop
    uint64_t word;
    memcpy(&word, &entry, sizeof word);
    atomic_store_explicit(slot, word, memory_order_relaxed);
}
