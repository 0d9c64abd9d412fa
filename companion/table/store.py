"""Keeps the database usable: through a full disk, a damaged file and a pulled plug."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from companion.errors import NotFoundError, StorageError
from companion.games.rules import Game, Json, Rules
from companion.table import backups, database, log, settings
from companion.table.database import DamageError
from companion.table.folder import Folder

_CHECKED_AT_ONCE = 2_000_000  # bytes; a larger file is checked while play goes on
_CHORES_SECONDS = 2.0
_DISK_TROUBLE = (
    "The table can't save, because its disk is full or read-only. Nothing counts until there is "
    "room; then enter any 7 that was rolled meanwhile."
)

logger = logging.getLogger(__name__)


class Store:
    """The open database, its settings and the game in play. Hold `lock` to use them."""

    def __init__(self, path: Path) -> None:
        self.lock = threading.RLock()
        self.when_changed: Callable[[], None] = lambda: None
        """Called, under the lock, when the store itself has changed the notices or the game."""
        self.settings: dict[str, Any] = {}
        self.position: log.Position | None = None
        self.pictures: dict[int, bytes] = {}
        self.writable = True
        self._unchecked = self._backup_due = self._closed = False
        self._wake = threading.Event()
        self._db: sqlite3.Connection | None = None
        self.folder = Folder(path)
        try:
            self._open()
            with database.plain_errors(path), self._connection as db:
                self.epoch = self.folder.next_epoch(self.settings.get("epoch", 0))
                settings.write(db, epoch=self.epoch)
        except BaseException:
            self._disconnect()
            self.folder.close()
            raise
        self._chores = threading.Thread(target=self._do_chores, name="store", daemon=True)
        self._chores.start()

    @property
    def notices(self) -> dict[str, str]:
        both = {"disk": not self.writable and _DISK_TROUBLE, "damage": self.settings.get("damage")}
        return {code: text for code, text in both.items() if text}

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self.lock:
            try:
                with database.plain_errors(self.folder.database):
                    yield self._connection
            except DamageError as error:
                self._recover()
                self.when_changed()
                raise StorageError(self.settings["damage"]) from error

    @contextmanager
    def writing(self, **changed_settings: Any) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when the block ends."""
        with self.reading() as db:
            try:
                with database.plain_errors(self.folder.database), db:
                    if changed_settings:
                        settings.write(db, **changed_settings)
                    yield db
            except DamageError:
                raise
            except StorageError as error:
                if self.writable:
                    logger.warning("%s", error)
                    self.writable = False
                    self.when_changed()
                raise StorageError(_DISK_TROUBLE) from error
            self.settings |= changed_settings
            self.writable = True

    @contextmanager
    def starting(self) -> Iterator[None]:
        with self.lock:
            yield

    def set_settings(self, **values: Any) -> None:
        with self.writing(**values):
            pass

    def was_applied(self, key: str | None) -> bool:
        with self.reading() as db:
            return log.was_applied(db, key)

    def note_applied(self, key: str | None) -> None:
        if key:
            with self.writing() as db:
                log.note_applied(db, key)

    def start_game(
        self, rules: Rules[Any], game: Game, mark: log.Mark, cause: Json, key: str | None
    ) -> log.Position:
        with self.writing() as db:
            position = log.Position(log.add_game(db, rules.kind, mark.date), 0, rules, game, mark)
            log.append(db, None, position, cause)
            log.note_applied(db, key)
            settings.write(db, game=position.id)
        self.position = position
        self.pictures.clear()
        return position

    def append(
        self,
        after: log.Position,
        cause: Json,
        key: str | None = None,
        observation: bytes | None = None,
        *,
        base: int | None = None,
        pictures: dict[int, bytes] | None = None,
    ) -> None:
        before = self.last_position(after.id)
        with self.writing() as db:
            log.append(db, before, after, cause, observation)
            log.note_applied(db, key)
        if before is self.position:
            self.position = after
            self.pictures |= pictures or {}
        if after.view["phase"] == "over":
            self.back_up_soon()

    def last_position(self, game: int) -> log.Position:
        if self.position and self.position.id == game:
            return self.position
        with self.reading() as db:
            if position := log.load(db, game):
                return position
        raise NotFoundError(f"There is no game {game}.")

    def position_at(self, step: int) -> log.Position:
        with self.reading() as db:
            if position := self.position and log.load(db, self.position.id, step):
                return position
        raise NotFoundError("No game has been started.")

    def observations(self, after_step: int) -> list[bytes]:
        with self.reading() as db:
            return log.observations(db, self.position.id if self.position else 0, after_step)

    def delete_game(self, game: int) -> None:
        with self.writing() as db:
            if not log.delete_game(db, game):
                raise NotFoundError(f"There is no game {game}.")
        if self.position and self.position.id == game:
            self.position = None

    def back_up_soon(self) -> None:
        self._backup_due = True
        self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self._chores.join(timeout=1)
        with self.lock:
            self._disconnect()
            self.folder.close()

    @property
    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            raise StorageError("The table's data is not open.")
        return self._db

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _open(self) -> None:
        path = self.folder.database
        with database.plain_errors(path):
            size = path.stat().st_size if path.exists() else 0
        self._unchecked = size > _CHECKED_AT_ONCE
        try:
            if size == 0 and backups.backups_in(self.folder.path):
                raise DamageError
            self._load()
            if not self._unchecked:
                database.verify(path)
        except DamageError:
            self._recover()

    def _load(self) -> None:
        self._db = db = self._db or database.connect(self.folder.database)
        with database.plain_errors(self.folder.database):
            self.settings = settings.read_all(db)
            self.position = log.load(db, self.settings.get("game") or 0)

    def _recover(self) -> None:
        # What the service runs on stays, so that no screen is locked out.
        known = {name: value for name, value in self.settings.items() if name != "game"}
        self._disconnect()
        known["damage"] = backups.recover(self.folder.path)
        logger.warning("%s", known["damage"])
        self._load()
        self.settings |= known
        with database.plain_errors(self.folder.database), self._connection as db:
            settings.write(db, **known)

    def _do_chores(self) -> None:
        while True:
            self._wake.wait(_CHORES_SECONDS)
            self._wake.clear()
            if not self._closed:
                with suppress(StorageError), self.lock:
                    self._try_the_disk()
            try:
                self._check_and_back_up()
            except DamageError:
                with suppress(StorageError), self.lock:
                    if not self._closed:
                        self._recover()
                        self.when_changed()
            except StorageError as error:
                logger.warning("No backup was taken. %s", error)
            if self._closed:
                return
            with self.lock:
                self.when_changed()

    def _try_the_disk(self) -> None:
        if not self.writable or self._db is None:
            # A connection that met a read-only disk can stay read-only.
            with suppress(StorageError):
                fresh = database.connect(self.folder.database)
                self._disconnect()
                self._db = fresh
            with self.writing(probes=self.settings.get("probes", 0) + 1):
                self._load()

    def _check_and_back_up(self) -> None:
        if self._unchecked and not self._closed:
            self._unchecked = False
            database.verify(self.folder.database)
        if self._backup_due and self.writable:
            self._backup_due = False
            backups.take_backup(self.folder.path)
