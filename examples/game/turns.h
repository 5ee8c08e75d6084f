/* One game at the console. */
#ifndef GAME_TURNS_H
#define GAME_TURNS_H

#include "../common/setup.h"

typedef struct {
    game_setup setup;
    bool uses_menu, colour;
    bool ends_with_review;
    const char *marks; /* NULL, or the codes for cells in a loaded file */
    ttt4_record *record;
    ttt4_bot *bots[2]; /* by seat_of(); NULL for a human */
    ttt4_player resigner;
    size_t undone_length;
    ttt4_move undone[TTT4_MAX_CELLS]; /* all the moves of the game that undo went back from */
} console_game;

static inline bool has_ended(const console_game *play) {
    return play->resigner || ttt4_game_over(ttt4_record_game(play->record));
}

/* NULL if the turn is a human's. */
static inline ttt4_bot *bot_to_move(const console_game *play) {
    return play->bots[seat_of(ttt4_game_to_move(ttt4_record_game(play->record)))];
}

/* Names the board and its rules. */
void print_title(const console_game *play);

/* Tells on standard error why the game is left, and the command that takes it up again. */
void say_how_to_resume(const console_game *play, const char *cause);

/* Plays until the game ends or a player leaves, and returns the exit status. */
int play_turns(console_game *play);

/* A progress callback that shows a sign of life. */
bool show_thinking(void *context, const ttt4_progress *progress);

#endif
