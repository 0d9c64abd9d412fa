"""Says what the Table expects of the devices around it."""

from typing import Literal, Protocol

from msgspec import Struct

from companion.words import Message

Kind = Literal["camera", "tray", "gpio"]
Status = Literal["ready", "unsure", "paused", "lost"]
"""An `unsure` sensor is slow, moved or faulty, and still reports. A `lost` one reports nothing."""


class Source(Protocol):
    """A source is a device that brings rolls to the Table, from a thread of its own."""

    def start(self) -> None:
        """Starts, and returns at once. A fault shows as the status `lost`, never as an error."""

    def stop(self) -> None:
        """Lets go of the device, within a second."""


class SourceStatus(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    status: Status
    detail: str
    message: Message | None = None
    waiting: bool = False
    """One die of a throw has landed, and the sensor waits for the other."""
