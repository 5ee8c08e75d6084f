# cython: language_level=3, auto_pickle=False, nonecheck=True, always_allow_keywords=True
"""The compiled part of the package: libttt4, and what it takes to call that safely.

Three rules keep misuse from harming the interpreter. A board's memory lives as long as its object.
A call that releases the GIL works on a copy of the board. A handle serves one call at a time.
"""
cimport cython
from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.exc cimport PyErr_CheckSignals
from cpython.number cimport PyNumber_Index
from cpython.pystate cimport PyThreadState
from libc.errno cimport errno
from libc.float cimport DBL_MAX
from libc.stdint cimport (
    INT32_MAX, SIZE_MAX, UINT64_MAX, int8_t, int16_t, int32_t, int64_t, uint8_t, uint64_t
)
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcpy

from libttt4 cimport *

import os

import signal
import threading

from ttt4 import _errors, _lease, _results


ctypedef void (*Work)(void *) noexcept


cdef extern from "system.h" nogil:
    void INIT(void *)
    double seconds_now()
    bint stack_is_below(size_t)
    void run_with_gil(PyThreadState *, Work, void *)


cdef extern from "Python.h":
    PyThreadState *PyEval_SaveThread()
    void PyEval_RestoreThread(PyThreadState *)


include "values.pxi"
include "board.pxi"
include "subclass.pxi"
include "call.pxi"
include "state.pxi"
include "search.pxi"
include "mcts.pxi"
include "play.pxi"
include "reader.pxi"
include "study.pxi"
include "certificate.pxi"
include "arrays.pxi"

VERSION = ttt4_version().decode()
