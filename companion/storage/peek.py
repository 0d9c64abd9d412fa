"""Reads the settings, which are small named values kept with the games."""

from pathlib import Path
from typing import Any

from companion.storage import repair as recovery
from companion.storage.records import SETTINGS, settings_in
from companion.storage.sqlite_copy import FILE, DamageError


def peek_settings(folder: Path) -> dict[str, Any]:
    """Returns the settings of a table that may be running, or none if it has never run."""
    with recovery.replicas_in(folder) as replicas:
        merged, _ = replicas.merged(SETTINGS)
    if not merged.whole or (not merged.records and not replicas.db and (folder / FILE).exists()):
        raise DamageError(f"{FILE} is damaged. Start the table, and it repairs what it can.")
    return settings_in(merged.records).values
