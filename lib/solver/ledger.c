#include "solver/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "core/thread.h"

enum { SLOTS = 8, FILL_BEFORE_GROWTH = 5, MOST_WORK = 1 << 30 };

/* A table that has taken all the system's memory leaves this much to the stack and the caller. */
enum { RESERVE = 1 << 20 };

/* A bucket is the tags of its slots, which fill from the front, then each slot's key and record.
 * A search for a key that is absent reads only the tags. */
typedef struct {
    struct {
        uint32_t hash;
        uint32_t work : 31; /* 0 in an empty slot */
        uint32_t is_final : 1;
    } tags[SLOTS];
    unsigned char entries[];
} bucket;

void ttt4_ledger_open(ttt4_ledger *ledger, size_t key_size, size_t record_size, size_t memory) {
    ledger->key_size = key_size;
    ledger->record_size = record_size;
    ledger->bucket_size = sizeof(bucket) + SLOTS * (key_size + record_size);
    /* The margin covers a shard that is being copied, and the allocator's own waste. */
    uint64_t buckets = (memory - memory / 16) / ledger->bucket_size;
    ledger->shard_count = LEDGER_SHARDS;
    while (ledger->shard_count > 1 && ledger->shard_count > buckets)
        ledger->shard_count /= 2;
    uint64_t each = buckets / ledger->shard_count, most = UINT32_MAX / SLOTS;
    ledger->most_buckets = (uint32_t)(each < most ? each : most) + !each;
}

void ttt4_ledger_close(ttt4_ledger *ledger) {
    for (ledger_shard *shard = ledger->shards; shard < ledger->shards + ledger->shard_count;
         shard++) {
        if (!shard->buckets) continue;
        free(shard->buckets);
        shard->buckets = NULL;
        shard->bucket_count = shard->filled = 0;
    }
    ledger->shard_count = 0;
    ledger->was_refused = false;
    free(atomic_exchange(&ledger->reserve, NULL));
}

static ledger_shard *lock_shard(ttt4_ledger *ledger, uint64_t hash) {
    ledger_shard *shard = &ledger->shards[hash >> 32 & (ledger->shard_count - 1)];
    while (ledger->is_shared &&
           atomic_exchange_explicit(&shard->locked, true, memory_order_acquire))
        ttt4_thread_yield();
    return shard;
}

static void unlock_shard(const ttt4_ledger *ledger, ledger_shard *shard) {
    if (ledger->is_shared) atomic_store_explicit(&shard->locked, false, memory_order_release);
}

static bucket *bucket_at(const ttt4_ledger *ledger, const ledger_shard *shard, size_t index) {
    return (bucket *)(shard->buckets + index * ledger->bucket_size);
}

static bucket *bucket_for(const ttt4_ledger *ledger, const ledger_shard *shard, uint32_t hash) {
    return bucket_at(ledger, shard, (size_t)((uint64_t)hash * shard->bucket_count >> 32));
}

static unsigned char *entry_at(const ttt4_ledger *ledger, bucket *home, int slot) {
    return home->entries + (size_t)slot * (ledger->key_size + ledger->record_size);
}

/* The key's slot, or -1. */
static int find_slot(const ttt4_ledger *ledger, bucket *home, uint32_t hash, const void *key) {
    for (int slot = 0; slot < SLOTS; slot++) {
        if (home->tags[slot].hash == hash && home->tags[slot].work &&
            memcmp(entry_at(ledger, home, slot), key, ledger->key_size) == 0)
            return slot;
    }
    return -1;
}

