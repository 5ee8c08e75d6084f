/** @file
 * Certificates: files that prove who wins a position. They serve the plain rules, #TTT4_EXACT
 * alone, and #TTT4_GRAVITY alone on boards where (rows + 1) x cols is at most 128. None rests on
 * the opening book.
 *
 * The checker does no search and shares no code with the solver. ttt4_check_certificate() and the
 * program `ttt4-check` both run it. docs/certificates.md defines the format.
 */
#ifndef TTT4_CERTIFICATE_H
#define TTT4_CERTIFICATE_H

#include <ttt4/game.h>
#include <ttt4/limits.h>
#include <ttt4/result.h>
#include <ttt4/text.h>

TTT4_BEGIN_DECLS

/** As ttt4_solve(), and writes a certificate of the result to the file `path`. The limits cover
 * both. If one runs out, `result->stopped` says which and nothing is written, though the winner
 * may be known.
 *
 * The file is written as by ttt4_record_save(): whole or not at all, unless it is a pipe or the
 * like, which is written as the work goes. Fails with #TTT4_ERR_NOT_PLAIN where there are no
 * certificates, and with #TTT4_ERR_WRITE, before any search if the file cannot be made. */
TTT4_API ttt4_status ttt4_certify(const ttt4_game *game, const ttt4_limits *limits,
                                  const char *path, ttt4_result *result);

/** What ttt4_check_certificate() found. */
typedef struct ttt4_certificate_report {
    size_t size;         /**< `sizeof(ttt4_certificate_report)`. */
    ttt4_outcome winner; /**< What the file proves; #TTT4_UNKNOWN if it is invalid. */
    const char *fault;   /**< Why it is invalid, as a static English phrase; or NULL. */
    size_t offset;       /**< How many bytes had been read when that fault showed. */
    char position[TTT4_MAX_POSITION_TEXT]; /**< What it is about; empty if it is invalid. */
} ttt4_certificate_report;

/** Fills an empty #ttt4_certificate_report. */
#define TTT4_CERTIFICATE_REPORT_INIT                                                               \
    { sizeof(ttt4_certificate_report), TTT4_UNKNOWN, NULL, 0, "" }

/** Checks the file `path`, which may hold anything. It keeps the whole file in memory, and takes
 * time in proportion to its size.
 *
 * If the file is invalid, it fails with #TTT4_ERR_NOT_CERTIFICATE, and `report` has the fault. It
 * fails with #TTT4_ERR_READ if the file cannot be read, and always on WASI, which lacks the
 * `longjmp` that the checker needs. */
TTT4_API ttt4_status ttt4_check_certificate(const char *path, ttt4_certificate_report *report);

#define TTT4_MAX_SPLIT_PLIES 9 /**< The deepest split. */

/** Gives `visit` the positions, `plies` moves on, into which a hard proof splits. The mover makes
 * every move, but one of each set that a symmetry makes equal; the other side answers with the
 * move that #TTT4_PERFECT finds within `limits`. A position with a win in one is not split.
 *
 * Fails with #TTT4_ERR_NOT_PLAIN or #TTT4_ERR_GAME_OVER. */
TTT4_API ttt4_status ttt4_split(const ttt4_game *game, int32_t plies, const ttt4_limits *limits,
                                ttt4_game_visitor visit, void *context);

/** What ttt4_join() made of the parts. */
typedef struct ttt4_join_report {
    size_t size;        /**< `sizeof(ttt4_join_report)`. */
    size_t parts_used;  /**< How many went into the certificate. */
    size_t faulty_part; /**< The index of the one that the call failed on, or their count. */
    /** The position that was being solved when a limit ran out; otherwise empty. */
    char missing[TTT4_MAX_POSITION_TEXT];
    const char *fault; /**< If that part is invalid, why, as the checker says; otherwise NULL. */
    size_t offset;     /**< How many of its bytes had been read when that fault showed. */
} ttt4_join_report;

/** Fills an empty #ttt4_join_report. */
#define TTT4_JOIN_REPORT_INIT                                                                      \
    { sizeof(ttt4_join_report), 0, 0, "", NULL, 0 }

/** As ttt4_certify(), building on the certificates in the `count` files `parts`. It first checks
 * each as ttt4_check_certificate() does, and heeds the limits between one and the next. Then it
 * copies those that it needs, ignores those of positions that cannot follow this one, and solves
 * whatever they leave open.
 *
 * `report` may be NULL, and is filled even if a part makes the call fail, with #TTT4_ERR_READ or
 * #TTT4_ERR_NOT_CERTIFICATE; then nothing is written. If the position itself is a part,
 * `result->move` is #TTT4_NO_MOVE. */
TTT4_API ttt4_status ttt4_join(const ttt4_game *game, const char *const *parts, size_t count,
                               const ttt4_limits *limits, const char *path, ttt4_result *result,
                               ttt4_join_report *report);

TTT4_END_DECLS

#endif
