"""Keeps the first copy of every record, with the summaries and the applied ids, in SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from companion.storage.carving import PAGE
from companion.storage.faults import DamageError, plain_errors
from companion.storage.header import APPLICATION, FORMAT, header_of
from companion.storage.records import Copy, Write, add_checksum, content_of, is_sound, place_of
from companion.storage.sqlite_file import SqliteFile

IN_MEMORY = Path(":memory:")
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
_WITH_A_LOG = (
    "journal_mode = WAL",
    f"wal_autocheckpoint = {_LOG_PAGES}",
    f"journal_size_limit = {2 * _LOG_PAGES * PAGE}",
)


class Database(SqliteFile):
    """It serves formats 2 and 3, which differ only in the events that their games may hold."""

    columns = (("records", "game step record"), ("games", "id summary"), ("applied", "id"))

    def create_tables(self) -> None:
        marks = (f"PRAGMA application_id = {APPLICATION}", f"PRAGMA user_version = {FORMAT}")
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

    def size(self) -> int:
        """Returns the bytes of the file, as if its write-ahead log had been emptied into it."""
        ((pages,),), ((size,),) = map(self.query, ("PRAGMA page_count", "PRAGMA page_size"))
        return int(pages * size)

    def empty_write_ahead_log(self) -> None:
        self.query("PRAGMA wal_checkpoint(TRUNCATE)")


def connect(path: Path, *, may_be_new: bool) -> Database:
    """Opens the file for the service, with every commit waiting for the disk."""
    if header_of(path).write_version > 2:
        raise DamageError(f"{path.name} is damaged.")
    with plain_errors(path):
        if not path.exists():
            path.touch(0o640)
    with _setting_up(path) as db:
        new = may_be_new and db.query("PRAGMA page_count")[0][0] <= 1
        if not new:
            db.check_tables()
        for pragma in (*_FOR_WRITING, *_WITH_A_LOG):
            db.query(f"PRAGMA {pragma}")
        if new:
            db.create_tables()
    return db


def create(path: Path) -> Database:
    """Makes an empty database, to be filled in one transaction."""
    with _setting_up(path) as db:
        for pragma in (*_FOR_WRITING, "journal_mode = MEMORY"):
            db.query(f"PRAGMA {pragma}")
        db.create_tables()
    return db


@contextmanager
def _setting_up(path: Path) -> Iterator[Database]:
    """Opens a database, and closes it again only if the block fails."""
    with plain_errors(path):
        db = Database(path, sqlite3.connect(path, check_same_thread=False))
    try:
        yield db
    except BaseException:
        db.close()
        raise
