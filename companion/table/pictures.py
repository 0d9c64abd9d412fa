"""Stores the pictures that go with the questions of the game in play."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from companion.storage import PICTURES, read_if_sound, write_with_checksum

ANSWERED_KEPT = 20
"""An undo can open a question again, so the pictures of the latest answered ones stay."""


class Pictures:
    """A picture is not part of the game, so one that the disk loses is just missing."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / PICTURES
        self._game: int | None = None
        self._questions: set[int] = set()

    def __contains__(self, question: object) -> bool:
        return question in self._questions

    def _file(self, question: int) -> Path:
        return self._folder / f"{self._game}-{question}"

    def keep_only(self, game: int) -> None:
        """Takes up the pictures of the game in play, and deletes all others."""
        if game == self._game:
            return
        self._game, self._questions = game, set()
        for file in self._folder.glob("*"):
            question = file.name.removeprefix(f"{game}-")
            if question.isdecimal() and self.get(int(question)):
                self._questions.add(int(question))
            else:
                with suppress(OSError):
                    file.unlink()

    def get(self, question: int) -> bytes | None:
        return read_if_sound(self._file(question))

    def add(self, pictures: dict[int, bytes], still_open: Collection[int]) -> None:
        with suppress(OSError):
            for question in sorted(self._questions.difference(still_open))[:-ANSWERED_KEPT]:
                self._questions.remove(question)
                self._file(question).unlink()
        with suppress(OSError):
            for question, picture in pictures.items():
                write_with_checksum(self._file(question), picture)
                self._questions.add(question)
