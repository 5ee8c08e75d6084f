#include "core/thread.h"

#ifdef TTT4_NO_THREADS

bool ttt4_thread_start(ttt4_thread *thread, size_t stack_size, thread_job *job, void *context) {
    (void)thread, (void)stack_size, (void)job, (void)context;
    return false;
}

void ttt4_thread_join(ttt4_thread *thread) {
    (void)thread;
}

void ttt4_thread_yield(void) {}

#elif defined(_WIN32)

#include <process.h>
#include <windows.h>

static unsigned __stdcall run(void *argument) {
    const ttt4_thread *thread = argument;
    thread->job(thread->context);
    return 0;
}

bool ttt4_thread_start(ttt4_thread *thread, size_t stack_size, thread_job *job, void *context) {
    *thread = (ttt4_thread){.job = job, .context = context};
    uintptr_t handle = _beginthreadex(NULL, (unsigned)stack_size, run, thread,
                                      STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    thread->handle = (HANDLE)handle;
    return handle != 0;
}

void ttt4_thread_join(ttt4_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void ttt4_thread_yield(void) {
    SwitchToThread();
}

#else

#include <sched.h>

static void *run(void *argument) {
    const ttt4_thread *thread = argument;
    thread->job(thread->context);
    return NULL;
}

bool ttt4_thread_start(ttt4_thread *thread, size_t stack_size, thread_job *job, void *context) {
    *thread = (ttt4_thread){.job = job, .context = context};
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes)) return false;
    bool started = !pthread_attr_setstacksize(&attributes, stack_size) &&
                   !pthread_create(&thread->handle, &attributes, run, thread);
    pthread_attr_destroy(&attributes);
    return started;
}

void ttt4_thread_join(ttt4_thread *thread) {
    pthread_join(thread->handle, NULL);
}

void ttt4_thread_yield(void) {
    sched_yield();
}

#endif
