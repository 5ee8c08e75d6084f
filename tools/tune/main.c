#include <ttt4/text.h>

#include "../network_file.h"
#include "tune.h"

static const char usage[] =
    "usage: tune COMMAND [NAME=VALUE]...\n"
    "  games       plays `count` games against itself, and prints them\n"
    "  fit         fits the patterns' weights to such games in `count` passes, and prints "
    "weights.c\n"
    "  parameters  tunes the parameters on `count` pairs of games, and prints them\n"
    "  match       plays the given weights and parameters against the library's, until a\n"
    "              sequential test decides or for `count` pairs of games\n"
    "  openings    prints `count` even openings, drawn apart from those of the other commands\n"
    "A NAME is count, nodes (a move), seed, threads, side (of the board), k, rules (exact or "
    "renju),\n"
    "judge or opponent (network or patterns), weights (a file of C), network (a file of train's),\n"
    "rate (of learning, in percent of the usual) or a parameter. `fit` also takes results: how "
    "far,\n"
    "in percent, it trusts a game's result over the search's estimate.\n";

static gomoku_evaluator evaluator_named(const char *name) {
    if (strcmp(name, "network") != 0 && strcmp(name, "patterns") != 0)
        fail("no such judge: ", name);
    return *name == 'n' ? BY_NETWORK : BY_PATTERNS;
}

static const network_weights *network_in(const char *file) {
    static network_weights weights;
    if (!read_network(file, &weights)) fail("no network in ", file);
    return &weights;
}

/* Sets an option whose value is a word, or returns false. */
static bool set_word(tune_options *options, const char *name, const char *text) {
    if (!strcmp(name, "weights"))
        read_weights(text, &options->weights);
    else if (!strcmp(name, "network"))
        options->network = network_in(text);
    else if (!strcmp(name, "judge"))
        options->evaluator = options->opponent = evaluator_named(text);
    else if (!strcmp(name, "opponent"))
        options->opponent = evaluator_named(text);
    else if (strcmp(name, "rules") != 0)
        return false;
    else if (ttt4_rules_parse_variant(text, &options->rules, NULL))
        fail("no such rules: ", text);
    return true;
}

static void set_option(tune_options *options, const char *word) {
    char name[32], *end;
    const char *text = strchr(word, '=');
    if (!text) fail("expected NAME=VALUE, not ", word);
    snprintf(name, sizeof name, "%.*s", (int)(text++ - word), word);
    if (set_word(options, name, text)) return;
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
    else if (!strcmp(name, "threads") && value >= 1 && value <= TTT4_MAX_THREADS)
        options->threads = (int)value;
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
            .threads = 1,
        };
        for (int word = 2; word < argc; word++)
            set_option(&options, argv[word]);
        /* The parameters' defaults follow from the other options, so those are read twice. */
        ttt4_game empty = empty_board(&options);
        options.parameters =
            ttt4_gomoku_parameters(&(gomoku_setup){.evaluator = options.evaluator}, &empty);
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
