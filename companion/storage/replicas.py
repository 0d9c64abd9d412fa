"""Gathers every place that may hold a table's records, however damaged each is."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol

from companion.storage.carving import Carver
from companion.storage.records import SETTINGS, UNREADABLE, Copy
from companion.storage.sqlite_copy import Database
from companion.storage.sqlite_file import salvaging
from companion.storage.swap import NEW, database_in
from companion.storage.text_copy import TextCopy

Held = Mapping[int, Sequence[bytes]]
"""A running table has these records in its memory, by game."""


class Source(Protocol):
    """A source gives what it can of a database, and never raises DamageError."""

    def ids(self) -> set[int]: ...

    def read(self, game: int) -> Copy: ...

    def summary(self, game: int) -> bytes | None: ...

    def applied(self) -> Iterator[str]: ...

    def knows_newest(self) -> bool:
        """Says whether `ids` is sure to hold the newest game."""


class Salvage:
    """SQLite is asked for the records first, and the rest are carved out if a page is broken."""

    def __init__(self, path: Path, db: Database | None) -> None:
        self._path, self._db = path, db

    @cached_property
    def _carver(self) -> Carver | None:
        return None if self._db and self._db.has_sound_pages() else Carver(self._path)

    def ids(self) -> set[int]:
        carved = _with_the_gaps(self._carver.ids()) if self._carver else set()
        return carved | (self._db.ids() if self._db else set())

    def read(self, game: int) -> Copy:
        listed = self._db.read(game) if self._db else UNREADABLE
        if (game == SETTINGS and listed.good) or not self._carver:
            return listed
        good = Copy.of(self._carver.records(game)).good | listed.good
        knows_the_end = good and max(good) <= max([*listed.good, *listed.bad], default=-1)
        open_ended = listed.open_ended or not knows_the_end
        return Copy(good, listed.bad.difference(good), open_ended and min(good, default=0) >= 0)

    def summary(self, game: int) -> bytes | None:
        return self._db.summary(game) if self._db else None

    def applied(self) -> Iterator[str]:
        return self._db.applied() if self._db else iter(())

    def knows_newest(self) -> bool:
        return self._db is not None and self._db.knows_newest()


@dataclass
class Replicas:
    """Where two of these contradict each other, the one that is listed first counts."""

    database: Source | None
    backups: TextCopy | None = None
    held: Held = field(default_factory=dict)

    def ids(self) -> set[int]:
        backed_up = self.backups.ids() if self.backups else set()
        if not self.knows_newest():
            backed_up = _with_the_gaps(backed_up)
        return {*backed_up, *self.held, *(self.database.ids() if self.database else ())}

    def knows_newest(self) -> bool:
        return self.database is not None and self.database.knows_newest()

    def copies(self, game: int) -> list[Copy]:
        return [
            self.database.read(game) if self.database else UNREADABLE,
            self.backups.read(game) if self.backups else Copy({}),
            Copy.of(self.held.get(game, ())),
        ]


def _with_the_gaps(ids: set[int]) -> set[int]:
    """Even a deleted game leaves a record, so an id that is missing below another is lost."""
    return ids.union(range(1, max(ids, default=0)))


@contextmanager
def in_folder(folder: Path, held: Held, *, whatever_opens: bool = False) -> Iterator[Replicas]:
    """During a swap, the backups may still be those of the table that is being replaced."""
    file = database_in(folder)
    with salvaging(file, Database, whatever_opens=whatever_opens) as db:
        yield Replicas(Salvage(file, db), None if file.name == NEW else TextCopy(folder), held)
