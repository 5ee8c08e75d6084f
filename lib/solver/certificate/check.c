/* The public call to the checker, which itself knows none of the library's types. */
#include <ttt4/certificate.h>

#include <errno.h>
#include <string.h>

#include "checker/checker.h"
#include "core/sized.h"

static ttt4_status read_verdict(const char *path, verdict *found) {
#ifdef __wasi__
    (void)path, (void)found;
    errno = ENOSYS;
    return TTT4_ERR_READ;
#else
    FILE *file = fopen(path, "rb");
    bool is_checked = file && ttt4_checker_read(file, found);
    int cause = errno;
    if (file) fclose(file);
    errno = cause;
    if (is_checked) return TTT4_OK;
    return cause == ENOMEM ? TTT4_ERR_NO_MEMORY : TTT4_ERR_READ;
#endif
}

static ttt4_outcome outcome_named(const char *name) {
    if (*name == 'X') return TTT4_X_WINS;
    return *name == 'O' ? TTT4_O_WINS : TTT4_TIE;
}

ttt4_status ttt4_check_certificate(const char *path, ttt4_certificate_report *report) {
    if (!path || !report) return TTT4_ERR_ARGUMENT;
    verdict found = {.fault = NULL};
    ttt4_status status = SIZED_CHECK(report);
    if (!status) status = read_verdict(path, &found);
    if (status) return status;
    ttt4_certificate_report own = {sizeof own, TTT4_UNKNOWN, found.fault, found.offset, ""};
    if (!found.fault) {
        own.winner = outcome_named(found.winner);
        memcpy(own.position, found.position, sizeof found.position);
    }
    *report = own;
    return found.fault ? TTT4_ERR_NOT_CERTIFICATE : TTT4_OK;
}
