/* The evaluation under gravity. If neither side gives way, the board fills up until a threat on its
 * owner's own row is played, so most games turn on which rows the lines run through (Allis, 1988).
 */
#include "board/gravity.h"

typedef struct {
    uint64_t marks[ROLES], threats[ROLES], rows[ROLES], landings;
    int mover;
} role_marks;

/* Plays blocks for as long as they are forced. Returns the role that wins by then, or ROLES. */
static int settle(const ttt4_game *game, role_marks *now) {
    uint64_t filled = word_filled(game);
    for (int role = 0; role < ROLES; role++)
        now->threats[role] = ttt4_gravity_threats(game, now->marks[role], filled);
    for (;; now->mover = !now->mover) {
        int mover = now->mover;
        now->landings = word_landings(game->cells, game->cols, filled);
        if (now->landings & now->threats[mover]) return mover;
        if (now->landings && !gravity_safe_moves(game, now->landings, now->threats[!mover]))
            return !mover;
        uint64_t block = now->landings & now->threats[!mover];
        if (!block) return ROLES;
        filled |= block;
        now->threats[!mover] ^= block;
        now->threats[mover] = ttt4_gravity_threats(game, now->marks[mover] |= block, filled);
    }
}

/* Every cell above one of these. */
static uint64_t shadow_of(const ttt4_game *game, uint64_t cells) {
    cells >>= game->cols;
    for (int distance = game->cols; distance < game->cells; distance *= 2)
        cells |= cells >> distance;
    return cells;
}

/* Describes the role's lines that avoid `barred`. One in a column is too easily blocked to count.
 */
__attribute__((always_inline)) static inline void describe_lines(const ttt4_game *game,
                                                                 const role_marks *now, int role,
                                                                 uint64_t barred, int k,
                                                                 int32_t *traits) {
    uint64_t marks = now->marks[role], begun_cells = 0, near_good_cells = 0, good_lines = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (direction == DOWN) continue;
        uint64_t open = game->word.starts[direction], good = UINT64_MAX, aloft = UINT64_MAX;
        uint64_t lacking[5] = {UINT64_MAX}; /* [n]: the lines that lack n marks or more */
        for (int place = 0; place < k; place++) {
            int shift = place * word_step(game, direction);
            open &= ~barred >> shift;
            good &= (marks | now->rows[role]) >> shift;
            aloft &= ~now->landings >> shift;
            for (int count = 4; count > 0; count--)
                lacking[count] |= lacking[count - 1] & ~marks >> shift;
        }
        uint64_t begun = open & ~lacking[4], near_good = open & good & ~lacking[3];
        good_lines |= open & good;
        traits[BEGUN_LINES] += count_bits(begun);
        traits[BEGUN_GOOD_LINES_ALOFT] += count_bits(begun & good & aloft);
        for (int place = 0; place < k; place++) {
            begun_cells |= begun << place * word_step(game, direction);
            near_good_cells |= near_good << place * word_step(game, direction);
        }
    }
    uint64_t later = ~(marks | now->landings);
    traits[CELLS_OF_BEGUN_LINES] = count_bits(begun_cells & later);
    traits[GOOD_CELLS_OF_BEGUN_LINES] = count_bits(begun_cells & later & now->rows[role]);
    traits[CELLS_OF_NEAR_GOOD_LINES] = count_bits(near_good_cells & later);
    traits[HAS_NEAR_GOOD_LINE] = near_good_cells != 0;
    traits[HAS_GOOD_LINE] = good_lines != 0;
}

/* Nothing above the opponent's good threat counts, as the game will not get there. */
static void describe_role(const ttt4_game *game, const role_marks *now, int role, int32_t *traits) {
    uint64_t lost = shadow_of(game, now->threats[!role] & now->rows[!role] & ~now->landings);
    uint64_t threats = now->threats[role] & ~lost, bad = threats & ~now->rows[role];
    uint64_t lowest_bad = bad & ~shadow_of(game, bad), column = game->word.first_column;
    uint64_t middle = column << (game->cols - 1) / 2 | column << game->cols / 2;
    traits[HAS_TURN] = role == now->mover;
    traits[MIDDLE_MARKS] = count_bits(now->marks[role] & middle);
    traits[HAS_GOOD_THREAT] = (threats & now->rows[role]) != 0;
    traits[HAS_BAD_THREAT] = bad != 0;
    traits[HAS_BAD_THREATS_APART] = (lowest_bad & (lowest_bad - 1)) != 0;
    traits[COLUMNS_DENIED] = count_bits(now->landings & now->threats[role] << game->cols);
    if (game->k == 4)
        describe_lines(game, now, role, now->marks[!role] | lost, 4, traits);
    else
        describe_lines(game, now, role, now->marks[!role] | lost, game->k, traits);
}

ttt4_player ttt4_gravity_describe(const ttt4_game *game, int32_t traits[ROLES][GRAVITY_TRAITS]) {
    memset(traits, 0, ROLES * sizeof *traits);
    ttt4_player follower = gravity_follower(game);
    uint64_t followers_rows = gravity_rows(game, follower);
    role_marks now = {
        .marks = {game->marks[0][side_of(-follower)], game->marks[0][side_of(follower)]},
        .rows = {~followers_rows, followers_rows},
        .mover = game->to_move == follower ? FOLLOWER : LEADER,
    };
    int winner = settle(game, &now);
    if (winner != ROLES) return winner == FOLLOWER ? follower : -follower;
    for (int role = 0; role < ROLES; role++)
        describe_role(game, &now, role, traits[role]);
    /* The leader's good threat changes who runs out of moves, and so outweighs the follower's. */
    if (traits[LEADER][HAS_GOOD_THREAT]) traits[FOLLOWER][HAS_GOOD_THREAT] = 0;
    return TTT4_NOBODY;
}

/* Fitted by tools/fit_gravity.c, in hundredths of the logarithm of the odds of winning. */
static const int32_t trait_worth[ROLES][GRAVITY_TRAITS] = {
    {-31, 31, 121, 30, 1, 25, 32, -42, -36, 37, 60, 45, 98},
    {156, 34, 43, 12, 190, 51, 23, -50, -23, 27, 47, -3, 65},
};

int32_t ttt4_gravity_evaluate(const ttt4_game *game) {
    int32_t traits[ROLES][GRAVITY_TRAITS], lead = 0;
    ttt4_player winner = ttt4_gravity_describe(game, traits);
    if (winner) return winner * TTT4_MAX_ESTIMATE;
    for (int trait = 0; trait < GRAVITY_TRAITS; trait++)
        lead += traits[FOLLOWER][trait] * trait_worth[FOLLOWER][trait] -
                traits[LEADER][trait] * trait_worth[LEADER][trait];
    return gravity_follower(game) * lead;
}
