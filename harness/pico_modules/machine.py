"""Stands in for a Pico's pins, and wires them to a simulated tray."""

import time

import world

_levels = {}


class Pin:
    """The levels are shared with the ADC, for which they choose a sensor and light it."""

    OUT = 1

    def __init__(self, number, mode, value):
        self._number = number
        self.value(value)

    def value(self, level):
        _levels[self._number] = level


class ADC:
    """The ADC reads the simulated sensor that the multiplexer's pins select."""

    def __init__(self, pin):
        assert pin == 26

    def read_u16(self):
        channel = _levels[2] | _levels[3] << 1 | _levels[4] << 2 | _levels[5] << 3
        return world.tray.voltage(channel, _levels[15], time.micros / 1e6)


class WDT:
    """The watchdog fails the run if it is fed too late."""

    def __init__(self, timeout):
        assert timeout <= 8388
        self._timeout, self._fed = timeout * 1000, time.micros

    def feed(self):
        assert time.micros - self._fed < self._timeout, "The watchdog would have bitten."
        self._fed = time.micros
