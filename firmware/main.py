"""Runs the dice tray. The Pico starts this file at power-up."""

import time

import machine

from calibration import Calibration
from link import Link
from sensors import Sensors
from tray import Tray

_WATCHDOG_MS = 8000


def ticks() -> int:
    return time.ticks_ms()  # type: ignore[return-value]


def run() -> None:
    sensors, link = Sensors(), Link()
    tray = Tray(Calibration(), link, ticks())
    watchdog = None
    while True:
        levels, dazzled = sensors.scan()
        now = ticks()
        tray.step(levels, dazzled, now)
        link.step(now, tray.faults())
        # A watchdog can't be stopped and would cut an upload short, so it waits for real use.
        if watchdog is None and link.acknowledged:
            watchdog = machine.WDT(timeout=_WATCHDOG_MS)
        if watchdog:
            watchdog.feed()


run()
