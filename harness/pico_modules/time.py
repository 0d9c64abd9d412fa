"""Gives the firmware virtual time. Its ticks wrap as a Pico's do, and do so within a minute."""

import utime

_PERIOD = 1 << 30
_START = _PERIOD - 40_000

micros = 0
is_waiting = None
"""This says whether the firmware waits for a real program, which then gets real time to answer."""


def sleep_us(count):
    global micros
    micros += count
    if is_waiting and is_waiting():
        utime.sleep_us(count // 2)


def ticks_ms():
    return (_START + micros // 1000) % _PERIOD


def ticks_diff(new, old):
    return (new - old + _PERIOD // 2) % _PERIOD - _PERIOD // 2
