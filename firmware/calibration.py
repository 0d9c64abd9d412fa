"""Learns what each sensor reads for an empty pocket and for white, and keeps that in flash."""

import json
import os

from sensors import NAMES, PLACES

LEAST_WHITE = 1500
"""Counts above an empty pocket. A sensor that white raises by less is of no use."""
LEAST_CHANGE = 280
"""Counts by which a level must change to be more than noise."""

_FILE = "calibration.json"
_PIP, _WHITE = 0.4, 0.62  # These are shares of white. A level between them is neither.
_FOLLOW = 0.2  # Each clear reading pulls the calibration this far, so that it follows drift.
_WORTH_SAVING = 0.15  # A smaller change is not worth wearing the flash for.
_MOSTLY_WHITE = ("S", "W")  # They see a pip on one face in twelve.
_LANDINGS_TO_TRUST = 10


class Calibration:
    """Levels follow the light from throw to throw, and outlast a restart in a file."""

    def __init__(self) -> None:
        count = len(NAMES)
        self.empty = [65535.0] * count
        self.white = [0.0] * count
        """Above empty, or 0 while it is not known."""
        self._seen: list[list[float]] = [[] for _ in range(count)]
        self._brightest = [0.0] * count
        try:
            with open(_FILE) as file:
                empty, white = ([float(level) for level in row] for row in json.load(file))
            if len(empty) == len(white) == count:
                self.empty, self.white = empty, white
        except (OSError, ValueError, TypeError):
            pass  # The tray is new or the file is damaged, so it learns in a few throws.
        self._saved = list(self.white)

    def note_empty(self, sensor: int, level: float) -> None:
        self.empty[sensor] += (level - self.empty[sensor]) * _FOLLOW

    def is_pip(self, sensor: int, level: float, peak: float) -> bool | None:
        """Returns None if the level is borderline, or the sensor's white is not known yet."""
        if not self.white[sensor]:
            self._learn(sensor, level - self.empty[sensor], peak - self.empty[sensor])
            return None
        share = (level - self.empty[sensor]) / self.white[sensor]
        return True if share < _PIP else False if share > _WHITE else None

    def _learn(self, sensor: int, rise: float, peak: float) -> None:
        """Sensors differ many times over, so each must have seen white for itself."""
        seen = self._seen[sensor] = self._seen[sensor][-2 * _LANDINGS_TO_TRUST :] + [rise]
        brightest = self._brightest[sensor] = max(self._brightest[sensor], peak)
        both = min(seen) < brightest * _PIP or PLACES[sensor % 5] in _MOSTLY_WHITE
        if len(seen) >= _LANDINGS_TO_TRUST and both and brightest >= LEAST_WHITE:
            self.white[sensor] = brightest

    def note_white(self, sensor: int, level: float) -> None:
        rise, white = level - self.empty[sensor], self.white[sensor]
        self.white[sensor] = rise if rise * _WHITE > white else white + (rise - white) * _FOLLOW

    def forget(self, sensor: int) -> None:
        self.white[sensor], self._brightest[sensor], self._seen[sensor] = 0.0, 0.0, []

    def save(self) -> None:
        """Writes the calibration, if it is complete and has changed enough."""
        changes = (abs(w - self._saved[n]) > w * _WORTH_SAVING for n, w in enumerate(self.white))
        if not all(self.white) or not any(changes):
            return
        self._saved = list(self.white)
        try:
            with open(_FILE + ".new", "w") as file:
                json.dump([self.empty, self.white], file)
            os.rename(_FILE + ".new", _FILE)
        except OSError:
            pass  # It still works until the next power-up.
