"""Keeps the database and its backups in use through damage and a disk that takes no writes."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from companion.errors import StorageError
from companion.storage import repair, sqlite_copy, swap, upgrade
from companion.storage.data_folder import DataFolder
from companion.storage.faults import DamageError, NewerFormatError
from companion.storage.records import SETTINGS, Write
from companion.storage.replicas import Held
from companion.storage.sqlite_copy import IN_MEMORY, Database
from companion.storage.sqlite_file import reading
from companion.storage.text_copy import TextCopy

_CHECKED_AT_ONCE = 2_000_000  # A file of more bytes than this is checked while play goes on.
_CHECK_SECONDS = 24 * 60 * 60.0
_LONGEST_PAUSE_SECONDS = 300.0

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Mirror:
    """Each record goes to the database and then to a backup, and either copy mends the other.

    If the database can't be opened for writing, a copy in memory stands in, and takes no writes.
    Hold `lock` for every method but `maintain`.
    """

    def __init__(
        self,
        path: Path,
        lock: threading.RLock,
        held: Callable[[], Held],
        when_opened: Callable[[], None],
    ) -> None:
        """`held` gives the records that are in memory. `when_opened` reads them in again."""
        self.folder, self._backups = DataFolder(path), TextCopy(path)
        self._lock, self._held, self._when_opened = lock, held, when_opened
        self._db: Database | None = None
        self._in_memory = self._closed = False
        self._fault: str | None = None
        self._behind: set[int] = set()  # These games' backups could not be written.
        self._unchecked: set[int] = set()
        self._next_check = self._next_try = self._pause = 0.0

    @property
    def notices(self) -> dict[str, str]:
        if self._fault:
            return {
                "disk": f"The table can't save, because {self._fault} Nothing counts until "
                "this notice has gone; then enter any 7 that was rolled meanwhile."
            }
        if self._behind:
            return {"backup": "Games are saved, but not backed up. The disk may be nearly full."}
        return {}

    @property
    def db(self) -> Database:
        if self._db is None:
            raise StorageError("The table's data is not open.")
        return self._db

    def open(self, *, damaged: bool = False) -> None:
        try:
            self._open_file(damaged)
        except NewerFormatError:
            raise
        except StorageError as error:
            self._note_fault(error)
            self._open_in_memory()

    def close(self) -> None:
        self._closed = True
        self._disconnect()
        self.folder.close()

    def use(self, work: Callable[[], T]) -> T:
        """Does something with the database, and again after a repair if it meets damage."""
        if self._db is None and not self._closed:
            self.open()  # The last try met an error that is not the disk's.
        try:
            return work()
        except DamageError as error:
            logger.warning("%s", error)
            self.open(damaged=True)
        return work()

    def records(self, game: int) -> list[bytes]:
        """Returns a game's records, and rewrites its backup if that differs from them."""
        if self._in_memory:
            return self.db.checked(game)
        records = self.db.checked(game, self._backups.read(game))
        self._back_up(Write(game, records, replaces=True))
        return records

    def commit(self, write: Write) -> None:
        """Writes one transaction, which is on the disk when this returns.

        While the screens say that nothing counts, a step is refused even if it would just fit.
        """
        adding = not write.replaces
        if self._in_memory or (self._fault and adding and self.folder.fault()):
            raise StorageError(self.notices["disk"])
        try:
            self._commit(write)
        except DamageError:
            raise
        except StorageError as error:
            self._note_fault(error)
            raise StorageError(self.notices["disk"]) from error
        if adding:
            self._fault = None
        if write.records:
            self._back_up(write)

    def check_soon(self, game: int) -> None:
        self._unchecked.add(game)

    def maintain(self) -> None:
        """Retries a disk that has failed, and checks what is due, taking the lock for each game."""
        with self._lock:
            if self._closed:
                return
            if (self._fault or self._behind) and time.monotonic() >= self._next_try:
                self._try_the_disk()
            db = self._db
            if self._fault or db is None:
                return
        try:
            self._check()
        except DamageError as error:
            with self._lock:
                if self._db is db:  # Otherwise it has been repaired or closed meanwhile.
                    logger.warning("%s", error)
                    self.open(damaged=True)

    def _commit(self, write: Write) -> None:
        try:
            with self.db.transaction():
                self.db.write(write)
        except StorageError:
            self.db.empty_write_ahead_log()  # That may be what has filled the disk.
            with self.db.transaction():
                self.db.write(write)

    def _back_up(self, write: Write) -> None:
        try:
            if write.replaces:
                self._backups.replace(write.game, write.records)
                self._behind.discard(write.game)
            elif write.game not in self._behind:
                self._backups.append(write.game, write.records)
        except StorageError as error:
            if not self._behind:
                logger.warning("%s", error)
            self._behind.add(write.game)

    def _note_fault(self, error: StorageError) -> None:
        if not self._fault:
            logger.warning("%s", error)
        self._fault = self.folder.fault_behind(error)

    def _try_the_disk(self) -> None:
        """Retries the disk. If it takes only some writes, the pauses grow, to spare it."""
        if fault := self.folder.fault():
            self._fault = self._fault and fault
            return
        try:
            if self._fault:
                self.open()  # A connection that met a read-only disk can stay read-only.
        finally:
            self._unchecked |= self._behind
            self._pause = min(2 * self._pause + 1, _LONGEST_PAUSE_SECONDS)
            self._next_try = time.monotonic() + self._pause

    def _check(self) -> None:
        """Whatever fails here is not tried again before its next turn, so it holds up no other."""
        if time.monotonic() >= self._next_check:
            self._next_check = time.monotonic() + _CHECK_SECONDS
            with reading(self.folder.database, Database) as db:
                db.check_structure()
                ids = db.ids() | self._backups.ids()
            with self._lock:
                self._unchecked |= ids
        while True:
            with self._lock:
                if not self._unchecked:
                    break
                self.records(self._unchecked.pop())
        if not self._behind and time.monotonic() > self._next_try:
            self._pause = 0.0

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _open_file(self, damaged: bool) -> None:
        self.folder.lock()
        self._disconnect()
        swap.finish_swap(self.folder.path)
        upgrade.from_format_1(self.folder.path)
        if not damaged:
            with suppress(DamageError):
                return self._connect()
        self._disconnect()
        repair.repair(self.folder.path, self._held())
        return self._connect()

    def _connect(self) -> None:
        backed_up = self._backups.ids()
        self._db = sqlite_copy.connect(self.folder.database, may_be_new=not backed_up)
        upgrade.from_format_2(self._db)
        self._in_memory, self._next_check = False, 0.0
        # If the write-ahead log has lost its end, the newest game is only in the backups.
        self.records(max(backed_up, default=SETTINGS))
        if self._db.size() <= _CHECKED_AT_ONCE:
            self._check()
        self._fault = None
        self._when_opened()

    def _open_in_memory(self) -> None:
        self._disconnect()
        self._db, self._in_memory = sqlite_copy.create(IN_MEMORY), True
        replicas = upgrade.replicas_in(self.folder.path, self._held(), whatever_opens=True)
        with replicas as found, self._db.transaction():
            rebuilt = repair.copy_games(found, self._db)
            if rebuilt.losses and not rebuilt.is_empty:
                notice = " ".join(["The file of games is damaged.", *rebuilt.losses])
                self._db.write(rebuilt.telling(notice, rebuilt.losses))
        self._when_opened()
