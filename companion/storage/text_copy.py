"""Keeps a second copy of every record, in one plain file for each game."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from companion.errors import StorageError
from companion.storage.carving import read_blocks, records_in
from companion.storage.data_folder import BACKUPS
from companion.storage.faults import plain_errors
from companion.storage.files import open_private, write_private
from companion.storage.records import SETTINGS, Copy, is_sound, place_of

_NAME = re.compile(r"game-(\d{6,})\.txt")


class TextCopy:
    """A file has one record a line, and is added to as the game is played."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / BACKUPS

    def file(self, game: int) -> Path:
        return self._folder / ("settings.txt" if game == SETTINGS else f"game-{game:06}.txt")

    def _names(self) -> list[str]:
        try:
            return os.listdir(self._folder)  # noqa: PTH208 - a Path for each game slows a start
        except OSError:
            return []

    def ids(self) -> set[int]:
        names = self._names()
        games = {int(found[1]) for found in map(_NAME.fullmatch, names) if found}
        return games | ({SETTINGS} if self.file(SETTINGS).name in names else set())

    def check_access(self) -> None:
        """Raises StorageError if a file may not be read, which `read` can't tell from damage."""
        for game in {SETTINGS, *self.ids()}:
            try:
                self.file(game).open("rb").close()
            except OSError as error:
                if isinstance(error, PermissionError):
                    raise StorageError(f"Can't read {self.file(game)}.") from error

    def _content(self, game: int) -> bytes:
        try:
            return self.file(game).read_bytes()
        except OSError:  # The disk may refuse only one block of it.
            return b"".join(read_blocks(self.file(game)))

    def read(self, game: int) -> Copy:
        """An unfinished last line, as a pulled plug leaves, is no sign of a lost step."""
        good, bad, step, sound = {}, set(), -1, True
        content = self._content(game)
        for line in content.removesuffix(b"\n").split(b"\n") if content else ():
            if not sound:
                bad.add(step + 1)
            sound = is_sound(line)
            for record in [line] if sound else records_in(line):
                if (place := place_of(record)).game == game:
                    step = place.step
                    good[step] = record
        if not sound and content.endswith(b"\n"):
            bad.add(step + 1)
        return Copy(good, frozenset(bad.difference(good)), open_ended=not sound)

    def append(self, game: int, records: Sequence[bytes]) -> None:
        """Adds records without waiting for the disk, since the database has them already."""
        file = self.file(game)
        with plain_errors(file), open_private(file, "ab") as opened:
            opened.write(_lines(records))

    def replace(self, game: int, records: Sequence[bytes]) -> None:
        """Makes the file hold just these records. The old one stays until the new one is sound."""
        file, content = self.file(game), _lines(records)
        if self._content(game) != content:
            with plain_errors(file):
                write_private(file, content)


def _lines(records: Sequence[bytes]) -> bytes:
    return b"".join(record + b"\n" for record in records)
