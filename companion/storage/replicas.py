"""Gathers every place that may hold a table's records, however damaged each is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol, TypeVar

from companion.errors import StorageError
from companion.storage.carving import Carver
from companion.storage.records import SETTINGS, UNREADABLE, Copy
from companion.storage.sqlite_copy import DamageError, Database, SqliteFile, plain_errors, reading
from companion.storage.swap import database_in, is_swapping
from companion.storage.text_copy import TextCopy

Held = Mapping[int, Sequence[bytes]]
"""A running table has these records in its memory, by game."""
F = TypeVar("F", bound=SqliteFile)


class Source(Protocol):
    """Gives what it can of a database, and never raises DamageError."""

    def ids(self) -> set[int]: ...

    def read(self, game: int) -> Copy: ...

    def summary(self, game: int) -> bytes | None: ...

    def applied(self) -> Iterator[str]: ...

    def knows_newest(self) -> bool:
        """Says whether `ids` is sure to hold the newest game."""


class Salvage:
    """Asks SQLite for a file's records, and carves out the rest if its pages are broken."""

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
        """Lists the copies by how far they are trusted, so the database's comes first."""
        return [
            self.database.read(game) if self.database else UNREADABLE,
            self.backups.read(game) if self.backups else Copy({}),
            Copy.of(self.held.get(game, ())),
        ]


def _with_the_gaps(ids: set[int]) -> set[int]:
    """Even a deleted game leaves a record, so an id that is missing below another is lost."""
    return ids.union(range(1, max(ids, default=0)))


@contextmanager
def opening(kind: type[F], *, whatever_opens: bool = False) -> Iterator[Callable[[Path], F | None]]:
    """Gives a function that opens a database, or returns None for one that is ruined or missing.

    A file that the disk won't open may be sound, so that is an error unless `whatever_opens`.
    """
    with ExitStack() as files:

        def opened(path: Path) -> F | None:
            with suppress(StorageError if whatever_opens else DamageError):
                with plain_errors(path):
                    found = path.exists()
                return files.enter_context(reading(path, kind, cut_off=True)) if found else None
            with suppress(StorageError):  # On a full disk the write-ahead log may not open.
                if whatever_opens:
                    return files.enter_context(reading(path, kind, cut_off=True, without_log=True))
            return None

        yield opened


@contextmanager
def in_file(file: Path, *, whatever_opens: bool = False) -> Iterator[Replicas]:
    with opening(Database, whatever_opens=whatever_opens) as opened:
        yield Replicas(Salvage(file, opened(file)))


@contextmanager
def in_folder(folder: Path, held: Held, *, whatever_opens: bool = False) -> Iterator[Replicas]:
    """During a swap, the backups may still be those of the table that is being replaced."""
    with in_file(database_in(folder), whatever_opens=whatever_opens) as found:
        yield Replicas(found.database, None if is_swapping(folder) else TextCopy(folder), held)
