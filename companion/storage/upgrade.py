"""Brings the data of earlier releases up to date, once, and reads it for those who may not."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from msgspec.json import decode

from companion.storage import format1, repair, replicas, swap
from companion.storage.format1 import Format1
from companion.storage.header import FORMAT
from companion.storage.records import SETTINGS, Write, pack, place_of
from companion.storage.replicas import Held, Replicas, Salvage
from companion.storage.sqlite_copy import Database
from companion.storage.sqlite_file import reading, salvaging


def from_format_1(folder: Path) -> None:
    """Builds a new database, and sets the old files aside. It leaves any other format alone."""
    if not format1.is_in(folder):
        return
    shelf = swap.next_shelf(folder, swap.UPGRADED)
    with swap.building(folder / swap.NEW) as new, format1.in_folder(folder) as found:
        rebuilt = repair.copy_games(found, new)
        if rebuilt.losses or found.was_damaged():
            stale = ["What was played since the last backup may be missing."] * bool(found.older)
            notice = repair.notice(rebuilt, shelf, *stale)
            new.write(rebuilt.telling(notice, rebuilt.losses + stale))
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
    if format1.is_in(folder, whatever_opens=whatever_opens):
        return format1.in_folder(folder, whatever_opens=whatever_opens)
    return replicas.in_folder(folder, held, whatever_opens=whatever_opens)


@contextmanager
def replicas_in_file(file: Path) -> Iterator[Replicas]:
    with salvaging(file, Format1) as old, salvaging(file, Database) as current:
        yield Replicas(old or Salvage(file, current))


def verify(file: Path) -> None:
    """Reads a database of any format record by record, and raises DamageError at any flaw."""
    with salvaging(file, Format1) as old, reading(file, Format1 if old else Database) as db:
        db.verify()
