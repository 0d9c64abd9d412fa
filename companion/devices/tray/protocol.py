"""Cuts what a tray sends into lines, and parses those of docs/tray-protocol.md's full protocol."""

import re
from functools import reduce
from operator import xor
from typing import NamedTuple

from companion.devices.tray.plain import PlainReader
from companion.games.reports import Dice

LONGEST_LINE = 128
USUAL_BAUD = 115200

_SIGNED = re.compile(rb"([ -~]*)\*([0-9A-Fa-f]{2})")
_BOOT = r"(?P<boot>[A-Za-z0-9]{1,16})"
_THROW = _BOOT + r" (?P<seq>[1-9][0-9]*)"
_FORMS = {
    "ALIVE": re.compile(_BOOT + r" (?P<detail>[0-9]+)"),
    "ROLL": re.compile(_THROW + r" (?P<a>[1-6]) (?P<b>[1-6])"),
    "UNSURE": re.compile(_THROW),
    "FAULT": re.compile(_BOOT + r" (?P<detail>\S.*)"),
}
_PADDING = b" \t\0"  # Many boards send a NUL as they reset.


class SignedLine(NamedTuple):
    word: str
    boot: str
    seq: str = ""
    dice: Dice | None = None
    detail: str = ""
    """The version in ALIVE, or the sensor in FAULT."""


TrayLine = SignedLine | Dice | str
"""A home-made tray's line is its dice, or its text if it may be a throw that can't be read."""


def signed(text: str) -> bytes:
    return b"%s*%02X\n" % (text.encode(), reduce(xor, text.encode(), 0))


def as_text(line: bytes) -> str:
    """What is not text, as at a wrong baud rate, becomes U+FFFD."""
    text = line.decode("utf-8-sig", errors="replace")
    return re.sub(r"[\x00-\x08\x0a-\x1f\x7f]", "\ufffd", text)


def _parse_signed(line: bytes) -> SignedLine | None:
    match = _SIGNED.fullmatch(line)
    if not match or reduce(xor, match[1], 0) != int(match[2], 16):
        return None
    word, _, rest = match[1].decode().partition(" ")
    if not (fields := _FORMS[word].fullmatch(rest) if word in _FORMS else None):
        return None
    given = fields.groupdict()
    dice = (int(given["a"]), int(given["b"])) if word == "ROLL" else None
    return SignedLine(word, given["boot"], given.get("seq", ""), dice, given.get("detail", ""))


class LineReader:
    """A port gives bytes in any pieces, so the end of one is kept until its line is whole."""

    def __init__(self, pattern: re.Pattern[str] | None = None) -> None:
        self.unfinished = b""
        self.plain = PlainReader(pattern)

    def feed(self, data: bytes) -> list[TrayLine]:
        *whole, rest = re.split(rb"[\r\n]", self.unfinished + data)
        self.unfinished = rest[: LONGEST_LINE + 1]  # Enough to know that it is too long.
        lines = (self._read(line[: LONGEST_LINE + 1]) for line in whole)
        return [line for line in lines if line is not None]

    def _read(self, line: bytes) -> TrayLine | None:
        bare = line.strip(_PADDING).removeprefix(b"\xef\xbb\xbf")
        if not bare:
            return None
        if len(line) > LONGEST_LINE:
            return self.plain.read(as_text(bare), whole=False)
        if parsed := _parse_signed(bare):
            self.plain.forget_unread()
            return parsed
        # The tray sends a damaged line again, so its faces must not count as a plain roll.
        return self.plain.read(as_text(bare), whole=not re.search(rb"\*[0-9A-Fa-f]{1,2}\b", bare))
