#ifndef TTT4_CORE_CLOCK_H
#define TTT4_CORE_CLOCK_H

/* Seconds on a clock that never runs backwards. */
double ttt4_clock_seconds(void);

/* Sleeps for about a millisecond. */
void ttt4_clock_nap(void);

#endif
