"""One file for each finished stage, so that an interrupted run loses only the stage in hand."""

import hashlib
import itertools
import logging
import shutil
from collections.abc import Iterable
from pathlib import Path

from haarrier.training.recipe import STAGES_SUFFIX
from haarrier.vision.cascade import CascadeError, Model, Stage, read_model, write_model

log = logging.getLogger(__name__)

NAME_DIGITS = 10


class Checkpoints:
    """`cascade.stages/<run>/stage3.xml` is a whole cascade, of stages 0 to 3.

    The run is named for its samples and options. So the same command resumes, and a changed one
    starts afresh and leaves the earlier run's stages as they are.
    """

    def __init__(self, out: Path, ingredients: Iterable[bytes]) -> None:
        digest = hashlib.sha256()
        for ingredient in ingredients:
            digest.update(ingredient)
        self.folder = out.with_suffix(STAGES_SUFFIX) / digest.hexdigest()[:NAME_DIGITS]
        if out.exists() and not self.folder.parent.exists():  # so its stages are not on file here
            self.folder.parent.mkdir()
            kept = shutil.copy(out, self.folder.parent / "replaced.xml")
            log.info("%s will be replaced. A copy is in %s.", out, kept)

    def load(self) -> tuple[Stage, ...]:
        paths = list(itertools.takewhile(Path.exists, map(self._path, itertools.count())))
        for path in reversed(paths):
            try:
                return read_model(path).stages
            except CascadeError:
                log.warning("%s is damaged, so that stage will be trained again.", path)
        return ()

    def save(self, model: Model) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_model(model, self._path(len(model.stages) - 1))

    def _path(self, index: int) -> Path:
        return self.folder / f"stage{index}.xml"
