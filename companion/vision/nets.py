"""Runs the two networks."""

import threading
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from companion.vision.faces import Floats, standardise
from companion.vision.peaks import GRID, Find, centred, peaks
from companion.vision.reading import Picture

FOLDER = Path(__file__).with_name("networks")

_LEAST_ODDS = -2.6  # of a find that is worth a closer look
_BRIGHT, _MOST_GAIN = 190, 4.0  # a dim picture's highlights are raised towards this byte
_lock = threading.Lock()  # A network keeps its input and output to itself.


@cache
def _network(name: str) -> cv2.dnn.Net:
    cv2.setNumThreads(1)  # On work this small, more threads only spin and double the cost.
    return cv2.dnn.readNetFromONNX(np.fromfile(FOLDER / f"{name}.onnx", np.uint8))


def _run(name: str, picture: Floats) -> Floats:
    with _lock:
        network = _network(name)
        network.setInput(np.ascontiguousarray(picture.transpose(2, 0, 1)[None]))
        return np.array(network.forward()[0], np.float32)


def find(picture: Picture, zoom: float) -> list[Find]:
    """What may be dice, as places in a picture that is `zoom` times as large as this one."""
    rows, columns = picture.shape[:2]
    levels = np.bincount(picture[::3, ::3].max(axis=2).ravel()).cumsum()
    highlights = float(levels.searchsorted(levels[-1] * 0.997))
    gain = min(max(_BRIGHT / (highlights + 1), 1.0), _MOST_GAIN)
    padded = cv2.copyMakeBorder(picture, 0, -rows % GRID, 0, -columns % GRID, cv2.BORDER_REPLICATE)
    answer = _run("finder", centred(np.asarray(padded, np.uint8), gain))
    return peaks(answer, _LEAST_ODDS, zoom)


def look(crop: Picture) -> Floats:
    """The face network's answers about a crop."""
    return _run("face", standardise(crop))
