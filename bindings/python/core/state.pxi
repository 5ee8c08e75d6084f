# A game that is written as a Python class, as a ttt4_state.
#
# Its functions run with the GIL. Once one has raised, the others give the answer that ends a search
# soonest and proves nothing; only undo_move still reaches the game, to put it back as it was.

# For the id of each game that is being played on, the thread that does so.
cdef dict threads_of_games = {}


@cython.final
@cython.internal
cdef class Numbering:
    """Numbers for moves, which may be any hashable values, in the games that a lease covers."""
    cdef object lease
    cdef list moves
    cdef dict numbers

    def __cinit__(self, lease):
        self.lease = lease
        self.moves = []
        self.numbers = {}

    cdef ttt4_move number(self, move) except -1:
        number = self.numbers.get(move)
        if number is None:
            if move is None:
                raise TypeError("a move cannot be None")
            number = len(self.moves)
            self.moves.append(move)
            self.numbers[move] = number
        return number


@cython.final
@cython.internal
cdef class Overridden:
    """Wraps a board that is to be played through its Python methods."""
    cdef object game

    def __cinit__(self, game):
        self.game = game


cdef as_played(game):
    return Overridden(game) if isinstance(game, Board) and overrides(game) else game


@cython.final
@cython.internal
cdef class PythonGame:
    cdef ttt4_state_ops ops
    cdef object game
    cdef Numbering numbering
    cdef object outer_handler  # of SIGINT, while ours stands in for it
    cdef bint is_claimed, is_leased, is_watched, is_moving, is_interrupted
    cdef double next_breath
    cdef list trail  # if it is not None, the moves that are played and not yet taken back

    def __cinit__(self, game):
        if isinstance(game, Overridden):
            game = (<Overridden>game).game
        if isinstance(game, str):
            raise TypeError(f"expected a game, not a str; make one with Game({game!r})")
        missing = [verb for verb in VERBS if not hasattr(game, verb)]
        if missing:
            raise TypeError(f"{type(game).__name__} is no game: it lacks {', '.join(missing)}")
        hooks = {hook for hook in HOOKS if getattr(game, hook, None) is not None}
        self.game = game
        INIT(&self.ops)
        self.ops.find_all_moves = state_find_all_moves
        self.ops.do_move = state_do_move
        self.ops.undo_move = state_undo_move
        self.ops.game_over = state_game_over
        self.ops.get_value = state_get_value
        self.ops.to_move = state_to_move
        if "key" in hooks:
            self.ops.key = state_key
        if "class_key" in hooks:
            self.ops.class_key = state_class_key
        if "candidate_moves" in hooks:
            self.ops.candidate_moves = state_candidate_moves
        if "soonest_win" in hooks:
            self.ops.soonest_win = state_soonest_win
        if "evaluate" in hooks:
            self.ops.evaluate = state_evaluate
        if "playout" in hooks:
            self.ops.playout = state_playout
        if "noisy_moves" in hooks:
            self.ops.noisy_moves = state_noisy_moves
        if "max_margin" in hooks:
            self.ops.max_margin = state_max_margin

    cdef int open(self, list handles) except -1:
        self.claim()
        if type(handles[0]) is Handle:  # which has no tables
            self.numbering = Numbering(None)
        else:
            self.share_numbering(handles)
            self.numbering.lease.note(self.hidden_state())
            self.is_leased = self.is_watched = True
        if is_main_thread() and callable(signal.getsignal(signal.SIGINT)):
            self.outer_handler = signal.getsignal(signal.SIGINT)
            signal.signal(signal.SIGINT, self)
        return 0

    cdef int close(self) except -1:
        if self.outer_handler is not None and signal.getsignal(signal.SIGINT) is self:
            signal.signal(signal.SIGINT, self.outer_handler)
        try:
            if self.is_leased:
                self.numbering.lease.note(self.hidden_state())
        finally:
            if self.is_claimed:
                del threads_of_games[id(self.game)]
        return 0

    cdef int claim(self) except -1:
        """Keeps other threads off the game. A callback may search it, as it puts it back."""
        thread = threading.get_ident()
        if id(self.game) not in threads_of_games:
            threads_of_games[id(self.game)] = thread
            self.is_claimed = True
        elif threads_of_games[id(self.game)] != thread:
            raise _errors.BusyError(f"this {type(self.game).__name__} is in use by another thread")
        return 0

    cdef hidden_state(self):
        return self.game.position if isinstance(self.game, Board) else None

    cdef tuple kind(self):
        """Returns the rules that a `rules_key` need not tell: the methods, and a board's own."""
        game = self.game
        own = getattr(game, "__dict__", {})
        methods = [own.get(name) for name in METHODS if name != "to_move"]
        board = (game.rows, game.cols, game.k, game.rules) if isinstance(game, Board) else None
        return type(game), methods, board

    cdef int share_numbering(self, list handles) except -1:
        """Renews each handle whose tables may be of other rules."""
        cdef Handle handle
        kind, state = self.kind(), self.hidden_state()
        for handle in handles:
            last = handle.numbering
            if last is not None and last.lease.covers(self.game, kind, state):
                self.numbering = last
                break
        else:
            self.numbering = Numbering(_lease.Lease(self.game, kind))
        for handle in handles:
            if handle.numbering is not None and handle.numbering is not self.numbering:
                handle.renew()
            handle.numbering = self.numbering
        return 0

    cdef int take_breath(self) except -1:
        """Now and then does what running Python code would, since the methods may be compiled."""
        cdef double now = seconds_now()
        if now >= self.next_breath:
            self.next_breath = now + SECONDS_PER_POLL
            with nogil:
                pass
            PyErr_CheckSignals()
        return 0

    def __call__(self, number, frame):
        """Holds a first Ctrl-C back until a move is made or undone, so that none is left half."""
        self.is_interrupted = self.is_moving and not self.is_interrupted
        if not self.is_interrupted:
            self.outer_handler(number, frame)


