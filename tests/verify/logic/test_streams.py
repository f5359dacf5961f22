"""A proof leaves nothing open."""

import ctypes
import os
import platform
import sys
from contextlib import suppress

import pytest
from pysat.examples.genhard import PHP

from verify.logic.solver import refutation
from verify.runtime.deadline import Deadline, Undecided

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc" or sys.maxsize < 2**32, reason="needs 64-bit glibc")
CHAIN = 104  # the offset of `_chain` in a FILE


def streams():
    found, stream = 0, ctypes.c_void_p.in_dll(ctypes.CDLL("libc.so.6"), "_IO_list_all").value
    while stream:
        found, stream = found + 1, ctypes.c_void_p.from_address(stream + CHAIN).value
    return found


def open_streams():
    """How many are open, once the walk has been shown to see a new one."""
    libc = ctypes.CDLL("libc.so.6")
    libc.fopen.restype = ctypes.c_void_p
    before = streams()
    stream = ctypes.c_void_p(libc.fopen(os.devnull.encode(), b"r"))
    assert streams() == before + 1
    libc.fclose(stream)
    return before


@pytest.mark.parametrize(
    ("clauses", "seconds"),
    [(PHP(3).clauses, None), ([[1, 2]], None), (PHP(9).clauses, 0)],
    ids=["refuted", "satisfiable", "out of time"],
)
def test_a_proof_leaves_no_stream_and_no_descriptor(clauses, seconds):
    before, descriptors = open_streams(), len(os.listdir("/proc/self/fd"))
    for _ in range(5):
        with suppress(Undecided):
            refutation(clauses, Deadline(seconds))
    assert open_streams() == before and len(os.listdir("/proc/self/fd")) <= descriptors
