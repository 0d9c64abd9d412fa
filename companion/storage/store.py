"""Keeps the Table's settings, the game in play and every past game."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec.json import decode

from companion.errors import NotFoundError, StorageError
from companion.games.rules import Game, Json, Rules
from companion.storage.game_log import GameLog
from companion.storage.mirror import Mirror
from companion.storage.position import Mark, Position
from companion.storage.records import (
    DELETED,
    SETTINGS,
    Tombstone,
    Write,
    pack,
    place_of,
    settings_in,
)

_MAINTENANCE_SECONDS = 2.0

logger = logging.getLogger(__name__)


class Store:
    """This is the Table's one way to the disk.

    Hold `lock` to use it. A method that raises StorageError has changed no game and no setting.
    """

    def __init__(self, path: Path) -> None:
        self.lock = threading.RLock()
        self.when_changed: Callable[[], None] = lambda: None
        """The store calls this, under the lock, when it may have changed its own notices."""
        self._settings = settings_in([])
        self._unsaved: dict[str, Any] = {}
        self._log: GameLog | None = None
        self.game_before: Json | None = None
        """The game in play replaced the game with this summary, which can be reopened."""
        self._starting = False
        self._closed = threading.Event()
        self._mirror = Mirror(path, self.lock, self._records_held, self._load)
        try:
            with self.starting():
                self._mirror.open()
                self.epoch = self._mirror.folder.next_epoch(self.settings.get("epoch", 0))
                self.set_settings(epoch=self.epoch)
        except BaseException:
            self._mirror.close()
            raise
        self._maintenance = threading.Thread(target=self._maintain, name="store", daemon=True)
        self._maintenance.start()

    def close(self) -> None:
        self._closed.set()
        with self.lock:
            self._mirror.close()
        self._maintenance.join(timeout=1)

    @property
    def notices(self) -> dict[str, str]:
        damage = self.settings.get("damage")
        return self._mirror.notices | ({"damage": damage} if damage else {})

    @property
    def settings(self) -> dict[str, Any]:
        return self._settings.values | self._unsaved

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
                write = self._commit(
                    lambda: Write.of_settings(self._settings, **self._unsaved | values)
                )
                self._settings, self._unsaved = settings_in(write.records), {}
            except StorageError:
                if not self._starting:
                    raise
                self._unsaved |= values

    def was_applied(self, key: str | None) -> bool:
        if self._log and key in self._log.keys:
            return True  # The database may have lost it, to damage that has not been found yet.
        return key is not None and self._mirror.use(lambda: self._mirror.db.was_applied(key))

    def note_applied(self, key: str | None) -> None:
        if key:
            self._commit(lambda: Write(SETTINGS, keys=[key]))

    @property
    def position(self) -> Position | None:
        """The game in play is the last that was started or reopened, unless that was deleted."""
        return self._log.last if self._log else None

    def position_at(self, step: int) -> Position:
        return self._log_in_play.position_at(step)

    def observations(self, after_step: int) -> list[bytes]:
        return self._log_in_play.observations(after_step)

    def last_position(self, game: int) -> Position:
        return self._log_of(game).last

    def summaries(self, limit: int, before: int | None) -> list[bytes]:
        """Returns each game's summary as JSON, newest first."""
        return self._mirror.use(lambda: self._mirror.db.summaries(limit, before))

    def start_game(
        self, rules: Rules[Any], game: Game, mark: Mark, cause: Json, key: str | None
    ) -> Position:
        number = self._mirror.use(lambda: self._mirror.db.newest()) + 1
        before = self.position
        log = GameLog(follows=before.id if before else None)
        self._append(log, Position(number, 0, rules, game, mark), cause, key)
        self._log, self.game_before = log, before.summary if before else None
        return log.last

    def reopen(self, after: Position, cause: Json) -> None:
        """Adds a step to any game, and makes that the game in play."""
        log = self._log_of(after.id)
        self._append(log, after, cause, None)
        newest = self._mirror.use(lambda: self._mirror.db.newest())
        self.set_settings(reopened={"game": after.id, "newest": newest})
        self._log, self.game_before = log, None

    def append(
        self,
        after: Position,
        cause: Json,
        key: str | None = None,
        observation: bytes | None = None,
        *,
        base: int | None = None,
    ) -> None:
        """Adds a step to any game. `base` is the step that an undo or a redo has returned to."""
        self._append(self._log_of(after.id), after, cause, key, observation, base)

    def delete_game(self, game: int) -> None:
        mirror = self._mirror
        if not mirror.use(lambda: mirror.records(game) and mirror.db.summary(game)):
            raise NotFoundError(f"There is no game {game}.")
        self._commit(lambda: Write(game, [pack(Tombstone(game, DELETED))], replaces=True))
        if self._log and self._log.last.id == game:
            self._log = None
        if self.game_before and self.game_before["id"] == game:
            self.game_before = None

    def _append(
        self,
        log: GameLog,
        after: Position,
        cause: Json,
        key: str | None,
        observation: bytes | None = None,
        base: int | None = None,
    ) -> None:
        step = log.record_for(after, cause, key, observation, base)
        changed = not log.records or after.summary != log.last.summary
        summary = pack(log.summary(after)) if changed else None
        self._commit(lambda: Write(after.id, [pack(step)], summary, [key] if key else []))
        log.append(step, after)
        if after.view["phase"] == "over":
            self._mirror.check_soon(after.id)

    def _commit(self, make: Callable[[], Write]) -> Write:
        """Commits the write that `make` gives.

        A repair can change the settings, so a retry calls `make` again.
        """

        def commit() -> Write:
            self._mirror.commit(write := make())
            return write

        try:
            return self._mirror.use(commit)
        except StorageError:
            self.when_changed()
            raise

    @property
    def _log_in_play(self) -> GameLog:
        if self._log is None:
            raise NotFoundError("No game has been started.")
        return self._log

    def _log_of(self, game: int) -> GameLog:
        if self._log and self._log.last.id == game:
            return self._log
        log = self._mirror.use(lambda: self._read_log(game))
        if log is None:
            raise NotFoundError(f"There is no record of game {game}.")
        return log

    def _read_log(self, game: int) -> GameLog | None:
        records = self._mirror.records(game) if game != SETTINGS else []
        if not records or place_of(records[0]).step < 0:
            return None
        if self._log and self._log.records == records:
            return self._log
        return GameLog.load(records)

    def _records_held(self) -> dict[int, Sequence[bytes]]:
        held: dict[int, Sequence[bytes]] = {}
        if self._settings.values:
            held[SETTINGS] = [pack(self._settings)]
        if self._log:
            held[self._log.last.id] = self._log.records
        return held

    def _load(self) -> None:
        settings = settings_in(self._mirror.records(SETTINGS))
        game, reopened = self._mirror.db.newest(), settings.values.get("reopened")
        if reopened and reopened["newest"] == game:
            game = reopened["game"]
        self._log, self._settings = self._read_log(game), settings
        db, follows = self._mirror.db, self._log and self._log.follows
        stored = db.summary(follows) if follows and db.has_steps(follows) else None
        self.game_before = decode(stored) if stored else None
        self.when_changed()

    def _maintain(self) -> None:
        """Logs a mistake in the program once, however often it comes again, and goes on."""
        logged: set[str] = set()
        while not self._closed.wait(_MAINTENANCE_SECONDS):
            for task in (self._mirror.maintain, self._catch_up):
                try:
                    with suppress(StorageError):  # The notices tell of these.
                        task()
                except Exception as error:
                    if repr(error) not in logged:
                        logged.add(repr(error))
                        logger.exception("Looking after the stored games failed, and goes on.")

    def _catch_up(self) -> None:
        with self.lock:
            if not self._closed.is_set():
                if self._unsaved and "disk" not in self.notices:
                    self.set_settings()
                self.when_changed()
