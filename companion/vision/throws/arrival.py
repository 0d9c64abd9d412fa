"""Looks back through the thumbnails for evidence of how a die came to lie where it does."""

import math
from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from companion.vision.reading import Picture
from companion.vision.throws import tuning
from companion.vision.throws.boxes import Box, Place
from companion.vision.throws.motion import ThumbnailHistory
from companion.vision.throws.thumbnail import (
    Mask,
    Thumbnail,
    brightened_like,
    difference,
    share,
    widened,
)
from companion.vision.throws.verdict import Arrival


def arrival_of(
    place: Place, others: Sequence[Place], history: ThumbnailHistory, since: float = -math.inf
) -> Arrival:
    """Says how the die at a place in the newest thumbnail got there, after the time `since`.

    It walks back to the last frame in which the die was on its way and in plain view. The die
    rolled in if no hand came between that frame and the first in which it lay in its place.
    """
    now, covered, later = history.now, False, history.now.time
    window = place.box(tuning.APPROACH_RADIUS)
    elsewhere = outside([place, *others], tuning.TURNING_RADIUS, now.picture)
    for then in reversed(history.thumbnails):
        if then.time < since:
            break
        if looks_alike(place, then.picture, now.picture):
            covered = False
        elif _is_carried(place, then.all_moving & elsewhere) or is_covered(
            place, then.picture, now.picture, others
        ):
            covered = True
        elif (
            covered or later - then.time > tuning.LONGEST_GAP or not share(then.all_moving, window)
        ):
            break
        elif share(then.all_moving & elsewhere, window) and not _was_passed(place, history, then):
            return Arrival.ROLLED
        later = then.time
    return Arrival.UNCOVERED if covered else Arrival.UNSEEN


def _was_passed(place: Place, history: ThumbnailHistory, then: Thumbnail) -> bool:
    """Says whether a place looked just before as it does now, so that something only crossed it."""
    earlier = history.before(then.time - tuning.PASSING)
    return earlier is not then and is_unchanged(place, earlier.picture, history.now.picture)


def is_unchanged(place: Place, then: Picture, now: Picture) -> bool:
    box = place.box(tuning.DIE_RADIUS)
    changed = difference(now[box.slices], brightened_like(then, now, box))
    return int(np.count_nonzero(changed)) < tuning.SAME_TABLE * changed.size


def _is_carried(place: Place, moving: Mask) -> bool:
    """Says whether there is motion on nearly all sides of a place, as at the outline of a hand."""
    cells = cv2.resize(
        moving[place.box(tuning.WINDOW_RADIUS + 0.5).slices], (3, 3), interpolation=cv2.INTER_AREA
    )
    cells[1, 1] = 0
    return int(np.count_nonzero(cells > 255 * tuning.CARRIED_SHARE)) >= tuning.CARRIED_SIDES


def looks_alike(place: Place, first: Picture, second: Picture) -> bool:
    """Says whether a die that one picture has at a place lies there in the other too."""
    match = cv2.matchTemplate(_coarse(first, place), _coarse(second, place), cv2.TM_CCOEFF_NORMED)
    return bool(match[0, 0] > tuning.ALIKE)


def _coarse(picture: Picture, place: Place) -> cv2.typing.MatLike:
    """Returns a place in so few pixels that pips, blur and turning hardly show."""
    part = picture[place.box(tuning.DIE_RADIUS).slices]
    return cv2.resize(part, (tuning.COARSE_SIDE,) * 2, interpolation=cv2.INTER_AREA)


def is_covered(place: Place, picture: Picture, clear: Picture, dice: Sequence[Place] = ()) -> bool:
    """Says whether a place has something much larger than a die that the clear picture lacks."""
    window = place.box(tuning.WINDOW_RADIUS)
    rows, columns = window.slices
    changed = difference(brightened_like(picture, clear, window), clear[rows, columns])
    changed = widened(changed, 1)

    def inside(die: Place) -> tuple[int, int]:
        return round(die.centre[0] - columns.start), round(die.centre[1] - rows.start)

    for die in set(dice) - {place}:
        cv2.circle(changed, inside(die), round(tuning.SHADOW_RADIUS * die.size), (0,), cv2.FILLED)
    x, y = inside(place)
    # A disc at the place joins all the patches that touch it into one.
    cv2.circle(changed, (x, y), round(tuning.DIE_RADIUS * place.size), (255,), cv2.FILLED)
    seed = min(x, changed.shape[1] - 1), min(y, changed.shape[0] - 1)
    area, _, _, (x, y, width, height) = cv2.floodFill(changed, None, seed, (1,))
    at_rim = Box(x, y, x + width, y + height).touches_edge_of(changed)
    return at_rim or area > tuning.LARGEST_LONE_AREA * place.size**2


def is_in_hand(
    place: Place, others: Sequence[Place], history: ThumbnailHistory, table: Picture
) -> bool:
    """Says whether nearly all the ring around a die differs from the table, much of it lately.

    The second test is for a picture of the table that has a hand in it, or other light.
    """
    now, outer = history.now.picture, place.box(tuning.RING_RADIUS)
    ring = outside([place, *others], 1.0, now)[outer.slices]
    gain = min(max(tuning.WELL_LIT / (max(cv2.mean(now[outer.slices])) + 1), 1), tuning.MOST_GAIN)

    def changed_since(then: Picture) -> float:
        parts = now[outer.slices], brightened_like(then, now, outer)
        raised = (cv2.convertScaleAbs(part, alpha=gain) for part in parts)
        changed = difference(*(np.asarray(each, np.uint8) for each in raised))
        return int(np.count_nonzero(changed & ring)) / max(1, int(np.count_nonzero(ring)))

    lately = history.before(history.now.time - tuning.BEFORE_THE_HAND).picture
    return changed_since(table) > tuning.IN_HAND and changed_since(lately) > tuning.LATELY_IN_HAND


def outside(places: Iterable[Place], radius: float, picture: Picture) -> Mask:
    """Returns a mask of all that is further than so many dice from each place."""
    mask = np.full(picture.shape[:2], 255, np.uint8)
    for place in places:
        mask[place.box(radius).slices] = 0
    return mask
