"""Stops a webcam from hunting for focus and exposure whenever a hand comes into view."""

import cv2
import numpy as np

from companion.devices.camera.focus import FocusCheck
from companion.vision.reading import Picture

_SETTLING_SECONDS = 3.0
# The light has changed if the brightness differs by this ratio for longer than a hand stays.
_OTHER_LIGHT, _LASTING_SECONDS = 1.5, 3.0
_AT_ONCE_SECONDS = 1.0
_MANUAL, _AUTOMATIC = 1, 3  # These are V4L2's exposure modes.

# These map each switch between automatic and manual to the control that manual mode frees.
_FOCUS = {cv2.CAP_PROP_AUTOFOCUS: cv2.CAP_PROP_FOCUS}
_LIGHT = {
    cv2.CAP_PROP_AUTO_WB: cv2.CAP_PROP_WB_TEMPERATURE,
    cv2.CAP_PROP_AUTO_EXPOSURE: cv2.CAP_PROP_EXPOSURE,
}


class ExposureLock:
    """The lock lets a webcam find its settings, and holds them until light or focus changes.

    A webcam keeps its settings for the next program, so `close` puts back those that it had.
    """

    def __init__(self, capture: cv2.VideoCapture, time: float) -> None:
        self._capture, self._focus = capture, FocusCheck()
        # DirectShow can't report the exposure mode, so it could not be put back, and OpenCV has
        # none of these controls on a Mac.
        self._holds_light = self._can_hold_exposure = capture.getBackendName() == "V4L2"
        self._switches = _FOCUS | (_LIGHT if self._holds_light else {})
        self._found = {c: capture.get(c) for pair in self._switches.items() for c in pair}
        self._held_brightness: float | None = None
        self._since = self._right_at = time
        self._release(time)

    def see(self, picture: Picture, time: float) -> None:
        brightness = float(np.median(picture[::24, ::24])) + 10
        if self._held_brightness is None:
            if time - self._since >= _SETTLING_SECONDS:
                self._hold()
                self._held_brightness, self._since, self._right_at = brightness, time, time
        elif 1 / _OTHER_LIGHT < brightness / self._held_brightness < _OTHER_LIGHT:
            self._right_at = time
            if self._focus.wants_refocus(picture, time):
                self._release(time)
        elif time - self._right_at > _LASTING_SECONDS:
            # Some cameras don't report the exposure that they chose, so holding it spoils it.
            self._can_hold_exposure &= self._right_at - self._since > _AT_ONCE_SECONDS
            self._release(time)

    def close(self) -> None:
        for switch, value in self._switches.items():
            if self._found[switch] >= 0:  # OpenCV gives -1 for a control that is not there.
                self._capture.set(switch, self._found[switch])
                if self._found[switch] != self._automatic(switch):
                    self._capture.set(value, self._found[value])

    def _hold(self) -> None:
        capture = self._capture
        capture.set(cv2.CAP_PROP_AUTOFOCUS, 0)
        if self._holds_light:
            capture.set(cv2.CAP_PROP_AUTO_WB, 0)
        if self._can_hold_exposure and (exposure := capture.get(cv2.CAP_PROP_EXPOSURE)) > 0:
            capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, _MANUAL)
            capture.set(cv2.CAP_PROP_EXPOSURE, exposure)

    def _release(self, time: float) -> None:
        self._held_brightness, self._since = None, time
        for switch in self._switches:
            self._capture.set(switch, self._automatic(switch))

    @staticmethod
    def _automatic(switch: int) -> int:
        return _AUTOMATIC if switch == cv2.CAP_PROP_AUTO_EXPOSURE else 1
