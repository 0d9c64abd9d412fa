"""Defines the SQLite file's format, opens it safely, and holds every query on it."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from companion.errors import StorageError
from companion.storage.carving import PAGE
from companion.storage.records import (
    DELETED,
    SETTINGS,
    Copy,
    SettingsRecord,
    add_checksum,
    content_of,
    is_sound,
    merge,
    pack,
    place_of,
)

FILE = "table.sqlite3"
FORMAT = 3
_APPLICATION = int.from_bytes(b"PCDY")
MAGIC = b"SQLite format 3\0"
_LOG_PAGES = 32  # The write-ahead log is emptied at this length, which suits a small disk too.
_LAST_ID = 2**62

_TABLES = (
    "CREATE TABLE records (game INTEGER, step INTEGER, record BLOB, UNIQUE (game, step))",
    "CREATE TABLE games (id INTEGER PRIMARY KEY, summary BLOB)",
    "CREATE TABLE applied (id BLOB PRIMARY KEY) WITHOUT ROWID",
)
_FOR_WRITING = (
    f"page_size = {PAGE}",
    "synchronous = FULL",  # With NORMAL, a power cut can take back a commit.
    "fullfsync = ON",  # Without this, a Mac leaves a commit in the drive's own cache.
    "secure_delete = ON",  # What was replaced or deleted is not left for a repair to find.
)
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_IOERR_READ,
    sqlite3.SQLITE_IOERR_SHORT_READ,
    sqlite3.SQLITE_IOERR_CORRUPTFS,
)
_GARBLED = ("Could not decode to UTF-8", "unsupported file format")  # These have no code.
_SIGNS_OF_A_BUG = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_MISUSE,
)


class DamageError(StorageError):
    """The file is not what was written to it."""


class NewerFormatError(StorageError):
    """The file is left as it is, since a repair would drop what this version can't read."""


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    """Turns the disk's and SQLite's errors into sentences that name the file."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_MISUSE)
        garbled = isinstance(error, UnicodeDecodeError) or str(error).startswith(_GARBLED)
        if garbled or code in _SIGNS_OF_DAMAGE or code & 0xFF in _SIGNS_OF_DAMAGE:
            raise DamageError(f"{path.name} is damaged.") from error
        if code & 0xFF in _SIGNS_OF_A_BUG:
            raise
        raise StorageError(_cannot_use(path, str(error))) from error
    except OSError as error:
        raise StorageError(_cannot_use(path, error.strerror or str(error))) from error


def _cannot_use(path: Path, cause: str) -> str:
    return f"Can't use {path}: {cause}. Check that the disk has room and that you may write there."


def _header(path: Path) -> bytes:
    """Reads the file's header.

    Closing a file drops the process's locks on it, so call this only while SQLite does not have it
    open.
    """
    with suppress(OSError), path.open("rb") as file:
        if (header := file.read(100)).startswith(MAGIC):
            return header
    return b""


def refuse_if_newer(path: Path) -> None:
    """Looks at the header alone, so that a newer version's file is left as it is."""
    header = _header(path)
    _refuse_if_newer(path, int.from_bytes(header[68:72]), int.from_bytes(header[60:64]))


def _refuse_if_newer(path: Path, application: int, version: int) -> None:
    if application == _APPLICATION and version > FORMAT:
        raise NewerFormatError(
            f"{path} was written by a newer version (format {version}; this one reads {FORMAT}). "
            "Upgrade the companion."
        )


def is_cut_off(path: Path) -> bool:
    """Says whether the file is shorter than its header says. SQLite must not have it open."""
    with plain_errors(path):
        return path.stat().st_size < int.from_bytes(_header(path)[28:32]) * PAGE


