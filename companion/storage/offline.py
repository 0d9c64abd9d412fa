"""Works on a data folder with no Table: saves it to one file, restores it, checks it, or peeks."""

from contextlib import closing
from pathlib import Path
from typing import Any

from companion.errors import StorageError
from companion.storage import swap, upgrade
from companion.storage.carving import PAGE
from companion.storage.data_folder import FILE, DataFolder
from companion.storage.faults import DamageError, plain_errors
from companion.storage.header import header_of
from companion.storage.lookalikes import refuse_unless_a_backup
from companion.storage.records import SETTINGS, merge, settings_in
from companion.storage.repair import Rebuilt, copy_games
from companion.storage.replicas import Replicas


def save(folder: Path, file: Path) -> Rebuilt:
    """Writes a whole table to one checked file, or nothing. The table may be running."""
    with upgrade.replicas_in(folder, {}) as found:
        if not _has_database(folder) and not found.ids():
            raise StorageError(f"No table has run on {folder}. Name its folder with --data.")
        with swap.building(file, 0o600) as new:
            rebuilt = copy_games(found, new)
            if rebuilt.is_empty and rebuilt.lost.settings:
                raise DamageError(f"{folder / FILE} is damaged, and no backup of it can be read.")
    return rebuilt


def restore(file: Path, folder: Path, *, salvage: bool = False) -> tuple[list[str], Path | None]:
    """Makes a saved file the table in a folder.

    Returns sentences on what was damaged or lost, and the place of the table that it replaces.
    """
    refuse_unless_a_backup(file)
    flaw = _flaw_in(file)
    if flaw and not salvage:
        hint = "Nothing was changed. To take whatever is sound in it, add --salvage."
        raise DamageError(f"{flaw} {hint}")
    with closing(DataFolder(folder)) as locked:
        locked.lock()
        swap.finish_swap(folder)
        with swap.building(folder / swap.NEW) as new, upgrade.replicas_in_file(file) as found:
            rebuilt = copy_games(found, new)
            if rebuilt.is_empty:
                raise DamageError(f"Nothing in {file.name} can be read. Nothing was changed.")
            if rebuilt.losses and not flaw:  # A failing disk can read differently each time.
                flaw = f"{file.name} is damaged."
                if not salvage:
                    raise DamageError(f"{flaw} Nothing was changed.")
            losses = _losses(rebuilt, found) if flaw else []
            said = [flaw, *(losses or ["Nothing was lost."])] if flaw else []
            if losses:
                new.write(rebuilt.telling(" ".join(said), losses))
        shelf = swap.next_shelf(folder, swap.REPLACED)
        swap.swap_in(shelf)
    return said, shelf if shelf.exists() else None


def _flaw_in(file: Path) -> str | None:
    try:
        upgrade.verify(file)
    except DamageError as error:
        with plain_errors(file):
            cut_off = file.stat().st_size < header_of(file).pages * PAGE
        return f"{file.name} is damaged: it is cut off." if cut_off else str(error)
    return None


def _losses(rebuilt: Rebuilt, found: Replicas) -> list[str]:
    said, newest = rebuilt.losses, rebuilt.newest
    if not found.knows_newest() or max(found.ids(), default=0) > newest:
        said.append(f"Any game after game {newest} is lost." if newest else "No game was left.")
    if rebuilt.lost.marked:
        said.append("The history marks each damaged game.")
    return said


def checkup(folder: Path) -> str:
    """Says how a table's data is, or raises StorageError with the remedy."""
    if not _has_database(folder):
        return f"{folder} will be set up at the first start."
    try:
        upgrade.verify(swap.database_in(folder))
    except DamageError as error:
        raise StorageError(f"{error} Start the table again, and it restores a backup.") from error
    return f"Every record in {folder} is sound."


def peek_settings(folder: Path) -> dict[str, Any]:
    """Returns the settings of a table that may be running, or none if it has never run."""
    with upgrade.replicas_in(folder, {}) as found:
        records, whole, sure = merge(SETTINGS, found.copies(SETTINGS))
    if not whole or (not sure and _has_database(folder)):
        raise DamageError(f"{FILE} is damaged. Start the table, and it repairs what it can.")
    return settings_in(records).values


def _has_database(folder: Path) -> bool:
    with plain_errors(folder):
        return swap.database_in(folder).exists()
