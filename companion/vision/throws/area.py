"""Cuts the rolling area out of frames."""

from companion.vision.reading import Picture
from companion.vision.throws.boxes import Box
from companion.vision.throws.setup import Area


def box_of(area: Area | None, frame: Picture) -> Box:
    """Returns an area in the frame's pixels. It has at least one."""
    rows, columns = frame.shape[:2]
    left, top, right, bottom = area or (0, 0, 1, 1)
    x, y = min(int(left * columns), columns - 1), min(int(top * rows), rows - 1)
    return Box(x, y, max(int(right * columns), x + 1), max(int(bottom * rows), y + 1))
