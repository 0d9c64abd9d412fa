"""Cuts a stream of bytes into JPEG pictures."""

import re

LARGEST_PICTURE = 16_000_000  # bytes
_START = b"\xff\xd8\xff"
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_BEGIN, _END = 0xD8, 0xD9


class Splitter:
    """The splitter follows each JPEG's segments, since a thumbnail inside has its own end mark."""

    def __init__(self) -> None:
        self._held = bytearray()
        self._place = 0  # The first picture has been followed up to this byte.

    def feed(self, data: bytes) -> list[bytes]:
        self._held += data
        pictures = []
        while self._find_start() and (marker := _MARKER.search(self._held, self._place)):
            kind, end = marker[0][1], marker.end()
            if kind == _END:
                pictures.append(bytes(self._held[:end]))
                self._drop(end)
            elif kind == _BEGIN:  # The last picture was cut off.
                self._drop(end - 2)
            elif len(self._held) >= end + 2:
                self._place = end + int.from_bytes(self._held[end : end + 2])
            else:
                break
        else:
            self._place = self._place and max(self._place, len(self._held) - 1)
        if len(self._held) > LARGEST_PICTURE:
            self._drop(len(self._held))
        return pictures

    def _find_start(self) -> bool:
        if not self._place:
            start = self._held.find(_START)
            self._drop(start if start >= 0 else max(0, len(self._held) - 2))
            self._place = 2 if start >= 0 else 0
        return self._place > 0

    def _drop(self, count: int) -> None:
        del self._held[:count]
        self._place = 0
