/* Exact keys of a game: its rules, its turn and its marks. */
#ifndef TTT4_BOARD_KEYS_H
#define TTT4_BOARD_KEYS_H

#include "board/board.h"

/* Each returns the key's length, and writes the key if it fits. */
size_t ttt4_board_key(const ttt4_game *game, uint8_t *key, size_t capacity);

/* The key of the least of the position's mirror images and rotations. */
size_t ttt4_board_class_key(const ttt4_game *game, uint8_t *key, size_t capacity);

#endif
