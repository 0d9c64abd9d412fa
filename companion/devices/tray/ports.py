"""Opens serial ports, and finds the one that a tray is on."""

import errno
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import serial

from companion.devices.tray.protocol import USUAL_BAUD, LineReader, Message
from companion.errors import DeviceError

_FAULTS: tuple[type[Exception], ...] = (OSError, ValueError)  # SerialException is an OSError.
if sys.platform != "win32":
    import termios

    _FAULTS += (termios.error,)

_USB_PORT = re.compile(r"ttyACM|ttyUSB|cu\.usb|COM[0-9]+$")
_STALE_SECONDS = 0.3  # For this long, a USB device sends what it wrote while nobody listened.
_UNFINISHED_SECONDS = 1.0  # A line that has not ended after this long never will.
_TEXT = re.compile(rb"[ -~\t]*")
_WORDS = re.compile(rb"[ -/:-~\t]*")  # This matches text with no digit.


def usb_ports() -> list[str]:
    from serial.tools.list_ports import comports  # It fails under Wine, where all else works.

    return sorted(port.device for port in comports() if port.vid is not None)


class Port:
    """The name is a device or a pyserial URL. A fault is a DeviceError that says what to do."""

    def __init__(self, name: str, baud: int = USUAL_BAUD) -> None:
        self.is_url = "://" in name
        self.label = "the network" if self.is_url else name  # Guests see no address.
        self._baud, self._lines, self._understood = baud, LineReader(), False
        try:
            self._serial = serial.serial_for_url(name, baud, timeout=0.02, exclusive=True)
        except _FAULTS as error:
            raise DeviceError(self._cannot_open(error)) from error
        with suppress(*_FAULTS):
            self._serial.write_timeout = 0.5
        is_usb = _USB_PORT.search(os.path.realpath(name)) is not None
        self._fresh_from = time.monotonic() + _STALE_SECONDS * is_usb
        self._between_lines_at = time.monotonic()

    def _cannot_open(self, error: Exception) -> str:
        number, label = getattr(error, "errno", None), self.label
        if self.is_url:
            return "No tray answers on the network. Check its address, and that it is on."
        if number == errno.EACCES:
            return (
                f"No permission to use {label}. Run `sudo adduser $USER dialout`, and log in again."
            )
        # On Windows a port in use gives no number, only the words of the error beneath.
        if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return f"Another program is using {label}. Close it."
        if isinstance(error, ValueError):
            return f"{label} can't run at {self._baud} baud. Check --tray-baud."
        return f"There is no tray at {label}. Plug it in with a data cable, or use --tray auto."

    @contextmanager
    def _plugged_in(self) -> Iterator[None]:
        try:
            yield
        except _FAULTS as error:
            raise DeviceError(
                f"The tray on {self.label} is unplugged. Plug it in again."
            ) from error

    def read(self) -> list[Message]:
        """Returns what has arrived, after waiting a moment for it."""
        with self._plugged_in():
            data = self._serial.read(max(256, self._serial.in_waiting))
        messages = self._lines.feed(data) if time.monotonic() >= self._fresh_from else []
        self._understood |= bool(messages)
        # One NUL is a board's reset, but a slow baud rate that is read too fast gives many.
        if messages or self._lines.unfinished in (b"", b"\0"):
            self._between_lines_at = time.monotonic()
        return messages

    def unreadable(self) -> str | None:
        """Says why the latest input can't be read, unless it is only a stray line or a greeting."""
        lines = self._lines
        if len(lines.dropped) >= 3 or (
            lines.dropped and not self._understood and not _WORDS.fullmatch(lines.dropped[-1])
        ):
            sample, fault = lines.dropped[-1], "is not two faces"
        elif time.monotonic() - self._between_lines_at > _UNFINISHED_SECONDS:
            sample, fault = lines.unfinished, "has no end of line"
        else:
            return None
        if not _TEXT.fullmatch(sample):
            return (
                f"What comes from {self.label} can't be read at {self._baud} baud. "
                "Set --tray-baud to the tray's baud rate."
            )
        return (
            f"“{sample[:40].decode()}” from {self.label} can't be read: it {fault}. "
            "Make the tray print lines like “3 4”."
        )

    def write(self, line: bytes) -> None:
        with self._plugged_in(), suppress(serial.SerialTimeoutException):
            self._serial.write(line)

    def close(self) -> None:
        with suppress(*_FAULTS):
            self._serial.close()


class PortScan:
    """Nothing is written to any port, since it may be some other device's."""

    def __init__(self, baud: int = USUAL_BAUD) -> None:
        self._baud = baud
        self._ports: dict[str, Port] = {}
        self._refusal: str | None = None

    def open(self, names: list[str]) -> None:
        self._refusal = None
        for name in set(names) - set(self._ports):
            try:
                self._ports[name] = Port(name, self._baud)
            except DeviceError as error:
                self._refusal = str(error)

    def listen(self) -> tuple[Port, list[Message]] | None:
        """Returns a port on which a tray has spoken, and what it said. The caller must close it."""
        for name, port in list(self._ports.items()):
            try:
                if messages := port.read():
                    return self._ports.pop(name), messages
            except DeviceError:
                self._ports.pop(name).close()
        return None

    def trouble(self) -> str | None:
        """Says what is wrong with a port that may be the tray's."""
        causes = (port.unreadable() for port in self._ports.values())
        return self._refusal or next(filter(None, causes), None)

    def close(self) -> None:
        for port in self._ports.values():
            port.close()
