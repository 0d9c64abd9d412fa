"""Runs the camera that the owner has chosen, and keeps its settings."""

import hashlib
import secrets
import threading
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from companion.devices.camera import addresses
from companion.devices.camera.phone import PhoneFeed
from companion.devices.worker import Worker
from companion.errors import DeviceError, IllegalError, MalformedError, NotFoundError, StorageError
from companion.games.forms import Form, parse
from companion.games.rules import Json
from companion.table import Table

if TYPE_CHECKING:
    from companion.devices.camera.feeds import Frames
    from companion.devices.camera.pipeline import CameraPipeline

TRIAL_THROWS = 3
_SMALLEST_AREA = 0.1  # This is a share of the frame's side.
_NEW_CAMERA = {"area": None, "paused": False, "set_up": False, "die_size": None}

Share = Annotated[float, Meta(ge=0, le=1)]


class _Adjustment(Form, frozen=True):
    """A request of this form changes the camera's settings."""

    source: Annotated[str, Meta(max_length=500)] | UnsetType | None = UNSET
    area: tuple[Share, Share, Share, Share] | UnsetType | None = UNSET
    paused: bool | UnsetType = UNSET
    set_up: bool | UnsetType = UNSET
    """False begins the three trial throws again."""
    reset: bool = False


def _fingerprint(source: str | None) -> str:
    """Tells one source from another, where a flag's password or file name is not to be stored."""
    return hashlib.sha256(ascii(source).encode()).hexdigest()[:8]


