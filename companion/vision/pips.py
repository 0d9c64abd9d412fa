"""Checks the networks by locating the pips on a top face, and fitting them to the six layouts.

It has learned nothing, so it does not share the networks' mistakes.
"""

import cmath
import math
from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.faces import Floats
from companion.vision.reading import Picture

SIDE, SPAN = 56, 1.5
"""A face is counted on a square of SIDE pixels, which is SPAN edges wide."""

Places = NDArray[np.complex128]
"""A place is x + iy, in edges from the face's middle."""

_ALONG = (np.arange(SIDE) - (SIDE - 1) / 2) * SPAN / SIDE
_PLACES = _ALONG + 1j * _ALONG[:, None]
_RADIUS = np.abs(_PLACES)
_INNER = _RADIUS < 0.46  # These pixels are on the face, however it is turned.
_BRIGHTEST = int(_INNER.sum()) // 50  # Even an ace's pip fills this many pixels.
_RIMS = (_RADIUS > 0.6, _RADIUS > 0.72)  # The first keeps side pips out, the second a wide 6 in.
# This is larger than any pip but an ace's.
_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (15, 15))
_ROW = (2.0, 4.5)  # Three pips that have run together are this many times longer than wide.
_LEAST_CONTRAST = 18.0  # A pip differs from the face by at least this many grey levels.
_FAINTER = 0.2  # Spots below this share of the strongest mark are the die's corners, not pips.
_SMALLEST_PIP = 0.006  # This is a share of the face's area.
_ROUND = 0.6  # A pip fills this share of a disc that spreads as far. Glare bites some off.
_OFF_CENTRE, _OFF_LAYOUT = 0.17, 0.045  # Pips may miss their places by this many edges.
_SQUASH = 0.22  # A face may still be foreshortened by this share.

_CORNERS = [1 + 1j, -1 - 1j, 1 - 1j, -1 + 1j]
_LAYOUTS = {
    2: [_CORNERS[:2]],
    3: [[*_CORNERS[:2], 0]],
    4: [_CORNERS],
    5: [[*_CORNERS, 0]],
    6: [[x * width + y * 1j for x in (-1, 1) for y in (-1, 0, 1)] for width in (0.75, 1)],
}
_SPREAD = (0.17, 0.56)  # The farthest pip lies this many edges from the middle.


def count_pips(face: Picture) -> Places:
    """Returns the pips of a face seen from straight above, or none if they make no legal face."""
    smooth = cv2.GaussianBlur(face, (3, 3), 0.7).astype(np.float32)
    few = np.zeros(0, np.complex128)  # One or two may be all that a poor threshold left of more.
    least = _LEAST_CONTRAST
    for unlike in _contrasts(smooth):
        strongest = float(np.sort(unlike[_INNER])[-_BRIGHTEST])
        least = max(least, strongest * _FAINTER)
        # The second share parts pips that run into one another, or into the edge.
        for share in (0.45, 0.65) if strongest >= least else ():
            for places in _blobs(np.asarray(unlike > strongest * share, np.uint8)):
                if len(places) > 2 and _is_a_face(places):
                    return places
                if not len(few) and _is_a_face(places):
                    few = places
    return few


def _contrasts(face: Floats) -> Iterator[Floats]:
    """Yields how unlike the face each pixel is: by colour, then as a small dark or light spot."""
    unlike = np.linalg.norm(face - np.median(face[_INNER], axis=0), axis=2)
    yield unlike
    for spots in (cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT):
        # A gap between pips is a small spot too, but has the face's colour.
        yield np.minimum(cv2.morphologyEx(face, spots, _DISC).max(axis=2), unlike)


def _blobs(mask: Picture) -> Iterator[Places]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask, connectivity=4)
    tried = [0]
    for rim in _RIMS:
        areas = stats[:, cv2.CC_STAT_AREA].copy()
        areas[0] = areas[np.asarray(labels[rim], int)] = 0
        least = max(_SMALLEST_PIP * (SIDE / SPAN) ** 2, 0.22 * areas.max())
        kept = np.flatnonzero(areas >= least).tolist()
        if kept != tried and len(tried := kept) <= 6:
            blobs = [_PLACES[labels == blob] for blob in kept]
            pips = [pip for blob in blobs for pip in _pips_in(blob)] if 1 < len(kept) < 5 else []
            if len(pips) == 6:
                yield np.array(pips, np.complex128)
            elif all(map(_is_round, blobs)):
                yield np.array([blob.mean() for blob in blobs], np.complex128)


def _is_round(blob: Places) -> bool:
    """The gaps between pips can lie as pips do, but are no discs."""
    return len(blob) * (SPAN / SIDE) ** 2 > _ROUND * math.tau * float(blob.var())


def _pips_in(blob: Places) -> list[complex]:
    middle = complex(blob.mean())
    spread, stretch = np.mean(np.abs(blob - middle) ** 2), complex(np.mean((blob - middle) ** 2))
    long, short = (spread + abs(stretch)) / 2, (spread - abs(stretch)) / 2
    if not _ROW[0] ** 2 * short < long < _ROW[1] ** 2 * short:
        return [middle]
    step = cmath.rect(1.15 * long**0.5, cmath.phase(stretch) / 2)
    return [middle - step, middle, middle + step]


def _is_a_face(places: Places) -> bool:
    if not 1 <= len(places) <= 6 or abs(places.mean()) > _OFF_CENTRE:
        return False
    if len(places) == 1:
        return True
    around = places - places.mean()
    farthest = around[np.abs(around).argmax()]
    if not _SPREAD[0] < abs(farthest) < _SPREAD[1]:
        return False
    for layout in map(np.array, _LAYOUTS[len(places)]):
        for corner in layout[np.abs(layout) > 1.1]:
            nearest = np.abs((layout * farthest / corner)[:, None] - around).argmin(axis=1)
            if len(set(nearest)) == len(places) and _fits(layout, around[nearest]):
                return True
    return False


def _fits(layout: Places, pips: Places) -> bool:
    """Says whether turning a layout, and squashing it a little, lays it on the pips."""
    terms = np.stack([layout, layout.conj()], axis=1)[:, : 1 if len(pips) < 4 else 2]
    turn, *squash = factors = np.linalg.lstsq(terms, pips, rcond=None)[0]
    close = np.abs(terms @ factors - pips).max() < _OFF_LAYOUT
    return bool(close and abs(sum(squash)) < _SQUASH * abs(turn))
