"""The data folder: its lock, its files, and why it takes no writes."""

import errno
import os
import shutil
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from companion.errors import StorageError
from companion.storage.database import plain_errors, sync_folder
from companion.storage.records import APPLICATION, FORMAT, seal_text, unseal_text
from companion.words import Message, say

FILE, SPARE, NEW, PICTURES = "table.sqlite3", "spare.sqlite3", "new.sqlite3", "pictures"
_NEW_PICTURES = "new-pictures"
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_ROOM_TO_PLAY = 128 * 1024


def header_of(file: Path) -> bytes:
    """Closing a file drops the process's locks on it, so SQLite must not have it open."""
    with suppress(OSError), file.open("rb") as opened:
        return opened.read(100)
    return b""


def format_of(file: Path) -> int:
    """Returns 0 if the header is not ours, and refuses a newer format."""
    header = header_of(file)
    version = int.from_bytes(header[60:64]) if header[68:72] == APPLICATION.to_bytes(4) else 0
    if version > FORMAT:
        raise StorageError(
            f"{file} was written by a newer version (format {version}; this one reads {FORMAT}). "
            "Upgrade the app."
        )
    return version


class Folder:
    """It is held until it is closed or the process ends, but only once `lock` has succeeded."""

    def __init__(self, path: Path) -> None:
        self.path = path
        format_of(path / FILE)
        self._lock = FileLock(path / "lock", thread_local=False)
        try:
            self.lock()
        except OSError as error:
            if error.errno not in (*_FULL, errno.EROFS) and not os.access(path / FILE, os.R_OK):
                raise StorageError(
                    f"Can't write to the data folder {path}: {error.strerror}. "
                    "Choose another with --data."
                ) from error

    def lock(self) -> None:
        self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise StorageError(
                f"The app is already running on {self.path}. "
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

    def fault(self) -> Message | None:
        """Tries a write, and says what is wrong and what helps if that fails."""
        probe = self.path / "probe"
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
            probe.write_bytes(bytes(_ROOM_TO_PLAY))
        except PermissionError:
            return say("disk-not-allowed")
        except OSError as error:
            return say("disk-full") if error.errno in _FULL else say("disk-broken")
        finally:
            with suppress(OSError):
                probe.unlink()
        return None

    def next_aside_folder(self, label: str) -> Path:
        return next(path for n in count(1) if not (path := self.path / f"{label}-{n}").exists())

    def set_spare_aside(self) -> None:
        (aside := self.next_aside_folder("replaced")).mkdir(mode=0o700)
        for file in self.path.glob(f"{SPARE}*"):
            file.rename(aside / file.name)

    def rename_pictures(self, names: dict[str, str]) -> None:
        """Makes copies under new names, which the next swap puts in use."""
        shutil.rmtree(self.path / _NEW_PICTURES, ignore_errors=True)
        for file in self.path.glob(f"{PICTURES}/*"):
            if file.name in names and (picture := read_if_sound(file)):
                write_with_checksum(self.path / _NEW_PICTURES / names[file.name], picture)

    def swap_in(self, aside: Path) -> None:
        """Puts the database that was built as NEW in use, so that no kill loses it or the old one.

        It is first moved into the new folder `aside`, and from then on a restart finishes the swap.
        The old files are moved there too, and then it takes their place.
        """
        with plain_errors(aside):
            aside.mkdir(mode=0o700)
            (self.path / NEW).rename(aside / NEW)
            sync_folder(aside)
            self.finish_swap()

    def finish_swap(self) -> None:
        if not (ready := waiting(self.path)):
            return
        aside = ready.parent
        names = [name + end for name in (FILE, SPARE) for end in ("-wal", "-shm", "-journal", "")]
        names += [] if aside.name.startswith("damaged") else ["backups", PICTURES]
        moves = [(self.path / name, aside / name) for name in names]
        if aside.name.startswith("upgraded"):
            moves.append((self.path / _NEW_PICTURES, self.path / PICTURES))
        for old, new in moves:
            if old.exists() and not new.exists():
                old.rename(new)
        sync_folder(aside)
        ready.rename(self.path / FILE)
        sync_folder(self.path)
        with suppress(OSError):
            aside.rmdir()  # It is empty if there was nothing to set aside.


def waiting(folder: Path) -> Path | None:
    """Returns the new database of a swap that was cut off."""
    labels = ("damaged", "replaced", "upgraded")
    return next((file for label in labels for file in folder.glob(f"{label}-[0-9]*/{NEW}")), None)


def files_in(folder: Path) -> list[Path]:
    """Returns the databases that count, for a reader that may not finish a swap."""
    with plain_errors(folder):
        ready = waiting(folder)
        return [ready] if ready else [f for f in (folder / FILE, folder / SPARE) if f.exists()]


def write_with_checksum(file: Path, content: bytes) -> None:
    """Writes a private file that may be lost, without waiting for the disk. Raises OSError."""
    file.parent.mkdir(exist_ok=True, mode=0o700)
    with open(file, "wb", opener=partial(os.open, mode=0o600)) as opened:
        opened.write(seal_text(content))


def read_if_sound(file: Path) -> bytes | None:
    with suppress(OSError):
        return unseal_text(file.read_bytes())
    return None
