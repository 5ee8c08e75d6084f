/* ttt4-analyze: exact answers about positions. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/input.h"
#include "analyze.h"

enum {
    OPTION_JSON = OPTION_OWN,
    OPTION_DOT,
    OPTION_SVG,
    OPTION_SUMMARY,
    OPTION_MARKS,
    OPTION_DEPTH,
    OPTION_UNIQUE,
    OPTION_SAMPLE,
    OPTION_PLIES,
    OPTION_FROM,
    OPTION_UNFORCED,
    OPTION_WINNERS,
    OPTION_PROOF,
    OPTION_PARTS,
    OPTION_THREADS,
    OPTION_NODES,
    OPTION_MEMORY,
};

static const char help[] =
    "Usage: ttt4-analyze COMMAND [OPTION]... [POSITION]...\n"
    "Give exact answers about positions, from the arguments or else standard input.\n\n"
    "Commands:\n"
    "  moves      the result of every move\n"
    "  solve      the winner, and a move that keeps it\n"
    "  why        a line of play that shows the result, to the end of the game\n"
    "  review     a verdict on each move of a game, and the move that lost it\n"
    "  count      positions, classes and games; with --depth, move sequences\n"
    "  tree       the game tree to --depth (default 2), of at most 10000 nodes\n"
    "  positions  every position that can be reached, a line each\n"
    "  split      the positions into which a hard proof splits, --depth plies on\n"
    "  join       one certificate, in --proof, from those in the folder --parts\n\n"
    "A position is BOARD [k=N] [turn=X|O] [rules=NAME,...] [moves=CELL,...], where\n"
    "BOARD is rows such as XO./.X./... or a size such as 4x4. Spreadsheet rows of\n"
    "cells, drawn boards, Gomocup .psq and gomoku SGF are read too. -k, --rules and\n"
    "--game give what a position leaves out.\n\n"
    "  --json             one JSON object a line\n"
    "  --dot              tree: write for Graphviz\n"
    "  --svg              moves, why: draw one position as SVG\n"
    "  --summary          review: only the counts by side, for all the games\n"
    "  --proof FILE       solve, join: write a certificate, for ttt4-check; - is\n"
    "                     standard output. There is then no default time\n"
    "  --parts FOLDER     join: the certificates of later positions\n"
    "  --depth N          moves, count, tree, split: plies to look ahead\n"
    "  --winners          moves: the winner after each, with no time on distances\n"
    "  --unique           positions: one of each class of symmetric positions\n"
    "  --sample N         positions: N distinct ones, drawn uniformly\n"
    "  --plies A-B        positions: only those with from A to B marks\n"
    "  --unforced         positions: only unfinished ones with no win or block in one\n"
    "  --from PLAYER      with --sample: one from each game of random, easy,\n"
    "                     medium, hard, perfect or mcts; --nodes limits each move\n"
    "  --seed N           chooses the sample (default 0)\n"
    "  --board ROWSxCOLS  the size of boards that come as cells or as a row a line\n"
    "  --marks X,O,FREE   the input's codes for the cells, such as 1,2,0\n" ENCODING_HELP
    "  -k N               marks in a row, where a position has no k=; a board of\n"
    "                     over 16 cells needs one, and a smaller one has 3\n" RULES_HELP
    "  --time SECONDS     for each position (default for moves, solve, why and tree:\n"
    "                     60, or 5 on boards of over 64 cells; for review, 5 to 20)\n"
    "  --nodes N          for each position, in place of the default time\n"
    "  --memory MIB       for tables, in all (default 256)\n"
    "  --threads N        share the positions, or one hard one, among N threads\n" NO_BOOK_HELP
    "  --help, --version\n\n"
    "Example: ttt4-analyze moves '4x4 moves=9,a'\n";

static void apply(settings *options, int option) {
    ttt4_limits *limits = &options->limits;
    switch (option) {
    case OPTION_ENCODING: input_use_encoding(optarg); break;
    case OPTION_MARKS: options->marks = optarg; break;
    case OPTION_JSON: options->as_json = true; break;
    case OPTION_DOT: options->as_dot = true; break;
    case OPTION_SVG: options->as_svg = true; break;
    case OPTION_SUMMARY: options->only_summary = true; break;
    case OPTION_DEPTH: options->depth = (int32_t)cli_number("--depth", 1, TTT4_MAX_PLIES); break;
    case OPTION_UNIQUE: options->sample.unique = true; break;
    case OPTION_SAMPLE: options->sample.count = cli_number("--sample", 1, UINT64_MAX); break;
    case OPTION_PLIES: read_plies_option(&options->sample); break;
    case OPTION_FROM: options->sample.from = read_from_option(); break;
    case OPTION_UNFORCED: options->sample.unforced = true; break;
    case OPTION_WINNERS: options->winners_only = true; break;
    case OPTION_PROOF: options->proof = optarg; break;
    case OPTION_PARTS: options->parts = optarg; break;
    case OPTION_SEED: options->sample.seed = cli_number("--seed", 0, UINT64_MAX); break;
    case OPTION_TIME: limits->seconds = cli_seconds("--time"); break;
    case OPTION_NODES: limits->nodes = cli_number("--nodes", 1, UINT64_MAX); break;
    case OPTION_NO_BOOK: limits->no_book = true; break;
    case OPTION_MEMORY:
        limits->memory = (size_t)cli_number("--memory", 1, SIZE_MAX >> 21) << 20;
        break;
    default: limits->threads = (int32_t)cli_number("--threads", 1, TTT4_MAX_THREADS);
    }
}

static command command_named(const char *name) {
    static const struct {
        const char *name;
        command run;
    } commands[] = {
        {"moves", moves_command},         {"solve", solve_command}, {"why", why_command},
        {"review", review_command},       {"count", count_command}, {"tree", tree_command},
        {"positions", positions_command}, {"split", split_command}, {"join", proof_command}};
    const char *names = "moves, solve, why, review, count, tree, positions, split or join";
    for (size_t i = 0; name && i < sizeof commands / sizeof *commands; i++)
        if (strcmp(name, commands[i].name) == 0) return commands[i].run;
    if (!name) cli_bad_usage("give a command: %s", names);
    cli_bad_usage("'%s' is not a command: %s", name, names);
}

static void check_fit(const settings *options) {
    if (options->as_dot && (options->run != tree_command || options->as_json))
        cli_bad_usage("--dot is for tree, in place of --json");
    if ((options->sample.unique || options->sample.count) && options->run != positions_command)
        cli_bad_usage("--unique and --sample are for positions");
    const ttt4_sample_options *sample = &options->sample;
    if ((sample->marks_below || sample->unforced || sample->from) &&
        options->run != positions_command)
        cli_bad_usage("--plies, --unforced and --from are for positions");
    if (sample->from && !sample->count) cli_bad_usage("--from needs --sample N");
    if (options->winners_only && options->run != moves_command)
        cli_bad_usage("--winners is for moves");
    if (options->as_svg &&
        (options->as_json || (options->run != moves_command && options->run != why_command)))
        cli_bad_usage("--svg is for moves and why, in place of --json");
    if (options->only_summary && options->run != review_command)
        cli_bad_usage("--summary is for review");
    if (options->depth && options->run != moves_command && options->run != count_command &&
        options->run != tree_command && options->run != split_command)
        cli_bad_usage("--depth is for moves, count, tree and split");
}

/* `solve` with --proof is `join` with no parts. */
static void check_proof_options(settings *options, int positions) {
    bool is_join = options->run == proof_command;
    if (options->parts && !is_join) cli_bad_usage("--parts is for join");
    if (is_join && (!options->parts || !options->proof))
        cli_bad_usage("join needs --parts FOLDER and --proof FILE");
    if (options->run == split_command && options->depth > TTT4_MAX_SPLIT_PLIES)
        cli_bad_usage("split takes a --depth of at most %d", TTT4_MAX_SPLIT_PLIES);
    if (!options->proof) return;
    if (!is_join && options->run != solve_command) cli_bad_usage("--proof is for solve and join");
    if (positions > 1) cli_bad_usage("--proof takes one position, as a file holds one certificate");
    options->run = proof_command;
    if (strcmp(options->proof, "-") == 0) options->proof = "/dev/stdout";
    if (output_stream_named(options->proof) == STDOUT_FILENO) options->answers = STDERR_FILENO;
}

