"""How kernels are compiled and cached."""

import logging
import sys
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite.binding import add_symbol
from numba import njit
from numba.core.caching import FunctionCache
from numba.core.runtime._nrt_python import c_helpers

Function = TypeVar("Function", bound=Callable[..., Any])

# Numba compiles a function afresh for each Python constant passed to it, but not for NumPy's.
ZERO, YES, NO = cast(int, np.intp(0)), cast(bool, np.True_), cast(bool, np.False_)

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_PART_OPTIONS = {**_OPTIONS, "no_cpython_wrapper": True, "_nrt": False}


class _QuickCache(FunctionCache):  # type: ignore[misc]
    """Numba's own imports its whole compiler, and SciPy if there is one, before it looks on disk.
    That is a fifth of a short run. Code that is already compiled needs only the runtime.
    """

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        _link_runtime()
        compiled = None
        with self._guard_against_spurious_io_errors():
            compiled = self._load_overload(sig, target_context)
        if compiled is None:
            _say_compiling()
        return compiled


@cache
def _link_runtime() -> None:
    """The runtime's C functions. Each cached kernel has its own copy of the rest, which
    `rtsys.initialize` would compile again, bringing in 18 MB more of LLVM."""
    for name, address in c_helpers.items():
        add_symbol(name if name.startswith("_") else f"NRT_{name}", address)


def kernel(function: Function) -> Function:
    """Compiles on first use, runs without the GIL, and keeps the machine code on disk.

    Numba tries NUMBA_CACHE_DIR, the package's __pycache__, then the user's cache folder.
    """
    dispatcher = njit(**_OPTIONS)(function)
    try:
        dispatcher._cache = _QuickCache(function)  # as `cache=True` would, with its own
    except RuntimeError:
        _warn_uncached()
    return cast(Function, dispatcher)


def stamped(function: Function) -> Function:
    """For a kernel with vectors, or with parts in other files of its folder. Numba watches only
    the kernel's own file, and would run stale code after an upgrade; so its cache is named after
    them all.
    """
    function.__qualname__ += f"_{stamp(Path(function.__code__.co_filename).parent):08x}"
    return function


@cache
def stamp(folder: Path) -> int:
    """A checksum of the folder's code, and of this file and the vectors'."""
    files = Path(__file__), Path(__file__).with_name("simd.py"), *sorted(folder.glob("*.py"))
    return zlib.crc32(b"".join(path.read_bytes() for path in files))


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
def _say_compiling() -> None:
    """Like a progress bar, this is for someone who is watching."""
    if sys.stderr and sys.stderr.isatty():
        print(
            "\rCompiling for this processor, once: seconds on a desktop, minutes on a board.",
            file=sys.stderr,
        )


@cache
def _warn_uncached() -> None:
    logging.getLogger(__name__).warning(
        "No folder can hold compiled code, so every start compiles it again. "
        "Set NUMBA_CACHE_DIR to a folder that this user can write."
    )
