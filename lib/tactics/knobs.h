/* How selective the search is. Depths are in sixteenths of a ply, margins in points, and gaps in
 * urge below that of the most urgent move. */
#ifndef TTT4_TACTICS_KNOBS_H
#define TTT4_TACTICS_KNOBS_H

enum { PLY = 16 };

/* KNOB(name, value, step): the step is a change that is just large enough to matter. */
#define TACTICS_KNOBS(KNOB)                                                                        \
    KNOB(four_cost, 12, 4)                                                                         \
    KNOB(defence_cost, 8, 4)                                                                       \
    KNOB(defence_reach, 0, 6)                                                                      \
    KNOB(idle_four_depth, 64, 20)                                                                  \
    KNOB(futility, 60, 40)                                                                         \
    KNOB(futility_per_ply, 70, 25)                                                                 \
    KNOB(razor, 200, 60)                                                                           \
    KNOB(razor_per_ply, 120, 40)                                                                   \
    KNOB(gap, 16, 5)                                                                               \
    KNOB(gap_per_ply, 12, 5)                                                                       \
    KNOB(width, 3, 1)                                                                              \
    KNOB(width_per_ply, 24, 8)                                                                     \
    KNOB(rescue_width, 12, 4)                                                                      \
    KNOB(rescue_per_ply, 6, 2)                                                                     \
    KNOB(root_width, 8, 3)                                                                         \
    KNOB(root_per_ply, 3, 1)                                                                       \
    KNOB(late_cost, 8, 3)                                                                          \
    KNOB(late_depth_cost, 8, 4)                                                                    \
    KNOB(gap_cost, 8, 4)                                                                           \
    KNOB(unknown_cost, 8, 6)                                                                       \
    KNOB(history, 8, 4)                                                                            \
    KNOB(killer, 8, 5)                                                                             \
    KNOB(window, 60, 20)                                                                           \
    KNOB(main_line_relief, 8, 6)

typedef struct {
#define DECLARE_KNOB(name, value, step) int name;
    TACTICS_KNOBS(DECLARE_KNOB)
#undef DECLARE_KNOB
} tactics_knobs;

#define KNOB_VALUE(name, value, step) value,
#define TACTICS_KNOBS_INIT                                                                         \
    { TACTICS_KNOBS(KNOB_VALUE) }

#endif
