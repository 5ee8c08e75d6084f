/* What the network keeps of the positions on the way from the root to the field's. */
#ifndef TTT4_GOMOKU_NETWORK_STATE_H
#define TTT4_GOMOKU_NETWORK_STATE_H

#include "gomoku/network/network.h"

#if defined(TTT4_NO_VECTORS)
#define VECTORS_NONE
#elif defined(__x86_64__) || defined(__i386__)
#define VECTORS_AVX2
#elif defined(__aarch64__) && defined(__ARM_NEON)
#define VECTORS_NEON
#elif defined(__wasm_simd128__)
#define VECTORS_WASM
#else
#define VECTORS_NONE
#endif

/* All that follows from one cell's shapes. Views are X's and then O's. */
typedef struct {
    int16_t plain[2][PLAIN_CHANNELS], own[2][STAR_CHANNELS];
    int16_t messages[DIRECTIONS][2][STAR_CHANNELS];
    cell_shapes shapes;
} __attribute__((aligned(32))) cell_record;

typedef int16_t star_sums[2][STAR_CHANNELS];

/* One position. It starts as a copy of an earlier one, and adds records for the cells that differ.
 * Sums wrap round, which their differences do not notice. */
typedef struct {
    uint64_t key;
    int height, record_count;
    int value;
    bool has_tastes;
    int16_t pooled[2][POOLED], hidden[HIDDEN];
    int16_t tastes[2][FEATURES]; /* the policy's weights */
    uint16_t *records;           /* [cell]: an index in the network's */
    star_sums *stars;            /* [place], before clipping */
} network_level;

/* The arithmetic, for one kind of processor. */
typedef struct {
    /* Gives the cells new shapes, where those differ. */
    void (*update)(gomoku_network *network, network_level *level, const uint16_t *cells,
                   const cell_shapes *shapes, int count);
    /* Works out the level's sums and value. */
    void (*judge)(const gomoku_network *network, network_level *level, int side);
    void (*rate)(const gomoku_network *network, network_level *level, int side, int first,
                 int count, int16_t *policies);
} network_kernel;

/* The first needs no vector instructions. The second is for those that the build has, if any. */
extern const network_kernel ttt4_plain_kernel, ttt4_vector_kernel;

/* The first level is the empty board, and the second the root. The last serves all that is deeper.
 */
enum { EMPTY_LEVEL, LEVELS = 40 };

struct gomoku_network {
    const network_kernel *kernel;
    const network_weights *all;
    const role_weights *weights[2]; /* of each side's role */
    int rows, cols, cells, pitch;
    uint32_t variant;
    network_level *top, levels[LEVELS];
    cell_record *records; /* the first is all zeros */
    uint16_t places[TTT4_MAX_CELLS];
    shape_table shapes;
};

#endif
