"""Makes quick drawings of a table and what is on it, for the simulated camera."""

import math
from functools import cache

import cv2
import numpy as np

from companion.vision.reading import Picture

Sprite = Picture
"""A sprite has blue, green, red and opacity. A die's edge is UNIT pixels of it."""

UNIT = 64
# Each digit is a place on a grid of three by three.
_PIPS = ("", "4", "08", "048", "0268", "02468", "023568")
_SKIN = (128, 158, 214)


def felt(width: int, height: int, colour: tuple[int, int, int] = (70, 105, 35)) -> Picture:
    rng = np.random.default_rng(0)
    nap = cv2.resize(rng.normal(0, 0.035, (height // 2, width // 2)), (width, height))
    y, x = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    light = 1.08 - 0.16 * (x * x + y * y) + nap
    return np.asarray(np.clip(light[..., None] * colour, 0, 255), np.uint8)


def _sprite(colours: Picture, distance: np.ndarray) -> Sprite:
    """`distance` is how far each pixel is outside the shape, in pixels."""
    return np.dstack([colours, np.clip(128 - distance * 200, 0, 255)]).astype(np.uint8)


def _rounded(side: int, half: tuple[float, float], corner: float) -> np.ndarray:
    y, x = np.abs(np.mgrid[:side, :side] - (side - 1) / 2)
    dx, dy = x - half[0] + corner, y - half[1] + corner
    outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - corner)


@cache
def die(value: int, body: tuple[int, int, int] = (228, 238, 242)) -> Sprite:
    """A value of 0 gives a face that glare has washed out."""
    side = UNIT + 8
    distance = _rounded(side, (UNIT / 2, UNIT / 2), UNIT * 0.17)
    bevel = 1 - 0.38 * np.clip(1 + distance / (UNIT * 0.1), 0, 1) ** 2
    face = np.asarray(bevel[..., None] * body, np.uint8)
    ink = (28, 26, 26) if sum(body) > 450 else (240, 240, 240)
    for place in map(int, _PIPS[value]):
        x, y = (round(((side - 1) / 2 + (n - 1) * UNIT * 0.25) * 8) for n in divmod(place, 3))
        cv2.circle(face, (x, y), round(UNIT * 0.092 * 8), ink, -1, cv2.LINE_AA, 3)
    return _sprite(face, distance)


@cache
def coin() -> Sprite:
    side, radius = UNIT * 2, UNIT * 0.72
    metal = np.full((side, side, 3), (70, 120, 185), np.uint8)
    cv2.circle(metal, (UNIT, UNIT), round(radius * 0.88), (50, 92, 150), 2, cv2.LINE_AA)
    cv2.putText(metal, "1c", (UNIT - 22, UNIT + 12), 0, 1.2, (50, 92, 150), 3, cv2.LINE_AA)
    return _sprite(metal, _rounded(side, (radius, radius), radius))


@cache
def card() -> Sprite:
    side = UNIT * 6
    paper = np.full((side, side, 3), (235, 240, 240), np.uint8)
    cv2.putText(paper, "9", (side // 2 - 50, side // 2 + 50), 2, 5, (40, 50, 200), 12, cv2.LINE_AA)
    return _sprite(paper, _rounded(side, (UNIT * 1.9, UNIT * 2.7), UNIT * 0.25))


@cache
def hand() -> Sprite:
    """The palm is in the middle, and the fingers point up."""
    side, middle = UNIT * 14, UNIT * 7
    shape = np.zeros((side, side), np.uint8)
    cv2.ellipse(shape, (middle, middle), (int(UNIT * 2.3), int(UNIT * 2.5)), 0, 0, 360, 255, -1)
    cv2.line(shape, (middle, middle), (middle, side - UNIT * 2), 255, int(UNIT * 3.3))
    for angle, length in ((-1.15, 3.9), (-0.38, 5.2), (-0.1, 5.6), (0.17, 5.3), (0.47, 4.4)):
        tip = (middle + math.sin(angle) * length * UNIT, middle - math.cos(angle) * length * UNIT)
        base = (round(middle + math.sin(angle) * 2 * UNIT), middle - UNIT // 2)
        cv2.line(shape, base, (round(tip[0]), round(tip[1])), 255, UNIT)
    depth = cv2.distanceTransform(shape, cv2.DIST_L2, 3)
    shade = 0.68 + 0.32 * np.sqrt(np.minimum(depth / UNIT, 1))
    return _sprite(np.asarray(shade[..., None] * _SKIN, np.uint8), 0.7 - depth)


class Stamp:
    """A stamp is a sprite at one size and angle, over a shadow that falls `shadow` dice away."""

    def __init__(self, sprite: Sprite, size: float, angle: float, shadow: float) -> None:
        zoom, half = size / UNIT, len(sprite) / 2
        reach = int(half * zoom * 1.42 + size * (shadow + 0.2))
        turn = cv2.getRotationMatrix2D((half - 0.5, half - 0.5), angle, zoom)
        turn[:, 2] += np.full(2, reach - half + 0.5)
        laid = cv2.warpAffine(sprite, turn, (2 * reach,) * 2, borderMode=cv2.BORDER_REPLICATE)
        cover = cv2.extractChannel(laid, 3)
        through = cv2.bitwise_not(cover)
        if shadow:
            fall = np.array([[1, 0, size * shadow], [0, 1, size * shadow]])
            cast = cv2.warpAffine(cover, fall, cover.shape)
            cast = cv2.blur(cast, (max(2, int(size * 0.25)),) * 2)
            light = cv2.convertScaleAbs(cast, alpha=-0.42, beta=255)
            through = cv2.multiply(through, light, scale=1 / 255)
        x, y, width, height = cv2.boundingRect(cv2.bitwise_not(through))
        used = np.s_[y : y + height, x : x + width]
        colours = cv2.cvtColor(laid[used], cv2.COLOR_BGRA2BGR)
        self._colours = cv2.multiply(colours, cv2.merge([cover[used]] * 3), scale=1 / 255)
        self._through = cv2.merge([through[used]] * 3)
        self._corner = complex(x - reach, y - reach)

    def press(self, picture: Picture, at: complex) -> None:
        left, top = round((at + self._corner).real), round((at + self._corner).imag)
        rows, columns = self._colours.shape[:2]
        under = picture[max(0, top) : max(0, top + rows), max(0, left) : max(0, left + columns)]
        if under.size:
            y, x = max(0, -top), max(0, -left)
            part = np.s_[y : y + under.shape[0], x : x + under.shape[1]]
            lit = cv2.multiply(under, self._through[part], scale=1 / 255)
            under[:] = cv2.add(lit, self._colours[part])


def paste(
    picture: Picture, sprite: Sprite, at: complex, size: float, angle: float, shadow: float
) -> None:
    Stamp(sprite, size, angle, shadow).press(picture, at)
