# For boards: the solver, the analyzer, lines of play, pictures and samples. And any review

def solve(Board board not None, dict limits):
    cdef Call call = Call(board)
    cdef Budget budget = Budget(call, limits)
    cdef ttt4_result found
    INIT(&found)
    with call:
        call.begin()
        status = ttt4_solve(call.board, &budget.limits, &found)
        call.end(status)
    return call.result_of(&found)


def why(Board board not None, dict limits):
    cdef Call call = Call(board)
    cdef Budget budget = Budget(call, limits)
    cdef ttt4_move[TTT4_MAX_CELLS] line
    cdef size_t length = 0
    cdef ttt4_result found
    INIT(&found)
    with call:
        call.begin()
        status = ttt4_why(call.board, &budget.limits, &found, line, TTT4_MAX_CELLS, &length)
        call.end(status)
    return call.result_of(&found), call.moves_of(line, length)


cdef class Analyzer(Handle):
    cdef ttt4_analyzer *analyzer

    def __cinit__(self):
        check(ttt4_analyzer_new(&self.analyzer))

    def __dealloc__(self):
        ttt4_analyzer_free(self.analyzer)

    def score_moves(self, Board board not None, bint winners_only, dict limits):
        cdef Call call = Call(board, self)
        cdef Budget budget = Budget(call, limits)
        cdef size_t count = ttt4_game_find_all_moves(call.board, NULL, 0)
        block = Block(count, sizeof(ttt4_score))
        cdef ttt4_score *scores = <ttt4_score *>block.start
        cdef ttt4_result found
        INIT(scores)
        INIT(&found)
        with call:
            call.begin()
            if winners_only:
                status = ttt4_analyzer_find_winners(self.analyzer, call.board, &budget.limits,
                                                    &found, scores, count)
            else:
                status = ttt4_analyzer_score_moves(self.analyzer, call.board, &budget.limits,
                                                   &found, scores, count)
            call.end(status)
        return call.result_of(&found), call.scores_of(scores, count)


cdef judgement_of(Call call, const ttt4_review *review, size_t ply):
    cdef ttt4_judgement judged
    INIT(&judged)
    check(ttt4_review_get_move(review, ply, &judged))
    count = ttt4_review_get_better(review, ply, NULL, 0)
    block = Block(count, sizeof(ttt4_move))
    cdef ttt4_move *better = <ttt4_move *>block.start
    ttt4_review_get_better(review, ply, better, count)
    name = judged.name.decode() if call.board else call.name_of(judged.move)
    guess = None
    if judged.preferred != TTT4_NO_MOVE:
        guess = _results.Guess(judged.estimate_before, judged.estimate_after,
                               judged.is_probable_mistake != 0, judged.preferred)
    return _results.Judgement(
        ply, MARKS[judged.player], call.move_of(judged.move), name,
        ttt4_grade_name(judged.verdict).decode(), WINNERS[judged.before], WINNERS[judged.after],
        call.moves_of(better, count), known(judged.plies_before), known(judged.plies_after),
        judged.is_forced != 0, call.move_of(judged.suggestion),
        message_of(judged.refusal) if judged.refusal else None, guess)


cdef review_of(Call call, const ttt4_review *handle, const ttt4_review_result *found):
    moves = tuple([judgement_of(call, handle, i + 1) for i in range(found.length)])
    return _results.Review(moves, WINNERS[found.winner], found.losing_ply or None,
                           STOPS.get(found.stopped), found.nodes, found.seconds)


def review_moves(game, moves, dict limits):
    """Reviews moves that are played from a game that is written in Python, and takes them back."""
    cdef Call call = Call(as_played(game))
    cdef Budget budget = Budget(call, limits)
    cdef ttt4_review *handle = NULL
    cdef ttt4_history *history = NULL
    cdef ttt4_review_result found
    INIT(&found)
    trail = call.python_game.trail = []
    try:
        check(ttt4_review_new(&handle))
        check(ttt4_history_new(call.state, &history))
        with call:
            try:
                for move in moves:
                    number = call.python_game.numbering.number(move_meant(game, move))
                    status = ttt4_history_do_move(history, number)
                    call.resume()
                    if status:
                        raise illegal_move(status, move)
                call.end(ttt4_review_run_history(handle, history, &budget.limits, &found))
            finally:
                while trail and not change(call, "undo_move", trail[len(trail) - 1]):
                    pass
        call.resume()
        return review_of(call, handle, &found)
    finally:
        ttt4_history_free(history)
        ttt4_review_free(handle)


