"""The `[traffic]` table."""

from typing import Annotated, Literal, Self

from msgspec import Meta, structs

from haarrier.config.section import Section
from haarrier.core.traffic_messages import CountingSite, Ends, GroundPoint
from haarrier.detection.settings import VisionSettings

STOCK_VEHICLES = "vehicle_rear"


class TrafficSettings(Section, frozen=True):
    """The [traffic] table."""

    lines: Annotated[
        dict[str, Ends],
        Meta(description="Counting lines, each as name = [x1, y1, x2, y2] in the camera's pixels."),
    ] = {}  # noqa: RUF012 (msgspec copies an empty default)
    ground_points: Annotated[
        tuple[GroundPoint, ...],
        Meta(
            description="Four or more points on the road, each as [x, y, across_m, along_m]: its "
            "pixel, then its place on the ground. Gives speeds and size classes."
        ),
    ] = ()
    line_gap_m: Annotated[
        float,
        Meta(
            ge=0,
            le=1000,
            description="Distance along the road between the first two lines, or 0 if unknown. "
            "Gives speeds and size classes without ground points.",
        ),
    ] = 0.0
    heavy_length_m: Annotated[
        float,
        Meta(
            ge=3,
            le=30,
            description="A vehicle measured this long is heavy, unless its class is sure.",
        ),
    ] = 7.5
    detector: Annotated[
        Literal["auto", "cascades", "network"],
        Meta(
            description="What recognises road users; only a network tells their classes. `auto` "
            "follows `vision.detector`, and then takes the network if `haarrier models get` has "
            "been run, unless `cascade` has been changed."
        ),
    ] = "auto"
    detector_rate_hz: Annotated[
        float,
        Meta(
            ge=1,
            le=60,
            description="How often the network is run while something moves near a line. "
            "Its processor time is in proportion.",
        ),
    ] = 5.0
    threads: Annotated[int, Meta(ge=1, le=64, description="Cores that the network may use.")] = 1
    cascade: Annotated[
        str,
        Meta(description="Confirms vehicles where no network is used; empty for none."),
    ] = STOCK_VEHICLES
    max_rate_hz: Annotated[
        float,
        Meta(
            ge=2,
            le=120,
            description="Frames beyond this rate are skipped. Raise it where vehicles pass through "
            "the picture in under half a second; it costs processor time in proportion. With a "
            "network and no calibration, the limit is 0.58 of this.",
        ),
    ] = 21.0
    model: Annotated[
        str,
        Meta(description="An ONNX file or `hf:OWNER/REPOSITORY/FILE`, in place of the default."),
    ] = ""
    model_sha256: Annotated[str, Meta(description="Required for a hub's model.")] = ""
    dark_level: Annotated[
        int,
        Meta(
            ge=0,
            le=128,
            description="Below this mean brightness (16 is black, 235 white), "
            "nothing is counted and the time is recorded as missing.",
        ),
    ] = 30
    time_zone: Annotated[
        str,
        Meta(description="The site's zone, such as Europe/London; empty for this computer's."),
    ] = ""
    thumbnails: Annotated[
        bool,
        Meta(description="Store a small picture of each crossing, for review: about 4 kB each."),
    ] = False
    site_name: Annotated[
        str, Meta(max_length=200, description="The site's name, as the heading of its reports.")
    ] = ""
    speed_unit: Annotated[
        Literal["km/h", "mph"], Meta(description="For speeds in reports, and for the limit.")
    ] = "km/h"
    speed_limit: Annotated[
        float,
        Meta(ge=0, le=300, description="In that unit, or 0 for none. Reports give the share over."),
    ] = 0.0

    @property
    def layout(self) -> CountingSite:
        return CountingSite(self.lines, self.ground_points, self.line_gap_m)

    @property
    def vision(self) -> VisionSettings:
        """Its choice of detector, in the terms that `haarrier.detection` takes."""
        own_cascade = self.detector == "auto" and not self.model and self.cascade != STOCK_VEHICLES
        return VisionSettings(
            detector="cascades" if own_cascade else self.detector,
            model=self.model,
            model_sha256=self.model_sha256,
        )

    def with_layout(self, layout: CountingSite) -> Self:
        return structs.replace(self, **structs.asdict(layout))
