"""Feeds a camera's rolling area to the tracker, and says what it sees in a player's words."""

import numpy as np

from companion.games.reports import Report
from companion.games.rules import Json
from companion.vision.annotate import annotate
from companion.vision.files import shrunk, to_jpeg
from companion.vision.quality import Fault, fault_of
from companion.vision.reading import Picture, Reading
from companion.vision.throws import Blindness, Throw, Tracker

Area = tuple[float, float, float, float]
"""An area is its left, top, right and bottom, as shares of the frame."""

_SHOWN_SECONDS = 3.0
_BLIND = {
    Blindness.DARK: "The camera's picture is too dark. Uncover it, or switch on a lamp.",
    Blindness.FROZEN: "The camera's picture has frozen. If it stays so, reset the camera.",
}
_FAULT_ADVICE = {
    Fault.DARK: "Too dark. Add a lamp, off to one side.",
    Fault.SMALL: "Dice too small. Bring the camera closer.",
    Fault.BLURRED: "Out of focus. Raise the camera a little, or turn its lens, and then reset.",
}
_REASON_ADVICE = {  # The keys are words in the reason for a question.
    "dice are in view": "Take the other dice out of view.",
    "only one die": "Throw both dice together, and get all of the lid in view.",
    "cut off": "Get all of the lid in view.",
    "may be a die": "Mark the rolling area, so that cards and coins lie outside it.",
    "too small": "Bring the camera closer.",
    "glare": "Move the lamp further to one side.",
    "made out": "Add a lamp, off to one side.",
    "can't be read": "Use plain dice, and a lid of another colour.",
}
_OTHER_ADVICE = "Throw again, and let the dice roll clear of your hand."


def report_of(throw: Throw, run: str) -> Report:
    """Turns a throw into a report. `run` tells one tracker's throws from another's."""
    pair = (throw.dice[0], throw.dice[1]) if len(throw.dice) == 2 else None
    name = f"{run}-{throw.number}"
    if throw.reason is None:
        return Report(source="camera", dice=pair, throw=name)
    return Report(
        source="camera",
        guess=pair,
        reason=throw.reason,
        totals=frozenset({sum(throw.certain)}) if len(throw.certain) == 2 else None,
        throw=name,
        picture=None if throw.crop is None else to_jpeg(shrunk(throw.crop, 480)),
    )


class CameraPipeline:
    """The pipeline takes frames from one thread, and any thread may ask what it sees."""

    def __init__(self, area: Area | None, die_size: float | None = None) -> None:
        self._area = area or (0, 0, 1, 1)
        self._area_width = self._area[2] - self._area[0]
        self._tracker = Tracker(die_size=die_size and die_size / self._area_width)
        self._frame: Picture | None = None
        self._reading = Reading()
        self._last: Throw | None = None
        self._time = 0.0

    def feed(self, frame: Picture, time: float) -> Throw | None:
        throw = self._tracker.feed(self._inside(frame), time)
        self._frame, self._time, self._reading = frame, time, self._tracker.reading
        self._last = throw or self._last
        return throw

    def show(self, frame: Picture) -> None:
        """Takes a frame for the preview, without reading it."""
        self._frame = frame

    def _inside(self, frame: Picture) -> Picture:
        rows, columns = frame.shape[:2]
        left, top, right, bottom = (np.array(self._area) * ((columns, rows) * 2)).astype(int)
        return frame[top : max(bottom, top + 1), left : max(right, left + 1)]

    @property
    def die_size(self) -> float | None:
        """The size is the edge of the dice that have counted, as a share of the frame's width."""
        size = self._tracker.die_size
        return size and round(size * self._area_width, 4)

    @property
    def blind(self) -> str | None:
        """This sentence tells the table why the camera has seen nothing for some seconds."""
        blindness = self._tracker.sight.blindness
        return _BLIND[blindness] if blindness else None

    def fault(self) -> Fault | None:
        return None if self._frame is None else fault_of(self._inside(self._frame), self._reading)

    def status(self) -> str:
        """Says what it is doing, in a few words."""
        if blindness := self._tracker.sight.blindness:
            return blindness.value
        last = self._last
        if last and self._time - last.time < _SHOWN_SECONDS:
            faces = " + ".join(map(str, last.dice))
            return f"unsure: {last.reason}" if last.reason else f"read {faces}"
        fault = self.fault()
        if self._tracker.busy and fault is not Fault.DARK:
            return "rolling"
        return fault.value if fault else "waiting"

    def latest_verdict(self) -> Json | None:
        verdict = self._tracker.verdict
        if verdict is None:
            return None
        return {"outcome": verdict.outcome.value, "dice": verdict.dice, "reason": verdict.reason}

    def trial_result(self, throw: Throw) -> Json:
        """Says how a throw of the set-up went, and what would make the next one better."""
        fault, advice = self.fault(), None
        if fault and len(self._reading.found) <= 2:
            advice = _FAULT_ADVICE[fault]
        elif reason := throw.reason:
            fitting = (text for words, text in _REASON_ADVICE.items() if words in reason)
            advice = next(fitting, _OTHER_ADVICE)
        return {"dice": throw.dice, "reason": throw.reason, "advice": advice}

    def marks(self) -> list[Json]:
        """Lists the resting dice. x and size are shares of the frame's width, y of its height."""
        if self._frame is None:
            return []
        rows, columns = self._frame.shape[:2]
        return [
            {
                "x": round(self._area[0] + die.centre[0] / columns, 4),
                "y": round(self._area[1] + die.centre[1] / rows, 4),
                "size": round(die.size / columns, 4),
                "value": die.value,
                "sure": die.doubt is None,
            }
            for die in self._reading.found
        ]

    def preview(self) -> bytes | None:
        """Returns the latest frame as a JPEG, with the dice marked."""
        if self._frame is None:
            return None
        frame = self._frame.copy()
        inside = self._inside(frame)
        inside[:] = annotate(inside, self._reading)
        return to_jpeg(shrunk(frame, 960), 72)
