"""What `haarrier survey` keeps in its folder, beside the drawing."""

from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec

from haarrier.core.durable import store
from haarrier.core.json_file import read_json
from haarrier.core.text import TextError
from haarrier.core.traffic_messages import CountingSite
from haarrier.dashboard.listener import DashboardError
from haarrier.traffic.store.carry_over import carry_over
from haarrier.traffic.store.database import FILE_NAME as STORE_NAME
from haarrier.traffic.store.database import StoreError

FILE_NAME = "survey.json"


class SurveyDetails(msgspec.Struct, frozen=True):
    """What the user says of a survey. Whatever is empty is taken from the videos or settings."""

    site_name: str = ""
    start: str = ""
    """Of the first video, in the site's zone."""
    time_zone: str = ""


class LastCount(msgspec.Struct, frozen=True):
    """What the store's counts were made from."""

    videos: Annotated[list[tuple[str, int]], msgspec.Meta(min_length=1)]
    """Each one's name and size in bytes."""
    layout: CountingSite
    start: datetime
    notes: list[str]


class _SavedSurvey(msgspec.Struct):
    """The file in which a survey's folder keeps its details."""

    details: SurveyDetails = SurveyDetails()
    counted: LastCount | None = None


class SurveyFolder:
    """A survey's details and its store. A new count takes the old one's place only when whole."""

    def __init__(self, path: Path) -> None:
        self.path, self.store = path, path / STORE_NAME
        self.next_store = self.store.with_stem(f"{self.store.stem}-unfinished")
        path.mkdir(parents=True, exist_ok=True)
        try:
            saved = read_json(path / FILE_NAME, _SavedSurvey)
        except FileNotFoundError:
            saved = _SavedSurvey()
        except TextError as error:
            raise DashboardError(f"{error} Or delete it, and count again.") from error
        self.details, self.counted = saved.details, saved.counted if self.store.exists() else None

    def save(self) -> None:
        saved = msgspec.json.encode(_SavedSurvey(self.details, self.counted))
        store(self.path / FILE_NAME, msgspec.json.format(saved).decode())

    def take_next_store(self, counted: LastCount) -> None:
        """The former store is kept, since not all of its corrections may fit the new count."""
        if self.store.exists():
            try:
                carried, corrections = carry_over(self.store, self.next_store)
            except StoreError as error:  # a damaged former count must not cost the new one
                counted.notes.append(f"No corrections could be carried over. {error}")
            else:
                if corrections:
                    counted.notes.append(f"{carried} of {corrections} corrections still apply.")
            names = (self.store.with_stem(f"{self.store.stem}-former-{n}") for n in count(1))
            former = self.store.rename(next(name for name in names if not name.exists()))
            counted.notes.append(
                f"The former counts, with their corrections, are in {former.name}."
            )
        self.next_store.rename(self.store)
        self.counted = counted
        self.save()
