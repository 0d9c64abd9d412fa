"""Feeds frames to the tracker's parts, and holds each verdict until it is due."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import reduce
from statistics import median

from msgspec import structs

from companion.vision.doubts import Doubt
from companion.vision.reading import Die, Picture, Reading
from companion.vision.throws.area import box_of
from companion.vision.throws.blindness import Blindness, BlindnessDetector
from companion.vision.throws.boxes import Box
from companion.vision.throws.layout import Layout, is_same_die
from companion.vision.throws.motion import REST_SECONDS, ThumbnailHistory
from companion.vision.throws.resting import RestingDice
from companion.vision.throws.setup import Setup
from companion.vision.throws.throw import Throw
from companion.vision.throws.thumbnail import Thumbnail, shrink
from companion.vision.throws.verdict import Arrival, Evidence, NoThrow, Outcome, Verdict, decide

_FRAME_GAP_SECONDS = 0.045  # A frame that comes sooner after the last is passed over.
_CONFIRM_SECONDS = 0.04  # Dice that are to count are read again after this long.
_DOUBT_SECONDS = 0.25  # Dice that are to be asked about are read again after this long.
_MISSING_SECONDS = 0.9  # The tracker waits this long for another die.
_LONGEST_SPIN_SECONDS = 12.0
# A late die, and a clearer reading, can each withdraw a question for this long.
_LATE_DIE_SECONDS, _CLEARER_SECONDS = 8.0, 1.2
_OTHER_SIZE = 0.1  # Counted dice must differ by this share to change the remembered size.


class State(Enum):
    """The tracker is in one of these states. The value says so in a player's words."""

    WATCHING = "waiting"
    ROLLING = "rolling"
    CHECKING = "reading"
    AWAITING_DIE = "Waiting for the other die"


@dataclass
class _Candidate:
    """A candidate is a verdict that waits to be announced, with what it rests on."""

    verdict: Verdict
    evidence: Evidence
    dice: list[Die]
    """The dice are in the order of the evidence."""
    frame: Picture
    thumbnail: Thumbnail
    due: float
    number: int | None = None
    """It belongs to the question with this number."""

    def dice_that(self, arrival: Arrival) -> list[Die]:
        pairs = zip(self.dice, self.evidence.dice, strict=True)
        return [die for die, known in pairs if known.arrival is arrival]

    @property
    def new_dice(self) -> list[Die]:
        return [die for die in self.dice if die not in self.dice_that(Arrival.STAYED)]


