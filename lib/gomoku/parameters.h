/* How selective the search is, as tuned by tools/tune. Depths are in sixteenths of a ply,
 * margins in points, and gaps in policy below that of the most urgent move. */
#ifndef TTT4_GOMOKU_PARAMETERS_H
#define TTT4_GOMOKU_PARAMETERS_H

enum { PLY = 16 };

/* PARAMETER(name, with the patterns, with the network, step): the step is a change that is just
 * large enough to matter. */
// clang-format off
#define GOMOKU_PARAMETERS(PARAMETER)                                                               \
    /* What the move is worth to its side, and what it costs to be under a threat instead. */      \
    PARAMETER(tempo, 27, 16, 20)                                                                   \
    PARAMETER(threat_penalty, 42, 7, 30)                                                           \
    /* The depth that a move takes, where that is not a ply. */                                    \
    PARAMETER(three_cost, 13, 13, 4)                                                               \
    PARAMETER(four_cost, 14, 9, 4)                                                                 \
    PARAMETER(defence_cost, 6, 6, 4)                                                               \
    PARAMETER(defence_reach, 7, 3, 6)         /* how far past the horizon a threat is answered */  \
    PARAMETER(idle_four_depth, 63, 24, 20)    /* from here up, any four may answer one */          \
    /* A node is not searched if it is this far ahead, or this far behind. */                      \
    PARAMETER(futility, 7, 59, 30)                                                                 \
    PARAMETER(futility_per_ply, 47, 120, 25)                                                       \
    PARAMETER(razor, 66, 156, 60)                                                                  \
    PARAMETER(razor_per_ply, 147, 114, 40)                                                         \
    /* The moves that a node tries: within a gap, and up to a number. */                           \
    PARAMETER(gap, 28, 31, 5)                                                                      \
    PARAMETER(gap_per_ply, 22, 14, 5)         /* in quarters */                                    \
    PARAMETER(width, 3, 2, 1)                                                                      \
    PARAMETER(width_per_ply, 48, 48, 8)       /* in sixteenths */                                  \
    PARAMETER(rescue_width, 17, 12, 4)        /* while all of them lose */                         \
    PARAMETER(rescue_per_ply, 6, 3, 2)                                                             \
    PARAMETER(root_width, 7, 7, 3)                                                                 \
    PARAMETER(root_per_ply, 5, 4, 1)                                                               \
    /* How much less deep it tries the later ones. */                                              \
    PARAMETER(late_cost, 9, 8, 3)             /* for each doubling of the moves tried */           \
    PARAMETER(late_depth_cost, 11, 12, 4)     /* quarters more, for each doubling of the depth */  \
    PARAMETER(gap_cost, 6, 15, 4)             /* for a gap of 16 */                                \
    PARAMETER(answer_reduction, 28, 20, 6)    /* a factor under a threat, in sixteenths */         \
    PARAMETER(main_line_relief, 3, 18, 6)                                                          \
    PARAMETER(unknown_cost, 12, 16, 6)        /* for all, where the cache has no move to try */    \
    /* The most policy that a move gains from doing well elsewhere. */                             \
    PARAMETER(history, 17, 9, 4)                                                                   \
    PARAMETER(killer, 14, 14, 5)                                                                   \
    PARAMETER(window, 48, 52, 20) /* either side of a root move's last estimate */
// clang-format on

#define PARAMETER_FIELD(name, patterns, network, step) int name;
#define PATTERN_VALUE(name, patterns, network, step) patterns,
#define NETWORK_VALUE(name, patterns, network, step) network,

typedef struct {
    GOMOKU_PARAMETERS(PARAMETER_FIELD)
} gomoku_parameters;

#endif
