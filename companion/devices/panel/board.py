"""Drives the panel's buttons, lamps and buzzer through gpiozero."""

import time
import warnings
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from gpiozero import LED, Button, TonalBuzzer
from gpiozero.tones import Tone

from companion.devices.panel.chip import no_library
from companion.devices.panel.pins import Pins
from companion.errors import DeviceError

SEVEN_HOLD_SECONDS, UNDO_HOLD_SECONDS = 2.0, 1.0
_BOUNCE_SECONDS = 0.03
_NOTE_SECONDS = 0.09
TUNES = {  # The notes are in hertz.
    "roll": (660,),
    "seven": (523, 659, 784, 1047),
    "question": (587, 880, 587, 880),
    "start": (392, 523),
    "undo": (523, 392),
    "refused": (196, 185),
}


def _no_pins(error: Exception) -> DeviceError:
    if isinstance(error, ImportError):
        return no_library()
    return DeviceError(f"The pins can't be used ({error}). Check --pins, and the group gpio.")


class Board:
    """A part that has no pin is left out, and using it does nothing."""

    def __init__(self, pins: Pins, factory: Any, pressed: Callable[[str], None]) -> None:
        """`pressed` gets "press", "hold" and "undo" on gpiozero's threads, and must not wait."""
        self._parts, self._factory, self._pressed = ExitStack(), factory, pressed
        self._down = False
        try:
            # gpiozero warns of each pin library that it tries.
            with warnings.catch_warnings(action="ignore"):
                self._connect(pins)
        except Exception as error:  # Each pin library has errors of its own.
            self.close()
            raise _no_pins(error) from error

    def _part(self, kind: Any, pin: int | None, **options: Any) -> Any:
        if pin is None:
            return None
        return self._parts.enter_context(kind(pin, pin_factory=self._factory, **options))

    def _connect(self, pins: Pins) -> None:
        self._tally = [self._part(LED, pin) for pin in pins.tally]
        self._status = self._part(LED, pins.status)
        self._buzzer = self._part(TonalBuzzer, pins.buzzer, octaves=2)
        if seven := self._part(Button, pins.seven, bounce_time=_BOUNCE_SECONDS):
            seven.hold_time = SEVEN_HOLD_SECONDS
            seven.when_pressed = lambda: setattr(self, "_down", True)
            seven.when_held = lambda: self._end_press("hold")
            seven.when_released = lambda: self._end_press("press")
        if undo := self._part(Button, pins.undo, bounce_time=_BOUNCE_SECONDS):
            undo.hold_time = UNDO_HOLD_SECONDS
            undo.when_held = lambda: self._pressed("undo")

    def _end_press(self, meaning: str) -> None:
        if self._down:
            self._down = False
            self._pressed(meaning)

    def show(self, tally: int, *, status: bool) -> None:
        for number, lamp in enumerate(self._tally):
            lamp.value = number < tally
        if self._status:
            self._status.value = status

    def play(self, tune: str) -> None:
        if self._buzzer:
            for frequency in TUNES[tune]:
                self._buzzer.play(Tone(frequency=frequency))
                time.sleep(_NOTE_SECONDS)
            self._buzzer.stop()

    def close(self) -> None:
        self._parts.close()
