"""Names the things that people bring to `companion restore` in place of a backup."""

import codecs
import re
from contextlib import closing, suppress
from pathlib import Path

from companion.errors import StorageError
from companion.storage.carving import Carver
from companion.storage.data_folder import BACKUPS, FILE
from companion.storage.faults import DamageError, plain_errors
from companion.storage.header import APPLICATION, MAGIC, header_of
from companion.storage.sqlite_file import read_only

_UNPACK = "Unpack it, and give the .sqlite3 file that is in it."
_ONLY = "Only a file made by `companion backup` can be restored."
_BY_START = {
    rb"\Z": ("empty", "Copy the backup again."),
    rb"PK[\3\5]": ("a ZIP archive", _UNPACK),
    rb"\x1f\x8b|\xfd7zXZ|BZh|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!": ("a compressed archive", _UNPACK),
    rb".{257}ustar": ("a tar archive", _UNPACK),
    rb"\s*[\[{]\s*[\"\[{\]}]": ("JSON, such as the History page exports", _ONLY),
    rb"\"?(game|roll_id)\"?[,;\t]": ("a CSV export of the History page", _ONLY),
    rb"[0-9a-f]{8} \{\"game\":": (
        f"one file of a data folder's “{BACKUPS}”",
        "Make a backup of that data folder with `companion backup --data FOLDER`.",
    ),
}


def refuse_unless_a_backup(file: Path) -> None:
    """Lets a backup pass, however damaged, as long as anything shows that it is one."""
    with plain_errors(file):
        if not file.exists():
            raise StorageError(f"There is no file {file}.")
        found = _folder(file) if file.is_dir() else _other_file(file)
    if found:
        raise StorageError("{} is {}. {} Nothing was changed.".format(file, *found))


def _folder(folder: Path) -> tuple[str, str]:
    if (folder / BACKUPS).is_dir() or (folder / f"{FILE}-wal").exists():
        remedy = f"Make a backup of it with `companion backup --data {folder}`, and restore that."
        return "a table's data folder", remedy
    inside = sorted(folder.glob("*.sqlite3"))
    return "a folder", f"Give the file in it, such as {inside[0]}." if inside else _ONLY


def _other_file(file: Path) -> tuple[str, str] | None:
    if not file.is_file():
        return "not a file", _ONLY
    with file.open("rb") as opened:
        start = opened.read(1024)
    if start.startswith(MAGIC):
        return ("another program's database", _ONLY) if _is_foreign(file) else None
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        start = start.decode("utf-16", "replace").encode()
    for pattern, found in _BY_START.items():
        if re.match(pattern, start.removeprefix(codecs.BOM_UTF8), re.DOTALL):
            return found
    ours = b"PCDY" in start or Carver(file).ids()
    return None if ours else ("not a backup, or one that is damaged beyond all repair", _ONLY)


def _is_foreign(file: Path) -> bool:
    """Says whether a database can be read, and has neither our mark nor a table of games."""
    if header_of(file).application == APPLICATION:
        return False
    with (
        suppress(DamageError),
        plain_errors(file),
        closing(read_only(file, without_log=True)) as connection,
    ):
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        return not names >= {"games", "applied"}
    return False
