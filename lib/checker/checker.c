/* A lemma says that the prover wins, or holds, a small game; its proof replays moves on that game.
 * The certificate ends by naming the lemmas that apply to the position itself.
 *
 * Any fault jumps out of the check, so whatever returns has found nothing wrong.
 */
#include "checker.h"

#include <errno.h>
#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 26, MOST_CELLS = MOST_SIDE * MOST_SIDE, MOST_LINES = 4 * MOST_CELLS };
enum { MOST_PLANES = 5 };

static const char no_memory[] = "there is no memory to check it";

typedef struct {
    uint8_t gaps; /* how many of its cells are open */
    bool is_own;  /* the prover fills it by marking those */
    uint8_t need; /* the opponent must mark those, and this many in all; 0 if it never can */
} line_state;

typedef struct {
    bool must_win, prover_moves;
    bool is_open[MOST_CELLS]; /* surely free; of the other cells nothing is known */
    line_state lines[MOST_LINES];
    bool is_met[MOST_CELLS]; /* by the cases so far; here, so that deep cases need little stack */
} game;

typedef struct {
    const unsigned char *bytes;
    size_t size, at;
    unsigned char *is_lemma; /* a bit for each byte: a proven lemma begins there */
    verdict *found;
    jmp_buf escape;
    game *games; /* one for each level of cases, which takes an open cell */

    int rows, cols, k, cell_count, line_count;
    char marks[MOST_CELLS + 1], mover;
    int first[MOST_LINES], step[MOST_LINES];        /* a line's cells are first + i * step */
    int16_t through[MOST_CELLS][4 * MOST_SIDE + 1]; /* each cell's lines, and then -1 */

    game lemma;
} checker;

#define FOR_LINES_THROUGH(cell, line)                                                              \
    for (const int16_t *next = c->through[cell]; ((line) = *next) >= 0; next++)

static void require(checker *c, bool holds, const char *fault) {
    if (holds) return;
    c->found->fault = fault;
    c->found->offset = c->at;
    longjmp(c->escape, 1);
}

/* Reading */

static const unsigned char *read_bytes(checker *c, size_t count) {
    require(c, count <= c->size - c->at, "the file is cut short");
    c->at += count;
    return c->bytes + c->at - count;
}

static uint64_t read_number(checker *c) {
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        require(c, shift < 56, "a number has more than 8 bytes");
        unsigned char byte = *read_bytes(c, 1);
        number |= (uint64_t)(byte & 127) << shift;
        if (byte < 128) return number;
    }
}

static bool has(const unsigned char *set, size_t member) {
    return set[member / 8] >> member % 8 & 1;
}

static const unsigned char *read_set(checker *c, int room) {
    const unsigned char *set = read_bytes(c, (size_t)(room + 7) / 8);
    require(c, room % 8 == 0 || set[room / 8] >> room % 8 == 0, "a set has a member too large");
    return set;
}

static int read_open_cell(checker *c, const game *g) {
    uint64_t cell = read_number(c);
    require(c, cell < (uint64_t)c->cell_count && g->is_open[cell], "a cell is not open");
    return (int)cell;
}

static bool read_choice(checker *c, int yes, int no) {
    int byte = *read_bytes(c, 1);
    require(c, byte == yes || byte == no, "a lemma has no known kind");
    return byte == yes;
}

static void read_text(checker *c, char *text, size_t room, const char *fault) {
    size_t length = 0;
    for (int byte; (byte = *read_bytes(c, 1)) != '\n'; text[length++] = (char)byte)
        require(c, length + 1 < room && byte >= ' ' && byte <= '~', fault);
    text[length] = '\0';
}

/* The board */

