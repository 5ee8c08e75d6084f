#include "search/keymap.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { OFFSET_BITS = 44, FIRST_SLOTS = 256 };

static uint64_t index_entry(uint64_t hash, size_t offset) {
    return (hash & ~low_bits(OFFSET_BITS)) | (offset + 1);
}

static size_t record_size(const ttt4_keymap *map, size_t key_length) {
    return 1 + key_length + map->value_size;
}

/* The slot that holds the key, or else the empty one where it belongs. */
static uint64_t *probe(const ttt4_keymap *map, const state_key *key) {
    for (size_t slot = (size_t)key->hash;; slot++) {
        uint64_t *entry = &map->index[slot & (map->slots - 1)];
        if (!*entry) return entry;
        if ((*entry ^ key->hash) >> OFFSET_BITS) continue;
        const unsigned char *record = map->records + (*entry & low_bits(OFFSET_BITS)) - 1;
        if (record[0] == key->length - 1 && memcmp(record + 1, key->words, key->length) == 0)
            return entry;
    }
}

static size_t slots_with(const ttt4_keymap *map, size_t keys) {
    size_t slots = map->slots ? map->slots : FIRST_SLOTS;
    while (map->count + keys > slots / 4 * 3)
        slots *= 2;
    return slots;
}

size_t ttt4_keymap_bytes_with(const ttt4_keymap *map, size_t keys, size_t key_bytes) {
    return map->used + keys * record_size(map, 0) + key_bytes +
           slots_with(map, keys) * sizeof *map->index;
}

static ttt4_status fill_index(ttt4_keymap *map, ttt4_budget *budget) {
    for (state_key key; map->indexed < map->used; map->indexed += record_size(map, key.length)) {
        if (budget && !budget_step(budget)) return budget->stopped;
        key.length = map->records[map->indexed] + (size_t)1;
        key.words[words_for(key.length) - 1] = 0;
        memcpy(key.words, map->records + map->indexed + 1, key.length);
        key.hash = hash_words(key.words, key.length);
        *probe(map, &key) = index_entry(key.hash, map->indexed);
    }
    return TTT4_OK;
}

/* The new index is built from the records, so the old one need not be held beside it. */
ttt4_status ttt4_keymap_make_room(ttt4_keymap *map, size_t keys, ttt4_budget *budget) {
    size_t slots = slots_with(map, keys);
    if (slots > map->slots) {
        if (slots > (map->limit - map->used) / sizeof *map->index) return TTT4_ERR_MEMORY_LIMIT;
        uint64_t *index = calloc(slots, sizeof *index);
        if (!index) return TTT4_ERR_NO_MEMORY;
        ttt4_memory_expect_scatter(index, slots * sizeof *index);
        free(map->index);
        map->index = index;
        map->slots = slots;
        map->indexed = 0;
    }
    return fill_index(map, budget);
}

void ttt4_keymap_prefetch_slot(const ttt4_keymap *map, const state_key *key) {
    if (map->slots) __builtin_prefetch(&map->index[key->hash & (map->slots - 1)]);
}

void ttt4_keymap_prefetch_record(const ttt4_keymap *map, const state_key *key) {
    for (size_t slot = (size_t)key->hash;; slot++) {
        uint64_t entry = map->index[slot & (map->slots - 1)];
        if (entry && (entry ^ key->hash) >> OFFSET_BITS) continue;
        if (entry) __builtin_prefetch(map->records + (entry & low_bits(OFFSET_BITS)));
        return;
    }
}

/* A key's search passes only the slots of earlier keys, so later ones can simply be emptied. */
void ttt4_keymap_go_back(ttt4_keymap *map, ttt4_keymap_mark mark) {
    for (uint64_t *entry = map->index; mark.used < map->indexed && entry < map->index + map->slots;
         entry++)
        if ((*entry & low_bits(OFFSET_BITS)) > mark.used) *entry = 0;
    if (map->indexed > mark.used) map->indexed = mark.used;
    map->used = mark.used;
    map->count = mark.count;
    fill_index(map, NULL);
}

static bool reserve_records(ttt4_keymap *map, size_t bytes) {
    if (bytes <= map->reserved) return true;
    if (!can_enlarge(map->reserved, map->limit)) return false;
    unsigned char *records = ttt4_enlarge(map->records, &map->reserved, map->limit);
    if (!records) return false;
    map->records = records;
    ttt4_memory_expect_scatter(records, map->reserved);
    return bytes <= map->reserved;
}

ttt4_status ttt4_keymap_enter(ttt4_keymap *map, const state_key *key, size_t *value) {
    bool is_ready = map->count < map->slots / 4 * 3 && map->indexed == map->used;
    ttt4_status status = is_ready ? TTT4_OK : ttt4_keymap_make_room(map, 1, map->budget);
    if (status) return status;

    uint64_t *entry = probe(map, key);
    if (!*entry) {
        size_t end = map->used + record_size(map, key->length);
        if (end > map->limit - map->slots * sizeof *map->index) return TTT4_ERR_MEMORY_LIMIT;
        if (!reserve_records(map, end)) return TTT4_ERR_NO_MEMORY;
        unsigned char *record = map->records + map->used;
        record[0] = (unsigned char)(key->length - 1);
        memcpy(record + 1, key->words, key->length);
        memset(record + 1 + key->length, 0, map->value_size);
        *entry = index_entry(key->hash, map->used);
        map->indexed = map->used = end;
        map->count++;
    }
    *value = (size_t)(*entry & low_bits(OFFSET_BITS)) + key->length;
    return TTT4_OK;
}

bool ttt4_keymap_find(const ttt4_keymap *map, const state_key *key, size_t *value) {
    uint64_t entry = map->slots ? *probe(map, key) : 0;
    *value = (size_t)(entry & low_bits(OFFSET_BITS)) + key->length;
    return entry != 0;
}

void ttt4_keymap_free(ttt4_keymap *map) {
    free(map->records);
    free(map->index);
}
