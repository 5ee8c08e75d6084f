# Any game: alpha-beta, counting and the checker.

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

    def best_move(self, game, bint winner_only, dict limits):
        cdef Call call = Call(as_played(game), self)
        cdef Budget budget = Budget(call, limits)
        cdef ttt4_result found
        INIT(&found)
        with call:
            call.begin()
            if winner_only:
                status = ttt4_search_solve(self.search, call.state, &budget.limits, &found)
            else:
                status = ttt4_search_best_move(self.search, call.state, &budget.limits, &found)
            call.end(status)
            return call.result_of(&found)

    def best_line(self, game, bint is_why, dict limits):
        cdef Call call = Call(as_played(game), self)
        cdef Budget budget = Budget(call, limits)
        cdef ttt4_move[TTT4_MAX_PLIES] line
        cdef size_t length = 0
        cdef ttt4_result found
        INIT(&found)
        with call:
            call.begin()
            if is_why:
                status = ttt4_why_for_state(self.search, call.state, &budget.limits, &found, line,
                                            TTT4_MAX_PLIES, &length)
            else:
                status = ttt4_search_best_line(self.search, call.state, &budget.limits, &found,
                                               line, TTT4_MAX_PLIES, &length)
            call.end(status)
            return call.result_of(&found), call.moves_of(line, length)

    def score_moves(self, game, bint winners_only, dict limits):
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
            if winners_only:
                status = ttt4_search_find_winners(self.search, call.state, &budget.limits, &found,
                                                  scores, count)
            else:
                status = ttt4_search_score_moves(self.search, call.state, &budget.limits, &found,
                                                 scores, count)
            call.end(status)
            while count and not scores[count - 1].winner:  # a faulty game listed fewer this time
                count -= 1
            return call.result_of(&found), call.scores_of(scores, count)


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
                           found.o_wins, found.ties, found.is_endless)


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
