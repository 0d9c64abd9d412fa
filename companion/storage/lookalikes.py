"""Names the things that people bring to `companion restore` in place of a backup."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from companion.errors import StorageError
from companion.storage.carving import Carver
from companion.storage.data_folder import BACKUPS
from companion.storage.sqlite_copy import FILE, MAGIC, DamageError, is_foreign, plain_errors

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
        with suppress(DamageError):
            return ("another program's database", _ONLY) if is_foreign(file) else None
        return None
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        start = start.decode("utf-16", "replace").encode()
    for pattern, found in _BY_START.items():
        if re.match(pattern, start.removeprefix(codecs.BOM_UTF8), re.DOTALL):
            return found
    ours = b"PCDY" in start or Carver(file).ids()
    return None if ours else ("not a backup, or one that is damaged beyond all repair", _ONLY)
