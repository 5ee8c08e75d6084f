#include "search/retrograde.h"

#include <stdlib.h>

#include "core/memory.h"
#include "search/breadth.h"
#include "search/edges.h"
#include "search/prove.h"

/* An unfinished state. Its options are its moves to states of the same extension, and its exit. */
typedef struct {
    uint32_t options; /* that are not yet settled; 0 once it is settled itself */
    uint32_t plies;
    int16_t value;
    int8_t mover;
} vertex;

/* A state's best move to one whose value is known already. Its mover would choose no other such. */
typedef struct {
    uint32_t from, plies;
    int value;
} exit_move;

struct state_graph {
    breadth_list list;
    vertex *vertices; /* by number */
    size_t vertex_capacity;
    bool has_values;

    /* The extension under way. Edges number the vertices from its root. */
    bool is_extending;
    state_key root_key; /* by `key`; its length is 0 if the game has only a class key */
    int max_margin;
    edge_set edges;
    exit_move *exits; /* a heap, in the order in which to settle them */
    size_t exit_count, exit_capacity;
    uint32_t *queue, head, tail; /* the settled vertices whose edges are still to be followed */
};

state_graph *ttt4_graph_new(const ttt4_cursor *cursor, size_t memory) {
    state_graph *graph = calloc(1, sizeof *graph);
    if (graph) ttt4_breadth_init(&graph->list, cursor_class_key(cursor), memory);
    return graph;
}

static void end_extension(state_graph *graph) {
    ttt4_edges_clear(&graph->edges);
    free(graph->exits);
    free(graph->queue);
    graph->exits = NULL;
    graph->queue = NULL;
    graph->exit_count = graph->exit_capacity = graph->head = graph->tail = 0;
    graph->is_extending = false;
}

void ttt4_graph_free(state_graph *graph) {
    if (!graph) return;
    end_extension(graph);
    ttt4_breadth_free(&graph->list);
    free(graph->vertices);
    free(graph);
}

static settled_state value_of_end(ttt4_cursor *cursor) {
    int score = score_of_end(cursor, TTT4_X);
    return (settled_state){cursor->ops.max_margin ? score : sign_of(score), 0};
}

static settled_state value_of(const vertex *at) {
    return at->options ? (settled_state){0, 0} : (settled_state){at->value, at->plies};
}

/* The heap of exits */

static bool comes_before(exit_move a, exit_move b) {
    return abs(a.value) != abs(b.value) ? abs(a.value) > abs(b.value) : a.plies < b.plies;
}

static bool push_exit(state_graph *graph, exit_move added) {
    exit_move *heap =
        ttt4_grow(graph->exits, &graph->exit_capacity, graph->exit_count + 1, sizeof added);
    if (!heap) return false;
    graph->exits = heap;
    size_t place = graph->exit_count++;
    for (; place && comes_before(added, heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = added;
    return true;
}

static exit_move pop_exit(state_graph *graph) {
    exit_move *heap = graph->exits, first = heap[0], last = heap[--graph->exit_count];
    size_t place = 0;
    for (size_t child; (child = 2 * place + 1) < graph->exit_count; place = child) {
        child += child + 1 < graph->exit_count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], last)) break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return first;
}

/* Listing */

/* Takes a move to a state with a value as the exit, if it is the first or the best. */
static void consider_exit(exit_move *best, ttt4_player mover, settled_state after) {
    int gain = (after.value - best->value) * mover;
    bool wins = after.value * mover > 0;
    if (best->plies && (gain < 0 || (!gain && wins == (after.plies >= best->plies)))) return;
    best->value = after.value;
    best->plies = after.plies + 1;
}

/* Meets the states after the moves, and returns the best of those that end the game. If that is the
 * best that can be, the rest are of no use, except at the root. */
static exit_move meet_options(state_graph *graph, ttt4_cursor *cursor, move_list moves,
                              ttt4_player mover) {
    breadth_list *list = &graph->list;
    exit_move best = {.from = list->next};
    for (size_t i = 0; i < moves.count && !cursor->status; i++) {
        ttt4_move move = cursor->stack[moves.begin + i];
        if (!cursor_play(cursor, move)) break;
        if (cursor_is_over(cursor)) {
            settled_state end = value_of_end(cursor);
            if (abs(end.value) > graph->max_margin) cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
            consider_exit(&best, mover, end);
        } else {
            ttt4_breadth_meet(list, cursor, move);
        }
        cursor_undo(cursor, move);
        if (best.value * mover < graph->max_margin || list->next == list->root) continue;
        list->met_count = 0;
        break;
    }
    return best;
}

/* With the states that were just met. Sorting the edges and the queue take as much as the origins
 * of the list, which go first. */
size_t ttt4_graph_bytes(const state_graph *graph) {
    const breadth_list *list = &graph->list;
    return sizeof *graph + ttt4_breadth_bytes(list) + graph->edges.bytes +
           (graph->queue ? 2 * (list->end - list->root) * sizeof *graph->queue : 0) +
           (list->end + list->met_count) * sizeof(vertex) + graph->exit_count * sizeof(exit_move);
}

