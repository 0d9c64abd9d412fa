"""Defines the SQLite file's format, opens it safely, and holds every query on it."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from companion.errors import StorageError
from companion.storage.records import Copy, add_checksum, content_of, is_sound, place_of

FILE = "table.sqlite3"
FORMAT = 2
_APPLICATION = int.from_bytes(b"PCDY")
_MAGIC = b"SQLite format 3\0"
_LOG_PAGES = 32  # The write-ahead log is emptied at this length, which suits a small disk too.
_LAST_ID = 2**62

_TABLES = (
    "CREATE TABLE records (game INTEGER, step INTEGER, record BLOB, UNIQUE (game, step))",
    "CREATE TABLE games (id INTEGER PRIMARY KEY, summary BLOB)",
    "CREATE TABLE applied (id BLOB PRIMARY KEY) WITHOUT ROWID",
)
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_IOERR_READ,
    sqlite3.SQLITE_IOERR_SHORT_READ,
    sqlite3.SQLITE_IOERR_CORRUPTFS,
)
_GARBLED = ("Could not decode to UTF-8", "unsupported file format")  # These have no code.
_SIGNS_OF_A_BUG = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISUSE)


class DamageError(StorageError):
    """The file is not what was written to it."""


class NewerFormatError(StorageError):
    """A later version of the companion wrote the file."""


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
        if (header := file.read(100)).startswith(_MAGIC):
            return header
    return b""


def refuse_if_newer(path: Path) -> None:
    """Looks at the header alone, so that a newer version's file is left as it is."""
    header = _header(path)
    _refuse_if_newer(path, int.from_bytes(header[68:72]), int.from_bytes(header[60:64]))


def _refuse_if_newer(path: Path, application: int, version: int) -> None:
    flipped_bit = version != FORMAT + 1 and ((version ^ FORMAT) & 0xFFFFFFFF).bit_count() == 1
    if application == _APPLICATION and version > FORMAT and not flipped_bit:
        raise NewerFormatError(
            f"{path} was written by a newer version (format {version}; this one reads {FORMAT}). "
            "Upgrade the companion."
        )


class Write(NamedTuple):
    """A write is what one transaction stores."""

    game: int
    records: Sequence[bytes] = ()
    summary: bytes | None = None
    keys: Iterable[str] = ()
    replaces: bool = False
    """The write replaces all that was stored of the game."""


class SqliteFile:
    """An SQLite file of any format is used through this class, which raises only StorageError."""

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
    """A database is an open SQLite file in the current format."""

    columns = (("records", "game step record"), ("games", "id summary"), ("applied", "id"))

    def create_tables(self) -> None:
        marks = (f"PRAGMA application_id = {_APPLICATION}", f"PRAGMA user_version = {FORMAT}")
        for statement in ("BEGIN", *marks, *_TABLES, "COMMIT"):
            self.query(statement)

    def check_tables(self) -> None:
        tables = self.query("SELECT sql FROM sqlite_master WHERE type = 'table' AND sql NOT NULL")
        self.require(self.format() == FORMAT and {sql for (sql,) in tables} >= set(_TABLES))

    def check_structure(self) -> None:
        super().check_structure()
        self.check_tables()
        self.require(all(is_sound(key) for (key,) in self.salvage("SELECT id FROM applied")))

    def ids(self) -> set[int]:
        queries = ("SELECT id FROM games", "SELECT DISTINCT game FROM records")
        return {game for sql in queries for (game,) in self.salvage(sql) if type(game) is int}

    def newest(self) -> int:
        """Returns the highest id that a game has had, or 0."""
        ((game,),) = self.query("SELECT coalesce(max(game), 0) FROM records")
        self.require(type(game) is int)
        return int(game)

    def read(self, game: int) -> Copy:
        good, bad = {}, set()
        for step, record in self.salvage("SELECT step, record FROM records WHERE game = ?", game):
            if not is_sound(record):
                bad.add(step)
            elif (place := place_of(record)).game == game:
                good[place.step] = record
        return Copy(good, frozenset(bad))

    def summary(self, game: int) -> bytes | None:
        """Returns the game's summary as JSON, if it has a sound one."""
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
    """Opens the file for the service. An older format counts as damage, which a rebuild mends."""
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
        db.query("PRAGMA journal_mode = WAL")
        db.query("PRAGMA synchronous = FULL")  # With NORMAL, a power cut can take back a commit.
        db.query(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
        db.query(f"PRAGMA journal_size_limit = {2 * _LOG_PAGES * 4096}")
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
        db.query("PRAGMA journal_mode = MEMORY")
        db.create_tables()
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def reading(path: Path, *, without_log: bool = False) -> Iterator[SqliteFile]:
    """Opens the file as it is at this moment, beside a running service or without one."""
    with plain_errors(path):
        with_log = not without_log and path.with_name(path.name + "-wal").exists()
        address = f"{path.resolve().as_uri()}?mode=ro{'' if with_log else '&immutable=1'}"
        file = SqliteFile(path, sqlite3.connect(address, uri=True))
    with closing(file):
        file.query("BEGIN")
        file.format()
        yield file
