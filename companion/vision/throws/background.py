"""Remembers the picture as it was last read, so that nothing is read twice."""

import cv2
import numpy as np

from companion.vision.reading import Picture
from companion.vision.throws import tuning
from companion.vision.throws.boxes import Box
from companion.vision.throws.thumbnail import Mask, Thumbnail, brightened_like, difference

_UNREAD = (255, 0, 255)  # No table or die has this colour.


class Background:
    """The background is the table as last read.

    A large change may be a hand that soon leaves, so the table under it is remembered too.
    """

    def __init__(self, first: Thumbnail) -> None:
        self._pictures = [first.picture.copy()]
        """The first is the table, and the second adds the large changes that were read lately."""
        self._read_at, self._not_table = first.time, np.zeros_like(first.moving)
        self.unread = np.zeros_like(first.moving)
        """This mask has the places of the dice that were forgotten, until they are read again."""

    def changes_in(self, picture: Picture) -> Mask:
        changed = self._not_table = difference(picture, brightened_like(self._pictures[0], picture))
        x, y, width, height = cv2.boundingRect(changed)
        if len(self._pictures) == 1 or not width:
            return changed
        part, changed = Box(x, y, x + width, y + height).grown(2), changed.copy()
        lately = brightened_like(self._pictures[1], picture, part)
        changed[part.slices] &= difference(picture[part.slices], lately)
        return changed

    def is_on_the_table(self, box: Box) -> bool:
        """Says whether the latest picture has table around a box, rather than a resting hand."""
        around = self._not_table[box.grown(tuning.TABLE_AROUND).slices]
        inside = self._not_table[box.slices]
        other = np.count_nonzero(around) - np.count_nonzero(inside)
        return bool(other <= tuning.NOT_TABLE * (around.size - inside.size))

    def note_read(self, now: Thumbnail, box: Box, *, lasting: bool) -> None:
        table, lately = self._pictures[0], self._pictures[-1]
        self.unread[box.slices] = 0
        if not lasting:
            self._pictures, self._read_at = [table, lately.copy()], now.time
        for index in range(0 if lasting else 1, len(self._pictures)):
            self._pictures[index] = brightened_like(self._pictures[index], now.picture)
            self._pictures[index][box.slices] = now.picture[box.slices]

    def mark_unread(self, box: Box) -> None:
        self.unread[box.slices] = 255
        for picture in self._pictures:
            picture[box.slices] = _UNREAD

    def note_stillness(self, now: Thumbnail) -> None:
        """Nothing moves and nothing is left to read, so this may be the table from now on."""
        if now.time - self._read_at > tuning.LASTING:
            self._pictures, self._read_at = [now.picture.copy()], now.time
