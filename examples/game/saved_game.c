#include "saved_game.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>

#include "../common/output.h"

/* A word such as "ox" is a board too, but has no key; and a note would be lost. */
static bool is_saved_game(char *text, size_t length) {
    if (strlen(text) != length || strchr(text, '#') || !strchr(text, '=')) return false;
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
    size_t line = strcspn(text, "\r\n");
    ttt4_record *record = NULL;
    bool is_game = !text[line + strspn(text + line, " \t\r\n")] &&
                   ttt4_record_parse(text, 0, &record, NULL) == TTT4_OK;
    ttt4_record_free(record);
    return is_game;
}

bool would_lose_file(const char *path) {
    struct stat old;
    if (stat(path, &old) || !S_ISREG(old.st_mode) || !old.st_size || output_stream_named(path) >= 0)
        return false;
    char text[TTT4_MAX_RECORD_TEXT + 1];
    FILE *file = fopen(path, "rb");
    if (!file) return true;
    size_t length = fread(text, 1, TTT4_MAX_RECORD_TEXT, file);
    fclose(file);
    text[length] = '\0';
    return (off_t)length != old.st_size || !is_saved_game(text, length);
}

/* Signals wait, so that none leaves a temporary file behind; but a pipe may wait for ever. */
const char *save_game(const ttt4_record *record, const char *path) {
    struct stat old;
    sigset_t held, before;
    sigemptyset(&held);
    if (stat(path, &old) || S_ISREG(old.st_mode)) sigfillset(&held);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    ttt4_status status = ttt4_record_save(record, path);
    const char *failure = status == TTT4_ERR_WRITE ? strerror(errno) : ttt4_status_message(status);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return status ? failure : NULL;
}
