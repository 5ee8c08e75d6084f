/* The command `tree`: as indented text, as JSON lines, or for Graphviz. */
#include <stdlib.h>

#include "../common/scores.h"
#include "analyze.h"

enum { DEFAULT_DEPTH = 2, MAX_TREE_NODES = 10000 };

typedef struct {
    task *job;
    ttt4_game *game;
    ttt4_limits left; /* of the position's time and nodes */
    ttt4_status failure, stopped;
    int depth, nodes;
    ttt4_move path[TTT4_MAX_CELLS];
} tree;

/* A node, whose `score` is for the position itself, without the move that led there. */
typedef struct {
    int ply, id, parent;
    ttt4_score score;
} tree_node;

static void add_text_node(const tree *drawn, tree_node node) {
    text_buffer *out = &drawn->job->out;
    if (node.ply) {
        buffer_format(out, "%*s%c %c ", 2 * node.ply - 2, "", node.score.best == 1 ? '*' : ' ',
                      mark_of(-ttt4_game_to_move(drawn->game)));
        add_cell_name(out, drawn->game, node.score.move);
    } else {
        add_heading(drawn->job, drawn->game);
    }
    buffer_add(out, ": ");
    add_result_words(out, node.score.winner, node.score.plies);
    buffer_add(out, node.ply ? "\n" : " (* marks the best moves)\n");
}

static void add_json_node(const tree *drawn, tree_node node) {
    text_buffer *out = &drawn->job->out;
    add_heading(drawn->job, drawn->game);
    buffer_add(out, ",\"path\":[");
    for (int ply = 0; ply < node.ply; ply++)
        buffer_format(out, "%s%d", ply ? "," : "", (int)drawn->path[ply]);
    buffer_add(out, "]");
    add_json_result(out, node.score.winner, node.score.plies);
    buffer_add(out, ",\"best\":");
    add_json_truth(out, node.score.best);
    buffer_add(out, "}\n");
}

static const char *colour_of(ttt4_outcome winner) {
    if (winner == TTT4_X_WINS) return "#f8d7d4";
    if (winner == TTT4_O_WINS) return "#d2e6f7";
    return winner == TTT4_TIE ? "#ececec" : "#ffffff";
}

static void add_dot_node(const tree *drawn, tree_node node) {
    text_buffer *out = &drawn->job->out;
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game_get_rules(drawn->game, &rules);
    buffer_format(out,
                  "  n%d [label=<<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" "
                  "color=\"#888888\">",
                  node.id);
    for (ttt4_move cell = 0; cell < rules.rows * rules.cols; cell++) {
        ttt4_player mark = ttt4_game_cell(drawn->game, cell);
        if (cell % rules.cols == 0) buffer_add(out, "<tr>");
        buffer_format(out, "<td width=\"20\" height=\"20\" bgcolor=\"%s\">%c</td>",
                      cell == node.score.move ? "#ffe680" : colour_of(node.score.winner),
                      mark ? mark_of(mark) : ' ');
        if (cell % rules.cols == rules.cols - 1) buffer_add(out, "</tr>");
    }
    buffer_format(out, "<tr><td border=\"0\" colspan=\"%d\">", (int)rules.cols);
    add_result_words(out, node.score.winner, node.score.plies);
    buffer_add(out, "</td></tr></table>>];\n");
    if (!node.ply) return;
    buffer_format(out, "  n%d -> n%d [label=\" ", node.parent, node.id);
    add_cell_name(out, drawn->game, node.score.move);
    buffer_add(out, node.score.best == 1 ? "\", penwidth=2.5, color=\"#1a7f37\"];\n" : "\"];\n");
}

static void add_node(const tree *drawn, tree_node node) {
    const settings *options = drawn->job->options;
    if (options->as_dot)
        add_dot_node(drawn, node);
    else
        (options->as_json ? add_json_node : add_text_node)(drawn, node);
    task_drain(drawn->job);
}

