"""Defines the stored records and their checksums, and merges copies of a game's records."""

from collections.abc import Iterable, Sequence
from itertools import count, takewhile
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from msgspec import Raw, Struct
from msgspec.json import decode, encode

from companion.games.rules import Json

SETTINGS = 0
"""The settings are stored as if they were the game with this id."""
DAMAGED, DELETED = -1, -2
"""Tombstones have these step numbers."""
_CHECKSUM_BYTES = 9


class Record(Struct, frozen=True, omit_defaults=True):
    """Every record names its own place, so that a damaged index can't pass it off as another."""

    game: int
    step: int


class StepRecord(Record, frozen=True):
    """The game's entries are the first `kept` of those at step `base`, followed by `added`."""

    kind: str
    cause: Raw
    mark: Raw
    head: Raw
    kept: int
    added: Raw
    base: int | None = None
    """None stands for the step before."""
    observation: str | None = None
    key: str | None = None
    follows: int | None = None
    """A first step names the game that was in play before it."""
    damaged: bool = False
    """The steps that once followed this one were lost, or may have been."""


class SettingsRecord(Record, frozen=True):
    """`step` counts the changes to the settings, and only the latest record is kept."""

    values: dict[str, Any]


class Tombstone(Record, frozen=True):
    """A tombstone stands in place of a game that was deleted, or is damaged in every copy."""

    summary: Json | None = None


R = TypeVar("R", bound=Record)


def add_checksum(content: bytes) -> bytes:
    return b"%08x %b" % (crc32(content), content)


def content_of(stored: bytes) -> bytes:
    return stored[_CHECKSUM_BYTES:]


def is_sound(stored: object) -> bool:
    return isinstance(stored, bytes) and stored == add_checksum(content_of(stored))


def pack(record: Record | Json) -> bytes:
    """Returns the record as it is stored, which is one line that starts with its checksum."""
    return add_checksum(encode(record))


def unpack(stored: bytes, kind: type[R]) -> R:
    return decode(content_of(stored), type=kind)


def place_of(stored: bytes) -> Record:
    return unpack(stored, Record)


def settings_in(records: Sequence[bytes]) -> SettingsRecord:
    return unpack(records[-1], SettingsRecord) if records else SettingsRecord(SETTINGS, 0, {})


class Write(NamedTuple):
    """Its records and summary are packed, and its keys are ids that must not count again."""

    game: int
    records: Sequence[bytes] = ()
    summary: bytes | None = None
    keys: Iterable[str] = ()
    replaces: bool = False
    """The write replaces all that was stored of the game."""

    @classmethod
    def of_settings(cls, old: SettingsRecord, **changes: Any) -> "Write":
        record = SettingsRecord(SETTINGS, old.step + 1, old.values | changes)
        return cls(SETTINGS, [pack(record)], replaces=True)


class Copy(NamedTuple):
    """A copy is what one file has of one game, and may have gaps."""

    good: dict[int, bytes]
    """The sound records are listed by their steps."""
    bad: frozenset[int] = frozenset()
    """Unsound records seem to be these steps."""
    open_ended: bool = False
    """Damage hides whether more steps follow."""

    @classmethod
    def of(cls, records: Iterable[bytes]) -> "Copy":
        return cls({place_of(record).step: record for record in records})


UNREADABLE = Copy({}, open_ended=True)


class Merged(NamedTuple):
    records: list[bytes]
    """These are the steps up to the first that no copy has."""
    whole: bool
    """No copy shows a trace of a later step."""
    sure: bool
    """Some copy shows that there was none."""


def merge(game: int, copies: Sequence[Copy]) -> Merged:
    """Merges copies, the database's first. One that contradicts an earlier one is left out."""
    good: dict[int, bytes] = {}
    for copy in copies:
        if all(good.get(step, record) == record for step, record in copy.good.items()):
            good |= copy.good
    if not good:
        return Merged([], not any(c.bad for c in copies), not any(c.open_ended for c in copies))
    if min(good) < 0:
        return Merged([good[min(good)]], whole=True, sure=True)
    last = max(good)
    sure = any(copy.good.get(last) == good[last] and not copy.open_ended for copy in copies)
    if game == SETTINGS:
        return Merged([good[last]], True, sure)
    records = [good[step] for step in takewhile(good.__contains__, count())]
    # Junk at the end of a backup is no lost step, if the database has all the rest.
    witnesses = copies[:1] if copies[0].good == good and not copies[0].open_ended else copies
    more = len(records) < len(good) or any(len(records) in copy.bad for copy in witnesses)
    return Merged(records, not more, sure)
