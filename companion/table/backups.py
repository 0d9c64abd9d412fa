"""Copies of the database: taking them, and putting one in the place of a damaged file."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from companion.errors import StorageError
from companion.table.database import FILE, DamageError, plain_errors, reading, verify
from companion.table.folder import Folder, sync_folder

KEPT = 5


def copy(source: Path, target: Path) -> None:
    """Writes a whole, checked copy of a database, or nothing. The source may be in use."""
    unfinished = target.with_name(target.name + ".part")
    with plain_errors(target):
        try:
            unfinished.write_bytes(b"")
            with reading(source) as old, closing(sqlite3.connect(unfinished)) as new:
                old.backup(new)
                new.execute("PRAGMA journal_mode = DELETE")
            verify(unfinished)
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
        sync_folder(target.parent)


def backups_in(folder: Path) -> list[Path]:
    """Newest first. They are numbered, because a Pi's clock can't be trusted."""
    return sorted((folder / "backups").glob("backup-" + "[0-9]" * 6 + ".sqlite3"), reverse=True)


def take_backup(folder: Path) -> None:
    older = backups_in(folder)
    number = int(older[0].stem[-6:]) + 1 if older else 1
    with plain_errors(folder / "backups"):
        (folder / "backups").mkdir(exist_ok=True)
        copy(folder / FILE, folder / "backups" / f"backup-{number:06}.sqlite3")
        for surplus in older[KEPT - 1 :]:
            surplus.unlink()


def _set_aside(folder: Path, label: str) -> Path | None:
    files = [path for end in ("-wal", "-shm", "") if (path := folder / (FILE + end)).exists()]
    if not files:
        return None
    shelf = next(path for n in count(1) if not (path := folder / f"{label}-{n}").exists())
    with plain_errors(shelf):
        shelf.mkdir()
        for path in files:
            path.rename(shelf / path.name)
    return shelf


def recover(folder: Path) -> str:
    """Puts the latest good backup in the database's place, and says what happened."""
    shelf = _set_aside(folder, "damaged")
    fault = f"was damaged, and is set aside in “{shelf.name}”" if shelf else "was missing"
    for backup in backups_in(folder):
        try:
            copy(backup, folder / FILE)
        except DamageError:
            continue
        return (
            f"The file of games {fault}. The latest good backup has taken its place, "
            "so anything played since then is missing."
        )
    return f"The file of games {fault}. There was no good backup, so the history starts afresh."


def restore(backup: Path, path: Path) -> Path | None:
    """Makes a backup the table in a folder, and gives the place of the one that it replaces."""
    if not backup.is_file():
        raise StorageError(f"There is no file {backup}.")
    verify(backup)
    with closing(Folder(path)), plain_errors(path):
        arrived = path / "restoring.sqlite3"
        copy(backup, arrived)
        shelf = _set_aside(path, "replaced")
        arrived.rename(path / FILE)
        take_backup(path)
    return shelf
