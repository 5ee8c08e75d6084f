/* What a search learns about a game as it goes. It orders and selects moves, and proves nothing. */
#ifndef TTT4_SEARCH_HISTORY_TABLES_H
#define TTT4_SEARCH_HISTORY_TABLES_H

#include <ttt4/base.h>

enum {
    HISTORY_BITS = 11,
    REPLY_BITS = 13,
    MAX_HISTORY = 1 << 13,
    ODDS_DEPTHS = 12,
    ODDS_LEADS = 2 * 18 * 2, /* two steps to a doubling, either way; a lead is below 2^18 */
    CERTAIN = 1 << 12,
};

/* How searches of one depth have ended, from states whose evaluation had one lead over beta. */
typedef struct {
    int16_t leaning; /* a running mean: CERTAIN if all reached beta, -CERTAIN if none did */
    uint16_t visits;
} search_odds;

/* A zeroed struct knows nothing. Moves are any numbers, so they are hashed; a clash only blurs. */
typedef struct {
    int16_t moves[2][1 << HISTORY_BITS]; /* by side and move: how often it was good enough */
    int16_t replies[1 << REPLY_BITS];    /* the same, by the move before it and the move */
    search_odds odds[ODDS_DEPTHS][ODDS_LEADS];
} history_tables;

static inline int16_t *history_of(history_tables *history, ttt4_player mover, ttt4_move move) {
    return &history->moves[mover < 0][(uint32_t)move * 0x9E3779B1U >> (32 - HISTORY_BITS)];
}

static inline int16_t *reply_of(history_tables *history, ttt4_player mover, ttt4_move before,
                                ttt4_move move) {
    uint32_t pair = ((uint32_t)before * 2 + (mover < 0)) * 0x85EBCA6BU + (uint32_t)move;
    return &history->replies[pair * 0x9E3779B1U >> (32 - REPLY_BITS)];
}

/* Moves a count toward MAX_HISTORY or its negative, the less the nearer it is, so old news fades.
 */
static inline void adjust_history(int16_t *count, int bonus) {
    *count = (int16_t)(*count + bonus - *count * (bonus < 0 ? -bonus : bonus) / MAX_HISTORY);
}

#endif
