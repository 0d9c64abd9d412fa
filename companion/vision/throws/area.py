"""Cuts the rolling area out of frames."""

import numpy as np

from companion.vision.reading import Picture
from companion.vision.throws.boxes import Box
from companion.vision.throws.setup import Area


def box_of(area: Area | None, frame: Picture) -> Box:
    """Returns an area in the frame's pixels. It has at least one."""
    rows, columns = frame.shape[:2]
    left, top, right, bottom = (np.array(area or (0, 0, 1, 1)) * ((columns, rows) * 2)).astype(int)
    left, top = min(left, columns - 1), min(top, rows - 1)
    return Box(*map(int, (left, top, max(right, left + 1), max(bottom, top + 1))))
