"""Small files that must survive a power cut."""

import os
from pathlib import Path


def store(path: Path, text: str) -> None:
    """A cut or a full disk leaves the old file or the new one, whole."""
    draft = path.with_name(f"{path.name}.new")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
