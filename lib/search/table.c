#include "search/table.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { SLOTS_PER_BUCKET = 4, CACHE_LINE = 64 };

static size_t slot_size(const ttt4_table *table) {
    return sizeof(table_entry) + table->key_words * sizeof(uint64_t);
}

/* Buckets start on a cache line, which one of one-word keys fills exactly. */
static size_t padding_of(const unsigned char *memory) {
    return -(uintptr_t)memory % CACHE_LINE;
}

static table_entry *slot_at(const ttt4_table *table, size_t bucket, size_t slot) {
    size_t offset = (bucket * SLOTS_PER_BUCKET + slot) * slot_size(table);
    return (table_entry *)(table->memory + padding_of(table->memory) + offset);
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

static bool has_room_for_bucket(const ttt4_table *table) {
    return CACHE_LINE + (table->buckets + 1) * SLOTS_PER_BUCKET * slot_size(table) <=
           table->reserved;
}

/* Adds a bucket, if the limit allows. */
static ttt4_status grow(ttt4_table *table) {
    if (!has_room_for_bucket(table) && can_enlarge(table->reserved, table->limit)) {
        size_t padding = padding_of(table->memory);
        unsigned char *memory = ttt4_enlarge(table->memory, &table->reserved, table->limit);
        if (!memory) return TTT4_ERR_NO_MEMORY;
        table->memory = memory;
        if (table->buckets)
            memmove(slot_at(table, 0, 0), memory + padding,
                    table->buckets * SLOTS_PER_BUCKET * slot_size(table));
    }
    if (has_room_for_bucket(table)) add_bucket(table);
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
    if (key_words > table->key_words) { /* start again, empty, with wider slots */
        table->key_words = key_words;
        table->buckets = table->mask = table->entries = 0;
    }
    /* With under one and a half entries to a bucket, few buckets overflow. */
    bool is_crowded = table->entries >= table->buckets + table->buckets / 2;
    ttt4_status status = is_crowded ? grow(table) : TTT4_OK;
    if (status || !table->buckets) return status;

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
