#include "solver/table.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/thread.h"

enum { SLOTS = 8, FILL_BEFORE_GROWTH = 5, MOST_WORK = 1 << 30, CACHED_BYTES = 1 << 20 };

/* A bucket is the tags of its slots, which fill from the front, then each slot's key and entry.
 * A search for a key that is absent reads only the tags. */
typedef struct {
    struct {
        uint32_t hash;
        uint32_t work : 31; /* 0 in an empty slot */
        uint32_t is_final : 1;
    } tags[SLOTS];
    unsigned char slots[];
} tag_bucket;

void ttt4_solver_table_open(ttt4_solver_table *table, size_t key_size, size_t entry_size,
                            size_t memory) {
    table->key_size = key_size;
    table->entry_size = entry_size;
    table->bucket_size = sizeof(tag_bucket) + SLOTS * (key_size + entry_size);
    /* The margin covers a shard that is being copied, and the allocator's own waste. */
    uint64_t buckets = (memory - memory / 16) / table->bucket_size;
    table->shard_count = TABLE_SHARDS;
    while (table->shard_count > 1 && table->shard_count > buckets)
        table->shard_count /= 2;
    uint64_t each = buckets / table->shard_count, most = UINT32_MAX / SLOTS;
    table->most_buckets = (uint32_t)(each < most ? each : most) + !each;
}

void ttt4_solver_table_close(ttt4_solver_table *table) {
    for (table_shard *shard = table->shards; shard < table->shards + table->shard_count; shard++) {
        if (!shard->buckets) continue;
        free(shard->buckets);
        shard->buckets = NULL;
        shard->bucket_count = shard->filled = 0;
    }
    table->shard_count = 0;
    table->was_refused = false;
}

static table_shard *lock_shard(ttt4_solver_table *table, uint64_t hash) {
    table_shard *shard = &table->shards[hash >> 32 & (table->shard_count - 1)];
    while (table->is_shared && atomic_exchange_explicit(&shard->locked, true, memory_order_acquire))
        ttt4_thread_yield();
    return shard;
}

static void unlock_shard(const ttt4_solver_table *table, table_shard *shard) {
    if (table->is_shared) atomic_store_explicit(&shard->locked, false, memory_order_release);
}

static tag_bucket *bucket_at(const ttt4_solver_table *table, const table_shard *shard,
                             size_t index) {
    return (tag_bucket *)(shard->buckets + index * table->bucket_size);
}

static tag_bucket *bucket_for(const ttt4_solver_table *table, const table_shard *shard,
                              uint32_t hash) {
    return bucket_at(table, shard, (size_t)((uint64_t)hash * shard->bucket_count >> 32));
}

static unsigned char *slot_at(const ttt4_solver_table *table, tag_bucket *home, int slot) {
    return home->slots + (size_t)slot * (table->key_size + table->entry_size);
}

/* The key's slot, or -1. */
static int find_slot(const ttt4_solver_table *table, tag_bucket *home, uint32_t hash,
                     const void *key) {
    for (int slot = 0; slot < SLOTS; slot++) {
        if (home->tags[slot].hash == hash && home->tags[slot].work &&
            memcmp(slot_at(table, home, slot), key, table->key_size) == 0)
            return slot;
    }
    return -1;
}

/* Empties the slot of least work. The others pay its work, so that old entries fade in time. */
static int claim_slot(table_shard *shard, tag_bucket *home) {
    int least = 0;
    for (int slot = 1; slot < SLOTS; slot++)
        if (home->tags[slot].work < home->tags[least].work) least = slot;
    uint32_t lost = home->tags[least].work;
    shard->filled += !lost;
    for (int slot = 0; lost && slot < SLOTS; slot++)
        home->tags[slot].work = (home->tags[slot].work - lost + 1) & INT32_MAX;
    memset(&home->tags[least], 0, sizeof home->tags[least]);
    return least;
}

/* Small shards grow without asking, as all of them together are small. */
static void *allocate(ttt4_solver_table *table, const table_shard *shard, size_t bytes) {
    bool may_take =
        !shard->buckets || bytes < CACHED_BYTES / TABLE_SHARDS || ttt4_memory_can_spare(bytes);
    void *block = may_take ? malloc(bytes) : NULL;
    if (!block && shard->buckets) table->was_refused = true;
    return block;
}

