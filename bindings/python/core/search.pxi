# Any game: alpha-beta, MCTS, counting and the checker.

cdef class Search(Handle):
    cdef ttt4_search *search

    def __cinit__(self):
        self.renew()

    def __dealloc__(self):
        ttt4_search_free(self.search)

    cdef int renew(self) except -1:
        cdef ttt4_search *old = self.search
        check(ttt4_search_new(&self.search))
        ttt4_search_free(old)
        return 0

    def best_move(self, game, dict limits):
        cdef Call call = Call(as_played(game), self)
        cdef Budget budget = Budget(call, limits)
        cdef ttt4_result found
        INIT(&found)
        with call:
            call.begin()
            status = ttt4_search_best_move(self.search, call.state, &budget.limits, &found)
            call.end(status)
            return call.result_of(&found)

    def best_line(self, game, dict limits):
        cdef Call call = Call(as_played(game), self)
        cdef Budget budget = Budget(call, limits)
        cdef ttt4_move[TTT4_MAX_PLIES] line
        cdef size_t length = 0
        cdef ttt4_result found
        INIT(&found)
        with call:
            call.begin()
            status = ttt4_search_best_line(self.search, call.state, &budget.limits, &found, line,
                                           TTT4_MAX_PLIES, &length)
            call.end(status)
            return call.result_of(&found), call.moves_of(line, length)

    def score_moves(self, game, dict limits):
        cdef Call call = Call(as_played(game), self)
        cdef Budget budget = Budget(call, limits)
        cdef ttt4_score *scores
        cdef size_t count = 0
        cdef ttt4_result found
        INIT(&found)
        with call:
            if not ttt4_state_game_over(call.state):
                count = ttt4_state_find_all_moves(call.state, NULL, 0)
            block = Block(count, sizeof(ttt4_score))
            scores = <ttt4_score *>block.start
            INIT(scores)
            call.begin()
            status = ttt4_search_score_moves(self.search, call.state, &budget.limits, &found,
                                             scores, count)
            call.end(status)
            while count and not scores[count - 1].winner:  # a faulty game listed fewer this time
                count -= 1
            return call.result_of(&found), call.scores_of(scores, count)


cdef struct Guidance:
    const ttt4_move *moves
    size_t count
    double *priors
    double *value


cdef int ask_guide(Call call, void *data) except -1:
    cdef Guidance *asked = <Guidance *>data
    game = board_at(call.board) if call.board else call.python_game.game
    priors, value = call.function(game, call.moves_of(asked.moves, asked.count))
    if priors is not None:
        weights = list(priors)
        if <size_t>len(weights) != asked.count:
            raise bad_argument(f"the guide gave {len(weights)} priors for {asked.count} moves")
        for i in range(asked.count):
            asked.priors[i] = weights[i]
            if not 0 <= asked.priors[i] < float("inf"):
                raise bad_argument("the guide's priors must be finite, and not negative")
    if value is not None:
        asked.value[0] = value
        if not -1 <= asked.value[0] <= 1:
            raise bad_argument("the guide's value must be from -1 to 1")
    return 0


cdef ttt4_status on_guide(void *context, ttt4_state state, const ttt4_move *moves, size_t count,
                          double *priors, double *value) noexcept nogil:
    cdef Guidance asked = [moves, count, priors, value]
    return in_python((<void **>context)[0], ask_guide, &asked)


cdef class Mcts(Handle):
    cdef ttt4_mcts *tree
    cdef ttt4_mcts_options options

    def __cinit__(self, seed, double exploration, bint has_guide):
        INIT(&self.options)
        self.options.seed = whole(seed, "seed", 0, UINT64_MAX)
        if not 0 < exploration <= 100:
            raise bad_argument("exploration must be more than 0, and at most 100")
        self.options.exploration = exploration
        if has_guide:
            self.options.guide = on_guide
            self.options.context = &self.call
        self.renew()

    def __dealloc__(self):
        ttt4_mcts_free(self.tree)

    cdef int renew(self) except -1:
        cdef ttt4_mcts *old = self.tree
        check(ttt4_mcts_new(&self.options, &self.tree))
        ttt4_mcts_free(old)
        self.options.seed = next_seed(self.options.seed)
        return 0

    def search(self, game, guide, dict limits):
        cdef Call call = Call(as_played(game), self)
        cdef Budget budget = Budget(call, limits)
        cdef ttt4_result found
        INIT(&found)
        call.function = guide
        with call:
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
                            moves[i].visits, moves[i].value, WINNERS[moves[i].winner])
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


def perft(game, plies, dict limits):
    cdef Call call = Call(as_played(game))
    cdef Budget budget = Budget(call, limits)
    cdef int32_t depth = whole(plies, "plies", 1, TTT4_MAX_PLIES)
    cdef uint64_t[TTT4_MAX_PLIES] counts
    with call:
        call.begin()
        status = ttt4_state_perft(call.state, &budget.limits, depth, counts)
        call.end(status)
    return [counts[i] for i in range(depth)]


def count(game, dict limits):
    cdef Call call = Call(as_played(game))
    cdef Budget budget = Budget(call, limits)
    cdef ttt4_counts found
    INIT(&found)
    with call:
        call.begin()
        status = ttt4_state_count(call.state, &budget.limits, &found)
        call.end(status)
    return _results.Counts(found.positions, found.classes, found.games, found.x_wins,
                           found.o_wins, found.ties)


def check_game(game, games, seed):
    # The checker takes no limits, so a board too goes through Python, where Ctrl-C is seen.
    cdef Call call = Call(Overridden(game) if isinstance(game, Board) else game)
    cdef ttt4_check_options options
    cdef ttt4_check_report report
    INIT(&options)
    INIT(&report)
    options.games = whole(games, "games", 1, UINT64_MAX)
    options.seed = whole(seed, "seed", 0, UINT64_MAX)
    with call:
        status = ttt4_state_check(call.state, &options, &report)
        call.resume()
    if report.message[0]:
        moves = call.moves_of(report.moves, report.length)
        raise _errors.StateError(f"{report.message.decode()}, after the moves {list(moves)}",
                                 status, moves)
    check(status)
