#include "solver/certificate/writer.h"

#include <stdlib.h>
#include <string.h>
#include <ttt4/text.h>

#include "core/memory.h"

/* In the draft, this marks the place of a lemma. */
#define REFERENCE ((uint64_t)1 << 63)

void ttt4_writer_write(certificate_writer *out, const void *bytes, size_t count) {
    if (!out->status && fwrite(bytes, 1, count, out->file) != count) out->status = TTT4_ERR_WRITE;
    out->written += count;
}

/* Bytes on their way to the file, so that it gets few and long writes. */
typedef struct {
    certificate_writer *out;
    size_t count;
    unsigned char bytes[512];
} chunk;

static void flush(chunk *pending) {
    ttt4_writer_write(pending->out, pending->bytes, pending->count);
    pending->count = 0;
}

static void put_byte(chunk *pending, uint64_t byte) {
    if (pending->count == sizeof pending->bytes) flush(pending);
    pending->bytes[pending->count++] = (unsigned char)byte;
}

static void put_reference(chunk *pending, lemma_place lemma) {
    uint64_t distance = lemma ? pending->out->written + pending->count - lemma : 0;
    for (; distance > 127; distance >>= 7)
        put_byte(pending, distance | 128);
    put_byte(pending, distance);
}

static uint64_t byte_of(const uint64_t *words, int index) {
    return words[index / 8] >> 8 * (index % 8) & 255;
}

static void put_set(chunk *pending, const uint64_t *words, int room) {
    for (int i = 0; 8 * i < room; i++)
        put_byte(pending, byte_of(words, i));
}

void ttt4_writer_begin(certificate_writer *out, FILE *file, const ttt4_game *game,
                       ttt4_outcome winner) {
    *out = (certificate_writer){
        .file = file, .cell_count = game->cells, .line_count = ttt4_board_count_lines(game)};
    out->lines = malloc(sizeof *out->lines);
    if (out->lines)
        ttt4_line_table_init(out->lines, game);
    else
        out->status = TTT4_ERR_NO_MEMORY;
    char position[TTT4_MAX_POSITION_TEXT];
    const char *result = winner == TTT4_X_WINS ? "\nX\n" : "\nO\n";
    if (winner == TTT4_TIE) result = "\ntie\n";
    ttt4_writer_write(out, certificate_magic(game), strlen(certificate_magic(game)));
    ttt4_writer_write(out, position, ttt4_game_format(game, position, sizeof position));
    ttt4_writer_write(out, result, strlen(result));
}

void ttt4_writer_conclude(certificate_writer *out, const lemma_place lemmas[2]) {
    chunk pending = {.out = out};
    put_byte(&pending, LEMMAS_END);
    put_reference(&pending, lemmas[0]);
    put_reference(&pending, lemmas[1]);
    flush(&pending);
}

ttt4_status ttt4_writer_end(certificate_writer *out) {
    free(out->lines);
    free(out->draft);
    return out->status;
}

static void add(certificate_writer *out, uint64_t token) {
    if (out->status) return;
    if (out->length == out->capacity) {
        uint64_t *larger = ttt4_grow(out->draft, &out->capacity, out->length + 1, sizeof token);
        if (!larger) {
            out->status = TTT4_ERR_NO_MEMORY;
            return;
        }
        out->draft = larger;
    }
    out->draft[out->length++] = token;
}

void ttt4_writer_number(certificate_writer *out, int number) {
    for (; number > 127; number >>= 7)
        add(out, (uint64_t)((number & 127) | 128));
    add(out, (uint64_t)number);
}

void ttt4_writer_step(certificate_writer *out, int tag, int number) {
    ttt4_writer_number(out, tag);
    ttt4_writer_number(out, number);
}

void ttt4_writer_use(certificate_writer *out, lemma_place lemma) {
    add(out, STEP_LEMMA);
    add(out, REFERENCE | lemma);
}

void ttt4_writer_repeat(certificate_writer *out, size_t from, size_t to) {
    for (; from < to && !out->status; from++)
        add(out, out->draft[from]);
}

