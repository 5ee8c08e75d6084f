# Monte Carlo tree search, and its guides.

cdef struct Guidance:
    const ttt4_move *moves
    size_t count
    double *priors
    double *value


cdef double as_prior(double weight) except -1:
    if not 0 <= weight <= DBL_MAX:
        raise bad_argument("the guide's priors must be finite, and not negative")
    return weight


cdef double as_value(double value) except -2:
    if not -1 <= value <= 1:
        raise bad_argument("the guide's value must be from -1 to 1")
    return value


cdef int take_answer(Guidance *asked, priors, value) except -1:
    if priors is not None:
        weights = list(priors)
        if <size_t>len(weights) != asked.count:
            raise bad_argument(f"the guide gave {len(weights)} priors for {asked.count} moves")
        for i in range(asked.count):
            asked.priors[i] = as_prior(weights[i])
    if value is not None:
        asked.value[0] = as_value(value)
    return 0


cdef int ask_guide(Call call, void *data) except -1:
    cdef Guidance *asked = <Guidance *>data
    game = board_at(call.board) if call.board else call.python_game.game
    priors, value = call.function(game, call.moves_of(asked.moves, asked.count))
    return take_answer(asked, priors, value)


@cython.nonecheck(False)
cdef ttt4_status on_guide(void *context, ttt4_state state, const ttt4_move *moves, size_t count,
                          double *priors, double *value) noexcept nogil:
    cdef Guidance asked = [moves, count, priors, value]
    return in_python((<Mcts>context).call, ask_guide, &asked)


cdef int encode_leaf(Call call, void *data) except -1:
    cdef Mcts tree = <Mcts>data
    tree.states.append(tree.encode(call.python_game.game))
    return 0


@cython.nonecheck(False)
cdef ttt4_status on_leaf(void *context, ttt4_state state, size_t index) noexcept nogil:
    cdef int8_t *boards = (<Mcts>context).boards
    cdef const ttt4_game *board = <const ttt4_game *>state.self
    if not boards:
        return in_python((<Mcts>context).call, encode_leaf, context)
    write_row(board, boards + index * (<Mcts>context).cells)
    (<Mcts>context).sides[index] = <int8_t>ttt4_game_to_move(board)
    return TTT4_OK


cdef int ask_about_boards(Mcts tree, Call call, const ttt4_mcts_leaves *leaves) except -1:
    """The function takes bytes, and gives arrays of doubles whose shapes it has checked."""
    cdef size_t leaf, i, count = leaves.count
    cdef size_t actions = ttt4_game_count_actions(call.board)
    masks = bytearray(count * actions)
    cdef char *is_legal = masks
    for leaf in range(count):
        for i in range(leaves.starts[leaf], leaves.starts[leaf + 1]):
            is_legal[leaf * actions + ttt4_game_action_of(call.board, leaves.moves[i])] = True
    priors, values = call.function(bytearray((<char *>tree.boards)[:count * tree.cells]),
                                   bytearray((<char *>tree.sides)[:count]), masks)
    views = []
    cdef double *weights = <double *>lend(views, priors, count * actions * sizeof(double), False)
    cdef double *results = <double *>lend(views, values, count * sizeof(double), False)
    for leaf in range(count):
        for i in range(leaves.starts[leaf], leaves.starts[leaf + 1] if weights else 0):
            leaves.priors[i] = as_prior(
                weights[leaf * actions + ttt4_game_action_of(call.board, leaves.moves[i])])
        if results:
            leaves.values[leaf] = as_value(results[leaf])
    return 0


cdef list one_for_each(answers, size_t count, str name):
    found = [None] * count if answers is None else list(answers)
    if <size_t>len(found) != count:
        raise bad_argument(f"the guide gave {len(found)} {name} for {count} states")
    return found


cdef int ask_batch_guide(Call call, void *data) except -1:
    cdef const ttt4_mcts_leaves *leaves = <const ttt4_mcts_leaves *>data
    cdef Mcts tree = call.handles[0]
    cdef Guidance asked
    cdef size_t i
    cdef const size_t *starts = leaves.starts
    if call.board:
        return ask_about_boards(tree, call, leaves)
    states, tree.states = tree.states, []
    priors, values = call.function(states, [
        call.moves_of(leaves.moves + starts[i], starts[i + 1] - starts[i])
        for i in range(leaves.count)
    ])
    priors = one_for_each(priors, leaves.count, "lists of priors")
    values = one_for_each(values, leaves.count, "values")
    for i in range(leaves.count):
        asked = [NULL, starts[i + 1] - starts[i], leaves.priors + starts[i], leaves.values + i]
        take_answer(&asked, priors[i], values[i])
    return 0


