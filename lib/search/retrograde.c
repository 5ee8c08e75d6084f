#include "search/retrograde.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "search/keymap.h"
#include "search/prove.h"

/* Vertices and edges are numbered from 1, so that 0 ends a list. */
enum { ROOT = 1 };

/* An unfinished state. Its options are its moves to unfinished states, and its best move to a
 * finished one, since its mover would choose no other of those. */
typedef struct {
    union {
        uint32_t parent; /* while listing: a game has no way to jump, so this leads back here */
        uint32_t next_in_queue;
    };
    ttt4_move move;    /* from the parent */
    uint32_t first_in; /* of the edges that lead here */
    uint32_t options;  /* that are not yet settled; 0 once it is settled itself */
    uint32_t plies;    /* from the root while listing, and to the end once it is settled */
    int16_t value;     /* for X: of its best finishing move, and its own once it is settled */
    int8_t mover;
} vertex;

typedef struct {
    uint32_t from, next;
} edge;

struct state_graph {
    size_t memory;
    ttt4_keymap numbers; /* of the vertices, by their keys */
    vertex *vertices;
    edge *edges;
    size_t vertex_count, vertex_capacity, edge_count, edge_capacity;

    size_t listed;                     /* the vertices below this have their edges */
    uint32_t line[TTT4_MAX_PLIES + 1]; /* the vertices from the root to where the cursor stands */
    uint32_t depth;

    int margin;          /* the size of the values that are being settled; 0 once all are */
    uint32_t head, tail; /* of the settled vertices whose edges are still to be followed */
    uint32_t endings[];  /* for each size of value, the edges to finished states */
};

/* The keys may have what the arrays leave of the memory. */
static bool fits(state_graph *graph) {
    ttt4_keymap *map = &graph->numbers;
    size_t own = sizeof *graph + (size_t)graph->margin * sizeof *graph->endings +
                 graph->vertex_count * sizeof(vertex) + graph->edge_count * sizeof(edge);
    if (own + map->used + map->slots * sizeof *map->index >= graph->memory) return false;
    map->limit = graph->memory - own;
    return graph->edge_count < UINT32_MAX;
}

/* The number of the cursor's state, which is added if it is new; or 0 if it does not fit. */
static uint32_t enter(state_graph *graph, ttt4_cursor *cursor, uint32_t parent, ttt4_move move) {
    size_t offset = 0;
    if (!fits(graph) || !cursor_read_key(cursor, cursor_class_key(cursor), &cursor->key) ||
        ttt4_keymap_enter(&graph->numbers, &cursor->key, &offset))
        return 0;
    uint32_t number;
    memcpy(&number, graph->numbers.records + offset, sizeof number);
    if (number) return number;

    vertex *vertices = ttt4_grow(graph->vertices, &graph->vertex_capacity, graph->vertex_count + 1,
                                 sizeof *vertices);
    if (!vertices) return 0;
    graph->vertices = vertices;
    number = (uint32_t)graph->vertex_count++;
    memcpy(graph->numbers.records + offset, &number, sizeof number);
    vertices[number] = (vertex){.parent = parent,
                                .move = move,
                                .plies = parent ? vertices[parent].plies + 1 : 0,
                                .mover = (int8_t)cursor_turn(cursor)};
    return number;
}

state_graph *ttt4_graph_new(ttt4_cursor *cursor, int max_margin, size_t memory) {
    state_graph *graph = calloc(1, sizeof *graph + ((size_t)max_margin + 1) * sizeof(uint32_t));
    if (!graph) return NULL;
    graph->memory = memory;
    graph->numbers.value_size = sizeof(uint32_t);
    graph->vertex_count = graph->edge_count = graph->listed = graph->line[0] = ROOT;
    graph->margin = max_margin;
    if (enter(graph, cursor, 0, TTT4_NO_MOVE)) return graph;
    ttt4_graph_free(graph);
    return NULL;
}

void ttt4_graph_free(state_graph *graph) {
    if (!graph) return;
    ttt4_keymap_free(&graph->numbers);
    free(graph->vertices);
    free(graph->edges);
    free(graph);
}

/* Gives a vertex one more option, at the head of a list of edges. */
static bool add_edge(state_graph *graph, uint32_t from, uint32_t *list) {
    edge *edges =
        ttt4_grow(graph->edges, &graph->edge_capacity, graph->edge_count + 1, sizeof *edges);
    if (!edges) return false;
    graph->edges = edges;
    edges[graph->edge_count] = (edge){from, *list};
    *list = (uint32_t)graph->edge_count++;
    graph->vertices[from].options++;
    return true;
}

static void rewind_to(state_graph *graph, ttt4_cursor *cursor, uint32_t depth) {
    while (graph->depth > depth)
        cursor_undo(cursor, graph->vertices[graph->line[graph->depth--]].move);
}

/* Takes the cursor to a vertex. Those of one depth are listed in the order of their lines, so the
 * way from one to the next is short. */
