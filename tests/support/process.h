/* Running the programs as processes. Commands go to sh, with the programs on the PATH, in a
 * scratch folder. */
#ifndef TESTS_PROCESS_H
#define TESTS_PROCESS_H

#include <sys/types.h>

#include "support.h"

/* A checked fixture: makes the scratch folder, and removes it. */
void enter_scratch(void);
void leave_scratch(void);

/* The texts are valid until the next run. */
typedef struct {
    int status;
    const char *out, *err;
} run_result;

__attribute__((format(printf, 1, 2))) run_result run(const char *format, ...);

/* Requires a run to have this status, and these parts in its output and its messages. */
#define EXPECT(result, status, in_out, in_err) expect_at(__LINE__, result, status, in_out, in_err)
void expect_at(int line, run_result result, int status, const char *in_out, const char *in_err);

/* Says whether there is a /dev/full to fail writes on; macOS has none. */
bool has_full_device(void);

/* Lets a process get as far as waiting. A test must pass without it too. */
void give_time(void);

/* A process to talk to. Its standard error goes where its output does. */
typedef struct {
    pid_t id;
    int to, from;
    char heard[1 << 16];
    size_t length, matched;
    size_t total; /* of all that has come, even if `heard` has let it go */
} dialogue;

/* The process's ends of jammed pipes are non-blocking, and its output starts full of line breaks,
 * which `total` leaves out. */
typedef enum { ON_PIPES, ON_TERMINAL, ON_JAMMED_PIPES } connection;

void start_dialogue(dialogue *talk, const char *command, connection kind);
void say(const dialogue *talk, const char *text);

/* Reads until `text` has come, after what was last awaited. */
void await(dialogue *talk, const char *text);

/* Reads the rest, and returns the exit status, or minus the signal that killed the process. */
int end_dialogue(dialogue *talk);

#endif
