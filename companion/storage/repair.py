"""Builds a new database from the sound records in some replicas, and marks what they lack."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.json import decode, encode
from msgspec.structs import replace

from companion.games.rules import Json
from companion.storage import replicas, swap
from companion.storage.faults import plain_errors
from companion.storage.game_log import GameLog
from companion.storage.losses import Losses, what_is_left
from companion.storage.records import (
    DAMAGED,
    SETTINGS,
    Merged,
    SettingsRecord,
    StepRecord,
    Tombstone,
    Write,
    merge,
    pack,
    place_of,
    settings_in,
    unpack,
)
from companion.storage.replicas import Held, Replicas
from companion.storage.sqlite_copy import Database
from companion.storage.text_copy import TextCopy

_UNKNOWN_GAME: Json = {
    "kind": "",
    "title": "Unknown game",
    "started": "",
    "phase": "over",
    "unit": "",
    **{name: [] for name in ("players", "winners", "scores", "points", "went_home", "came_late")},
}

logger = logging.getLogger(__name__)


@dataclass
class Rebuilt:
    settings: SettingsRecord
    newest: int = 0
    """This is the highest id of a game that was kept."""
    lost: Losses = field(default_factory=Losses)

    @property
    def is_empty(self) -> bool:
        return not self.newest and not self.settings.values

    @property
    def losses(self) -> list[str]:
        return self.lost.sentences()

    def telling(self, notice: str, losses: Sequence[str]) -> Write:
        """Leaves a notice for the screens, with any earlier loss that nobody has tapped OK on."""
        values = self.settings.values
        unread = values.get("losses", []) if values.get("damage") else []
        earlier = [sentence for sentence in unread if sentence not in losses]
        text = " ".join([notice, "From earlier damage:", *earlier]) if earlier else notice
        return Write.of_settings(self.settings, damage=text, losses=[*losses, *earlier])


def repair(folder: Path, held: Held) -> None:
    """Sets a damaged database aside, and leaves a notice for the screens in the new one."""
    shelf, backups = swap.next_shelf(folder, swap.DAMAGED), TextCopy(folder)
    with swap.building(folder / swap.NEW) as new, replicas.in_folder(folder, held) as found:
        rebuilt = copy_games(found, new)
        if rebuilt.losses:
            backups.check_access()  # A loss is for good, and a backup that is locked may be sound.
        new.write(rebuilt.telling(notice(rebuilt, shelf), rebuilt.losses))
    swap.swap_in(shelf)
    with plain_errors(shelf):
        for game in rebuilt.lost.marked + ([SETTINGS] if rebuilt.lost.settings else []):
            with suppress(FileNotFoundError):
                file = backups.file(game)
                file.rename(shelf / file.name)


def notice(rebuilt: Rebuilt, shelf: Path, *more: str) -> str:
    if rebuilt.is_empty:
        result = ["There was no good backup, so the history starts afresh."]
    else:
        result = [*(rebuilt.losses or ["It has been repaired from the backups."]), *more]
    found = f"The file of games was damaged, and is set aside in “{shelf.name}”."
    return " ".join([found, *result, "If this happens again, replace the SD card or disk."])


def copy_games(found: Replicas, new: Database) -> Rebuilt:
    """Fills an empty database, within a transaction.

    The settings and the newest games come first, so that a copy which is cut off still has them.
    """
    records, whole, sure = merge(SETTINGS, found.copies(SETTINGS))
    rebuilt = Rebuilt(settings_in(records))
    rebuilt.lost.settings = not records and not (whole and sure)
    rebuilt.lost.maybe_settings = bool(records) and not sure
    new.write(Write(SETTINGS, records))
    for game in sorted((game for game in found.ids() if game > SETTINGS), reverse=True):
        merged = merge(game, found.copies(game))
        stored = found.database.summary(game) if found.database else None
        write = _what_is_kept(game, merged, decode(stored) if stored else None, rebuilt)
        rebuilt.newest = rebuilt.newest or (game if write.records else 0)
        new.write(write)
    new.write(Write(SETTINGS, keys=found.database.applied() if found.database else ()))
    return rebuilt


def _what_is_kept(game: int, merged: Merged, stored: Json | None, rebuilt: Rebuilt) -> Write:
    records, whole, sure = merged
    if records and place_of(records[0]).step < 0:
        summary = unpack(records[0], Tombstone).summary
        return Write(game, records, pack(summary) if summary else None)
    if not records and whole and not stored and (sure or not rebuilt.newest):
        return Write(game)  # A damaged index named a game that never was.
    if not records:
        return _ruined(game, stored or {}, rebuilt.lost)
    if whole and sure:
        return _steps(game, records, stored)
    return _without_its_end(game, merged, stored, rebuilt.lost)


def _without_its_end(game: int, merged: Merged, stored: Json | None, lost: Losses) -> Write:
    """Keeps a game whose last steps are, or may be, in no copy. Its summary is the only witness."""
    *earlier, last = merged.records
    log = GameLog.load(merged.records)
    reached = decode(encode(log.summary(log.last)))
    finished = stored is not None and stored["phase"] == "over"
    if stored and finished and any(stored[n] != reached[n] for n in ("phase", "winners", "scores")):
        return _ruined(game, stored, lost)
    if merged.whole and reached["phase"] == "over":
        if not finished:
            lost.maybe_changed.append(game)
        return _steps(game, merged.records, stored)
    left = what_is_left(reached, len(log.last.rules.rolls(log.last.game)))
    (lost.maybe_cut_short if merged.whole else lost.cut_short)[game] = left
    # The changed record also contradicts older copies, so their later steps are never mixed in.
    return _steps(game, [*earlier, pack(replace(unpack(last, StepRecord), damaged=True))], None)


def _ruined(game: int, known: Json, lost: Losses) -> Write:
    lost.ruined.append(game)
    summary = {"id": game, **_UNKNOWN_GAME, **known, "damaged": True}
    return Write(game, [pack(Tombstone(game, DAMAGED, summary))], pack(summary))


def _steps(game: int, records: Sequence[bytes], stored: Json | None) -> Write:
    keys = [key for record in records if (key := unpack(record, StepRecord).key)]
    return Write(game, records, pack(fresh_summary(records, stored)), keys)


def fresh_summary(records: Sequence[bytes], stored: Json | None) -> Json:
    """A mistake in showing one sound game must not hold up the rest, so it keeps its old row."""
    try:
        log = GameLog.load(records)
        return log.summary(log.last)
    except Exception:
        if stored is None:
            raise
        logger.exception("Game %s can't be shown. Its records are kept as they are.", stored["id"])
        return stored
