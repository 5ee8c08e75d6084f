/* The numbers that steer the threat search. They were fitted by random trials (SPSA) to the
 * nodes that it takes on positions from the library's own games, and on random openings. Those of
 * the probe were picked from a few trials on hard openings. Penalties are in 256ths of a doubling,
 * and leads and policies are as in gomoku/traits.h. */
#ifndef TTT4_SOLVER_THREATS_PARAMETERS_H
#define TTT4_SOLVER_THREATS_PARAMETERS_H

enum {
    /* The penalty on a position: a base, less a slope, in 128ths, times the attacker's lead. */
    ATTACK_BASE = 1536,
    ATTACK_SLOPE = 298,
    DEFENCE_BASE = 1247,
    DEFENCE_SLOPE = 382,
    LEAD_CAP = 1652,
    FOUR_PENALTY = 56, /* more, for each four that the defender has */

    /* The attacker's policy for a move. */
    DEFENSIVE_POLICY = 4, /* how much of the policy to block counts, in 16ths */
    NEAR_POLICY = 63,     /* and of the nearness to its last move, in 128ths of a weight */
    FOUR_POLICY = 10,
    THREE_POLICY = 11,
    /* Cells are looked at if their plain policy is this near to the greatest, or this high. */
    POLICY_REACH = 60,
    POLICY_FLOOR = 51,

    /* The penalty on a move: for being one, for each point of policy below the best, for each
     * doubling of its rank, and for not pairing off idle fours first. */
    STEP_PENALTY = 78,
    GAP_PENALTY = 16,
    RANK_PENALTY = 142,
    UNPAIRED_PENALTY = 367,
    /* On its position's proof number, until the move has one of its own; and less if it has won
       before. */
    CHILD_PENALTY = -80,
    KILLER_GAIN = 363,
    PATIENCE = 18, /* in eighths: how far past the next best a move may go */

    /* The whole defence against a move, for the proof number of the pass alone. */
    PASS_PENALTY = 2038,
    /* A reply, until it has a proof number of its own; as for a move, but later ones are easier. */
    REPLY_PENALTY = -330,
    REPLY_GAP = 12,
    REPLY_RANK = 636,
    FOUR_REPLY_POLICY = -10,

    /* The probe: a position's nodes before its first probe, and a probe's, in 256ths of those. */
    FIRST_PROBE = 8000,
    PROBE_SHARE = 12,
    UNADVISED_PENALTY = 1024,
    /* The penalty on all moves, in 16ths for each point by which its lead falls short of a sure
     * one.
     */
    SURE_LEAD = 150,
    DOUBT_SLOPE = 256,
    MOST_DOUBT = 5000,

    QUICK_STEPS = 39, /* the fours that a quick search for a VCF may try */
};

#endif
