/* pbrain-ttt4: the library's best player, for gomoku boards and tournament managers. It builds for
 * Windows too. */
#include <errno.h>
#include <string.h>
#include <ttt4/ttt4.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "protocol.h"

static const char help[] =
    "Usage: pbrain-ttt4 [--help | --version]\n"
    "Plays gomoku and renju by the Gomocup protocol, on standard input and output.\n"
    "\n"
    "Commands: START n, RECTSTART w,h, RESTART, BEGIN, TURN x,y, TAKEBACK x,y,\n"
    "BOARD ... DONE, SWAP2BOARD ... DONE, INFO key value, ABOUT, END, and those of\n"
    "Yixin-Board. See pbrain-ttt4(1).\n";

int main(int argc, char **argv) {
#ifdef _WIN32
    /* Lines end in a bare LF, and Ctrl-Z is a byte like any other. */
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    int status = 0;
    if (argc == 1) {
        status = protocol_serve(stdout);
    } else if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h")) {
        fputs(help, stdout);
    } else if (!strcmp(argv[1], "--version")) {
        printf("pbrain-ttt4 %s\n", ttt4_version());
    } else {
        fputs("pbrain-ttt4: it takes no arguments; try --help\n", stderr);
        return 2;
    }
    if (!status && !fflush(stdout)) return 0;
    fprintf(stderr, "pbrain-ttt4: %s\n", strerror(errno));
    return 1;
}
