/* Games whose results are known, played through the console calls. */
#include <stdlib.h>

#include "../common/output.h"
#include "simulation.h"

typedef struct {
    const char *purpose;
    const char *moves; /* each a mark and a cell's name */
    char winner;
    ttt4_status refusal; /* of the last move */
} script;

static const script scripts[] = {
    {"X completes a row", "X1 O5 X2 O6 X3", 'X', TTT4_OK},
    {"O completes a row against the right edge", "X1 Oe X2 Of X8 Og", 'O', TTT4_OK},
    {"X completes a column", "X1 O2 X5 O6 X9", 'X', TTT4_OK},
    {"O completes a column against the bottom edge", "X1 O8 X2 Oc X9 Og", 'O', TTT4_OK},
    {"X takes the long falling diagonal", "X1 O2 X6 O3 Xb", 'X', TTT4_OK},
    {"O takes the long rising diagonal", "X1 Od X2 Oa X8 O7", 'O', TTT4_OK},
    {"X takes the upper short falling diagonal", "X2 O1 X7 O5 Xc", 'X', TTT4_OK},
    {"O takes the lower short falling diagonal", "X1 O5 X2 Oa X8 Of", 'O', TTT4_OK},
    {"X takes the upper short rising diagonal", "X3 O1 X6 O2 X9", 'X', TTT4_OK},
    {"O takes the lower short rising diagonal", "X1 O8 X2 Ob X5 Oe", 'O', TTT4_OK},
    {"four in a row wins too", "X1 O9 X2 Of X4 Oe X3", 'X', TTT4_OK},
    {"a win on the last cell is no tie", "X1 O2 X3 O4 X5 O6 X7 O8 Xc O9 Xd Ob Xe Of Xg Oa", 'O',
     TTT4_OK},
    {"a full board with no line is a tie", "X1 O2 X3 O4 X5 O6 X7 O8 Xa O9 Xc Ob Xe Od Xg Of", 'T',
     TTT4_OK},
    {"near miss: three marks with a gap", "X1 O9 X2 Of X4", '-', TTT4_OK},
    {"near miss: three marks wrapped round an edge", "X3 O9 X4 Og X5", '-', TTT4_OK},
    {"near miss: a line of mixed marks", "X1 O3 X2", '-', TTT4_OK},
    {"error: no such cell", "X1 Oz", '-', TTT4_ERR_NO_SUCH_CELL},
    {"error: out of turn", "X1 X2", '-', TTT4_ERR_OUT_OF_TURN},
    {"error: cell taken", "X6 O6", '-', TTT4_ERR_CELL_TAKEN},
    {"error: no such player", "X1 Z2", '-', TTT4_ERR_NO_SUCH_PLAYER},
    {"error: game over", "X1 O5 X2 O6 X3 O7", 'X', TTT4_ERR_GAME_OVER},
};

static ttt4_player player_marked(char mark) {
    return (mark == 'X') - (mark == 'O');
}

static bool play_script(const script *test, ttt4_game *game, FILE *out) {
    bool as_expected = true;
    for (const char *move = test->moves; move; move = move[2] ? move + 3 : NULL) {
        ttt4_move cell = TTT4_NO_MOVE; /* stays so for a name that is no cell */
        ttt4_game_parse_cell(game, (char[]){move[1], '\0'}, &cell, NULL);
        ttt4_status status = ttt4_console_simulate_input(game, player_marked(move[0]), cell, out);
        if (status == TTT4_ERR_WRITE) cli_require(status);
        as_expected &= status == (move[2] ? TTT4_OK : test->refusal);
        fputc('\n', out);
    }
    return as_expected && ttt4_game_who_won(game) == test->winner;
}

/* X plays 6. O names no cell, then a taken one, then A. Then the input ends. */
static bool test_input(ttt4_game *game, FILE *out) {
    char answers[] = "6\nz\n6\nA\n";
    FILE *in = cli_require_memory(fmemopen(answers, strlen(answers), "r"));
    ttt4_move first = TTT4_NO_MOVE, second = TTT4_NO_MOVE;
    bool as_expected = ttt4_console_input(game, in, out, &first) == TTT4_OK &&
                       ttt4_console_input(game, in, out, &second) == TTT4_OK &&
                       ttt4_console_input(game, in, out, NULL) == TTT4_ERR_END_OF_INPUT;
    fclose(in);
    return as_expected && first == 5 && second == 9 && ttt4_game_to_move(game) == TTT4_X;
}

static void report(const char *purpose, const ttt4_game *game, bool has_passed, bool as_json) {
    static const char *const in_words[] = {"No winner yet.", "Win for X!", "Win for O!", "Tie!"};
    static const char *const in_json[] = {"null", "\"X\"", "\"O\"", "\"tie\""};
    if (as_json)
        cli_print("{\"test\":\"%s\",\"winner\":%s,\"passed\":%s}\n", purpose,
                  in_json[ttt4_game_outcome(game)], has_passed ? "true" : "false");
    else
        cli_print("%s (%s)\n\n", in_words[ttt4_game_outcome(game)],
                  has_passed ? "as expected" : "NOT as expected");
}

bool run_scripts(bool as_json) {
    FILE *out = as_json ? fopen("/dev/null", "w") : output_stream();
    if (!out) cli_fail("cannot open /dev/null");
    ttt4_game *game = NULL;
    cli_require(ttt4_game_new(NULL, &game));
    size_t count = sizeof scripts / sizeof *scripts, passed = 0;
    for (size_t i = 0; i <= count; i++) {
        const char *purpose =
            i < count ? scripts[i].purpose : "input asks until it has a free cell";
        fprintf(out, "== Test %zu: %s ==\n", i + 1, purpose);
        cli_require(ttt4_game_reset(game));
        bool has_passed = i < count ? play_script(&scripts[i], game, out) : test_input(game, out);
        report(purpose, game, has_passed, as_json);
        passed += has_passed;
    }
    fprintf(out, "%zu of %zu tests went as expected.\n", passed, count + 1);
    ttt4_game_free(game);
    if (as_json) fclose(out);
    cli_flush();
    return passed == count + 1;
}