cdef Call call_of(const void *self):
    return <Call>(<Handle>self).call


cdef ttt4_status change(Call call, str verb, ttt4_move move) noexcept:
    cdef PythonGame python_game = call.python_game
    cdef ttt4_status status = TTT4_OK
    python_game.is_moving = True
    try:
        getattr(python_game.game, verb)(call.move_of(move))
        if python_game.trail is not None:
            if verb == "do_move":
                python_game.trail.append(move)
            else:
                python_game.trail.pop()
    except BaseException as error:
        call.fail(error)
        status = TTT4_ERR_USER
    if python_game.is_watched and not status:
        try:
            python_game.is_watched = python_game.numbering.lease.watch_move()
        except BaseException as error:
            call.fail(error)
    python_game.is_moving = False
    if python_game.is_interrupted:
        try:
            python_game(signal.SIGINT, None)
        except BaseException as error:
            call.fail(error)
    return status


# Turns a method's answer into a number, and may write more of it to `out`, which has `room`.
ctypedef int64_t (*Converter)(Call, str, object, void *, size_t) except? -2


cdef int64_t ask(const void *self, str name, tuple arguments, Converter convert, int64_t fallback,
                 void *out=NULL, size_t room=0) noexcept:
    cdef Call call = call_of(self)
    if call.link.has_failed:
        return fallback
    try:
        call.python_game.take_breath()
        answer = getattr(call.python_game.game, name)
        if name != "to_move" or callable(answer):
            answer = answer(*arguments)
        return convert(call, name, answer, out, room)
    except BaseException as error:
        call.fail(error)
        return fallback


cdef wrong_answer(str name, str wanted, answer):
    return TypeError(f"{name} must give {wanted}, not {answer!r}")


