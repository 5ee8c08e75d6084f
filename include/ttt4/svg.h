/** @file
 * Boards as SVG, for slides, papers, notebooks and web pages.
 */
#ifndef TTT4_SVG_H
#define TTT4_SVG_H

#include <ttt4/game.h>
#include <ttt4/result.h>

TTT4_BEGIN_DECLS

/** What to draw on a board besides its marks. */
typedef struct ttt4_svg_options {
    size_t size; /**< `sizeof(ttt4_svg_options)`. */
    /** Legal moves from the position on, as from ttt4_why(): drawn as numbered discs, with a ring
     * round each forced one. */
    const ttt4_move *line;
    size_t line_length; /**< How many; with 0, `line` may be NULL. */
    /** Results of the position's moves, as from ttt4_analyzer_score_moves(). Each is written in
     * its cell, or under gravity over its column, for the side to move; best moves are framed. Not
     * with a `line`. */
    const ttt4_score *scores;
    size_t score_count;         /**< How many; with 0, `scores` may be NULL. */
    const ttt4_move *last_move; /**< A cell to highlight, or NULL. */
    const char *caption;        /**< A line of UTF-8 text to write under the board, or NULL. */
    /** The marked cells in the order of play, as from ttt4_record_get_moves(). Stones then show
     * their numbers. */
    const ttt4_move *played;
    size_t played_count; /**< How many; with 0, `played` may be NULL. */
} ttt4_svg_options;

/** Fills a #ttt4_svg_options for a plain board. */
#define TTT4_SVG_OPTIONS_INIT                                                                      \
    { sizeof(ttt4_svg_options), 0, 0, 0, 0, 0, 0, 0, 0 }

/** Writes one `<svg>` element, which is also a whole file, with the cells named as a player types
 * them and any completed line highlighted. Gravity has discs in a rack. Five or more in a row, on
 * sides of 9 or more, has stones on lines. A forbidden cell has a small cross.
 *
 * It has no ids, scripts or style sheets, so a page may hold many. `options` may be NULL. It
 * behaves as the writers of text.h do: call it with NULL, 0 for the length, which is 0 for a bad
 * argument. */
TTT4_API size_t ttt4_game_format_svg(const ttt4_game *game, const ttt4_svg_options *options,
                                     char *text, size_t capacity);

TTT4_END_DECLS

#endif
