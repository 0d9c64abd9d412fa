"""Fills a data folder with games, and looks at what one holds."""

import json
import resource
import shutil
from contextlib import contextmanager
from pathlib import Path

import msgspec

from companion.storage.folder import FILE

FORMATS = Path(__file__).with_name("formats")


def finish_games(table, count):
    for _ in range(count):
        table.start(hands=1)
        table.roll(5, 7, 9, 7)
        table.act("win_hand", player=1)


def history(table):
    return json.loads(msgspec.json.encode(list(table.real.history.every_game())))


def everything(table):
    """Returns all that anyone can learn from the table, but for its notices."""
    shown = {name: table.state[name] for name in ("game", "undo", "redo", "questions")}
    return shown | {"history": history(table), "code": table.real.get_setting("code")}


def notice(table, code="damage"):
    return next((each["text"] for each in table.state["notices"] if each["code"] == code), "")


def aside_folders(folder):
    return sorted(path.name for path in folder.glob("*-[0-9]*"))


def contents(folder):
    """Reads every file but the write-ahead log's index, which reading a database changes."""
    files = (path for path in folder.rglob("*") if path.is_file() and "-shm" not in path.name)
    return {path: path.read_bytes() for path in files}


def as_killed(folder, copy):
    """Copies what a kill would leave of a running table's folder at this moment."""
    return shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("lock"))


def in_format(version, folder):
    folder.mkdir(exist_ok=True)
    shutil.copy(FORMATS / f"{version}.sqlite3", folder / FILE)
    return folder


@contextmanager
def room_for(size):
    """No file can grow beyond this many bytes, which stands in for a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
