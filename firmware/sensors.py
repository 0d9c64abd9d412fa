"""Reads ten infrared reflectance sensors behind one 74HC4067, wired as in wiring.svg."""

import time

from machine import ADC, Pin

PLACES = ("C", "NW", "NE", "S", "W")
NAMES = [pocket + "-" + place for pocket in "AB" for place in PLACES]
"""In the order of the multiplexer's channels."""

_SELECT_PINS, _LED_PIN, _ADC_PIN = (2, 3, 4, 5), 15, 26
# While this pin is high, the regulator stays in PWM mode, which puts less ripple on the ADC.
_STEADY_SUPPLY_PIN = 23
_FULL_SCALE = 65500
_SELECT_US = 1000
# This is short beside a lamp's flicker, so the dark readings on either side cancel it.
_LED_US = 400
_FLOOR = 2500  # A phototransistor that pulls its line this low, out of 65535, can go no further.


class Sensors:
    """The sensors are each read with the LED off and on, so that other light cancels out."""

    def __init__(self) -> None:
        self._select = [Pin(pin, Pin.OUT, value=0) for pin in _SELECT_PINS]
        self._leds = Pin(_LED_PIN, Pin.OUT, value=0)
        Pin(_STEADY_SUPPLY_PIN, Pin.OUT, value=1)
        self._adc = ADC(_ADC_PIN)
        self.clipped = False
        """Whether a reading was ever above the ADC's range, where a pip's weak light is lost."""
        self._recent: list[list[float]] = [[] for _ in NAMES]

    def scan(self) -> tuple[list[float], list[bool]]:
        """Returns how much of its own light each sensor gets back, and which ones are dazzled."""
        levels, dazzled = [], []
        for channel in range(len(NAMES)):
            for bit, pin in enumerate(self._select):
                pin.value(channel >> bit & 1)
            time.sleep_us(_SELECT_US)
            before, lit, after = self._read(), self._switch(1), self._switch(0)
            self.clipped = self.clipped or min(before, after) >= _FULL_SCALE
            level = (before + after) / 2 - lit
            # A shadow that falls between those readings spoils one scan, which a median drops.
            recent = self._recent[channel] = self._recent[channel][-2:] + [level]
            levels.append(sorted(recent)[len(recent) // 2])
            dazzled.append(lit < _FLOOR and level < 65535 / 2)
        return levels, dazzled

    def _switch(self, on: int) -> float:
        self._leds.value(on)
        time.sleep_us(_LED_US)
        return self._read()

    def _read(self) -> float:
        return (self._adc.read_u16() + self._adc.read_u16()) / 2
