"""Tells damage, a disk that fails and a mistake in the program apart."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import StorageError

_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_IOERR_READ,
    sqlite3.SQLITE_IOERR_SHORT_READ,
    sqlite3.SQLITE_IOERR_CORRUPTFS,
)
_GARBLED = ("Could not decode to UTF-8", "unsupported file format")  # These have no code.
_SIGNS_OF_A_BUG = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_MISUSE,
)


class DamageError(StorageError):
    """The file is not what was written to it. No other error may start a repair."""


class NewerFormatError(StorageError):
    """The file is left as it is, since a repair would drop what this version can't read."""


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    """Turns the disk's and SQLite's errors into sentences that name the file.

    The error of a bad query passes as it is.
    """
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_MISUSE)
        garbled = isinstance(error, UnicodeDecodeError) or str(error).startswith(_GARBLED)
        if garbled or code in _SIGNS_OF_DAMAGE or code & 0xFF in _SIGNS_OF_DAMAGE:
            raise DamageError(f"{path.name} is damaged.") from error
        if code & 0xFF in _SIGNS_OF_A_BUG:
            raise
        raise StorageError(_cannot_use(path, str(error))) from error
    except OSError as error:
        raise StorageError(_cannot_use(path, error.strerror or str(error))) from error


def _cannot_use(path: Path, cause: str) -> str:
    return f"Can't use {path}: {cause}. Check that the disk has room and that you may write there."
