/* A certificate is a heading, lemmas, and a conclusion that names the lemmas which apply to the
 * position itself. This file reads that frame; plain.c and gravity.c check the lemmas. */
#include <errno.h>
#include <stdlib.h>

#include "reading.h"

static const char no_memory[] = "there is no memory to check it";

/* The heading */

static void read_text(checker *c, char *text, size_t room, const char *fault) {
    size_t length = 0;
    for (int byte; (byte = *read_bytes(c, 1)) != '\n'; text[length++] = (char)byte)
        require(c, length + 1 < room && byte >= ' ' && byte <= '~', fault);
    text[length] = '\0';
}

static bool skip(const char **at, const char *word) {
    bool is_there = !strncmp(*at, word, strlen(word));
    if (is_there) *at += strlen(word);
    return is_there;
}

static const rule_set *read_position(checker *c, int version) {
    char *text = c->found->position;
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
    require(c, skip(&at, " k=") && *at >= '1' && *at <= '9', fault);
    for (; *at >= '0' && *at <= '9' && c->k <= MOST_SIDE; at++)
        c->k = 10 * c->k + *at - '0';
    require(c, c->k <= c->rows || c->k <= c->cols, fault);
    bool has_turn = skip(&at, " turn=X") || skip(&at, " turn=O");
    c->mover = (char)(has_turn ? at[-1] : "XO"[lead > 0]);
    bool has_gravity = version >= 2 && skip(&at, " rules=gravity");
    c->is_exact = version >= 2 && !has_gravity && skip(&at, " rules=exact");
    require(c, !*at && (has_turn || abs(lead) <= 1), fault);
    if (!has_gravity) return &ttt4_checker_plain;

    require(c, c->cell_count <= MOST_GRAVITY_CELLS, "the board is too large for gravity");
    for (int cell = c->cols; cell < c->cell_count; cell++)
        require(c, c->marks[cell] != '.' || c->marks[cell - c->cols] == '.', "a mark floats");
    return &ttt4_checker_gravity;
}

static void number_lines(checker *c) {
    static const int down[] = {0, 1, 1, 1}, right[] = {1, 0, 1, -1};
    int counts[MOST_CELLS] = {0}, flanks[MOST_CELLS] = {0};
    memset(c->flanked, -1, (size_t)c->cell_count * sizeof *c->flanked);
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
            for (int i = -1; c->is_exact && i <= c->k; i += c->k + 1) {
                int row = cell / c->cols + i * down[way], col = cell % c->cols + i * right[way];
                if (row < 0 || row >= c->rows || col < 0 || col >= c->cols) continue;
                c->flanked[row * c->cols + col][flanks[row * c->cols + col]++] = (int16_t)line;
            }
        }
    }
}

/* The conclusion */

/* The winner if the game is over, and otherwise NULL. */
static const char *outcome_so_far(checker *c) {
    bool x_won = false, o_won = false;
    for (int line = 0; line < c->line_count; line++) {
        x_won |= count_marks(c, line, 'X') == c->k && !is_flanked(c, line, 'X');
        o_won |= count_marks(c, line, 'O') == c->k && !is_flanked(c, line, 'O');
    }
    require(c, !x_won || !o_won, "both sides have a line");
    if (x_won || o_won) return x_won ? "X" : "O";
    return memchr(c->marks, '.', (size_t)c->cell_count) ? NULL : "tie";
}

static void check_conclusion(checker *c, const rule_set *rules, const char *winner) {
    const char *outcome = outcome_so_far(c);
    require(c, !outcome || !strcmp(outcome, winner), "the game is over with another winner");
    bool is_tie = !strcmp(winner, "tie"), is_empty = strspn(c->marks, ".") == (size_t)c->cell_count;
    /* Strategy stealing: the side that moves first cannot lose, if an extra mark never hurts. */
    bool first_holds = is_empty && rules == &ttt4_checker_plain && !c->is_exact;
    for (const char *side = "XO"; *side; side++) {
        bool must_hold = is_tie && !(first_holds && *side == c->mover);
        if (!outcome && (must_hold || *side == *winner))
            rules->check_claim(c, *side, !is_tie);
        else
            require(c, read_number(c) == 0, "the conclusion names a lemma that it does not need");
    }
    require(c, c->at == c->size, "there are bytes after the end");
}

static void check_all(checker *c) {
    static const char magic[] = "ttt4-certificate ";
    size_t length = strlen(magic);
    require(c, c->size >= length && !memcmp(c->bytes, magic, length), "it is not a certificate");
    c->at = length;
    const char *fault = "the format is not version 1 or 2, or line ends were changed in transfer";
    const unsigned char *version = read_bytes(c, 2);
    require(c, (*version == '1' || *version == '2') && version[1] == '\n', fault);
    const rule_set *rules = read_position(c, *version - '0');
    number_lines(c);
    c->games = malloc((size_t)(c->cell_count + 3) * rules->game_size);
    require(c, c->games, no_memory);
    char *winner = c->found->winner;
    fault = "the winner is not X, O or tie";
    read_text(c, winner, sizeof c->found->winner, fault);
    require(c, !strcmp(winner, "X") || !strcmp(winner, "O") || !strcmp(winner, "tie"), fault);
    while (*read_bytes(c, 1) != 'E') {
        size_t start = --c->at;
        rules->check_lemma(c);
        c->is_lemma[start / 8] |= (unsigned char)(1 << start % 8);
    }
    check_conclusion(c, rules, winner);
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
