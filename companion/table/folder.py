"""The data folder, and the lock that keeps it to one service."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from companion.errors import StorageError
from companion.table.database import FILE, refuse_if_newer


class Folder:
    """Holds a data folder until it is closed, or the process ends in any way."""

    def __init__(self, path: Path) -> None:
        self.path, self.database = path, path / FILE
        refuse_if_newer(self.database)
        self._lock = FileLock(path / "lock", thread_local=False)
        try:
            path.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._lock.acquire(timeout=0)
        except Timeout:
            raise StorageError(
                f"A table is already running on {path}. Stop it, or choose another with --data."
            ) from None
        except OSError as error:
            raise StorageError(
                f"Can't write to the data folder {path}: {error.strerror}. "
                "Choose another with --data."
            ) from error

    def next_epoch(self, stored: int) -> int:
        """Counts a start. The count is kept here too, so that a backup can't turn it back."""
        with suppress(OSError, ValueError):
            stored = max(stored, int((self.path / "epoch").read_bytes()))
        with suppress(OSError):
            (self.path / "epoch").write_bytes(b"%d" % (stored + 1))
        return stored + 1

    def close(self) -> None:
        self._lock.release()


def sync_folder(folder: Path) -> None:
    """Makes a rename in a folder outlast a power cut. Windows can't open a folder to do so."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
