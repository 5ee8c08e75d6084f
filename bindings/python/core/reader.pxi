# The reader of files. Its calls are short, and keep the GIL.

MAX_PUSH = TTT4_MAX_PUSH


cdef class Reader:
    cdef ttt4_reader *reader

    def __cinit__(self, size, k, first, rules, marks, bint titles, bint keep_illegal):
        cdef ttt4_rules defaults
        cdef ttt4_reader_options options
        cdef ttt4_parse_error error
        INIT(&error)
        INIT(&options)
        read_rules(&defaults, k, first, rules)
        if size is not None:
            text = utf8(size, "board")
            if not name_game(text, &defaults):
                check_parsed(ttt4_rules_parse_size(text, &defaults, &error), &error, text)
        if marks is not None:
            codes = utf8(marks, "marks")
            options.marks = codes
        options.rules = &defaults
        options.no_titles = not titles
        options.keeps_illegal = keep_illegal
        status = ttt4_reader_new(&options, &self.reader)
        if status == TTT4_ERR_SYNTAX:
            raise _errors.InputError("marks must be the codes for X, O and a free cell, "
                                     "such as '1,2,0'", status)
        check(status)

    def __dealloc__(self):
        ttt4_reader_free(self.reader)

    def push(self, bytes piece not None):
        """Takes the next bytes of the file; none at its end."""
        if piece:
            check(ttt4_reader_push(self.reader, <char *>piece, len(piece)))
        else:
            check(ttt4_reader_end(self.reader))

    def next(self):
        """Returns a line with its board, notice or error; or None if that takes more input."""
        cdef ttt4_reading found
        INIT(&found)
        need_stack()
        check(ttt4_reader_next(self.reader, &found))
        if found.kind == TTT4_READ_POSITION:
            return found.line, board_with(found.record)
        if found.kind == TTT4_READ_NOTICE:
            return found.line, found.message.decode()
        if found.kind == TTT4_READ_ERROR:
            return found.line, _errors.ParseError(found.message.decode(), found.status,
                                                  found.column or None, found.line)
        return None
