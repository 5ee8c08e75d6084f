/* Writes and reads lib/gomoku/weights.c, whose only digits are the weights, in order. */
#include <ctype.h>

#include "tune.h"

static void write_row(const char *indent, const int16_t *row, int count) {
    printf("%s", indent);
    for (int i = 0; i < count; i++)
        printf("%4d,", row[i]);
    putchar('\n');
}

/* Row n of a table of pairs has those whose greater member is n. */
static void write_pairs(const int16_t *pairs, int rows) {
    puts("         {");
    for (int row = 0; row < rows; row++)
        write_row("            ", &pairs[pair_of(row, 0)], row + 1);
    puts("         },");
}

static void write_cells(const char *name, const cell_weights roles[2]) {
    printf("    .%s = {\n", name);
    for (int role = MOVER; role <= WAITER; role++) {
        puts("        {{");
        write_row("            ", roles[role].line, PATTERNS);
        puts("         },");
        write_pairs(roles[role].pair, PATTERNS);
        puts("        },");
    }
    puts("    },");
}

void write_weights(const gomoku_weights *weights) {
    puts("/* Written by the `fit` command of tools/tune; traits.h says what they mean. */\n"
         "#include \"gomoku/traits.h\"\n\n// clang-format off\n"
         "const gomoku_weights ttt4_gomoku_weights = {");
    write_cells("worth", weights->worth);
    puts("    .stance = {");
    for (int own = 0; own < THREATS; own++) {
        printf("        {");
        for (int other = 0; other < THREATS; other++)
            printf("%5d,", weights->stance[own][other]);
        puts("},");
    }
    puts("    },");
    write_cells("policy", weights->policy);
    puts("    .nearness = {");
    for (int role = MOVER; role <= WAITER; role++)
        write_pairs(weights->nearness[role], FAR + 1);
    puts("    },\n};");
}

void read_weights(const char *path, gomoku_weights *weights) {
    static char text[1 << 16];
    FILE *file = fopen(path, "r");
    if (!file) fail("cannot read ", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    int16_t numbers[sizeof *weights / sizeof(int16_t)];
    size_t count = 0;
    for (char *at = strchr(text, '{'); at && *at; at++) {
        if (!isdigit((unsigned char)at[*at == '-'])) continue;
        if (count == sizeof numbers / sizeof *numbers) fail("too many weights in ", path);
        numbers[count++] = (int16_t)strtol(at, &at, 10);
        at--;
    }
    if (count < sizeof numbers / sizeof *numbers) fail("too few weights in ", path);
    memcpy(weights, numbers, sizeof numbers);
}
