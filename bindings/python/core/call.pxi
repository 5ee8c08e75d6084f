# One long call into the library: its game, its limits, the GIL, Ctrl-C, and the way back to Python.
#
#     with call:                      claims the handles
#         call.begin()                releases the GIL, unless the game is written in Python
#         status = ttt4_...(...)      only C values may appear on this line
#         call.end(status)            takes the GIL back, and raises what went wrong

cdef double SECONDS_PER_POLL = 0.01
# The library needs 256 KiB, and Python functions run on top of that.
cdef size_t STACK_NEEDED = 384 << 10

# What a callback may touch without the GIL.
cdef struct Link:
    PyThreadState *released  # NULL while the call holds the GIL
    bint has_failed
    double next_poll

# Python work for a callback. Its arguments are the call and the callback's own data.
ctypedef int (*Job)(Call, void *) except -1

cdef struct Errand:
    Job job
    void *call
    void *data


cdef int need_stack() except -1:
    if stack_is_below(STACK_NEEDED):
        raise RecursionError(f"this call needs {STACK_NEEDED >> 10} KiB of the thread's stack")
    return 0


cdef bint is_main_thread() except -1:
    return threading.get_ident() == threading.main_thread().ident


cdef class Handle:
    """Something of the library's that lasts from call to call."""
    cdef bint is_busy
    cdef void *call  # the one that it serves, while it is busy
    cdef Numbering numbering  # of the moves in its tables, if they are of a Python game

    cdef int renew(self) except -1:
        """Forgets every game so far."""
        return 0

    cdef int claim(self) except -1:
        if self.is_busy:
            raise _errors.BusyError(f"this {type(self).__name__} is in use by another call")
        self.is_busy = True
        return 0


cdef uint64_t next_seed(uint64_t seed) noexcept:
    """Returns the seed of a renewed handle, which would otherwise play the same game each time."""
    return seed + 1442695040888963407ULL


@cython.final
@cython.internal
cdef class Call:
    cdef Link link
    cdef object error  # the first that a callback raised
    cdef list handles
    cdef ttt4_state state
    cdef ttt4_game *board  # a copy of the caller's, or NULL for a Python game
    cdef PythonGame python_game
    cdef object function  # the caller's, for a callback
    cdef object cancel  # a match's, which stops its bots too

    def __cinit__(self, game, *handles):
        self.handles = [handle for i, handle in enumerate(handles) if handle not in handles[:i]]
        if isinstance(game, Board):
            refuse_overrides(game)
            self.board = (<Board>game).clone()
            self.state = ttt4_game_state(self.board)
        else:
            self.python_game = PythonGame(game)
            self.state.ops = &self.python_game.ops
            # The library keeps tables for one `self`, so that is something that outlasts the call.
            self.handles = self.handles or [Handle()]
            self.state.self = <void *>self.handles[0]

    def __dealloc__(self):
        ttt4_game_free(self.board)

    def __enter__(self):
        cdef Handle handle
        need_stack()
        wanted, self.handles = self.handles, []
        try:
            for handle in wanted:
                handle.claim()
                handle.call = <void *>self
                self.handles.append(handle)
            if self.python_game is not None:
                self.python_game.open(self.handles)
        except BaseException:
            self.close()
            raise

    def __exit__(self, *details):
        self.close()

    cdef int close(self) except -1:
        cdef Handle handle
        try:
            if self.python_game is not None:
                self.python_game.close()
        finally:
            for handle in self.handles:
                handle.is_busy = False
            self.handles = []
        return 0

    cdef void begin(self) noexcept:
        if self.board:
            self.link.released = PyEval_SaveThread()

    cdef int resume(self) except -1:
        """As end(), for a caller that looks at the status itself."""
        if self.link.released:
            PyEval_RestoreThread(self.link.released)
            self.link.released = NULL
        if self.link.has_failed:
            error, self.error = self.error, None
            raise error
        return 0

    cdef int end(self, ttt4_status status) except -1:
        self.resume()
        return check(status)

    cdef void fail(self, error) noexcept:
        if not self.link.has_failed:
            self.link.has_failed = True
            self.error = error

    cdef move_of(self, ttt4_move move):
        if move == TTT4_NO_MOVE:
            return None
        return move if self.board else self.python_game.numbering.moves[move]

    cdef tuple moves_of(self, const ttt4_move *moves, size_t count):
        return tuple([self.move_of(moves[i]) for i in range(count)])

    cdef name_of(self, ttt4_move move):
        if move == TTT4_NO_MOVE:
            return None
        if self.board:
            return name_of(self.board, move)
        return name_move(self.python_game.game, self.move_of(move))

    cdef margin_of(self, int32_t least, int32_t most):
        return None if self.board or not self.state.ops.max_margin else (least, most)

    cdef result_of(self, const ttt4_result *found):
        return _results.Result(
            WINNERS[found.winner], self.move_of(found.move), self.name_of(found.move),
            known(found.plies), self.margin_of(found.least_margin, found.most_margin),
            found.estimate if found.winner == TTT4_UNKNOWN else None, STOPS.get(found.stopped),
            found.depth, found.nodes, found.seconds)

    cdef tuple scores_of(self, const ttt4_score *scores, size_t count):
        return tuple([
            _results.Score(
                self.move_of(scores[i].move), self.name_of(scores[i].move),
                WINNERS[scores[i].winner], known(scores[i].plies), known_truth(scores[i].best),
                self.margin_of(scores[i].least_margin, scores[i].most_margin),
                scores[i].estimate if scores[i].winner == TTT4_UNKNOWN else None)
            for i in range(count)
        ])