static bool go_to(state_graph *graph, ttt4_cursor *cursor, ttt4_budget *budget, uint32_t number) {
    const vertex *vertices = graph->vertices;
    uint32_t depth = vertices[number].plies, shared = depth;
    for (uint32_t at = number; shared > graph->depth || graph->line[shared] != at; shared--)
        at = vertices[at].parent;
    rewind_to(graph, cursor, shared);
    for (uint32_t ply = depth, at = number; ply > shared; ply--, at = vertices[at].parent)
        graph->line[ply] = at;
    while (graph->depth < depth && budget_step(budget) && !cursor->status &&
           cursor_play(cursor, vertices[graph->line[graph->depth + 1]].move))
        graph->depth++;
    return graph->depth == depth && !cursor->status;
}

/* Adds the options of the vertex at which the cursor stands. Says whether they fitted. */
static bool add_options(state_graph *graph, ttt4_cursor *cursor, uint32_t from, move_list list) {
    ttt4_player mover = (ttt4_player)graph->vertices[from].mover;
    int best_end = INT16_MIN;
    bool has_room = true;
    for (size_t i = 0; i < list.count && has_room && !cursor->status; i++) {
        ttt4_move move = cursor->stack[list.begin + i];
        if (!cursor_play(cursor, move)) break;
        if (cursor_is_over(cursor)) {
            int score = score_of_end(cursor, mover);
            if (abs(score) > graph->margin) cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
            if (score > best_end) best_end = score;
        } else {
            uint32_t to = enter(graph, cursor, from, move);
            has_room = to && add_edge(graph, from, &graph->vertices[to].first_in);
        }
        cursor_undo(cursor, move);
    }
    if (best_end == INT16_MIN || !has_room || cursor->status) return has_room;
    graph->vertices[from].value = (int16_t)(best_end * mover);
    return add_edge(graph, from, &graph->endings[abs(best_end)]);
}

static ttt4_status list_next(state_graph *graph, ttt4_cursor *cursor, ttt4_budget *budget) {
    uint32_t number = (uint32_t)graph->listed;
    if (graph->vertices[number].plies >= (uint32_t)budget->limits.depth)
        return TTT4_ERR_DEPTH_LIMIT;
    if (!go_to(graph, cursor, budget, number)) return budget->stopped;
    /* Nothing else is pushed while the list is in use. */
    move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
    cursor_pop(cursor, list);
    if (!budget_spend_many(budget, list.count)) return budget->stopped;
    if (!add_options(graph, cursor, number, list)) return TTT4_ERR_MEMORY_LIMIT;
    graph->listed++;
    return TTT4_OK;
}

/* Tells a vertex that one of its options is settled. */
static void offer(state_graph *graph, uint32_t number, int value, uint32_t plies) {
    vertex *at = &graph->vertices[number];
    if (!at->options || (value * at->mover < 0 && --at->options)) return;
    at->options = at->next_in_queue = 0;
    at->value = (int16_t)value;
    at->plies = plies;
    *(graph->head ? &graph->vertices[graph->tail].next_in_queue : &graph->head) = number;
    graph->tail = number;
}

/* Follows one edge backwards: from the ends of the current margin, and then from what they settle,
 * nearest first. */
static void settle_next(state_graph *graph) {
    vertex *settled = &graph->vertices[graph->head];
    uint32_t *ending = &graph->endings[graph->margin];
    if (*ending) {
        edge back = graph->edges[*ending];
        *ending = back.next;
        offer(graph, back.from, graph->vertices[back.from].value, 1);
    } else if (!graph->head) {
        graph->margin--;
    } else if (settled->first_in) {
        edge back = graph->edges[settled->first_in];
        settled->first_in = back.next;
        offer(graph, back.from, settled->value, settled->plies + 1);
    } else {
        graph->head = settled->next_in_queue;
    }
}

ttt4_status ttt4_graph_solve(state_graph *graph, ttt4_cursor *cursor, ttt4_budget *budget) {
    ttt4_status status = TTT4_OK;
    while (graph->listed < graph->vertex_count && !status && !cursor->status)
        status = list_next(graph, cursor, budget);
    rewind_to(graph, cursor, 0);
    if (cursor->status || status) return cursor->status ? cursor->status : status;
    while (graph->margin && budget_step(budget))
        settle_next(graph);
    return graph->margin ? budget->stopped : TTT4_OK;
}

bool ttt4_graph_is_solved(const state_graph *graph) {
    return !graph->margin;
}

bool ttt4_graph_find(const state_graph *graph, ttt4_cursor *cursor, settled_state *found) {
    size_t offset = 0;
    if (!cursor_read_key(cursor, cursor_class_key(cursor), &cursor->key) ||
        !ttt4_keymap_find(&graph->numbers, &cursor->key, &offset))
        return false;
    uint32_t number;
    memcpy(&number, graph->numbers.records + offset, sizeof number);
    const vertex *at = &graph->vertices[number];
    *found = at->options ? (settled_state){0, 0} : (settled_state){at->value, at->plies};
    return true;
}
