"""Reads a table's database of any format, as far as its damage allows."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from companion.errors import StorageError
from companion.storage.faults import DamageError, plain_errors
from companion.storage.header import APPLICATION, FORMAT, refuse_if_newer
from companion.storage.records import DELETED, SETTINGS, Copy, merge


class SqliteFile(ABC):
    """A subclass names its format's `columns`, and reads past damage without raising."""

    columns: tuple[tuple[str, str], ...] = ()

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path, self.connection = path, connection

    def close(self) -> None:
        self.connection.close()

    def query(self, sql: str, *values: object) -> list[Any]:
        with plain_errors(self.path):
            return self.connection.execute(sql, values).fetchall()

    def salvage(self, sql: str, *values: object) -> Iterator[Any]:
        """Yields the rows of a query, until it meets damage."""
        with suppress(DamageError), plain_errors(self.path):
            yield from self.connection.execute(sql, values)

    def answers(self, sql: str, *values: object) -> bool:
        with suppress(DamageError):
            self.query(sql, *values)
            return True
        return False

    @abstractmethod
    def ids(self) -> set[int]: ...

    @abstractmethod
    def read(self, game: int) -> Copy: ...

    @abstractmethod
    def summary(self, game: int) -> bytes | None:
        """Returns the game's summary as JSON, if it has a sound one."""

    def checked(self, game: int, *others: Copy) -> list[bytes]:
        """Returns a game's records. Raises DamageError if one is unsound, or a copy has more."""
        stored = self.read(game)
        records, whole, _ = merge(game, [stored, *others])
        listed = bool(stored.good) and game != SETTINGS and DELETED not in stored.good
        sound = whole and not stored.bad and not stored.open_ended
        if not sound or {*stored.good.values()} != {*records} or listed != bool(self.summary(game)):
            part = "the settings" if game == SETTINGS else f"game {game}"
            raise DamageError(f"{self.path.name} is damaged, in {part}.")
        return records

    def verify(self) -> None:
        self.check_structure()
        for game in self.ids():
            self.checked(game)

    def knows_newest(self) -> bool:
        return self.answers("SELECT max(id) FROM games")

    def has_sound_pages(self) -> bool:
        with suppress(DamageError):
            self.check_structure()
            return True
        return False

    def format(self) -> int | None:
        """Returns the format that the header names, or None if the file is not a table's."""
        ((application,),), ((version,),) = map(
            self.query, ("PRAGMA application_id", "PRAGMA user_version")
        )
        refuse_if_newer(self.path, application, version)
        return version if application == APPLICATION and 1 <= version <= FORMAT else None

    def check_structure(self) -> None:
        """Reads the whole file. This finds broken pages and indexes, but not a changed value."""
        if self.format() is None:
            raise DamageError(f"{self.path.name} is damaged, or does not hold a table's games.")
        self.require(self.query("PRAGMA integrity_check(1)") == [("ok",)])

    def check_columns(self) -> None:
        for table, names in self.columns:
            found = self.query("SELECT name FROM pragma_table_info(?)", table)
            self.require({name for (name,) in found} >= set(names.split()))

    def require(self, sound: object) -> None:
        if not sound:
            raise DamageError(f"{self.path.name} is damaged.")


F = TypeVar("F", bound=SqliteFile)


def read_only(path: Path, *, without_log: bool) -> sqlite3.Connection:
    with_log = not without_log and path.with_name(path.name + "-wal").exists()
    address = f"{path.resolve().as_uri()}?mode=ro{'' if with_log else '&immutable=1'}"
    return sqlite3.connect(address, uri=True)


@contextmanager
def reading(
    path: Path, kind: type[F], *, cut_off: bool = False, without_log: bool = False
) -> Iterator[F]:
    """Opens the file as it is at this moment, beside a running service or without one.

    Raises DamageError unless it has the tables of that kind. With `cut_off`, SQLite reads even a
    file that is shorter than its header says.
    """
    with plain_errors(path):
        file = kind(path, read_only(path, without_log=without_log))
    with closing(file):
        file.query(f"PRAGMA writable_schema = {int(cut_off)}")
        file.query("BEGIN")
        file.format()
        file.check_columns()
        yield file


@contextmanager
def salvaging(path: Path, kind: type[F], *, whatever_opens: bool = False) -> Iterator[F | None]:
    """Is like `reading`, but gives None for a file that is ruined, missing or of another kind.

    A file that the disk won't open may be sound, so that is an error unless `whatever_opens`. Then
    it is tried again without its write-ahead log, which may not open on a full disk.
    """
    file = None
    with ExitStack() as stack:
        with suppress(StorageError if whatever_opens else DamageError), plain_errors(path):
            if path.exists():
                file = stack.enter_context(reading(path, kind, cut_off=True))
        if file is None and whatever_opens:
            with suppress(StorageError):
                file = stack.enter_context(reading(path, kind, cut_off=True, without_log=True))
        yield file
