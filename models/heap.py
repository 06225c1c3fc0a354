"""Hands freed memory back to the system. glibc keeps it otherwise, for each thread apart."""

import ctypes
import sys

_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def give_back() -> None:
    if _trim:
        _trim(0)
