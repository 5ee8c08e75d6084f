/* What the libFuzzer targets share. scripts/fuzz builds and runs them. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdlib.h>
#include <string.h>
#include <ttt4/ttt4.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds) {
    if (!holds) abort();
}

/* The data as a string of just that length, which the caller frees. */
static inline char *string_from(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text != NULL);
    memcpy(text, data, size);
    return text;
}

/* An empty board of a size, and under a mix of rules, that two bytes choose. */
static inline ttt4_game *board_from(const uint8_t *data) {
    ttt4_rules rules = {.size = sizeof rules,
                        .rows = data[0] % TTT4_MAX_SIDE + 1,
                        .cols = data[1] % TTT4_MAX_SIDE + 1,
                        .variant = data[0] / TTT4_MAX_SIDE % 8U};
    ttt4_game *game = NULL;
    require(ttt4_game_new(&rules, &game) == TTT4_OK);
    return game;
}

static inline void require_same_game(const ttt4_game *a, const ttt4_game *b) {
    uint8_t keys[2][TTT4_MAX_KEY] = {{0}};
    const ttt4_state_ops *ops = ttt4_game_state((ttt4_game *)a).ops;
    require(ops->key(a, keys[0], TTT4_MAX_KEY) == ops->key(b, keys[1], TTT4_MAX_KEY));
    require(memcmp(keys[0], keys[1], TTT4_MAX_KEY) == 0);
    require(ttt4_game_outcome(a) == ttt4_game_outcome(b));
}

static inline void require_explained(const ttt4_parse_error *error, const char *text) {
    require(*error->message && error->offset <= strlen(text));
    for (const char *at = error->message; *at; at++)
        require(*at >= ' ' && *at <= '~');
}

#endif
