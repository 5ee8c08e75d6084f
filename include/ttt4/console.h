/** @file
 * Playing on a console. Every stream is an argument, and output is flushed before input is awaited.
 * A read goes on after a signal, and waits if the stream is non-blocking. A write that fails gives
 * #TTT4_ERR_WRITE, for those two causes too, since stdio then drops the text.
 */
#ifndef TTT4_CONSOLE_H
#define TTT4_CONSOLE_H

#include <stdio.h>
#include <ttt4/game.h>

TTT4_BEGIN_DECLS

/** Extras for a printed board. */
typedef struct ttt4_board_style {
    size_t size;   /**< `sizeof(ttt4_board_style)`. */
    size_t colour; /**< Non-zero: colour the marks and highlight winning cells, in ANSI codes. */
    const ttt4_move *last_move; /**< With `colour`, a cell to highlight too; or NULL. */
    /** NULL, or an entry for each cell: ASCII text to show if the cell is free, or NULL. */
    const char *const *labels;
} ttt4_board_style;

/** Fills a #ttt4_board_style with no extras. */
#define TTT4_BOARD_STYLE_INIT                                                                      \
    { sizeof(ttt4_board_style), 0, 0, 0 }

/** Prints the rows, with cells one space apart. A free cell shows its name; on more than 16 cells
 * it shows a dot, under column letters and beside row numbers. Under gravity it always does, and
 * the columns have numbers. `style` may be NULL. */
TTT4_API ttt4_status ttt4_console_print_board(const ttt4_game *game, const ttt4_board_style *style,
                                              FILE *out);

/** Prints `prompt` and reads one whole line, less any UTF-8 byte-order mark and the white space
 * round it. If `in` is no terminal it echoes the line, so that `out` reads as a transcript. Fails
 * with #TTT4_ERR_END_OF_INPUT or #TTT4_ERR_READ; or, having consumed the line, with
 * #TTT4_ERR_CAPACITY if it does not fit and #TTT4_ERR_SYNTAX if it holds a NUL byte. After those,
 * `line` is empty. */
TTT4_API ttt4_status ttt4_console_prompt(const char *prompt, FILE *in, FILE *out, char *line,
                                         size_t capacity);

/** Shows the board, asks the side to move until it names a legal move, saying why each other answer
 * is refused, and plays that cell. `move` receives it, and may be NULL. Fails with
 * #TTT4_ERR_GAME_OVER, #TTT4_ERR_END_OF_INPUT or #TTT4_ERR_READ. */
TTT4_API ttt4_status ttt4_console_input(ttt4_game *game, FILE *in, FILE *out, ttt4_move *move);

/** Plays a cell for a player, shows the board and says who moved where. Or it prints why not, and
 * fails with #TTT4_ERR_NO_SUCH_PLAYER, #TTT4_ERR_NO_SUCH_CELL, #TTT4_ERR_GAME_OVER,
 * #TTT4_ERR_OUT_OF_TURN, #TTT4_ERR_CELL_TAKEN or #TTT4_ERR_FLOATING, tested in that order. */
TTT4_API ttt4_status ttt4_console_simulate_input(ttt4_game *game, ttt4_player player,
                                                 ttt4_move cell, FILE *out);

TTT4_END_DECLS

#endif
