"""Notices a camera that sends frames but can't see."""

from collections import deque
from enum import Enum
from statistics import median

import cv2
import numpy as np

from companion.vision.reading import Picture
from companion.vision.throws.thumbnail import sample_of

_BLIND_AFTER_SECONDS = 2.5
_BLACK = 28  # A frame with next to nothing brighter than this grey level shows nothing.
_NOISY = 0.03  # A live sensor changes this share of the pixels between frames of a still scene.
_NOISE_FRAMES = 5


class Blindness(Enum):
    """A camera that sends frames loses throws for these causes. The value is a short status."""

    DARK = "too dark"
    COVERED = "covered"
    FROZEN = "frozen"
    SLOW = "too slow"
    MOVED = "moved"

    @property
    def notice(self) -> str:
        """These sentences tell the table what is wrong, and what to do."""
        return _NOTICES[self]


_NOTICES = {
    Blindness.DARK: "The camera's picture is too dark. Uncover it, or switch on a lamp.",
    Blindness.COVERED: "The camera is covered. Uncover its lens.",
    Blindness.FROZEN: "The camera's picture has frozen. If it stays so, reset the camera.",
    Blindness.SLOW: "The camera is too slow to see every throw. Add a lamp, or close other apps.",
    Blindness.MOVED: "The camera or the lid has moved. Mark the rolling area again.",
}


class BlindnessDetector:
    """The detector tells the frames that show nothing new from the others.

    A still scene from a good encoder repeats itself exactly, so a repeated picture means a frozen
    camera only if that camera's still scenes have had noise in them.
    """

    def __init__(self, *, noisy: bool = False, frozen: bool = False) -> None:
        self.fault: Blindness | None = None
        """This is what is wrong with the latest frame."""
        self.blindness = Blindness.FROZEN if frozen else None
        """A fault becomes blindness once it has lasted."""
        self._picture: Picture | None = None
        self._good_at: float | None = None
        self._changed = 0.0
        self._noise = deque([float(noisy)] * _NOISE_FRAMES, _NOISE_FRAMES)

    @property
    def noisy(self) -> bool:
        return median(self._noise) > _NOISY

    def see(self, picture: Picture, time: float) -> None:
        last, self._picture = self._picture, picture
        sample = sample_of(picture, 4)
        self.fault = None
        if np.count_nonzero(cv2.blur(sample, (2, 2)) > _BLACK) < sample.size / 500:
            self.fault = Blindness.DARK
        elif last is not None and last.shape == picture.shape:
            self._changed = np.count_nonzero(sample != sample_of(last, 4)) / sample.size
            if not self._changed and self.noisy and np.array_equal(picture, last):
                self.fault = Blindness.FROZEN
        elif self.blindness is Blindness.FROZEN:
            self.fault = Blindness.FROZEN
        if self.fault and self.fault is self.blindness:
            return
        if self.fault is None or self._good_at is None:
            self._good_at = time
        self.blindness = self.fault if time - self._good_at >= _BLIND_AFTER_SECONDS else None

    def note_stillness(self) -> None:
        """Nothing moved in the latest frame, so whatever changed in it was noise."""
        self._noise.append(self._changed)