static void read_position(checker *c, char *text) {
    const char *fault = "the position is malformed", *at = text;
    read_text(c, text, sizeof c->found->position, fault);
    c->cols = (int)strspn(at, "XO.");
    int lead = 0; /* X's marks less O's */
    do {
        require(c, c->cols && c->cols <= MOST_SIDE && c->rows++ < MOST_SIDE, fault);
        require(c, strspn(at, "XO.") == (size_t)c->cols, fault);
        for (int col = 0; col < c->cols; col++, at++) {
            c->marks[c->cell_count++] = *at;
            lead += (*at == 'X') - (*at == 'O');
        }
    } while (*at == '/' && at++);
    require(c, !strncmp(at, " k=", 3) && at[3] >= '1' && at[3] <= '9', fault);
    for (at += 3; *at >= '0' && *at <= '9' && c->k <= MOST_SIDE; at++)
        c->k = 10 * c->k + *at - '0';
    require(c, c->k <= c->rows || c->k <= c->cols, fault);
    require(c, *at ? !strcmp(at, " turn=X") || !strcmp(at, " turn=O") : abs(lead) <= 1, fault);
    c->mover = (char)(*at ? at[6] : "XO"[lead > 0]);
}

static void number_lines(checker *c) {
    static const int down[] = {0, 1, 1, 1}, right[] = {1, 0, 1, -1};
    int counts[MOST_CELLS] = {0};
    memset(c->through, -1, (size_t)c->cell_count * sizeof *c->through);
    for (int cell = 0; cell < c->cell_count; cell++) {
        for (int way = 0; way < 4; way++) {
            int last_row = cell / c->cols + (c->k - 1) * down[way];
            int last_col = cell % c->cols + (c->k - 1) * right[way];
            if (last_row >= c->rows || last_col < 0 || last_col >= c->cols) continue;
            int line = c->line_count++;
            c->first[line] = cell;
            c->step[line] = down[way] * c->cols + right[way];
            for (int i = 0, member = cell; i < c->k; i++, member += c->step[line])
                c->through[member][counts[member]++] = (int16_t)line;
        }
    }
}

static int cell_of(const checker *c, int line, int index) {
    return c->first[line] + index * c->step[line];
}

static bool line_has(const checker *c, int line, int cell) {
    for (int i = 0; i < c->k; i++)
        if (cell_of(c, line, i) == cell) return true;
    return false;
}

static int count_marks(const checker *c, int line, char mark) {
    int count = 0;
    for (int i = 0; i < c->k; i++)
        count += c->marks[cell_of(c, line, i)] == mark;
    return count;
}

static int image_of(const checker *c, uint64_t symmetry, int cell) {
    int row = cell / c->cols, col = cell % c->cols;
    if (symmetry & 1) col = c->cols - 1 - col;
    if (symmetry & 2) row = c->rows - 1 - row;
    return symmetry & 4 ? col * c->cols + row : row * c->cols + col;
}

/* Lemmas */

static void read_statement(checker *c, game *g) {
    g->must_win = read_choice(c, 'W', 'H');
    g->prover_moves = read_choice(c, 'P', 'O');
    const unsigned char *cells = read_set(c, c->cell_count), *own = read_set(c, c->line_count);
    uint64_t planes = read_number(c);
    require(c, planes <= MOST_PLANES, "a lemma has too many planes");
    for (int line = 0; line < c->line_count; line++)
        g->lines[line] = (line_state){.is_own = has(own, (size_t)line)};
    for (uint64_t plane = 0; plane < planes; plane++) {
        const unsigned char *bits = read_set(c, c->line_count);
        for (int line = 0; line < c->line_count; line++)
            g->lines[line].need |= (uint8_t)(has(bits, (size_t)line) << plane);
    }
    for (int cell = 0, line; cell < c->cell_count; cell++) {
        g->is_open[cell] = has(cells, (size_t)cell);
        if (g->is_open[cell]) FOR_LINES_THROUGH(cell, line) g->lines[line].gaps++;
    }
    for (line_state *each = g->lines; each < g->lines + c->line_count; each++)
        if (each->need && each->need < each->gaps) each->need = each->gaps;
}

/* Says whether the lemma's open cells in line `whole` include all the open cells of some line of
 * `g`: one of the prover's, or else one for which the opponent needs those cells and no more. */
static bool includes_a_line(const checker *c, int whole, const game *g, bool is_own) {
    uint8_t shared[MOST_LINES];
    memset(shared, 0, (size_t)c->line_count);
    for (int i = 0, line; i < c->k; i++) {
        if (!c->lemma.is_open[cell_of(c, whole, i)]) continue;
        FOR_LINES_THROUGH(cell_of(c, whole, i), line) {
            line_state part = g->lines[line];
            if (++shared[line] == part.gaps && (is_own ? part.is_own : part.need == part.gaps))
                return true;
        }
    }
    return false;
}

