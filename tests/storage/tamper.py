"""Changes a stopped table's files, as a worn card or the passing of time would."""

import re
import shutil
import sqlite3
from contextlib import closing

from msgspec.json import decode

from companion.storage.carving import PAGE
from companion.storage.data_folder import FILE
from companion.storage.records import content_of, pack
from companion.storage.text_copy import TextCopy


def flip(file, byte, bit=0):
    """Flips one bit in place, so it also works on a file that is open."""
    with file.open("r+b") as opened:
        opened.seek(byte)
        old = opened.read(1)[0]
        opened.seek(byte)
        opened.write(bytes([old ^ 1 << bit]))


def zero(file, byte, length):
    with file.open("r+b") as opened:
        opened.seek(byte)
        opened.write(bytes(length))


def zero_steps(file, game, first, last, *, whole_pages=False):
    """Zeroes the start of each of these steps, or the whole page that it is on."""
    content = file.read_bytes()
    for step in range(first, last + 1):
        for found in re.finditer(rb'{"game":%d,"step":%d,' % (game, step), content):
            start = found.start()
            zero(file, *((start // PAGE * PAGE, PAGE) if whole_pages else (start, 100)))


def damage_database(folder, game, step):
    with closing(sqlite3.connect(folder / FILE)) as db, db:
        where = "WHERE game = ? AND step = ?"
        (record,) = db.execute(f"SELECT record FROM records {where}", (game, step)).fetchone()
        db.execute(f"UPDATE records SET record = ? {where}", (_altered(record), game, step))


def damage_backup(folder, game, line):
    file = TextCopy(folder).file(game)
    lines = file.read_bytes().split(b"\n")
    lines[line] = _altered(lines[line])
    file.write_bytes(b"\n".join(lines))


def damage_both(folder, game, step):
    damage_database(folder, game, step)
    damage_backup(folder, game, step)


def _altered(record):
    """One bit of the last digit changes, so the record is still good JSON."""
    place = max(record.rfind(bytes([digit])) for digit in b"0123456789")
    return record[:place] + bytes([record[place] ^ 1]) + record[place + 1 :]


def change_marks(folder, **fields):
    """Gives every step another `time` or `date`."""
    with closing(sqlite3.connect(folder / FILE)) as db, db:
        for row, stored in db.execute(
            "SELECT rowid, record FROM records WHERE game > 0"
        ).fetchall():
            step = decode(content_of(stored))
            step["mark"] |= fields
            db.execute("UPDATE records SET record = ? WHERE rowid = ?", (pack(step), row))
    shutil.rmtree(folder / "backups")