cdef int64_t as_moves(Call call, str name, answer, void *out, size_t room) except? -2:
    cdef size_t count = 0
    if answer is None:
        raise wrong_answer(name, "moves", answer)
    for move in answer:
        if count < room:
            (<ttt4_move *>out)[count] = call.python_game.numbering.number(move)
        else:
            PyErr_CheckSignals()  # the moves may never end
        count += 1
    return count


cdef int64_t as_truth(Call call, str name, answer, void *out, size_t room) except? -2:
    return bool(answer)


cdef int64_t as_side(Call call, str name, answer, void *out, size_t room) except? -2:
    if answer not in SIDES:
        raise wrong_answer(name, "'X' or 'O'", answer)
    return SIDES[answer]


cdef int64_t as_number(Call call, str name, answer, void *out, size_t room) except? -2:
    if answer is None and name == "soonest_win":
        return TTT4_NEVER
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    if not hasattr(answer, "__index__"):
        raise wrong_answer(name, "a whole number", answer)
    return max(-INT32_MAX, min(PyNumber_Index(answer), INT32_MAX))


cdef int64_t as_key(Call call, str name, answer, void *out, size_t room) except? -2:
    if not isinstance(answer, (str, bytes, bytearray)):
        raise wrong_answer(name, "bytes or a str", answer)
    cdef bytes key = str.encode(answer) if isinstance(answer, str) else bytes(memoryview(answer))
    if not 1 <= <size_t>len(key) <= room:
        raise _errors.StateError(f"{name} must give 1 to {room} bytes, not {len(key)}",
                                 TTT4_ERR_BAD_HOOK)
    memcpy(out, <char *>key, len(key))
    return len(key)


cdef size_t state_find_all_moves(const void *self, ttt4_move *moves, size_t room) noexcept:
    return ask(self, "find_all_moves", (), as_moves, 0, moves, room)


cdef ttt4_status state_do_move(void *self, ttt4_move move) noexcept:
    cdef Call call = call_of(self)
    return TTT4_ERR_USER if call.link.has_failed else change(call, "do_move", move)


cdef ttt4_status state_undo_move(void *self, ttt4_move move) noexcept:
    return change(call_of(self), "undo_move", move)


cdef cbool state_game_over(const void *self) noexcept:
    return ask(self, "game_over", (), as_truth, True)


cdef ttt4_status state_get_value(const void *self, int *value) noexcept:
    value[0] = ask(self, "get_value", (), as_number, 0)
    return TTT4_ERR_USER if call_of(self).link.has_failed else TTT4_OK


cdef ttt4_player state_to_move(const void *self) noexcept:
    return ask(self, "to_move", (), as_side, TTT4_NOBODY)


cdef size_t state_key(const void *self, uint8_t *key, size_t room) noexcept:
    return ask(self, "key", (), as_key, 0, key, room)


cdef size_t state_class_key(const void *self, uint8_t *key, size_t room) noexcept:
    return ask(self, "class_key", (), as_key, 0, key, room)


cdef size_t state_candidate_moves(const void *self, ttt4_move *moves, size_t room) noexcept:
    return ask(self, "candidate_moves", (), as_moves, 0, moves, room)


cdef int32_t state_soonest_win(const void *self, ttt4_player player) noexcept:
    return ask(self, "soonest_win", ("X",) if player == TTT4_X else ("O",), as_number, 1)


cdef int32_t state_evaluate(const void *self) noexcept:
    return ask(self, "evaluate", (), as_number, 0)


cdef int state_playout(const void *self, uint64_t seed) noexcept:
    return ask(self, "playout", (seed,), as_number, 0)


cdef size_t state_noisy_moves(const void *self, ttt4_move *moves, size_t room) noexcept:
    return ask(self, "noisy_moves", (), as_moves, 0, moves, room)


cdef int32_t state_max_margin(const void *self) noexcept:
    return ask(self, "max_margin", (), as_number, 0)
