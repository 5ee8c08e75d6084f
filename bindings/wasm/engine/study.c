/* The line that shows a result, and the review of a game. */
#include "engine.h"

static ttt4_review *review; /* kept, so that a call builds on the one before */

static void print_line(ttt4_game *game, const ttt4_move *line, size_t length) {
    printf(",\"line\":[");
    for (size_t i = 0; i < length; i++) {
        printf("%s{\"player\":\"%c\",\"forced\":%s,", i ? "," : "",
               mark_of(ttt4_game_to_move(game)), truth_json(ttt4_game_is_forced(game, line[i])));
        print_move(game, line[i]);
        putchar('}');
        ttt4_game_do_move(game, line[i]);
    }
    putchar(']');
}

void engine_why(void) {
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_move line[TTT4_MAX_CELLS];
    size_t length = 0;
    ttt4_game *game = NULL;
    ttt4_analyzer *analyzer = NULL;
    ttt4_status status = need_analyzer(&analyzer);
    if (!status) status = ttt4_game_clone(current_game(), &game);
    if (!status)
        status = ttt4_analyzer_why(analyzer, game, current_limits(), &result, line, TTT4_MAX_CELLS,
                                   &length);
    if (succeeds(status)) {
        print_result(&result);
        print_line(game, line, length);
        end_line();
    }
    ttt4_game_free(game);
}

static void print_name(ttt4_move cell) {
    char name[TTT4_MAX_CELL_TEXT];
    if (ttt4_game_format_cell(current_game(), cell, name, sizeof name))
        print_string(name);
    else
        printf("null");
}

static void print_judgement(size_t ply) {
    ttt4_judgement judged = TTT4_JUDGEMENT_INIT;
    ttt4_review_get_move(review, ply, &judged);
    printf("{\"player\":\"%c\",\"verdict\":\"%s\",\"before\":%s,\"after\":%s,",
           mark_of(judged.player), ttt4_grade_name(judged.verdict), outcome_json(judged.before),
           outcome_json(judged.after));
    print_move(current_game(), judged.move);
    printf(",\"suggestion\":");
    print_name(judged.suggestion);
    if (judged.preferred != TTT4_NO_MOVE) {
        printf(",\"guess\":{\"before\":%d,\"after\":%d,\"probableMistake\":%s,\"preferred\":",
               (int)judged.estimate_before, (int)judged.estimate_after,
               truth_json(judged.is_probable_mistake));
        print_name(judged.preferred);
        putchar('}');
    }
    printf(",\"better\":[");
    ttt4_move better[TTT4_MAX_CELLS];
    size_t count = ttt4_review_get_better(review, ply, better, TTT4_MAX_CELLS);
    for (size_t i = 0; i < count; i++) {
        if (i) putchar(',');
        print_name(better[i]);
    }
    printf("]}");
}

void engine_review(void) {
    ttt4_review_result result = TTT4_REVIEW_RESULT_INIT;
    ttt4_status status = review ? TTT4_OK : ttt4_review_new(&review);
    if (!status) status = ttt4_review_run(review, current_record(), current_limits(), &result);
    if (!succeeds(status)) return;
    printf("{\"winner\":%s,\"stopped\":%s,\"losingPly\":", outcome_json(result.winner),
           truth_json(result.stopped != TTT4_OK));
    if (result.losing_ply)
        printf("%zu", result.losing_ply);
    else
        printf("null");
    printf(",\"moves\":[");
    for (size_t ply = 1; ply <= result.length; ply++) {
        if (ply > 1) putchar(',');
        print_judgement(ply);
    }
    putchar(']');
    end_line();
}
