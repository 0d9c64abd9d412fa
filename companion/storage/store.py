"""The Table's one way to the disk: the settings, each game's edits, and the applied ids."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.json import decode, encode

from companion.errors import NotFoundError, StorageError
from companion.games.rows import Edit, Json, Row, Setup
from companion.storage.database import Database
from companion.storage.pair import Pair
from companion.storage.records import (
    APPLIED,
    EDITS,
    GAMES,
    HEAD,
    PER_GAME,
    Entry,
    Head,
    Record,
    applied_key,
    decoded,
    deflate,
    game_records,
)
from companion.storage.repair import damage_notice
from companion.words import Message, say

MAINTENANCE_SECONDS = 2.0

logger = logging.getLogger(__name__)


class Held(NamedTuple):
    """The game that was last played is in memory too, which makes a third copy."""

    game: int
    entry: Entry
    contents: list[bytes]


class Store:
    """A method that raises StorageError has changed no game and no setting."""

    def __init__(self, folder: Path) -> None:
        self.when_changed: Callable[[], None] = lambda: None
        """Called under the lock when the notices may have changed, and after a repair."""
        self.repairs = 0
        """Grows whenever what is stored may no longer be what was loaded."""
        self.settings: dict[str, Any] = {}
        self._unsaved: Json = {}
        self._head, self._starting, self._just_ended = Head(""), False, 0
        self._held: Held | None = None
        self._pair = Pair(folder, self._records_held, self._reread)
        self.lock, self.close = self._pair.lock, self._pair.close
        try:
            with self.starting():
                self._pair.use(Database.head)
                self.epoch = self._pair.folder.next_epoch(self.settings.get("epoch", 0))
                self.set_settings(epoch=self.epoch)
        except BaseException:
            self.close()
            raise
        threading.Thread(target=self._maintain, name="store", daemon=True).start()

    @property
    def notices(self) -> dict[str, Message]:
        damage = self.settings.get("damage")
        return self._pair.notices | ({"damage": damage_notice(damage)} if damage else {})

    @contextmanager
    def starting(self) -> Iterator[None]:
        """Within this, a setting that the disk refuses stays in memory, to be saved later."""
        with self.lock:
            before, self._starting = self._starting, True
            try:
                yield
            finally:
                self._starting = before

    def set_settings(self, **values: Any) -> None:
        with self.lock:
            try:
                self.commit(settings=values)
            except StorageError:
                if not self._starting:
                    raise
                self._unsaved, self.settings = self._unsaved | values, self.settings | values

    def newest(self) -> int:
        """Returns the highest id that a game has had, or 0."""
        return self._head.newest

    def was_applied(self, key: str | None) -> bool:
        """Asks the spare too, since the first file may have damage that has not been found yet."""
        if key is None:
            return False
        number = applied_key(key)
        with self.lock:
            found = self._pair.use(lambda db: db.has(APPLIED, number))
            with suppress(StorageError):
                found = found or bool(self._pair.spare and self._pair.spare.has(APPLIED, number))
        return found

    def load(self, game: int) -> tuple[Setup, list[Edit[Row]]]:
        with self.lock:
            held = self._pair.use(lambda db: self._read(db, game))
            if not held.contents:
                raise NotFoundError(say("game-not-found", game=str(game)))
            self._held, contents = self._held or held, held.contents.copy()
        return decoded(contents)

    def summaries(self, limit: int, before: int | None = None) -> list[Json]:
        """Returns the newest first, or all of them for a limit of -1."""

        def read(db: Database) -> list[Json]:
            first = self.newest() if before is None else min(before - 1, self.newest())
            entries = map(db.entry, range(first, 0, -1))
            found = (
                e.summary | {"damaged": True} if e.damaged else e.summary
                for e in entries
                if e.summary
            )
            return list(islice(found, None if limit < 0 else limit))

        return self._pair.use(read)

    def commit(
        self,
        *,
        game: int = 0,
        setup: Setup | None = None,
        edit: Edit[Row] | None = None,
        summary: Json | None = None,
        key: str | None = None,
        settings: Json | None = None,
        delete: int | None = None,
    ) -> None:
        """Writes one transaction, which is on the disk when this returns.

        `setup` starts a game, `edit` and `summary` belong to `game`, `key` is an id that must not
        count again, `settings` are merged in, and `delete` is a game's id.
        """
        game = setup.id if setup else game
        added = [deflate(each) for each in (setup, edit) if each]

        def write(db: Database) -> None:
            records: list[Record] = [(APPLIED, applied_key(key), b"")] if key else []
            head, held = self._head, self._held
            if added or summary:
                held = self._extended(db, game, setup, edit, summary)
                first = game * PER_GAME + len(held.contents)
                records += [(EDITS, first + n, content) for n, content in enumerate(added)]
                records.append((GAMES, game, encode(held.entry)))
                records += [(GAMES, -game, added[0])] if setup else []
            if delete is not None:
                old = db.entry(delete) if 0 < delete <= head.newest else Entry()
                if not old.summary:
                    raise NotFoundError(say("game-not-found", game=str(delete)))
                records.append((GAMES, delete, encode(Entry(old.version + 1))))
            if setup or settings is not None:
                values = decode(encode(self.settings | (settings or {})))
                head = Head(head.family, head.version + 1, max(head.newest, game), values)
                records.append((GAMES, HEAD, encode(head)))
            self._pair.commit(db, records, delete)
            if held:
                held.contents.extend(added)
            self._held = None if held and held.game == delete else held
            if head is not self._head:
                self._head, self.settings, self._unsaved = head, head.settings, {}

        with self.lock:
            try:
                self._pair.use(write)
            except StorageError:
                self.when_changed()
                raise
            if summary and summary["phase"] == "over":
                self._just_ended = game

    def _extended(
        self,
        db: Database,
        game: int,
        setup: Setup | None,
        edit: Edit[Row] | None,
        summary: Json | None,
    ) -> Held:
        """Returns a game with its new entry. A wrong number is refused, or it would be a gap."""
        held = self._held if self._held and self._held.game == game else self._read(db, game)
        old, records = held.entry, held.entry.records + bool(setup)
        follows = game == self.newest() + 1 if setup else records > 0
        if not follows or (edit and edit.number != records):
            raise ValueError(f"That is not the next record of game {game}.")
        entry = Entry(old.version + 1, records + bool(edit), summary or old.summary, old.damaged)
        return Held(game, entry, held.contents)

    def _read(self, db: Database, game: int) -> Held:
        return Held(game, *db.game(game)) if 0 < game <= self.newest() else Held(game, Entry(), [])

    def _records_held(self) -> list[Record]:
        head = [(GAMES, HEAD, encode(self._head))] if self._head.family else []
        return head + (game_records(*self._held) if self._held else [])

    def _reread(self, db: Database) -> None:
        self._head, self._held, self.repairs = db.head(), None, self.repairs + 1
        self.settings = self._head.settings | self._unsaved
        self.when_changed()

    def _maintain(self) -> None:
        """Logs a mistake in the program once, however often it comes again, and goes on."""
        logged: set[str] = set()
        while not self._pair.closed.wait(MAINTENANCE_SECONDS):
            for task in (self._pair.maintain, self._catch_up):
                try:
                    with suppress(StorageError):  # The notices tell of these.
                        task()
                except Exception as error:
                    if repr(error) not in logged:
                        logged.add(repr(error))
                        logger.exception("Looking after the stored games failed, and goes on.")

    def _catch_up(self) -> None:
        with self.lock:
            if self._pair.closed.is_set():
                return
            game, self._just_ended = self._just_ended, 0
            if game:
                self._pair.use(lambda db: self._read(db, game))
            if self._unsaved and "disk" not in self.notices:
                self.set_settings()
            self.when_changed()
