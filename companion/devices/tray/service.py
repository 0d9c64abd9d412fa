"""Brings a tray's rolls to the table."""

import os
import time
from collections.abc import Callable
from contextlib import closing

from companion.devices.tray.ports import Port, PortScan, usb_ports
from companion.devices.tray.protocol import USUAL_BAUD, Message, signed
from companion.devices.tray.repeats import RepeatFilter
from companion.devices.worker import Worker
from companion.errors import DeviceError, StorageError
from companion.games.reports import Dice, Report
from companion.table import Table

NOT_FOUND = "No tray was found. Plug it in with a data cable, not one that only charges."
REPEATS = (
    "It prints the same dice again and again, so they count as one roll. "
    "Make it print each roll once."
)

_SILENT_SECONDS = 6.5  # That is three missed greetings.
_GREETING_SECONDS = 2.5
_LOOK_AGAIN_SECONDS = 0.5


def fault_of(message: Message) -> str | None:
    if message.word == "FAULT":
        return f"Sensor {message.detail} is dead or stuck. Clean it, and run the tray's self-test."
    if message.word == "ALIVE" and message.detail != "1":
        return f"The tray speaks version {message.detail} of the protocol. Upgrade the companion."
    return None


class Tray(Worker):
    """A port of "auto" is the first USB port on which a tray speaks."""

    kind = "tray"
    retry_seconds = _LOOK_AGAIN_SECONDS

    def __init__(
        self,
        table: Table,
        port: str,
        list_ports: Callable[[], list[str]] = usb_ports,
        *,
        baud: int = USUAL_BAUD,
    ) -> None:
        super().__init__(table)
        self._name, self._list_ports, self._baud = port, list_ports, baud
        self._was_found = False

    def start(self) -> None:
        self.show("lost", "Looking for the tray.", quietly=True)
        super().start()

    def work(self) -> None:
        found = self._search() if self._must_search() else (Port(self._name, self._baud), [])
        if found:
            self._was_found = True
            port, messages = found
            with closing(port):
                self._serve_signed(port, self._serve_plain(port, messages))

    def _must_search(self) -> bool:
        """A cable that is pulled and put back may bring the tray under another name."""
        name = self._name
        if name == "auto" or not self._was_found or "://" in name:
            return name == "auto"
        # A COM port is no file, and Path.exists can raise for one.
        return not os.path.exists(name) and name not in self._list_ports()  # noqa: PTH110

    def _search(self) -> tuple[Port, list[Message]] | None:
        began = looked = time.monotonic()
        with closing(PortScan(self._baud)) as scan:
            scan.open(self._list_ports())
            while not self.stopping.wait(0.02):
                if found := scan.listen():
                    return found
                if time.monotonic() - looked > _LOOK_AGAIN_SECONDS:
                    if not self._must_search():
                        break
                    looked = time.monotonic()
                    scan.open(self._list_ports())
                    if looked - began > _GREETING_SECONDS and not self._was_found:
                        self.show("lost", scan.trouble() or NOT_FOUND)
        return None

    def _serve_plain(self, port: Port, messages: list[Message]) -> list[Message]:
        """Counts plain lines until one with a checksum comes, and returns the lines from there."""
        repeats = RepeatFilter()
        while not self.stopping.is_set():
            self._report_plain(repeats.flush(time.monotonic()))
            for place, message in enumerate(messages):
                if message.word != "PLAIN" or message.dice is None:
                    self._report_plain(repeats.flush(float("inf")))
                    return messages[place:]
                self._report_plain(repeats.feed(message.dice, time.monotonic()))
            if repeats.repeating:  # Such a sketch prints something else while the tray is empty.
                self.show("ready", f"Tray on {port.label}. {REPEATS}")
            else:
                self._show_status(port, port.unreadable())
            messages = port.read()
        return []

    def _serve_signed(self, port: Port, messages: list[Message]) -> None:
        # The greetings are counted from when a fault was last named.
        heard_at, fault, greetings = time.monotonic(), None, 0
        while not self.stopping.is_set():
            for message in (message for message in messages if message.word != "PLAIN"):
                heard_at = time.monotonic()
                greetings += message.word == "ALIVE"
                if named := fault_of(message):
                    fault, greetings = named, 0
                elif message.word != "ALIVE":
                    self._report_signed(port, message)
            if time.monotonic() - heard_at < _SILENT_SECONDS:
                self._show_status(port, fault if greetings < 2 else None)
            elif port.is_url:  # Only a network connection dies without an error.
                raise DeviceError("The tray has gone silent. Check its network.")
            else:
                silent = "The tray has gone silent. Unplug it, and plug it in again."
                self._show_status(port, port.unreadable() or silent)
            messages = port.read()

    def _show_status(self, port: Port, fault: str | None) -> None:
        self.show("lost" if fault else "ready", fault or f"Tray on {port.label}")

    def _report_plain(self, throws: list[Dice]) -> None:
        for dice in throws:
            self._report(Report(source="tray", dice=dice))

    def _report_signed(self, port: Port, message: Message) -> None:
        """Reports a throw, and acknowledges it once it is stored. Till then the tray repeats it."""
        name = f"{message.boot} {message.seq}"
        reason = "" if message.dice else "the tray could not read the dice"
        if self._report(Report(source="tray", dice=message.dice, reason=reason, id=name)):
            port.write(signed(f"ACK {name}"))

    def _report(self, report: Report) -> bool:
        try:
            self.table.report(report)
        except StorageError:  # Every screen already shows that the disk failed.
            return False
        return True