class Tracker:
    """The tracker turns frames into throws. Dice that lie there at the start are not one."""

    def __init__(self, dice: int = 2, die_size: float | None = None) -> None:
        """`die_size` is a die's edge as a share of the frame's width, if it is known."""
        self.die_size = die_size
        """The size is learned only from throws that counted."""
        self.verdict: Verdict | None = None
        """This is the latest verdict. Each one is a new object."""
        self.sight = BlindnessDetector()
        self._expected = dice
        self._given = Setup(dice=dice)
        self._inside, self._zoom = Box(0, 0, 1, 1), 1.0
        self.took_frame = False
        """A replay needs only the frames after which this was true."""
        self.read_frame = False
        """The reader was run on the latest frame, so a replay needs that one in full quality."""
        self._throws = 0
        self._taken_at = 0.0
        self._spare_known = False
        self._shape: tuple[int, ...] | None = None
        self._history = ThumbnailHistory()
        self._pending: _Candidate | None = None
        self._question: _Candidate | None = None

    @classmethod
    def resume(cls, setup: Setup) -> "Tracker":
        left, _, right, _ = setup.area or (0, 0, 1, 1)
        tracker = cls(setup.dice, setup.die_size and setup.die_size / (right - left))
        tracker._given, tracker._spare_known = setup, setup.spare_known
        tracker._zoom = right - left
        tracker.sight = BlindnessDetector(noisy=setup.noisy, frozen=setup.frozen)
        return tracker

    @property
    def setup(self) -> Setup:
        return structs.replace(
            self._given,
            die_size=self.die_size and round(self.die_size * self._zoom, 4),
            spare_known=self._spare_known,
            noisy=self.sight.noisy,
            frozen=self.blindness is Blindness.FROZEN,
        )

    @property
    def blindness(self) -> Blindness | None:
        return self.sight.blindness

    @property
    def state(self) -> State:
        if self._shape and self._pending:
            missing = len(self._pending.verdict.dice) < self._expected
            return State.AWAITING_DIE if missing else State.CHECKING
        return State.ROLLING if self.busy else State.WATCHING

    @property
    def settled(self) -> bool:
        """A replay that starts at this frame, with this `setup`, misses nothing."""
        return not self._shape or not (self.busy or self._history.now.moving.any())

    @property
    def sees_dice(self) -> bool:
        return any(not die.doubt for die in self.reading.found)

    @property
    def reading(self) -> Reading:
        """The reading holds the dice that are at rest, in the whole frame's pixels."""
        dice = self._resting.dice if self._shape else []
        return Reading(tuple(die.moved(*self._inside[:2]) for die in dice))

    @property
    def busy(self) -> bool:
        """The tracker is busy while dice are rolling, or a verdict is on its way."""
        return self._shape is not None and bool(self._pending or self._resting.rolling)

    def feed(self, frame: Picture, time: float) -> Throw | None:
        """Takes the next frame, which must not be changed afterwards, and its time in seconds."""
        self._inside, self.took_frame = box_of(self._given.area, frame), False
        frame, self.read_frame = frame[self._inside.slices], False
        if frame.shape == self._shape and time >= self._taken_at:
            if time - self._taken_at < _FRAME_GAP_SECONDS:
                return None
            # While no dice roll, most frames are only kept to be looked back on.
            if time - self._history.now.time < REST_SECONDS and not self.busy:
                if self._history.now.moving.any():
                    self._history.keep(shrink(frame), time)
                    self._taken_at, self.took_frame = time, True
                return None
        self._taken_at, self.took_frame = time, True
        throw = self._look(frame, time)
        self.read_frame = self._shape is not None and self._resting.read_at == time
        return throw

    def _look(self, frame: Picture, time: float) -> Throw | None:
        picture = shrink(frame)
        self.sight.see(picture, time)
        if self.sight.fault:
            return self.finish() if self.sight.blindness else None
        if frame.shape != self._shape or time < self._history.now.time:
            throw = self.finish()
            self._begin(frame, picture, time)
            return throw
        self._history.add(picture, time)
        if not self._history.now.moving.any():
            self.sight.note_stillness()
        self._layout.watch_for_hands()
        if self._resting.update(frame):
            self._hold(self._judge(frame, time))
        return self._announce_if_due(frame, time)

    def finish(self) -> Throw | None:
        """Ends the frames. A verdict that still waits for a second reading becomes a question."""
        pending, self._shape = self._pending, None
        if pending and pending.verdict.outcome is Outcome.COUNT:
            pending.verdict = _unconfirmed(pending.verdict)
        return self._announce(pending, self._history.now.time) if pending else None

    def _begin(self, frame: Picture, picture: Picture, time: float) -> None:
        self._history, self._question = ThumbnailHistory(), None
        self._history.add(picture, time)
        size = self.die_size and self.die_size * frame.shape[1]
        self._resting = RestingDice(frame, self._history, size)
        self._shape, dice = frame.shape, self._resting.dice
        faces = tuple(Reading(tuple(die for die in dice if not die.doubt)).dice)
        self._layout = Layout(self._resting, self._history.now, dice, faces)
        if faces:
            self.verdict = Verdict(NoThrow.THERE_ALREADY, faces)

    def _judge(self, frame: Picture, time: float) -> _Candidate:
        dice = list(self._resting.dice)
        evidence = self._layout.evidence(self._expected, spare_known=self._spare_known)
        number = None
        if completed := self._completing_the_question(evidence, dice, time):
            evidence, number = completed
        verdict = decide(evidence)
        wait = _MISSING_SECONDS if len(verdict.dice) < self._expected else _DOUBT_SECONDS
        wait = _CONFIRM_SECONDS if verdict.outcome is Outcome.COUNT else wait
        return _Candidate(verdict, evidence, dice, frame, self._history.now, time + wait, number)

    def _completing_the_question(
        self, evidence: Evidence, dice: list[Die], time: float
    ) -> tuple[Evidence, int | None] | None:
        """Returns the evidence for the throw last asked about, if dice of it still lie there."""
        asked = self._question
        late_die = any(each.arrival is Arrival.ROLLED for each in evidence.dice)
        patience = _LATE_DIE_SECONDS if late_die else _CLEARER_SECONDS
        if asked is None or time - asked.thumbnail.time > patience:
            return None
        rolled = asked.dice_that(Arrival.ROLLED)
        known = tuple(
            replace(each, arrival=Arrival.ROLLED)
            if each.arrival is Arrival.STAYED and any(is_same_die(old, die) for old in rolled)
            else each
            for die, each in zip(dice, evidence.dice, strict=True)
        )
        return (
            None if known == evidence.dice else (replace(asked.evidence, dice=known), asked.number)
        )

    def _hold(self, new: _Candidate) -> None:
        """Acts on a verdict to ignore at once, and keeps any other until it is due."""
        pending = self._pending
        if new.verdict.outcome is Outcome.IGNORE:
            if not new.verdict.incomplete:
                self._close(new)
            if new.verdict.dice and (new.new_dice or not new.verdict.incomplete):
                self.verdict = new.verdict
            return
        if pending and _agree(pending.verdict, new.verdict):
            new.due = min(new.due, pending.due)
        self._pending = new

    def _announce_if_due(self, frame: Picture, time: float) -> Throw | None:
        """Announces the verdict that is due, once no die rolls and a second reading agrees."""
        pending, resting = self._pending, self._resting
        if pending is None or time < pending.due:
            return None
        new = pending.new_dice
        gone = any(die not in resting.dice for die in new if not die.doubt)
        some_lie = any(die in resting.dice for die in new)
        missing = len(pending.verdict.dice) < self._expected
        may_wait = resting.rolling and time - pending.thumbnail.time < _LONGEST_SPIN_SECONDS
        if may_wait and (missing or (some_lie and resting.sees_a_die_rolling(frame))):
            pending.due = time + _DOUBT_SECONDS
            return None
        if gone and pending.verdict.outcome is Outcome.COUNT:
            pending.verdict, pending.due = _unconfirmed(pending.verdict), time + _DOUBT_SECONDS
            return None
        if gone:
            return self._announce(pending, time)
        for die in new:
            if die in resting.dice:
                resting.read_again(frame, die)
        if any(die not in resting.dice for die in new):
            self._hold(self._judge(frame, time))
        pending = self._pending
        return self._announce(pending, time) if pending and pending.due <= time else None

    def _announce(self, candidate: _Candidate, time: float) -> Throw | None:
        verdict, asked_before = candidate.verdict, candidate.number is not None
        self._close(candidate)
        if candidate.number is None:
            candidate.number = self._throws = self._throws + 1
        boxes = (Box.around(die.centre, 1.5 * die.size) for die in candidate.dice)
        crop = candidate.frame[reduce(Box.joined, boxes).slices].copy()
        if verdict.outcome is Outcome.COUNT:
            self._learn_size(candidate)
            self.verdict = verdict
            return Throw(time, candidate.number, verdict.dice, crop)
        self._spare_known |= sum(not die.doubt for die in candidate.dice) > self._expected
        self._question = candidate if verdict.incomplete else None
        if asked_before:
            return None
        self.verdict = verdict
        return Throw(
            time,
            candidate.number,
            verdict.dice,
            crop,
            verdict.doubt,
            verdict.reason,
            verdict.certain,
        )

    def _close(self, candidate: _Candidate) -> None:
        self._layout = Layout(
            self._resting, candidate.thumbnail, candidate.dice, candidate.verdict.dice
        )
        self._pending = self._question = None

    def _learn_size(self, candidate: _Candidate) -> None:
        pixels = median(die.size for die in candidate.dice_that(Arrival.ROLLED))
        size = pixels / candidate.frame.shape[1]
        if self.die_size is None or abs(size / self.die_size - 1) > _OTHER_SIZE:
            self.die_size, self._resting.die_size = size, pixels


def _agree(first: Verdict, second: Verdict) -> bool:
    return first.dice == second.dice or first.outcome is second.outcome is Outcome.ASK


def _unconfirmed(verdict: Verdict) -> Verdict:
    return Verdict(Doubt.NOT_STILL, verdict.dice, incomplete=True)
