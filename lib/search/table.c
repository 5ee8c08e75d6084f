#include "search/table.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/thread.h"

enum { SLOTS = 4, CACHE_LINE = 64, FADE_PER_ERA = 2, MOST_ADDED = 32 };

/* With keys of one word, a bucket is one cache line. */
typedef struct {
    atomic_bool is_locked;
    uint8_t era;
    uint8_t last_byte[SLOTS]; /* the key's length - 1 */
    uint8_t work[SLOTS], hint[SLOTS];
    uint32_t value[SLOTS];
    uint64_t keys[];
} bucket;

static size_t bucket_size(const ttt4_table *table) {
    return sizeof(bucket) + SLOTS * table->key_words * sizeof(uint64_t);
}

static bucket *bucket_at(const ttt4_table *table, size_t index) {
    return (bucket *)(table->first_bucket + index * bucket_size(table));
}

static size_t count_buckets(const ttt4_table *table) {
    return atomic_load_explicit(&table->buckets, memory_order_acquire);
}

/* A key whose bucket does not exist yet lives in the one that will be split to make it. */
static size_t index_of(uint64_t hash, size_t buckets) {
    size_t mask = (size_t)low_bits(highest_bit(buckets) + 1), index = (size_t)hash & mask;
    return index & mask >> (index >= buckets);
}

static void lock(bucket *home) {
    while (atomic_exchange_explicit(&home->is_locked, true, memory_order_acquire))
        ttt4_thread_yield();
}

static void unlock(bucket *home) {
    atomic_store_explicit(&home->is_locked, false, memory_order_release);
}

/* The key's bucket, locked. It may be split before the lock is had, but not after. */
static bucket *lock_home(const ttt4_table *table, uint64_t hash) {
    for (;;) {
        size_t index = index_of(hash, count_buckets(table));
        bucket *home = bucket_at(table, index);
        lock(home);
        if (index == index_of(hash, count_buckets(table))) return home;
        unlock(home);
    }
}

static inline bool holds(const bucket *home, int slot, const state_key *key, size_t room) {
    if (!home->work[slot] || home->last_byte[slot] != key->length - 1) return false;
    for (size_t i = 1; room > 1 && i < words_for(key->length); i++)
        if (home->keys[(size_t)slot * room + i] != key->words[i]) return false;
    return true;
}

/* The key's slot, or -1. Which slot matches is hard to predict, so no branch depends on that. */
static inline int slot_among(const bucket *home, const state_key *key, size_t room) {
    unsigned alike = 0;
    for (size_t slot = 0; slot < SLOTS; slot++)
        alike |= (unsigned)(home->keys[slot * room] == key->words[0]) << slot;
    for (; alike; alike &= alike - 1)
        if (holds(home, lowest_bit(alike), key, room)) return lowest_bit(alike);
    return -1;
}

static inline int slot_of(const ttt4_table *table, const bucket *home, const state_key *key) {
    /* As a constant, the commonest width leaves no loop. */
    return table->key_words == 1 ? slot_among(home, key, 1)
                                 : slot_among(home, key, table->key_words);
}

void ttt4_table_reset(ttt4_table *table, size_t limit) {
    free(table->memory);
    memset(table, 0, sizeof *table);
    table->limit = limit;
}

size_t ttt4_table_bytes(const ttt4_table *table) {
    return count_buckets(table) * bucket_size(table);
}

static inline table_entry entry_in(const ttt4_table *table, const bucket *home,
                                   const state_key *key) {
    int slot = slot_of(table, home, key);
    if (slot < 0) return (table_entry){0};
    return (table_entry){home->value[slot], home->work[slot], home->hint[slot]};
}

__attribute__((noinline)) static table_entry find_shared(const ttt4_table *table,
                                                         const state_key *key) {
    bucket *home = lock_home(table, key->hash);
    table_entry entry = entry_in(table, home, key);
    unlock(home);
    return entry;
}

table_entry ttt4_table_find(ttt4_table *table, const state_key *key) {
    size_t buckets = count_buckets(table);
    if (!buckets || words_for(key->length) > table->key_words) return (table_entry){0};
    if (table->sharers) return find_shared(table, key);
    return entry_in(table, bucket_at(table, index_of(key->hash, buckets)), key);
}

void ttt4_table_prefetch(const ttt4_table *table, const state_key *key) {
    size_t buckets = count_buckets(table);
    if (!buckets) return;
    const char *home = (const char *)bucket_at(table, index_of(key->hash, buckets));
    __builtin_prefetch(home);
    if (table->key_words > 1) __builtin_prefetch(home + CACHE_LINE);
}

