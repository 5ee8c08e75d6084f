/* The rules for gravity. A lemma says that the prover wins, or holds, a whole board. */
#include "reading.h"

/* Who may use a cell in a line. A free cell is both sides', and a mark that is in no line may be
 * neither's. */
enum { PROVER = 1, OPPONENT = 2, FREE = PROVER | OPPONENT };

enum { NO_CELL = -1 };

typedef struct {
    bool must_win, prover_moves;
    unsigned char cells[MOST_GRAVITY_CELLS];
} game;

/* The board */

/* The lowest free cell of a column, or NO_CELL. */
static int landing(const checker *c, const game *g, int col) {
    int cell = c->cell_count - c->cols + col;
    while (cell >= 0 && g->cells[cell] != FREE)
        cell -= c->cols;
    return cell < 0 ? NO_CELL : cell;
}

static bool is_in_room(const checker *c, const game *g, int line, int side) {
    for (int i = 0; i < c->k; i++)
        if (!(g->cells[cell_of(c, line, i)] & side)) return false;
    return true;
}

/* Says whether the side's mark on a cell would fill a line. */
static bool fills_a_line(const checker *c, const game *g, int cell, int side) {
    int line;
    FOR_LINES_THROUGH(cell, line) {
        int i = 0;
        while (i < c->k && (g->cells[cell_of(c, line, i)] == side || cell_of(c, line, i) == cell))
            i++;
        if (i == c->k) return true;
    }
    return false;
}

static bool can_win_at_once(const checker *c, const game *g, int side) {
    for (int col = 0; col < c->cols; col++) {
        int cell = landing(c, g, col);
        if (cell != NO_CELL && fills_a_line(c, g, cell, side)) return true;
    }
    return false;
}

static int read_free_cell(checker *c, const game *g) {
    uint64_t cell = read_number(c);
    require(c, cell < (uint64_t)c->cell_count && g->cells[cell] == FREE, "a cell is not free");
    return (int)cell;
}

/* Lemmas */

static void read_statement(checker *c, game *g) {
    g->must_win = read_choice(c, 'W', 'H');
    g->prover_moves = read_choice(c, 'P', 'O');
    const unsigned char *own = read_set(c, c->cell_count), *other = read_set(c, c->cell_count);
    for (size_t cell = 0, cols = (size_t)c->cols; cell < (size_t)c->cell_count; cell++) {
        g->cells[cell] = (unsigned char)(has(own, cell) * PROVER | has(other, cell) * OPPONENT);
        require(c, cell < cols || g->cells[cell] != FREE || g->cells[cell - cols] == FREE,
                "a mark floats");
    }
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
        require(c, (g->cells[cell] == FREE) == (lemma->cells[cell] == FREE),
                "a lemma has other free cells");
    for (int line = 0; line < c->line_count; line++) {
        require(c, !is_in_room(c, lemma, line, PROVER) || is_in_room(c, g, line, PROVER),
                "a lemma uses a line that the prover lacks");
        require(c, !is_in_room(c, g, line, OPPONENT) || is_in_room(c, lemma, line, OPPONENT),
                "a lemma ignores an opponent's line");
    }
}

/* Following: the prover answers each move with the cell above it, or with the cell paired to it */

/* Gives a column's free cells to the two sides in turn, from `end` down, and those above `end` to
 * neither. A lowest one that would be the prover's is loose: it stays free, and is returned. */
static int share_column(const checker *c, game *g, int end) {
    int lowest = landing(c, g, end % c->cols);
    for (int cell = end % c->cols; lowest != NO_CELL && cell <= lowest; cell += c->cols) {
        g->cells[cell] = cell < end ? 0 : (cell - end) / c->cols % 2 ? OPPONENT : PROVER;
        if (cell != lowest || g->cells[cell] != PROVER) continue;
        g->cells[cell] = FREE;
        return cell;
    }
    return NO_CELL;
}

static void check_following(checker *c, game *g) {
    int ends[MOST_SIDE] = {0}, loose[MOST_SIDE], loose_count = 0;
    for (int col = 0; col < c->cols; col++)
        ends[col] = col;
    uint64_t count = read_number(c);
    bool wins = count > 0;
    for (; count; count--) {
        int cell = read_free_cell(c, g);
        require(c, cell != landing(c, g, cell % c->cols) && fills_a_line(c, g, cell, PROVER),
                "a column ends at a cell that is no threat, or can be played");
        ends[cell % c->cols] = cell;
    }
    for (int col = 0; col < c->cols; col++)
        if ((loose[loose_count] = share_column(c, g, ends[col])) != NO_CELL) loose_count++;
    require(c, loose_count % 2 == 0, "a loose cell has no partner");

    for (int line = 0; line < c->line_count; line++) {
        bool is_blocked = !is_in_room(c, g, line, OPPONENT);
        for (int i = 0; i < loose_count && !is_blocked; i += 2)
            is_blocked = line_has(c, line, loose[i]) && line_has(c, line, loose[i + 1]);
        require(c, is_blocked, "following leaves the opponent a line");
    }
    for (int i = 0; i < loose_count; i++)
        g->cells[loose[i]] = OPPONENT;
    for (int line = 0; line < c->line_count && !wins; line++)
        wins = is_in_room(c, g, line, PROVER);
    require(c, wins || !g->must_win, "a proof only holds where it must win");
}

/* Proofs */

static void check_proof(checker *c, game *g);

/* Each reply is played on the game after `g` in the array. */
static void check_replies(checker *c, game *g) {
    require(c, memchr(g->cells, FREE, (size_t)c->cell_count), "the board is full");
    require(c, !can_win_at_once(c, g, OPPONENT), "the opponent can win at once");
    for (int col = 0; col < c->cols; col++) {
        int cell = landing(c, g, col);
        if (cell == NO_CELL) continue;
        g[1] = *g;
        g[1].cells[cell] = OPPONENT;
        g[1].prover_moves = true;
        if (!can_win_at_once(c, g + 1, PROVER)) check_proof(c, g + 1);
    }
}

/* Checks one step, and says whether the proof goes on. */
static bool check_step(checker *c, game *g) {
    int tag = *read_bytes(c, 1), cell;
    if (tag == 'M') require(c, g->prover_moves, "the prover moves out of turn");
    if (tag == 'R' || tag == 'F') require(c, !g->prover_moves, "the opponent moves out of turn");
    switch (tag) {
    case 'M':
        cell = read_free_cell(c, g);
        require(c, cell == landing(c, g, cell % c->cols), "a mark floats");
        g->cells[cell] = PROVER;
        g->prover_moves = false;
        return !fills_a_line(c, g, cell, PROVER);
    case 'S':
        g[1] = *g;
        for (cell = 0; cell < c->cell_count; cell++)
            g->cells[cell] = g[1].cells[image_of(c, 1, cell)];
        return true;
    case 'N':
        require(c, !g->must_win, "a proof only holds where it must win");
        for (int line = 0; line < c->line_count; line++)
            require(c, !is_in_room(c, g, line, OPPONENT), "the opponent still has a line");
        return false;
    case 'R': check_replies(c, g); return false;
    case 'F': check_following(c, g); return false;
    case 'L': apply_lemma(c, g); return false;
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
    game g = {.must_win = must_win, .prover_moves = c->mover == prover};
    for (int cell = 0; cell < c->cell_count; cell++)
        g.cells[cell] = c->marks[cell] == '.' ? FREE : c->marks[cell] == prover ? PROVER : OPPONENT;
    apply_lemma(c, &g);
}

const rule_set ttt4_checker_gravity = {sizeof(game), check_lemma, check_claim};
