#include "input.h"

#include <errno.h>
#include <iconv.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* A program reads one file at a time. */
static bool is_converting;
static iconv_t to_utf8;
static char bytes[TTT4_MAX_PUSH], converted[TTT4_MAX_PUSH];
static size_t left_over; /* the start of a character that the last read cut short */

void input_use_encoding(const char *name) {
    if (is_converting) iconv_close(to_utf8);
    is_converting = name != NULL;
    left_over = 0;
    if (name && (intptr_t)(to_utf8 = iconv_open("UTF-8", name)) == -1)
        cli_bad_usage("--encoding: there is no encoding '%s'; 'iconv -l' lists them", name);
}

const char *input_error(int number) {
    return number == EILSEQ ? "it is not in the encoding that --encoding names" : strerror(number);
}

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

/* Gives the reader what it can, so that the text before a fault is not lost. */
static bool push_converted(ttt4_reader *reader, size_t count) {
    char *from = bytes, *to = converted;
    size_t room = sizeof converted;
    left_over += count;
    bool is_valid = iconv(to_utf8, &from, &left_over, &to, &room) != (size_t)-1 || errno == EINVAL;
    memmove(bytes, from, left_over);
    cli_require(ttt4_reader_push(reader, converted, sizeof converted - room));
    errno = EILSEQ;
    return to > converted || (is_valid && count);
}

ssize_t input_feed(ttt4_reader *reader, int descriptor) {
    /* A byte makes at most four of UTF-8. */
    size_t most = is_converting ? sizeof converted / 4 : sizeof bytes;
    ssize_t count;
    while ((count = read(descriptor, bytes + left_over, most - left_over)) < 0) {
        if (errno == EAGAIN)
            poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, -1);
        else if (errno != EINTR)
            return -1;
    }
    if (is_converting && (count || left_over))
        return push_converted(reader, (size_t)count) ? count : -1;
    cli_require(count ? ttt4_reader_push(reader, bytes, (size_t)count) : ttt4_reader_end(reader));
    return count;
}
