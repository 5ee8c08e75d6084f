#ifndef TTT4_SOLVER_SIDES_H
#define TTT4_SOLVER_SIDES_H

/* Every question is whether the attacker can force a win. */
enum { ATTACKER, DEFENDER };

#endif
