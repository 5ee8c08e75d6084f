#include <ttt4/status.h>

const char *ttt4_status_message(ttt4_status status) {
    switch (status) {
    case TTT4_OK: return "success";
    case TTT4_ERR_ARGUMENT: return "an argument is NULL or out of range";
    case TTT4_ERR_STRUCT_SIZE: return "a struct's size field is wrong";
    case TTT4_ERR_CAPACITY: return "an array is too short for the answer";
    case TTT4_ERR_NO_MEMORY: return "out of memory";
    case TTT4_ERR_THREAD: return "a thread could not be started";
    case TTT4_ERR_OVERFLOW: return "the count does not fit in 64 bits";
    case TTT4_ERR_BOARD_SIZE: return "each side of the board must be from 1 to 26";
    case TTT4_ERR_K: return "k must be from 1 to the board's longer side";
    case TTT4_ERR_NO_SUCH_PLAYER: return "there is no such player";
    case TTT4_ERR_NO_SUCH_CELL: return "there is no such cell";
    case TTT4_ERR_CELL_TAKEN: return "that cell is taken";
    case TTT4_ERR_CELL_FREE: return "that cell holds no mark";
    case TTT4_ERR_OUT_OF_TURN: return "it is the other player's turn";
    case TTT4_ERR_GAME_OVER: return "the game is over";
    case TTT4_ERR_IN_PLAY: return "the game is not over";
    case TTT4_ERR_TWO_WINNERS: return "both X and O have a line";
    case TTT4_ERR_TURN_UNCLEAR: return "the counts of marks do not tell whose turn it is";
    case TTT4_ERR_NO_HISTORY: return "there is no move to take back";
    case TTT4_ERR_ILLEGAL_X: return "X chose an illegal move";
    case TTT4_ERR_ILLEGAL_O: return "O chose an illegal move";
    case TTT4_ERR_NO_SUCH_RULE: return "there is no such rule";
    case TTT4_ERR_FLOATING: return "a mark cannot float above a free cell";
    case TTT4_ERR_COVERED: return "only the top mark of a column can be taken back";
    case TTT4_ERR_COLUMN_FULL: return "that column is full";
    case TTT4_ERR_NO_K: return "a board of over 16 cells needs k, the marks in a row that win";
    case TTT4_ERR_RENJU: return "renju needs k=5, a side of 5 or more, and no other rule";
    case TTT4_ERR_OVERLINE: return "renju forbids X an overline, a run of six or more";
    case TTT4_ERR_DOUBLE_FOUR: return "renju forbids X a double four";
    case TTT4_ERR_DOUBLE_THREE: return "renju forbids X a double three";
    case TTT4_ERR_SYNTAX: return "the text is not in the expected form";
    case TTT4_ERR_END_OF_INPUT: return "end of input";
    case TTT4_ERR_READ: return "a read failed";
    case TTT4_ERR_WRITE: return "a write failed";
    case TTT4_ERR_TIME_LIMIT: return "the time limit ran out";
    case TTT4_ERR_NODE_LIMIT: return "the node limit ran out";
    case TTT4_ERR_DEPTH_LIMIT: return "the depth limit was reached";
    case TTT4_ERR_MEMORY_LIMIT: return "the memory limit was reached";
    case TTT4_ERR_CANCELLED: return "cancelled";
    case TTT4_ERR_NO_MOVES: return "an unfinished state lists no move";
    case TTT4_ERR_MOVE_REFUSED: return "a state refused a move that it listed";
    case TTT4_ERR_UNDO_INCOMPLETE: return "undoing a move did not restore the state";
    case TTT4_ERR_KEY_CLASH: return "states that differ have equal keys";
    case TTT4_ERR_BAD_HOOK: return "a state's function broke its contract";
    case TTT4_ERR_NO_KEY: return "the state has no key hook";
    case TTT4_ERR_CYCLE: return "the game can repeat a state";
    case TTT4_ERR_SHAPE: return "the arrays do not fit the board or the batch";
    case TTT4_ERR_OTHER_RULES: return "the game has another size, k or rules";
    case TTT4_ERR_NO_SUCH_SYMMETRY: return "the game has no such symmetry";
    case TTT4_ERR_NOT_PLAIN:
        return "these rules have no certificate; there are some for the plain rules, exact alone, "
               "and gravity alone if (rows + 1) x columns is at most 128";
    case TTT4_ERR_NOT_CERTIFICATE: return "the file is not a valid certificate";
    case TTT4_ERR_NO_PROOF: return "the result could not be proven again to write it down";
    default: return status >= TTT4_ERR_USER ? "an error of the caller's own" : "an unknown status";
    }
}
