"""Locks the data folder to one service, and offers safe ways to write in it."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from filelock import FileLock, Timeout

from companion.errors import StorageError
from companion.storage.records import add_checksum, content_of, is_sound
from companion.storage.sqlite_copy import FILE, plain_errors, refuse_if_newer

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
        refuse_if_newer(self.database)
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


def open_private(file: Path, mode: str) -> IO[bytes]:
    """Opens a file that only its owner can read, and makes its folder likewise if need be."""
    file.parent.mkdir(exist_ok=True, mode=0o700)
    return open(file, mode, opener=partial(os.open, mode=0o600))


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives a path to write. What is written there becomes `file`, unless the block fails."""
    unfinished = file.with_name(file.name + ".part")
    try:
        unfinished.unlink(missing_ok=True)
        yield unfinished
        unfinished.replace(file)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def write_private(file: Path, content: bytes) -> None:
    """Replaces a file, once the new content is on the disk and has been read back."""
    with replacing(file) as unfinished:
        with open_private(unfinished, "wb") as opened:
            opened.write(content)
            opened.flush()
            _sync(opened.fileno())
        if unfinished.read_bytes() != content:
            raise OSError(errno.EIO, "It does not read back as it was written")


def write_with_checksum(file: Path, content: bytes) -> None:
    """Writes a file that may be lost, without waiting for the disk. Raises OSError."""
    with open_private(file, "wb") as opened:
        opened.write(add_checksum(content))


def read_if_sound(file: Path) -> bytes | None:
    with suppress(OSError):
        if is_sound(stored := file.read_bytes()):
            return content_of(stored)
    return None


def _sync(descriptor: int) -> None:
    """A Mac's `fsync` leaves data in the drive's own cache, but some disks offer no more."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Makes a rename in a folder outlast a power cut. Windows can't open a folder to do so."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
