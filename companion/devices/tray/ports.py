"""Opens serial ports, and finds the one that a tray is on."""

import errno
import os
import re
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import serial

from companion.devices.tray.plain import NOT_TEXT
from companion.devices.tray.protocol import USUAL_BAUD, LineReader, TrayLine, as_text
from companion.errors import DeviceError
from companion.words import Message, say

_FAULTS: tuple[type[Exception], ...] = (OSError, ValueError)  # SerialException is an OSError.
if sys.platform != "win32":
    import termios

    _FAULTS += (termios.error,)

QUOTED = 60  # A message shows this much of a line.
_USB_PORT = re.compile(r"ttyACM|ttyUSB|cu\.usb|COM[0-9]+$")
_STALE_SECONDS = 0.3  # For this long, a USB device sends what it wrote while nobody listened.
_UNFINISHED_SECONDS = 1.0  # A line that has not ended after this long never will.
# A tray that loses its power closes no connection. These notice within ten seconds.
_KEEPALIVE = {"TCP_KEEPIDLE": 3, "TCP_KEEPALIVE": 3, "TCP_KEEPINTVL": 2, "TCP_KEEPCNT": 3}


class PortSettings(NamedTuple):
    baud: int = USUAL_BAUD
    pattern: re.Pattern[str] | None = None


def usb_ports() -> list[str]:
    from serial.tools.list_ports import comports  # It fails under Wine, where all else works.

    return sorted(port.device for port in comports() if port.vid is not None)


def _keep_alive(connection: socket.socket) -> None:
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _KEEPALIVE.items():
        if hasattr(socket, name):  # TCP_KEEPALIVE is a Mac's name for TCP_KEEPIDLE.
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


class Port:
    """The name is a device or a pyserial URL. A fault is a DeviceError that says what to do."""

    def __init__(self, name: str, settings: PortSettings) -> None:
        self.is_url = "://" in name
        self.label = say("tray-network") if self.is_url else name  # Guests see no address.
        self._baud, self._lines = settings.baud, LineReader(settings.pattern)
        try:
            self._serial = serial.serial_for_url(name, self._baud, timeout=0.02, exclusive=True)
        except _FAULTS as error:
            raise DeviceError(self._cannot_open(error)) from error
        # pyserial has no option for keepalive, and leaves a dead connection's socket open.
        self._connection: socket.socket | None = getattr(self._serial, "_socket", None)
        if self._connection:
            with suppress(OSError):
                _keep_alive(self._connection)
        with suppress(*_FAULTS):
            self._serial.write_timeout = 0.5
        is_usb = _USB_PORT.search(os.path.realpath(name)) is not None
        self._fresh_from = time.monotonic() + _STALE_SECONDS * is_usb
        self._between_lines_at = time.monotonic()

    @property
    def understood(self) -> bool:
        """Whether a line without a checksum has been read as a roll."""
        return self._lines.plain.understood

    def _cannot_open(self, error: Exception) -> Message:
        number = getattr(error, "errno", None)
        if self.is_url:
            return say("tray-no-answer")
        if number == errno.EACCES:
            return say("tray-no-permission", port=self.label)
        # On Windows a port in use gives no number, only the words of the error beneath.
        if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return say("tray-port-in-use", port=self.label)
        if isinstance(error, ValueError):
            return say("tray-baud-refused", port=self.label, baud=str(self._baud))
        return say("tray-not-at-port", port=self.label)

    @contextmanager
    def _plugged_in(self) -> Iterator[None]:
        try:
            yield
        except _FAULTS as error:
            raise DeviceError(say("tray-unplugged", port=self.label)) from error

    def read(self) -> list[TrayLine]:
        """Returns what has arrived, after waiting a moment for it."""
        with self._plugged_in():
            data = self._serial.read(max(256, self._serial.in_waiting))
        lines = self._lines.feed(data) if time.monotonic() >= self._fresh_from else []
        # One NUL is a board's reset, but a slow baud rate that is read too fast gives many.
        if re.search(rb"[\r\n]", data) or self._lines.unfinished in (b"", b"\0"):
            self._between_lines_at = time.monotonic()
        return lines

    def unreadable(self) -> Message | None:
        """Says why the latest input can't be read, unless it is only a start-up message."""
        unread = self._lines.plain.unread
        if unended := time.monotonic() - self._between_lines_at > _UNFINISHED_SECONDS:
            unread = as_text(self._lines.unfinished)
        if unread is None:
            return None
        if NOT_TEXT in unread:
            return say("tray-wrong-baud", port=self.label, baud=str(self._baud))
        if unended:
            return say("tray-unended-line", port=self.label, line=unread[:QUOTED])
        return say("tray-unread-line", port=self.label, line=unread[:QUOTED])

    def write(self, line: bytes) -> None:
        with self._plugged_in(), suppress(serial.SerialTimeoutException):
            self._serial.write(line)

    def close(self) -> None:
        with suppress(*_FAULTS):
            self._serial.close()
        if self._connection:
            self._connection.close()


class PortScan:
    """Nothing is written to any port, since it may be some other device's."""

    def __init__(self, settings: PortSettings) -> None:
        self._settings = settings
        self._ports: dict[str, Port] = {}
        self._refusal: Message | None = None

    def open(self, names: list[str]) -> None:
        self._refusal = None
        for name in set(names) - set(self._ports):
            try:
                self._ports[name] = Port(name, self._settings)
            except DeviceError as error:
                self._refusal = error.message

    def listen(self) -> tuple[Port, list[TrayLine]] | None:
        """Returns a port on which a tray has spoken, and what it said. The caller must close it."""
        for name, port in list(self._ports.items()):
            try:
                if lines := port.read():
                    return self._ports.pop(name), lines
            except DeviceError:
                self._ports.pop(name).close()
        return None

    def trouble(self) -> Message | None:
        """Says what is wrong with a port that may be the tray's."""
        causes = (port.unreadable() for port in self._ports.values())
        return self._refusal or next(filter(None, causes), None)

    def close(self) -> None:
        for port in self._ports.values():
            port.close()
