/* Keeps one subtree, in place and in one pass over the nodes. */
#include "search/mcts/tree.h"

#include <string.h>

/* In the `tried` of the first node of a block of children, for as long as the block waits its turn:
 * this flag and the parent's new index. The parent meanwhile holds that node's own `tried`. */
#define AWAITED (UINT32_C(1) << 31)

static void await_children(mcts_node *nodes, uint32_t parent) {
    if (!nodes[parent].children) return;
    mcts_node *first = &nodes[nodes[parent].first_child];
    nodes[parent].first_child = first->tried;
    first->tried = AWAITED | parent;
}

/* Children come after their parent, so each block is met after it was marked, and moves down. */
void ttt4_mcts_reroot(ttt4_mcts *tree, uint32_t index) {
    mcts_node *nodes = tree->nodes;
    uint32_t kept = 1;
    nodes[0] = nodes[index];
    await_children(nodes, 0);
    for (size_t next = (size_t)index + 1; next < tree->used;) {
        if (!(nodes[next].tried & AWAITED)) {
            next++;
            continue;
        }
        mcts_node *parent = &nodes[nodes[next].tried & ~AWAITED];
        nodes[next].tried = parent->first_child;
        parent->first_child = kept;
        memmove(nodes + kept, nodes + next, parent->children * sizeof *nodes);
        next += parent->children;
        for (uint32_t end = kept + parent->children; kept < end; kept++)
            await_children(nodes, kept);
    }
    tree->used = kept;
    tree->is_full = false;
}