static ttt4_status grow(ttt4_solver_table *table, table_shard *shard) {
    /* Halving down from the limit makes the last step a doubling too. */
    table_shard larger = {.bucket_count = table->most_buckets};
    while (larger.bucket_count / 2 > shard->bucket_count)
        larger.bucket_count /= 2;
    larger.buckets = allocate(table, shard, larger.bucket_count * table->bucket_size);
    if (!larger.buckets) return shard->buckets ? TTT4_OK : TTT4_ERR_NO_MEMORY;
    for (uint32_t index = 0; index < larger.bucket_count; index++)
        memset(bucket_at(table, &larger, index), 0, sizeof(tag_bucket));

    for (uint32_t index = 0; index < shard->bucket_count; index++) {
        tag_bucket *from = bucket_at(table, shard, index);
        for (int slot = 0; slot < SLOTS && from->tags[slot].work; slot++) {
            tag_bucket *to = bucket_for(table, &larger, from->tags[slot].hash);
            int place = claim_slot(&larger, to);
            to->tags[place] = from->tags[slot];
            memcpy(slot_at(table, to, place), slot_at(table, from, slot),
                   table->key_size + table->entry_size);
        }
    }
    free(shard->buckets);
    shard->buckets = larger.buckets;
    shard->bucket_count = larger.bucket_count;
    shard->filled = larger.filled;
    return TTT4_OK;
}

/* Without the lock, a shard that another thread may be growing cannot be read. */
void ttt4_solver_table_prefetch(const ttt4_solver_table *table, uint64_t hash) {
    const table_shard *shard = &table->shards[hash >> 32 & (table->shard_count - 1)];
    if (table->is_shared || !shard->buckets) return;
    const tag_bucket *home = bucket_for(table, shard, (uint32_t)hash);
    __builtin_prefetch(&home->tags[0]);
    __builtin_prefetch(&home->tags[SLOTS - 1]);
}

bool ttt4_solver_table_find(ttt4_solver_table *table, uint64_t hash, const void *key, void *entry) {
    table_shard *shard = lock_shard(table, hash);
    int slot = -1;
    if (shard->buckets) {
        tag_bucket *home = bucket_for(table, shard, (uint32_t)hash);
        slot = find_slot(table, home, (uint32_t)hash, key);
        if (slot >= 0)
            memcpy(entry, slot_at(table, home, slot) + table->key_size, table->entry_size);
    }
    unlock_shard(table, shard);
    return slot >= 0;
}

static void write_entry(const ttt4_solver_table *table, table_shard *shard, uint32_t hash,
                        const void *key, const void *entry, uint64_t work, bool is_final) {
    tag_bucket *home = bucket_for(table, shard, hash);
    int slot = find_slot(table, home, hash, key);
    if (slot < 0) {
        slot = claim_slot(shard, home);
        home->tags[slot].hash = hash;
        memcpy(slot_at(table, home, slot), key, table->key_size);
    }
    if (home->tags[slot].is_final) return;
    memcpy(slot_at(table, home, slot) + table->key_size, entry, table->entry_size);
    work += (uint64_t)home->tags[slot].work + 1;
    home->tags[slot].work = (work < MOST_WORK ? work : MOST_WORK) & INT32_MAX;
    home->tags[slot].is_final = is_final;
}

static bool should_grow(const ttt4_solver_table *table, const table_shard *shard) {
    if (shard->filled < shard->bucket_count * FILL_BEFORE_GROWTH) return false;
    bool is_small = shard->bucket_count * table->bucket_size < CACHED_BYTES / TABLE_SHARDS;
    return (is_small || shard->stored >= shard->filled / 2) &&
           shard->bucket_count < table->most_buckets && !(shard->buckets && table->was_refused);
}

ttt4_status ttt4_solver_table_store(ttt4_solver_table *table, uint64_t hash, const void *key,
                                    const void *entry, uint64_t work, bool is_final) {
    table_shard *shard = lock_shard(table, hash);
    ttt4_status status = TTT4_OK;
    if (shard->job != table->job) shard->stored = 0;
    shard->job = table->job;
    shard->stored += shard->stored < UINT32_MAX;
    if (should_grow(table, shard)) status = grow(table, shard);
    if (!status) write_entry(table, shard, (uint32_t)hash, key, entry, work, is_final);
    unlock_shard(table, shard);
    return status;
}
