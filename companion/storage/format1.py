"""Reads a database of format 1, and gives its rows as records of the current format."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from msgspec import DecodeError, Raw
from msgspec.json import decode, encode

from companion.games.registry import GAMES
from companion.storage.game_log import entries_decoder
from companion.storage.position import Mark
from companion.storage.records import (
    DELETED,
    SETTINGS,
    Copy,
    SettingsRecord,
    StepRecord,
    Tombstone,
    pack,
)
from companion.storage.sqlite_copy import DamageError, SqliteFile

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
