# Values on their way between Python and C: statuses, numbers, text, sides and results.

OUTCOMES = {"X": TTT4_X_WINS, "O": TTT4_O_WINS, "tie": TTT4_TIE, "unknown": TTT4_UNKNOWN}
cdef dict WINNERS = {outcome: name for name, outcome in OUTCOMES.items()}
cdef dict MARKS = {TTT4_X: "X", TTT4_O: "O", TTT4_NOBODY: "."}
cdef dict SIDES = {
    "X": TTT4_X, "x": TTT4_X, TTT4_X: TTT4_X, "O": TTT4_O, "o": TTT4_O, TTT4_O: TTT4_O
}
cdef dict STOPS = {
    TTT4_ERR_TIME_LIMIT: "seconds",
    TTT4_ERR_NODE_LIMIT: "nodes",
    TTT4_ERR_DEPTH_LIMIT: "depth",
    TTT4_ERR_MEMORY_LIMIT: "memory",
    TTT4_ERR_CANCELLED: "cancelled",
}


cdef str message_of(ttt4_status status):
    return ttt4_status_message(status).decode()


cdef error_of(ttt4_status status, str place=""):
    message = place + message_of(status)
    if status == TTT4_ERR_NO_MEMORY:
        return MemoryError(message)
    if status in STOPS or status == TTT4_ERR_OVERFLOW:
        return _errors.LimitError(message, status)
    if TTT4_ERR_NO_MOVES <= status <= TTT4_ERR_CYCLE:
        return _errors.StateError(message, status)
    if status == TTT4_ERR_THREAD or status == TTT4_ERR_NO_PROOF:
        return _errors.Error(message, status)
    return _errors.InputError(message, status)


cdef int check(ttt4_status status) except -1:
    if status:
        raise error_of(status)
    return 0


cdef bad_argument(str message):
    return _errors.InputError(message, TTT4_ERR_ARGUMENT)


cdef illegal_move(ttt4_status status, move):
    return _errors.IllegalMoveError(f"{message_of(status)}: {move!r}", status)


cdef whole(value, str name, least, most):
    """Returns an integer argument, which then fits its C type."""
    try:
        is_whole_float = isinstance(value, float) and value.is_integer()  # as in nodes=1e6
        number = int(value) if is_whole_float else PyNumber_Index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise bad_argument(f"{name} must be from {least} to {most}")
    return number


cdef optional(value, str name, most):
    """Returns a positive integer argument or, for None, the zero that means the default in C."""
    return 0 if value is None else whole(value, name, 1, most)


cdef ttt4_player side_of(value, str name) except? -2:
    if value is None:
        return TTT4_NOBODY
    if value not in SIDES:
        raise _errors.InputError(f"{name} must be 'X' or 'O', not {value!r}",
                                 TTT4_ERR_NO_SUCH_PLAYER)
    return SIDES[value]


cdef bytes utf8(text, str name):
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    if "\0" in text:
        raise _errors.ParseError(f"{name} holds a NUL character", TTT4_ERR_SYNTAX,
                                 text.index("\0") + 1)
    return str.encode(text, "utf-8", "replace")


cdef int check_parsed(ttt4_status status, ttt4_parse_error *error, bytes text) except -1:
    if status == TTT4_ERR_NO_MEMORY or not error.message[0]:
        return check(status)
    column = len(text[:error.offset].decode("utf-8", "ignore")) + 1
    raise _errors.ParseError(error.message.decode(), status, column)


cdef int read_rules(ttt4_rules *into, k, first, rules) except -1:
    cdef ttt4_parse_error error
    INIT(&error)
    INIT(into)
    into.k = optional(k, "k", TTT4_MAX_SIDE)
    into.first = side_of(first, "first")
    text = utf8(rules if isinstance(rules, str) else ",".join(rules or ()), "rules")
    if text:
        check_parsed(ttt4_rules_parse_variant(text, into, &error), &error, text)
    return 0


cdef bint name_game(bytes word, ttt4_rules *into) except -1:
    """If the word names a game, adds its size and rules, and its `k` unless there is one."""
    cdef ttt4_rules named
    INIT(&named)
    if ttt4_rules_parse_game(word, &named, NULL):
        return False
    into.rows, into.cols = named.rows, named.cols
    into.k = into.k or named.k
    into.variant |= named.variant
    return True


cdef known(int32_t number):
    return None if number == TTT4_UNKNOWN else number


cdef known_truth(int32_t answer):
    return None if answer == TTT4_UNKNOWN else answer != 0


cdef list cells_of(const ttt4_move *cells, size_t count):
    return [cells[i] for i in range(count)]


@cython.final
@cython.internal
cdef class Block:
    """Zeroed memory that is freed with this object."""
    cdef void *start

    def __cinit__(self, size_t count, size_t size):
        self.start = calloc(count + 1, size)
        if not self.start:
            raise MemoryError()

    def __dealloc__(self):
        free(self.start)
