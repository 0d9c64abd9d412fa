"""Reads a database's header with no help from SQLite, and so without changing the file."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.storage.faults import NewerFormatError

FORMAT = 3
APPLICATION = int.from_bytes(b"PCDY")
MAGIC = b"SQLite format 3\0"


class Header(NamedTuple):
    """Every field is 0 for a file that is missing, can't be read, or is not SQLite's."""

    write_version: int
    """Above 2, SQLite takes the file for a read-only one."""
    pages: int
    version: int
    application: int


def header_of(path: Path) -> Header:
    """Closing a file drops the process's locks on it, so SQLite must not have it open."""
    start = b""
    with suppress(OSError), path.open("rb") as file:
        start = file.read(100)
    fields = (start[18:19], start[28:32], start[60:64], start[68:72])
    return Header(*map(int.from_bytes, fields)) if start.startswith(MAGIC) else Header(0, 0, 0, 0)


def refuse_if_newer(path: Path, application: int, version: int) -> None:
    if application == APPLICATION and version > FORMAT:
        raise NewerFormatError(
            f"{path} was written by a newer version (format {version}; this one reads {FORMAT}). "
            "Upgrade the companion."
        )
