/* What instance.h needs to know to compile the search for Connect Four alone. */
#ifndef TTT4_SOLVER_GRAVITY_CONNECT4_H
#define TTT4_SOLVER_GRAVITY_CONNECT4_H

#define WORDS 1
#define MOST_COLS 7
#define FLOOR_BITS UINT64_C(0x40810204081)
#define FIXED_GEOMETRY                                                                             \
    { 6, 7, 4, FLOOR_BITS, 0x3F * FLOOR_BITS, 0x2A * FLOOR_BITS }

#endif