/* Makes the next bucket from a copy of the one that it splits; each then drops the other's keys. */
static void add_bucket(ttt4_table *table) {
    size_t added = count_buckets(table);
    bucket *to = bucket_at(table, added);
    if (!added) {
        memset(to, 0, bucket_size(table));
        atomic_store_explicit(&table->buckets, 1, memory_order_release);
        return;
    }
    size_t deciding_bit = (size_t)bit(highest_bit(added));
    bucket *from = bucket_at(table, added ^ deciding_bit);
    if (table->sharers) lock(from);
    atomic_init(&to->is_locked, false);
    memcpy(&to->era, &from->era, bucket_size(table) - offsetof(bucket, era));
    for (size_t slot = 0; slot < SLOTS; slot++) {
        if (!from->work[slot]) continue;
        uint64_t hash =
            hash_words(from->keys + slot * table->key_words, from->last_byte[slot] + 1U);
        (hash & deciding_bit ? from : to)->work[slot] = 0;
    }
    atomic_store_explicit(&table->buckets, added + 1, memory_order_release);
    if (table->sharers) unlock(from);
}

static bool has_room_for_bucket(const ttt4_table *table) {
    size_t bytes = CACHE_LINE + (count_buckets(table) + 1) * bucket_size(table);
    return bytes <= table->reserved && bytes + table->spared <= table->limit;
}

static ttt4_status enlarge(ttt4_table *table) {
    size_t padding = table->memory ? (size_t)(table->first_bucket - table->memory) : 0;
    unsigned char *memory = ttt4_enlarge(table->memory, &table->reserved, table->limit);
    if (!memory && table->memory) table->limit = table->reserved; /* it settles for what it has */
    if (!memory) return table->memory ? TTT4_OK : TTT4_ERR_NO_MEMORY;
    ttt4_memory_expect_scatter(memory, table->reserved);
    table->memory = memory;
    table->first_bucket = memory;
    if (table->reserved >= CACHE_LINE) table->first_bucket += -(uintptr_t)memory % CACHE_LINE;
    memmove(table->first_bucket, memory + padding, count_buckets(table) * bucket_size(table));
    return TTT4_OK;
}

/* Adds buckets, as far as the limits allow. */
__attribute__((noinline)) static ttt4_status grow(ttt4_table *table) {
    size_t buckets = count_buckets(table);
    if (table->most_buckets && buckets >= table->most_buckets) return TTT4_OK;
    bool may_move = !table->sharers && can_enlarge(table->reserved, table->limit);
    ttt4_status status = may_move && !has_room_for_bucket(table) ? enlarge(table) : TTT4_OK;
    for (size_t i = 0; i <= buckets / 2 && i < MOST_ADDED && has_room_for_bucket(table); i++)
        add_bucket(table);
    return status;
}

ttt4_status ttt4_table_share(ttt4_table *table, int sharers) {
    bool will_move = sharers && table->memory && can_enlarge(table->reserved, table->limit);
    ttt4_status status = will_move ? enlarge(table) : TTT4_OK;
    if (!status) table->sharers = sharers;
    return status;
}

/* The slot that is empty or took the least work, after old work has faded. */
static int cheapest_slot(bucket *home, uint8_t era) {
    int fading = FADE_PER_ERA * (uint8_t)(era - home->era), cheapest = 0;
    home->era = era;
    for (int slot = 0; fading && slot < SLOTS; slot++) {
        int work = home->work[slot];
        home->work[slot] = (uint8_t)(work > fading ? work - fading : work > 0);
    }
    for (int slot = 1; slot < SLOTS; slot++)
        cheapest = home->work[slot] < home->work[cheapest] ? slot : cheapest;
    return cheapest;
}

/* Readies the table for one more key. */
static ttt4_status make_room(ttt4_table *table, size_t key_words) {
    if (key_words > table->key_words && !table->sharers) { /* start again, with wider slots */
        table->key_words = key_words;
        table->entries = 0;
        atomic_store(&table->buckets, 0);
    }
    /* With under one and a half entries to a bucket, few buckets overflow. */
    size_t buckets = count_buckets(table);
    return table->entries >= buckets + buckets / 2 ? grow(table) : TTT4_OK;
}

ttt4_status ttt4_table_store(ttt4_table *table, const state_key *key, table_entry entry,
                             bool is_owner) {
    size_t key_words = words_for(key->length);
    ttt4_status status = is_owner ? make_room(table, key_words) : TTT4_OK;
    size_t buckets = count_buckets(table);
    if (status || !buckets || key_words > table->key_words) {
        if (is_owner) table->forgotten++;
        return status;
    }
    bucket *home = table->sharers ? lock_home(table, key->hash)
                                  : bucket_at(table, index_of(key->hash, buckets));
    int slot = slot_of(table, home, key);
    if (slot < 0) {
        slot = cheapest_slot(home, table->era);
        /* The owner counts for all the threads, which store at about its rate. */
        if (is_owner)
            table->entries += home->work[slot] ? 0 : (size_t)(table->sharers + !table->sharers);
        if (is_owner) table->forgotten += home->work[slot] != 0;
        home->work[slot] = 0;
        home->last_byte[slot] = (uint8_t)(key->length - 1);
        for (size_t i = 0; i < key_words; i++)
            home->keys[(size_t)slot * table->key_words + i] = key->words[i];
    }
    if (entry.work > home->work[slot]) home->work[slot] = entry.work;
    home->value[slot] = entry.value;
    home->hint[slot] = entry.hint;
    if (table->sharers) unlock(home);
    return TTT4_OK;
}
