"""Offers ways to write a file: for its owner alone, all or nothing, or with a checksum."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from companion.storage.records import add_checksum, content_of, is_sound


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
