/* One game at the console. */
#ifndef GAME_TURNS_H
#define GAME_TURNS_H

#include "../common/setup.h"

typedef struct {
    game_setup setup;
    bool uses_menu, colour;
    ttt4_record *record;
    ttt4_bot *bots[2]; /* by seat_of(); NULL for a human */
} console_game;

/* Plays until the game ends or a player leaves, and returns the exit status. */
int play_turns(console_game *play);

/* A progress callback that shows a sign of life. */
bool show_thinking(void *context, const ttt4_progress *progress);

#endif
