"""Decides when a throw has landed."""

import time

from calibration import Calibration
from link import Link
from pocket import Pocket
from sensors import NAMES

_PATIENCE_MS = 4000  # The tray waits this long for the second die, or for both to lie still.


class Tray:
    """The tray reports one throw each time that both pockets have been emptied and filled."""

    def __init__(self, calibration: Calibration, link: Link, now: int) -> None:
        self._calibration, self._link = calibration, link
        self._pockets = [Pocket(number, calibration, now) for number in range(2)]
        self._landing_since: int | None = None

    def step(self, levels: list[float], dazzled: list[bool], now: int) -> None:
        pockets = self._pockets
        for pocket in pockets:
            pocket.step(levels, now)
        if not (all(p.lifted for p in pockets) and any(p.full for p in pockets)):
            self._landing_since = None
            return
        if self._landing_since is None:
            self._landing_since = now
        if all(p.full and p.still for p in pockets):
            a, b = [pocket.read() for pocket in pockets]
            self._report((a, b) if a and b and not any(dazzled) else None, now)
            self._calibration.save()
        elif time.ticks_diff(now, self._landing_since) > _PATIENCE_MS:
            self._report(None, now)

    def _report(self, faces: tuple[int, int] | None, now: int) -> None:
        self._link.send(faces, now)
        for pocket in self._pockets:
            pocket.lifted = False

    def faults(self) -> list[str]:
        return [NAMES[sensor] for pocket in self._pockets for sensor in pocket.faults()]
