#include "file_name.h"

#include <ctype.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

/* Each of these adds what the text at `at` stands for, and returns the text after it. */

/* ~ or ~USER. A name that is no user's stays as it is. */
static const char *add_home(const char *at, text_buffer *name) {
    size_t length = strcspn(at + 1, "/");
    const char *home = length ? NULL : getenv("HOME");
    if (!home) {
        char *user = cli_require_memory(strndup(at + 1, length));
        const struct passwd *account = length ? getpwnam(user) : getpwuid(getuid());
        free(user);
        if (!account) return at;
        home = account->pw_dir;
    }
    buffer_add(name, home);
    return at + 1 + length;
}

/* $NAME or ${NAME}. NULL if it is not set, since the name would lead to a surprising place. */
static const char *add_variable(const char *at, text_buffer *name) {
    bool has_braces = at[1] == '{';
    const char *start = at + 1 + has_braces, *end = start;
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    char *variable = cli_require_memory(strndup(start, (size_t)(end - start)));
    const char *value = getenv(variable);
    free(variable);
    if (!value || (has_braces && *end != '}')) return NULL;
    buffer_add(name, value);
    return end + has_braces;
}

static bool starts_variable(const char *at) {
    return at[0] == '$' && (isalpha((unsigned char)at[1]) || at[1] == '_' || at[1] == '{');
}

const char *expand_file_name(const char *typed, text_buffer *name) {
    char quote = '\0';
    for (const char *at = *typed == '~' ? add_home(typed, name) : typed; *at;) {
        /* A lone quote inside a name is an apostrophe. */
        bool opens = !quote && strchr("'\"", *at) && (at == typed || strchr(at + 1, *at));
        if (opens || *at == quote) {
            quote = (char)(opens ? *at : '\0');
            at++;
        } else if (quote != '\'' && starts_variable(at)) {
            at = add_variable(at, name);
            if (!at) return "that variable is not set; for a plain $, type \\$";
        } else {
            at += *at == '\\' && at[1] && (!quote || (quote == '"' && strchr("$`\"\\", at[1])));
            buffer_add_bytes(name, at++, 1);
        }
    }
    if (quote) return "a quote is not closed";
    buffer_add_bytes(name, "", 1);
    return NULL;
}
