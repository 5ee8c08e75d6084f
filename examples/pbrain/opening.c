/* An even opening for swap2: many are drawn at random, and in each round the evenest go on to a
 * longer search. */
#include <stdlib.h>

#include "brain.h"

enum { STONES = 3, SPREAD = 4, MOST_DRAWN = 256, KEPT_ONE_IN = 4, ROUNDS = 4 };

/* No search is worth starting with less than this, in seconds and in nodes. */
#define LEAST_SECONDS 0.002
enum { LEAST_NODES = 200 };

typedef struct {
    ttt4_move stones[STONES];
    int64_t imbalance;
} opening;

/* Knuth's linear congruential generator. */
static int draw_below(brain *self, int bound) {
    self->random = self->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((self->random >> 33) % (uint64_t)bound);
}

/* The stones lie near one another, so that they make a fight. */
static opening draw_opening(brain *self) {
    opening drawn = {0};
    int x = draw_below(self, self->width), y = draw_below(self, self->height);
    for (int count = 0; count < STONES;) {
        int col = x - SPREAD + draw_below(self, 2 * SPREAD + 1);
        int row = y - SPREAD + draw_below(self, 2 * SPREAD + 1), cell = row * self->width + col;
        bool fits = col >= 0 && col < self->width && row >= 0 && row < self->height;
        for (int i = 0; i < count; i++)
            fits = fits && drawn.stones[i] != cell;
        if (fits) drawn.stones[count++] = cell;
    }
    return drawn;
}

static int by_imbalance(const void *one, const void *other) {
    int64_t gap = ((const opening *)one)->imbalance - ((const opening *)other)->imbalance;
    return (gap > 0) - (gap < 0);
}

static ttt4_status weigh(brain *self, opening *offer, const ttt4_limits *limits,
                         ttt4_result *result) {
    marks board = {0};
    for (int i = 0; i < STONES; i++)
        board.at[offer->stones[i]] = i % 2 ? TTT4_O : TTT4_X;
    ttt4_status status = brain_choose(self, &board, TTT4_O, limits, result);
    /* An opening must look even at every depth, so a shorter search still counts for a little. */
    offer->imbalance = offer->imbalance / 4 + llabs(lead_of(result->winner, 0, result->estimate));
    return status;
}

ttt4_status brain_offer_opening(brain *self, ttt4_move stones[STONES]) {
    const ttt4_limits whole = brain_limits(self, &self->board);
    int count = MOST_DRAWN;
    while (count > 1 && (whole.seconds < ROUNDS * count * LEAST_SECONDS ||
                         (whole.nodes && whole.nodes < (uint64_t)count * ROUNDS * LEAST_NODES)))
        count /= 2;
    opening offers[MOST_DRAWN];
    for (int i = 0; i < count; i++)
        offers[i] = draw_opening(self);

    double spent = 0;
    bool is_over = false;
    for (int round = 0; count > 1 && !is_over; round++, count = (count - 1) / KEPT_ONE_IN + 1) {
        double end = spent + (whole.seconds - spent) / (ROUNDS - round + 0.1);
        int weighed = 0;
        for (; weighed < count && !is_over && spent < end; weighed++) {
            ttt4_limits share = whole;
            share.seconds = (end - spent) / (count - weighed);
            share.nodes /= (uint64_t)count * ROUNDS;
            ttt4_result result = TTT4_RESULT_INIT;
            ttt4_status status = weigh(self, &offers[weighed], &share, &result);
            if (status) return status;
            spent += result.seconds;
            is_over = result.stopped == TTT4_ERR_CANCELLED;
        }
        count = weighed;
        qsort(offers, (size_t)count, sizeof *offers, by_imbalance);
    }
    settings_spend(&self->settings, spent);
    for (int i = 0; i < STONES; i++)
        stones[i] = offers->stones[i];
    return TTT4_OK;
}