static ttt4_status add_vertex(state_graph *graph, ttt4_player mover, exit_move best) {
    const breadth_list *list = &graph->list;
    vertex *vertices =
        ttt4_grow(graph->vertices, &graph->vertex_capacity, list->end, sizeof *vertices);
    if (!vertices) return TTT4_ERR_NO_MEMORY;
    graph->vertices = vertices;
    uint32_t options = 0;
    for (const met_state *met = list->met; met < list->met + list->met_count; met++) {
        if (met->number < list->root)
            consider_exit(&best, mover, value_of(&vertices[met->number]));
        else if (ttt4_edges_add(&graph->edges, best.from - list->root, met->number - list->root))
            options++;
        else
            return TTT4_ERR_NO_MEMORY;
    }
    /* An exit to a tie is an option that is never settled. */
    vertices[best.from] = (vertex){.options = options + (best.plies > 0), .mover = (int8_t)mover};
    return !best.value || push_exit(graph, best) ? TTT4_OK : TTT4_ERR_NO_MEMORY;
}

/* Candidates keep a move of the best distance; but of the best margin, perhaps one that circles. */
static ttt4_status list_next(state_graph *graph, ttt4_cursor *cursor, size_t memory,
                             ttt4_budget *budget) {
    breadth_list *list = &graph->list;
    ttt4_status status = ttt4_breadth_go_to_next(list, cursor, budget);
    if (status) return status;
    bool needs_all = list->next == list->root || cursor->ops.max_margin;
    move_list moves =
        cursor_push(cursor, needs_all ? cursor->ops.find_all_moves : cursor_candidates(cursor));
    cursor_pop(cursor, moves); /* nothing else is pushed while the list is in use */
    if (!budget_spend_many(budget, moves.count)) return budget->stopped;
    ttt4_player mover = cursor_turn(cursor);
    exit_move best = meet_options(graph, cursor, moves, mover);
    if (cursor->status) return cursor->status;
    if (ttt4_graph_bytes(graph) > memory) return TTT4_ERR_MEMORY_LIMIT;
    status = ttt4_breadth_number(list, budget);
    return status ? status : add_vertex(graph, mover, best);
}

/* Settling */

/* Tells a vertex that one of its options is settled. */
static inline void offer(state_graph *graph, exit_move option) {
    vertex *at = &graph->vertices[option.from];
    if (!at->options || (option.value * at->mover < 0 && --at->options)) return;
    *at = (vertex){0, option.plies, (int16_t)option.value, at->mover};
    graph->queue[graph->tail++] = option.from;
}

/* Takes the next exit, or follows the edges into the next settled vertex, whichever comes first. */
static void settle_next(state_graph *graph) {
    exit_move back = {0};
    if (graph->head < graph->tail) {
        const vertex *settled = &graph->vertices[graph->queue[graph->head]];
        back = (exit_move){0, settled->plies + 1, settled->value};
    }
    if (graph->exit_count && !comes_before(back, *graph->exits)) {
        offer(graph, pop_exit(graph));
        return;
    }
    uint32_t root = graph->list.root;
    source_span sources = edges_into(&graph->edges, graph->queue[graph->head++] - root);
    for (const uint32_t *source = sources.at; source != sources.end; source++)
        __builtin_prefetch(&graph->vertices[root + *source]);
    for (; sources.at != sources.end; sources.at++) {
        back.from = root + *sources.at;
        offer(graph, back);
    }
}

static ttt4_status settle(state_graph *graph, ttt4_budget *budget) {
    uint32_t count = graph->list.end - graph->list.root;
    ttt4_breadth_finish(&graph->list);
    while (graph->edges.sorted < EDGE_BINS && ttt4_budget_check(budget, 0))
        if (!ttt4_edges_sort_a_bin(&graph->edges, count)) return TTT4_ERR_NO_MEMORY;
    if (!graph->queue) graph->queue = malloc(count * sizeof *graph->queue);
    if (!graph->queue) return TTT4_ERR_NO_MEMORY;
    while (!budget->stopped && (graph->exit_count || graph->head < graph->tail) &&
           budget_step(budget))
        settle_next(graph);
    return budget->stopped;
}

ttt4_status ttt4_graph_extend(state_graph *graph, ttt4_cursor *cursor, int max_margin,
                              size_t memory, ttt4_budget *budget) {
    breadth_list *list = &graph->list;
    ttt4_status status = TTT4_OK;
    if (!graph->is_extending) {
        graph->is_extending = true;
        graph->max_margin = max_margin;
        graph->root_key.length = 0;
        if (cursor->ops.key) cursor_read_key(cursor, cursor->ops.key, &graph->root_key);
        status = ttt4_breadth_begin(list);
    }
    while (list->next < list->end && !status && !cursor->status)
        status = list_next(graph, cursor, memory, budget);
    ttt4_breadth_rewind(list, cursor);
    if (cursor->status) return cursor->status;
    if (!status) status = settle(graph, budget);
    if (status) return status;
    end_extension(graph);
    graph->has_values = true;
    return TTT4_OK;
}

void ttt4_graph_move_to(state_graph *graph, ttt4_cursor *cursor) {
    if (!graph->is_extending ||
        (graph->root_key.length && cursor_read_key(cursor, cursor->ops.key, &cursor->key) &&
         is_same_key(&cursor->key, &graph->root_key)))
        return;
    ttt4_breadth_abandon(&graph->list);
    end_extension(graph);
}

bool ttt4_graph_has_values(const state_graph *graph) {
    return graph->has_values;
}

bool ttt4_graph_is_empty(const state_graph *graph) {
    return !graph->has_values && !graph->is_extending;
}

bool ttt4_graph_find(const state_graph *graph, ttt4_cursor *cursor, settled_state *found) {
    if (cursor_is_over(cursor)) {
        *found = value_of_end(cursor);
        return true;
    }
    uint32_t number = graph->is_extending ? 0 : ttt4_breadth_find(&graph->list, cursor);
    if (number) *found = value_of(&graph->vertices[number]);
    return number != 0;
}
