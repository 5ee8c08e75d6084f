/* A state's key, padded with zeros to whole words. */
#ifndef TTT4_SEARCH_KEY_H
#define TTT4_SEARCH_KEY_H

#include <string.h>
#include <ttt4/state.h>

#include "core/bits.h"

typedef struct {
    size_t length; /* in bytes */
    uint64_t hash;
    uint64_t words[TTT4_MAX_KEY / 8];
} state_key;

static inline size_t words_for(size_t bytes) {
    return (bytes + 7) / 8;
}

static inline bool is_same_key(const state_key *a, const state_key *b) {
    return a->hash == b->hash && a->length == b->length && !memcmp(a->words, b->words, a->length);
}

/* Chooses where a key is stored; never whether two keys are equal. */
static inline uint64_t hash_words(const uint64_t *words, size_t length) {
    uint64_t hash = length;
    for (size_t i = 0; i < words_for(length); i++)
        hash = mix_bits(hash ^ little_endian(words[i]));
    return hash;
}

#endif
