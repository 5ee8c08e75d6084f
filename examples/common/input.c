#include "input.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

ttt4_reader *input_new_reader(const ttt4_rules *rules, const char *marks, bool no_titles,
                              bool keeps_illegal) {
    ttt4_reader_options options = {sizeof options, rules, marks, no_titles, keeps_illegal};
    ttt4_reader *reader = NULL;
    ttt4_status status = ttt4_reader_new(&options, &reader);
    if (status == TTT4_ERR_SYNTAX)
        cli_bad_usage("--marks takes three different codes, for X, O and a free cell, such as "
                      "1,2,0, not '%s'",
                      marks);
    if (status == TTT4_ERR_K)
        cli_bad_usage("-k %d: %s", (int)rules->k, ttt4_status_message(status));
    cli_require(status);
    return reader;
}

bool input_is_ready(int descriptor) {
    return poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, 0) > 0;
}

ssize_t input_feed(ttt4_reader *reader, int descriptor) {
    static char bytes[TTT4_MAX_PUSH]; /* a program reads one file at a time */
    ssize_t count;
    while ((count = read(descriptor, bytes, sizeof bytes)) < 0) {
        if (errno == EAGAIN)
            poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, -1);
        else if (errno != EINTR)
            return -1;
    }
    cli_require(count ? ttt4_reader_push(reader, bytes, (size_t)count) : ttt4_reader_end(reader));
    return count;
}
