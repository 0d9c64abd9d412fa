"""Brings a tray's rolls to the Table."""

import os
import re
import time
from collections.abc import Callable
from contextlib import closing

from companion.devices.tray.plain import NOT_TEXT
from companion.devices.tray.ports import QUOTED, Port, PortScan, PortSettings, usb_ports
from companion.devices.tray.protocol import USUAL_BAUD, SignedLine, TrayLine, signed
from companion.devices.tray.repeats import RepeatFilter, Seen
from companion.devices.worker import Worker
from companion.errors import DeviceError, StorageError
from companion.games.reports import Report
from companion.table import Table
from companion.words import Message, say

_SILENT_SECONDS = 6.5  # That is three missed greetings.
_GREETING_SECONDS = 2.5
_LOOK_AGAIN_SECONDS = 0.5


def fault_of(line: SignedLine) -> Message | None:
    if line.word == "FAULT":
        return say("tray-dead-sensor", sensor=line.detail)
    if line.word == "ALIVE" and line.detail != "1":
        return say("tray-newer-version", version=line.detail)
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
        pattern: re.Pattern[str] | None = None,
    ) -> None:
        super().__init__(table)
        self._name, self._list_ports = port, list_ports
        self._settings = PortSettings(baud, pattern)
        self._was_found = False

    def start(self) -> None:
        self.show("lost", say("tray-looking"), quietly=True)
        super().start()

    def work(self) -> None:
        found = self._search() if self._must_search() else (Port(self._name, self._settings), [])
        if found:
            self._was_found = True
            port, lines = found
            with closing(port):
                self._serve_signed(port, self._serve_plain(port, lines))

    def _must_search(self) -> bool:
        """A cable that is pulled and put back may bring the tray under another name."""
        name = self._name
        if name == "auto" or not self._was_found or "://" in name:
            return name == "auto"
        # A COM port is no file, and Path.exists can raise for one.
        return not os.path.exists(name) and name not in self._list_ports()  # noqa: PTH110

    def _search(self) -> tuple[Port, list[TrayLine]] | None:
        began = looked = time.monotonic()
        with closing(PortScan(self._settings)) as scan:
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
                        self.show("lost", scan.trouble() or say("tray-not-found"))
        return None

    def _serve_plain(self, port: Port, lines: list[TrayLine]) -> list[TrayLine]:
        """Counts plain lines until one with a checksum comes, and returns the lines from there."""
        repeats = RepeatFilter()
        while not self.stopping.is_set():
            self._report_plain(repeats.poll(time.monotonic()))
            for place, line in enumerate(lines):
                if isinstance(line, SignedLine):
                    return lines[place:]
                self._report_plain(repeats.feed(line, time.monotonic()))
            if repeats.repeating:  # Such a sketch prints something else while the tray is empty.
                self.show("ready", say("tray-repeats", port=port.label))
            elif unreadable := port.unreadable():
                self.show("unsure" if port.understood else "lost", unreadable)
            else:
                self.show("ready", say("tray-ready", port=port.label))
            lines = port.read()
        return []

    def _serve_signed(self, port: Port, lines: list[TrayLine]) -> None:
        # The greetings are counted from when a fault was last named.
        heard_at, fault, greetings = time.monotonic(), None, 0
        while not self.stopping.is_set():
            for line in (line for line in lines if isinstance(line, SignedLine)):
                heard_at = time.monotonic()
                greetings += line.word == "ALIVE"
                if named := fault_of(line):
                    fault, greetings = named, 0
                elif line.word != "ALIVE":
                    self._report_signed(port, line)
            if time.monotonic() - heard_at >= _SILENT_SECONDS:
                if port.is_url:  # Only a network connection dies without an error.
                    raise DeviceError(say("tray-silent-on-network"))
                self.show("lost", port.unreadable() or say("tray-silent"))
            elif fault and greetings < 2:
                self.show("unsure", fault)
            else:
                self.show("ready", say("tray-ready", port=port.label))
            lines = port.read()

    def _report_plain(self, throws: list[Seen]) -> None:
        for seen in throws:
            if not isinstance(seen, str):
                self._report(Report(source="tray", dice=seen))
            elif seen == NOT_TEXT:
                self._report(Report(source="tray", reason=say("tray-doubt")))
            else:
                reason = say("tray-doubt-line", line=seen[:QUOTED])
                self._report(Report(source="tray", reason=reason))

    def _report_signed(self, port: Port, line: SignedLine) -> None:
        """Reports a throw, and acknowledges it once it is stored. Till then the tray repeats it."""
        name = f"{line.boot} {line.seq}"
        reason = None if line.dice else say("tray-doubt")
        if self._report(Report(source="tray", dice=line.dice, reason=reason, id=name)):
            port.write(signed(f"ACK {name}"))

    def _report(self, report: Report) -> bool:
        try:
            self.table.report(report)
        except StorageError:  # Every screen already shows that the disk failed.
            return False
        return True
