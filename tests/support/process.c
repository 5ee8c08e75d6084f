#include "process.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only a guard against a hang; no test measures time. */
enum { PATIENCE_MS = 120000 };

static char scratch[32];

static pid_t start_shell(const char *command, int in, int out, int err) {
    pid_t id = fork();
    REQUIRE(id >= 0);
    if (id) return id;
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    if (isatty(in) && (setsid() < 0 || ioctl(in, TIOCSCTTY, 0))) _exit(127);
    signal(SIGINT, SIG_DFL); /* a shell ignores it in a job that it runs in the background */
    /* The BSDs' wc pads its numbers. */
    execl("/bin/sh", "sh", "-c", "wc() { command wc \"$@\" | sed 's/^ *//'; }; eval \"$1\"", "sh",
          command, (char *)NULL);
    _exit(127);
}

static int wait_for(pid_t id) {
    int status = 0;
    REQUIRE(waitpid(id, &status, 0) == id);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static const char *read_back(FILE *file, char **text) {
    fseek(file, 0, SEEK_END);
    size_t length = (size_t)ftell(file);
    free(*text);
    *text = calloc(length + 1, 1);
    rewind(file);
    REQUIRE(*text && fread(*text, 1, length, file) == length);
    fclose(file);
    return *text;
}

run_result run(const char *format, ...) {
    static char *out_text, *err_text;
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    REQUIRE(vsnprintf(command, sizeof command, format, arguments) < (int)sizeof command);
    va_end(arguments);
    FILE *in = tmpfile(), *out = tmpfile(), *err = tmpfile();
    REQUIRE(in && out && err);
    int status = wait_for(start_shell(command, fileno(in), fileno(out), fileno(err)));
    fclose(in);
    return (run_result){status, read_back(out, &out_text), read_back(err, &err_text)};
}

void expect_at(int line, run_result result, int status, const char *in_out, const char *in_err) {
    if (result.status != status || !strstr(result.out, in_out) || !strstr(result.err, in_err))
        ck_abort_msg("line %d: status %d\nout: %.1200s\nerr: %.600s", line, result.status,
                     result.out, result.err);
}

void enter_scratch(void) {
    char path[8192];
    const char *others = getenv("TTT4_PROGRAM_DIR"); /* the programs of another build */
    snprintf(path, sizeof path, "%s:%s", others ? others : PROGRAM_DIR, getenv("PATH"));
    snprintf(scratch, sizeof scratch, "/tmp/ttt4-test-XXXXXX");
    REQUIRE(mkdtemp(scratch) && chdir(scratch) == 0 && setenv("PATH", path, 1) == 0);
    REQUIRE(setenv("TERM", "xterm", 1) == 0 && unsetenv("NO_COLOR") == 0);
}

void leave_scratch(void) {
    REQUIRE(chdir("/") == 0 && run("rm -r %s", scratch).status == 0);
}

bool has_full_device(void) {
    return access("/dev/full", W_OK) == 0;
}

void give_time(void) {
    poll(NULL, 0, 200);
}

void start_dialogue(dialogue *talk, const char *command, connection kind) {
    int input[2], output[2];
    if (kind == ON_TERMINAL) {
        output[0] = posix_openpt(O_RDWR | O_NOCTTY);
        REQUIRE(output[0] >= 0 && grantpt(output[0]) == 0 && unlockpt(output[0]) == 0);
        output[1] = open(ptsname(output[0]), O_RDWR | O_NOCTTY);
        input[0] = dup(output[1]);
        input[1] = dup(output[0]);
    } else {
        REQUIRE(pipe(input) == 0 && pipe(output) == 0);
    }
    *talk = (dialogue){.to = input[1], .from = output[0]};
    if (kind == ON_JAMMED_PIPES) {
        REQUIRE(!fcntl(input[0], F_SETFL, O_NONBLOCK) && !fcntl(output[1], F_SETFL, O_NONBLOCK));
        while (write(output[1], "\n", 1) == 1)
            talk->total--;
    }
    fcntl(talk->to, F_SETFD, FD_CLOEXEC);
    fcntl(talk->from, F_SETFD, FD_CLOEXEC);
    talk->id = start_shell(command, input[0], output[1], output[1]);
    close(input[0]);
    close(output[1]);
}

void say(const dialogue *talk, const char *text) {
    REQUIRE(write(talk->to, text, strlen(text)) == (ssize_t)strlen(text));
}

/* When the buffer is full, its older half gives way. */
static bool listen_once(dialogue *talk) {
    const size_t half = sizeof talk->heard / 2;
    if (talk->length + 1 == sizeof talk->heard) {
        memmove(talk->heard, talk->heard + half, half);
        talk->length -= half;
        talk->matched = talk->matched > half ? talk->matched - half : 0;
    }
    if (poll(&(struct pollfd){talk->from, POLLIN, 0}, 1, PATIENCE_MS) != 1)
        ck_abort_msg("silence after: %.1000s", talk->heard + talk->matched);
    ssize_t count =
        read(talk->from, talk->heard + talk->length, sizeof talk->heard - 1 - talk->length);
    talk->length += count > 0 ? (size_t)count : 0;
    talk->total += count > 0 ? (size_t)count : 0;
    talk->heard[talk->length] = '\0';
    return count > 0;
}

void await(dialogue *talk, const char *text) {
    while (!strstr(talk->heard + talk->matched, text))
        if (!listen_once(talk))
            ck_abort_msg("no '%s' in: %.1000s", text, talk->heard + talk->matched);
    talk->matched =
        (size_t)(strstr(talk->heard + talk->matched, text) - talk->heard) + strlen(text);
}

int end_dialogue(dialogue *talk) {
    while (listen_once(talk))
        continue;
    close(talk->to);
    close(talk->from);
    return wait_for(talk->id);
}
