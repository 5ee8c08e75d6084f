/* How selective the search is, as tuned by tests/tactics/tune. Depths are in sixteenths of a ply,
 * margins in points, and gaps in urge below that of the most urgent move. */
#ifndef TTT4_TACTICS_KNOBS_H
#define TTT4_TACTICS_KNOBS_H

enum { PLY = 16 };

/* KNOB(name, value, step): the step is a change that is just large enough to matter. */
// clang-format off
#define TACTICS_KNOBS(KNOB)                                                                        \
    /* What the move is worth to its side, and what it costs to be under a threat instead. */     \
    KNOB(tempo, 27, 20)                                                                            \
    KNOB(threat_toll, 42, 30)                                                                      \
    /* The depth that a move takes, where that is not a ply. */                                    \
    KNOB(three_cost, 13, 4)                                                                        \
    KNOB(four_cost, 14, 4)                                                                         \
    KNOB(defence_cost, 6, 4)                                                                       \
    KNOB(defence_reach, 7, 6)     /* how far past the horizon a threat is answered */              \
    KNOB(idle_four_depth, 63, 20) /* from here up, any four may answer one */                      \
    /* A node is not searched if it is this far ahead, or this far behind. */                      \
    KNOB(futility, 7, 30)                                                                          \
    KNOB(futility_per_ply, 47, 25)                                                                 \
    KNOB(razor, 66, 60)                                                                            \
    KNOB(razor_per_ply, 147, 40)                                                                   \
    /* The moves that a node tries: within a gap, and up to a number. */                           \
    KNOB(gap, 28, 5)                                                                               \
    KNOB(gap_per_ply, 22, 5)   /* in quarters */                                                   \
    KNOB(width, 3, 1)                                                                              \
    KNOB(width_per_ply, 48, 8) /* in sixteenths */                                                 \
    KNOB(rescue_width, 17, 4)  /* while all of them lose */                                        \
    KNOB(rescue_per_ply, 6, 2)                                                                     \
    KNOB(root_width, 7, 3)                                                                         \
    KNOB(root_per_ply, 5, 1)                                                                       \
    /* How much less deep it tries the later ones. */                                              \
    KNOB(late_cost, 9, 3)         /* for each doubling of the moves tried */                       \
    KNOB(late_depth_cost, 11, 4)  /* quarters more of that, for each doubling of the depth */      \
    KNOB(gap_cost, 6, 4)          /* for a gap of 16 */                                            \
    KNOB(answer_reduction, 28, 6) /* a factor under a threat, in sixteenths */                     \
    KNOB(main_line_relief, 3, 6)                                                                   \
    KNOB(unknown_cost, 12, 6)     /* for all moves, where the cache has none to try first */       \
    /* The most urge that a move gains from doing well elsewhere. */                               \
    KNOB(history, 17, 4)                                                                           \
    KNOB(killer, 14, 5)                                                                            \
    KNOB(window, 48, 20) /* either side of a root move's last estimate */
// clang-format on

#define KNOB_FIELD(name, value, step) int name;
#define KNOB_VALUE(name, value, step) value,

typedef struct {
    TACTICS_KNOBS(KNOB_FIELD)
} tactics_knobs;

#define TACTICS_KNOBS_INIT                                                                         \
    { TACTICS_KNOBS(KNOB_VALUE) }

#endif
