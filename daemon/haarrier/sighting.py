"""What the detect worker tells the others about one frame."""

from typing import Literal

import msgspec

from haarrier.box import Box

CHOICE_STALE_S = 1.0

ChoiceState = Literal["none", "sought", "held", "failed"]


class Choice(msgspec.Struct, frozen=True):
    """An operator's word on whom to follow."""

    at_s: float
    area: Box | None
    """In shares of the picture's width and height. None: whoever is most central."""


class Sighting(msgspec.Struct, frozen=True):
    captured_ns: int
    width: int
    height: int
    head: Box | None = None
    """The locked person's head, as big as a face cascade would draw it, whichever way they face.
    None while nobody is locked or the person is lost."""
    person: int = 0
    """Counts up with each new person, and survives a loss. 0 before the first."""
    depth_m: float | None = None
    """The person's distance along the camera's axis, where a stereo camera has measured it."""
    choice: ChoiceState = "none"
    """What became of the operator's choice. Until it is withdrawn, nobody else is locked."""
