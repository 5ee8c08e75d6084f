#include "certified.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char folder[1024];

void enter_proof_folder(void) {
    const char *base = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/ttt4-proofs-XXXXXX", base ? base : "/tmp");
    REQUIRE(mkdtemp(folder) && !chdir(folder));
}

static int visit_files(bool removes) {
    DIR *listing = opendir(".");
    REQUIRE(listing);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
        count++;
        if (removes) REQUIRE(!remove(entry->d_name));
    }
    closedir(listing);
    return count;
}

int count_files(void) {
    return visit_files(false);
}

void leave_proof_folder(void) {
    visit_files(true);
    REQUIRE(!chdir("/") && !rmdir(folder));
}

unsigned char *read_whole(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    REQUIRE(!fseek(file, 0, SEEK_END));
    *size = (size_t)ftell(file);
    rewind(file);
    unsigned char *bytes = malloc(*size + 1);
    REQUIRE(bytes && fread(bytes, 1, *size, file) == *size && !fclose(file));
    return bytes;
}

void write_whole(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && !fclose(file));
}

void require_certificate(const char *path, const ttt4_game *game, ttt4_outcome winner) {
    size_t size = 0;
    unsigned char *bytes = read_whole(path, &size);
    verdict found;
    REQUIRE_AT(game, bytes && ttt4_checker_run(bytes, size, &found));
    if (found.fault) fail_at(__FILE__, __LINE__, found.fault, game);
    char position[TTT4_MAX_POSITION_TEXT];
    ttt4_game_format(game, position, sizeof position);
    REQUIRE_AT(game, !strcmp(found.position, position) && outcome_named(found.winner) == winner);
    free(bytes);
}

ttt4_result certify_and_check(const ttt4_game *game, const ttt4_limits *limits) {
    ttt4_result result = TTT4_RESULT_INIT;
    REQUIRE_AT(game, ttt4_certify(game, limits, "proof", &result) == TTT4_OK);
    if (!result.stopped) require_certificate("proof", game, result.winner);
    REQUIRE_AT(game, !remove("proof") == !result.stopped);
    return result;
}
