/* Whatever a manager sends, each answer has one of the protocol's forms, and each move is asked for
 * under limits that are valid and finite. A bot that takes the first free cell keeps it quick. */
#include "fuzz.h"
#include "pbrain/pipe.h"
#include "pbrain/protocol.h"

static const uint8_t *unread, *input_end;

bool pipe_is_ready(void) {
    return true;
}

long pipe_read(char *bytes, size_t capacity) {
    size_t left = (size_t)(input_end - unread), count = left < capacity ? left : capacity;
    memcpy(bytes, unread, count);
    unread += count;
    return (long)count;
}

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
    if (!limits->progress(limits->context, &(ttt4_progress)TTT4_PROGRESS_INIT))
        result->stopped = TTT4_ERR_CANCELLED;
    return ttt4_game_find_all_moves(game, &result->move, 1) ? TTT4_OK : TTT4_ERR_GAME_OVER;
}

ttt4_status ttt4_analyzer_new(ttt4_analyzer **analyzer) {
    *analyzer = NULL;
    return TTT4_ERR_NO_MEMORY;
}

void ttt4_analyzer_free(ttt4_analyzer *analyzer) {
    (void)analyzer;
}

ttt4_status ttt4_analyzer_score_moves(ttt4_analyzer *analyzer, const ttt4_game *game,
                                      const ttt4_limits *limits, ttt4_result *result,
                                      ttt4_score *scores, size_t capacity) {
    (void)analyzer, (void)game, (void)limits, (void)result, (void)scores, (void)capacity;
    abort(); /* it was never made */
}

static bool starts_with(const char *line, const char *start) {
    return !strncmp(line, start, strlen(start));
}

static void require_answer(const char *line) {
    for (const char *at = line; *at; at++)
        require(*at >= ' ' && *at <= '~');
    char *end;
    if (strtoul(line, &end, 10) < TTT4_MAX_SIDE && *end == ',')
        require(strtoul(end + 1, &end, 10) < TTT4_MAX_SIDE && (!*end || *end == ' '));
    else
        require(!strcmp(line, "OK") || starts_with(line, "ERROR ") ||
                starts_with(line, "UNKNOWN ") || starts_with(line, "name=\"") ||
                !strcmp(line, "SWAP") || starts_with(line, "FORBID ") ||
                starts_with(line, "MESSAGE "));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    unread = data;
    input_end = data + size;
    char *answers = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&answers, &length);
    require(out && protocol_serve(out) == 0);
    fclose(out);
    require(strlen(answers) == length && (!length || answers[length - 1] == '\n'));
    for (char *line = answers, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        require_answer(line);
    }
    free(answers);
    return 0;
}
