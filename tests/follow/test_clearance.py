import cmath
import math

import pytest

from haarrier.core.box import Box
from haarrier.core.messages import Velocity
from haarrier.follow.clearance import keep_clear
from haarrier.follow.geometry import Optics
from haarrier.follow.settings import FollowSettings
from haarrier.follow.target import OwnState, Target, along
from haarrier.safety.envelope import Coast


@pytest.mark.parametrize("bearing_deg", [0, 60, 88, 100, 135, 180])
@pytest.mark.parametrize("wanted", [Velocity(-0.3), Velocity(0, 0.3)])
def test_from_too_low_it_never_approaches_or_speeds_up_wherever_they_are(bearing_deg, wanted):
    offset_m = cmath.rect(4, math.radians(bearing_deg))
    target = Target(
        Box(0, 0, 9, 9), Optics(1280, 720, 62, 0), offset_m, 0.8, 1.7, 0j, 0, 0.8, 3.2, 0
    )
    own = OwnState(2.6, 0j, 0.0, 0j, Coast(0.5, 1.3), 0.0, 0.0, (0j,), False)
    flown_m_s = own.over_ground_m_s(keep_clear(wanted, target, own, FollowSettings()))
    assert along(flown_m_s, target.toward) < 1e-6 and abs(flown_m_s) < 0.31
