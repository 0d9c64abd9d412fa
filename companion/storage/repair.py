"""Builds a new database from the sound records of an old one and of its backups.

Repair, the upgrade of an older format, `companion backup` and `companion restore` all do this.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.json import decode

from companion.errors import StorageError
from companion.games.rules import Json
from companion.storage import sqlite_copy as database
from companion.storage import text_copy as backups
from companion.storage.data_folder import PICTURES, replacing, sync_folder
from companion.storage.format1 import Format1
from companion.storage.game_log import GameLog
from companion.storage.records import (
    DAMAGED,
    DELETED,
    SETTINGS,
    Copy,
    Merged,
    SettingsRecord,
    Tombstone,
    content_of,
    merge,
    pack,
    place_of,
    settings_in,
)
from companion.storage.sqlite_copy import FILE, DamageError, Database, Write, plain_errors
from companion.storage.text_copy import Backups

_READY = "new.sqlite3"
_UNKNOWN_GAME: Json = {
    "kind": "",
    "title": "Unknown game",
    "started": "",
    "phase": "over",
    "unit": "",
    **{name: [] for name in ("players", "winners", "scores", "points", "went_home")},
}


@contextmanager
def reading(path: Path, *, without_log: bool = False) -> Iterator[Database | Format1]:
    """Opens a database of any format. Its tables say which, since its header may be damaged."""
    with database.reading(path, without_log=without_log) as file:
        old = file.query("SELECT 1 FROM sqlite_master WHERE name = 'log'")
        db = (Format1 if old else Database)(path, file.connection)
        db.check_columns()
        yield db


def verify(path: Path) -> None:
    """Reads a database record by record, and raises DamageError if any of it is unsound."""
    with reading(path) as db:
        db.check_structure()
        for game in db.ids():
            check_game(db, game)


def check_game(db: Database | Format1, game: int, *others: Copy) -> list[bytes]:
    """Returns a game's records. Raises DamageError if one is unsound, or another copy has more."""
    stored = db.read(game)
    records, whole = merge(game, [stored, *others])
    listed = bool(stored.good) and game != SETTINGS and DELETED not in stored.good
    sound = whole and not stored.bad and set(stored.good.values()) == set(records)
    if not sound or listed != bool(db.summary(game)):
        part = "the settings" if game == SETTINGS else f"game {game}"
        raise DamageError(f"{db.path.name} is damaged, in {part}.")
    return records


@dataclass
class Replicas:
    """The replicas are all the places that may hold a table's records."""

    db: Database | Format1 | None
    backups: Backups | None = None
    older: Sequence[Database | Format1] = ()
    """Format 1 took these backups, which are listed newest first."""
    held: Mapping[int, Sequence[bytes]] = field(default_factory=dict)
    """A running table has these records in its memory."""

    def ids(self) -> set[int]:
        files = (self.db, self.backups, *self.older[:1])
        return {game for file in files if file for game in file.ids() if game > 0} | {*self.held}

    def merged(self, game: int) -> tuple[Merged, bool]:
        """Returns the game's records, and whether the database alone has them all."""
        copies = [file.read(game) if file else Copy({}) for file in (self.db, self.backups)]
        copies.append(Copy.of(self.held.get(game, ())))
        # Format 1 kept its older backups through a restore, so those may be another table's.
        for file in self.older:
            copy = file.read(game)
            copies.append(Copy({}) if DELETED in copy.good and self.db else copy)
            if (merged := merge(game, copies)).records and merged.whole:
                break
        merged = merge(game, copies)
        return merged, copies[0] == Copy.of(merged.records)


@contextmanager
def replicas_in(
    folder: Path, held: Mapping[int, Sequence[bytes]] | None = None, *, whatever_opens: bool = False
) -> Iterator[Replicas]:
    """Opens every file in a folder that may hold records.

    A damaged file is left out. A file that can't be opened is an error, since it may be sound.
    """
    with ExitStack() as files:

        def opened(path: Path) -> Database | Format1 | None:
            with suppress(StorageError if whatever_opens else DamageError):
                with plain_errors(path):
                    found = path.exists()
                return files.enter_context(reading(path)) if found else None
            with suppress(StorageError):  # On a full disk the write-ahead log may not open.
                if whatever_opens:
                    return files.enter_context(reading(path, without_log=True))
            return None

        backed_up = Backups(folder)
        older = [file for path in backed_up.databases() if (file := opened(path))]
        db = opened(next(folder.glob(f"*/{_READY}"), folder / FILE))
        yield Replicas(db, backed_up, older, held or {})


@dataclass
class RebuildResult:
    """A rebuild reports what it saved and what was lost."""

    games: int = 0
    repaired: bool = False
    """Something had to come from elsewhere than the database."""
    lost: list[int] = field(default_factory=list)
    """These games are whole in no copy. The settings are listed too if they are in none."""
    cut_short: int | None = None
    """The game in play is named here if it is among those, and goes on from an earlier step."""
    settings: SettingsRecord = field(default_factory=lambda: settings_in([]))

    @property
    def losses(self) -> list[str]:
        """Each kind of loss gets one sentence."""
        games = [str(game) for game in sorted(self.lost) if game not in (SETTINGS, self.cut_short)]
        named = ", ".join(games[:5]) + (f" and {len(games) - 5} more" if len(games) > 5 else "")
        sentences = {
            "The game in play has gone back to an earlier moment, so count the coins.": (
                self.cut_short
            ),
            f"Game {named} could not be repaired.": len(games) == 1,
            f"Games {named} could not be repaired.": len(games) > 1,
            "The settings were lost, with the table code.": SETTINGS in self.lost,
        }
        return [sentence for sentence, true in sentences.items() if true]


