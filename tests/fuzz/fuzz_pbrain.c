/* Whatever a manager sends, each answer has one of the protocol's forms, and each move is asked for
 * under limits that are valid and finite. A bot that takes the first free cell keeps it quick. */
#include "fuzz.h"
#include "pbrain/protocol.h"

ttt4_status ttt4_bot_new(const ttt4_bot_options *options, ttt4_bot **bot) {
    (void)options;
    *bot = NULL;
    return TTT4_OK;
}

void ttt4_bot_free(ttt4_bot *bot) {
    (void)bot;
}

ttt4_status ttt4_bot_choose(ttt4_bot *bot, const ttt4_game *game, const ttt4_limits *limits,
                            ttt4_result *result) {
    (void)bot;
    require(limits->seconds > 0 || (limits->seconds == 0 && limits->nodes));
    require(limits->depth >= 0 && limits->threads >= 0 && limits->threads <= TTT4_MAX_THREADS);
    return ttt4_game_find_all_moves(game, &result->move, 1) ? TTT4_OK : TTT4_ERR_GAME_OVER;
}

static bool starts_with(const char *line, const char *start) {
    return !strncmp(line, start, strlen(start));
}

static void require_answer(const char *line) {
    for (const char *at = line; *at; at++)
        require(*at >= ' ' && *at <= '~');
    char *end;
    if (strtoul(line, &end, 10) < TTT4_MAX_SIDE && *end == ',')
        require(strtoul(end + 1, &end, 10) < TTT4_MAX_SIDE && !*end);
    else
        require(!strcmp(line, "OK") || starts_with(line, "ERROR ") ||
                starts_with(line, "UNKNOWN ") || starts_with(line, "name=\""));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    char *commands = string_from(data, size), *answers = NULL;
    size_t length = 0;
    FILE *in = fmemopen(commands, size, "r"), *out = open_memstream(&answers, &length);
    require(in && out && protocol_serve(in, out) == 0);
    fclose(in);
    fclose(out);
    require(strlen(answers) == length && (!length || answers[length - 1] == '\n'));
    for (char *line = answers, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        require_answer(line);
    }
    free(answers);
    free(commands);
    return 0;
}
