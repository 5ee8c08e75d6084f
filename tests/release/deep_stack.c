/* Linked in front of ttt4_bot_choose(), this uses most of the stack that the manual lets a call. */
#include <ttt4/ttt4.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
typedef ttt4_status chooser(ttt4_bot *, const ttt4_game *, const ttt4_limits *, ttt4_result *);
chooser __real_ttt4_bot_choose, __wrap_ttt4_bot_choose;

__attribute__((noinline)) static void go_deep(void) {
    volatile char stack[240 << 10];
    for (size_t i = sizeof stack; i > 0; i--)
        stack[i - 1] = 0;
}

ttt4_status __wrap_ttt4_bot_choose(ttt4_bot *bot, const ttt4_game *game, const ttt4_limits *limits,
                                   ttt4_result *result) {
    go_deep();
    return __real_ttt4_bot_choose(bot, game, limits, result);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
