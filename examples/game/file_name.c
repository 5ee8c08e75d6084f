#include "file_name.h"

#include <ctype.h>
#include <stdlib.h>
#include <wordexp.h>

/* The length of the $NAME or ${NAME} at `at`; 0 if it is not set, as the name would then lead to a
 * surprising place. Not every wordexp() heeds WRDE_UNDEF. */
static size_t variable_at(const char *at) {
    char name[256] = "";
    bool has_braces = at[1] == '{';
    sscanf(at + 1 + has_braces, "%255[A-Za-z0-9_]", name);
    size_t length = 1 + has_braces + strlen(name);
    return getenv(name) && (!has_braces || at[length++] == '}') ? length : 0;
}

/* The whole line is one name, so this escapes what would split it, match files or run a command. */
static const char *escape(const char *typed, text_buffer *word) {
    char quote = '\0';
    for (size_t length; *typed; typed += length) {
        /* A lone quote inside a name is an apostrophe. */
        bool opens =
            !quote && strchr("'\"", *typed) && (!word->length || strchr(typed + 1, *typed));
        length = 1;
        if (opens || *typed == quote)
            quote = (char)(opens ? *typed : '\0');
        else if (quote != '\'' && *typed == '\\' && typed[1])
            length = 2;
        else if (quote != '\'' && *typed == '$' &&
                 (isalpha((unsigned char)typed[1]) || typed[1] == '_' || typed[1] == '{'))
            length = variable_at(typed);
        else if (quote != '\'' && strchr(quote ? "$`" : " \t|&;<>(){}*?[#$`'\"\\", *typed))
            buffer_add(word, "\\");
        if (!length) return "that variable is not set; for a plain $, type \\$";
        /* In quotes, a variable's value is neither split nor matched against files. */
        bool needs_quotes = !quote && *typed == '$' && length > 1;
        buffer_format(word, needs_quotes ? "\"%.*s\"" : "%.*s", (int)length, typed);
    }
    buffer_add_bytes(word, "", 1);
    return quote ? "a quote is not closed" : NULL;
}

const char *expand_file_name(const char *typed, text_buffer *name) {
    text_buffer word = {0};
    wordexp_t found;
    const char *fault = escape(typed, &word);
    if (!fault && wordexp(word.bytes, &found, WRDE_NOCMD)) fault = "that is no file name";
    free(word.bytes);
    if (fault) return fault;
    if (found.we_wordc) buffer_add(name, found.we_wordv[0]);
    buffer_add_bytes(name, "", 1);
    wordfree(&found);
    return NULL;
}