size_t ttt4_writer_zone(certificate_writer *out) {
    add(out, CASE_ZONE);
    size_t place = out->length;
    for (int i = 0; 8 * i < out->cell_count; i++)
        add(out, 0);
    return place;
}

void ttt4_writer_set_zone(certificate_writer *out, size_t place, const uint64_t *cells) {
    for (int i = 0; 8 * i < out->cell_count && !out->status; i++)
        out->draft[place + (size_t)i] = byte_of(cells, i);
}

static lemma_place begin_lemma(chunk *pending, bool must_win, bool prover_moves) {
    put_byte(pending, must_win ? 'W' : 'H');
    put_byte(pending, prover_moves ? 'P' : 'O');
    return pending->out->written;
}

static void end_lemma(chunk *pending, size_t from) {
    certificate_writer *out = pending->out;
    for (size_t i = from; i < out->length; i++) {
        if (out->draft[i] & REFERENCE)
            put_reference(pending, out->draft[i] ^ REFERENCE);
        else
            put_byte(pending, out->draft[i]);
    }
    flush(pending);
    out->length = from;
}

lemma_place ttt4_writer_lemma(certificate_writer *out, size_t from,
                              const lemma_statement *statement) {
    chunk pending = {.out = out};
    if (statement->is_complete) put_byte(&pending, LEMMA_COMPLETE);
    lemma_place place = begin_lemma(&pending, statement->must_win, statement->prover_moves);
    put_set(&pending, statement->cells, out->cell_count);
    put_set(&pending, statement->own_lines, out->line_count);
    put_byte(&pending, (uint64_t)statement->plane_count);
    for (int plane = 0; plane < statement->plane_count; plane++)
        put_set(&pending, statement->planes[plane], out->line_count);
    end_lemma(&pending, from);
    return place;
}

static lemma_place gravity_lemma(certificate_writer *out, size_t from, const ttt4_game *game,
                                 ttt4_player prover, bool must_win) {
    cell_bits rooms[2] = {{{0}}, {{0}}};
    for (int cell = 0; cell < game->cells; cell++) {
        if (board_mark(game, cell) != -prover) bits_add(rooms[0].words, cell);
        if (board_mark(game, cell) != prover) bits_add(rooms[1].words, cell);
    }
    chunk pending = {.out = out};
    lemma_place place = begin_lemma(&pending, must_win, game->to_move == prover);
    put_set(&pending, rooms[0].words, out->cell_count);
    put_set(&pending, rooms[1].words, out->cell_count);
    end_lemma(&pending, from);
    return place;
}

lemma_place ttt4_writer_game_lemma(certificate_writer *out, size_t from, const ttt4_game *game,
                                   ttt4_player prover, bool must_win) {
    if (board_has_gravity(game)) return gravity_lemma(out, from, game, prover, must_win);
    cell_bits cells = {{0}};
    line_bits own = {{0}}, other = {{0}};
    for (int cell = 0; cell < game->cells; cell++)
        if (board_is_free(game, cell)) bits_add(cells.words, cell);
    for (int line = 0; !out->status && line < out->line_count; line++) {
        bool has_own = false, has_other = false;
        for (int i = 0; i < game->k; i++) {
            ttt4_player mark = board_mark(game, line_cell(out->lines, line, i));
            has_own |= mark == prover;
            has_other |= mark == -prover;
        }
        if (!has_other) bits_add(own.words, line);
        if (!has_own) bits_add(other.words, line);
    }
    for (int cell = 0; !out->status && cell < game->cells; cell++) {
        line_bits *killed = board_mark(game, cell) == prover ? &own : &other;
        line_span each = lines_flanked_by(out->lines, cell);
        for (; board_mark(game, cell) && each.at < each.end; each.at++)
            killed->words[*each.at / 64] &= ~bit(*each.at % 64);
    }
    lemma_statement statement = {
        must_win,      game->to_move == prover,    cells.words, own.words, 1,
        {other.words}, board_lines_are_exact(game)};
    return ttt4_writer_lemma(out, from, &statement);
}
