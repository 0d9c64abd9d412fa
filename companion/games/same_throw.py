"""Decides when a tap and the sensors' reports are about the same throw of the dice.

This is the rule's only home: the pages and the panel keep no time windows of their own.
"""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from companion.games.reports import Dice, Report
from companion.games.rules import Moment

SENSORS = frozenset({"camera", "tray"})

SAME_THROW_SECONDS = 3.0
"""Two different sources that speak within this time mean the same throw."""
SECOND_TAP_SECONDS = 5.0
"""Two people who reach for a button for one throw do so within this time."""
SLOW_SENSOR_SECONDS = 8.0
"""A sensor on a slow machine may report a throw this long after it was tapped."""


class KnownThrow(Protocol):
    """A known throw is one that the game has already been told of."""

    @property
    def total(self) -> int | None:
        """The total is None while the throw is an open question."""

    @property
    def dice(self) -> Dice | None: ...

    @property
    def time(self) -> float:
        """The throw was first reported at this time, in seconds."""

    @property
    def tapped(self) -> float | None:
        """A person confirmed it at this time, if a sensor reported it first."""

    @property
    def sources(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=KnownThrow)


def agrees(throw: KnownThrow, dice: Dice) -> bool:
    return sorted(throw.dice) == sorted(dice) if throw.dice else throw.total == sum(dice)


def was_tapped(throw: KnownThrow) -> bool:
    return not SENSORS.issuperset(throw.sources)


def tap_confirms(newest: KnownThrow, total: int, moment: Moment, *, asked_about: bool) -> bool:
    """Says whether a tapped total is the newest throw, rather than another one.

    A throw that the table is still asking about is matched however long the tap took.
    """
    if newest.total not in (None, total):
        return False
    return asked_about or (not was_tapped(newest) and _within(SAME_THROW_SECONDS, newest, moment))


def tap_may_repeat(newest: KnownThrow, total: int, moment: Moment) -> bool:
    """Says whether a total was counted so recently that this tap may be a second person's."""
    counted = newest.time if newest.tapped is None else newest.tapped
    return newest.total == total and moment.time - counted < SECOND_TAP_SECONDS


def report_confirms(
    recent: Sequence[T], newest: T | None, report: Report, moment: Moment, tapped_total: int
) -> T | None:
    """Returns the known throw that a report is about. Quick throws are paired by their faces."""
    throws = [
        throw
        for throw in recent
        if _within(SAME_THROW_SECONDS, throw, moment)
        and report.source not in throw.sources
        and (
            SENSORS.intersection(throw.sources)
            or (throw == newest and _could_be(throw, report, tapped_total))
        )
    ]
    agreeing = [throw for throw in throws if report.dice and agrees(throw, report.dice)]
    return next(iter(agreeing or throws), None)


def report_may_repeat(
    newest: KnownThrow, report: Report, moment: Moment, tapped_total: int
) -> bool:
    """Says whether a report may be a slow sensor's reading of a throw that was only tapped."""
    return (
        SENSORS.isdisjoint(newest.sources)
        and _could_be(newest, report, tapped_total)
        and _within(SLOW_SENSOR_SECONDS, newest, moment)
    )


def _within(seconds: float, throw: KnownThrow, moment: Moment) -> bool:
    return moment.time - throw.time <= seconds


def _could_be(throw: KnownThrow, report: Report, total: int) -> bool:
    return throw.total == total and (report.dice is None or sum(report.dice) == total)
