"""Decides when a camera whose focus is held should look for it again."""

import cv2
import numpy as np

from companion.vision.reading import Picture

_LOOK_SECONDS = 1.0
_BLURRED_SECONDS = 3.0  # This is longer than a hand stays over the dice.
_LONGEST_WAIT_SECONDS = 600.0
_FAINT_EDGE = 3.0  # Focus can't be judged if no edge is steeper than this, in grey levels a pixel.
_SHARP = 1.25  # A sharp edge is this many times steeper than a blurred copy of it.


def is_blurred(grey: Picture) -> bool:
    """Blurring flattens a sharp edge, but hardly changes one that was blurred already."""
    steepest, softened = _steepest(grey, 1), _steepest(grey, 2.5)
    return softened > _FAINT_EDGE and steepest < softened * _SHARP


def _steepest(grey: Picture, smoothing: float) -> float:
    """Returns the steepest edge in grey levels a pixel. Smoothing keeps noise out of it."""
    across, down = cv2.spatialGradient(cv2.GaussianBlur(grey, (0, 0), smoothing))
    return max(cv2.norm(across, cv2.NORM_INF), cv2.norm(down, cv2.NORM_INF)) / 8


class FocusCheck:
    """The check looks at one picture a second, and waits twice as long after a failed refocus."""

    def __init__(self) -> None:
        self._looked_at = -_LOOK_SECONDS
        self._blurred_since: float | None = None
        self._patience = _BLURRED_SECONDS

    def wants_refocus(self, picture: Picture | bytes, time: float) -> bool:
        if time - self._looked_at < _LOOK_SECONDS:
            return False
        self._looked_at = time
        grey = (
            cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE)
            if isinstance(picture, bytes)
            else cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        )
        if grey is None or not is_blurred(np.asarray(grey, np.uint8)):
            self._blurred_since, self._patience = None, _BLURRED_SECONDS
        elif self._blurred_since is None:
            self._blurred_since = time
        elif time - self._blurred_since >= self._patience:
            self._blurred_since = None
            self._patience = min(2 * self._patience, _LONGEST_WAIT_SECONDS)
            return True
        return False
