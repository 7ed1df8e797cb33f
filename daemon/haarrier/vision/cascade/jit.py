"""How kernels are compiled and cached."""

import logging
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# Numba compiles a function afresh for each Python constant passed to it, but not for NumPy's.
ZERO, YES, NO = cast(int, np.intp(0)), cast(bool, np.True_), cast(bool, np.False_)

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_PART_OPTIONS = {**_OPTIONS, "no_cpython_wrapper": True, "_nrt": False}


def kernel(function: Function) -> Function:
    """Compiles on first use, runs without the GIL, and keeps the machine code on disk.

    Numba tries NUMBA_CACHE_DIR, the package's __pycache__, then the user's cache folder.
    """
    try:
        return cast(Function, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        _warn_uncached()
        return cast(Function, njit(**_OPTIONS)(function))


def stamped(function: Function) -> Function:
    """For a kernel whose parts are in other files of this folder. Numba watches only the kernel's
    own file, and would run stale code after an upgrade; so its cache is named after them all.
    """
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    function.__qualname__ += f"_{zlib.crc32(sources):08x}"
    return function


def part(function: Function) -> Function:
    """A function that only kernels call. It cannot allocate, and so counts no references."""
    return cast(Function, njit(**_PART_OPTIONS)(function))


def inline(function: Function) -> Function:
    """A `part` that is always compiled into its caller, so that vectors stay in registers."""
    return cast(Function, njit(forceinline=True, **_PART_OPTIONS)(function))


def glue(function: Function) -> Function:
    """A short `part` that calls long ones. It is pasted into its caller before it is compiled,
    since Numba compiles every function afresh for each level of calls above it.
    """
    return cast(Function, njit(inline="always")(function))


@cache
def _warn_uncached() -> None:
    logging.getLogger(__name__).warning(
        "No folder can hold compiled code, so every start compiles it again. "
        "Set NUMBA_CACHE_DIR to a folder that this user can write."
    )
