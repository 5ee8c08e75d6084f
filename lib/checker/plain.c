/* The plain rules, and `exact`. A lemma says that the prover wins, or holds, a small game; its
 * proof replays moves on that game. */
#include "reading.h"

enum { MOST_PLANES = 5 };

typedef struct {
    uint8_t gaps; /* how many of its cells are open */
    bool is_own;  /* the prover fills it by marking those */
    uint8_t need; /* the opponent must mark those, and this many in all; 0 if it never can */
} line_state;

typedef struct {
    bool must_win, prover_moves;
    bool is_complete;         /* no cell is free but the open ones */
    bool is_open[MOST_CELLS]; /* surely free; of the other cells nothing is known */
    line_state lines[MOST_LINES];
    bool is_met[MOST_CELLS]; /* by the cases so far; here, so that deep cases need little stack */
} game;

static int read_open_cell(checker *c, const game *g) {
    uint64_t cell = read_number(c);
    require(c, cell < (uint64_t)c->cell_count && g->is_open[cell], "a cell is not open");
    return (int)cell;
}

/* Lemmas */

static void read_statement(checker *c, game *g) {
    g->is_complete = c->is_exact && c->at < c->size && c->bytes[c->at] == 'C';
    c->at += g->is_complete;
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
    if (c->is_exact) return false; /* the shorter line could be flanked */
    const game *lemma = c->games;
    uint8_t shared[MOST_LINES];
    memset(shared, 0, (size_t)c->line_count);
    for (int i = 0, line; i < c->k; i++) {
        if (!lemma->is_open[cell_of(c, whole, i)]) continue;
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
    game *lemma = c->games;
    size_t resume = follow_reference(c);
    read_statement(c, lemma);
    c->at = resume;

    require(c, lemma->prover_moves == g->prover_moves, "a lemma is for the other side's turn");
    require(c, lemma->must_win || !g->must_win, "a lemma that only holds is used to win");
    for (int cell = 0; cell < c->cell_count; cell++)
        require(c, g->is_open[cell] || !lemma->is_open[cell],
                "a lemma uses a cell that is not open");
    if (lemma->is_complete)
        require(c, g->is_complete && !memcmp(g->is_open, lemma->is_open, (size_t)c->cell_count),
                "a lemma leaves out a cell that may be free");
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

/* The cell may become the prover's, and would then make too long a run of the lines it flanks. */
static void prover_flanks(const checker *c, game *g, int cell) {
    int line;
    FOR_LINES_FLANKED_BY(cell, line) g->lines[line].is_own = false;
}

static void prover_marks(checker *c, game *g, int cell) {
    int line;
    prover_flanks(c, g, cell);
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

static void opponent_may_mark(checker *c, game *g, int cell) {
    int line;
    close_cell(c, g, cell);
    FOR_LINES_THROUGH(cell, line) {
        if (g->lines[line].need) require(c, --g->lines[line].need, "the opponent fills a line");
    }
}

static void opponent_marks(checker *c, game *g, int cell) {
    int line;
    opponent_may_mark(c, g, cell);
    FOR_LINES_FLANKED_BY(cell, line) g->lines[line].need = 0;
}

/* The opponent marks one cell, which may be any but those of `zone`. */
static void opponent_marks_outside(checker *c, game *g, const unsigned char *zone) {
    g->is_complete = false;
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
    opponent_may_mark(c, g, one);
    opponent_may_mark(c, g, other);
    prover_flanks(c, g, one);
    prover_flanks(c, g, other);
    g->is_complete = false;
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
    FOR_LINES_FLANKED_BY(stronger, line) {
        require(c, !g->lines[line].is_own && !g->lines[line].need, "a stand-in flanks a line");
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

/* Unless the game is complete the first case has a zone, so that moves on cells that are not open
 * are met too. */
static void check_cases(checker *c, game *g, int tag) {
    bool *is_met = memset(g->is_met, false, sizeof g->is_met);
    for (; tag != '.'; tag = *read_bytes(c, 1)) {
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
        require(c, is_met[cell] || !g->is_open[cell], "a reply is not met");
}

static void require_needs_above(checker *c, const game *g, int most, const char *fault) {
    for (int line = 0; line < c->line_count; line++)
        require(c, !g->lines[line].need || g->lines[line].need > most, fault);
}

/* Checks one step, and says whether the proof goes on. */
static bool check_step(checker *c, game *g) {
    int tag = *read_bytes(c, 1);
    if (tag == 'M' || tag == 'W') require(c, g->prover_moves, "the prover moves out of turn");
    if (tag == 'B' || tag == 'Z' || tag == 'A') {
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
    case 'Z': check_cases(c, g, tag); return false;
    case 'A':
        require(c, g->is_complete, "a game is not complete");
        require(c, memchr(g->is_open, true, (size_t)c->cell_count), "the board is full");
        check_cases(c, g, *read_bytes(c, 1));
        return false;
    default: require(c, false, "a step has no known tag"); return false;
    }
}

static void check_proof(checker *c, game *g) {
    while (check_step(c, g)) {
    }
}

static void check_lemma(checker *c) {
    game *g = (game *)c->games + 1;
    read_statement(c, g);
    check_proof(c, g);
}

static void check_claim(checker *c, char prover, bool must_win) {
    game *g = (game *)c->games + 1;
    g->is_complete = true;
    g->must_win = must_win;
    g->prover_moves = c->mover == prover;
    for (int cell = 0; cell < c->cell_count; cell++)
        g->is_open[cell] = c->marks[cell] == '.';
    for (int line = 0; line < c->line_count; line++) {
        int gaps = count_marks(c, line, '.'), own = count_marks(c, line, prover);
        bool is_own = gaps + own == c->k && !is_flanked(c, line, prover);
        bool is_opponents = !own && !is_flanked(c, line, prover == 'X' ? 'O' : 'X');
        g->lines[line] = (line_state){(uint8_t)gaps, is_own, (uint8_t)(is_opponents ? gaps : 0)};
    }
    apply_lemma(c, g);
}

const rule_set ttt4_checker_plain = {sizeof(game), check_lemma, check_claim};
