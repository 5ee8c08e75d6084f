/* Keeps the network's levels in step with a field. */
#include "gomoku/network/state.h"

enum { LEAST_SIDE = 9 };

/* The cells whose shapes one mark can change. */
enum { MOST_CHANGED = 1 + DIRECTIONS * 2 * SHAPE_K };

bool ttt4_network_serves(const ttt4_game *game) {
    return game->k == SHAPE_K && game->rows >= LEAST_SIDE && game->cols >= LEAST_SIDE;
}

static const network_kernel *best_kernel(void) {
#if defined(VECTORS_NONE)
    return &ttt4_plain_kernel;
#elif defined(VECTORS_AVX2)
    return __builtin_cpu_supports("avx2") ? &ttt4_vector_kernel : &ttt4_plain_kernel;
#else
    return &ttt4_vector_kernel;
#endif
}

/* One block holds all. The system backs only the levels and records that a search gets to. */
static gomoku_network *allocate(const ttt4_game *game) {
    enum { LINE = 64 }; /* of the processor's cache */
    size_t stars = (size_t)STAR_PLACES(game->rows, game->cols) * sizeof(star_sums);
    size_t cells = (size_t)game->cells, indices = cells * sizeof(uint16_t);
    size_t records = (1 + 2 * cells + MOST_CHANGED * MAX_HEIGHT) * sizeof(cell_record);
    gomoku_network *made = malloc(sizeof *made + LINE + LEVELS * (stars + indices) + records);
    if (!made) return NULL;
    char *next = (char *)(made + 1);
    next += -(uintptr_t)next % LINE;
    for (int i = 0; i < LEVELS; i++, next += stars)
        made->levels[i] = (network_level){.stars = (void *)next};
    made->records = memset(next, 0, sizeof(cell_record));
    next += records;
    for (int i = 0; i < LEVELS; i++, next += indices)
        made->levels[i].records = (void *)next;
    return made;
}

/* The code of the cells one way from a cell of the empty board. */
static int empty_code(const ttt4_game *game, int cell, int down, int right) {
    int code = 1, row = cell / game->cols + down, col = cell % game->cols + right;
    for (; code < 1 << STAR_REACH && row >= 0 && row < game->rows && col >= 0 && col < game->cols;
         row += down, col += right)
        code *= 2;
    return code;
}

static cell_shapes empty_shapes(const ttt4_game *game, int cell) {
    cell_shapes shapes;
    for (int way = 0; way < DIRECTIONS; way++) {
        int down = way != ACROSS, right = (way != DOWN) - 2 * (way == DOWN_LEFT);
        shapes.of[way][0] = shapes.of[way][1] =
            shape_of(empty_code(game, cell, down, right), empty_code(game, cell, -down, -right));
    }
    return shapes;
}

static gomoku_network *new_network(const network_weights *weights, const gomoku_field *field,
                                   const ttt4_game *game) {
    gomoku_network *self = allocate(game);
    if (!self) return NULL;
    self->kernel = best_kernel();
    self->all = weights;
    self->rows = game->rows;
    self->cols = game->cols;
    self->cells = game->cells;
    self->pitch = STAR_PITCH(game->cols);
    self->variant = game->variant;
    for (int side = 0; side < 2; side++)
        self->weights[side] = &weights->roles[field_role(field, side)];
    ttt4_shapes_init(&self->shapes, field);

    network_level *empty = &self->levels[EMPTY_LEVEL];
    empty->record_count = 1;
    memset(empty->records, 0, (size_t)self->cells * sizeof *empty->records);
    memset(empty->stars, 0, (size_t)STAR_PLACES(game->rows, game->cols) * sizeof *empty->stars);
    self->records->shapes.of[0][0] = SHAPES; /* like no cell's */
    for (int cell = 0; cell < self->cells; cell++) {
        self->places[cell] = (uint16_t)star_place(self->cols, cell);
        cell_shapes shapes = empty_shapes(game, cell);
        self->kernel->update(self, empty, &(uint16_t){(uint16_t)cell}, &shapes, 1);
    }
    self->kernel->judge(self, empty, 0);
    return self;
}

/* Starts a level for the field's position, as a copy of the top one. */
static network_level *push_level(gomoku_network *self, const gomoku_field *field) {
    const network_level *old = self->top;
    network_level *level = ++self->top;
    level->key = field->now->key;
    level->height = field->height;
    level->record_count = old->record_count;
    memcpy(level->pooled, old->pooled, sizeof level->pooled);
    memcpy(level->records, old->records, (size_t)self->cells * sizeof *level->records);
    for (int cell = 0; cell < self->cells; cell += self->cols) /* the margin is never read */
        memcpy(level->stars + self->places[cell], old->stars + self->places[cell],
               (size_t)self->cols * sizeof *level->stars);
    return level;
}

void ttt4_network_load(gomoku_network **network, const network_weights *weights,
                       const gomoku_field *field, const ttt4_game *game) {
    gomoku_network *self = *network;
    if (!self || self->all != weights || self->rows != game->rows || self->cols != game->cols ||
        self->variant != game->variant) {
        free(self);
        self = *network = new_network(weights, field, game);
        if (!self) return;
    }
    self->top = &self->levels[EMPTY_LEVEL];
    network_level *root = push_level(self, field);
    for (int cell = 0; cell < self->cells; cell++) {
        cell_shapes shapes = shapes_at(&self->shapes, field, field->patterns.reach, cell);
        self->kernel->update(self, root, &(uint16_t){(uint16_t)cell}, &shapes, 1);
    }
    self->kernel->judge(self, root, field->side);
}

/* Reads the shapes of a move's cell and of the free cells on its lines, and returns how many. */
static inline __attribute__((always_inline)) int read_star(const gomoku_network *self,
                                                           const gomoku_field *field, int reach,
                                                           int move, uint16_t *cells,
                                                           cell_shapes *restrict shapes) {
    int count = 0;
    cells[count++] = (uint16_t)move;
    for (int way = 0; way < DIRECTIONS; way++)
        for (uint64_t rest = free_around(field_window(field, move, way, reach), reach); rest;
             rest &= rest - 1)
            cells[count++] = (uint16_t)(move + (lowest_bit(rest) / 2 - reach) * field->steps[way]);
    for (int i = 0; i < count; i++)
        shapes[i] = shapes_at(&self->shapes, field, reach, cells[i]);
    return count;
}

static network_level *follow(gomoku_network *self, const gomoku_field *field) {
    while (self->top->height > field->height ||
           self->top->key != field->layers[self->top->height].key)
        self->top--;
    if (self->top->height == field->height) return self->top;
    if (self->top == &self->levels[LEVELS - 1]) self->top--;
    int height = self->top->height;
    network_level *level = push_level(self, field);
    while (height++ < field->height) {
        uint16_t cells[MOST_CHANGED];
        cell_shapes shapes[MOST_CHANGED];
        int move = field->layers[height].move;
        int count = field->patterns.reach == STAR_REACH /* a copy with constant shifts for each */
                        ? read_star(self, field, STAR_REACH, move, cells, shapes)
                        : read_star(self, field, STAR_REACH + 1, move, cells, shapes);
        self->kernel->update(self, level, cells, shapes, count);
    }
    self->kernel->judge(self, level, field->side);
    return level;
}

int ttt4_network_evaluate(gomoku_network *network, const gomoku_field *field) {
    return follow(network, field)->value;
}

void ttt4_network_rate(gomoku_network *network, const gomoku_field *field, int first, int count,
                       int16_t *policies) {
    network->kernel->rate(network, follow(network, field), field->side, first, count, policies);
}
