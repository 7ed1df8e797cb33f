"""The target lock: follows one person from a first box, and knows when it has lost them."""

from haarrier.vision.lock.target import SAME_TARGET, TargetLock, warm

__all__ = ["SAME_TARGET", "TargetLock", "warm"]
