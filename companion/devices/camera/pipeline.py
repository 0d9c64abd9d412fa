"""Feeds one unbroken view to a tracker, and tells the pages what it sees."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from companion.devices.camera import verdicts, wording
from companion.devices.camera.feeds import Shot
from companion.devices.camera.recorder import Recorder
from companion.games.reports import Report
from companion.games.rows import Json
from companion.table.sources import Status
from companion.vision.annotate import annotate
from companion.vision.files import shrunk, to_jpeg
from companion.vision.quality import Fault, fault_of
from companion.vision.reading import Picture, Reading
from companion.vision.throws import Blindness, State, Throw, Tracker, TrackerSetup, Verdict
from companion.vision.throws.area import box_of
from companion.words import Message, say

_SHOWN_SECONDS = 3.0
_PROOF_SIDE, _PREVIEW_SIDE = 480, 960  # pixels


class _Seen(NamedTuple):
    """Other threads read this, and never the tracker, which may be halfway through a frame."""

    frame: Picture
    time: float
    reading: Reading = Reading()
    state: State = State.WATCHING
    blindness: Blindness | None = None
    verdict: Verdict | None = None
    paused: bool = False


class CameraPipeline:
    """The pipeline takes frames from one thread, and any thread may ask what it sees."""

    def __init__(self, setup: TrackerSetup, first: Shot, on_throw: Callable[[Throw], None]) -> None:
        """`first` is only shown, until a frame is fed."""
        self._tracker, self._area, self._on_throw = Tracker.resume(setup), setup.area, on_throw
        self._name = secrets.token_hex(4)  # Each tracker numbers its throws from 1.
        self._seen = _Seen(first.picture, first.time)
        self._last: Throw | None = None

    def feed(self, shot: Shot, recorder: Recorder | None = None) -> None:
        """A throw is passed on before its frame is recorded, so recording delays no roll."""
        tracker = self._tracker
        throw, lines = verdicts.feed(tracker, shot.picture, shot.time)
        if tracker.thumbnail is None:
            return  # The tracker passed over it.
        self._seen = _Seen(
            *shot[:2], tracker.reading, tracker.state, tracker.blindness, tracker.verdict
        )
        self._pass_on(throw)
        if recorder:
            recorder.add(shot, tracker, lines, self._name_of(throw))

    def finish(self, recorder: Recorder | None = None) -> None:
        """Ends the view. A throw that was still being read is asked about, and not lost."""
        throw = self._tracker.finish()
        self._pass_on(throw)
        if recorder:
            recorder.end_view(verdicts.lines_of(throw), self._name_of(throw))

    def _pass_on(self, throw: Throw | None) -> None:
        if throw:
            self._last = throw
            self._on_throw(throw)

    def show(self, shot: Shot) -> None:
        """Takes a frame for the preview, without reading it."""
        self._seen = _Seen(shot.picture, shot.time, paused=True)

    def _name_of(self, throw: Throw | None) -> str | None:
        return f"{self._name}-{throw.number}" if throw else None

    def report_of(self, throw: Throw) -> Report:
        pair = (throw.dice[0], throw.dice[1]) if len(throw.dice) == 2 else None
        name, proof = self._name_of(throw), to_jpeg(shrunk(throw.crop, _PROOF_SIDE))
        if throw.doubt is None:
            return Report(source="camera", dice=pair, throw=name, picture=proof)
        return Report(
            source="camera",
            guess=pair,
            reason=wording.of_doubt(throw.doubt, throw.seen),
            totals=frozenset({sum(throw.certain)}) if len(throw.certain) == 2 else None,
            throw=name,
            picture=proof,
        )

    @property
    def setup(self) -> TrackerSetup:
        """Only the thread that feeds may ask for this."""
        return self._tracker.setup

    @property
    def status(self) -> tuple[Status, Message | None]:
        """The camera's status as a sensor, with what is wrong, if anything."""
        if blindness := self._seen.blindness:
            return "lost" if blindness.is_total else "unsure", wording.of_blindness(blindness)
        return "ready", None

    @property
    def awaits_a_die(self) -> bool:
        return self._seen.state is State.AWAITING_DIE

    def _fault(self) -> Fault | None:
        seen = self._seen
        box = box_of(self._area, seen.frame)
        inside = Reading(tuple(die.moved(-box[0], -box[1]) for die in seen.reading.found))
        return fault_of(seen.frame[box.slices], inside)

    def describe(self) -> Json:
        """Returns the fields of /api/camera that need a picture."""
        seen, fault = self._seen, self._fault()
        thought = self._thought(seen, fault)
        return {
            "thought": str(thought),
            "thought_message": thought,
            "verdict": seen.verdict and _described(seen.verdict),
            "fault": fault and fault.value,
            "fault_message": fault and wording.of_fault(fault),
            "blind": seen.blindness and seen.blindness.value,
            "blind_message": seen.blindness and wording.of_blindness(seen.blindness),
            "marks": self._marks(),
        }

    def _thought(self, seen: _Seen, fault: Fault | None) -> Message:
        last = self._last
        if seen.paused:
            return say("camera-thought", state="paused")
        if seen.blindness and seen.blindness.is_total:
            return wording.in_brief(seen.blindness)
        if last and seen.time - last.time < _SHOWN_SECONDS and not self.awaits_a_die:
            if last.doubt:
                return wording.of_doubt(last.doubt, last.seen)
            return say("camera-thought-read", faces=list(last.dice))
        trouble = seen.blindness or fault
        if trouble and (trouble is Fault.DARK or seen.state is State.WATCHING):
            return wording.in_brief(trouble)
        return say("camera-thought", state=seen.state.name.lower())

    def trial_result(self, throw: Throw) -> Json:
        """Says how a throw of the set-up went, and what would make the next one better."""
        doubt = wording.of_doubt(throw.doubt, throw.seen) if throw.doubt else None
        advice = wording.advice_on(throw.doubt) if throw.doubt else None
        if (fault := self._fault()) and len(self._seen.reading.found) <= 2:
            advice = wording.of_fault(fault)
        return {
            "dice": throw.dice,
            "reason": doubt and str(doubt),
            "message": doubt,
            "advice": advice and str(advice),
            "advice_message": advice,
        }

    def _marks(self) -> list[Json]:
        """Lists the resting dice. x and size are shares of the frame's width, y of its height."""
        seen = self._seen
        rows, columns = seen.frame.shape[:2]
        return [
            {
                "x": round(die.centre[0] / columns, 4),
                "y": round(die.centre[1] / rows, 4),
                "size": round(die.size / columns, 4),
                "value": die.value,
                "sure": die.doubt is None,
            }
            for die in seen.reading.found
        ]

    def picture(self, *, marked: bool) -> bytes:
        """Returns the latest frame as a JPEG. Unmarked, it is whole and fit to be read again."""
        seen = self._seen
        if not marked:
            return to_jpeg(seen.frame, 98)
        small = shrunk(seen.frame, _PREVIEW_SIDE)
        dice = tuple(die.scaled(len(small) / len(seen.frame)) for die in seen.reading.found)
        return to_jpeg(annotate(small, Reading(dice)), 72)


def _described(verdict: Verdict) -> Json:
    why = wording.of_verdict(verdict)
    return {
        "outcome": verdict.outcome.value,
        "dice": verdict.dice,
        "reason": str(why),
        "message": why,
    }
