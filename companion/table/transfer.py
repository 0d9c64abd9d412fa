"""What the commands do with a data folder."""

from pathlib import Path

from companion.errors import StorageError
from companion.table import database
from companion.table.settings import peek


def checkup(folder: Path) -> str:
    """Says how a table's data is, or raises StorageError with the remedy."""
    try:
        if not peek(folder):
            return f"{folder} will be set up at the first start."
        database.verify(folder / database.FILE)
    except database.DamageError as error:
        raise StorageError(f"{error} Start the table again, and it restores a backup.") from error
    return f"{folder} is sound."
