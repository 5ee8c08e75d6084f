/** @file
 * The version of the headers, and of the library that is linked.
 */
#ifndef TTT4_VERSION_H
#define TTT4_VERSION_H

#include <ttt4/base.h>

TTT4_BEGIN_DECLS

#define TTT4_VERSION_MAJOR 0 /**< First part of the headers' version. */
#define TTT4_VERSION_MINOR 3 /**< Second part of the headers' version. */
#define TTT4_VERSION_PATCH 0 /**< Third part of the headers' version. */

/** Returns the linked library's version, such as "0.3.0", as a static string. */
TTT4_API const char *ttt4_version(void);

TTT4_END_DECLS

#endif
