# Bots and matches.

cdef tuple list_levels():
    names = []
    while ttt4_level_name(len(names) + 1):
        names.append(ttt4_level_name(len(names) + 1).decode())
    return tuple(names)


LEVELS = list_levels()


cdef int32_t level_of(name) except -1:
    if name not in LEVELS:
        raise bad_argument(f"there is no level {name!r}; the levels are {', '.join(LEVELS)}")
    return LEVELS.index(name) + 1


cdef class Bot(Handle):
    cdef ttt4_bot *bot
    cdef ttt4_bot_options options

    def __cinit__(self, level, seed):
        INIT(&self.options)
        self.options.level = level_of(level)
        self.options.seed = whole(seed, "seed", 0, UINT64_MAX)
        self.renew()

    def __dealloc__(self):
        ttt4_bot_free(self.bot)

    cdef int renew(self) except -1:
        cdef ttt4_bot *old = self.bot
        check(ttt4_bot_new(&self.options, &self.bot))
        ttt4_bot_free(old)
        self.options.seed = next_seed(self.options.seed)
        return 0

    def choose(self, game, dict limits):
        cdef Call call = Call(as_played(game), self)
        cdef Budget budget = Budget(call, limits)
        cdef ttt4_result found
        INIT(&found)
        with call:
            call.begin()
            if call.board:
                status = ttt4_bot_choose(self.bot, call.board, &budget.limits, &found)
            else:
                status = ttt4_bot_choose_for_state(self.bot, call.state, &budget.limits, &found)
            call.end(status)
            return call.result_of(&found)


cdef struct Referee:
    void *call
    Watch *watch  # NULL if neither Ctrl-C nor `cancel` can come
    bint has_listener
    const ttt4_record *record
    const ttt4_history *history


cdef struct Turn:
    void *seat
    const ttt4_game *board
    ttt4_move *move


@cython.final
@cython.internal
cdef class Seat:
    """One side of a match: a bot with its limits, or a function."""
    cdef ttt4_contestant contestant
    cdef void *call
    cdef Bot bot
    cdef Budget budget
    cdef object function
    cdef bint may_forfeit

    def __cinit__(self, Call call not None, player, dict limits, bint may_forfeit):
        self.may_forfeit = may_forfeit
        self.call = <void *>call
        INIT(&self.contestant)
        self.contestant.context = <void *>self
        if isinstance(player, Bot):
            self.bot = player
            self.budget = Budget(call, limits)
            self.contestant.limits = &self.budget.limits
        elif call.board:
            self.function = player
            self.contestant.choose = on_board_turn
        else:
            self.function = player
            self.contestant.choose_for_state = on_state_turn


cdef int ask_player(Call call, void *data) except -1:
    cdef Turn *turn = <Turn *>data
    cdef Seat seat = <Seat>turn.seat
    move = seat.function(board_at(turn.board) if turn.board else call.python_game.game)
    turn.move[0] = TTT4_NO_MOVE
    try:
        if turn.board:
            turn.move[0] = cell_of(turn.board, move)
            board_at(turn.board).do_move(move)  # for an error that says what is wrong with it
        else:
            move = move_meant(call.python_game.game, move)
            turn.move[0] = call.python_game.numbering.number(move)
    except (_errors.InputError, TypeError):
        if not seat.may_forfeit:
            raise
    return 0


@cython.nonecheck(False)
cdef ttt4_status on_board_turn(void *seat, const ttt4_game *board, ttt4_move *move) noexcept nogil:
    cdef Turn turn = [seat, board, move]
    return in_python((<Seat>seat).call, ask_player, &turn)


cdef ttt4_status on_state_turn(void *seat, ttt4_state state, ttt4_move *move) noexcept nogil:
    return on_board_turn(seat, NULL, move)


