"""Takes a camera's frames, and says what was thrown and whether it can be counting."""

from enum import Enum, auto

from msgspec import structs

from companion.vision.reading import Picture, Reading
from companion.vision.throws import tuning
from companion.vision.throws.area import box_of
from companion.vision.throws.blindness import Blindness, BlindnessDetector
from companion.vision.throws.boxes import Box
from companion.vision.throws.counter import Counter, Memory
from companion.vision.throws.pace import Pace
from companion.vision.throws.setup import TrackerSetup
from companion.vision.throws.throw import Throw
from companion.vision.throws.thumbnail import shrink
from companion.vision.throws.verdict import Verdict
from companion.vision.throws.view import View


class State(Enum):
    WATCHING = auto()
    ROLLING = auto()
    CHECKING = auto()
    AWAITING_DIE = auto()


class Tracker:
    """Dice that already lie there in the first frame are no throw."""

    def __init__(self, dice: int = 2, die_size: float | None = None) -> None:
        """`die_size` is a die's edge as a share of the frame's width, if it is known."""
        self.thumbnail: Picture | None = None
        """The small copy that was made of the latest frame, unless it was passed over."""
        self.read_frame = False
        """The reader was run on the latest frame, so a replay needs that one whole."""
        self._given, self._memory = TrackerSetup(dice=dice), Memory(dice, die_size)
        self._inside, self._zoom = Box(0, 0, 1, 1), 1.0
        self._taken_at = 0.0
        self.sight, self._pace = BlindnessDetector(), Pace()
        self._view: View | None = None
        self._counter: Counter | None = None

    @classmethod
    def resume(cls, setup: TrackerSetup) -> "Tracker":
        left, _, right, _ = setup.area or (0, 0, 1, 1)
        tracker = cls(setup.dice, setup.die_size and setup.die_size / (right - left))
        tracker._given, tracker._zoom = setup, right - left
        tracker._memory.spare_known = setup.spare_known
        tracker.sight = BlindnessDetector(noisy=setup.noisy, frozen=setup.frozen)
        tracker._view = View(setup.area, setup.view, setup.dice) if setup.area else None
        return tracker

    @property
    def setup(self) -> TrackerSetup:
        return structs.replace(
            self._given,
            view=self._view.saved if self._view else None,
            die_size=self.die_size and round(self.die_size * self._zoom, 4),
            spare_known=self._memory.spare_known,
            noisy=self.sight.noisy,
            frozen=self.sight.blindness is Blindness.FROZEN,
        )

    @property
    def die_size(self) -> float | None:
        """A share of the area's width, and is learned only from throws that counted."""
        return self._memory.die_size

    @property
    def verdict(self) -> Verdict | None:
        """The latest verdict. Each one is a new object."""
        return self._memory.verdict

    @property
    def blindness(self) -> Blindness | None:
        moved = Blindness.MOVED if self._view and self._view.moved else None
        return self.sight.blindness or moved or (Blindness.SLOW if self._pace.slow else None)

    @property
    def state(self) -> State:
        if self._counter is None:
            return State.WATCHING
        if self._counter.awaits_a_die:
            return State.AWAITING_DIE
        if self._counter.pending:
            return State.CHECKING
        return State.ROLLING if self.busy else State.WATCHING

    @property
    def busy(self) -> bool:
        """Dice are rolling, or a verdict is on its way."""
        return bool(self._counter and (self._counter.pending or self._counter.resting.rolling))

    @property
    def settled(self) -> bool:
        """A replay that starts at this frame, with this `setup`, misses nothing."""
        return not (self.busy or self._sees_motion)

    @property
    def _sees_motion(self) -> bool:
        return bool(self._counter and not self._counter.history.now.still)

    @property
    def sees_dice(self) -> bool:
        return any(not die.doubt for die in self.reading.found)

    @property
    def reading(self) -> Reading:
        """The dice that are at rest, in the whole frame's pixels."""
        dice = self._counter.resting.dice if self._counter else []
        left, top = self._inside[:2]
        return Reading(tuple(die.moved(left, top) if left or top else die for die in dice))

    def feed(self, frame: Picture, time: float) -> Throw | None:
        """Takes the next frame, which must not be changed afterwards, and its time in seconds."""
        self._inside = box_of(self._given.area, frame)
        self.thumbnail, self.read_frame = None, False
        inside, counter = frame[self._inside.slices], self._counter
        if counter and counter.continues_with(inside, time) and time >= self._taken_at:
            if time - self._taken_at < tuning.FRAME_GAP:
                return None
            # While no dice roll, most frames are only kept to be looked back on.
            if time - counter.history.now.time < tuning.REST and not counter.needs_every_frame:
                if self._sees_motion:
                    self._taken_at, self.thumbnail = time, shrink(inside)
                    counter.history.keep(self.thumbnail, time)
                    self._pace.note(time, moving=True)
                return None
        self._taken_at, self.thumbnail = time, shrink(inside)
        return self._look(frame, inside, self.thumbnail, time)

    def _look(self, frame: Picture, inside: Picture, picture: Picture, time: float) -> Throw | None:
        self.sight.see(picture, frame, time)
        if self.sight.fault:
            if self.sight.fault is not Blindness.FROZEN:  # A repeated picture is as good as none.
                self._pace.note(time, moving=False)
            return self.finish() if self.sight.blindness else None
        if self._counter and self._counter.continues_with(inside, time):
            throw = self._counter.look(inside, picture, time)
            if not self._sees_motion:
                self.sight.note_stillness()
        else:
            throw = self.finish()
            self._counter = Counter(self._memory, inside, picture, time)
        self.read_frame = self._counter.resting.read_at == time
        self._pace.note(time, moving=self._sees_motion)
        if throw and throw.sure:
            self.sight.note_table()
        if self._view:
            self._view.see(frame, time, self.reading, throw)
        return throw

    def finish(self) -> Throw | None:
        """Ends the frames. A verdict that still waits becomes a question."""
        counter, self._counter = self._counter, None
        return counter.finish() if counter else None
