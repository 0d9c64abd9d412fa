"""Keeps a second copy of every record, in one plain file for each game."""

import os
from collections.abc import Sequence
from pathlib import Path

from companion.storage.data_folder import open_private, write_private
from companion.storage.records import SETTINGS, Copy, is_sound, place_of
from companion.storage.sqlite_copy import plain_errors

FOLDER = "backups"


class Backups:
    """A backup file has one record a line, so a damaged byte can spoil two records at most."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / FOLDER

    def file(self, game: int) -> Path:
        return self._folder / ("settings.txt" if game == SETTINGS else f"game-{game:06}.txt")

    def _names(self) -> list[str]:
        try:
            return os.listdir(self._folder)  # noqa: PTH208 - a Path for each game slows a start
        except OSError:
            return []

    def ids(self) -> set[int]:
        names = self._names()
        numbers = (name.removeprefix("game-").removesuffix(".txt") for name in names)
        games = {int(number) for number in numbers if number.isdecimal()}
        return games | ({SETTINGS} if self.file(SETTINGS).name in names else set())

    def databases(self) -> list[Path]:
        """Returns the copies of the whole database that format 1 kept here, newest first."""
        names = (n for n in self._names() if n.startswith("backup-") and n.endswith(".sqlite3"))
        return [self._folder / name for name in sorted(names, reverse=True)]

    def _content(self, game: int) -> bytes:
        try:
            return self.file(game).read_bytes()
        except OSError:
            return b""

    def read(self, game: int) -> Copy:
        """Reads a game's backup.

        An unfinished last line, as a pulled plug leaves, is not damage.
        """
        good, bad, step = {}, set(), -1
        for line in self._content(game).split(b"\n")[:-1]:
            if not is_sound(line):
                bad.add(step + 1)
            elif (place := place_of(line)).game == game:
                step = place.step
                good[step] = line
        return Copy(good, frozenset(bad))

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
