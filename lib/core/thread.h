/* The little that the library needs of threads, over POSIX or Win32, or over none at all. */
#ifndef TTT4_CORE_THREAD_H
#define TTT4_CORE_THREAD_H

#include <stdbool.h>
#include <stddef.h>

#ifdef TTT4_NO_THREADS
enum { HAS_THREADS = false };
#else
enum { HAS_THREADS = true };
#endif

#if defined(_WIN32) || defined(TTT4_NO_THREADS)
typedef void *thread_handle;
#else
#include <pthread.h>
typedef pthread_t thread_handle;
#endif

typedef void thread_job(void *context);

/* Stays in one place from its start until it is joined. */
typedef struct {
    thread_handle handle;
    thread_job *job;
    void *context;
} ttt4_thread;

/* Runs the job on a new thread with `stack_size` bytes of stack. False if the system refuses. */
bool ttt4_thread_start(ttt4_thread *thread, size_t stack_size, thread_job *job, void *context);

/* Waits for a started thread to end. */
void ttt4_thread_join(ttt4_thread *thread);

/* Lets another thread have this core. */
void ttt4_thread_yield(void);

#endif
