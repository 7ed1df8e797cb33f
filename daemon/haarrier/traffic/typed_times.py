"""Dates and times, as people type them."""

import re


def as_iso(text: str) -> str:
    """For `fromisoformat`, which takes no hour of one digit and no small t or z."""
    return re.sub(r"(?:^|(?<=[T ]))(\d:)", r"0\1", text.strip().upper())
