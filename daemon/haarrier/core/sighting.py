"""What the detect worker tells the others about one frame."""

from typing import Literal

import msgspec

from haarrier.core.box import Box

CHOICE_STALE_S = 1.0
MOST_OTHERS = 12  # so that a sighting fits its ring

ChoiceState = Literal["none", "sought", "held", "failed"]


class Choice(msgspec.Struct, frozen=True):
    """An operator's word on whom to follow."""

    at_s: float
    area: Box | None
    """In shares of the picture's width and height. A tap has no size, and means the detected person
    under it. A rectangle means whoever is in it, detected or not. None: whoever is most central."""


class Sighting(msgspec.Struct, frozen=True):
    """Where the locked person is in one frame. They are held by their head or by their body."""

    captured_ns: int
    width: int
    height: int
    head: Box | None = None
    """The locked person's head, as big as a face cascade would draw it, whichever way they face.
    None unless they were found by their face, and while they are lost."""
    person: int = 0
    """Counts up with each new person, and survives a loss. 0 before the first."""
    depth_m: float | None = None
    """The person's distance along the camera's axis, where a stereo camera has measured it."""
    choice: ChoiceState = "none"
    """What became of the operator's choice. Until it is withdrawn, nobody else is locked."""
    body: Box | None = None
    """The locked person from head to foot, or as far as the picture's edge. None if they were
    found by their face, and while they are lost."""
    drawn: bool = False
    """Whether `body` rests on an operator's rectangle alone, so may be loose or leave out legs."""
    others: tuple[Box, ...] = ()
    """Whoever else has just been detected, and so can be tapped: at most `MOST_OTHERS`."""
    network_silent: bool = False
    """Whether the networks are hung or dead, so that the lock works alone."""
    unsure: bool = False
    """Whether the person was let go, since a look-alike could not be told from them."""

    @property
    def box(self) -> Box | None:
        """Whichever of the two there is. None while nobody is locked or the person is lost."""
        return self.body or self.head
