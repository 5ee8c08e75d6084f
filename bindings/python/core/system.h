/* What the extension needs of C and of the system that Cython cannot say. */
#ifndef TTT4_PYTHON_SYSTEM_H
#define TTT4_PYTHON_SYSTEM_H

#include <Python.h>
#include <stdbool.h>
#include <string.h>
#include <time.h>
#ifndef _WIN32
#include <pthread.h>
#include <unistd.h>
#endif

/* Does for any sized struct what its _INIT macro does. */
#define INIT(sized) (memset((sized), 0, sizeof *(sized)), (sized)->size = sizeof *(sized))

static double seconds_now(void) {
    struct timespec now;
#ifdef _WIN32
    timespec_get(&now, TIME_UTC);
#else
    clock_gettime(CLOCK_MONOTONIC, &now);
#endif
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Says whether this thread is known to have less than `bytes` of stack left. */
static bool stack_is_below(size_t bytes) {
#ifdef __linux__
    static _Thread_local void *bottom;
    pthread_attr_t attributes;
    if (!bottom && !pthread_getattr_np(pthread_self(), &attributes)) {
        size_t size;
        pthread_attr_getstack(&attributes, &bottom, &size);
        pthread_attr_destroy(&attributes);
    }
    return (uintptr_t)__builtin_frame_address(0) - (uintptr_t)bottom < bytes;
#else
    return false;
#endif
}

#ifdef _WIN32
#define pthread_cleanup_push(routine, argument)
#define pthread_cleanup_pop(execute)
#else
static void sleep_for_ever(void *unused) {
    (void)unused;
    for (;;)
        pause();
}
#endif

/* Runs `work` with the GIL, which `thread` has released unless it is NULL. An interpreter that is
 * shutting down ends any thread that wants the GIL. This one sleeps instead, since the library's
 * own threads may be using its stack. */
static void run_with_gil(PyThreadState *thread, void (*work)(void *), void *argument) {
    pthread_cleanup_push(sleep_for_ever, NULL);
    if (thread) PyEval_RestoreThread(thread);
    work(argument);
    if (thread) PyEval_SaveThread();
    pthread_cleanup_pop(0);
}

#endif
