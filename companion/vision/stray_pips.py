"""This module looks for pips that no die explains, which betray a die that the networks missed.

The dice that were read show how large and how strong a pip is in this picture.
"""

import math
from collections.abc import Sequence
from statistics import median

import cv2
import numpy as np

from companion.vision.doubts import Doubt
from companion.vision.faces import Floats
from companion.vision.pips import SIDE, SPAN, count_pips
from companion.vision.pyramid import Pyramid
from companion.vision.reading import Die, Point

_LEAST_SIZE = 20.0  # The search is made in the level where a die has this to twice as many pixels.
_MOST_PIXELS = 600_000  # A level that is larger would cost more than the rest of the reading.
_PIP_SIGMA = 0.065  # A Gaussian of this many edges matches a pip.
_WEAKEST = 0.55  # A spot must have this share of the strength of the known pips.
_MOST_SPOTS = 150  # A picture with more has a pattern of dots, which says nothing about dice.
_OWN, _FACE = 0.85, 0.8  # A die's pips lie this many edges from its centre, and from one another.
_FEWEST = 3  # Two spots lie as a 2 does too often by chance.


def faces_without_a_die(pyramid: Pyramid, dice: Sequence[Die], shape: Floats) -> list[Die]:
    """Returns a doubted die wherever spots like the pips of `dice` make a legal face.

    `shape` takes a unit square to a top face as this camera sees one, in pixels.
    """
    if not (known := [pip for die in dice for pip in die.pips]):
        return []
    size = median(die.size for die in dice)
    halvings = max(0, math.floor(math.log2(size / _LEAST_SIZE)))
    level, zoom = pyramid.level(halvings), 2**halvings
    if level[..., 0].size > _MOST_PIXELS:
        return []
    strength = _spot_strength(np.asarray(level[..., 1], np.float32), size / zoom * _PIP_SIGMA)
    columns, rows = (np.array(known) / zoom).astype(int).T
    usual = np.median(np.abs(strength.take(rows * strength.shape[1] + columns, mode="clip")))
    strays: list[Die] = []
    for polarity in (strength, -strength):
        spots = (_maxima(polarity, usual * _WEAKEST) + 0.5) * zoom - 0.5
        for die in dice:
            spots = spots[np.hypot(*(spots - die.centre).T) > die.size * _OWN]
        for centre in _groups(spots, size * _FACE) if len(spots) <= _MOST_SPOTS else ():
            places = count_pips(pyramid.cut(centre, shape, SIDE, SPAN))
            if len(places) >= _FEWEST and all(math.dist(centre, s.centre) > size for s in strays):
                pips = tuple((x, y) for x, y in (centre + shape @ (p.real, p.imag) for p in places))
                strays.append(Die(centre, size, len(pips), pips, Doubt.STRAY_PIPS))
    return strays


def _spot_strength(grey: Floats, sigma: float) -> Floats:
    """Returns a difference of Gaussians, which is high on a light spot and low on a dark one."""
    narrow, wide = (
        cv2.GaussianBlur(grey, (2 * round(2 * s) + 1,) * 2, s) for s in (sigma, sigma * 2)
    )
    return np.asarray(narrow - wide, np.float32)


def _maxima(strength: Floats, least: float) -> Floats:
    highest = cv2.dilate(strength, np.ones((3, 3), np.uint8))
    rows, columns = np.divmod(
        np.flatnonzero(strength >= np.maximum(highest, least)), len(strength[0])
    )
    return np.column_stack([columns, rows]).astype(np.float32)


def _groups(spots: Floats, reach: float) -> list[Point]:
    """Returns the middle of each group of spots that has as many as a face might show."""
    near = np.linalg.norm(spots[:, None] - spots, axis=2) < reach
    groups = {tuple(np.flatnonzero(row)) for row in near if 2 <= row.sum() <= 6}
    whole = sorted(group for group in groups if near[list(group)].any(axis=0).sum() == len(group))
    return [(float(x), float(y)) for x, y in (spots[list(group)].mean(axis=0) for group in whole)]
