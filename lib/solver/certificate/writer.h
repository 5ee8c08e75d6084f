/* Writes the lemmas of a certificate, as docs/certificates.md defines them.
 *
 * A lemma must follow those that it uses, so proofs are drafted on a stack. Whoever finishes one
 * either leaves it there, as part of a larger proof, or has it written out as a lemma.
 */
#ifndef TTT4_SOLVER_CERTIFICATE_WRITER_H
#define TTT4_SOLVER_CERTIFICATE_WRITER_H

#include <stdio.h>

#include "board/line_table.h"

/* The plain rules keep to version 1, which every release can check. */
static inline const char *certificate_magic(const ttt4_game *game) {
    return game->variant ? "ttt4-certificate 2\n" : "ttt4-certificate 1\n";
}

enum {
    STEP_MARK = 'M',
    STEP_WIN = 'W',
    STEP_BLOCK = 'B',
    STEP_PAIRS = 'P',
    STEP_NO_LINES = 'N',
    STEP_LEMMA = 'L',
    STEP_ALL_REPLIES = 'A',
    STEP_REPLIES = 'R', /* this and the next two are for gravity */
    STEP_FOLLOW = 'F',
    STEP_MIRROR = 'S',
    CASE_ZONE = 'Z',
    CASE_REPLY = 'R',
    CASE_DOMINATED = 'D',
    CASE_SYMMETRIC = 'S',
    CASES_END = '.',
    LEMMA_COMPLETE = 'C',
    LEMMAS_END = 'E',
    MOST_PLANES = 5,
};

/* Where a lemma begins in the file; none begins at 0. */
typedef uint64_t lemma_place;

/* The first failure stays in `status`, and later calls do nothing. */
typedef struct {
    FILE *file;
    uint64_t written;
    ttt4_status status;
    int cell_count, line_count;
    line_table *lines;
    uint64_t *draft; /* bytes, and references that become bytes once their own place is known */
    size_t length, capacity;
} certificate_writer;

/* Sets are words of bits. An opponent's line needs the number whose bits are in `planes`. */
typedef struct {
    bool must_win, prover_moves;
    const uint64_t *cells, *own_lines;
    int plane_count;
    const uint64_t *planes[MOST_PLANES];
    bool is_complete; /* no other cell is free; only under `exact` */
} lemma_statement;

/* Writes the heading. The writer borrows the file. */
void ttt4_writer_begin(certificate_writer *out, FILE *file, const ttt4_game *game,
                       ttt4_outcome winner);

/* Writes the conclusion from X's lemma and O's, each 0 if it needs none. */
void ttt4_writer_conclude(certificate_writer *out, const lemma_place lemmas[2]);

/* Frees the draft, and returns the status. */
ttt4_status ttt4_writer_end(certificate_writer *out);

/* Writes bytes past the draft, straight to the file. */
void ttt4_writer_write(certificate_writer *out, const void *bytes, size_t count);

/* These add to the draft. A tag is also the number that it spells. */
void ttt4_writer_number(certificate_writer *out, int number);
void ttt4_writer_step(certificate_writer *out, int tag, int number);
void ttt4_writer_use(certificate_writer *out, lemma_place lemma);
void ttt4_writer_repeat(certificate_writer *out, size_t from, size_t to);

/* Adds a zone case and returns where its set is, for ttt4_writer_set_zone() to fill in. */
size_t ttt4_writer_zone(certificate_writer *out);
void ttt4_writer_set_zone(certificate_writer *out, size_t place, const uint64_t *cells);

/* Takes the draft from `from` on, and writes it out as the proof of a lemma. */
lemma_place ttt4_writer_lemma(certificate_writer *out, size_t from,
                              const lemma_statement *statement);

/* The same, for a lemma about the whole of an unfinished game, under its own rules. */
lemma_place ttt4_writer_game_lemma(certificate_writer *out, size_t from, const ttt4_game *game,
                                   ttt4_player prover, bool must_win);

#endif
