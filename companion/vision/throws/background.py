"""Remembers the picture as it was last read, so that nothing is read twice."""

from companion.vision.reading import Picture
from companion.vision.throws.boxes import Box
from companion.vision.throws.thumbnail import Mask, Thumbnail, brightened_like, difference

_LASTING_SECONDS = 2.0  # After this long, a large change is taken for a part of the table.
_UNREAD = (255, 0, 255)  # No table or die has this colour.


class Background:
    """The background is the table as last read.

    A large change may be a hand that soon leaves, so the table under it is remembered too.
    """

    def __init__(self, first: Thumbnail) -> None:
        self._pictures = [first.picture.copy()]
        """The first is the table, and the second adds the large changes that were read lately."""
        self._read_at = first.time

    def changes_in(self, picture: Picture) -> Mask:
        changed = difference(picture, brightened_like(self._pictures[0], picture))
        if len(self._pictures) > 1 and changed.any():
            changed &= difference(picture, brightened_like(self._pictures[1], picture))
        return changed

    def note_read(self, now: Thumbnail, box: Box, *, lasting: bool) -> None:
        table, lately = self._pictures[0], self._pictures[-1]
        if not lasting:
            self._pictures, self._read_at = [table, lately.copy()], now.time
        for index in range(0 if lasting else 1, len(self._pictures)):
            self._pictures[index] = brightened_like(self._pictures[index], now.picture)
            self._pictures[index][box.slices] = now.picture[box.slices]

    def mark_unread(self, box: Box) -> None:
        for picture in self._pictures:
            picture[box.slices] = _UNREAD

    def note_stillness(self, now: Thumbnail) -> None:
        """Nothing moves and nothing is left to read, so this may be the table from now on."""
        if now.time - self._read_at > _LASTING_SECONDS:
            self._pictures, self._read_at = [now.picture.copy()], now.time
