"""This module runs the finder network and the face network in OpenCV."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from companion.vision.detections import GRID, Detection, centred, peaks
from companion.vision.faces import Floats, standardise
from companion.vision.reading import Picture

FOLDER = Path(__file__).with_name("networks")

_LEAST_LOG_ODDS = -1.7  # A detection below these is not worth a closer look.
_BRIGHT, _MOST_GAIN = 190, 4.0  # A dim picture's highlights are raised towards this grey level.
_BATCH = 8  # More crops at a time take more memory, and no less time.
_lock = threading.Lock()  # A network holds its input and output, so one thread runs it at a time.


@cache
def _network(name: str) -> cv2.dnn.Net:
    cv2.setNumThreads(1)  # On work this small, more threads only spin and double the cost.
    return cv2.dnn.readNetFromONNX(np.fromfile(FOLDER / f"{name}.onnx", np.uint8))


def _run(name: str, pictures: Sequence[Floats]) -> Floats:
    with _lock:
        network = _network(name)
        network.setInput(cv2.dnn.blobFromImages(pictures))
        return np.array(network.forward(), np.float32)


def detect(picture: Picture, zoom: float) -> list[Detection]:
    """Returns what may be dice, as places in a picture that is `zoom` times as large."""
    rows, columns = picture.shape[:2]
    blue, green, red = np.moveaxis(picture[::3, ::3], 2, 0)
    levels = np.bincount(np.maximum(np.maximum(blue, green), red).ravel()).cumsum()
    highlights = float(levels.searchsorted(levels[-1] * 0.997))
    gain = min(max(_BRIGHT / (highlights + 1), 1.0), _MOST_GAIN)
    padded = cv2.copyMakeBorder(picture, 0, -rows % GRID, 0, -columns % GRID, cv2.BORDER_REPLICATE)
    (answer,) = _run("finder", [centred(np.asarray(padded, np.uint8), gain)])
    return peaks(answer, _LEAST_LOG_ODDS, zoom)


def classify(crops: Sequence[Picture]) -> list[Floats]:
    """Returns the face network's answers about each crop."""
    batches = (crops[first : first + _BATCH] for first in range(0, len(crops), _BATCH))
    return [answer for batch in batches for answer in _run("face", list(map(standardise, batch)))]
