/** @file
 * Cells and positions as text.
 *
 * On a board of up to 16 cells, cells are named `1`-`9` and `a`-`g`, row by row. On any board `b3`
 * is column b, row 3, with `a1` at the top left. Under gravity a move is named by its column, from
 * 1, and the short names are gone. A position is one line,
 * `BOARD [k=N] [turn=X|O] [rules=NAME,...] [moves=CELL,CELL,...]`, where `BOARD` is rows of `X`,
 * `O` and `.` joined by slashes, or `ROWSxCOLS`. Readers ignore letter case and spare white space.
 *
 * Writers behave as `snprintf` does: they return the length of the whole text, write what fits in
 * `capacity` with a terminating NUL, and take NULL, 0. For a bad argument the text is empty.
 */
#ifndef TTT4_TEXT_H
#define TTT4_TEXT_H

#include <ttt4/game.h>

TTT4_BEGIN_DECLS

#define TTT4_MAX_CELL_TEXT 24       /**< Room for any cell's name or description. */
#define TTT4_MAX_VARIANT_TEXT 64    /**< Room for the names of any rules. */
#define TTT4_MAX_POSITION_TEXT 1024 /**< Room for any position. */
#define TTT4_MAX_RULED_TEXT 6144    /**< Room for any ruled board. */

/** What is wrong with a text, and where. Readers fill it only when they fail, and take NULL. */
typedef struct ttt4_parse_error {
    size_t size;       /**< `sizeof(ttt4_parse_error)`. */
    size_t offset;     /**< Bytes from the start of the text to the fault. */
    char message[160]; /**< In printable ASCII, such as "row 2 has 3 cells, row 1 has 4". */
} ttt4_parse_error;

/** Fills an empty #ttt4_parse_error. */
#define TTT4_PARSE_ERROR_INIT                                                                      \
    {                                                                                              \
        sizeof(ttt4_parse_error), 0, {                                                             \
            0                                                                                      \
        }                                                                                          \
    }

/** Reads the name of a cell, free or not. Fails with #TTT4_ERR_NO_SUCH_CELL. Under gravity a
 * column's number gives the cell where a mark would land, or #TTT4_ERR_COLUMN_FULL. */
TTT4_API ttt4_status ttt4_game_parse_cell(const ttt4_game *game, const char *text, ttt4_move *cell,
                                          ttt4_parse_error *error);

/** Writes what a player types for a cell: "a" on up to 16 cells, otherwise "b3"; under gravity,
 * the number of its column. */
TTT4_API size_t ttt4_game_format_cell(const ttt4_game *game, ttt4_move cell, char *text,
                                      size_t capacity);

/** Writes a cell as "row 0 column 2", counting from zero. */
TTT4_API size_t ttt4_game_describe_cell(const ttt4_game *game, ttt4_move cell, char *text,
                                        size_t capacity);

/** Reads `ROWSxCOLS` into the `rows` and `cols` of `rules`. Fails with #TTT4_ERR_SYNTAX or
 * #TTT4_ERR_BOARD_SIZE. */
TTT4_API ttt4_status ttt4_rules_parse_size(const char *text, ttt4_rules *rules,
                                           ttt4_parse_error *error);

/** Reads any of `misere`, `exact` and `gravity`, parted by commas, into the `variant` of `rules`.
 * Fails with #TTT4_ERR_NO_SUCH_RULE or #TTT4_ERR_SYNTAX. */
TTT4_API ttt4_status ttt4_rules_parse_variant(const char *text, ttt4_rules *rules,
                                              ttt4_parse_error *error);

/** Sets the `rows`, `cols`, `k` and `variant` of `rules` by the name of a game: `tictactoe` (3×3),
 * `connect4` (6×7, `k` = 4, gravity) or `gomoku` (15×15, `k` = 5). Fails with #TTT4_ERR_SYNTAX. */
TTT4_API ttt4_status ttt4_rules_parse_game(const char *text, ttt4_rules *rules,
                                           ttt4_parse_error *error);

/** Writes a game's further rules, such as "misere,gravity"; nothing for a plain game. */
TTT4_API size_t ttt4_game_format_variant(const ttt4_game *game, char *text, size_t capacity);

/** Reads a position and plays its moves; the caller frees the game. `default_k` applies where the
 * text has no `k=`. With 0, a board of up to 16 cells has the default of #ttt4_rules, and a larger
 * one fails with #TTT4_ERR_NO_K. Without `turn=`, the side with one mark fewer moves,
 * and X when they are level. Fails with #TTT4_ERR_SYNTAX, or the status of the broken rule. */
TTT4_API ttt4_status ttt4_game_parse(const char *text, int32_t default_k, ttt4_game **game,
                                     ttt4_parse_error *error);

/** Writes the position: its rows, `k=`, `turn=` where that could not be inferred, and `rules=` if
 * it has any. */
TTT4_API size_t ttt4_game_format(const ttt4_game *game, char *text, size_t capacity);

/** Draws the board in lines of text, ruled with `|` and `-`, with free cells blank. */
TTT4_API size_t ttt4_game_format_ruled(const ttt4_game *game, char *text, size_t capacity);

/** Returns 'X' or 'O' for the winner, 'T' for a tie, and '-' until the end. */
TTT4_API char ttt4_game_who_won(const ttt4_game *game);

TTT4_END_DECLS

#endif