/* Reads a reference, and requires that `g` is no worse for the prover than that lemma's game. */
static void apply_lemma(checker *c, const game *g) {
    size_t from = c->at;
    uint64_t distance = read_number(c);
    require(c, distance <= from && has(c->is_lemma, from - (size_t)distance),
            "a reference leads to no earlier lemma");
    size_t resume = c->at;
    c->at = from - (size_t)distance;
    read_statement(c, &c->lemma);
    c->at = resume;

    const game *lemma = &c->lemma;
    require(c, lemma->prover_moves == g->prover_moves, "a lemma is for the other side's turn");
    require(c, lemma->must_win || !g->must_win, "a lemma that only holds is used to win");
    for (int cell = 0; cell < c->cell_count; cell++)
        require(c, g->is_open[cell] || !lemma->is_open[cell],
                "a lemma uses a cell that is not open");
    for (int line = 0; line < c->line_count; line++) {
        line_state here = g->lines[line], there = lemma->lines[line];
        if (there.is_own && !(here.is_own && here.gaps == there.gaps))
            require(c, includes_a_line(c, line, g, true),
                    "a lemma uses a line that the prover lacks");
        if (here.need && !(there.need && there.need <= here.need))
            require(c, includes_a_line(c, line, lemma, false),
                    "a lemma ignores an opponent's line");
    }
}

/* Moves */

static void prover_marks(checker *c, game *g, int cell) {
    int line;
    g->is_open[cell] = false;
    FOR_LINES_THROUGH(cell, line) {
        g->lines[line].gaps--;
        g->lines[line].need = 0;
    }
}

/* The cell may or may not become the opponent's, so the prover gives it up. */
static void close_cell(checker *c, game *g, int cell) {
    int line;
    g->is_open[cell] = false;
    FOR_LINES_THROUGH(cell, line) {
        g->lines[line].gaps--;
        g->lines[line].is_own = false;
    }
}

static void opponent_marks(checker *c, game *g, int cell) {
    int line;
    close_cell(c, g, cell);
    FOR_LINES_THROUGH(cell, line) {
        if (g->lines[line].need) require(c, --g->lines[line].need, "the opponent fills a line");
    }
}

/* The opponent marks one cell, which may be any but those of `zone`. */
static void opponent_marks_outside(checker *c, game *g, const unsigned char *zone) {
    for (int cell = 0; cell < c->cell_count; cell++) {
        require(c, g->is_open[cell] || !has(zone, (size_t)cell),
                "a zone has a cell that is not open");
        if (g->is_open[cell] && !has(zone, (size_t)cell)) close_cell(c, g, cell);
    }
    for (line_state *each = g->lines; each < g->lines + c->line_count; each++)
        if (each->need > each->gaps) each->need--;
}

/* From now on the prover answers a mark on either cell with the other. */
static void pair_off(checker *c, game *g) {
    int one = read_open_cell(c, g), other = read_open_cell(c, g), line;
    require(c, one != other, "a cell is paired with itself");
    FOR_LINES_THROUGH(one, line) {
        if (g->lines[line].need && line_has(c, line, other)) g->lines[line].need = 0;
    }
    opponent_marks(c, g, one);
    opponent_marks(c, g, other);
}

static int read_winning_cell(checker *c, const game *g) {
    int cell = read_open_cell(c, g), line;
    bool wins = false;
    FOR_LINES_THROUGH(cell, line) wins |= g->lines[line].is_own && g->lines[line].gaps == 1;
    require(c, wins, "a cell fills none of the prover's lines");
    return cell;
}

/* Replies that need no proof of their own. Each returns the reply that stands in for `cell`. */

static int read_stronger_cell(checker *c, const game *g, int cell) {
    int stronger = read_open_cell(c, g), line;
    FOR_LINES_THROUGH(cell, line) {
        bool counts = g->lines[line].is_own || g->lines[line].need;
        require(c, !counts || line_has(c, line, stronger), "a cell is not dominated");
    }
    return stronger;
}

