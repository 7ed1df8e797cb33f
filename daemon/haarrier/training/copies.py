"""Keeps a user's file before it is replaced."""

import itertools
import shutil
from collections.abc import Callable
from pathlib import Path


def keep_copy(path: Path, named: Callable[[int], Path]) -> Path:
    """Under the first of `named(1)`, `named(2)` and so on that is free."""
    copy = next(name for name in map(named, itertools.count(1)) if not name.exists())
    shutil.copyfile(path, copy)
    return copy
