"""Keeps every game's log and the settings on the disk, in two copies that repair each other.

The rest of the program uses only the names that are exported here.
"""

from companion.storage.data_folder import PICTURES
from companion.storage.faults import plain_errors
from companion.storage.files import read_if_sound, write_with_checksum
from companion.storage.offline import checkup, peek_settings, restore, save
from companion.storage.position import Mark, Position, UndoLink
from companion.storage.store import Store

__all__ = [
    "PICTURES",
    "Mark",
    "Position",
    "Store",
    "UndoLink",
    "checkup",
    "peek_settings",
    "plain_errors",
    "read_if_sound",
    "restore",
    "save",
    "write_with_checksum",
]