def is_foreign(path: Path) -> bool:
    """Says whether a sound database has neither our mark nor a table of games."""
    if int.from_bytes(_header(path)[68:72]) == _APPLICATION:
        return False
    with plain_errors(path), closing(_read_only(path, without_log=True)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return not names >= {"games", "applied"}


class Write(NamedTuple):
    game: int
    records: Sequence[bytes] = ()
    summary: bytes | None = None
    keys: Iterable[str] = ()
    replaces: bool = False
    """The write replaces all that was stored of the game."""

    @classmethod
    def of_settings(cls, old: SettingsRecord, **changes: Any) -> "Write":
        record = SettingsRecord(SETTINGS, old.step + 1, old.values | changes)
        return cls(SETTINGS, [pack(record)], replaces=True)


class SqliteFile(ABC):
    """Raises StorageError for the faults of the disk and the file, and lets a bad query's pass."""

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
        _refuse_if_newer(self.path, application, version)
        return version if application == _APPLICATION and 1 <= version <= FORMAT else None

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


class Database(SqliteFile):
    """Reads formats 2 and 3, which differ only in the events that their games may hold."""

    columns = (("records", "game step record"), ("games", "id summary"), ("applied", "id"))

    def create_tables(self) -> None:
        marks = (f"PRAGMA application_id = {_APPLICATION}", f"PRAGMA user_version = {FORMAT}")
        for statement in ("BEGIN", *marks, *_TABLES, "COMMIT"):
            self.query(statement)

    def check_tables(self) -> None:
        tables = self.query("SELECT sql FROM sqlite_master WHERE type = 'table' AND sql NOT NULL")
        self.require(self.format() in (2, FORMAT) and {sql for (sql,) in tables} >= set(_TABLES))

    def check_structure(self) -> None:
        super().check_structure()
        self.check_tables()
        self.require(all(is_sound(key) for (key,) in self.salvage("SELECT id FROM applied")))

    def ids(self) -> set[int]:
        queries = (
            "SELECT id FROM games",
            "SELECT DISTINCT game FROM records",
            "SELECT max(id) FROM games",
        )
        return {game for sql in queries for (game,) in self.salvage(sql) if type(game) is int}

    def newest(self) -> int:
        """Returns the highest id that a game has had, or 0."""
        ((game,),) = self.query("SELECT coalesce(max(game), 0) FROM records")
        self.require(type(game) is int)
        return int(game)

    def read(self, game: int) -> Copy:
        try:
            rows = self.query("SELECT step, record FROM records WHERE game = ?", game)
            open_ended = False
        except DamageError:
            rows, open_ended = self._rows_around_damage(game)
        good, bad = {}, set()
        for step, record in rows:
            if not is_sound(record):
                bad.add(step)
            elif (place := place_of(record)).game == game:
                good[place.step] = record
        return Copy(good, frozenset(bad), open_ended)

    def _rows_around_damage(self, game: int) -> tuple[list[Any], bool]:
        """Reads the index from both ends, and each row by itself. Says if the end is hidden."""
        index = "SELECT step, rowid FROM records WHERE game = ? ORDER BY step"
        places = {*self.salvage(index, game), *self.salvage(f"{index} DESC", game)}
        one = "SELECT record FROM records WHERE rowid = ?"
        rows = [(step, *next(self.salvage(one, row), (None,))) for step, row in places]
        return rows, not self.answers(f"{index} DESC LIMIT 1", game)

    def has_steps(self, game: int) -> bool:
        return bool(self.query("SELECT 1 FROM records WHERE game = ? AND step = 0", game))

    def summary(self, game: int) -> bytes | None:
        for (summary,) in self.salvage("SELECT summary FROM games WHERE id = ?", game):
            if is_sound(summary) and content_of(summary).startswith(b'{"id":%d,' % game):
                return content_of(summary)
        return None

    def summaries(self, limit: int, before: int | None) -> list[bytes]:
        sql = "SELECT summary FROM games WHERE id < ? ORDER BY id DESC LIMIT ?"
        rows = self.query(sql, _LAST_ID if before is None else before, limit)
        self.require(all(is_sound(summary) for (summary,) in rows))
        return [content_of(summary) for (summary,) in rows]

    def was_applied(self, key: str) -> bool:
        return bool(self.query("SELECT 1 FROM applied WHERE id = ?", add_checksum(key.encode())))

    def applied(self) -> Iterator[str]:
        rows = self.salvage("SELECT id FROM applied")
        return (content_of(key).decode() for (key,) in rows if is_sound(key))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with plain_errors(self.path), self.connection:
            yield

    def write(self, write: Write) -> None:
        """Stores a write. Call this within a transaction."""
        db, game = self.connection, write.game
        if write.replaces:
            db.execute("DELETE FROM records WHERE game = ?", (game,))
            db.execute("DELETE FROM games WHERE id = ?", (game,))
        rows = ((game, place_of(record).step, record) for record in write.records)
        db.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)
        if write.summary:
            db.execute("REPLACE INTO games VALUES (?, ?)", (game, write.summary))
        keys = ((add_checksum(key.encode()),) for key in write.keys)
        db.executemany("INSERT OR IGNORE INTO applied VALUES (?)", keys)

    def empty_write_ahead_log(self) -> None:
        self.query("PRAGMA wal_checkpoint(TRUNCATE)")


def connect(path: Path, *, may_be_new: bool) -> Database:
    """Opens the file for the service, with every commit waiting for the disk."""
    if _header(path)[18:19] > b"\2":  # SQLite would take the file for a read-only one.
        raise DamageError(f"{path.name} is damaged.")
    with plain_errors(path):
        if not path.exists():
            path.touch(0o640)
        db = Database(path, sqlite3.connect(path, check_same_thread=False))
    try:
        new = may_be_new and db.query("PRAGMA page_count")[0][0] <= 1
        if not new:
            db.check_tables()
        for pragma in (*_FOR_WRITING, "journal_mode = WAL"):
            db.query(f"PRAGMA {pragma}")
        db.query(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
        db.query(f"PRAGMA journal_size_limit = {2 * _LOG_PAGES * PAGE}")
        if new:
            db.create_tables()
    except BaseException:
        db.close()
        raise
    return db


def create(path: Path | None) -> Database:
    """Makes an empty database, to be filled in one transaction. With no path it is in memory."""
    with plain_errors(path or Path(FILE)):
        connection = sqlite3.connect(path or ":memory:", check_same_thread=False)
    db = Database(path or Path(FILE), connection)
    try:
        for pragma in (*_FOR_WRITING, "journal_mode = MEMORY"):
            db.query(f"PRAGMA {pragma}")
        db.create_tables()
    except BaseException:
        db.close()
        raise
    return db


F = TypeVar("F", bound=SqliteFile)


@contextmanager
def reading(
    path: Path, kind: type[F], *, cut_off: bool = False, without_log: bool = False
) -> Iterator[F]:
    """Opens the file as it is at this moment, beside a running service or without one.

    Raises DamageError unless it has the tables of that kind. With `cut_off`, SQLite reads even a
    file that is shorter than its header says.
    """
    with plain_errors(path):
        file = kind(path, _read_only(path, without_log=without_log))
    with closing(file):
        file.query(f"PRAGMA writable_schema = {int(cut_off)}")
        file.query("BEGIN")
        file.format()
        file.check_columns()
        yield file


def _read_only(path: Path, *, without_log: bool) -> sqlite3.Connection:
    with_log = not without_log and path.with_name(path.name + "-wal").exists()
    address = f"{path.resolve().as_uri()}?mode=ro{'' if with_log else '&immutable=1'}"
    return sqlite3.connect(address, uri=True)
