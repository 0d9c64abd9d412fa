"""Runs the camera that the owner has chosen, and answers its page."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import chain, groupby
from typing import TYPE_CHECKING, Any

from msgspec import structs

from companion.devices.camera import addresses, settings
from companion.devices.camera.phone import PhoneFeed
from companion.devices.worker import Worker
from companion.errors import DeviceError, NotFoundError, StorageError
from companion.games.rows import Json
from companion.table import Table
from companion.words import Message, say

if TYPE_CHECKING:  # These load OpenCV, which is not loaded until a camera is opened.
    from companion.devices.camera.feeds import Frames, Shot, Shots
    from companion.devices.camera.pipeline import CameraPipeline
    from companion.devices.camera.recorder import Recorder
    from companion.vision.throws import Throw, TrackerSetup

_INVITATION_SECONDS = 15 * 60.0  # That is time to find a spare phone, and to tap past its warning.
_TRIAL_THROWS = 3
_WITHOUT_A_PICTURE: Json = {"marks": []} | dict.fromkeys(
    ("thought", "thought_message", "verdict", "fault", "fault_message", "blind", "blind_message")
)


class Camera(Worker):
    """Its own thread watches the dice. The server's threads call the public methods."""

    kind = "camera"
    retry_seconds = 1.5

    def __init__(
        self,
        table: Table,
        source: str | None,
        pi_options: str = "",
        ticks: Callable[[], float] = time.monotonic,
    ) -> None:
        """Uses the camera that was chosen on the page, unless `source` names one."""
        super().__init__(table)
        chosen = table.get_setting("camera", {}).get("source", source)
        self._source: str | None = chosen if source in (None, "auto") else source
        self._pi_options, self._ticks = pi_options, ticks
        self._phone = PhoneFeed(ticks)
        self._trial: dict[str | None, Json] = {}
        """How the first throws of the set-up were read, by their names."""
        self._invited_until = ticks()
        self._pipeline: CameraPipeline | None = None
        self._recorder: Recorder | None = None
        self._last_setup: dict[str | None, TrackerSetup] = {}  # For the latest source only.
        # Each counter goes up when the camera must be opened, or the tracker made, again.
        self._opening = self._viewing = 0
        self._video_end: Message | None = None
        self._changing = threading.Lock()  # The page and the camera's thread both change settings.

    @property
    def uses_phone(self) -> bool:
        """A phone is the camera, or has been invited to become it."""
        return self._source == addresses.PHONE or self._ticks() < self._invited_until

    def take_frame(self, jpeg: bytes, seconds: float, phone: str, *, take_over: bool) -> None:
        self._phone.receive(jpeg, seconds, phone, take_over=take_over)
        if self._source != addresses.PHONE and self.uses_phone:
            self.adjust({"source": addresses.PHONE})

    def _settings(self) -> Json:
        return settings.stored_for(self.table, self._source)

    def describe(self) -> Json:
        pipeline, recorder, source = self._pipeline, self._recorder, self._source
        stored, stream = self._settings(), addresses.stream_of(source or "")
        label = addresses.label(source) if source else None
        label = say("camera-name-stream", host=stream.host) if stream else label
        return {
            "source": label and str(label),
            "source_message": label,
            "address": stream and stream.shown(),
            "phone_connected": source == addresses.PHONE and self._phone.connected,
            **(pipeline.describe() if pipeline else _WITHOUT_A_PICTURE),
            **{name: stored[name] for name in ("area", "paused", "set_up", "record")},
            "kept_seconds": round(recorder.seconds, 1) if recorder else 0,
            "kept_throws": recorder.throws if recorder else [],
            "trial": list(self._trial.values()),
        }

    def choices(self) -> list[Json]:
        found = {"auto": addresses.label("auto")} | addresses.attached_cameras()
        return [{"source": key, "label": str(name), "message": name} for key, name in found.items()]

    def picture(self, *, marked: bool) -> bytes:
        if pipeline := self._pipeline:
            return pipeline.picture(marked=marked)
        raise NotFoundError(say("camera-no-picture"))

    def report(self) -> Iterator[bytes]:
        if (recorder := self._recorder) and recorder.seconds:
            return recorder.report(str(addresses.kind_of(self._source or "")))
        raise NotFoundError(
            say("camera-report-empty") if self._settings()["record"] else say("camera-report-off")
        )

    def adjust(self, body: Any) -> None:
        with self._changing:
            wanted, changes = settings.parse_adjustment(body, self._source)
            if changes:
                self.table.set_setting(
                    camera=settings.with_changes(self.table, self._source, changes)
                )
            self._source = source = changes.get("source", self._source)
            if "source" in changes or wanted.invite_phone:
                self._invited_until = self._ticks() + _INVITATION_SECONDS * wanted.invite_phone
            if wanted.record is False:
                self._recorder = None
            if changes.keys() & {"source", "area", "set_up"}:
                self._trial = {}
            # A Pi camera or a webcam focuses as it opens, so each step of the set-up reopens it.
            refocus = "set_up" in changes and addresses.is_attached(source or "")
            reset = wanted.reset and addresses.is_live(source or "")
            self._opening += "source" in changes or refocus or reset
            self._viewing += wanted.reset or bool(changes.keys() & {"area", "paused"})

    def start(self) -> None:
        self._show_starting()
        super().start()

    def _show_starting(self) -> None:
        if source := self._source:
            self.show("lost", say("camera-starting", camera=addresses.label(source)), quietly=True)

    def work(self) -> None:
        with self._changing:
            opening, source = self._opening, self._source
        if not source:
            self.show(None)
            self.stopping.wait(0.3)
            return
        try:
            name, shots = self._open(source, opening)
            with closing(shots):
                self._watch(source, name, shots, opening)
        except DeviceError:
            if self._is_current(opening):  # The fault of a camera that was replaced is no news.
                raise
        finally:
            self._pipeline = None
        if source != self._source:
            self._show_starting()

    def _open(self, source: str, opening: int) -> tuple[Message, "Shots"]:
        from companion.devices.camera import feeds

        name = addresses.label(source)
        if source == addresses.SIMULATED:
            from companion.simulator import demo

            return name, feeds.paced(demo.evening(), self.stopping.wait)
        if source == addresses.PHONE:
            return name, feeds.from_jpegs(self._phone.jpegs())
        if addresses.is_live(source):
            return feeds.open_shots(source, self._pi_options)
        return name, feeds.paced(self._play_once(source, opening), self.stopping.wait)

    def _play_once(self, source: str, opening: int) -> "Frames":
        """Plays the video into a hand that has never had it, even before a restart."""
        from companion.devices.camera import feeds

        if self._video_end:
            raise DeviceError(self._video_end)
        frames, name = feeds.open_video(source), addresses.label(source)
        while self._is_current(opening):
            signals = self.table.snapshot.signals
            hand = [settings.fingerprint(source), signals.hand]
            if hand == self.table.get_setting("video"):
                self.show("lost", say("camera-video-played", video=name))
            elif signals.rolling:
                self.table.set_setting(video=hand)
                self._video_end = say("camera-video-ended")
                try:
                    yield from frames
                except DeviceError as error:
                    self._video_end = error.message
                return
            else:
                self.show("ready", say("camera-video-waiting", video=name))
            self.stopping.wait(0.02)

    def _is_current(self, opening: int) -> bool:
        return opening == self._opening and not self.stopping.is_set()

    def _watch(self, source: str, name: Message, shots: "Shots", opening: int) -> None:
        for (current, viewing), view in groupby(
            shots, lambda _: (self._is_current(opening), self._viewing)
        ):
            if not current:
                return
            self._watch_view(source, name, view, viewing)

    def _watch_view(
        self, source: str, name: Message, shots: Iterator["Shot"], viewing: int
    ) -> None:
        """Gives the shots to a new tracker, which knows what the last one had found out."""
        from companion.devices.camera.pipeline import CameraPipeline
        from companion.vision.throws import TrackerSetup

        stored, first = settings.stored_for(self.table, source), next(shots)
        learned = {key: stored[key] for key in settings.LEARNED}
        area = stored["area"] and tuple(stored["area"])
        setup = structs.replace(self._last_setup.get(source, TrackerSetup()), area=area, **learned)
        pipeline = CameraPipeline(setup, first, lambda throw: self._report(pipeline, throw))
        self._pipeline = pipeline
        try:
            for shot in chain([first], shots):
                height, width = map(str, shot.picture.shape[:2])
                detail = say("camera-name-and-size", camera=name, width=width, height=height)
                if stored["paused"]:
                    pipeline.show(shot)
                    self.show("paused", detail)
                    continue
                pipeline.feed(shot, self._recording())
                status, trouble = pipeline.status
                self.show(status, trouble or detail, waiting=pipeline.awaits_a_die)
                setup = pipeline.setup
                if (known := {key: getattr(setup, key) for key in learned}) != learned:
                    self._store(learned := known, source, viewing)
        finally:
            self._last_setup = {source: setup}
            if not self.stopping.is_set():
                pipeline.finish(self._recorder)

    def _recording(self) -> "Recorder | None":
        from companion.devices.camera.recorder import Recorder

        with self._changing:
            if self._recorder is None and self._settings()["record"]:
                self._recorder = Recorder()
            return self._recorder

    def _report(self, pipeline: "CameraPipeline", throw: "Throw") -> None:
        report = pipeline.report_of(throw)
        with suppress(StorageError):  # Every screen already shows that the disk failed.
            self.table.report(report)
        with self._changing:
            has_room = len(self._trial) < _TRIAL_THROWS or report.throw in self._trial
            if has_room and not self._settings()["set_up"]:
                self._trial = self._trial | {report.throw: pipeline.trial_result(throw)}

    def _store(self, learned: Json, source: str, viewing: int) -> None:
        """Stores what a tracker has found out, unless the page has changed the camera since."""
        with self._changing, suppress(StorageError):
            if (source, viewing) == (self._source, self._viewing):
                self.table.set_setting(camera=self._settings() | learned)
