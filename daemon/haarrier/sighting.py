"""What the detect worker tells the others about one frame."""

import msgspec

from haarrier.box import Box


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
