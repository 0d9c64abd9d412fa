"""Keeps the first file and its spare in use, through damage and a disk that takes no writes."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TypeVar

from companion.errors import StorageError
from companion.storage.database import DamageError, Database, building, plain_errors
from companion.storage.folder import FILE, NEW, SPARE, Folder, files_in
from companion.storage.offline import copy_folder, is_old
from companion.storage.records import APPLIED, Record
from companion.storage.repair import Rebuilt, related
from companion.words import Message, say

CHECKED_AT_ONCE = 500_000
"""A file of more bytes than this is checked while play goes on."""
_CHECK_SECONDS = 24 * 60 * 60.0
_LONGEST_PAUSE_SECONDS = 300.0

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Pair:
    """If the disk takes no writes, a copy in memory stands in, and takes none either.

    `held` gives records that are in memory, and `when_opened` must forget and reread them.
    """

    def __init__(
        self, path: Path, held: Callable[[], list[Record]], when_opened: Callable[[Database], None]
    ) -> None:
        self.folder, self.lock, self.closed = Folder(path), threading.RLock(), threading.Event()
        self._path, self._held, self._when_opened = path, held, when_opened
        self._db: Database | None = None
        self.spare: Database | None = None
        self._fault: Message | None = None
        self._stand_in = self._spare_failed = False
        self._next_check = self._next_try = self._pause = 0.0

    @property
    def notices(self) -> dict[str, Message]:
        if self._fault:
            return {"disk": say("disk-notice", cause=self._fault)}
        return {"backup": say("disk-no-spare")} if self._spare_failed else {}

    def close(self) -> None:
        with self.lock:
            self.closed.set()
            self._disconnect()
            self.folder.close()

    def use(self, work: Callable[[Database], T]) -> T:
        """Does something with the first file, and again after a repair if it meets damage."""
        with self.lock:
            if self.closed.is_set():
                raise StorageError(say("stored-closed"))
            try:
                try:
                    return work(self._db or self._open())
                except DamageError as error:
                    return work(self._open(error))
            except StorageError as error:
                self._note_fault(error)
                raise StorageError(self.notices["disk"]) from error

    def commit(self, db: Database, records: list[Record], delete: int | None) -> None:
        """While the screens say that nothing counts, even a write that would fit is refused."""
        if self._stand_in or (self._fault and not delete and self.folder.fault()):
            raise StorageError(self.notices["disk"])
        db.commit(records, delete)
        self._fault = self._fault if delete else None
        try:
            if self.spare:
                self.spare.commit(records, delete)
        except StorageError as error:
            self._lose_spare(error)

    def maintain(self) -> None:
        """Retries a disk that has failed, with growing pauses, and checks the files when due."""
        with self.lock:
            now = time.monotonic()
            if self.closed.is_set() or now < self._next_try:
                return
            if not self.notices:
                self._pause = 0.0
            elif fault := self.folder.fault():
                self._fault = self._fault and fault
                return
            else:
                self._pause = min(2 * self._pause + 1, _LONGEST_PAUSE_SECONDS)
                self._next_try, self._next_check = now + self._pause, 0.0
                if self._fault:
                    self._open()  # A connection that met a read-only disk can stay read-only.
            db = self._db
        try:
            if db and not self._fault and now >= self._next_check:
                self._check(db)
        except DamageError as error:
            with self.lock:
                if self._db is db:  # Otherwise it has been repaired or closed meanwhile.
                    self._open(error)

    def _note_fault(self, error: StorageError) -> None:
        if not self._fault:
            logger.warning("%s", error)
        refused = isinstance(error.__cause__, PermissionError)
        guess = say("disk-not-allowed") if refused else self._fault or say("disk-nearly-full")
        self._fault = self.folder.fault() or guess

    def _lose_spare(self, error: StorageError) -> None:
        if not self._spare_failed:
            logger.warning("%s", error)
        self._spare_failed = True

    def _disconnect(self) -> None:
        for db in filter(None, (self._db, self.spare)):
            db.close()
        self._db = self.spare = None

    def _open(self, damage: DamageError | None = None) -> Database:
        with closing(Database.in_memory()) as memory:
            memory.partial = True
            memory.put([] if self._stand_in else self._held())
            try:
                with plain_errors(self._path):
                    try:
                        db = self._connect(memory, damage)
                    except DamageError as error:
                        db = self._connect(memory, error)
                self._fault, self._stand_in = None, False
            except StorageError as error:
                self._disconnect()
                self._note_fault(error)
                db, self._stand_in = Database.in_memory(), True
                rebuilt = copy_folder(self._path, db, memory, whatever_opens=True)
                told = bool(rebuilt.losses) and not rebuilt.is_empty
                rebuilt.finish(db, *[say("damage-found")] * told)
        self._db = db
        self._when_opened(db)
        return db

    def _connect(self, memory: Database, damage: DamageError | None) -> Database:
        first, spare = self._path / FILE, self._path / SPARE
        self._disconnect()
        self.folder.lock()
        self.folder.finish_swap()
        if old := is_old(self._path):
            self._rebuild("upgraded", memory)
        elif damage or files_in(self._path) == [spare]:
            logger.warning("%s", damage or f"{FILE} is missing.")
            self._rebuild("damaged", memory)
        elif not first.exists():
            with building(first) as new:
                Rebuilt({}).finish(new)
        self._db = db = Database.writing(first, "FULL")
        with suppress(StorageError):
            self.spare = Database.writing(spare, "OFF")
        if self.spare and len(related([db, self.spare])) == 1:
            self.spare.close()
            self.spare = None
            self.folder.set_spare_aside()
        self._next_check = 0.0
        if old or not self.spare or first.stat().st_size <= CHECKED_AT_ONCE:
            self._check(db)
        else:
            _is_current(self.spare, db)
        return db

    def _rebuild(self, label: str, memory: Database) -> None:
        aside = self.folder.next_aside_folder(label)
        with building(self._path / NEW) as new:
            rebuilt = copy_folder(self._path, new, memory)
            notice = [say("damage-set-aside", folder=aside.name)]
            if rebuilt.is_empty or rebuilt.losses == rebuilt.more:
                notice.append(say("damage-afresh") if rebuilt.is_empty else say("damage-repaired"))
            told = label == "damaged" or rebuilt.flawed or rebuilt.losses
            rebuilt.finish(new, *notice * bool(told))
        self.folder.rename_pictures(rebuilt.pictures)
        self.folder.swap_in(aside)

    def _check(self, db: Database) -> None:
        """Reads both files through without the lock, and writes the spare again if it differs."""
        self._next_check, sound = time.monotonic() + _CHECK_SECONDS, False
        with ExitStack() as stack:
            with self.lock:
                first, spare = stack.enter_context(closing(Database.reading(db.path))), None
                with suppress(StorageError):
                    if self.spare:
                        spare = stack.enter_context(closing(Database.reading(self.spare.path)))
            first.check()
            if spare and _is_current(spare, first):
                with suppress(StorageError):
                    spare.check()
                    sound = True
        with self.lock:
            if self._db is db and (self._spare_failed or not sound):
                self._write_spare(db)

    def _write_spare(self, db: Database) -> None:
        try:
            with building(self._path / NEW) as new:
                new.become(db)
            if self.spare:
                self.spare.close()
            self.spare, file = None, self._path / SPARE
            with plain_errors(file):
                for end in ("-wal", "-shm"):
                    Path(f"{file}{end}").unlink(missing_ok=True)
                (self._path / NEW).replace(file)
            self.spare, self._spare_failed = Database.writing(file, "OFF"), False
        except StorageError as error:
            self._lose_spare(error)


def _is_current(spare: Database, first: Database) -> bool:
    """If the spare has more than the first file, that has lost the end of its log."""

    def progress(db: Database) -> tuple[int, ...]:
        head = db.head()
        versions = (db.entry(game).version for game in range(1, head.newest + 1))
        return head.version, sum(versions), *db.query(f"SELECT count(*) FROM {APPLIED}")[0]

    ours, theirs = progress(first), None
    with suppress(StorageError):
        theirs = progress(spare)
    first.require(not theirs or theirs <= ours)
    return theirs == ours
