/* Makes the opening book of Connect Four, and prints lib/solver/gravity/book_entries.c.
 *
 *     make_book JOURNAL NODES
 *
 * It solves every position of BOOK_FULL_MARKS marks, and earlier ones take their scores from those.
 * Then, again and again, it solves the children of whichever position took the most nodes, until
 * none that is left took NODES or the book is full.
 *
 * Each result is added to the file JOURNAL. A run that finds results there does not solve those
 * again, so it goes on from where the last was stopped, or to a lower NODES. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <ttt4/ttt4.h>

#include "core/outcome.h"
#include "solver/gravity/book.h"
#include "solver/solver.h"

enum { MOST_ENTRIES = 256000 / (sizeof(uint32_t) + 1), MOST_POSITIONS = 8 * MOST_ENTRIES };

/* A later position is worth its bytes if it takes this many nodes: a few milliseconds. */
enum { WORTHY_NODES = 10000 };

typedef struct {
    uint32_t key;
    bool is_mirrored, is_expanded;
    int score, column;
    uint64_t nodes;
    char moves[BOOK_MOST_MARKS + 1]; /* columns from 1 */
} position;

static position positions[MOST_POSITIONS];
static size_t position_count, entry_count;
static FILE *journal, *earlier; /* the same file, to add to and to read */

static void require(bool holds, const char *fault) {
    if (holds) return;
    fprintf(stderr, "make_book: %s\n", fault);
    exit(EXIT_FAILURE);
}

/* NULL if a column is full, or the game is over. */
static ttt4_game *game_after(const char *moves) {
    char text[64];
    snprintf(text, sizeof text, "connect4%s%s", *moves ? " moves=" : "", moves);
    ttt4_game *game = NULL;
    if (!ttt4_game_parse(text, 0, &game, NULL) && game->outcome == TTT4_IN_PLAY) return game;
    ttt4_game_free(game);
    return NULL;
}

static bool is_entry(const position *at) {
    return abs(at->score) <= BOOK_MOST_SCORE &&
           (strlen(at->moves) <= BOOK_FULL_MARKS || at->nodes >= WORTHY_NODES);
}

static bool read_result(position *at) {
    char line[80], *rest = line + strlen(at->moves);
    if (feof(earlier) || !fgets(line, sizeof line, earlier)) return false;
    require(!strncmp(line, at->moves, strlen(at->moves)) && *rest == ' ' && strchr(line, '\n'),
            "the journal is damaged, or from another solver");
    at->score = (int)strtol(rest, &rest, 10);
    at->column = (int)strtol(rest, &rest, 10) - 1;
    at->nodes = strtoull(rest, NULL, 10);
    return true;
}

static void solve(ttt4_solver *solver, const ttt4_game *game, position *at) {
    ttt4_budget budget;
    ttt4_result result;
    ttt4_budget_start(&budget, &(ttt4_limits){.size = sizeof(ttt4_limits), .no_book = true});
    require(!ttt4_solver_measure(solver, game, &budget, &result), "there is too little memory");
    at->score = winner_of(result.winner) * game->to_move * score_of_win(game, result.plies);
    at->column = result.move % BOOK_COLS;
    at->nodes = budget.nodes;
    fprintf(journal, "%s %d %d %" PRIu64 "\n", at->moves, at->score, at->column + 1, at->nodes);
}

static void expand(position *parent);

/* The position after a move, with its score; or NULL if there is none, or the game ends. */
static const position *need_child(const position *parent, int column, ttt4_solver *solver) {
    position child = {0};
    size_t marks = strlen(parent->moves) + 1;
    memcpy(child.moves, parent->moves, marks);
    child.moves[marks - 1] = (char)('1' + column);
    ttt4_game *game = game_after(child.moves);
    if (!game) return NULL;
    child.key = ttt4_book_key(game, &child.is_mirrored);
    position *found = positions;
    while (found < positions + position_count && found->key != child.key)
        found++;
    if (found == positions + position_count) {
        positions[position_count++] = child;
        if (marks < BOOK_FULL_MARKS)
            expand(found);
        else if (!read_result(found))
            solve(solver, game, found);
        entry_count += is_entry(found);
    }
    ttt4_game_free(game);
    return found;
}

