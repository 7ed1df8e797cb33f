"""Gives freed memory back to the system."""

import ctypes


def trim_heap() -> None:
    """glibc keeps what was freed for later use, which is waste after work that will not recur."""
    ctypes.CDLL(None).malloc_trim(0)
