#include "text/parser.h"

#include <stdarg.h>
#include <stdio.h>

void ttt4_parser_explain(const parser *in, const char *at, const char *format, ...) {
    if (!in->error) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(in->error->message, sizeof in->error->message, format, arguments);
    va_end(arguments);
    in->error->offset = (size_t)(at - in->text);
}

ttt4_status ttt4_parser_start(parser *in, const char *text, ttt4_parse_error *error) {
    *in = (parser){text, error};
    if (!text) return TTT4_ERR_ARGUMENT;
    return error ? SIZED_CHECK(error) : TTT4_OK;
}
