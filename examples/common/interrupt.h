/* Ctrl-C ends the program from the signal handler, wherever it is waiting or working, unless the
 * interrupt is on hold. Then it ends at the release, or at a second Ctrl-C. */
#ifndef COMMON_INTERRUPT_H
#define COMMON_INTERRUPT_H

#include <stdbool.h>

/* Catches Ctrl-C, unless whoever started the program has it ignored. */
void interrupt_catch(void);

/* One thread at a time may hold the interrupt. */
void interrupt_hold(void);
void interrupt_release(void);

/* Says whether a Ctrl-C is waiting for the release. */
bool interrupt_is_waiting(void);

/* Sets what Ctrl-C writes to standard error. Call it on hold; the text must stay valid. */
void interrupt_set_farewell(const char *text);

#endif
