"""Brings the data of earlier releases up to date, once, and reads it for those who may not."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.json import decode

from companion.storage import repair, replicas, swap
from companion.storage.data_folder import BACKUPS
from companion.storage.format1 import Format1
from companion.storage.records import DELETED, SETTINGS, UNREADABLE, Copy, merge, pack, place_of
from companion.storage.replicas import Held, Replicas, opening
from companion.storage.sqlite_copy import FILE, FORMAT, Database, Write, reading
from companion.storage.text_copy import TextCopy


def from_format_1(folder: Path) -> None:
    """Builds a new database, and sets the old files aside. It leaves any other format alone."""
    if not _holds_format_1(folder):
        return
    shelf = swap.next_shelf(folder, swap.UPGRADED)
    with swap.building(folder / swap.NEW) as new, _format_1_in(folder) as found:
        rebuilt = repair.copy_games(found, new)
        if rebuilt.repaired or rebuilt.losses or not found.has_sound_pages():
            stale = ["What was played since the last backup may be missing."] * bool(found.older)
            notice = repair.notice(rebuilt, shelf, *stale)
            new.write(Write.of_settings(rebuilt.settings, damage=notice))
    swap.swap_in(shelf)


def from_format_2(db: Database) -> None:
    """Keeps every record as it is, and gives the summaries the fields that they have gained."""
    if db.format() == FORMAT:
        return
    with db.transaction():
        for game in db.ids() - {SETTINGS}:
            records, stored = db.checked(game), db.summary(game)
            if stored and place_of(records[0]).step == 0:
                db.write(Write(game, summary=pack(repair.fresh_summary(records, decode(stored)))))
        db.query(f"PRAGMA user_version = {FORMAT}")
    db.empty_write_ahead_log()


def replicas_in(
    folder: Path, held: Held, *, whatever_opens: bool = False
) -> AbstractContextManager[Replicas]:
    """Opens a data folder of any format, and changes nothing in it."""
    if _holds_format_1(folder, whatever_opens=whatever_opens):
        return _format_1_in(folder, whatever_opens=whatever_opens)
    return replicas.in_folder(folder, held, whatever_opens=whatever_opens)


@contextmanager
def replicas_in_file(file: Path) -> Iterator[Replicas]:
    with opening(Format1) as opened, replicas.in_file(file) as current:
        yield Replicas(old) if (old := opened(file)) else current


def verify(file: Path) -> None:
    """Reads a database of any format record by record, and raises DamageError at any flaw."""
    with opening(Format1) as opened, reading(file, Format1 if opened(file) else Database) as db:
        db.verify()


def _holds_format_1(folder: Path, *, whatever_opens: bool = False) -> bool:
    """The tables say which format it is, or the backups do if the database is ruined."""
    for kind in (Database, Format1):
        with opening(kind, whatever_opens=whatever_opens) as opened:
            if opened(swap.database_in(folder)):
                return kind is Format1
    return bool(_whole_backups(folder)) and not TextCopy(folder).ids()


def _whole_backups(folder: Path) -> list[Path]:
    """Format 1 kept copies of the whole database. They are listed newest first."""
    with suppress(OSError):
        return sorted((folder / BACKUPS).glob("backup-*.sqlite3"), reverse=True)
    return []


@dataclass
class _WithWholeBackups(Replicas):
    database: Format1 | None
    older: tuple[Format1, ...] = ()

    def has_sound_pages(self) -> bool:
        return self.database is not None and self.database.has_sound_pages()

    def ids(self) -> set[int]:
        return super().ids().union(*(file.ids() for file in self.older[:1]))

    def copies(self, game: int) -> list[Copy]:
        """Format 1 kept its older backups through a restore, so those may be another table's."""
        copies = [self.database.read(game) if self.database else UNREADABLE]
        for file in self.older:
            copy = file.read(game)
            copies.append(Copy({}) if DELETED in copy.good and self.database else copy)
            if (merged := merge(game, copies)).records and merged.whole:
                break
        return copies


@contextmanager
def _format_1_in(folder: Path, *, whatever_opens: bool = False) -> Iterator[_WithWholeBackups]:
    with opening(Format1, whatever_opens=whatever_opens) as opened:
        older = tuple(filter(None, map(opened, _whole_backups(folder))))
        yield _WithWholeBackups(opened(folder / FILE), older=older)
