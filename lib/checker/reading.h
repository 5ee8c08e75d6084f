/* What the checker's files share: the certificate as it is read, its board, and what a set of rules
 * must offer. Any fault jumps out of the check, so whatever returns has found nothing wrong. */
#ifndef TTT4_CHECKER_READING_H
#define TTT4_CHECKER_READING_H

#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "checker.h"

enum { MOST_SIDE = 26, MOST_CELLS = MOST_SIDE * MOST_SIDE, MOST_LINES = 4 * MOST_CELLS };
enum { MOST_GRAVITY_CELLS = 128 };

typedef struct {
    const unsigned char *bytes;
    size_t size, at;
    unsigned char *is_lemma; /* a bit for each byte: a proven lemma begins there */
    verdict *found;
    jmp_buf escape;

    int rows, cols, k, cell_count, line_count;
    char marks[MOST_CELLS + 1], mover;
    int first[MOST_LINES], step[MOST_LINES];        /* a line's cells are first + i * step */
    int16_t through[MOST_CELLS][4 * MOST_SIDE + 1]; /* each cell's lines, and then -1 */
    bool is_exact;
    int16_t flanked[MOST_CELLS][2 * 4 + 1]; /* the same for the lines that it flanks, if exact */

    /* Of the rules' own type: the lemma that is being used, the game of the lemma that is being
     * proven, and more for its branches: one for each cell, and one to spare. */
    void *games;
} checker;

typedef struct {
    size_t game_size;
    /* Reads a lemma, and requires that its proof is right. */
    void (*check_lemma)(checker *c);
    /* Reads a reference, and requires that its lemma shows this of the position. */
    void (*check_claim)(checker *c, char prover, bool must_win);
} rule_set;

extern const rule_set ttt4_checker_plain, ttt4_checker_gravity;

#define FOR_LINES_THROUGH(cell, line)                                                              \
    for (const int16_t *next = c->through[cell]; ((line) = *next) >= 0; next++)

#define FOR_LINES_FLANKED_BY(cell, line)                                                           \
    for (const int16_t *next = c->flanked[cell]; ((line) = *next) >= 0; next++)

static inline void require(checker *c, bool holds, const char *fault) {
    if (holds) return;
    c->found->fault = fault;
    c->found->offset = c->at;
    longjmp(c->escape, 1);
}

static inline const unsigned char *read_bytes(checker *c, size_t count) {
    require(c, count <= c->size - c->at, "the file is cut short");
    c->at += count;
    return c->bytes + c->at - count;
}

static inline uint64_t read_number(checker *c) {
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        require(c, shift < 56, "a number has more than 8 bytes");
        unsigned char byte = *read_bytes(c, 1);
        number |= (uint64_t)(byte & 127) << shift;
        if (byte < 128) return number;
    }
}

static inline bool has(const unsigned char *set, size_t member) {
    return set[member / 8] >> member % 8 & 1;
}

static inline const unsigned char *read_set(checker *c, int room) {
    const unsigned char *set = read_bytes(c, (size_t)(room + 7) / 8);
    require(c, room % 8 == 0 || set[room / 8] >> room % 8 == 0, "a set has a member too large");
    return set;
}

static inline bool read_choice(checker *c, int yes, int no) {
    int byte = *read_bytes(c, 1);
    require(c, byte == yes || byte == no, "a lemma has no known kind");
    return byte == yes;
}

/* Reads a reference and goes to the start of its lemma. Returns where to go on afterwards. */
static inline size_t follow_reference(checker *c) {
    size_t from = c->at;
    uint64_t distance = read_number(c);
    require(c, distance <= from && has(c->is_lemma, from - (size_t)distance),
            "a reference leads to no earlier lemma");
    size_t resume = c->at;
    c->at = from - (size_t)distance;
    return resume;
}

static inline int cell_of(const checker *c, int line, int index) {
    return c->first[line] + index * c->step[line];
}

static inline bool line_has(const checker *c, int line, int cell) {
    for (int i = 0; i < c->k; i++)
        if (cell_of(c, line, i) == cell) return true;
    return false;
}

static inline int count_marks(const checker *c, int line, char mark) {
    int count = 0;
    for (int i = 0; i < c->k; i++)
        count += c->marks[cell_of(c, line, i)] == mark;
    return count;
}

/* Says whether the position has this mark just beyond an end of the line, where that counts. */
static inline bool is_flanked(const checker *c, int line, char mark) {
    int each;
    for (int index = -1; index <= c->k; index += c->k + 1) {
        int cell = cell_of(c, line, index);
        if (cell < 0 || cell >= c->cell_count || c->marks[cell] != mark) continue;
        FOR_LINES_FLANKED_BY(cell, each) if (each == line) return true;
    }
    return false;
}

static inline int image_of(const checker *c, uint64_t symmetry, int cell) {
    int row = cell / c->cols, col = cell % c->cols;
    if (symmetry & 1) col = c->cols - 1 - col;
    if (symmetry & 2) row = c->rows - 1 - row;
    return symmetry & 4 ? col * c->cols + row : row * c->cols + col;
}

#endif