/* Empties the slot of least work. The others pay its work, so that old records fade in time. */
static int claim_slot(ledger_shard *shard, bucket *home) {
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

/* Shards grow in step, so the first one can tell when the table is large enough for a reserve. */
static void *allocate(ttt4_ledger *ledger, const ledger_shard *shard, size_t bytes) {
    bool needs_reserve = shard == ledger->shards && bytes >= RESERVE / LEDGER_SHARDS;
    if (needs_reserve && !ledger->reserve) ledger->reserve = malloc(RESERVE);
    void *block = needs_reserve && !ledger->reserve ? NULL : malloc(bytes);
    if (!block && shard->buckets) {
        ledger->was_refused = true;
        free(atomic_exchange(&ledger->reserve, NULL));
    }
    return block;
}

static ttt4_status grow(ttt4_ledger *ledger, ledger_shard *shard) {
    /* Halving down from the limit makes the last step a doubling too. */
    ledger_shard larger = {.bucket_count = ledger->most_buckets};
    while (larger.bucket_count / 2 > shard->bucket_count)
        larger.bucket_count /= 2;
    larger.buckets = allocate(ledger, shard, larger.bucket_count * ledger->bucket_size);
    if (!larger.buckets) return shard->buckets ? TTT4_OK : TTT4_ERR_NO_MEMORY;
    for (uint32_t index = 0; index < larger.bucket_count; index++)
        memset(bucket_at(ledger, &larger, index), 0, sizeof(bucket));

    for (uint32_t index = 0; index < shard->bucket_count; index++) {
        bucket *from = bucket_at(ledger, shard, index);
        for (int slot = 0; slot < SLOTS && from->tags[slot].work; slot++) {
            bucket *to = bucket_for(ledger, &larger, from->tags[slot].hash);
            int place = claim_slot(&larger, to);
            to->tags[place] = from->tags[slot];
            memcpy(entry_at(ledger, to, place), entry_at(ledger, from, slot),
                   ledger->key_size + ledger->record_size);
        }
    }
    free(shard->buckets);
    shard->buckets = larger.buckets;
    shard->bucket_count = larger.bucket_count;
    shard->filled = larger.filled;
    return TTT4_OK;
}

bool ttt4_ledger_find(ttt4_ledger *ledger, uint64_t hash, const void *key, void *record) {
    ledger_shard *shard = lock_shard(ledger, hash);
    int slot = -1;
    if (shard->buckets) {
        bucket *home = bucket_for(ledger, shard, (uint32_t)hash);
        slot = find_slot(ledger, home, (uint32_t)hash, key);
        if (slot >= 0)
            memcpy(record, entry_at(ledger, home, slot) + ledger->key_size, ledger->record_size);
    }
    unlock_shard(ledger, shard);
    return slot >= 0;
}

static void write_record(const ttt4_ledger *ledger, ledger_shard *shard, uint32_t hash,
                         const void *key, const void *record, uint64_t work, bool is_final) {
    bucket *home = bucket_for(ledger, shard, hash);
    int slot = find_slot(ledger, home, hash, key);
    if (slot < 0) {
        slot = claim_slot(shard, home);
        home->tags[slot].hash = hash;
        memcpy(entry_at(ledger, home, slot), key, ledger->key_size);
    }
    if (home->tags[slot].is_final) return;
    memcpy(entry_at(ledger, home, slot) + ledger->key_size, record, ledger->record_size);
    work += (uint64_t)home->tags[slot].work + 1;
    home->tags[slot].work = (work < MOST_WORK ? work : MOST_WORK) & INT32_MAX;
    home->tags[slot].is_final = is_final;
}

ttt4_status ttt4_ledger_store(ttt4_ledger *ledger, uint64_t hash, const void *key,
                              const void *record, uint64_t work, bool is_final) {
    ledger_shard *shard = lock_shard(ledger, hash);
    ttt4_status status = TTT4_OK;
    if (shard->filled >= shard->bucket_count * FILL_BEFORE_GROWTH &&
        shard->bucket_count < ledger->most_buckets && !(shard->buckets && ledger->was_refused))
        status = grow(ledger, shard);
    if (!status) write_record(ledger, shard, (uint32_t)hash, key, record, work, is_final);
    unlock_shard(ledger, shard);
    return status;
}
