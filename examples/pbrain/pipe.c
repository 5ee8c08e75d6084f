#include "pipe.h"

#include <unistd.h>

#ifdef _WIN32
#include <windows.h>

bool pipe_is_ready(void) {
    DWORD waiting = 0;
    return PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &waiting, NULL) && waiting;
}
#else
#include <poll.h>

bool pipe_is_ready(void) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}
#endif

long pipe_read(char *bytes, size_t capacity) {
    return (long)read(STDIN_FILENO, bytes, (unsigned)capacity);
}
