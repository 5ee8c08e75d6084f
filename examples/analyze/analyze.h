/* What the commands of ttt4-analyze share. */
#ifndef ANALYZE_ANALYZE_H
#define ANALYZE_ANALYZE_H

#include "../common/output.h"

typedef struct task task;

/* Answers one position, in lines added to the task's `out`. To refuse it, a command writes the
 * cause to `error`, before it has added anything. */
typedef void (*command)(task *job, const ttt4_game *game);

typedef struct {
    command run;
    ttt4_rules rules;   /* for what the input leaves out */
    const char *marks;  /* NULL, or the input's codes for cells */
    ttt4_limits limits; /* for each position; `depth` stays zero */
    int32_t depth;
    ttt4_sample_options sample;
    const char *proof, *parts; /* NULL, or the certificate to write and the folder to join */
    int answers;               /* their descriptor: standard output, unless the proof goes there */
    bool winners_only;
    bool keeps_illegal; /* a game with an illegal move is answered, and is no error */
    bool only_summary;  /* of all the reviews */
    bool as_json, as_dot, as_svg, colour;
} settings;

/* One thread's tools, and the position that it is working on. */
struct task {
    const settings *options;
    ttt4_analyzer *analyzer;
    ttt4_review *review; /* made when first needed */
    ttt4_limits limits;
    uint64_t line;
    const ttt4_record *record; /* the position with its moves */
    bool is_first;             /* of the input */
    bool follows_another;      /* people get a blank line between answers */
    double patience;           /* after this many seconds the work is cancelled; 0: never */
    double grace;              /* added to that once progress names a move */
    double start;
    uint64_t listed; /* positions so far, which progress shows in place of nodes */
    text_buffer out;
    char error[320];
};

void moves_command(task *job, const ttt4_game *game);
void solve_command(task *job, const ttt4_game *game);
void proof_command(task *job, const ttt4_game *game);
void split_command(task *job, const ttt4_game *game);
void count_command(task *job, const ttt4_game *game);
void positions_command(task *job, const ttt4_game *game);
void tree_command(task *job, const ttt4_game *game);
void why_command(task *job, const ttt4_game *game);
void review_command(task *job, const ttt4_game *game);

/* Prints the summary of all the reviews, if one is due. */
void review_finish(const settings *options);

/* Each reads the current option's argument, or ends in cli_bad_usage(). */
void read_plies_option(ttt4_sample_options *sample);
ttt4_level read_from_option(void);

/* Answers each position, from the arguments or else from standard input, and says whether all were
 * good. */
bool run_pipeline(const settings *options, char **arguments, int count);

/* Writes out a long answer so far, if there is enough of it. Within task_fit_memory() it may have
 * to return false, and then the call is to give up with TTT4_ERR_MEMORY_LIMIT. */
bool task_drain(task *job);

/* Makes a call that fails for lack of memory where a search would only slow down. If the thread's
 * share is too little, the call is made again with all the memory, while the other threads wait.
 * What it has added to `out` stays. */
ttt4_status task_fit_memory(task *job, ttt4_status (*call)(task *job, void *context),
                            void *context);

/* What the task's `line` counts: "line" or "argument". */
const char *task_unit(const task *job);

/* Writes a message about the task's line to standard error, in its place in the output. */
void task_note(task *job, const char *message);

/* Refuses the position for a status, naming the option that sets a limit. */
void task_refuse(task *job, ttt4_status status);

/* Cancels a search after a default time, unless the user has set a limit. */
void task_limit_patience(task *job, const ttt4_game *game);

/* Says which limit left an answer unproven. */
void task_explain_stop(task *job, ttt4_status stopped);

void add_position(text_buffer *out, const ttt4_game *game);

/* Begins an answer: `{"line":1,"position":"..."` in JSON, and otherwise the position. */
void add_heading(task *job, const ttt4_game *game);

/* Adds the JSON members `winner` and `plies`, each after a comma. */
void add_json_result(text_buffer *out, ttt4_outcome winner, int32_t plies);

/* Adds the JSON members `cell` and `name`, which are null for TTT4_NO_MOVE. */
void add_json_cell(text_buffer *out, const ttt4_game *game, ttt4_move cell);

/* Adds the answer of `solve`. */
void add_solution(task *job, const ttt4_game *game, const ttt4_result *result);

/* With --svg, refuses any position but the first, and says whether it did. */
bool refuse_second_drawing(task *job);

/* Adds the position as SVG with a line or scores, and with the result as its caption. */
void add_drawing(task *job, const ttt4_game *game, const ttt4_result *result,
                 ttt4_svg_options drawing);

/* Adds true, false or null. */
void add_json_truth(text_buffer *out, int32_t truth);

#endif
