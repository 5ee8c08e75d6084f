#include "search/table.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { SLOTS_PER_BUCKET = 4, CACHE_LINE = 64 };

static size_t slot_size(const ttt4_table *table) {
    return sizeof(table_entry) + table->key_words * sizeof(uint64_t);
}

/* Buckets start on a cache line, which one of one-word keys fills exactly. */
static table_entry *slot_at(const ttt4_table *table, size_t bucket, size_t slot) {
    unsigned char *first = table->memory + -(uintptr_t)table->memory % CACHE_LINE;
    return (table_entry *)(first + (bucket * SLOTS_PER_BUCKET + slot) * slot_size(table));
}

/* A key whose bucket does not exist yet lives in the one that will be split to make it. */
static size_t bucket_of(const ttt4_table *table, uint64_t hash) {
    size_t bucket = (size_t)hash & table->mask;
    return bucket & table->mask >> (bucket >= table->buckets);
}

/* It folds the words together with no early exit, as which slot matches is hard to predict. */
static inline bool holds(const table_entry *entry, const state_key *key, size_t key_words) {
    uint64_t difference = entry->length ^ key->length;
    for (size_t i = 0; i < key_words; i++)
        difference |= entry->key[i] ^ key->words[i];
    return !difference;
}

static inline table_entry *find_in(const ttt4_table *table, const state_key *key,
                                   size_t key_words) {
    size_t bucket = bucket_of(table, key->hash), found = 0;
    for (size_t slot = 0; slot < SLOTS_PER_BUCKET; slot++)
        found += (slot + 1) * holds(slot_at(table, bucket, slot), key, key_words);
    return found ? slot_at(table, bucket, found - 1) : NULL;
}

void ttt4_table_reset(ttt4_table *table, size_t limit) {
    free(table->memory);
    *table = (ttt4_table){.limit = limit};
}

const table_entry *ttt4_table_find(const ttt4_table *table, const state_key *key) {
    if (!table->buckets || words_for(key->length) > table->key_words) return NULL;
    /* As a constant, the commonest width leaves no loop. */
    if (table->key_words == 1) return find_in(table, key, 1);
    return find_in(table, key, words_for(key->length));
}

void ttt4_table_prefetch(const ttt4_table *table, const state_key *key) {
    if (table->buckets) __builtin_prefetch(slot_at(table, bucket_of(table, key->hash), 0));
}

static void add_bucket(ttt4_table *table) {
    size_t added = table->buckets++;
    memset(slot_at(table, added, 0), 0, SLOTS_PER_BUCKET * slot_size(table));
    if (!added) return;
    if (added > table->mask) table->mask = 2 * table->mask + 1;
    for (size_t slot = 0; slot < SLOTS_PER_BUCKET; slot++) {
        table_entry *entry = slot_at(table, added & table->mask >> 1, slot);
        if (!entry->length || bucket_of(table, hash_words(entry->key, entry->length)) != added)
            continue;
        memcpy(slot_at(table, added, slot), entry, slot_size(table));
        entry->length = entry->work = 0;
    }
}

/* Starts again, empty, with slots wide enough for a longer key. */
static ttt4_status widen(ttt4_table *table, size_t key_words) {
    if (!table->memory) {
        table->reserved = table->limit;
        table->memory = ttt4_reserve(&table->reserved);
        if (!table->memory) return TTT4_ERR_NO_MEMORY;
    }
    table->key_words = key_words;
    table->buckets = table->mask = table->entries = 0;
    size_t usable = table->reserved > CACHE_LINE ? table->reserved - CACHE_LINE : 0;
    table->max_buckets = usable / (SLOTS_PER_BUCKET * slot_size(table));
    return TTT4_OK;
}

/* The slot that is empty or took the least work, cleared. */
static table_entry *claim_slot(ttt4_table *table, const state_key *key) {
    size_t bucket = bucket_of(table, key->hash);
    table_entry *cheapest = slot_at(table, bucket, 0);
    for (size_t slot = 1; slot < SLOTS_PER_BUCKET; slot++)
        if (slot_at(table, bucket, slot)->work < cheapest->work)
            cheapest = slot_at(table, bucket, slot);
    table->entries += !cheapest->length;
    cheapest->work = 0;
    return cheapest;
}

ttt4_status ttt4_table_store(ttt4_table *table, const state_key *key, score_range range,
                             uint64_t nodes, size_t hint) {
    size_t key_words = words_for(key->length);
    ttt4_status status = key_words > table->key_words ? widen(table, key_words) : TTT4_OK;
    if (status || !table->max_buckets) return status;
    /* With under one and a half entries to a bucket, few buckets overflow. */
    if (table->buckets < table->max_buckets &&
        table->entries >= table->buckets + table->buckets / 2)
        add_bucket(table);

    table_entry *entry = find_in(table, key, key_words);
    if (!entry) entry = claim_slot(table, key);
    uint8_t work = (uint8_t)(highest_bit(nodes | 1) + 1);
    if (work > entry->work) entry->work = work;
    entry->range = range;
    entry->length = (uint16_t)key->length;
    entry->hint = hint <= UINT8_MAX ? (uint8_t)hint : 0;
    for (size_t i = 0; i < key_words; i++)
        entry->key[i] = key->words[i];
    return TTT4_OK;
}
