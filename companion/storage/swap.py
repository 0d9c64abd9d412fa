"""Puts a new database in the place of the one in use, so that a kill at any point loses neither.

The new one is built beside the old, and moved to a new folder, the shelf. From then on it counts.
The old files join it there, and last of all it moves back out under the usual name.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from companion.storage import sqlite_copy
from companion.storage.data_folder import BACKUPS, FILE, PICTURES
from companion.storage.faults import plain_errors
from companion.storage.files import replacing, sync_folder
from companion.storage.sqlite_copy import Database
from companion.storage.sqlite_file import reading

NEW = "new.sqlite3"
DAMAGED, REPLACED, UPGRADED = _LABELS = "damaged", "replaced", "upgraded"
"""These label the shelves. A damaged database goes alone, and its backups and pictures stay."""


@contextmanager
def building(path: Path, mode: int = 0o640) -> Iterator[Database]:
    """Gives an empty database to fill. It gets its name once every record has been read back."""
    with plain_errors(path):
        with replacing(path) as unfinished:
            unfinished.touch(mode)
            with closing(sqlite_copy.create(unfinished)) as new, new.transaction():
                yield new
            with reading(unfinished, Database) as written:
                written.verify()
        sync_folder(path.parent)


def next_shelf(folder: Path, label: str) -> Path:
    return next(path for number in count(1) if not (path := folder / f"{label}-{number}").exists())


def swap_in(shelf: Path) -> None:
    """Takes the database that was built as NEW in the data folder."""
    with plain_errors(shelf):
        shelf.mkdir(mode=0o700)
        (shelf.parent / NEW).rename(shelf / NEW)
        sync_folder(shelf)
    finish_swap(shelf.parent)


def finish_swap(folder: Path) -> None:
    """Does nothing unless a swap is under way, or was cut off."""
    for ready in _waiting(folder):
        shelf, names = ready.parent, [FILE + end for end in ("-wal", "-shm", "-journal", "")]
        if not shelf.name.startswith(DAMAGED):
            names += [BACKUPS, PICTURES]
        with plain_errors(folder):
            for name in names:
                with suppress(FileNotFoundError):
                    (folder / name).rename(shelf / name)
            sync_folder(shelf)
            ready.rename(folder / FILE)
            sync_folder(folder)
            with suppress(OSError):
                shelf.rmdir()  # It is empty if there was nothing to set aside.


def database_in(folder: Path) -> Path:
    """Returns the file that counts, for a reader that may not finish a swap."""
    return next(iter(_waiting(folder)), folder / FILE)


def _waiting(folder: Path) -> list[Path]:
    """Lists the new databases on shelves. A file of that name in any other folder is not ours."""
    found = folder.glob(f"*-[0-9]*/{NEW}")
    return [file for file in found if file.parent.name.rpartition("-")[0] in _LABELS]
