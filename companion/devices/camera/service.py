"""The table's camera: what the owner has chosen, and the thread that watches."""

import secrets
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from companion.devices.camera import addresses
from companion.devices.worker import Worker
from companion.errors import DeviceError, IllegalError, MalformedError, NotFoundError, StorageError
from companion.games.forms import Form, parse
from companion.games.rules import Json
from companion.table import Table

if TYPE_CHECKING:
    from companion.devices.camera.feeds import Frames
    from companion.devices.camera.lookout import Lookout

TRIAL_THROWS = 3
_SMALLEST_AREA = 0.1  # of the frame's side

Share = Annotated[float, Meta(ge=0, le=1)]


class _Adjustment(Form, frozen=True):
    source: Annotated[str, Meta(max_length=500)] | UnsetType | None = UNSET
    area: tuple[Share, Share, Share, Share] | UnsetType | None = UNSET
    paused: bool | UnsetType = UNSET
    set_up: bool | UnsetType = UNSET
    """False begins the three trial throws again."""
    reset: bool = False


class Camera(Worker):
    kind = "camera"
    retry_seconds = 1.5

    def __init__(self, table: Table, source: str | None, pi_options: str = "") -> None:
        """A camera that was chosen on the page stands, unless `source` names one."""
        super().__init__(table)
        chosen = self._setting("source", source)
        self._source: str | None = chosen if source in (None, "auto") else source
        self._pi_options = pi_options
        self._lookout: Lookout | None = None
        self._trial: list[Json] = []
        self._opening = self._viewing = 0  # Each grows when the work must begin afresh.
        self._played = False

    def _setting(self, name: str, otherwise: Any = None) -> Any:
        return self.table.recall("camera", {}).get(name, otherwise)

    def describe(self) -> Json:
        lookout, paused = self._lookout, self._setting("paused", False)
        return {
            "source": self._source and addresses.label(self._source),
            "thought": lookout and ("paused" if paused else lookout.thought()),
            "area": self._setting("area"),
            "paused": paused,
            "set_up": self._setting("set_up", False),
            "trial": self._trial,
        }

    def choices(self) -> list[Json]:
        found = {"auto": "Any camera", **({"pi": "Pi camera"} if addresses.pi_sensor() else {})}
        return [{"source": s, "label": name} for s, name in (found | addresses.webcams()).items()]

    def preview(self) -> bytes:
        lookout = self._lookout
        if lookout and (picture := lookout.preview()):
            return picture
        raise NotFoundError("The camera has no picture just now.")

    def adjust(self, body: Any) -> None:
        wanted = parse(body, _Adjustment, "the camera's settings")
        names = ("source", "area", "paused", "set_up")
        changes = {name: getattr(wanted, name) for name in names if name in body}
        if source := changes.get("source"):
            changes["source"] = source = source.strip()
            if not addresses.is_live(source):
                raise MalformedError(
                    "A stream's address must start with http://, https:// or rtsp://."
                )
        if "source" in changes and self._source == addresses.SIMULATED:
            raise IllegalError("The demo keeps its simulated camera.")
        if (area := changes.get("area")) and min(
            area[2] - area[0], area[3] - area[1]
        ) < _SMALLEST_AREA:
            raise MalformedError(
                "The rolling area must be at least a tenth of the picture each way."
            )
        self.table.remember(camera=self.table.recall("camera", {}) | changes)
        if "source" in changes:
            self._source = source
        if changes.keys() & {"source", "area", "set_up"}:
            self._trial = []
        self._opening += "source" in changes or (
            wanted.reset and addresses.is_live(self._source or "")
        )
        self._viewing += wanted.reset or bool(changes.keys() & {"area", "paused"})

    def start(self) -> None:
        if self._source:
            self.show("lost", f"{addresses.label(self._source)}: starting.", quietly=True)
        super().start()

    def work(self) -> None:
        opening, source = self._opening, self._source
        if not source:
            self.show(None)
            self.stopping.wait(0.3)
            return
        name, frames = self._open(source)
        try:
            with closing(frames):
                self._watch(name, frames, opening)
        finally:
            self._lookout = None

    def _open(self, source: str) -> tuple[str, "Frames"]:
        from companion.devices.camera import feeds, simulated

        if source == addresses.SIMULATED:
            return addresses.label(source), feeds.paced(simulated.evening(), self.stopping.wait)
        if addresses.is_live(source):
            return feeds.open_camera(source, self._pi_options)
        if self._played:
            raise DeviceError("The video has ended.")
        frames, opening = feeds.open_video(source), self._opening
        self.show("ready", f"{addresses.label(source)}, which plays once a hand is in play")
        while not self.table.snapshot.signals.rolling and self._is_current(opening):
            self.stopping.wait(0.02)
        self._played = True
        return addresses.label(source), feeds.paced(frames, self.stopping.wait)

    def _is_current(self, opening: int) -> bool:
        return opening == self._opening and not self.stopping.is_set()

    def _watch(self, name: str, frames: "Frames", opening: int) -> None:
        from companion.devices.camera.lookout import Lookout, report_of

        viewing, run, paused, trial = -1, "", False, 0
        lookout = Lookout(None)
        for frame, time in frames:
            if not self._is_current(opening):
                return
            if viewing != self._viewing:
                viewing, paused = self._viewing, self._setting("paused", False)
                self._lookout = lookout = Lookout(self._setting("area"))
                run, trial = secrets.token_hex(4), 0
                self.show(
                    "paused" if paused else "ready", f"{name}, {frame.shape[1]} × {frame.shape[0]}"
                )
            if paused:
                lookout.glance(frame)
            elif throw := lookout.watch(frame, time):
                # A second word on a throw takes the place of the first.
                earlier = self._trial[:-1] if throw.number == trial else self._trial
                if len(earlier) < TRIAL_THROWS and not self._setting("set_up"):
                    self._trial, trial = [*earlier, lookout.verdict(throw)], throw.number
                with suppress(StorageError):  # Every screen says so.
                    self.table.report(report_of(throw, run))
