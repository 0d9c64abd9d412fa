"""Stores the pictures that go with the questions and the rolls of the game in play."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from companion.storage import PICTURES, read_if_sound, write_with_checksum

ANSWERED_KEPT = 20
"""An undo can open a question again, so the pictures of the latest answered ones stay."""
ROLLS_KEPT = 2000
"""Only the latest rolls have a picture. An evening has a few hundred."""


class Album:
    """A picture can be read before it is written. One that the disk loses is just missing."""

    def __init__(self, folder: Path, prefix: str) -> None:
        self._folder, self._prefix = folder, prefix
        self._unwritten: dict[int, bytes] = {}
        names = (file.name.removeprefix(prefix) for file in folder.glob(f"{prefix}*"))
        self._numbers = {int(name) for name in names if name.isdecimal()}

    def __contains__(self, number: object) -> bool:
        return number in self._numbers

    def _file(self, number: int) -> Path:
        return self._folder / f"{self._prefix}{number}"

    def get(self, number: int) -> bytes | None:
        return self._unwritten.get(number) or read_if_sound(self._file(number))

    def add(self, number: int, picture: bytes) -> None:
        """Holds the picture in memory, so that nobody waits for the disk, until `write`."""
        self._unwritten[number] = picture
        self._numbers.add(number)

    def write(self) -> None:
        for number, picture in self._unwritten.copy().items():
            try:
                write_with_checksum(self._file(number), picture)
            except OSError:
                self._numbers.discard(number)
            self._unwritten.pop(number, None)

    def trim(self, most: int, beside: Collection[int] = ()) -> None:
        """Deletes all but the latest pictures, and those with the given numbers."""
        if len(self._numbers) > most:
            for number in sorted(self._numbers.difference(beside))[:-most]:
                self._numbers.discard(number)
                with suppress(OSError):
                    self._file(number).unlink()

    def forget_unsound(self) -> None:
        self._numbers = set(filter(self.get, self._numbers))


class Pictures:
    """A picture is not part of the game, so it is in no backup and lasts until the next game."""

    questions: Album
    rolls: Album

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / PICTURES
        self._game: int | None = None

    def keep_only(self, game: int) -> None:
        """Takes up the pictures of the game in play, and deletes all others."""
        if game == self._game:
            return
        for file in self._folder.glob("*"):
            if not file.name.startswith(f"{game}-"):
                with suppress(OSError):
                    file.unlink()
        self._game = game
        self.questions = Album(self._folder, f"{game}-")
        self.questions.forget_unsound()
        self.rolls = Album(self._folder, f"{game}-roll-")

    def add(
        self, picture: bytes | None, question: int | None, roll: int | None, asked: Collection[int]
    ) -> None:
        """Keeps a report's picture. A roll that answers a question takes over that one's."""
        if roll and (picture := picture or (self.questions.get(question) if question else None)):
            self.rolls.add(roll, picture)
            self.rolls.trim(ROLLS_KEPT)
        elif question and picture:
            self.questions.trim(ANSWERED_KEPT, beside=asked)
            self.questions.add(question, picture)

    def write(self) -> None:
        self.questions.write()
        self.rolls.write()