/* Scores the current position's moves, on half of what is left if there are more to score. */
static ttt4_result score_moves(tree *drawn, ttt4_score *scores) {
    ttt4_limits share = drawn->left;
    ttt4_result result = TTT4_RESULT_INIT;
    if (drawn->depth > 1) {
        share.seconds /= 2;
        share.nodes -= share.nodes / 2;
    }
    scores->size = sizeof *scores;
    drawn->failure =
        ttt4_analyzer_score_moves(drawn->job->analyzer, drawn->game, &share, &result, scores,
                                  ttt4_game_find_all_moves(drawn->game, NULL, 0));
    if (result.stopped) drawn->stopped = result.stopped;
    /* Neither may fall to zero, which means no limit. */
    if (share.nodes)
        drawn->left.nodes -= result.nodes < share.nodes ? result.nodes : share.nodes - 1;
    if (share.seconds > 1e-6)
        drawn->left.seconds -=
            result.seconds < share.seconds ? result.seconds : share.seconds * 0.99;
    return result;
}

static void add_subtree(tree *drawn, tree_node node) {
    size_t count = node.ply < drawn->depth ? ttt4_game_find_all_moves(drawn->game, NULL, 0) : 0;
    ttt4_score *scores = cli_require_memory(calloc(count + 1, sizeof *scores));
    if (count || !node.ply) {
        ttt4_result result = score_moves(drawn, scores);
        if (node.score.winner == TTT4_UNKNOWN) node.score.winner = result.winner;
        if (node.score.plies == TTT4_UNKNOWN) node.score.plies = result.plies;
    }
    if (!drawn->failure) add_node(drawn, node);
    for (size_t i = 0; i < count && !drawn->failure; i++) {
        tree_node child = {node.ply + 1, drawn->nodes++, node.id, scores[i]};
        if (child.score.plies != TTT4_UNKNOWN) child.score.plies--;
        drawn->path[node.ply] = child.score.move;
        ttt4_game_do_move(drawn->game, child.score.move);
        add_subtree(drawn, child);
        ttt4_game_undo_move(drawn->game, child.score.move);
    }
    free(scores);
}

static bool is_within_cap(ttt4_game *game, int depth) {
    ttt4_limits limits = {.size = sizeof limits, .nodes = MAX_TREE_NODES};
    uint64_t counts[TTT4_MAX_PLIES], nodes = 1;
    if (ttt4_state_perft(ttt4_game_state(game), &limits, depth, counts)) return false;
    for (int ply = 0; ply < depth; ply++)
        nodes += counts[ply];
    return nodes <= MAX_TREE_NODES;
}

static void draw_tree(task *job, ttt4_game *game) {
    const settings *options = job->options;
    tree drawn = {.job = job, .game = game, .left = job->limits, .nodes = 1};
    drawn.depth = options->depth ? options->depth : DEFAULT_DEPTH;
    if (!is_within_cap(game, drawn.depth)) {
        snprintf(job->error, sizeof job->error,
                 "the tree to depth %d passes the limit of %d nodes; lower --depth", drawn.depth,
                 MAX_TREE_NODES);
        return;
    }
    task_limit_patience(job, game);
    if (job->follows_another) buffer_add(&job->out, "\n");
    if (options->as_dot)
        buffer_add(&job->out, "digraph game_tree {\n"
                              "  graph [nodesep=0.15, ranksep=0.45];\n"
                              "  node [shape=plain, fontname=\"Helvetica\", fontsize=10];\n"
                              "  edge [color=\"#999999\", arrowsize=0.6, fontname=\"Helvetica\", "
                              "fontsize=10];\n");
    ttt4_score unscored = {.size = sizeof unscored,
                           .move = TTT4_NO_MOVE,
                           .winner = TTT4_UNKNOWN,
                           .plies = TTT4_UNKNOWN,
                           .best = TTT4_UNKNOWN};
    add_subtree(&drawn, (tree_node){.score = unscored});
    if (options->as_dot) buffer_add(&job->out, "}\n");
    if (drawn.failure)
        task_refuse(job, drawn.failure);
    else
        task_explain_stop(job, drawn.stopped);
}

void tree_command(task *job, const ttt4_game *game) {
    ttt4_game *copy = NULL;
    cli_require(ttt4_game_clone(game, &copy));
    draw_tree(job, copy);
    ttt4_game_free(copy);
}
