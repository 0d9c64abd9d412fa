"""Finds what is wrong with a camera's set-up, if anything."""

from enum import Enum

import cv2
import numpy as np

from companion.vision.reading import Die, Picture, Reading

_DIM = 60  # grey levels, of the brightest things in view
_COMFORTABLE_SIZE = 24  # pixels
_SOFT = 0.15  # the steepest step between pixels of a die, as a share of its contrast


class Fault(Enum):
    DARK = "too dark"
    SMALL = "dice too small"
    BLURRED = "out of focus"


def fault_of(picture: Picture, reading: Reading) -> Fault | None:
    if np.percentile(picture[::4, ::4].max(axis=2), 99.9) < _DIM:
        return Fault.DARK
    if not reading.found:
        return None
    if max(die.size for die in reading.found) < _COMFORTABLE_SIZE:
        return Fault.SMALL
    return Fault.BLURRED if max(_sharpness(picture, d) for d in reading.found) < _SOFT else None


def _sharpness(picture: Picture, die: Die) -> float:
    side = round(1.4 * die.size)
    crop = cv2.getRectSubPix(picture, (side, side), die.centre)
    grey = cv2.cvtColor(
        cv2.resize(crop, (44, 44), interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2GRAY
    )
    steps = np.hypot(*np.gradient(grey.astype(np.float32)))
    return float(np.percentile(steps, 98)) / (float(np.ptp(grey)) + 1)
