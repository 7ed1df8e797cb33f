"""How kernels are compiled and cached."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compiles on first use, runs without the GIL, and keeps the machine code on disk.

    Numba tries NUMBA_CACHE_DIR, the package's __pycache__, then the user's cache folder. It
    watches only the kernel's own file: after editing a `part` elsewhere, touch that file too.
    """
    try:
        return cast(Function, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        _warn_uncached()
        return cast(Function, njit(**_OPTIONS)(function))


def part(function: Function) -> Function:
    """A function that only kernels call. It cannot allocate, and so counts no references."""
    return cast(Function, njit(no_cpython_wrapper=True, _nrt=False, **_OPTIONS)(function))


def inline(function: Function) -> Function:
    """A `part` that is compiled into its caller, so that its vectors stay in registers."""
    return cast(Function, njit(inline="always")(function))


@cache
def _warn_uncached() -> None:
    logging.getLogger(__name__).warning(
        "No folder can hold compiled code, so every start compiles it again. "
        "Set NUMBA_CACHE_DIR to a folder that this user can write."
    )
