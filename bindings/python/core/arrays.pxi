# The batch calls. They take arrays through the buffer protocol, so the build needs no NumPy.

# A step of fewer cells is over before another thread could make use of the GIL.
cdef size_t CELLS_TO_RELEASE = 1 << 17


@cython.final
@cython.internal
cdef class View:
    cdef Py_buffer buffer

    def __dealloc__(self):
        PyBuffer_Release(&self.buffer)


cdef void *lend(list views, array, size_t size, bint is_written=True) except? NULL:
    """Returns an array's `size` bytes, which stay in place while `views` lives; NULL for None."""
    if array is None:
        return NULL
    cdef View view = View()
    PyObject_GetBuffer(array, &view.buffer,
                       PyBUF_C_CONTIGUOUS | (PyBUF_WRITABLE if is_written else 0))
    views.append(view)
    if <size_t>view.buffer.len != size:
        check(TTT4_ERR_SHAPE)
    return view.buffer.buf


cdef class Batch(Handle):
    cdef ttt4_batch *batch
    cdef size_t games, cells, actions

    def __cinit__(self, Board start not None, games):
        refuse_overrides(start)
        self.games = whole(games, "games", 1, INT32_MAX)
        self.cells = ttt4_game_get_cells(start.game, NULL, 0)
        self.actions = ttt4_game_count_actions(start.game)
        check(ttt4_batch_new(start.game, self.games, &self.batch))

    def __dealloc__(self):
        ttt4_batch_free(self.batch)

    def __enter__(self):
        self.claim()

    def __exit__(self, *details):
        self.is_busy = False

    def reset(self):
        with self:
            check(ttt4_batch_reset(self.batch))

    def reset_some(self, flags):
        views = []
        cdef uint8_t *chosen = <uint8_t *>lend(views, flags, self.games, False)
        with self:
            check(ttt4_batch_reset_some(self.batch, chosen, self.games))

    def choose_moves(self, Board start not None, Bot bot not None, sides, moves, dict limits):
        cdef Call call = Call(start, self, bot)
        cdef Budget budget = Budget(call, limits)
        views = []
        cdef int8_t *movers = <int8_t *>lend(views, sides, self.games, False)
        cdef ttt4_move *cells = <ttt4_move *>lend(views, moves, self.games * sizeof(ttt4_move))
        with call:
            call.begin()
            status = ttt4_batch_choose_moves(self.batch, bot.bot, &budget.limits, movers, cells,
                                             self.games)
            call.end(status)

    def step(self, moves, boards, masks, to_move, outcomes, rewards, final_boards, action_masks):
        """Plays the moves, unless they are None, and fills the arrays."""
        cdef ttt4_batch_arrays arrays
        cdef PyThreadState *released = NULL
        cdef size_t culprit = SIZE_MAX
        cdef size_t area = self.games * self.cells
        views = []
        INIT(&arrays)
        arrays.games, arrays.cells = self.games, self.cells
        arrays.boards = <int8_t *>lend(views, boards, area)
        arrays.masks = <uint8_t *>lend(views, masks, area)
        arrays.to_move = <int8_t *>lend(views, to_move, self.games)
        arrays.outcomes = <int8_t *>lend(views, outcomes, self.games)
        arrays.rewards = <int8_t *>lend(views, rewards, self.games)
        arrays.final_boards = <int8_t *>lend(views, final_boards, area)
        arrays.action_masks = <uint8_t *>lend(views, action_masks, self.games * self.actions)
        cdef ttt4_move *cells = <ttt4_move *>lend(views, moves, self.games * sizeof(ttt4_move))
        with self:
            if area >= CELLS_TO_RELEASE:
                released = PyEval_SaveThread()
            if cells:
                status = ttt4_batch_step(self.batch, cells, &arrays, &culprit)
            else:
                status = ttt4_batch_observe(self.batch, &arrays)
            if released:
                PyEval_RestoreThread(released)
        if status and culprit < self.games:
            raise _errors.IllegalMoveError(
                f"game {culprit}: {message_of(status)}: {cells[culprit]}", status)
        check(status)

    def draw_moves(self, seed, moves):
        cdef uint64_t number = whole(seed, "seed", 0, UINT64_MAX)
        views = []
        cdef ttt4_move *cells = <ttt4_move *>lend(views, moves, self.games * sizeof(ttt4_move))
        with self:
            check(ttt4_batch_draw_moves(self.batch, number, cells, self.games))

    def get_game(self, size_t index):
        cdef Board board = Board()
        cdef ttt4_game *game = NULL
        with self:
            check(ttt4_batch_get_game(self.batch, index, &game))
        board.take_game(game)
        return board

    def set_game(self, size_t index, Board board not None):
        refuse_overrides(board)
        with self:
            check(ttt4_batch_set_game(self.batch, index, board.game))


def label(Analyzer analyzer not None, Board board not None, size_t count, boards, to_move,
          bint winners_only, labels, dict limits):
    winners, plies, moves, move_winners, move_plies, move_best = labels
    cdef Call call = Call(board, analyzer)
    cdef Budget budget = Budget(call, limits)
    cdef ttt4_rules rules = board.get_rules()
    cdef size_t area = count * rules.rows * rules.cols
    cdef size_t done = 0
    cdef ttt4_label_arrays arrays
    views = []
    # A game that was read from text knows whose turn it is, but not who began.
    lead = board.cells.count("X") - board.cells.count("O")
    rules.first = TTT4_X if lead > 0 else TTT4_O if lead < 0 else ttt4_game_to_move(call.board)
    INIT(&arrays)
    arrays.positions, arrays.cells = count, rules.rows * rules.cols
    arrays.winners_only = winners_only
    arrays.boards = <int8_t *>lend(views, boards, area, False)
    arrays.to_move = <int8_t *>lend(views, to_move, count, False)
    arrays.winners = <int8_t *>lend(views, winners, count)
    arrays.plies = <int16_t *>lend(views, plies, count * sizeof(int16_t))
    arrays.moves = <ttt4_move *>lend(views, moves, count * sizeof(ttt4_move))
    arrays.move_winners = <int8_t *>lend(views, move_winners, area)
    arrays.move_plies = <int16_t *>lend(views, move_plies, area * sizeof(int16_t))
    arrays.move_best = <int8_t *>lend(views, move_best, area)
    with call:
        call.begin()
        status = ttt4_analyzer_label(analyzer.analyzer, &rules, &arrays, &budget.limits, &done)
        call.resume()
    if status:
        raise error_of(status, f"position {done}: ")