@cython.nonecheck(False)
cdef ttt4_status on_batch(void *context, const ttt4_mcts_leaves *leaves) noexcept nogil:
    return in_python((<Mcts>context).call, ask_batch_guide, <void *>leaves)


cdef class Mcts(Handle):
    cdef ttt4_mcts *tree
    cdef ttt4_mcts_options options
    # The leaves of a batch, during a search: as rows, or as `encode` gave them.
    cdef int8_t *boards
    cdef int8_t *sides
    cdef size_t cells
    cdef object encode
    cdef list states

    def __cinit__(self, seed, double exploration, bint has_guide, batch_size, double noise,
                  double noise_alpha, double temperature):
        INIT(&self.options)
        self.options.seed = whole(seed, "seed", 0, UINT64_MAX)
        if not 0 < exploration <= 100:
            raise bad_argument("exploration must be more than 0, and at most 100")
        self.options.exploration = exploration
        if not 0 <= noise <= 1 or not 0 < noise_alpha <= 100:
            raise bad_argument("noise must be from 0 to 1, and noise_alpha above 0 and at most 100")
        if noise and not has_guide and batch_size is None:
            raise bad_argument("noise needs a guide, whose priors it changes")
        if not 0 <= temperature <= DBL_MAX:
            raise bad_argument("temperature must be finite, and not negative")
        self.options.noise, self.options.noise_alpha = noise, noise_alpha
        self.options.temperature = temperature
        self.options.context = <void *>self
        if has_guide:
            self.options.guide = on_guide
        if batch_size is not None:
            self.options.batch_size = whole(batch_size, "batch_size", 1, TTT4_MAX_MCTS_BATCH)
            self.options.batch_guide = on_batch
            self.options.note_leaf = on_leaf
        self.renew()

    def __dealloc__(self):
        ttt4_mcts_free(self.tree)

    cdef int renew(self) except -1:
        cdef ttt4_mcts *old = self.tree
        check(ttt4_mcts_new(&self.options, &self.tree))
        ttt4_mcts_free(old)
        self.options.seed = next_seed(self.options.seed)
        return 0

    def search(self, game, guide, encode, dict limits):
        cdef Call call = Call(as_played(game), self)
        cdef Budget budget = Budget(call, limits)
        cdef ttt4_result found
        INIT(&found)
        call.function = guide
        with call:
            self.encode, self.states = encode, []
            self.cells = ttt4_game_get_cells(call.board, NULL, 0)
            rows = Block(self.options.batch_size, self.cells + 1)
            self.boards = <int8_t *>rows.start if call.board else NULL
            self.sides = <int8_t *>rows.start + self.options.batch_size * self.cells
            call.begin()
            status = ttt4_mcts_search(self.tree, call.state, &budget.limits, &found)
            call.end(status)
            return call.result_of(&found), self.root_moves(call)

    cdef tuple root_moves(self, Call call):
        cdef size_t count = 0
        check(ttt4_mcts_get_moves(self.tree, NULL, 0, &count))
        block = Block(count, sizeof(ttt4_mcts_move))
        cdef ttt4_mcts_move *moves = <ttt4_mcts_move *>block.start
        INIT(moves)
        check(ttt4_mcts_get_moves(self.tree, moves, count, &count))
        return tuple([
            _results.Visits(call.move_of(moves[i].move), call.name_of(moves[i].move),
                            moves[i].visits, moves[i].value, WINNERS[moves[i].winner],
                            moves[i].policy)
            for i in range(count)
        ])

    def do_move(self, game, move):
        cdef Call call = Call(as_played(game), self)
        cdef ttt4_move number
        with call:
            if call.board:
                number = cell_of(call.board, move)
                game.do_move(move)
            else:
                number = call.python_game.numbering.number(move_meant(game, move))
            call.begin()
            status = ttt4_mcts_do_move(self.tree, call.state, number)
            call.end(status)
