/* The table: a proven range for each key, compared whole.
 *
 * A bucket holds three entries in a line of the cache, or two lines for wide boards, and forgets
 * the one that took least work. The table starts small and doubles in place as it fills. Threads
 * share it without waiting: a bucket's version is odd while it is written, a writer that finds it
 * so stores nothing, and a reader that sees it change finds nothing. */
#ifndef TTT4_SOLVER_GRAVITY_TABLE_H
#define TTT4_SOLVER_GRAVITY_TABLE_H

#include <stdatomic.h>
#include <stdlib.h>

#include "core/memory.h"
#include "solver/gravity/position.h"

enum { SLOTS = 3, BUCKET_BYTES = 64 * WORDS, FIRST_BUCKETS = 64 };

typedef struct {
    int8_t least, most;
    uint8_t move; /* the index of a cell whose move got `least`, or NO_INDEX */
    uint8_t work; /* the logarithm of its nodes; 0 in an empty slot */
} entry;

enum { NO_INDEX = 255 };

typedef struct {
    _Alignas(BUCKET_BYTES) atomic_uint version;
    _Atomic uint32_t entries[SLOTS];
    _Atomic uint64_t keys[SLOTS][KEY_WORDS];
} bucket;

typedef struct {
    void *block;
    bucket *buckets;
    size_t count, room, most; /* buckets in use, in the block, and within the limit */
    bool is_shared;
} gravity_table;

#define PEEK(atomic) atomic_load_explicit(&(atomic), memory_order_acquire)
#define POKE(atomic, value) atomic_store_explicit(&(atomic), value, memory_order_release)

HOT uint32_t hash_of(const position_key *key) {
    return (uint32_t)(key_hash(key) >> 32);
}

HOT bucket *bucket_for(const gravity_table *table, uint32_t hash) {
    return &table->buckets[(uint64_t)hash * table->count >> 32];
}

HOT bool holds(bucket *place, int slot, const position_key *key) {
    uint64_t difference = 0;
    for (int i = 0; i < KEY_WORDS; i++)
        difference |= PEEK(place->keys[slot][i]) ^ KEY_WORD(key, i);
    return !difference;
}

HOT entry entry_in(bucket *place, int slot) {
    uint32_t packed = PEEK(place->entries[slot]);
    entry found;
    memcpy(&found, &packed, sizeof found);
    return found;
}

/* Its `work` is 0 if there is none. */
HOT entry table_find(const gravity_table *table, uint32_t hash, const position_key *key) {
    bucket *place = bucket_for(table, hash);
    unsigned version = PEEK(place->version);
    for (int slot = 0; slot < SLOTS; slot++) {
        if (!holds(place, slot, key)) continue;
        entry found = entry_in(place, slot);
        if (PEEK(place->version) == (version & ~1U)) return found;
    }
    return (entry){0};
}

HOT void table_store(gravity_table *table, uint32_t hash, const position_key *key, entry news) {
    bucket *place = bucket_for(table, hash);
    unsigned version = PEEK(place->version) & ~1U;
    if (table->is_shared && !atomic_compare_exchange_strong(&place->version, &version, version + 1))
        return;
    int slot = 0;
    for (int each = 0; each < SLOTS; each++) {
        entry old = entry_in(place, each);
        if (holds(place, each, key)) {
            if (old.least >= news.least && old.move != NO_INDEX) news.move = old.move;
            if (old.least > news.least) news.least = old.least;
            if (old.most < news.most) news.most = old.most;
            if (old.work > news.work) news.work = old.work;
            slot = each;
            break;
        }
        if (old.work < entry_in(place, slot).work) slot = each;
    }
    uint32_t packed;
    memcpy(&packed, &news, sizeof packed);
    for (int i = 0; i < KEY_WORDS; i++)
        POKE(place->keys[slot][i], KEY_WORD(key, i));
    POKE(place->entries[slot], packed);
    if (table->is_shared) POKE(place->version, version + 2);
}

/* Moves the table to a block of `room` buckets, if the system has one. */
static bool table_move(gravity_table *table, size_t room) {
    size_t bytes = (room + 1) * BUCKET_BYTES;
    char *block =
        room < SMALL_BLOCK / BUCKET_BYTES || ttt4_memory_can_spare(bytes) ? malloc(bytes) : NULL;
    if (!block) return false;
    bucket *buckets = (void *)(block + (-(uintptr_t)block & (BUCKET_BYTES - 1)));
    if (bytes > SMALL_BLOCK) ttt4_memory_expect_scatter(block, bytes);
    if (table->count) memcpy(buckets, table->buckets, table->count * BUCKET_BYTES);
    free(table->block);
    table->block = block;
    table->buckets = buckets;
    table->room = room;
    return true;
}

static bool table_open(gravity_table *table, size_t memory) {
    uint64_t most = memory / BUCKET_BYTES;
    most = most < 2 ? 1 : most > 1U << 31 ? 1U << 31 : most - 1;
    int doublings = 0;
    while (most >> doublings >= 2 * FIRST_BUCKETS)
        doublings++;
    size_t count = (size_t)(most >> doublings);
    table->most = count << doublings;
    size_t small = SMALL_BLOCK / BUCKET_BYTES - 1;
    if (!table_move(table, table->most < small ? table->most : small)) return false;
    memset(table->buckets, 0, (table->count = count) * BUCKET_BYTES);
    return true;
}

/* The nodes that a table of this size serves. Most are of little worth, and a small table is quick.
 */
static inline uint64_t table_nodes(const gravity_table *table) {
    return 16 * (uint64_t)table->count;
}

/* Doubles the table unless it is shared or at its limit. A bucket splits into two that lie no
 * lower, so going down from the last overwrites nothing. */
static void table_grow(gravity_table *table) {
    while (table->most > table->room && 2 * table->count > table->room && !table->is_shared)
        if (!table_move(table, table->most)) table->most /= 2;
    if (2 * table->count > table->most || table->is_shared) return;
    table->count *= 2;
    for (size_t index = table->count / 2; index--;) {
        bucket old;
        memcpy(&old, &table->buckets[index], sizeof old);
        memset(&table->buckets[2 * index], 0, 2 * sizeof old);
        for (int slot = 0; slot < SLOTS && entry_in(&old, slot).work; slot++) {
            position_key key;
            memcpy(&key, old.keys[slot], sizeof key);
            table_store(table, hash_of(&key), &key, entry_in(&old, slot));
        }
    }
}

#endif
