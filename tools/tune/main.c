#include "tune.h"

static const char usage[] =
    "usage: tune COMMAND [NAME=VALUE]...\n"
    "  games     plays `count` games against itself, and prints them\n"
    "  fit       fits the weights to such games in `count` passes, and prints weights.c\n"
    "  parameters     tunes the parameters on `count` pairs of games, and prints them\n"
    "  match     plays the given weights and parameters against the library's, until a sequential\n"
    "            test decides or for `count` pairs of games\n"
    "  openings  prints `count` even openings, drawn apart from those of the other commands\n"
    "A NAME is count, nodes (a move), seed, side (of the board), k, exact (0 or 1), weights (a\n"
    "file) or a parameter. `fit` also takes rate (percent of the usual), and results (how far, in\n"
    "percent, it trusts a game's result over the search's estimate).\n";

static void set_option(tune_options *options, char *name) {
    char *text = strchr(name, '='), *end;
    if (!text) fail("expected NAME=VALUE, not ", name);
    *text++ = '\0';
    if (!strcmp(name, "weights")) {
        read_weights(text, &options->weights);
        return;
    }
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < 0 || value > INT32_MAX) fail("bad number for ", name);
    if (!strcmp(name, "count"))
        options->count = (int)value;
    else if (!strcmp(name, "rate"))
        options->rate = (int)value;
    else if (!strcmp(name, "results") && value <= 100)
        options->results = (int)value;
    else if (!strcmp(name, "nodes"))
        options->nodes = (uint64_t)value;
    else if (!strcmp(name, "seed"))
        options->random = random_from_seed((uint64_t)value);
    else if (!strcmp(name, "side"))
        options->rules.rows = options->rules.cols = (int)value;
    else if (!strcmp(name, "k"))
        options->rules.k = (int)value;
    else if (!strcmp(name, "exact"))
        options->rules.variant = value ? TTT4_EXACT : 0;
    else if (!set_parameter(&options->parameters, name, (int)value))
        fail("cannot set ", name);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(tune_options *);
        int count;
    } commands[] = {
        {"games", print_games, 1000},          {"fit", fit_weights, 6},
        {"parameters", tune_parameters, 5000}, {"match", play_match, 2000},
        {"openings", print_openings, 100},
    };
    for (size_t i = 0; argc > 1 && i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(argv[1], commands[i].name) != 0) continue;
        tune_options options = {
            .rules = {.size = sizeof(ttt4_rules), .rows = 15, .cols = 15, .k = 5},
            .nodes = 500,
            .rate = 100,
            .results = 30,
            .count = commands[i].count,
            .weights = ttt4_gomoku_weights,
            .parameters = GOMOKU_PARAMETERS_INIT,
        };
        for (int word = 2; word < argc; word++)
            set_option(&options, argv[word]);
        if (!options.nodes) fail("bad number for ", "nodes");
        commands[i].run(&options);
        if (fflush(stdout) || ferror(stdout)) fail("cannot write", "");
        return 0;
    }
    fputs(usage, stderr);
    return 2;
}
