"""Saves a data folder to one file, restores it, and checks it, for the commands."""

from contextlib import closing
from pathlib import Path

from companion.errors import StorageError
from companion.storage import repair as recovery
from companion.storage.data_folder import Folder
from companion.storage.repair import RebuildResult, Replicas
from companion.storage.sqlite_copy import FILE, DamageError, plain_errors


def save(folder: Path, file: Path) -> RebuildResult:
    """Writes a whole table to one checked file, or nothing. The table may be running."""
    with recovery.replicas_in(folder) as replicas:
        if not replicas.db and not replicas.ids():
            if (folder / FILE).exists():
                raise DamageError(f"{folder / FILE} is damaged, and no backup of it can be read.")
            raise StorageError(f"No table has run on {folder}. Name its folder with --data.")
        with recovery.building(file, 0o600) as new:
            return recovery.copy_games(replicas, new)


def restore(file: Path, path: Path, *, salvage: bool = False) -> tuple[RebuildResult, Path | None]:
    """Makes a saved file the table in a folder. Also gives the place of the table it replaces."""
    with plain_errors(file):
        if not file.is_file():
            raise StorageError(f"There is no file {file}.")
    try:
        if not salvage:
            recovery.verify(file)
    except DamageError as error:
        hint = "Nothing was changed. To take whatever is sound in it, add --salvage."
        raise DamageError(f"{error} {hint}") from error
    with closing(Folder(path)) as folder:
        folder.lock()
        recovery.finish_swap(path)
        with recovery.building(recovery.rebuilt(path), 0o640) as new, recovery.reading(file) as old:
            outcome = recovery.copy_games(Replicas(old), new)
            if not outcome.games and not outcome.settings.values:
                raise DamageError(f"Nothing in {file.name} can be read. Nothing was changed.")
            if outcome.lost and not salvage:
                raise DamageError(f"{file.name} is damaged. Nothing was changed.")
        shelf = recovery.next_shelf(path, "replaced")
        recovery.swap_in(shelf)
    return outcome, shelf if shelf.exists() else None


def checkup(folder: Path) -> str:
    """Says how a table's data is, or raises StorageError with the remedy."""
    with plain_errors(folder):
        if not (folder / FILE).exists():
            return f"{folder} will be set up at the first start."
    try:
        recovery.verify(folder / FILE)
    except DamageError as error:
        raise StorageError(f"{error} Start the table again, and it restores a backup.") from error
    return f"Every record in {folder} is sound."
