"""Parses and writes the tray's lines, as docs/tray-protocol.md defines them."""

import re
from functools import reduce
from operator import xor
from typing import NamedTuple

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
# Only these labels are taken, so that a sketch's "Sensor: 2, 3" is never counted as a roll.
# A digit that touches the label, as in "Dice1 4", is the number of a die.
_LABEL = rb"(?:(?:dice|rolled|roll|throw|faces|result)(?![0-9])\s*)+[:=]?"
_FACES = rb"([1-6])(?:\s*[,;]\s*|\s+)([1-6])\s*[,;]?"
_PLAIN = re.compile(rb"(?:%s)?\s*[(\[]?\s*%s\s*[)\]]?" % (_LABEL, _FACES), re.IGNORECASE)
_PADDING = b" \t\0"  # Many boards send a NUL as they reset.


class Message(NamedTuple):
    word: str
    """This is the line's first word, or PLAIN for a home-made tray's two faces."""
    boot: str = ""
    seq: str = ""
    dice: Dice | None = None
    detail: str = ""
    """This is the version in ALIVE, or the sensor in FAULT."""


def signed(text: str) -> bytes:
    return b"%s*%02X\n" % (text.encode(), reduce(xor, text.encode(), 0))


def parse(line: bytes) -> Message | None:
    """Returns what a line says, or None if it is to be dropped."""
    if len(line) > LONGEST_LINE:
        return None
    line = line.strip(_PADDING).removeprefix(b"\xef\xbb\xbf")
    if plain := _PLAIN.fullmatch(line):
        return Message("PLAIN", dice=(int(plain[1]), int(plain[2])))
    match = _SIGNED.fullmatch(line)
    if not match or reduce(xor, match[1], 0) != int(match[2], 16):
        return None
    word, _, rest = match[1].decode().partition(" ")
    if not (fields := _FORMS[word].fullmatch(rest) if word in _FORMS else None):
        return None
    given = fields.groupdict()
    dice = (int(given["a"]), int(given["b"])) if word == "ROLL" else None
    return Message(word, given["boot"], given.get("seq", ""), dice, given.get("detail", ""))


class LineReader:
    """A port gives bytes in any pieces, so the end of one is kept until its line is whole."""

    def __init__(self) -> None:
        self.unfinished = b""
        self.dropped: list[bytes] = []
        """These last few lines could not be read. A line that can be read clears them."""

    def feed(self, data: bytes) -> list[Message]:
        *lines, rest = re.split(rb"[\r\n]", self.unfinished + data)
        # This keeps enough to know that a line is too long.
        self.unfinished = rest[: LONGEST_LINE + 1]
        messages = []
        for line in lines:
            if message := parse(line):
                messages.append(message)
                self.dropped = []
            elif line.strip(_PADDING):
                self.dropped = [*self.dropped[-2:], line]
        return messages
