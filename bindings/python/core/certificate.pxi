# Certificates, and hard proofs in parts.

cdef bytes file_name(path):
    name = os.fsencode(path)
    if b"\0" in name:
        raise bad_argument("a path holds a NUL character")
    return name


cdef invalid_certificate(path, const char *fault, size_t offset):
    message = f"{os.fsdecode(path)}: invalid certificate, at byte {offset}: {fault.decode()}"
    return _errors.CertificateError(message, TTT4_ERR_NOT_CERTIFICATE, offset)


def check_certificate(path):
    cdef bytes name = file_name(path)
    cdef const char *source = name
    cdef int cause
    cdef ttt4_status status
    cdef ttt4_certificate_report report
    INIT(&report)
    need_stack()
    with nogil:
        status = ttt4_check_certificate(source, &report)
        cause = errno
    if status == TTT4_ERR_READ:
        raise OSError(cause, os.strerror(cause), os.fspath(path))
    if report.fault:
        raise invalid_certificate(path, report.fault, report.offset)
    check(status)
    return _results.Certificate(report.position.decode(), WINNERS[report.winner])


def certify(Board board not None, path, tuple parts not None, dict limits):
    cdef Call call = Call(board)
    cdef Budget budget = Budget(call, limits)
    cdef bytes name = file_name(path)
    cdef const char *target = name
    cdef size_t count = len(parts)
    cdef int cause
    cdef ttt4_result found
    cdef ttt4_join_report report
    INIT(&found)
    INIT(&report)
    report.faulty_part = count
    names = [file_name(part) for part in parts]
    block = Block(count, sizeof(char *))
    cdef const char **sources = <const char **>block.start
    for i in range(count):
        sources[i] = <bytes>names[i]
    with call:
        call.begin()
        if count:
            status = ttt4_join(call.board, sources, count, &budget.limits, target, &found, &report)
        else:
            status = ttt4_certify(call.board, &budget.limits, target, &found)
        cause = errno
        call.resume()
    culprit = os.fspath(parts[report.faulty_part] if report.faulty_part < count else path)
    if status == TTT4_ERR_READ or status == TTT4_ERR_WRITE:
        raise OSError(cause, os.strerror(cause), culprit)
    if report.fault:
        raise invalid_certificate(culprit, report.fault, report.offset)
    if status:
        raise error_of(status, f"{os.fsdecode(culprit)}: " if report.faulty_part < count else "")
    if found.stopped:
        place = f" at {report.missing.decode()}" if report.missing[0] else ""
        raise error_of(found.stopped, f"no certificate was written; the proof stopped{place}: ")
    return call.result_of(&found)


cdef int keep_part(Call call, void *part) except -1:
    call.function(board_at(<ttt4_game *>part))
    return 0


cdef ttt4_status on_part(void *call, const ttt4_game *part) noexcept nogil:
    return in_python(call, keep_part, <void *>part)


def split(Board board not None, plies, keep, dict limits):
    cdef Call call = Call(board)
    cdef Budget budget = Budget(call, limits)
    cdef int32_t depth = whole(plies, "plies", 1, TTT4_MAX_SPLIT_PLIES)
    call.function = keep
    with call:
        call.begin()
        status = ttt4_split(call.board, depth, &budget.limits, on_part, <void *>call)
        call.end(status)
