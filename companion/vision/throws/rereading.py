"""Says what another reading of a die can add, before a verdict on it is announced."""

import math

import numpy as np

from companion.vision.doubts import Doubt
from companion.vision.reader import read_dice
from companion.vision.reading import Die, Picture
from companion.vision.throws import tuning
from companion.vision.throws.boxes import Box
from companion.vision.throws.thumbnail import difference


def would_read_alike(die: Die, then: Picture, now: Picture) -> bool:
    """Says whether both readers agreed on a die, and nothing of it has stirred since."""
    if die.doubt or die.value == 1 or len(die.pips) != die.value:
        return False
    box = Box.around(die.centre, tuning.DIE_RADIUS * die.size).slices
    return not difference(then[box], now[box]).any()


def is_clear_turned_round(die: Die, frame: Picture) -> bool:
    """Says whether a die that was hard to make out clearly shows the same face upside down.

    Glare and side faces mislead the reader at a few angles only.
    """
    if die.doubt not in (Doubt.ILLEGIBLE, Doubt.MAY_BE_A_DIE):
        return False
    rows, columns = Box.around(die.centre, (0.5 + tuning.CONTEXT) * die.size).slices
    turned, (x, y) = np.rot90(frame[rows, columns], 2).copy(), die.centre
    there = turned.shape[1] - 1 - x + columns.start, len(turned) - 1 - y + rows.start
    found = read_dice(turned, die_size=die.size).found
    near = [other for other in found if math.dist(other.centre, there) < die.size / 2]
    return [(other.value, other.doubt) for other in near] == [(die.value, None)]