/* A board that starts with the free cell '-', or a row with -1, would be taken for an option. */
static void protect_boards(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        bool is_value = strncmp(argv[i - 1], "--", 2) == 0 && strstr("--marks", argv[i - 1]) &&
                        strlen(argv[i - 1]) > strlen("--m");
        if (*word != '-' || is_value) continue;
        size_t length = strspn(word, "XOxo.-_/");
        bool has_more_cells = word[length] && strchr(" ,;|\t\n", word[length]);
        if (has_more_cells || (length > 2 && !word[length])) {
            *word = '.';
        } else if (word[1] == '1' && word[2] && strchr(" ,;.\t", word[2])) {
            text_buffer padded = {0};
            buffer_format(&padded, " %s", word);
            argv[i] = padded.bytes; /* for as long as the program runs */
        }
    }
}

/* A terminal or /dev/null is none. */
static bool has_piped_input(void) {
    struct stat input;
    return fstat(STDIN_FILENO, &input) == 0 && !S_ISCHR(input.st_mode);
}

static bool answer_empty_board(const settings *options) {
    char size[24];
    snprintf(size, sizeof size, "%dx%d", (int)options->rules.rows, (int)options->rules.cols);
    return run_pipeline(options, (char *[]){size}, 1);
}

int main(int argc, char **argv) {
    static const struct option known[] = {
        CLI_OPTIONS,
        {"json", no_argument, NULL, OPTION_JSON},
        {"dot", no_argument, NULL, OPTION_DOT},
        {"svg", no_argument, NULL, OPTION_SVG},
        {"summary", no_argument, NULL, OPTION_SUMMARY},
        {"marks", required_argument, NULL, OPTION_MARKS},
        {"encoding", required_argument, NULL, OPTION_ENCODING},
        {"depth", required_argument, NULL, OPTION_DEPTH},
        {"unique", no_argument, NULL, OPTION_UNIQUE},
        {"sample", required_argument, NULL, OPTION_SAMPLE},
        {"plies", required_argument, NULL, OPTION_PLIES},
        {"from", required_argument, NULL, OPTION_FROM},
        {"unforced", no_argument, NULL, OPTION_UNFORCED},
        {"winners", no_argument, NULL, OPTION_WINNERS},
        {"proof", required_argument, NULL, OPTION_PROOF},
        {"parts", required_argument, NULL, OPTION_PARTS},
        {"threads", required_argument, NULL, OPTION_THREADS},
        {"nodes", required_argument, NULL, OPTION_NODES},
        {"memory", required_argument, NULL, OPTION_MEMORY},
        {0},
    };
    cli_start("ttt4-analyze");
    settings options = {.limits = {.size = sizeof(ttt4_limits), .threads = 1},
                        .sample = TTT4_SAMPLE_OPTIONS_INIT,
                        .answers = STDOUT_FILENO,
                        .colour = cli_wants_colour()};
    protect_boards(argc, argv);
    rules_options rules = RULES_OPTIONS_INIT;
    for (int option; (option = cli_next_option(argc, argv, "-:hk:", known, help)) != -1;)
        if (!cli_apply_rules(&rules, option)) apply(&options, option);
    options.rules = cli_rules(&rules);
    options.run = command_named(argv[optind++]);
    options.keeps_illegal = options.run == review_command;
    check_fit(&options);
    check_proof_options(&options, argc - optind);
    if (optind == argc && rules.game.rows && !has_piped_input())
        return answer_empty_board(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
    if (optind == argc && isatty(STDIN_FILENO))
        cli_note("reading positions, such as 4x4, a line each; end with Ctrl-D");
    return run_pipeline(&options, argv + optind, argc - optind) ? EXIT_SUCCESS : EXIT_FAILURE;
}
