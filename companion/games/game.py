"""A game is a sorted list of rows. An edit gives the next game, and undo is the inverse edit."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

from msgspec import Struct, convert
from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.forms import MOST_PLAYERS
from companion.games.rows import Edit, Json, Name, Row, Setup
from companion.games.rules import Rules
from companion.words import Message

OTHER_IDS = 1_000_000_000
"""Throws are numbered from 1, as people count them. All other rows are numbered from here."""
_KEPT_BY_UNDO = ("read", "asked")

S = TypeVar("S")


class Line(Struct, Generic[S], frozen=True):
    """A row, with the score after it as a cache, so that an edit rescores only what follows."""

    row: Row
    score: S
    void: Message | None
    """Why the row can't happen where it stands. It stays, and counts once it can."""


class Game(Struct, Generic[S], frozen=True, kw_only=True, eq=False, dict=True):
    """It is never changed in place, so any thread may read it."""

    rules: Rules[S]
    setup: Setup
    first: S
    names: tuple[str, ...]
    colours: tuple[int, ...]
    lines: tuple[Line[S], ...] = ()
    shown: Any = None
    """See `Rules.follow`."""
    undo: tuple[Edit[Row], ...] = ()
    """The inverse of each edit that can be undone, the latest last."""
    redo: tuple[Edit[Row], ...] = ()
    record: dict[str, int] = {}
    last_edit: Edit[Row] = Edit()
    revision: int = 0
    changes: tuple[tuple[int, int], ...] = ()
    """Pairs of an edit's number and the first line that it changed. See `unchanged_since`."""
    last_throw_id: int = 0
    last_other_id: int = OTHER_IDS
    last_key: int = 1

    @classmethod
    def new(cls, rules: Rules[S], setup: Setup) -> "Game[S]":
        first = rules.start(len(setup.names), convert(setup.options, rules.options))
        names, colours = _players(setup, ())
        begun: Edit[Row] = Edit(time=setup.time, date=setup.date)
        return cls(
            rules=rules, setup=setup, first=first, names=names, colours=colours, last_edit=begun
        )

    @property
    def score(self) -> S:
        return self.score_before(len(self.lines))

    def score_before(self, index: int) -> S:
        return self.lines[index - 1].score if index else self.first

    @cached_property
    def view(self) -> Json:
        return {"kind": self.rules.kind, **self.rules.view(self), "colours": self.colours}

    def backwards(self, end: int | None = None) -> Iterator[Line[S]]:
        """Yields the lines that count, latest first."""
        for index in reversed(range(len(self.lines) if end is None else end)):
            if not self.lines[index].void:
                yield self.lines[index]

    def index(self, id: int) -> int | None:
        if self.last_throw_id < id <= OTHER_IDS or id > self.last_other_id:
            return None
        lines = self.lines
        return next((n for n in reversed(range(len(lines))) if lines[n].row.id == id), None)

    def unchanged_since(self, edit: int) -> int:
        """Returns how many lines are still as they were after the edit with that number."""
        later = bisect_left(self.changes, (edit + 1,))
        return self.changes[later][1] if later < len(self.changes) else len(self.lines)

    def named(self, message: Message) -> Message:
        """Puts today's names in the place of a message's seats."""
        names, args = dict(enumerate(self.names)), dict(message.args)
        if "player" in args:
            args["player"] = names.get(args["player"], "?")
        if "players" in args:
            args["players"] = [names.get(seat, "?") for seat in args["players"]]
        return Message(message.id, args)

    def placed(self, *rows: Row, before: int | None = None) -> tuple[Row, ...]:
        """Gives rows their ids, and keys that put them last, or just before that line."""
        ids, result = {True: self.last_throw_id, False: self.last_other_id}, []
        low = max(self.lines[before - 1].row.at, (1,)) if before else (1,)
        for number, row in enumerate(rows, 1):
            ids[row.is_throw] += 1
            id = row.id or ids[row.is_throw]
            if row.from_start:
                key: tuple[int, ...] = (0, id)
            elif before is None or before == len(self.lines):
                key = (self.last_key + number,)
            else:
                high = self.lines[before].row.at
                low = key = (*low, high[len(low)] - 1 if high[: len(low)] == low else 0, id)
            result.append(replace(row, id=id, at=key))
        return tuple(result)

    def after(self, edit: Edit[Row]) -> "Game[S]":
        """Returns the game after any edit. It refuses none, since a row can only be void."""
        edit = edit if edit.number else replace(edit, number=self.last_edit.number + 1)
        ids = {*edit.remove, *(row.id for row in edit.put)}
        old = {n: self.lines[n].row for n in map(self.index, ids) if n is not None}
        new = (bisect_left(self.lines, row.at, key=lambda line: line.row.at) for row in edit.put)
        first = min((*old, *new), default=len(self.lines))
        kept = (line.row for line in self.lines[first:] if line.row.id not in ids)
        rows = sorted((*kept, *edit.put), key=lambda row: row.at)
        lines = self.lines[:first] + self._scored(self.score_before(first), rows)
        renamed = any(isinstance(row, Name) for row in (*old.values(), *edit.put))
        names, colours = _players(self.setup, lines) if renamed else (self.names, self.colours)
        undo, redo = self._stacks_after(edit, tuple(old.values()))
        earlier = bisect_left(self.changes, first, key=lambda change: change[1])
        game = replace(
            self,
            lines=lines,
            names=names,
            colours=colours,
            undo=undo,
            redo=redo,
            record=self.record | {k: self.record.get(k, 0) + n for k, n in edit.record.items()},
            last_edit=edit,
            revision=self.revision + bool(edit.label or edit.effect == "reopen"),
            changes=(*self.changes[:earlier], (edit.number, first)),
            last_throw_id=max([self.last_throw_id, *(id for id in ids if id <= OTHER_IDS)]),
            last_other_id=max([self.last_other_id, *ids]),
            last_key=max([self.last_key, *(row.at[0] for row in edit.put)]),
        )
        return replace(game, shown=self.rules.follow(self, game, edit))

    def _scored(self, score: S, rows: Iterable[Row]) -> tuple[Line[S], ...]:
        lines = []
        for row in rows:
            score, void = self.rules.score(score, row)
            lines.append(Line(row, score, void))
        return tuple(lines)

    def _stacks_after(
        self, edit: Edit[Row], replaced: tuple[Row, ...]
    ) -> tuple[tuple[Edit[Row], ...], tuple[Edit[Row], ...]]:
        if edit.label is None:
            return self.undo, self.redo
        had = {row.id for row in replaced}
        inverse = Edit(
            put=replaced,
            remove=tuple(row.id for row in edit.put if row.id not in had),
            effect="redo" if edit.effect == "undo" else "undo",
            label=edit.label,
            reverts=edit.number,
            record={k: -n for k, n in edit.record.items() if k not in _KEPT_BY_UNDO},
            screen=edit.screen,
        )
        if edit.effect == "undo":
            return _without(self.undo, edit), (*self.redo, inverse)
        return (*self.undo, inverse), _without(self.redo, edit) if edit.effect == "redo" else ()

    def adding(self, row: Row, label: Message, **more: Any) -> Edit[Row]:
        """Returns the edit that adds one row at the end, or refuses it if it would be void."""
        if void := self.rules.score(self.score, row)[1]:
            raise IllegalError(void)
        return Edit(put=self.placed(row), label=label, **more)


def _without(stack: tuple[Edit[Row], ...], taken: Edit[Row]) -> tuple[Edit[Row], ...]:
    """Takes an edit off the top of the stack. It may not be there if the disk has lost records."""
    return stack[:-1] if stack and stack[-1].reverts == taken.reverts else stack


def _players(setup: Setup, lines: Iterable[Line[S]]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Returns each seat's name and colour. Whoever was given no colour has the first free one."""
    names, colours = dict(enumerate(setup.names)), dict(enumerate(setup.colours))
    for row in (line.row for line in lines):
        if isinstance(row, Name):
            names[row.player] = row.name
            colours |= {} if row.colour is None else {row.player: row.colour}
    seats = range(max(names) + 1)
    free = (colour for colour in range(MOST_PLAYERS) if colour not in colours.values())
    return (
        tuple(names.get(seat, "?") for seat in seats),
        tuple(colours[seat] if seat in colours else next(free) for seat in seats),
    )
