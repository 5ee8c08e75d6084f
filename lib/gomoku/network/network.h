/* The learned evaluation and policy, for k = 5: a small network in integers, updated move by move.
 *
 * Each side has a *view* of every cell: the sum of the learned rows of the cell's eight shapes. Its
 * *plain* features are one part of that sum, clipped. Its *star* features also hear from the cells
 * that can share a line with it. Each of those sends a *message* along each direction, which its
 * shapes in that direction gate, and a *tap* weighs the message by distance:
 *
 *      \ | /      plain   = clip(sum's plain part)
 *     -- o --     message = clip(sum's message part + gate part of that direction's two rows)
 *      / | \      star    = clip(sum's own part + messages of 32 cells, each times its tap)
 *
 * So a star can tell that one threat prepares another. The features are summed over the board, less
 * those of the empty board so that its size does not matter. With each star channel's peak they go
 * through two layers to the value. The first layer also gives a weight for each feature, and a
 * cell's policy is its features by those weights.
 *
 * A move changes the shapes of 41 cells at most, and only those are worked out again. */
#ifndef TTT4_GOMOKU_NETWORK_NETWORK_H
#define TTT4_GOMOKU_NETWORK_NETWORK_H

#include "gomoku/network/weights.h"

typedef struct gomoku_network gomoku_network;

/* Says whether the network plays this game, of those that the engine serves. */
bool ttt4_network_serves(const ttt4_game *game);

/* Readies `*network`, which may be NULL, for the game that the field has just loaded. It borrows
 * the weights. Without the memory it leaves NULL. Release it with free(). */
void ttt4_network_load(gomoku_network **network, const network_weights *weights,
                       const gomoku_field *field, const ttt4_game *game);

/* As ttt4_field_evaluate(). It follows the field by itself, however that has moved since. */
int ttt4_network_evaluate(gomoku_network *network, const gomoku_field *field);

/* Writes the mover's policy for `count` cells from `first`. Only differences mean anything, and
 * only between moves that the search would choose from. */
void ttt4_network_rate(gomoku_network *network, const gomoku_field *field, int first, int count,
                       int16_t *policies);

#endif