def review(Board board not None, dict limits):
    refuse_overrides(board)
    cdef Board played = board_with(board.history)
    cdef Call call = Call(played)
    cdef Budget budget = Budget(call, limits)
    cdef ttt4_review *handle = NULL
    cdef ttt4_review_result found
    INIT(&found)
    check(ttt4_review_new(&handle))
    try:
        with call:
            call.begin()
            status = ttt4_review_run(handle, played.history, &budget.limits, &found)
            call.end(status)
        return review_of(call, handle, &found)
    finally:
        ttt4_review_free(handle)


def draw(Board board not None, tuple line not None, tuple scores not None, caption):
    cdef Board shown = board_with(board.history)
    cdef Board ahead = board_at(shown.game)
    cdef ttt4_move[TTT4_MAX_CELLS] cells
    cdef ttt4_move last_move
    cdef ttt4_svg_options options
    INIT(&options)
    if line and scores:
        raise bad_argument("a picture shows a line or scores, not both")
    for move in line:
        ahead.do_move(move)
    options.line = cells
    options.line_length = ttt4_record_get_moves(ahead.history, cells, TTT4_MAX_CELLS)

    block = Block(len(scores), sizeof(ttt4_score))
    cdef ttt4_score *written = <ttt4_score *>block.start
    for i, score in enumerate(scores):
        write_score(&written[<size_t>i], score)
    options.scores = written
    options.score_count = len(scores)

    if shown.moves:
        last_move = shown.moves[-1]
        options.last_move = &last_move
    if caption is not None:
        words = utf8(caption, "caption")
        options.caption = words
    cdef size_t length = ttt4_game_format_svg(shown.game, &options, NULL, 0)
    if not length:
        raise bad_argument("the scores are not those of this position")
    text = Block(length, 1)
    ttt4_game_format_svg(shown.game, &options, <char *>text.start, length + 1)
    return (<char *>text.start).decode()


cdef int write_score(ttt4_score *into, score) except -1:
    INIT(into)
    into.move = score.move
    into.winner = OUTCOMES[score.winner]
    into.plies = TTT4_UNKNOWN if score.plies is None else score.plies
    into.best = TTT4_UNKNOWN if score.best is None else score.best
    into.estimate = score.estimate or 0
    return 0


# Positions as they are drawn: for each, its cells and then its side to move.
cdef struct Rows:
    int8_t *start
    size_t width, used, room, most


cdef ttt4_status keep_position(void *context, const ttt4_game *game) noexcept nogil:
    cdef Rows *rows = <Rows *>context
    cdef void *grown
    if rows.used + rows.width > rows.most:
        return TTT4_ERR_MEMORY_LIMIT
    if rows.used + rows.width > rows.room:
        grown = realloc(rows.start, 2 * rows.room + rows.width)
        if not grown:
            return TTT4_ERR_NO_MEMORY
        rows.start = <int8_t *>grown
        rows.room = 2 * rows.room + rows.width
    write_row(game, rows.start + rows.used)
    rows.used += rows.width
    rows.start[rows.used - 1] = <int8_t>ttt4_game_to_move(game)
    return TTT4_OK


cdef size_t DEFAULT_MEMORY = 256 << 20


def sample(Board board not None, count, seed, least_marks, most_marks, bint unique, bint unforced,
           level, move_nodes, dict limits):
    cdef Call call = Call(board)
    cdef Budget budget = Budget(call, limits)
    cdef Rows rows = Rows(NULL, ttt4_game_get_cells(call.board, NULL, 0) + 1, 0, 0, SIZE_MAX)
    cdef ttt4_sample_options options
    cdef ttt4_sample_result found
    INIT(&options)
    INIT(&found)
    options.count = optional(count, "count", UINT64_MAX)
    options.seed = whole(seed, "seed", 0, UINT64_MAX)
    options.least_marks = whole(least_marks, "plies", 0, INT32_MAX - 1)
    if most_marks is not None:
        options.marks_below = whole(most_marks, "the end of plies", least_marks, INT32_MAX - 1) + 1
    options.unique = unique
    options.unforced = unforced
    options.level = 0 if level is None else level_of(level)
    options.move_nodes = optional(move_nodes, "move_nodes", UINT64_MAX)
    if count is None:
        if level is not None:
            raise bad_argument("a sample from a player's games needs a count")
        rows.most = budget.limits.memory or DEFAULT_MEMORY
    try:
        with call:
            call.begin()
            status = ttt4_sample(call.board, &options, &budget.limits, keep_position, &rows, &found)
            call.end(status)
        data = (<char *>rows.start)[:rows.used] if rows.used else b""
    finally:
        free(rows.start)
    return data, found.is_all != 0, found.is_approximate != 0