class Camera(Worker):
    """The camera's thread watches the dice and reports throws. It also answers the camera page."""

    kind = "camera"
    retry_seconds = 1.5

    def __init__(self, table: Table, source: str | None, pi_options: str = "") -> None:
        """A camera that was chosen on the page stands, unless `source` names one."""
        super().__init__(table)
        chosen = self._stored().get("source", source)
        self._source: str | None = chosen if source in (None, "auto") else source
        self._pi_options = pi_options
        self.phone = PhoneFeed()
        self._pipeline: CameraPipeline | None = None
        self._trial: list[Json] = []
        # Each counter goes up when the camera must be opened, or the tracker made, again.
        self._opening = self._viewing = 0
        self._video_end: str | None = None
        self._storing = threading.Lock()  # The page and the camera's thread both change settings.

    @property
    def uses_phone(self) -> bool:
        return self._source == addresses.PHONE

    def _stored(self) -> Json:
        stored: Json = self.table.get_setting("camera", {})
        return stored

    def _settings(self, source: str | None) -> Json:
        """Returns the stored settings, less those made for a camera other than `source`."""
        stored, camera = self._stored(), _fingerprint(source)
        if stored.get("made_for", camera) != camera:
            stored = stored | _NEW_CAMERA
        return _NEW_CAMERA | stored | {"made_for": camera}

    def _setting(self, name: str) -> Any:
        return self._settings(self._source)[name]

    def describe(self) -> Json:
        pipeline, paused, source = self._pipeline, self._setting("paused"), self._source
        stream = addresses.stream_of(source or "")
        return {
            "source": f"Stream from {stream.host}"
            if stream
            else source and addresses.label(source),
            "address": stream and stream.without_secrets(),
            "thought": pipeline and ("paused" if paused else pipeline.status()),
            "verdict": pipeline and pipeline.latest_verdict(),
            "fault": pipeline and (fault := pipeline.fault()) and fault.value,
            "marks": pipeline.marks() if pipeline else [],
            "area": self._setting("area"),
            "paused": paused,
            "set_up": self._setting("set_up"),
            "trial": self._trial,
        }

    def choices(self) -> list[Json]:
        found = {"auto": addresses.label("auto")} | addresses.attached_cameras()
        return [{"source": source, "label": name} for source, name in found.items()]

    def preview(self) -> bytes:
        pipeline = self._pipeline
        if pipeline and (picture := pipeline.preview()):
            return picture
        raise NotFoundError("The camera has no picture just now.")

    def adjust(self, body: Any) -> None:
        wanted = parse(body, _Adjustment, "the camera's settings")
        names = ("source", "area", "paused", "set_up")
        changes = {name: getattr(wanted, name) for name in names if name in body}
        if "source" in changes:
            changes["source"] = self._checked(changes["source"])
        if (area := changes.get("area")) and min(
            area[2] - area[0], area[3] - area[1]
        ) < _SMALLEST_AREA:
            raise MalformedError(
                "The rolling area must be at least a tenth of the picture each way."
            )
        source = changes.get("source", self._source)
        fresh = _NEW_CAMERA if source != self._source else {}
        with self._storing:
            self.table.set_setting(camera=self._settings(source) | fresh | changes)
            self._source = source
        if changes.keys() & {"source", "area", "set_up"}:
            self._trial = []
        # A Pi camera or a webcam focuses as it is opened, so each step of the set-up reopens it.
        refocus = "set_up" in changes and addresses.is_attached(source or "")
        reset = wanted.reset and addresses.is_live(source or "")
        self._opening += "source" in changes or refocus or reset
        self._viewing += wanted.reset or bool(changes.keys() & {"area", "paused"})

    def _checked(self, source: str | None) -> str | None:
        if self._source == addresses.SIMULATED:
            raise IllegalError("The demo keeps its simulated camera.")
        if not source:
            return None
        source, stream = source.strip(), addresses.stream_of(self._source or "")
        if stream and source == stream.without_secrets():  # The page sent back what it was shown.
            return self._source
        if not addresses.is_live(source):
            raise MalformedError(addresses.NEEDS_SCHEME)
        return source

    def start(self) -> None:
        self._show_starting()
        super().start()

    def _show_starting(self) -> None:
        if source := self._source:
            self.show("lost", f"{addresses.label(source)}: starting.", quietly=True)

    def work(self) -> None:
        opening, source = self._opening, self._source
        if not source:
            self.show(None)
            self.stopping.wait(0.3)
            return
        try:
            name, frames = self._open(source, opening)
            with closing(frames):
                self._watch(name, frames, opening)
        except DeviceError:
            if self._is_current(opening):  # The fault of a camera that was replaced is no news.
                raise
        finally:
            self._pipeline = None
        if source != self._source:
            self._show_starting()

    def _open(self, source: str, opening: int) -> tuple[str, "Frames"]:
        from companion.devices.camera import feeds

        name = addresses.label(source)
        if source == addresses.SIMULATED:
            from companion.simulator import demo

            return name, feeds.paced(demo.evening(), self.stopping.wait)
        if source == addresses.PHONE:
            return name, feeds.from_jpegs(self.phone.jpegs())
        if addresses.is_live(source):
            return feeds.open_camera(source, self._pi_options)
        return name, feeds.paced(self._play_once(source, opening), self.stopping.wait)

    def _play_once(self, source: str, opening: int) -> "Frames":
        """Plays the video into a hand that has never had it, even before a restart."""
        from companion.devices.camera import feeds

        if self._video_end:
            raise DeviceError(self._video_end)
        frames, name = feeds.open_video(source), addresses.label(source)
        while self._is_current(opening):
            snapshot = self.table.snapshot
            game = snapshot.state["game"] or {}
            hand = [_fingerprint(source), game.get("id"), game.get("hand")]
            if hand == self.table.get_setting("video"):
                self.show("lost", f"{name} was already played in this hand.")
            elif snapshot.signals.rolling:
                self.table.set_setting(video=hand)
                self._video_end = "The video has ended."
                try:
                    yield from frames
                except DeviceError as error:
                    self._video_end = str(error)
                return
            else:
                self.show("ready", f"{name}, which plays once a hand is in play")
            self.stopping.wait(0.02)

    def _is_current(self, opening: int) -> bool:
        return opening == self._opening and not self.stopping.is_set()

    def _watch(self, name: str, frames: "Frames", opening: int) -> None:
        from companion.devices.camera.pipeline import CameraPipeline, report_of

        viewing, run, paused, trial = -1, "", False, 0
        pipeline, source = CameraPipeline(None), self._source
        for frame, time in frames:
            if not self._is_current(opening):
                return
            if viewing != self._viewing:
                viewing, settings = self._viewing, self._settings(source)
                self._pipeline = pipeline = CameraPipeline(settings["area"], settings["die_size"])
                run, paused, trial = secrets.token_hex(4), settings["paused"], 0
            detail = f"{name}, {frame.shape[1]} × {frame.shape[0]}"
            if paused:
                pipeline.show(frame)
                self.show("paused", detail)
                continue
            throw = pipeline.feed(frame, time)
            self.show("lost" if pipeline.blind else "ready", pipeline.blind or detail)
            if throw:
                # A second report of a throw takes the place of the first.
                earlier = self._trial[:-1] if throw.number == trial else self._trial
                if len(earlier) < TRIAL_THROWS and not self._setting("set_up"):
                    self._trial, trial = [*earlier, pipeline.trial_result(throw)], throw.number
                with suppress(StorageError):  # Every screen already shows that the disk failed.
                    self.table.report(report_of(throw, run))
                    self._store_die_size(source, pipeline.die_size)

    def _store_die_size(self, source: str | None, size: float | None) -> None:
        with self._storing:
            if source == self._source and size not in (None, self._setting("die_size")):
                self.table.set_setting(camera=self._settings(source) | {"die_size": size})