cdef void run_errand(void *argument) noexcept:
    cdef Errand *errand = <Errand *>argument
    cdef Call call = <Call>errand.call
    try:
        errand.job(call, errand.data)
    except BaseException as error:
        call.fail(error)


@cython.nonecheck(False)
cdef ttt4_status in_python(void *call, Job job, void *data) noexcept nogil:
    """Does a job with the GIL, and keeps its exception for the end of the call."""
    cdef Link *link = &(<Call>call).link
    cdef Errand errand = [job, call, data]
    if not link.has_failed:
        run_with_gil(link.released, run_errand, &errand)
    return TTT4_ERR_USER if link.has_failed else TTT4_OK


@cython.nonecheck(False)
cdef bint is_time_to_poll(void *call) noexcept nogil:
    # A match asks at every move, and to take the GIL from a busy thread costs milliseconds.
    cdef Link *link = &(<Call>call).link
    cdef double now = seconds_now()
    if now < link.next_poll:
        return link.has_failed
    link.next_poll = now + SECONDS_PER_POLL
    return True


cdef struct Watch:
    void *call
    void *budget
    const ttt4_progress *progress
    bint hears_progress
    bint is_cancelled


@cython.final
@cython.internal
cdef class Budget:
    """The caller's limits, with a progress callback that watches for Ctrl-C."""
    cdef ttt4_limits limits
    cdef Watch watch
    cdef Call call
    cdef object progress, cancel

    def __cinit__(self, Call call not None, dict limits not None):
        self.call = call
        self.watch.call = <void *>call
        self.watch.budget = <void *>self
        INIT(&self.limits)
        for name, value in limits.items():
            self.set(name, value)
        self.watch.hears_progress = self.progress is not None
        # Only the main thread gets signals, so another need never take the GIL.
        if self.watch.hears_progress or self.cancel is not None or call.cancel is not None \
                or is_main_thread():
            self.limits.progress = on_progress
            self.limits.context = &self.watch

    cdef int set(self, name, value) except -1:
        if name == "seconds":
            self.limits.seconds = 0 if value is None else value
            if value is not None and not self.limits.seconds > 0:
                raise bad_argument("seconds must be more than 0")
        elif name == "nodes":
            self.limits.nodes = optional(value, name, UINT64_MAX)
        elif name == "depth":
            self.limits.depth = optional(value, name, INT32_MAX)
        elif name == "threads":
            self.limits.threads = optional(value, name, TTT4_MAX_THREADS)
        elif name == "memory":
            self.limits.memory = optional(value, name, SIZE_MAX)
        elif name == "no_book":
            self.limits.no_book = bool(value)
        elif name == "progress":
            if value is not None and not callable(value):
                raise TypeError("progress must be a function")
            self.progress = value
        elif name == "cancel":
            if value is not None and not hasattr(value, "is_set"):
                raise TypeError("cancel must have is_set(), as a threading.Event does")
            self.cancel = value
        else:
            raise TypeError(f"unexpected keyword argument {name!r}; the limits are seconds, nodes, "
                            "depth, threads, memory, no_book, progress and cancel")
        return 0


cdef bint is_set(flag) except -1:
    return flag is not None and flag.is_set()


cdef int poll(Call call, void *data) except -1:
    cdef Watch *watch = <Watch *>data
    cdef Budget budget = <Budget>watch.budget
    cdef const ttt4_progress *now = watch.progress
    PyErr_CheckSignals()
    if is_set(budget.cancel) or is_set(call.cancel):
        watch.is_cancelled = True
    elif now and budget.progress is not None:
        report = _results.Progress(now.nodes, now.seconds, now.depth, call.move_of(now.move),
                                   now.estimate, now.replies, now.settled, now.bytes)
        answer = budget.progress(report)
        watch.is_cancelled = answer is not None and not answer
    return 0


cdef cbool on_progress(void *context, const ttt4_progress *progress) noexcept nogil:
    cdef Watch *watch = <Watch *>context
    watch.progress = progress
    if watch.hears_progress or is_time_to_poll(watch.call):
        if in_python(watch.call, poll, watch):
            return False
    return not watch.is_cancelled


def check_limits(dict limits not None):
    Budget(Call(Board()), limits)
