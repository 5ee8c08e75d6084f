/* A match's score as a share of the points and as Elo. */
#include "play/match.h"

#include <math.h>

#include "core/sized.h"

#define Z_95 1.959964

static double elo_of(double share) {
    if (share <= 0) return -INFINITY;
    return share >= 1 ? INFINITY : 400 * log10(share / (1 - share));
}

/* `counts[i]` is how many trials took i / 4 of their points. Adding a few made-up trials at each
 * end keeps the interval honest where all the real ones agree. */
static void find_interval(const uint64_t counts[5], ttt4_rating *rating) {
    double trials = Z_95 * Z_95, sum = trials / 2, squares = trials / 2;
    for (int i = 0; i < 5; i++) {
        trials += (double)counts[i];
        sum += (double)counts[i] * i / 4;
        squares += (double)counts[i] * i * i / 16;
    }
    double mean = sum / trials;
    double margin = Z_95 * sqrt((squares / trials - mean * mean) / trials);
    rating->share_low = mean > margin ? mean - margin : 0;
    rating->share_high = mean + margin < 1 ? mean + margin : 1;
}

ttt4_status ttt4_match_rate(const ttt4_match_result *result, ttt4_rating *rating) {
    ttt4_match_result tally = TTT4_MATCH_RESULT_INIT;
    ttt4_status status = SIZED_READ(&tally, result);
    if (!status) status = SIZED_CHECK(rating);
    if (status) return status;
    ttt4_rating own = {.size = sizeof own,
                       .wins = tally.x_wins - tally.swapped_x_wins + tally.swapped_o_wins,
                       .losses = tally.o_wins - tally.swapped_o_wins + tally.swapped_x_wins};
    if (!tally.games || own.wins > tally.games || own.losses > tally.games - own.wins)
        return TTT4_ERR_ARGUMENT;

    uint64_t games[5] = {own.losses, 0, tally.games - own.wins - own.losses, 0, own.wins},
             pairs = 0;
    for (int i = 0; i < 5; i++)
        pairs += tally.pairs[i];
    own.share = ((double)own.wins + (double)games[2] / 2) / (double)tally.games;
    find_interval(pairs ? tally.pairs : games, &own);
    own.elo = elo_of(own.share);
    own.elo_low = elo_of(own.share_low);
    own.elo_high = elo_of(own.share_high);
    *rating = own;
    return TTT4_OK;
}