static int read_mirrored_cell(checker *c, const game *g, int cell) {
    const char *fault = "a game is not symmetric";
    uint64_t symmetry = read_number(c);
    require(c, symmetry < (c->rows == c->cols ? 8u : 4u), "the board has no such symmetry");
    for (int each = 0; each < c->cell_count; each++)
        require(c, g->is_open[each] == g->is_open[image_of(c, symmetry, each)], fault);
    for (int line = 0, image; line < c->line_count; line++) {
        int last = image_of(c, symmetry, cell_of(c, line, c->k - 1));
        FOR_LINES_THROUGH(image_of(c, symmetry, c->first[line]), image) {
            if (!line_has(c, image, last)) continue;
            require(c, g->lines[line].is_own == g->lines[image].is_own, fault);
            require(c, g->lines[line].need == g->lines[image].need, fault);
        }
    }
    return image_of(c, symmetry, cell);
}

/* Proofs */

static void check_proof(checker *c, game *g);

/* The game after `g` in the array becomes a copy of it, with the prover to move. */
static game *branch(const checker *c, game *g) {
    memcpy(g + 1, g, offsetof(game, lines) + (size_t)c->line_count * sizeof *g->lines);
    g[1].prover_moves = true;
    return g + 1;
}

/* The first case has a zone, so that moves on cells that are not open are met too. */
static void check_cases(checker *c, game *g) {
    bool *is_met = memset(g->is_met, false, sizeof g->is_met);
    for (int tag = 'Z'; tag != '.'; tag = *read_bytes(c, 1)) {
        require(c, tag == 'Z' || tag == 'R' || tag == 'D' || tag == 'S', "a case has no known tag");
        if (tag == 'Z') {
            const unsigned char *zone = read_set(c, c->cell_count);
            for (int cell = 0; cell < c->cell_count; cell++)
                is_met[cell] |= !has(zone, (size_t)cell);
            opponent_marks_outside(c, branch(c, g), zone);
            check_proof(c, g + 1);
            continue;
        }
        int cell = read_open_cell(c, g);
        if (tag == 'R') {
            opponent_marks(c, branch(c, g), cell);
            check_proof(c, g + 1);
        } else {
            int stand_in = (tag == 'D' ? read_stronger_cell : read_mirrored_cell)(c, g, cell);
            require(c, is_met[stand_in], "a reply rests on one that is not met");
        }
        is_met[cell] = true;
    }
    for (int cell = 0; cell < c->cell_count; cell++)
        require(c, is_met[cell], "a reply is not met");
}

static void require_needs_above(checker *c, const game *g, int most, const char *fault) {
    for (int line = 0; line < c->line_count; line++)
        require(c, !g->lines[line].need || g->lines[line].need > most, fault);
}

/* Checks one step, and says whether the proof goes on. */
static bool check_step(checker *c, game *g) {
    int tag = *read_bytes(c, 1);
    if (tag == 'M' || tag == 'W') require(c, g->prover_moves, "the prover moves out of turn");
    if (tag == 'B' || tag == 'Z') {
        require(c, !g->prover_moves, "the opponent moves out of turn");
        require_needs_above(c, g, 1, "the opponent can win at once");
    }
    switch (tag) {
    case 'M':
        prover_marks(c, g, read_open_cell(c, g));
        g->prover_moves = false;
        return true;
    case 'B':
        opponent_marks(c, g, read_winning_cell(c, g));
        g->prover_moves = true;
        return true;
    case 'P':
        for (uint64_t pairs = read_number(c); pairs; pairs--)
            pair_off(c, g);
        return true;
    case 'W': read_winning_cell(c, g); return false;
    case 'N':
        require(c, !g->must_win, "a proof only holds where it must win");
        require_needs_above(c, g, UINT8_MAX, "the opponent still has a line");
        return false;
    case 'L': apply_lemma(c, g); return false;
    case 'Z': check_cases(c, g); return false;
    default: require(c, false, "a step has no known tag"); return false;
    }
}

static void check_proof(checker *c, game *g) {
    while (check_step(c, g)) {
    }
}

/* The conclusion */

/* The winner if the game is over, and otherwise NULL. */
static const char *outcome_so_far(checker *c) {
    bool x_won = false, o_won = false;
    for (int line = 0; line < c->line_count; line++) {
        x_won |= count_marks(c, line, 'X') == c->k;
        o_won |= count_marks(c, line, 'O') == c->k;
    }
    require(c, !x_won || !o_won, "both sides have a line");
    if (x_won || o_won) return x_won ? "X" : "O";
    return memchr(c->marks, '.', (size_t)c->cell_count) ? NULL : "tie";
}

