"""Names what a verdict waits for before it is announced."""

from dataclasses import dataclass
from enum import Enum

from companion.vision.doubts import Doubt
from companion.vision.reading import Die, Picture
from companion.vision.throws import tuning
from companion.vision.throws.layout import Layout
from companion.vision.throws.verdict import Arrival, Evidence, Handling, Outcome, Verdict


class Wait(Enum):
    """The value is how many seconds the wait lasts if nothing ends it sooner."""

    CONFIRM = tuning.CONFIRM
    """The dice will count if a second reading agrees."""
    SECOND_LOOK = tuning.SECOND_LOOK
    """The dice will be asked about unless a second reading is clear."""
    STRAGGLER = tuning.STRAGGLER
    """A die is missing or hidden, and may show in a moment."""
    FETCH = tuning.FETCH
    """One of two dice has left the lid. Picking up the other ends the wait."""

    @classmethod
    def after(cls, verdict: Verdict, expected: int) -> "Wait":
        if verdict.outcome is Outcome.COUNT:
            return cls.CONFIRM
        if verdict.doubt is Doubt.ONE_IN_VIEW and expected == 2:
            return cls.FETCH
        short = len(verdict.dice) < expected or verdict.doubt is Doubt.HIDDEN
        return cls.STRAGGLER if short else cls.SECOND_LOOK


@dataclass(frozen=True)
class PendingVerdict:
    """A verdict that has not been announced, with what it rests on."""

    verdict: Verdict
    evidence: Evidence
    layout: Layout
    """Its dice are in the order of the evidence. Once this is announced, it is the last layout."""
    frame: Picture
    wait: Wait
    due: float
    number: int | None = None
    """The number of the earlier question about the same throw, if there is one."""

    def dice_that(self, arrival: Arrival) -> list[Die]:
        pairs = zip(self.layout.dice, self.evidence.dice, strict=True)
        return [die for die, known in pairs if known.arrival is arrival]

    @property
    def new_dice(self) -> list[Die]:
        return [die for die in self.layout.dice if die not in self.dice_that(Arrival.STAYED)]

    @property
    def handling(self) -> Handling:
        """The most that a hand has done to any of its new dice since they were read."""
        return max(map(self.layout.pickup.of, self.new_dice), default=Handling.UNTOUCHED)
