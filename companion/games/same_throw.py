"""Decides when a tap and the sensors' reports are about the same throw of the dice.

There is one rule. Two sources that speak at once mean the same throw. Otherwise only a sensor can
tell that the dice were thrown again, so where none has, the table asks. The pages and the panel
keep no time windows of their own.
"""

from collections.abc import Sequence
from enum import Enum, auto
from math import inf
from typing import Protocol, TypeVar

from companion.games.reports import Dice, Report
from companion.games.rules import Moment

SENSORS = frozenset({"camera", "tray"})

SAME_THROW_SECONDS = 3.0
"""Two different sources that speak within this time mean the same throw."""
SECOND_TAP_SECONDS = 5.0
"""Whoever speaks of a throw that has just been dealt with does so within this time."""


class Match(Enum):
    SAME = auto()
    NEW = auto()
    UNSURE = auto()
    """Only a person can say whether it is "the same one" or "another 7"."""


class KnownThrow(Protocol):
    """The rule reads only this much of a throw, and so depends on no game's events."""

    @property
    def total(self) -> int | None:
        """The total is None while the throw is an open question."""

    @property
    def dice(self) -> Dice | None: ...

    @property
    def again(self) -> bool:
        """The question is whether this is the throw that was tapped before it."""

    @property
    def time(self) -> float:
        """The throw was first reported at this time, in seconds."""

    @property
    def tapped(self) -> float | None:
        """A person confirmed it at this time, or won the hand on it."""

    @property
    def sources(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=KnownThrow)


def agrees(throw: KnownThrow, dice: Dice) -> bool:
    return sorted(throw.dice) == sorted(dice) if throw.dice else throw.total == sum(dice)


def was_tapped(throw: KnownThrow) -> bool:
    return not SENSORS.issuperset(throw.sources)


def tap(
    recent: Sequence[KnownThrow],
    newest: KnownThrow,
    total: int,
    moment: Moment,
    *,
    uncounted: bool,
    guard: bool,
) -> Match:
    """Says whether a tapped total is a known throw. Only with `guard` can a sender be asked."""
    at_once = _within(SAME_THROW_SECONDS, newest.time, moment)
    if newest.total is None:
        watched = any(moment.watching_since(sensor) <= newest.time for sensor in newest.sources)
        if not (at_once or watched):
            return Match.NEW
        second_tap = guard or _within(SECOND_TAP_SECONDS, newest.time, moment)
        return Match.UNSURE if newest.again and second_tap else Match.SAME
    if newest.total != total:
        overtaken = any(
            throw.total == total
            and not SENSORS.isdisjoint(throw.sources)
            and _within(SECOND_TAP_SECONDS, throw.time, moment)
            for throw in recent
        )
        return Match.UNSURE if guard and overtaken and not uncounted else Match.NEW
    if uncounted or (at_once and not was_tapped(newest)):
        return Match.SAME
    counted = newest.time if newest.tapped is None else newest.tapped
    unseen = moment.watched_since < inf or moment.time - counted < SECOND_TAP_SECONDS
    return Match.UNSURE if guard and unseen else Match.NEW


def report(
    recent: Sequence[T], newest: T | None, seen: Report, moment: Moment, tapped_total: int
) -> tuple[Match, T | None]:
    """Returns the known throw that a report is about. Quick throws are paired by their faces."""
    tapped = None
    if newest and SENSORS.isdisjoint(newest.sources) and newest.total == tapped_total:
        tapped = newest if seen.dice is None or sum(seen.dice) == tapped_total else None
    throws = [
        throw
        for throw in recent
        if seen.source not in throw.sources
        and (SENSORS.intersection(throw.sources) or throw == tapped)
        and (
            _within(SAME_THROW_SECONDS, throw.time, moment)
            or (throw == tapped and _within(SECOND_TAP_SECONDS, throw.tapped, moment))
        )
    ]
    agreeing = [throw for throw in throws if seen.dice and agrees(throw, seen.dice)]
    if throws:
        return Match.SAME, (agreeing or throws)[0]
    return Match.UNSURE if tapped else Match.NEW, tapped


def _within(seconds: float, time: float | None, moment: Moment) -> bool:
    return time is not None and moment.time - time <= seconds