cdef int tell_listener(Call call, void *data) except -1:
    cdef Referee *referee = <Referee *>data
    if referee.record:
        board = board_with(referee.record)
        call.function(board, board.moves)
    else:
        count = ttt4_history_get_moves(referee.history, NULL, 0)
        block = Block(count, sizeof(ttt4_move))
        ttt4_history_get_moves(referee.history, <ttt4_move *>block.start, count)
        call.function(call.python_game.game, call.moves_of(<ttt4_move *>block.start, count))
    return 0


cdef ttt4_status after_game(Referee *referee) noexcept nogil:
    if referee.has_listener and in_python(referee.call, tell_listener, referee):
        return TTT4_ERR_USER
    if referee.watch and not on_progress(referee.watch, NULL):
        return TTT4_ERR_CANCELLED
    return TTT4_OK


cdef ttt4_status on_game(void *context, const ttt4_record *record) noexcept nogil:
    (<Referee *>context).record = record
    return after_game(<Referee *>context)


cdef ttt4_status on_history(void *context, const ttt4_history *history,
                            ttt4_state end) noexcept nogil:
    (<Referee *>context).history = history
    return after_game(<Referee *>context)


cdef match_of(const ttt4_match_result *tally, ttt4_status status):
    cdef ttt4_rating rating
    INIT(&rating)
    if ttt4_match_rate(tally, &rating):  # no game was finished
        rating.share = rating.elo = float("nan")
        rating.share_high = 1
        rating.elo_low, rating.elo_high = float("-inf"), float("inf")
    lengths = {i: tally.lengths[i] for i in range(TTT4_MAX_CELLS + 1) if tally.lengths[i]}
    return _results.Match(
        tally.games, rating.wins, rating.losses, tally.ties, tally.broken_off, tally.x_wins,
        tally.o_wins, rating.share, (rating.share_low, rating.share_high), rating.elo,
        (rating.elo_low, rating.elo_high), lengths, STOPS.get(status),
        (tally.forfeits[0], tally.forfeits[1]))


def play_match(game, x, dict x_limits, o, dict o_limits, games, bint swap_sides, opening_plies,
               max_plies, seed, listener, cancel, bint illegal_move_loses):
    bots = [player for player in (x, o) if isinstance(player, Bot)]
    cdef Call call = Call(as_played(game), *bots)
    cdef Budget budget = Budget(call, {"cancel": cancel})
    call.cancel = cancel
    cdef Seat first = Seat(call, x, x_limits, illegal_move_loses)
    cdef Seat second = Seat(call, o, o_limits, illegal_move_loses)
    cdef Seat seat
    cdef Referee referee = Referee(<void *>call, <Watch *>budget.limits.context,
                                   listener is not None, NULL, NULL)
    cdef ttt4_match_options options
    cdef ttt4_match_result tally
    INIT(&options)
    INIT(&tally)
    options.games = whole(games, "games", 1, UINT64_MAX)
    options.swap_sides = swap_sides
    options.illegal_move_loses = illegal_move_loses
    options.opening_plies = whole(opening_plies, "opening_plies", 0, INT32_MAX)
    options.max_plies = optional(max_plies, "max_plies", INT32_MAX)
    options.seed = whole(seed, "seed", 0, UINT64_MAX)
    options.context = &referee
    call.function = listener
    with call:
        for seat in (first, second):
            if seat.bot is not None:
                seat.contestant.bot = seat.bot.bot  # only now, since the call may have renewed it
        call.begin()
        if call.board:
            options.on_game = on_game
            status = ttt4_match_play(call.board, &first.contestant, &second.contestant, &options,
                                     &tally)
        else:
            options.on_history = on_history
            status = ttt4_match_play_state(call.state, &first.contestant, &second.contestant,
                                           &options, &tally)
        call.resume()
    if status == TTT4_ERR_ILLEGAL_X or status == TTT4_ERR_ILLEGAL_O:
        raise _errors.IllegalMoveError(message_of(status), status)
    if status != TTT4_ERR_CANCELLED:
        check(status)
    return match_of(&tally, status)
