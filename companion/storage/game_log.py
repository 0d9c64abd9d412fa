"""Keeps a game's log, which is every step with the state that it led to."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from itertools import chain
from operator import itemgetter
from typing import Any, get_type_hints

from msgspec import Raw
from msgspec.json import Decoder, decode, encode
from msgspec.structs import replace

from companion.games.registry import GAMES
from companion.games.rules import Json
from companion.storage.position import Mark, Position
from companion.storage.records import StepRecord, pack, unpack

_BLOCK = 64  # Steps share a game's entries in blocks of this many.

Entries = tuple[Any, ...]


class GameLog:
    """All the steps are in memory, so that returning to one needs no disk.

    Each step's entries are held in blocks that it shares with the steps before it.
    """

    def __init__(self, follows: int | None = None) -> None:
        self.records: list[bytes] = []
        self.keys: set[str] = set()
        """The steps came from the actions and throws with these ids."""
        self.follows = follows
        """This game was in play before."""
        self.last: Position
        self._blocks: list[tuple[Entries, ...]] = []
        self._observations: list[tuple[int, bytes]] = []
        self._started = ""
        self._damaged = False

    @classmethod
    def load(cls, records: Sequence[bytes]) -> "GameLog":
        """Reads sound records. Whatever this raises is a fault of the program, and not damage."""
        log = cls()
        for record in records:
            step = unpack(record, StepRecord)
            log._add(record, step, entries_decoder(step.kind).decode(step.added))
        log.last = log.position_at(len(records) - 1)
        return log

    def summary(self, position: Position) -> Json:
        """Returns the game's row in the history, as of its last step or the one about to follow."""
        started = self._started or _as_text(position.mark.date)
        return (
            position.summary | {"started": started} | ({"damaged": True} if self._damaged else {})
        )

    def position_at(self, number: int) -> Position:
        step = unpack(self.records[number], StepRecord)
        rules = GAMES[step.kind]
        game = replace(decode(step.head, type=rules.state), entries=self._entries_at(number))
        return Position(step.game, number, rules, game, decode(step.mark, type=Mark))

    def observations(self, after_step: int) -> list[bytes]:
        first = bisect_right(self._observations, after_step, key=itemgetter(0))
        return [observation for _, observation in self._observations[first:]]

    def record_for(
        self,
        after: Position,
        cause: Json,
        key: str | None,
        observation: bytes | None = None,
        base: int | None = None,
    ) -> StepRecord:
        """Makes the record of the next step. Nothing changes until it is given to `append`."""
        if after.step != len(self.records):  # The next check would take the gap for damage.
            raise ValueError(f"Step {after.step} can't follow {len(self.records)} steps.")
        if base is not None:
            before = self._entries_at(base)
        else:
            before = self.last.game.entries if self.records else ()
        kept = _common_length(before, after.game.entries)
        return StepRecord(
            game=after.id,
            step=after.step,
            kind=after.rules.kind,
            cause=Raw(encode(cause)),
            mark=Raw(encode(after.mark)),
            head=Raw(encode(replace(after.game, entries=()))),
            kept=kept,
            added=Raw(encode(after.game.entries[kept:])),
            base=base,
            observation=None if observation is None else observation.decode(),
            key=key,
            follows=None if self.records else self.follows,
        )

    def append(self, step: StepRecord, after: Position) -> None:
        self._add(pack(step), step, after.game.entries[step.kept :])
        self.last = after

    def _entries_at(self, step: int) -> Entries:
        return tuple(chain.from_iterable(self._blocks[step]))

    def _add(self, record: bytes, step: StepRecord, added: Entries) -> None:
        blocks = self._blocks[-1 if step.base is None else step.base] if self._blocks else ()
        whole, part = divmod(step.kept, _BLOCK)
        rest = (blocks[whole][:part] if part else ()) + added
        new = (rest[start : start + _BLOCK] for start in range(0, len(rest), _BLOCK))
        self._started = self._started or _as_text(decode(step.mark, type=Mark).date)
        self._blocks.append((*blocks[:whole], *new))
        self.records.append(record)
        self.follows = self.follows or step.follows
        self._damaged |= step.damaged
        if step.key:
            self.keys.add(step.key)
        if step.observation is not None:
            self._observations.append((step.step, step.observation.encode()))


@cache
def entries_decoder(kind: str) -> "Decoder[Entries]":
    return Decoder(get_type_hints(GAMES[kind].state)["entries"])


def _as_text(date: float) -> str:
    return datetime.fromtimestamp(date, UTC).isoformat(timespec="seconds")


def _common_length(old: Entries, new: Entries) -> int:
    """Returns how many entries the two have in common at their start."""
    most = min(len(old), len(new))
    if most == 0 or old[most - 1] is new[most - 1]:
        return most
    return next((place for place in range(most) if old[place] != new[place]), most)
