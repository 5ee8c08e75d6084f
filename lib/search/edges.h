/* The edges of a graph, in four bytes each. They are added in the order of their sources, and are
 * then sorted so that they can be read backwards.
 *
 * An edge goes into the bin of its target's low byte, and there that byte holds how far its source
 * is past the last one's. Bins are sorted one at a time, so the edges are never held twice. */
#ifndef TTT4_SEARCH_EDGES_H
#define TTT4_SEARCH_EDGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EDGE_BINS = 256 };

typedef struct {
    uint32_t *items;  /* once it is sorted, the sources */
    uint32_t *starts; /* and where each target's begin; NULL before, and if there are none */
    uint32_t count, capacity, last_source;
} edge_bin;

/* A zeroed struct has no edges. Vertices are numbered from 0. */
typedef struct {
    edge_bin bins[EDGE_BINS];
    int sorted;   /* how many of the bins are */
    size_t bytes; /* of the items */
} edge_set;

/* Each returns false if there is no memory. */
bool ttt4_edges_add(edge_set *edges, uint32_t source, uint32_t target);
bool ttt4_edges_sort_a_bin(edge_set *edges, uint32_t vertex_count);

/* Leaves it zeroed. */
void ttt4_edges_clear(edge_set *edges);

typedef struct {
    const uint32_t *at, *end;
} source_span;

/* Once all bins are sorted: the source of each edge into a vertex. */
static inline source_span edges_into(const edge_set *edges, uint32_t target) {
    const edge_bin *bin = &edges->bins[target % EDGE_BINS];
    if (!bin->starts) return (source_span){NULL, NULL};
    const uint32_t *start = &bin->starts[target / EDGE_BINS];
    return (source_span){bin->items + start[0], bin->items + start[1]};
}

#endif
