"""The [vision] table."""

from typing import Annotated, Literal

from msgspec import Meta

from haarrier.config.section import InvalidSettingError, Section

STOCK_FACES = "frontalface_default"


class VisionSettings(Section, frozen=True):
    """The [vision] table."""

    detector: Annotated[
        Literal["auto", "cascades", "network"],
        Meta(
            description="What finds people. `auto` takes the network if `haarrier models get` has "
            "been run, unless `rule`, `face_cascade` or `inner_cascades` has been changed."
        ),
    ] = "auto"
    rule: Annotated[
        Literal["evidence", "literal"],
        Meta(
            description="`evidence` weighs what the face and upper-body cascades see. `literal` "
            "needs an upper body with a face inside, and finds few people with stock cascades."
        ),
    ] = "evidence"
    face_cascade: Annotated[
        str,
        Meta(min_length=1, description="Name or path of the cascade that finds and sizes faces."),
    ] = STOCK_FACES
    witness_cascades: Annotated[
        tuple[str, ...],
        Meta(min_length=1, description="Face cascades that give second opinions on each face."),
    ] = ("frontalface_alt2", "frontalface_alt")
    body_cascade: Annotated[
        str, Meta(description="The upper-body cascade. Empty leaves that step out.")
    ] = "upperbody"
    inner_cascades: Annotated[
        tuple[str, ...],
        Meta(description='What a face must hold, each inside the one before, such as ["eye"].'),
    ] = ()
    scale_factor: Annotated[
        float,
        Meta(ge=1.01, le=2, description="A cascade's step between sizes. More misses more."),
    ] = 1.1
    min_neighbors: Annotated[
        int,
        Meta(
            ge=0,
            le=1000,
            description="A box needs more windows than this, where evidence is not weighed.",
        ),
    ] = 3
    min_size_px: Annotated[
        int, Meta(ge=0, le=65535, description="Narrowest face, or box in `detect`; 0 for no limit.")
    ] = 0
    max_size_px: Annotated[
        int, Meta(ge=0, le=65535, description="Widest face, or box in `detect`; 0 for no limit.")
    ] = 0
    min_evidence: Annotated[
        float,
        Meta(ge=-5, le=10, description="Log odds that a face needs to count in one picture."),
    ] = 1.5
    lock_evidence: Annotated[
        float,
        Meta(ge=-5, le=10, description="Log odds that a face must average for a first lock."),
    ] = 2.5
    confirm_s: Annotated[
        float, Meta(ge=0, le=5, description="How long someone is watched before a lock.")
    ] = 0.3
    model: Annotated[
        str,
        Meta(description="An ONNX file or `hf:OWNER/REPOSITORY/FILE`, in place of the default."),
    ] = ""
    model_sha256: Annotated[str, Meta(description="Required for a hub's model.")] = ""
    model_size_px: Annotated[
        int, Meta(ge=0, le=2048, multiple_of=32, description="Its input size; 0 for the usual.")
    ] = 0
    search_px: Annotated[
        int,
        Meta(
            ge=0,
            le=65535,
            description="The most pixels across at which a network searches a whole picture; 0 for "
            "no limit. Fewer are faster, and miss people who are then under about 40 pixels tall.",
        ),
    ] = 0
    model_score: Annotated[
        float,
        Meta(
            ge=0,
            le=0.99,
            description="The score from which a network's boxes count; 0 means 0.6 for the default "
            "model, and 0.7 for your own.",
        ),
    ] = 0.0
    engine: Annotated[
        Literal["cpu", "cuda"],
        Meta(description="For a model, or a whole-frame search. `cuda` falls back to the CPU."),
    ] = "cpu"
    threads: Annotated[
        int,
        Meta(
            ge=1,
            le=64,
            description="Cores that the networks, or a search of the whole frame, may use.",
        ),
    ] = 1
    search_budget_s: Annotated[
        float,
        Meta(gt=0, le=0.1, description="The cascades' time to search after each frame."),
    ] = 0.015

    @property
    def cascades(self) -> list[str]:
        """All that are used, beginning with the one that searches whole frames."""
        first = self.body_cascade if self.rule == "literal" else self.face_cascade
        names = first, self.face_cascade, *self.witness_cascades, self.body_cascade
        return list(dict.fromkeys(filter(None, (*names, *self.inner_cascades))))

    @property
    def asks_for_cascades(self) -> bool:
        """Whether it says what to find in a way that only the cascades can follow."""
        own_faces = self.face_cascade != STOCK_FACES
        return self.rule == "literal" or own_faces or bool(self.inner_cascades)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rule == "literal" and not self.body_cascade:
            raise InvalidSettingError("the literal rule needs a body_cascade, such as upperbody")
        if 0 < self.max_size_px < self.min_size_px:
            raise InvalidSettingError("min_size_px exceeds max_size_px; swap them")
