"""Works on a data folder with no Store: saves it to one file, restores it, checks it, or peeks."""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from companion.errors import StorageError
from companion.games.rows import Json
from companion.storage import old_files
from companion.storage.database import DamageError, Database, building, plain_errors
from companion.storage.folder import FILE, NEW, SPARE, Folder, files_in, format_of, header_of
from companion.storage.repair import Rebuilt, merge, opened, settings_in
from companion.words import say

_WHAT_TO_GIVE = "Give the .sqlite3 file that `companion backup` wrote, unpacked if it is in a ZIP."
_LIVE = b"\2\2"  # Bytes 18 and 19 of a database that has a write-ahead log. No backup has one.


def is_old(folder: Path) -> bool:
    """The first file's tables say so. If that is ruined, the kind of its second copy does."""
    with opened(files_in(folder)[:1], whatever_opens=True) as found:
        if found and found[0].tables:
            return old_files.is_old(found[0])
    old_copies = old_files.whole_backups(folder) or old_files.text_copies(folder)
    return bool(old_copies) and not (folder / SPARE).exists()


def copy_folder(
    folder: Path, new: Database, *more: Database, whatever_opens: bool = False
) -> Rebuilt:
    """Fills a new database from a data folder of any format, and changes nothing in that."""
    paths = files_in(folder)
    if not is_old(folder):
        with opened(paths, whatever_opens=whatever_opens) as files:
            return merge([*files, *more], new)
    copies = folder if paths[:1] in ([], [folder / FILE]) else paths[0].parent / "none"
    with (
        opened(paths[:1], whatever_opens=whatever_opens) as found,
        opened(old_files.whole_backups(copies), whatever_opens=whatever_opens) as backups,
    ):
        db, texts = next(filter(old_files.is_old, found), None), old_files.text_copies(copies)
        return old_files.OldFiles(db, [*filter(old_files.is_old, backups)], texts).copy_to(new)


def save(folder: Path, file: Path, public: Callable[[Json], Json] = dict) -> list[str]:
    """Writes one checked file or nothing, and returns what was lost. The app may be running.

    `public` returns the settings that the file may hold.
    """
    if not files_in(folder) and not is_old(folder):
        raise StorageError(f"The app has never run on {folder}. Name its folder with --data.")
    with building(file) as new:
        rebuilt = copy_folder(folder, new)
        if rebuilt.is_empty:
            raise DamageError(f"{folder / FILE} is damaged, and no copy of it can be read.")
        rebuilt.settings = rebuilt.settings and public(rebuilt.settings)
        rebuilt.finish(new)
    return [*map(str, rebuilt.losses)]


def restore(file: Path, folder: Path, *, salvage: bool = False) -> tuple[list[str], Path | None]:
    """Returns sentences on what was damaged or lost, and where the replaced files are."""
    live = _require_backup(file, salvage)
    with closing(Folder(folder)) as locked, plain_errors(folder):
        locked.lock()
        locked.finish_swap()
        with building(folder / NEW) as new, opened([file]) as found:
            rebuilt = _copy_file(found[0], new) if found else Rebuilt()
            rebuilt.more += [say("damage-live-copy")] * live
            damaged = rebuilt.flawed or rebuilt.is_empty or len(rebuilt.losses) > live
            if damaged and not salvage:
                raise DamageError(
                    f"{file.name} is damaged or cut off. Nothing was changed. "
                    "To take whatever is sound in it, add --salvage."
                )
            if rebuilt.is_empty:
                raise DamageError(f"Nothing in {file.name} can be read. Nothing was changed.")
            rebuilt.finish(new, *[say("damage-salvaged")] * bool(rebuilt.losses))
        locked.swap_in(aside := locked.next_aside_folder("replaced"))
    said = [*map(str, rebuilt.losses)] or ["It was damaged, but no game was lost."] * damaged
    return said, aside if aside.exists() else None


def _require_backup(file: Path, salvage: bool) -> bool:
    """Lets a backup pass however damaged it is. Returns whether it is a copy of a live file."""
    with plain_errors(file):
        if not file.exists():
            raise StorageError(f"There is no file {file}.")
        if file.is_file():
            file.open("rb").close()
        ours = file.is_file() and header_of(file).startswith(b"SQLite format 3") and format_of(file)
    if not ours:
        raise StorageError(f"{file} is not a backup. {_WHAT_TO_GIVE} Nothing was changed.")
    if (live := header_of(file)[18:20] == _LIVE) and not salvage:
        raise StorageError(
            f"{file} is the app's own file, which can lack the last games, and not a backup. "
            "Make one from the whole data folder with `companion backup --data FOLDER`, or add "
            "--salvage if this file is all that is left. Nothing was changed."
        )
    return live


def _copy_file(db: Database, new: Database) -> Rebuilt:
    if old_files.is_old(db):
        return old_files.OldFiles(db, [], {}).copy_to(new)
    rebuilt = merge([db], new)
    rebuilt.flawed = True
    with suppress(DamageError):
        db.check()
        rebuilt.flawed = False
    return rebuilt


def checkup(folder: Path) -> str:
    """Says how the data is, or raises StorageError with the remedy."""
    if is_old(folder):
        return f"{folder} is from an older version, and will be upgraded at the next start."
    if not (files := files_in(folder)):
        return f"{folder} will be set up at the first start."
    try:
        with closing(Database.reading(files[0])) as db:
            db.check()
    except DamageError as error:
        raise StorageError(f"{error} Start the app again, and it repairs what it can.") from error
    return f"Every record in {folder} is sound."


def peek_settings(folder: Path) -> Json:
    """Returns the settings of an app that may be running, or none if it has never run."""
    if is_old(folder):
        with closing(Database.in_memory()) as new:
            settings = copy_folder(folder, new).settings
    else:
        with opened(paths := files_in(folder)) as files:
            settings = settings_in(files) if paths else {}
    if settings is None:
        raise DamageError(f"{FILE} is damaged. Start the app, and it repairs what it can.")
    return settings
