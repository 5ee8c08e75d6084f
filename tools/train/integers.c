/* The weights as the engine has them. */
#include <math.h>

#include "train.h"

_Static_assert(sizeof(float) == 4, "ARRAY counts floats by their bytes");

enum { BIAS_BITS = HEAD_BITS + WEIGHT_BITS, LINE_LENGTH = 94 };

/* One array of a role's weights, in both forms. */
typedef struct {
    const char *name;
    size_t floats, integers; /* its offsets */
    int bytes, count, bits;
    int outputs; /* of a layer whose inputs go in pairs, or 0 */
    int half;    /* the engine rounds a layer's outputs down, so half a step goes into its biases */
} array;

#define ARRAY(name, bits, outputs, half)                                                           \
    {                                                                                              \
#name, offsetof(role_floats, name), offsetof(role_weights, name),                          \
            sizeof *((role_weights *)0)->name, sizeof((role_floats *)0)->name / 4, bits, outputs,  \
            half                                                                                   \
    }

static const array arrays[] = {
    ARRAY(shapes, FEATURE_BITS, 0, 0),
    ARRAY(hidden, WEIGHT_BITS, HIDDEN, 0),
    ARRAY(second, WEIGHT_BITS, SECOND, 0),
    ARRAY(policy, WEIGHT_BITS, 2 * FEATURES, 0),
    ARRAY(value, WEIGHT_BITS, 0, 0),
    ARRAY(hidden_bias, BIAS_BITS, 0, 1 << (WEIGHT_BITS - 1)),
    ARRAY(second_bias, BIAS_BITS, 0, 1 << (WEIGHT_BITS - 1)),
    ARRAY(policy_bias, BIAS_BITS, 0, 1 << (WEIGHT_BITS - 1)),
    ARRAY(value_bias, BIAS_BITS, 0, 0),
};

enum { ARRAYS = sizeof arrays / sizeof *arrays };

/* Where the float at an index goes among the integers. */
static int paired(const array *part, int index) {
    if (!part->outputs) return index;
    int input = index / part->outputs, output = index % part->outputs;
    return (input / 2 * part->outputs + output) * 2 + input % 2;
}

static int32_t get(const role_weights *role, const array *part, int index) {
    const void *start = (const char *)role + part->integers;
    if (part->bytes == 1) return (int32_t)((const int8_t *)start)[index];
    return part->bytes == 2 ? ((const int16_t *)start)[index] : ((const int32_t *)start)[index];
}

static void put(role_weights *role, const array *part, int index, long number) {
    void *start = (char *)role + part->integers;
    if (part->bytes == 1) ((int8_t *)start)[index] = (int8_t)number;
    if (part->bytes == 2) ((int16_t *)start)[index] = (int16_t)number;
    if (part->bytes == 4) ((int32_t *)start)[index] = (int32_t)number;
}

void to_integers(const floats *from, network_weights *to) {
    for (int each = 0; each < ROLES * ARRAYS; each++) {
        const array *part = &arrays[each % ARRAYS];
        const float *values =
            (const void *)((const char *)&from->roles[each / ARRAYS] + part->floats);
        for (int i = 0; i < part->count; i++)
            put(&to->roles[each / ARRAYS], part, paired(part, i),
                lrintf(values[i] * (float)(1 << part->bits)) + part->half);
    }
    for (int i = 0; i < STAR_REACH * STAR_CHANNELS; i++)
        to->taps[i] =
            (int16_t)lrintf(from->taps[i / STAR_CHANNELS][i % STAR_CHANNELS] * (1 << TAP_BITS));
}

void from_integers(const network_weights *from, floats *to) {
    for (int each = 0; each < ROLES * ARRAYS; each++) {
        const array *part = &arrays[each % ARRAYS];
        float *values = (void *)((char *)&to->roles[each / ARRAYS] + part->floats);
        for (int i = 0; i < part->count; i++)
            values[i] =
                (float)(get(&from->roles[each / ARRAYS], part, paired(part, i)) - part->half) /
                (float)(1 << part->bits);
    }
    for (int i = 0; i < STAR_REACH * STAR_CHANNELS; i++)
        to->taps[i / STAR_CHANNELS][i % STAR_CHANNELS] = (float)from->taps[i] / (1 << TAP_BITS);
}

static void print_number(int32_t number, int *column) {
    if (*column > LINE_LENGTH) {
        putchar('\n');
        *column = 0;
    }
    *column += printf("%ld,", (long)number);
}

void print_source(const network_weights *weights) {
    int column = 0;
    puts("/* Written by the `export` command of tools/train. */\n"
         "#include \"gomoku/network/weights.h\"\n\n// clang-format off\n"
         "const network_weights ttt4_network_weights = {.taps = {");
    for (int i = 0; i < STAR_REACH * STAR_CHANNELS; i++)
        print_number(weights->taps[i], &column);
    printf("\n}, .roles = {");
    for (int role = 0; role < ROLES; role++) {
        printf("{");
        for (const array *part = arrays; part < arrays + ARRAYS; part++) {
            printf("\n.%s = {\n", part->name);
            column = 0;
            for (int i = 0; i < part->count; i++)
                print_number(get(&weights->roles[role], part, i), &column);
            printf("\n},");
        }
        printf("\n},");
    }
    puts("}};");
}