def copy_games(replicas: Replicas, new: Database) -> RebuildResult:
    """Fills an empty database. Call this within a transaction."""
    outcome = RebuildResult()
    for game in sorted(replicas.ids() | {SETTINGS}, reverse=True):
        merged, unchanged = replicas.merged(game)
        outcome.repaired |= not unchanged
        if game != SETTINGS:
            stored = replicas.db and replicas.db.summary(game)
            write = _game(game, merged, decode(stored) if stored else None, outcome)
            outcome.games += bool(write.records)
            new.write(write)
        else:
            outcome.settings = settings_in(merged.records)
            outcome.lost += [] if merged.whole else [SETTINGS]
            new.write(Write(SETTINGS, merged.records))
    new.write(Write(SETTINGS, keys=replicas.db.applied() if replicas.db else ()))
    return outcome


def _game(game: int, merged: Merged, summary: Json | None, outcome: RebuildResult) -> Write:
    """Returns what is kept of one game. Call this for the newest game first."""
    records, newest = merged.records, outcome.games == 0
    if records and place_of(records[0]).step < 0:
        summary = decode(content_of(records[0]), type=Tombstone).summary
        return Write(game, records, pack(summary) if summary else None)
    if not records and merged.whole and not summary:
        return Write(game)  # A damaged index named a game that never was.
    log = GameLog.load(records) if records else None
    if not (log and merged.whole):
        outcome.lost.append(game)
        if log and newest and not (summary and summary.get("phase") == "over"):
            outcome.cut_short = game
        elif log or summary or not newest:
            known = summary or (log.summary(log.last) if log else {})
            summary = {"id": game, **_UNKNOWN_GAME, **known, "damaged": True}
            return Write(game, [pack(Tombstone(game, DAMAGED, summary))], pack(summary))
        else:
            return Write(game)
    return Write(game, log.records, pack(log.summary(log.last)), log.keys)


def change_settings(old: SettingsRecord, **values: Any) -> Write:
    record = SettingsRecord(SETTINGS, old.step + 1, old.values | values)
    return Write(SETTINGS, [pack(record)], replaces=True)


@contextmanager
def building(path: Path, mode: int) -> Iterator[Database]:
    """Gives an empty database to fill. It gets its name once every record has been read back."""
    with plain_errors(path):
        with replacing(path) as unfinished:
            unfinished.touch(mode)
            with closing(database.create(unfinished)) as new, new.transaction():
                yield new
            verify(unfinished)
        sync_folder(path.parent)


def next_shelf(folder: Path, label: str) -> Path:
    """Returns the folder in which the files that are in use will be set aside."""
    return next(path for number in count(1) if not (path := folder / f"{label}-{number}").exists())


def swap_in(shelf: Path) -> None:
    """Puts the database that was built as `rebuilt` in the place of the one that is in use."""
    with plain_errors(shelf):
        shelf.mkdir(mode=0o700)
        rebuilt(shelf.parent).rename(shelf / _READY)
        sync_folder(shelf)
    finish_swap(shelf.parent)


def rebuilt(folder: Path) -> Path:
    return folder / _READY


def finish_swap(folder: Path) -> None:
    """Finishes a swap that was cut off. A new database that has reached a shelf is whole."""
    for ready in list(folder.glob(f"*/{_READY}")):
        shelf, names = ready.parent, [FILE + end for end in ("-wal", "-shm", "-journal", "")]
        if not shelf.name.startswith("damaged"):
            names += [backups.FOLDER, PICTURES]
        with plain_errors(folder):
            for name in names:
                with suppress(FileNotFoundError):
                    (folder / name).rename(shelf / name)
            sync_folder(shelf)
            ready.rename(folder / FILE)
            sync_folder(folder)
            with suppress(OSError):
                shelf.rmdir()  # It is empty if there was nothing to set aside.


def repair(folder: Path, held: Mapping[int, Sequence[bytes]]) -> None:
    """Rebuilds a database that is damaged or of an older format, and leaves a notice of damage."""
    with building(rebuilt(folder), 0o640) as new, replicas_in(folder, held) as replicas:
        outcome, upgrade = copy_games(replicas, new), isinstance(replicas.db, Format1)
        shelf = next_shelf(folder, "upgraded" if upgrade else "damaged")
        if not upgrade or outcome.repaired or outcome.lost or not _has_sound_pages(replicas):
            new.write(change_settings(outcome.settings, damage=_notice(outcome, replicas, shelf)))
    swap_in(shelf)
    with plain_errors(shelf):
        for file in map(Backups(folder).file, outcome.lost):
            with suppress(FileNotFoundError):
                file.rename(shelf / file.name)


def _has_sound_pages(replicas: Replicas) -> bool:
    with suppress(DamageError):
        if replicas.db:
            replicas.db.check_structure()
            return True
    return False


def _notice(outcome: RebuildResult, replicas: Replicas, shelf: Path) -> str:
    if not outcome.games and not outcome.settings.values:
        result = ["There was no good backup, so the history starts afresh."]
    else:
        result = outcome.losses or ["It has been repaired from the backups."]
        if replicas.older:
            result.append("What was played since the last backup may be missing.")
    found = f"The file of games was damaged, and is set aside in “{shelf.name}”."
    return " ".join([found, *result, "If this happens again, replace the SD card or disk."])