/* The children share a table, as they do when a user asks about every move. */
static void expand(position *parent) {
    static const int from_centre[BOOK_COLS] = {3, 2, 4, 1, 5, 0, 6};
    ttt4_solver *solver = NULL;
    require(!ttt4_solver_new(&solver), "there is too little memory");
    bool takes_score = strlen(parent->moves) < BOOK_FULL_MARKS;
    for (int i = 0; i < BOOK_COLS; i++) {
        const position *child = need_child(parent, from_centre[i], solver);
        if (!child) continue;
        require(takes_score || -child->score <= parent->score, "a child disagrees with its parent");
        if (!takes_score || (i && -child->score <= parent->score)) continue;
        parent->score = -child->score;
        parent->column = from_centre[i];
    }
    parent->is_expanded = true;
    ttt4_solver_free(solver);
    require(!fflush(journal), strerror(errno));
}

static position *dearest_unexpanded(void) {
    position *dearest = NULL;
    for (position *at = positions; at < positions + position_count; at++)
        if (!at->is_expanded && strlen(at->moves) < BOOK_MOST_MARKS &&
            (!dearest || at->nodes > dearest->nodes))
            dearest = at;
    return dearest;
}

static int entries_first_by_key(const void *a, const void *b) {
    const position *left = a, *right = b;
    if (is_entry(left) != is_entry(right)) return is_entry(right) - is_entry(left);
    return (left->key > right->key) - (left->key < right->key);
}

static void print_book(uint64_t least_nodes) {
    qsort(positions, position_count, sizeof *positions, entries_first_by_key);
    printf("/* Written by `make_book JOURNAL %" PRIu64 "`; book.h says what it means. */\n"
           "#include \"solver/gravity/book.h\"\n\nconst size_t ttt4_book_count = %zu;\n\n"
           "// clang-format off\nconst uint32_t ttt4_book_keys[] = {",
           least_nodes, entry_count);
    for (size_t i = 0; i < entry_count; i++)
        printf("%s%" PRIu32 ",", i % 9 ? "" : "\n", positions[i].key);
    printf("\n};\n\nconst uint8_t ttt4_book_values[] = {");
    for (size_t i = 0; i < entry_count; i++) {
        const position *at = &positions[i];
        int column = at->is_mirrored ? BOOK_COLS - 1 - at->column : at->column;
        printf("%s%d,", i % 25 ? "" : "\n", (at->score + BOOK_MOST_SCORE) * BOOK_COLS + column);
    }
    puts("\n};\n// clang-format on");
    require(!fflush(stdout), strerror(errno));
}

int main(int argc, char **argv) {
    uint64_t least_nodes = argc == 3 ? strtoull(argv[2], NULL, 10) : 0;
    if (least_nodes < WORTHY_NODES) {
        fprintf(stderr, "usage: make_book JOURNAL NODES, where NODES is %d or more\n",
                WORTHY_NODES);
        return 2;
    }
    journal = fopen(argv[1], "a");
    earlier = journal ? fopen(argv[1], "r") : NULL;
    require(earlier, strerror(errno));
    position_count = entry_count = 1; /* the empty board */
    for (position *next = positions; next; next = dearest_unexpanded()) {
        if (next != positions && next->nodes < least_nodes) break;
        if (entry_count + BOOK_COLS > MOST_ENTRIES) break;
        fprintf(stderr, "%zu entries; %" PRIu64 " nodes at %s\n", entry_count, next->nodes,
                next->moves);
        expand(next);
    }
    print_book(least_nodes);
    return 0;
}
