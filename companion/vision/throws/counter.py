"""Judges the dice that come to rest, and holds each verdict until its wait is over."""

from dataclasses import dataclass, replace
from functools import reduce
from statistics import median

from companion.vision.doubts import Doubt
from companion.vision.reading import Picture, Reading
from companion.vision.throws import tuning
from companion.vision.throws.boxes import Box
from companion.vision.throws.layout import Layout, is_same_die
from companion.vision.throws.motion import ThumbnailHistory
from companion.vision.throws.rereading import would_read_alike
from companion.vision.throws.resting import RestingDice
from companion.vision.throws.throw import Throw
from companion.vision.throws.verdict import (
    Arrival,
    Evidence,
    Handling,
    LayoutChange,
    NoThrow,
    Outcome,
    Verdict,
    decide,
)
from companion.vision.throws.waiting import PendingVerdict, Wait


@dataclass
class Memory:
    """What a tracker keeps across a break in the frames."""

    expected: int
    die_size: float | None
    spare_known: bool = False
    throws: int = 0
    verdict: Verdict | None = None


class Counter:
    """A counter lasts for one unbroken run of frames. Dice in the first of them are no throw."""

    def __init__(self, memory: Memory, frame: Picture, picture: Picture, time: float) -> None:
        self._memory, self._shape = memory, frame.shape
        self.history = ThumbnailHistory()
        self.history.add(picture, time)
        size = memory.die_size and memory.die_size * frame.shape[1]
        self.resting = RestingDice(frame, self.history, size)
        faces = tuple(Reading(tuple(die for die in self.resting.dice if not die.doubt)).dice)
        self._layout = Layout(self.resting, faces)
        self.pending: PendingVerdict | None = None
        self._question: PendingVerdict | None = None
        """The last question, which a late die or a clearer reading can still withdraw."""
        self._unjudged = False
        if faces:
            memory.verdict = Verdict(NoThrow.THERE_ALREADY, faces)

    def continues_with(self, frame: Picture, time: float) -> bool:
        return frame.shape == self._shape and time >= self.history.now.time

    @property
    def _fetching(self) -> PendingVerdict | None:
        return self.pending if self.pending and self.pending.wait is Wait.FETCH else None

    @property
    def awaits_a_die(self) -> bool:
        """False at first, since in most throws one die stops a moment before the other."""
        lone, now = self._fetching, self.history.now.time
        return lone is not None and lone.due - now <= tuning.FETCH - tuning.STRAGGLER

    @property
    def needs_every_frame(self) -> bool:
        return bool(self.resting.rolling or (self.pending and not self.awaits_a_die))

    def look(self, frame: Picture, picture: Picture, time: float) -> Throw | None:
        """Takes the next frame with its thumbnail's picture."""
        self.history.add(picture, time)
        self._layout.pickup.watch()
        if self.pending:
            self.pending.layout.pickup.watch()
        if self.resting.update(frame) or self._unjudged:
            self._unjudged = False
            self._hold(self._judge(frame))
        return self._announce_if_due(frame)

    def finish(self) -> Throw | None:
        pending = self.pending
        if pending and pending.wait is Wait.CONFIRM:
            pending = self._unconfirmed(pending)
        return self._announce(pending) if pending else None

    def _judge(self, frame: Picture) -> PendingVerdict:
        memory = self._memory
        evidence = self._layout.evidence(memory.expected, spare_known=memory.spare_known)
        number = None
        if (earlier := self._open_throw(evidence)) and (more := self._added(earlier, evidence)):
            evidence, number = more, earlier.number
        verdict = decide(evidence)
        held = any(die.in_hand or die.huddled for die in evidence.dice) and verdict.cause
        layout = Layout(self.resting, verdict.dice, self._layout.bare if held else None)
        wait = Wait.after(verdict, memory.expected)
        return PendingVerdict(
            verdict, evidence, layout, frame, wait, layout.time + wait.value, number
        )

    def _open_throw(self, evidence: Evidence) -> PendingVerdict | None:
        """Returns the unfinished throw to which the dice that are at rest may belong."""
        late_die = any(each.arrival is Arrival.ROLLED for each in evidence.dice)
        patience, asked = tuning.LATE_DIE if late_die else tuning.CLEARER, self._question
        return asked if asked and self.history.now.time - asked.due <= patience else self._fetching

    def _added(self, earlier: PendingVerdict, evidence: Evidence) -> Evidence | None:
        """Returns an earlier throw's evidence brought up to date, if dice of it still lie there."""
        rolled = earlier.dice_that(Arrival.ROLLED)
        lying = [die for die in rolled if earlier.layout.pickup.of(die) < Handling.TAKEN]
        known = tuple(
            replace(each, arrival=Arrival.ROLLED, in_hand=False)
            if each.arrival is not Arrival.ROLLED and any(is_same_die(old, die) for old in lying)
            else each
            for die, each in zip(self.resting.dice, evidence.dice, strict=True)
        )
        return None if known == evidence.dice else replace(earlier.evidence, dice=known)

    def _hold(self, new: PendingVerdict) -> None:
        """Acts on a verdict to ignore at once, and keeps any other until it is due."""
        pending, verdict = self.pending, new.verdict
        if (lone := self._fetching) and lone.dice_that(Arrival.ROLLED) and _is_beside(lone, new):
            if not verdict.incomplete and verdict.doubt is not Doubt.IN_HAND:
                self.pending = replace(lone, due=new.layout.time)  # It is another throw.
        elif verdict.outcome is Outcome.IGNORE:
            if not verdict.incomplete:
                self._close(new)
            elif lone and verdict.cause is NoThrow.IN_HAND and not lone.dice_that(Arrival.ROLLED):
                self.pending = None
            if verdict.dice and (new.new_dice or not verdict.incomplete):
                self._memory.verdict = verdict
        elif pending and _agree(pending.verdict, verdict):
            self.pending = replace(new, due=min(new.due, pending.due))
        else:
            self.pending = new

    def _announce_if_due(self, frame: Picture) -> Throw | None:
        """Announces the verdict that is due, once no die rolls and a second reading agrees."""
        pending, resting, time = self.pending, self.resting, self.history.now.time
        if pending and pending.wait is Wait.FETCH and pending.handling >= Handling.TAKEN:
            return self._announce(pending)
        if pending is None or time < pending.due:
            return None
        new = pending.new_dice
        if self._another_rolls(pending, frame):
            self.pending = replace(pending, due=time + tuning.SECOND_LOOK)
            return None
        if any(die not in resting.dice for die in new if not die.doubt):
            if pending.wait is not Wait.CONFIRM:
                return self._announce(pending)
            self.pending = self._unconfirmed(pending)
            return None
        for die in new:
            if die in resting.dice and not would_read_alike(die, pending.frame, frame):
                resting.read_again(frame, die, rolled=die in pending.dice_that(Arrival.ROLLED))
        if any(die not in resting.dice for die in new):
            self._hold(self._judge(frame))
        pending = self.pending
        return self._announce(pending) if pending and pending.due <= time else None

    def _another_rolls(self, pending: PendingVerdict, frame: Picture) -> bool:
        resting, waited = self.resting, self.history.now.time - pending.layout.time
        if not resting.rolling or waited >= tuning.LONGEST_SPIN:
            return False
        some_lie = any(die in resting.dice for die in pending.new_dice)
        missing = len(pending.verdict.dice) < self._memory.expected
        return missing or (some_lie and resting.sees_a_die_rolling(frame))

    def _unconfirmed(self, pending: PendingVerdict) -> PendingVerdict:
        verdict = Verdict(Doubt.NOT_STILL, pending.verdict.dice, incomplete=True)
        due = self.history.now.time + tuning.SECOND_LOOK
        return replace(pending, verdict=verdict, wait=Wait.SECOND_LOOK, due=due)

    def _announce(self, pending: PendingVerdict) -> Throw | None:
        memory, verdict, time = self._memory, pending.verdict, self.history.now.time
        self._close(pending)
        if (number := pending.number) is None:
            number = memory.throws = memory.throws + 1
        dice = pending.layout.dice
        self._unjudged = pending.wait is Wait.FETCH
        spare = sum(not die.doubt for die in dice) > memory.expected
        if verdict.outcome is Outcome.COUNT:
            self._learn_size(pending)
            memory.spare_known &= spare
        else:
            memory.spare_known |= spare
            if verdict.incomplete:
                self._question = replace(pending, due=time, number=number)
            if pending.number is not None:
                return None  # It has been asked about already.
        memory.verdict = verdict
        boxes = (Box.around(die.centre, tuning.CROP_RADIUS * die.size) for die in dice)
        crop = pending.frame[reduce(Box.joined, boxes).slices].copy()
        if verdict.doubt is None:
            return Throw(time, number, verdict.dice, crop)
        return Throw(time, number, verdict.dice, crop, verdict.doubt, verdict.seen, verdict.certain)

    def _close(self, pending: PendingVerdict) -> None:
        self._layout, self.pending, self._question = pending.layout, None, None

    def _learn_size(self, pending: PendingVerdict) -> None:
        pixels = median(die.size for die in pending.dice_that(Arrival.ROLLED))
        size, known = pixels / pending.frame.shape[1], self._memory.die_size
        if known is None or abs(size / known - 1) > tuning.OTHER_SIZE:
            self._memory.die_size, self.resting.die_size = size, pixels


def _agree(first: Verdict, second: Verdict) -> bool:
    return first.dice == second.dice or first.outcome is second.outcome is Outcome.ASK


def _is_beside(lone: PendingVerdict, new: PendingVerdict) -> bool:
    """Says whether a lone die still waits, since the new dice are held or a hand hides it."""
    lies = any(is_same_die(old, die) for old in lone.new_dice for die in new.layout.dice)
    if lies or new.evidence.change is not LayoutChange.OTHER:
        return new.verdict.doubt is Doubt.IN_HAND
    return lone.handling >= Handling.COVERED
