#include "interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "output.h"
#include "progress.h"

enum { HELD = 1, INTERRUPTED = 2 };

static atomic_int flags;
static atomic_bool is_on_terminal;
static const char *_Atomic farewell = "";

/* A shell leaves its loop only if the program has died of the signal, and then shows 130 itself.
 * Any other parent gets 130 as an exit status. */
static _Noreturn void die(void) {
    if (is_on_terminal) {
        sigset_t interrupt;
        sigemptyset(&interrupt);
        sigaddset(&interrupt, SIGINT);
        signal(SIGINT, SIG_DFL);
        pthread_sigmask(SIG_UNBLOCK, &interrupt, NULL);
        raise(SIGINT);
    }
    _exit(EXIT_INTERRUPTED);
}

static _Noreturn void leave(void) {
    progress_clear();
    output_write_text(STDERR_FILENO, farewell);
    die();
}

static void on_interrupt(int signal_number, siginfo_t *origin, void *context) {
    (void)signal_number, (void)origin, (void)context;
#ifdef SI_KERNEL
    /* It was typed, even if every stream is redirected. */
    if (origin->si_code == SI_KERNEL) is_on_terminal = true;
#endif
    if (atomic_fetch_or(&flags, INTERRUPTED) != HELD) leave();
}

void interrupt_catch(void) {
    struct sigaction inherited, action = {.sa_sigaction = on_interrupt, .sa_flags = SA_SIGINFO};
    is_on_terminal = isatty(STDIN_FILENO) || isatty(STDOUT_FILENO) || isatty(STDERR_FILENO);
    sigaction(SIGINT, NULL, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(SIGINT, &action, NULL);
}

void interrupt_hold(void) {
    if (atomic_fetch_or(&flags, HELD) & INTERRUPTED) die();
}

void interrupt_release(void) {
    if (atomic_fetch_and(&flags, ~HELD) & INTERRUPTED) leave();
}

bool interrupt_is_waiting(void) {
    return flags & INTERRUPTED;
}

void interrupt_set_farewell(const char *text) {
    farewell = text;
}
