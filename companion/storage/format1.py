"""Reads a database of format 1 and its backups, and gives their rows as records of today."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Raw
from msgspec.json import decode, encode

from companion.games.registry import GAMES
from companion.storage.data_folder import BACKUPS, FILE
from companion.storage.faults import DamageError
from companion.storage.game_log import entries_decoder
from companion.storage.position import Mark
from companion.storage.records import (
    DELETED,
    SETTINGS,
    UNREADABLE,
    Copy,
    SettingsRecord,
    StepRecord,
    Tombstone,
    merge,
    pack,
)
from companion.storage.replicas import Replicas
from companion.storage.sqlite_copy import Database
from companion.storage.sqlite_file import SqliteFile, salvaging
from companion.storage.swap import database_in
from companion.storage.text_copy import TextCopy

_UNDECODABLE = (DecodeError, ValueError, TypeError, LookupError)
"""Decoding a row that has been altered can raise any of these. No rule of a game is run on it."""


class Format1(SqliteFile):
    """Format 1 has no checksums, so a row counts as sound if it can be decoded."""

    columns = (
        ("games", "id kind started summary"),
        ("log", "game step cause mark head kept added observation"),
        ("settings", "name value"),
        ("applied", "id"),
    )

    def ids(self) -> set[int]:
        queries = ("SELECT id FROM games", "SELECT DISTINCT game FROM log")
        found = {game for sql in queries for (game,) in self.salvage(sql) if type(game) is int}
        return {SETTINGS, *found, *range(self._newest() + 1)}

    def _newest(self) -> int:
        """Returns the highest id that a game has had.

        It is stored twice, and damage may raise either copy.
        """
        sql = """SELECT min(seq, CAST(CAST(value AS TEXT) AS INTEGER))
            FROM sqlite_sequence, settings WHERE settings.name = 'game'"""
        return max((game for (game,) in self.salvage(sql) if type(game) is int), default=0)

    def read(self, game: int) -> Copy:
        if game == SETTINGS:
            return self._settings()
        kinds = [kind for (kind,) in self.salvage("SELECT kind FROM games WHERE id = ?", game)]
        sql = "SELECT step, cause, mark, head, kept, added, observation FROM log"
        by_index, by_scan = (f"{sql} {way} WHERE game = ?" for way in ("", "NOT INDEXED"))
        open_ended = not self.answers(by_index, game)
        scanned = self.salvage(by_scan, game) if open_ended else ()
        good, bad = {}, set()
        for step, *row in chain(scanned, self.salvage(by_index, game)):
            try:
                kinds = kinds or [decode(row[0])["start"]["kind"]]  # The first step names it too.
                good[step] = pack(_converted(game, step, kinds[0], *row))
            except _UNDECODABLE:
                bad.add(step)
        if not good and not bad and kinds:
            bad.add(0)
        if not good and not bad and self._was_deleted(game):
            good[DELETED] = pack(Tombstone(game, DELETED))
        return Copy(good, frozenset(bad), open_ended)

    def _was_deleted(self, game: int) -> bool:
        sql = "SELECT count(*) FROM games WHERE id = ?"
        return game <= self._newest() and list(self.salvage(sql, game)) == [(0,)]

    def _settings(self) -> Copy:
        with suppress(DamageError, *_UNDECODABLE):
            values = {name: decode(value) for name, value in self.query("SELECT * FROM settings")}
            values.pop("game", None)
            if "epoch" in values and all(isinstance(name, str) for name in values):
                return Copy.of([pack(SettingsRecord(SETTINGS, 0, values))])
        return Copy({}, frozenset({0}))

    def summary(self, game: int) -> bytes | None:
        sql = "SELECT kind, started, summary FROM games WHERE id = ?"
        for kind, started, summary in self.salvage(sql, game):
            with suppress(*_UNDECODABLE):
                return encode({"id": game, "kind": kind, "started": started, **decode(summary)})
        return None

    def applied(self) -> Iterator[str]:
        return (key for (key,) in self.salvage("SELECT id FROM applied") if isinstance(key, str))


def _converted(game: int, step: int, kind: str, *row: Any) -> StepRecord:
    cause, mark, head, kept, added, observation = row
    if min(step, kept) < 0:
        raise ValueError("A count is negative.")
    decode(mark, type=Mark)
    decode(head, type=GAMES[kind].state)
    entries_decoder(kind).decode(added)
    cause, mark, head, added = (Raw(encode(decode(part))) for part in (cause, mark, head, added))
    observed = observation and encode(decode(observation)).decode()
    return StepRecord(game, step, kind, cause, mark, head, kept, added, observation=observed)


@dataclass
class WithWholeBackups(Replicas):
    """Format 1 kept its backups through a restore, so the older ones may be another table's."""

    database: Format1 | None
    older: tuple[Format1, ...] = ()
    needed_mending: bool = False
    """The database had a flaw in one of the games that have been read so far."""

    def was_damaged(self) -> bool:
        return self.needed_mending or not (self.database and self.database.has_sound_pages())

    def ids(self) -> set[int]:
        return super().ids().union(*(file.ids() for file in self.older[:1]))

    def copies(self, game: int) -> list[Copy]:
        """Goes back through the backups only until the game is whole."""
        copies = [self.database.read(game) if self.database else UNREADABLE]
        merged = merge(game, copies)
        for file in self.older:
            copy = file.read(game)
            copies.append(Copy({}) if DELETED in copy.good and self.database else copy)
            if (merged := merge(game, copies)).records and merged.whole:
                break
        self.needed_mending |= copies[0] != Copy.of(merged.records)
        return copies


def is_in(folder: Path, *, whatever_opens: bool = False) -> bool:
    """The tables say which format it is, or the backups do if the database is ruined."""
    for kind in (Database, Format1):
        with salvaging(database_in(folder), kind, whatever_opens=whatever_opens) as db:
            if db:
                return kind is Format1
    return bool(_whole_backups(folder)) and not TextCopy(folder).ids()


@contextmanager
def in_folder(folder: Path, *, whatever_opens: bool = False) -> Iterator[WithWholeBackups]:
    with ExitStack() as stack:
        database, *older = (
            stack.enter_context(salvaging(file, Format1, whatever_opens=whatever_opens))
            for file in (folder / FILE, *_whole_backups(folder))
        )
        yield WithWholeBackups(database, older=tuple(filter(None, older)))


def _whole_backups(folder: Path) -> list[Path]:
    """Format 1 kept copies of the whole database. They are listed newest first."""
    with suppress(OSError):
        return sorted((folder / BACKUPS).glob("backup-*.sqlite3"), reverse=True)
    return []
