"""Locks the data folder to one service, counts its starts, and says why it takes no writes."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from companion.errors import StorageError
from companion.storage.faults import plain_errors
from companion.storage.header import header_of, refuse_if_newer

FILE = "table.sqlite3"
BACKUPS, PICTURES = "backups", "pictures"
"""These folders are set aside with the games, when others are restored."""
_PROBE_BYTES = 128 * 1024  # This is enough room to open the database and play on.
_MAKE_ROOM = "Make room by removing other files from the table's computer."
_REPLACE = "Restart the table's computer. If that does not help, replace its SD card or disk."
_ALLOW = "Let the table's user write there again."
_FAULTS = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), f"its disk is full. {_MAKE_ROOM}"),
    errno.EROFS: f"its disk is read-only. {_REPLACE}",
    errno.EACCES: f"its data folder is read-only. {_ALLOW}",
}


class DataFolder:
    """The data folder is held until this is closed, or the process ends in any way.

    On a disk that takes no writes, the lock may not be held yet, so call `lock` before writing.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.database = path, path / FILE
        header = header_of(self.database)
        refuse_if_newer(self.database, header.application, header.version)
        self._lock = FileLock(path / "lock", thread_local=False)
        try:
            self._acquire()
        except OSError as error:
            disk_fault = error.errno in _FAULTS and error.errno != errno.EACCES
            if not disk_fault and not os.access(self.database, os.R_OK):
                raise StorageError(
                    f"Can't write to the data folder {path}: {error.strerror}. "
                    "Choose another with --data."
                ) from error

    def lock(self) -> None:
        with plain_errors(self.path):
            self._acquire()

    def _acquire(self) -> None:
        self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise StorageError(
                f"A table is already running on {self.path}. "
                "Stop it, or choose another with --data."
            ) from None

    def close(self) -> None:
        self._lock.release(force=True)

    def next_epoch(self, stored: int) -> int:
        """Counts a start. The count is kept here too, so that a restore can't turn it back."""
        with suppress(OSError, ValueError):
            stored = max(stored, int((self.path / "epoch").read_bytes()))
        with suppress(OSError):
            (self.path / "epoch").write_bytes(b"%d" % (stored + 1))
        return stored + 1

    def fault(self) -> str | None:
        """Tries a write, and says what is wrong and what helps if that fails."""
        probe = self.path / "probe"
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
            probe.write_bytes(bytes(_PROBE_BYTES))
        except OSError as error:
            return _FAULTS.get(error.errno or 0, f"its disk fails ({error.strerror}). {_REPLACE}")
        finally:
            with suppress(OSError):
                probe.unlink()
        if self.database.exists() and not os.access(self.database, os.W_OK):
            return f"its file of games is read-only. {_ALLOW}"
        return None

    def fault_behind(self, error: StorageError) -> str:
        """Says what most likely caused an error, even if a trial write succeeds."""
        if fault := self.fault():
            return fault
        if isinstance(error.__cause__, PermissionError):
            return "it may not use one of its files. Let the table's user read and write them all."
        return f"its disk is nearly full, or failing. {_MAKE_ROOM}"
