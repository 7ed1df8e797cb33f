"""Matrix products that stay on the calling thread.

OpenBLAS shares out a product as small as the lock's among its threads, and on a busy computer
each then waits a whole time slice for them. A library may not change its process's thread count.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

# The most multiplications that it does unshared, for real and complex numbers: interface/gemm.c.
MOST_UNSHARED = {"f": 262_144, "c": 32_768}


def product(left: NDArray[Any], right: NDArray[Any]) -> NDArray[Any]:
    """`left @ right`, as a stack of products that are each small enough."""
    (rows, depth), columns = left.shape, right.shape[1]
    parts = _parts(max(rows, columns), min(rows, columns) * depth, left.dtype.kind)
    out = np.empty((rows, columns), left.dtype)
    if rows > columns:
        np.matmul(left.reshape(parts, -1, depth), right, out.reshape(parts, -1, columns))
    else:
        np.matmul(
            left,
            right.reshape(depth, parts, -1).swapaxes(0, 1),
            out.reshape(rows, parts, -1).swapaxes(0, 1),
        )
    return out


@cache
def _parts(length: int, across: int, kind: str) -> int:
    """The fewest equal parts of a side."""
    most = MOST_UNSHARED[kind] // across
    return next((n for n in range(1, length) if not length % n and length // n <= most), length)
