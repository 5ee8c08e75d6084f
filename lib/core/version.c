#include <ttt4/version.h>

#define QUOTE(number) #number
#define DOTTED(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *ttt4_version(void) {
    return DOTTED(TTT4_VERSION_MAJOR, TTT4_VERSION_MINOR, TTT4_VERSION_PATCH);
}
