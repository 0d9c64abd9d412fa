"""Says whether a die is in a pocket, whether it lies still, and what its top face is."""

import time

from calibration import LEAST_CHANGE, Calibration

_TOP_FACES = {  # The keys are the pips that C, NW, NE, S and W see on the bottom face.
    "10000": 6,
    "01000": 5,
    "00100": 5,
    "11000": 4,
    "10100": 4,
    "01100": 3,
    "11100": 2,
    "01110": 1,
    "01101": 1,
}
_NOISE = 220  # A level wanders by this many counts when nothing happens.
_TREMBLE = 0.06  # A die that lies still may change a level by this share.
_STILL_MS, _LIFTED_MS = 250, 150
_STRIKES = 4  # A sensor is at fault once it fails in this many throws in a row.


class Pocket:
    """Call `step` with every sample. A die is read once its five sensors are still."""

    def __init__(self, number: int, calibration: Calibration, now: int) -> None:
        self.sensors = range(number * 5, number * 5 + 5)
        self._calibration = calibration
        self._levels, self._anchor = [0.0] * 5, [0.0] * 5
        # These are the extremes since the pocket was last empty.
        self._low, self._high = [0.0] * 5, [0.0] * 5
        self._unmoved = [0] * 5  # This counts the throws in a row that left each sensor unchanged.
        self._unclear = [0] * 5
        self._moved_at = now
        self.full = self.still = False
        self.lifted = False
        """It has been empty since it was last read."""

    def step(self, levels: list[float], now: int) -> None:
        empty, raised = self._calibration.empty, 0
        for n, sensor in enumerate(self.sensors):
            level = levels[sensor]
            if abs(level - self._anchor[n]) > _NOISE + _TREMBLE * abs(level):
                self._anchor[n] = self._levels[n] = level
                self._moved_at, self.still = now, False
            level = self._levels[n] = (self._levels[n] + level) / 2
            self._low[n], self._high[n] = min(self._low[n], level), max(self._high[n], level)
            if level < empty[sensor] - 4 * _NOISE:  # What was taken for empty was not.
                empty[sensor] = level
            raised += level > empty[sensor] + _NOISE + 0.02 * self._calibration.white[sensor]
        # Every face shows white to two sensors, and one alone may be stuck.
        self.full = raised >= 2
        quiet = time.ticks_diff(now, self._moved_at)
        self.still = self.still or quiet >= _STILL_MS
        if not self.full and (self.still or quiet >= _LIFTED_MS):
            self.lifted = True
            self._low, self._high = list(self._levels), list(self._levels)
            for n, sensor in enumerate(self.sensors):
                self._calibration.note_empty(sensor, self._levels[n])

    def read(self) -> int | None:
        """Returns the top face, if it is beyond doubt.

        A dead sensor reads as a pip, which can make another legal face. But a live one feels
        every landing: a pip gives back more light than no die does, and white sweeps over it.
        """
        pattern = ""
        for n, sensor in enumerate(self.sensors):
            low, high = self._low[n], self._high[n]
            changed = high - low > LEAST_CHANGE + 0.015 * self._calibration.white[sensor]
            pip = self._calibration.is_pip(sensor, self._levels[n], high) if changed else None
            self._unmoved[n] = 0 if changed else self._unmoved[n] + 1
            pattern += "?" if pip is None else "01"[pip]
        face = _TOP_FACES.get(pattern)
        self._recalibrate(pattern, face)
        return face

    def _recalibrate(self, pattern: str, face: int | None) -> None:
        """Follows drift, and starts afresh with a sensor that keeps spoiling readings."""
        for n, sensor in enumerate(self.sensors):
            if face and pattern[n] == "0":
                self._calibration.note_white(sensor, self._levels[n])
            suspect = not face and pattern[n] == ("?" if "?" in pattern else "1")
            self._unclear[n] = 0 if face else self._unclear[n] + suspect
            if not self._calibration.white[sensor]:
                self._unclear[n] = 0
            elif self._unclear[n] >= _STRIKES:
                self._calibration.forget(sensor)

    def faults(self) -> list[int]:
        return [sensor for n, sensor in enumerate(self.sensors) if self._unmoved[n] >= _STRIKES]
