#define _FILE_OFFSET_BITS 64 // NOLINT: the C library's own switch, for files of over 2 GiB
#include "solver/certificate/parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <ttt4/text.h>

#include "board/board.h"
#include "core/outcome.h"

enum { LONGEST_NUMBER = 8, LONGEST_CONCLUSION = 1 + 2 * LONGEST_NUMBER };

static void collect_marks(const ttt4_game *game, cell_bits marks[2]) {
    memset(marks, 0, 2 * sizeof *marks);
    for (int cell = 0; cell < game->cells; cell++)
        if (board_mark(game, cell)) bits_add(marks[side_of(board_mark(game, cell))].words, cell);
}

/* A number ends on its only byte below 128, so the conclusion can be read from the end. */
static bool read_conclusion(FILE *file, proof_part *part) {
    if (fseeko(file, 0, SEEK_END)) return false;
    uint64_t size = (uint64_t)ftello(file), length = size - part->begin;
    unsigned char bytes[LONGEST_CONCLUSION];
    size_t at = length < sizeof bytes ? (size_t)length : sizeof bytes;
    uint64_t start = size - at;
    if (fseeko(file, (off_t)start, SEEK_SET) || fread(bytes, 1, at, file) != at) return false;
    for (int side = 1; side >= 0; side--) {
        if (!at || bytes[at - 1] > 127) return false;
        uint64_t distance = bytes[--at];
        for (int count = 1; at && bytes[at - 1] > 127 && count < LONGEST_NUMBER; count++)
            distance = distance << 7 | (bytes[--at] & 127);
        if (distance > start + at - part->begin) return false;
        part->lemmas[side] = distance ? start + at - distance : 0;
    }
    part->end = start + at - 1;
    return at && bytes[at - 1] == LEMMAS_END;
}

static ttt4_status close_part(FILE *file, ttt4_status status) {
    int cause = errno;
    if (ferror(file)) status = TTT4_ERR_READ;
    fclose(file);
    errno = cause;
    return status;
}

/* Lists a valid certificate of `game`. */
static ttt4_status add_part(part_list *list, const ttt4_game *game, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return TTT4_ERR_READ;
    const ttt4_certificate_report *checked = &list->checked;
    proof_part *part = &list->parts[list->count++];
    *part = (proof_part){.path = path, .to_move = game->to_move, .winner = checked->winner};
    collect_marks(game, part->marks);
    part->begin = strlen(certificate_magic(game)) + strlen(checked->position) +
                  strlen(checked->winner == TTT4_TIE ? "\ntie\n" : "\nX\n");
    return close_part(file, read_conclusion(file, part) ? TTT4_OK : TTT4_ERR_NOT_CERTIFICATE);
}

/* The check comes first, since damage to its heading can make a part look like another board's. */
static ttt4_status read_part(part_list *list, const ttt4_game *whole, const char *path) {
    ttt4_game *game = NULL;
    ttt4_status status = ttt4_check_certificate(path, &list->checked);
    if (!status) status = ttt4_game_parse(list->checked.position, 0, &game, NULL);
    if (!status && game->outcome == TTT4_IN_PLAY && board_has_rules_of(game, whole))
        status = add_part(list, game, path);
    int cause = errno;
    ttt4_game_free(game);
    errno = cause;
    return status;
}

ttt4_status ttt4_parts_read(part_list *list, const ttt4_game *game, const char *const *paths,
                            size_t count, ttt4_budget *budget) {
    *list = (part_list){.parts = count ? calloc(count, sizeof *list->parts) : NULL,
                        .checked = TTT4_CERTIFICATE_REPORT_INIT};
    if (count && !list->parts) return TTT4_ERR_NO_MEMORY;
    for (size_t i = 0; i < count && ttt4_budget_check(budget, 0); i++) {
        ttt4_status status = read_part(list, game, paths[i]);
        if (status && status != TTT4_ERR_NO_MEMORY) list->faulty = paths[i];
        if (status) return status;
    }
    return TTT4_OK;
}

proof_part *ttt4_parts_find(const part_list *list, const ttt4_game *game) {
    cell_bits marks[2];
    collect_marks(game, marks);
    for (size_t i = 0; i < list->count; i++) {
        proof_part *part = &list->parts[i];
        if (part->to_move == game->to_move && memcmp(part->marks, marks, sizeof marks) == 0)
            return part;
    }
    return NULL;
}

size_t ttt4_parts_count_from(const part_list *list, const ttt4_game *game) {
    cell_bits marks[2];
    collect_marks(game, marks);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        uint64_t lacking = 0;
        for (int side = 0; side < 2; side++)
            for (int word = 0; word < words_for_bits(game->cells); word++)
                lacking |= marks[side].words[word] & ~list->parts[i].marks[side].words[word];
        count += !lacking;
    }
    return count;
}

/* References are distances, so lemmas that move together stay right. */
static ttt4_status copy_lemmas(proof_part *part, certificate_writer *out) {
    FILE *file = fopen(part->path, "rb");
    if (!file) return TTT4_ERR_READ;
    for (int side = 0; side < 2; side++)
        if (part->lemmas[side]) part->lemmas[side] += out->written - part->begin;
    part->is_copied = true;
    unsigned char bytes[4096];
    uint64_t left = part->end - part->begin;
    size_t count = !fseeko(file, (off_t)part->begin, SEEK_SET);
    for (; left && count && !out->status; left -= count) {
        count = fread(bytes, 1, left < sizeof bytes ? (size_t)left : sizeof bytes, file);
        ttt4_writer_write(out, bytes, count);
    }
    return close_part(file, left && !out->status ? TTT4_ERR_NOT_CERTIFICATE : TTT4_OK);
}

lemma_place ttt4_parts_copy(part_list *list, proof_part *part, ttt4_player prover,
                            certificate_writer *out) {
    ttt4_status status = part->is_copied || out->status ? TTT4_OK : copy_lemmas(part, out);
    if (status) {
        out->status = status;
        list->faulty = part->path;
    }
    return part->lemmas[side_of(prover)];
}

bool ttt4_can_win_at_once(const ttt4_game *game) {
    ttt4_game next;
    for (int move = 0; move < game->cells; move++) {
        if (!board_is_legal(game, move)) continue;
        board_copy(&next, game);
        board_play(&next, move);
        if (next.outcome == outcome_of_value(game->to_move)) return true;
    }
    return false;
}

bool ttt4_can_split(const ttt4_game *game) {
    return game->free_cells > 1 && game->k > 1 && !ttt4_can_win_at_once(game);
}

int ttt4_symmetry_to_lower(const ttt4_game *game, ttt4_move move) {
    for (int symmetry = 1; symmetry < board_symmetries(game); symmetry++)
        if (cell_image(game->rows, game->cols, symmetry, move) < move &&
            ttt4_board_compare_images(game, symmetry, 0) == 0)
            return symmetry;
    return 0;
}
