/* What the computer can tell a player about the game. Each prints its answer, or why it has none.
 */
#ifndef GAME_ADVICE_H
#define GAME_ADVICE_H

#include "turns.h"

void show_hint(const console_game *play);
void show_why(const console_game *play);
void show_review(const console_game *play);

#endif
