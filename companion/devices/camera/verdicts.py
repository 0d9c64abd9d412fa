"""Lists what a tracker decides, in the one form that reports hold and `companion watch` prints."""

from msgspec import Struct

from companion.vision.reading import Picture
from companion.vision.throws import Outcome, Throw, Tracker


class VerdictLine(Struct, frozen=True, omit_defaults=True):
    """Dice that are neither sure nor ignored were asked about."""

    time: float
    dice: tuple[int, ...]
    sure: bool
    reason: str | None
    ignored: bool = False


def lines_of(throw: Throw | None) -> list[VerdictLine]:
    return (
        [VerdictLine(round(throw.time, 2), throw.dice, throw.sure, throw.reason)] if throw else []
    )


def feed(tracker: Tracker, frame: Picture, time: float) -> tuple[Throw | None, list[VerdictLine]]:
    """Feeds one frame. Returns any throw, and a line for it and for dice that were ignored."""
    earlier = tracker.verdict
    throw = tracker.feed(frame, time)
    lines, verdict = lines_of(throw), tracker.verdict
    if verdict and verdict is not earlier and verdict.outcome is Outcome.IGNORE:
        lines.append(VerdictLine(round(time, 2), verdict.dice, False, verdict.reason, ignored=True))
    return throw, lines
