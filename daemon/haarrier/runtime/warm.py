"""`python -m haarrier.runtime.warm` fills the cache with the kernels and cascades of both modes."""

from haarrier.traffic import counter
from haarrier.traffic.settings import TrafficSettings
from haarrier.vision.settings import VisionSettings
from haarrier.vision.stereo import pair
from haarrier.vision.tracker import PersonTracker

if __name__ == "__main__":
    PersonTracker(VisionSettings())
    pair.warm()
    counter.warm(TrafficSettings())
