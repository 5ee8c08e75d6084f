/* ttt4-check: says what a certificate proves, or why it proves nothing. */
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "../../lib/checker/checker.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#ifndef VERSION /* the build gives it; `cc` with this file and lib/checker needs nothing */
#define VERSION "(version unknown)"
#endif

enum { REJECTED = 1, MISUSED = 2 };

static const char usage[] =
    "Usage: ttt4-check [--json] FILE\n"
    "Check a certificate from 'ttt4-analyze solve --proof'; - is standard input.\n"
    "Exits with 0 and says what it proves, or with 1 and says why not.\n\n"
    "  --json             answer with one JSON object\n"
    "  --help, --version\n";

static int reject(const char *path, const char *why, bool as_json) {
    fprintf(stderr, "ttt4-check: %s: %s\n", path, why);
    if (as_json) printf("{\"error\":\"%s\"}\n", why);
    return REJECTED;
}

static int check_file(const char *path, bool as_json) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    verdict found;
    bool is_checked = file && ttt4_checker_read(file, &found);
    char why[160];
    snprintf(why, sizeof why, "%s", strerror(errno));
    if (file) fclose(file);
    if (is_checked && found.fault)
        snprintf(why, sizeof why, "%s (at byte %zu)", found.fault, found.offset);
    if (!is_checked || found.fault) return reject(path, why, as_json);
    if (as_json)
        printf("{\"position\":\"%s\",\"winner\":\"%s\"}\n", found.position, found.winner);
    else
        printf("%s: %s%s\n", found.position, found.winner, found.winner[1] ? "" : " wins");
    return 0;
}

static int misuse(const char *what, const char *word) {
    fprintf(stderr, "ttt4-check: %s '%s'; try --help\n", what, word);
    return MISUSED;
}

static int run(int argc, char **argv) {
    static const struct option options[] = {
        {"json", 0, NULL, 'j'}, {"help", 0, NULL, 'h'}, {"version", 0, NULL, 'v'}, {0}};
    bool as_json = false;
    for (int option; (option = getopt_long(argc, argv, ":h", options, NULL)) != -1;
         as_json = true) {
        if (option == 'h') return fputs(usage, stdout) < 0;
        if (option == 'v') return puts("ttt4-check " VERSION) < 0;
        if (option != 'j') return misuse("unknown option", argv[optind - 1]);
    }
    if (optind + 1 < argc) return misuse("takes one file, not also", argv[optind + 1]);
    if (optind < argc) return check_file(argv[optind], as_json);
    fputs(usage, stderr);
    return MISUSED;
}

int main(int argc, char **argv) {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    int status = run(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    perror("ttt4-check: cannot write");
    return REJECTED;
}
