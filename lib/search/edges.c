#include "search/edges.h"

#include <stdlib.h>
#include <string.h>

/* An item with this gap is no edge, and only moves the source on. */
enum { LONGEST_GAP = EDGE_BINS - 1, LEAST_ITEMS = 8 };

/* It grows by an eighth, since the edges are most of a graph's memory. */
static bool add_item(edge_set *edges, edge_bin *bin, uint32_t item) {
    if (bin->count == bin->capacity) {
        uint32_t more = bin->capacity / 8 + LEAST_ITEMS;
        uint32_t *items = bin->capacity < UINT32_MAX / 8
                              ? realloc(bin->items, (bin->capacity + more) * sizeof *items)
                              : NULL;
        if (!items) return false;
        bin->items = items;
        bin->capacity += more;
        edges->bytes += more * sizeof *items;
    }
    bin->items[bin->count++] = item;
    return true;
}

bool ttt4_edges_add(edge_set *edges, uint32_t source, uint32_t target) {
    edge_bin *bin = &edges->bins[target % EDGE_BINS];
    uint32_t gap = source - bin->last_source;
    bin->last_source = source;
    for (; gap >= LONGEST_GAP; gap -= LONGEST_GAP)
        if (!add_item(edges, bin, LONGEST_GAP)) return false;
    return add_item(edges, bin, target - target % EDGE_BINS + gap);
}

/* A counting sort: each target's start is first its end, and comes down as its sources go in. */
bool ttt4_edges_sort_a_bin(edge_set *edges, uint32_t vertex_count) {
    edge_bin *bin = &edges->bins[edges->sorted++];
    if (!bin->count) return true;
    uint32_t targets = vertex_count / EDGE_BINS + 1;
    uint32_t *starts = bin->starts = calloc(targets + 1, sizeof *starts);
    uint32_t *sources = starts ? malloc(bin->count * sizeof *sources) : NULL;
    if (!sources) return false;
    for (const uint32_t *item = bin->items; item < bin->items + bin->count; item++)
        starts[*item / EDGE_BINS] += *item % EDGE_BINS != LONGEST_GAP;
    for (uint32_t target = 1; target <= targets; target++)
        starts[target] += starts[target - 1];
    uint32_t source = 0;
    for (const uint32_t *item = bin->items; item < bin->items + bin->count; item++) {
        source += *item % EDGE_BINS;
        if (*item % EDGE_BINS != LONGEST_GAP) sources[--starts[*item / EDGE_BINS]] = source;
    }
    free(bin->items);
    bin->items = sources;
    return true;
}

void ttt4_edges_clear(edge_set *edges) {
    for (int i = 0; i < EDGE_BINS; i++) {
        free(edges->bins[i].items);
        free(edges->bins[i].starts);
    }
    memset(edges, 0, sizeof *edges);
}
