"""Draws a reading on its picture."""

import cv2

from companion.vision.reading import Picture, Point, Reading

_SURE, _DOUBTFUL, _INK = (90, 220, 60), (0, 170, 255), (20, 20, 20)


def _pixel(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def _write(picture: Picture, text: str, at: Point, height: float, colour: tuple[int, ...]) -> None:
    scale, weight = height / 22, max(1, round(height / 11))
    (width, _), below = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, scale, weight)
    x, y = min(max(at[0], 0), picture.shape[1] - width), max(at[1], height * 1.3)
    cv2.rectangle(
        picture, _pixel((x - 3, y - height * 1.3)), _pixel((x + width + 3, y + below)), colour, -1
    )
    cv2.putText(
        picture, text, _pixel((x, y)), cv2.FONT_HERSHEY_SIMPLEX, scale, _INK, weight, cv2.LINE_AA
    )


def annotate(picture: Picture, reading: Reading) -> Picture:
    """Returns a copy with each die's outline, pips and value, and the reason for any doubt."""
    drawn = picture.copy()
    for die in reading.found:
        colour, line = _DOUBTFUL if die.doubt else _SURE, max(1, round(die.size / 24))
        (x, y), reach = die.centre, die.size * 0.9
        cv2.circle(drawn, _pixel(die.centre), round(reach), colour, line, cv2.LINE_AA)
        for pip in die.pips:
            cv2.circle(drawn, _pixel(pip), round(die.size / 20), colour, -1, cv2.LINE_AA)
        label = f"{die.value or ''}{'?' if die.doubt else ''}"
        _write(drawn, label, (x + reach * 0.6, y - reach * 0.7), max(12, die.size / 3), colour)
    if reading.reason:
        height = max(10, drawn.shape[1] / 60)
        _write(drawn, reading.reason, (8, drawn.shape[0] - height), height, _DOUBTFUL)
    return drawn
