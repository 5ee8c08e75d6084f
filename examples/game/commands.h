/* The words that a player may type in place of a move. */
#ifndef GAME_COMMANDS_H
#define GAME_COMMANDS_H

#include "turns.h"

typedef enum { NO_COMMAND, ASK_AGAIN, BOARD_CHANGED, QUIT, BROKEN_OFF } turn_step;

/* Carries out the answer, if it is a command. */
turn_step run_command(console_game *play, const char *answer);

#endif