static void set_up(checker *c, game *g, char prover, bool must_win) {
    g->must_win = must_win;
    g->prover_moves = c->mover == prover;
    for (int cell = 0; cell < c->cell_count; cell++)
        g->is_open[cell] = c->marks[cell] == '.';
    for (int line = 0; line < c->line_count; line++) {
        int gaps = count_marks(c, line, '.'), own = count_marks(c, line, prover);
        g->lines[line] = (line_state){(uint8_t)gaps, gaps + own == c->k, (uint8_t)(own ? 0 : gaps)};
    }
}

static void check_conclusion(checker *c, const char *winner) {
    const char *outcome = outcome_so_far(c);
    require(c, !outcome || !strcmp(outcome, winner), "the game is over with another winner");
    bool is_tie = !strcmp(winner, "tie"), is_empty = strspn(c->marks, ".") == (size_t)c->cell_count;
    for (const char *side = "XO"; *side; side++) {
        /* Strategy stealing: on an empty board, the side that moves first cannot lose. */
        bool must_hold = is_tie && !(is_empty && *side == c->mover);
        if (!outcome && (must_hold || *side == *winner)) {
            set_up(c, c->games, *side, !is_tie);
            apply_lemma(c, c->games);
        } else {
            require(c, read_number(c) == 0, "the conclusion names a lemma that it does not need");
        }
    }
    require(c, c->at == c->size, "there are bytes after the end");
}

static void check_all(checker *c) {
    static const char magic[] = "ttt4-certificate ";
    size_t length = strlen(magic);
    require(c, c->size >= length && !memcmp(c->bytes, magic, length), "it is not a certificate");
    c->at = length;
    const char *fault = "the format is not version 1, or line ends were changed in transfer";
    require(c, !memcmp(read_bytes(c, 2), "1\n", 2), fault);
    read_position(c, c->found->position);
    number_lines(c);
    c->games = malloc((size_t)(c->cell_count + 2) * sizeof *c->games);
    require(c, c->games, no_memory);
    char *winner = c->found->winner;
    fault = "the winner is not X, O or tie";
    read_text(c, winner, sizeof c->found->winner, fault);
    require(c, !strcmp(winner, "X") || !strcmp(winner, "O") || !strcmp(winner, "tie"), fault);
    while (*read_bytes(c, 1) != 'E') {
        size_t start = --c->at;
        read_statement(c, c->games);
        check_proof(c, c->games);
        c->is_lemma[start / 8] |= (unsigned char)(1 << start % 8);
    }
    check_conclusion(c, winner);
}

static void check_until_fault(checker *c) {
    if (!setjmp(c->escape)) check_all(c);
}

bool ttt4_checker_run(const unsigned char *bytes, size_t size, verdict *found) {
    checker *c = calloc(1, sizeof *c);
    unsigned char *is_lemma = calloc(size / 8 + 1, 1);
    bool has_memory = c && is_lemma;
    if (has_memory) {
        *found = (verdict){.fault = NULL};
        c->bytes = bytes;
        c->size = size;
        c->is_lemma = is_lemma;
        c->found = found;
        check_until_fault(c);
        has_memory = found->fault != no_memory;
        free(c->games);
    }
    free(is_lemma);
    free(c);
    return has_memory;
}

bool ttt4_checker_read(FILE *file, verdict *found) {
    unsigned char *bytes = NULL;
    size_t size = 0;
    bool is_read = false;
    for (size_t room = 1 << 16; !is_read && room > size; room += room / 2) {
        unsigned char *larger = realloc(bytes, room);
        if (!larger) break;
        bytes = larger;
        size += fread(bytes + size, 1, room - size, file);
        if (ferror(file)) break;
        /* Its first bytes are enough to refuse an endless stream. */
        is_read = feof(file) || memcmp(bytes, "ttt4", 4) != 0;
    }
    int cause = ferror(file) ? errno : ENOMEM;
    bool is_checked = is_read && ttt4_checker_run(bytes, size, found);
    free(bytes);
    errno = cause;
    return is_checked;
}
