# A board with its moves so far: the base of ttt4.Game, with the calls that must be quick.

cdef ttt4_game *EMPTY = NULL
check(ttt4_game_new(NULL, &EMPTY))


cdef str name_of(const ttt4_game *game, ttt4_move cell):
    cdef char[TTT4_MAX_CELL_TEXT] text
    ttt4_game_format_cell(game, cell, text, sizeof(text))
    return text.decode()


cdef ttt4_move cell_of(const ttt4_game *game, move) except -2:
    """Reads a move that is given by number or by name. The library judges whether it is legal."""
    cdef ttt4_move cell = TTT4_NO_MOVE
    cdef ttt4_status status
    if isinstance(move, str):
        status = ttt4_game_parse_cell(game, utf8(move, "a move"), &cell, NULL)
        if status:
            raise illegal_move(status, move)
        return cell
    try:
        number = PyNumber_Index(move)
    except TypeError:
        raise TypeError(f"a move is a cell's number or name, not {type(move).__name__}") from None
    return number if 0 <= number <= INT32_MAX else TTT4_NO_MOVE


cdef class Board:
    cdef ttt4_record *history
    cdef const ttt4_game *game  # the record's own

    def __cinit__(self):
        check(ttt4_record_new(EMPTY, &self.history))
        self.game = ttt4_record_game(self.history)

    def __dealloc__(self):
        ttt4_record_free(self.history)

    cdef int take_record(self, ttt4_record *record) except -1:
        status = ttt4_record_copy(self.history, record)
        ttt4_record_free(record)
        return check(status)

    cdef int start_from(self, const ttt4_game *game) except -1:
        cdef ttt4_record *record = NULL
        check(ttt4_record_new(game, &record))
        return self.take_record(record)

    cdef int take_game(self, ttt4_game *game) except -1:
        try:
            return self.start_from(game)
        finally:
            ttt4_game_free(game)

    cdef ttt4_game *clone(self) except NULL:
        cdef ttt4_game *copy = NULL
        check(ttt4_game_clone(self.game, &copy))
        return copy

    cdef ttt4_rules get_rules(self) noexcept:
        cdef ttt4_rules rules
        INIT(&rules)
        ttt4_game_get_rules(self.game, &rules)
        return rules

    cdef ttt4_move existing_cell(self, move) except -1:
        cell = cell_of(self.game, move)
        if not 0 <= cell < <ttt4_move>ttt4_game_get_cells(self.game, NULL, 0):
            raise illegal_move(TTT4_ERR_NO_SUCH_CELL, move)
        return cell

    def _copy_from(self, Board source not None):
        check(ttt4_record_copy(self.history, source.history))

    def _parse(self, position, k, first, rules, bint keep_illegal):
        cdef ttt4_rules defaults
        cdef ttt4_parse_error error
        cdef ttt4_record *record = NULL
        INIT(&error)
        read_rules(&defaults, k, first, rules)
        text = utf8(position, "a position")
        if keep_illegal:
            status = ttt4_record_parse_for_review(text, &defaults, &record, &error)
        else:
            status = ttt4_record_parse_with(text, &defaults, &record, &error)
        check_parsed(status, &error, text)
        self.take_record(record)

    def _fill(self, rows, cols, cells, to_move, k, first, rules):
        cdef ttt4_rules shape
        cdef ttt4_player[TTT4_MAX_CELLS] marks
        cdef ttt4_game *game = NULL
        cdef size_t count = 0
        read_rules(&shape, k, first, rules)
        if not (1 <= rows <= TTT4_MAX_SIDE and 1 <= cols <= TTT4_MAX_SIDE):
            check(TTT4_ERR_BOARD_SIZE)
        shape.rows, shape.cols = rows, cols
        check(ttt4_rules_require_k(&shape))
        for cell in cells:
            if count == TTT4_MAX_CELLS:
                check(TTT4_ERR_BOARD_SIZE)
            if cell not in SIDES and cell not in (".", " ", "", 0, None):
                raise bad_argument(f"a cell holds 'X' or 1, 'O' or -1, or '.' or 0, not {cell!r}")
            marks[count] = SIDES.get(cell, TTT4_NOBODY)
            count += 1
        check(ttt4_game_from_cells(&shape, marks, count, side_of(to_move, "to_move"), &game))
        self.take_game(game)

    def _rewind(self):
        self.start_from(ttt4_record_start(self.history))

    def _transform(self, symmetry):
        cdef int32_t number = self.existing_symmetry(symmetry)
        cdef ttt4_game *image = self.clone()
        ttt4_game_transform(image, number)
        self.take_game(image)

    def _canonicalize(self):
        cdef int32_t symmetry = 0
        cdef ttt4_game *image = self.clone()
        ttt4_game_canonicalize(image, &symmetry)
        self.take_game(image)
        return symmetry

    cdef int32_t existing_symmetry(self, symmetry) except -1:
        return whole(symmetry, "symmetry", 0, ttt4_game_count_symmetries(self.game) - 1)

    def _marks(self):
        cdef int8_t[TTT4_MAX_CELLS] row
        count = write_row(self.game, row)
        return bytearray((<char *>row)[:count])

    def _ruled(self):
        cdef char[TTT4_MAX_RULED_TEXT] text
        ttt4_game_format_ruled(self.game, text, sizeof(text))
        return text.decode()

    def find_all_moves(self):
        """Return the legal moves, as cells in rising order. A finished game has none."""
        cdef ttt4_move[TTT4_MAX_CELLS] moves
        return cells_of(moves, ttt4_game_find_all_moves(self.game, moves, TTT4_MAX_CELLS))

    def do_move(self, cell):
        """Mark a cell, given by number or by name, and pass the turn."""
        status = ttt4_record_do_move(self.history, cell_of(self.game, cell))
        if status:
            raise illegal_move(status, cell)

    def undo_move(self, cell=None):
        """Take back the last move, or empty any marked cell and give its owner the turn.

        Emptying another cell than the last one played makes the result a new start position.
        """
        cdef ttt4_move[TTT4_MAX_CELLS] played
        cdef ttt4_game *changed
        cdef ttt4_move target = TTT4_NO_MOVE if cell is None else self.marked_cell(cell)
        count = ttt4_record_get_moves(self.history, played, TTT4_MAX_CELLS)
        if cell is None or (count and played[count - 1] == target):
            status = ttt4_record_undo_last(self.history)
            if status:
                raise _errors.IllegalMoveError(message_of(status), status)
            return
        changed = self.clone()
        status = ttt4_game_undo_move(changed, target)
        if status:
            ttt4_game_free(changed)
            raise illegal_move(status, cell)
        self.take_game(changed)

    cdef ttt4_move marked_cell(self, move) except -2:
        # Under gravity a name is a column's, and parses as the cell where the next mark would land.
        if isinstance(move, str) and self.get_rules().variant & TTT4_GRAVITY:
            for cell in range(ttt4_game_get_cells(self.game, NULL, 0)):
                if ttt4_game_cell(self.game, cell) and name_of(self.game, cell) == move.strip():
                    return cell
        return cell_of(self.game, move)

    def game_over(self):
        """Say whether the game is won or tied."""
        return ttt4_game_over(self.game)

    def get_value(self):
        """Return 1 if X won, -1 if O won and 0 for a tie. Before the end it is a ValueError."""
        cdef int value = 0
        check(ttt4_game_get_value(self.game, &value))
        return value

    def cell(self, name):
        """Return the cell that a player means by a name such as "b3"."""
        return self.existing_cell(name)

    def name(self, cell):
        """Return what a player types for a cell."""
        return name_of(self.game, self.existing_cell(cell))

    def action_of(self, cell):
        """Return the action that plays a cell: the cell or, under gravity, its column from 0."""
        return ttt4_game_action_of(self.game, self.existing_cell(cell))

    def move_of(self, action):
        """Return the cell that a legal action plays now."""
        number = whole(action, "an action", 0, ttt4_game_count_actions(self.game) - 1)
        cdef ttt4_move cell = ttt4_game_move_of(self.game, number)
        if cell == TTT4_NO_MOVE:
            raise _errors.IllegalMoveError(f"the action {number} is not legal here")
        return cell

    @property
    def action_count(self):
        """How many actions there are, legal or not."""
        return ttt4_game_count_actions(self.game)

    def map_cell(self, cell, symmetry, *, inverse=False):
        """Return where a symmetry takes a cell or, with `inverse`, where it took it from."""
        cdef int32_t number = self.existing_symmetry(symmetry)
        if inverse:
            number = ttt4_symmetry_inverse(number)
        return ttt4_game_map_cell(self.game, number, self.existing_cell(cell))

    def is_forced(self, cell):
        """Say whether a legal move does not win at once, while any other would lose at once."""
        refuse_overrides(self)
        return ttt4_game_is_forced(self.game, self.existing_cell(cell))

    def is_reachable(self):
        """Say whether play from the empty board, with either side first, can lead here."""
        cdef int32_t answer
        cdef ttt4_game *copy
        refuse_overrides(self)
        need_stack()
        copy = self.clone()
        with nogil:
            answer = ttt4_game_reachability(copy)
        ttt4_game_free(copy)
        if answer == TTT4_UNKNOWN:
            check(TTT4_ERR_NODE_LIMIT)
        return answer == 1

    @property
    def to_move(self):
        """The side to move, "X" or "O"; in a finished game, the side that would be next."""
        return "X" if ttt4_game_to_move(self.game) == TTT4_X else "O"

    @property
    def winner(self):
        """How the game ended: "X", "O" or "tie"; None while it is in play."""
        if not overrides(self, ("game_over", "get_value")):
            return WINNERS.get(ttt4_game_outcome(self.game))
        if not self.game_over():
            return None
        value = self.get_value()
        return "X" if value > 0 else "O" if value < 0 else "tie"

    @property
    def rows(self):
        """The height of the board."""
        return self.get_rules().rows

    @property
    def cols(self):
        """The width of the board. A cell's number is `row * cols + col`, from the top left."""
        return self.get_rules().cols

    @property
    def k(self):
        """How many marks make a line."""
        return self.get_rules().k

    @property
    def rules(self):
        """Those of "misere", "exact", "gravity" and "renju" that hold."""
        cdef char[TTT4_MAX_VARIANT_TEXT] text
        if not ttt4_game_format_variant(self.game, text, sizeof(text)):
            return ()
        return tuple(text.decode().split(","))

    @property
    def symmetries(self):
        """The numbers of the game's reflections and rotations; 0 changes nothing."""
        return range(ttt4_game_count_symmetries(self.game))

    @property
    def cells(self):
        """Each cell's "X", "O" or ".", row by row."""
        cdef ttt4_player[TTT4_MAX_CELLS] marks
        count = ttt4_game_get_cells(self.game, marks, TTT4_MAX_CELLS)
        return "".join([MARKS[marks[i]] for i in range(count)])

    @property
    def moves(self):
        """The moves played since the start position."""
        cdef ttt4_move[TTT4_MAX_CELLS] moves
        return tuple(cells_of(moves, ttt4_record_get_moves(self.history, moves, TTT4_MAX_CELLS)))

    @property
    def winning_cells(self):
        """The cells of any completed line; under misère they are the loser's."""
        cdef ttt4_move[TTT4_MAX_CELLS] cells
        return tuple(cells_of(cells, ttt4_game_winning_cells(self.game, cells, TTT4_MAX_CELLS)))

    @property
    def position(self):
        """The position as one line of text, which equal games share. It serves as a key."""
        cdef char[TTT4_MAX_POSITION_TEXT] text
        ttt4_game_format(self.game, text, sizeof(text))
        return text.decode()

    @property
    def record(self):
        """The saved game as one line of text: the start position and the moves since."""
        cdef char[TTT4_MAX_RECORD_TEXT] text
        ttt4_record_format(self.history, text, sizeof(text))
        return text.decode()


cdef size_t write_row(const ttt4_game *game, int8_t *row) noexcept nogil:
    cdef ttt4_player[TTT4_MAX_CELLS] marks
    cdef size_t i
    cdef size_t count = ttt4_game_get_cells(game, marks, TTT4_MAX_CELLS)
    for i in range(count):
        row[i] = <int8_t>marks[i]
    return count


cdef Board board_at(const ttt4_game *game):
    cdef Board board = Board()
    board.start_from(game)
    return board


cdef Board board_with(const ttt4_record *record):
    cdef Board board = Board()
    check(ttt4_record_copy(board.history, record))
    return board
