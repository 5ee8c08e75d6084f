#include "line_editor.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "../common/output.h"

enum { HISTORY_LINES = 1000, SIGNALS = 4 };

/* These end or stop the program, and must not leave the terminal in the editor's mode. Libedit's
 * own handlers would send each on to the whole process group. */
static const int signals[SIGNALS] = {SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

static struct {
    EditLine *editor;
    History *history;
    locale_t locale;
    const char *prompt;
    struct termios usual_mode;
    struct sigaction usual_actions[SIGNALS];
} the;

static void pass_on(int number) {
    int error = errno, index = 0;
    while (signals[index] != number)
        index++;
    struct termios editing_mode;
    struct sigaction own;
    tcgetattr(STDIN_FILENO, &editing_mode);
    tcsetattr(STDIN_FILENO, TCSANOW, &the.usual_mode);
    sigaction(number, &the.usual_actions[index], &own);
    raise(number);
    /* The signal is ignored, or the program was stopped and now goes on. */
    sigaction(number, &own, NULL);
    tcsetattr(STDIN_FILENO, TCSANOW, &editing_mode);
    errno = error;
}

static const char *give_prompt(EditLine *editor) {
    (void)editor;
    return the.prompt;
}

/* In the C locale, libedit would drop the letters of a file name that are not ASCII. */
static locale_t choose_locale(void) {
    locale_t own = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    const char *names[] = {getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), "C"},
               **name = names;
    while (!*name || !**name)
        name++;
    if (own && strcmp(*name, "C") != 0 && strcmp(*name, "POSIX") != 0) return own;
    if (own) freelocale(own);
    return newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

static bool open_editor(void) {
    const char *terminal = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !terminal || !*terminal ||
        strcmp(terminal, "dumb") == 0 || !(the.locale = choose_locale()))
        return false;
    FILE *out = cli_require_memory(fdopen(STDOUT_FILENO, "w"));
    locale_t usual = uselocale(the.locale);
    the.editor = cli_require_memory(el_init("ttt4-game", stdin, out, out));
    the.history = cli_require_memory(history_init());
    HistEvent event;
    history(the.history, &event, H_SETSIZE, HISTORY_LINES);
    history(the.history, &event, H_SETUNIQUE, 1);
    el_set(the.editor, EL_HIST, history, the.history);
    el_set(the.editor, EL_EDITOR, "emacs");
    el_set(the.editor, EL_PROMPT, give_prompt);
    el_source(the.editor, NULL);
    uselocale(usual);
    return true;
}

/* NULL at the end of input, or with a negative `count` after a failure. */
static const char *read_typed(int *count) {
    struct sigaction action = {.sa_handler = pass_on, .sa_flags = SA_NODEFER | SA_RESTART};
    tcgetattr(STDIN_FILENO, &the.usual_mode);
    for (int i = 0; i < SIGNALS; i++)
        sigaction(signals[i], &action, &the.usual_actions[i]);
    el_resize(the.editor);
    const char *typed = el_gets(the.editor, count);
    for (int i = 0; i < SIGNALS; i++)
        sigaction(signals[i], &the.usual_actions[i], NULL);
    return typed;
}

static ttt4_status take_line(char *line, size_t capacity) {
    int count = 0;
    const char *typed = read_typed(&count);
    if (!typed) {
        output_write_text(STDOUT_FILENO, count < 0 ? "" : "\n");
        return count < 0 ? TTT4_ERR_READ : TTT4_ERR_END_OF_INPUT;
    }
    typed += strspn(typed, " \t");
    size_t length = strlen(typed);
    while (length && strchr(" \t\r\n", typed[length - 1]))
        length--;
    if (length >= capacity) return TTT4_ERR_CAPACITY;
    memcpy(line, typed, length);
    line[length] = '\0';
    if (length) history(the.history, &(HistEvent){0}, H_ENTER, line);
    return TTT4_OK;
}

bool edit_line(const char *prompt, char *line, size_t capacity, ttt4_status *status) {
    if (!the.editor && !open_editor()) return false;
    the.prompt = prompt;
    *line = '\0';
    locale_t usual = uselocale(the.locale);
    *status = take_line(line, capacity);
    uselocale(usual);
    return true;
}
