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

/* The new index is built from the records, so the old one need not be held beside it. */
static ttt4_status double_index(ttt4_keymap *map) {
    size_t slots = map->slots ? 2 * map->slots : FIRST_SLOTS;
    if (slots > (map->limit - map->used) / sizeof *map->index) return TTT4_ERR_MEMORY_LIMIT;
    uint64_t *index = calloc(slots, sizeof *index);
    if (!index) return TTT4_ERR_NO_MEMORY;
    free(map->index);
    map->index = index;
    map->slots = slots;
    state_key key;
    for (size_t offset = 0; offset < map->used; offset += record_size(map, key.length)) {
        if (map->budget && !budget_step(map->budget)) return map->budget->stopped;
        key.length = map->records[offset] + (size_t)1;
        key.words[words_for(key.length) - 1] = 0;
        memcpy(key.words, map->records + offset + 1, key.length);
        key.hash = hash_words(key.words, key.length);
        *probe(map, &key) = index_entry(key.hash, offset);
    }
    return TTT4_OK;
}

static bool make_room(ttt4_keymap *map, size_t bytes) {
    if (bytes <= map->reserved) return true;
    if (!can_enlarge(map->reserved, map->limit)) return false;
    unsigned char *records = ttt4_enlarge(map->records, &map->reserved, map->limit);
    if (records) map->records = records;
    return records != NULL;
}

ttt4_status ttt4_keymap_enter(ttt4_keymap *map, const state_key *key, size_t *value) {
    ttt4_status status = map->count >= map->slots / 4 * 3 ? double_index(map) : TTT4_OK;
    if (status) return status;

    uint64_t *entry = probe(map, key);
    if (!*entry) {
        size_t end = map->used + record_size(map, key->length);
        if (end > map->limit - map->slots * sizeof *map->index) return TTT4_ERR_MEMORY_LIMIT;
        if (!make_room(map, end)) return TTT4_ERR_NO_MEMORY;
        unsigned char *record = map->records + map->used;
        record[0] = (unsigned char)(key->length - 1);
        memcpy(record + 1, key->words, key->length);
        memset(record + 1 + key->length, 0, map->value_size);
        *entry = index_entry(key->hash, map->used);
        map->used = end;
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
