"""The one way in for the small JSON files that Haarrier writes and people may edit."""

import re
from pathlib import Path
from typing import TypeVar

import msgspec

from haarrier.core.text import TextError, read_text

T = TypeVar("T")


def read_json(path: Path, kind: type[T]) -> T:
    """640.0 and "640" both read as 640. A TextError names the line or the field that is wrong."""
    data = read_text(path).encode()

    def line(byte: re.Match[str]) -> str:
        return "(line {})".format(data.count(b"\n", 0, int(byte[1])) + 1)

    try:
        return msgspec.json.decode(data, type=kind, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = re.sub(r"\(byte (\d+)\)", line, str(error)) if data.strip() else "it is empty"
        raise TextError(f"{path} is damaged: {cause}. Mend it in an editor.") from error
