"""Finds sound records among damaged bytes, by their checksums and with no help from SQLite."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from companion.storage.records import content_of

PAGE = 4096
"""A database's pages have this many bytes, as do the blocks that a disk loses."""
_START = re.compile(rb'[0-9a-f]{8} \{"game":(\d{1,18}),"step":')
_BRACE = re.compile(rb"\}")


def read_block(file: Path, number: int) -> bytes:
    """Gives zeros for a block that the disk refuses, and nothing past the end of the file."""
    with suppress(OSError):
        if number * PAGE < file.stat().st_size:
            with suppress(OSError), file.open("rb", buffering=0) as opened:
                opened.seek(number * PAGE)
                return opened.read(PAGE)
            return bytes(PAGE)
    return b""


def read_blocks(file: Path) -> Iterator[bytes]:
    number = 0
    while block := read_block(file, number):
        yield block
        number += 1


def records_in(text: bytes) -> Iterator[bytes]:
    starts = _START.finditer(text)
    return filter(None, (_leading_record(text[start.start() :]) for start in starts))


def _leading_record(text: bytes) -> bytes | None:
    """A record does not state its length, so each closing brace is tried as its end."""
    expected, checksum, done = int(text[:8], 16), 0, len(text) - len(content_of(text))
    for brace in _BRACE.finditer(text):
        checksum, done = crc32(text[done : brace.end()], checksum), brace.end()
        if checksum == expected:
            return text[:done]
    return None


class Carver:
    """A database is read page by page, so that no broken page hides another.

    It may also find records that have been replaced or deleted.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._places: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for number, page in enumerate(read_blocks(file)):
            for start in _START.finditer(page):
                self._places[int(start[1])].append((number, start.start()))

    def ids(self) -> set[int]:
        return {game for game in self._places if any(self.records(game))}

    def records(self, game: int) -> Iterator[bytes]:
        return filter(None, (self._record_at(*place) for place in self._places.get(game, ())))

    def _record_at(self, number: int, offset: int) -> bytes | None:
        """A long record runs on through a chain of overflow pages.

        Each link is a page number of four bytes, of which the first is zero, as no byte of JSON is.
        """
        text, _, rest = read_block(self._file, number)[offset:].partition(b"\0")
        if record := _leading_record(text):
            return record
        link, seen = int.from_bytes(rest[:3]), {0}
        while link not in seen:
            seen.add(link)
            page = read_block(self._file, link - 1)
            link, text = int.from_bytes(page[:4]), text + page[4:]
        return _leading_record(text)
