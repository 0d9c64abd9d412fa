"""Looks back through the thumbnails for evidence of how a die came to lie where it does."""

import math
from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from companion.vision.reading import Picture
from companion.vision.throws.boxes import Box, Place
from companion.vision.throws.motion import ThumbnailHistory
from companion.vision.throws.thumbnail import (
    Mask,
    brightened_like,
    difference,
    share,
    widened,
)
from companion.vision.throws.verdict import Arrival

# Lengths are in dice, and areas in squares of a die's edge.
_DIE_RADIUS = 0.65
_TURNING_RADIUS = 1.35  # A die that turns on the spot stays within this, with its shadow.
_WINDOW_RADIUS = 3.0  # A hand that touches a die reaches further than this.
_APPROACH_RADIUS = 5.0  # A die is seen moving within this just before it arrives.
_LARGEST_LONE_AREA = 9.0  # This is a die in two places, with its shadows.
_RING_RADIUS = 1.7
_IN_HAND = 0.8  # A palm fills this share of the ring, and a long shadow does not.
_BEFORE_THE_HAND_SECONDS = 2.5
_CARRIED_SIDES = 6  # A place has eight sides.
_ALIKE = 0.6  # From this correlation on, a die lies in its place, however it is turned or lit.
_LONGEST_GAP_SECONDS = 0.45  # Frames that are further apart can't show a die rolling in.


def arrival_of(
    place: Place, others: Sequence[Place], history: ThumbnailHistory, since: float = -math.inf
) -> Arrival:
    """Says how the die at a place in the newest thumbnail got there, after the time `since`.

    It walks back to the last frame in which the die was on its way and in plain view. The die
    rolled in if no hand came between that frame and the first in which it lay in its place.
    """
    now, covered, later = history.now, False, history.now.time
    template, window = _coarse(now.picture, place), place.box(_APPROACH_RADIUS)
    elsewhere = _outside([place, *others], _TURNING_RADIUS, now.picture)
    for then in reversed(history.thumbnails):
        if then.time < since:
            break
        correlation = cv2.matchTemplate(
            _coarse(then.picture, place), template, cv2.TM_CCOEFF_NORMED
        )
        if correlation[0, 0] > _ALIKE:
            covered = False
        elif _is_carried(place, then.all_moving & elsewhere) or is_covered(
            place, then.picture, now.picture, others
        ):
            covered = True
        elif (
            covered
            or later - then.time > _LONGEST_GAP_SECONDS
            or not share(then.all_moving, window)
        ):
            break
        elif share(then.all_moving & elsewhere, window):
            return Arrival.ROLLED
        later = then.time
    return Arrival.UNCOVERED if covered else Arrival.UNSEEN


def _is_carried(place: Place, moving: Mask) -> bool:
    """Says whether there is motion on nearly all sides of a place, as at the outline of a hand."""
    cells = cv2.resize(
        moving[place.box(_WINDOW_RADIUS + 0.5).slices], (3, 3), interpolation=cv2.INTER_AREA
    )
    cells[1, 1] = 0
    return int(np.count_nonzero(cells > 5)) >= _CARRIED_SIDES


def _coarse(picture: Picture, place: Place) -> cv2.typing.MatLike:
    """Returns a place in so few pixels that pips, blur and turning hardly show."""
    return cv2.resize(picture[place.box(_DIE_RADIUS).slices], (5, 5), interpolation=cv2.INTER_AREA)


def is_covered(place: Place, picture: Picture, clear: Picture, dice: Sequence[Place] = ()) -> bool:
    """Says whether a place has something much larger than a die that the clear picture lacks."""
    window = place.box(_WINDOW_RADIUS)
    rows, columns = window.slices
    changed = difference(brightened_like(picture, clear, window), clear[rows, columns])
    changed = widened(changed, 1)

    def inside(die: Place) -> tuple[int, int]:
        return round(die.centre[0] - columns.start), round(die.centre[1] - rows.start)

    for die in set(dice) - {place}:
        cv2.circle(changed, inside(die), round(0.8 * die.size), (0,), cv2.FILLED)
    x, y = inside(place)
    # A disc at the place joins all the patches that touch it into one.
    cv2.circle(changed, (x, y), round(_DIE_RADIUS * place.size), (255,), cv2.FILLED)
    seed = min(x, changed.shape[1] - 1), min(y, changed.shape[0] - 1)
    area, _, _, (x, y, width, height) = cv2.floodFill(changed, None, seed, (1,))
    at_rim = Box(x, y, x + width, y + height).touches_edge_of(changed)
    return at_rim or area > _LARGEST_LONE_AREA * place.size**2


def is_in_hand(
    place: Place, others: Sequence[Place], history: ThumbnailHistory, table: Picture
) -> bool:
    """Says whether nearly all the ring around a die differs from the table, much of it lately.

    The second test is for a picture of the table that has a hand in it, or other light.
    """
    now, outer = history.now.picture, place.box(_RING_RADIUS)
    ring = _outside([place, *others], 1.0, now)[outer.slices]

    def changed_since(then: Picture) -> float:
        changed = difference(now[outer.slices], brightened_like(then, now, outer))
        return int(np.count_nonzero(changed & ring)) / max(1, int(np.count_nonzero(ring)))

    lately = history.before(history.now.time - _BEFORE_THE_HAND_SECONDS).picture
    return changed_since(table) > _IN_HAND and changed_since(lately) > _IN_HAND / 3


def _outside(places: Iterable[Place], radius: float, picture: Picture) -> Mask:
    """Returns a mask of all that is further than so many dice from each place."""
    mask = np.full(picture.shape[:2], 255, np.uint8)
    for place in places:
        mask[place.box(radius).slices] = 0
    return mask
