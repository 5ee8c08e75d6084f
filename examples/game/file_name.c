#include "file_name.h"

#include <ctype.h>
#include <stdlib.h>
#include <wordexp.h>

/* The whole line is one name, so it escapes what would split it, match files or run a command. */
static void escape(const char *typed, text_buffer *word) {
    char quote = '\0';
    for (const char *at = typed; *at; at++) {
        /* A lone quote inside a name is an apostrophe. */
        bool opens = !quote && strchr("'\"", *at) && (at == typed || strchr(at + 1, *at));
        size_t length = 1;
        if (opens || *at == quote)
            quote = (char)(opens ? *at : '\0');
        else if (quote != '\'' && *at == '\\' && at[1])
            length = 2;
        else if (!quote && *at == '$' && at[1] == '{')
            length = strchr(at, '}') ? strcspn(at, "}") + 1 : 2;
        else if (*at == '$'
                     ? quote != '\'' && !isalpha((unsigned char)at[1]) && !strchr("_{", at[1])
                     : !quote && strchr(" \t|&;<>(){}*?[#`'\"\\", *at))
            buffer_add(word, "\\");
        buffer_add_bytes(word, at, length);
        at += length - 1;
    }
    buffer_add_bytes(word, "", 1);
}

const char *expand_file_name(const char *typed, text_buffer *name) {
    text_buffer word = {0};
    escape(typed, &word);
    setenv("IFS", "", true); /* nor may a variable's value be split */
    wordexp_t found;
    int error = wordexp(word.bytes, &found, WRDE_NOCMD | WRDE_UNDEF);
    free(word.bytes);
    if (error == WRDE_BADVAL) return "that variable is not set; for a plain $, type \\$";
    if (error)
        return error == WRDE_SYNTAX ? "a brace or a quote is not closed" : "that is no file name";
    buffer_add(name, found.we_wordc ? found.we_wordv[0] : "");
    buffer_add_bytes(name, "", 1);
    wordfree(&found);
    return NULL;
}
