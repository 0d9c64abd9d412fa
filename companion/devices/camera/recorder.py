"""Keeps the last minute of what the tracker saw, in memory, so that a misread can be replayed."""

import io
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import dropwhile, groupby

from PIL.JpegImagePlugin import JpegImageFile

from companion.devices.camera import report_file
from companion.devices.camera.feeds import Shot
from companion.devices.camera.report_file import Index, RecordedFrame, RecordedView
from companion.devices.camera.verdicts import VerdictLine
from companion.version import VERSION
from companion.vision.files import to_jpeg
from companion.vision.throws import Blindness, Tracker, TrackerSetup

KEPT_SECONDS = 60.0
MOST_BYTES = 24_000_000
"""Past this the oldest frames go, so the minute is shorter."""

_START_EVERY = 2.0  # Seconds. A replay can begin only at a whole frame.
_WHOLE_QUALITY, _THUMBNAIL_QUALITY = 92, 88
_NAMELESS_SEGMENTS = (b"JFIF", b"AVI1", b"ICC_PROFILE", b"Adobe")


@dataclass(slots=True)
class _Frame:
    view: int
    time: float
    elapsed: float
    """This clock runs on from view to view, where `time` starts again."""
    jpeg: bytes
    size: int
    """Bytes of memory: 0 if the picture is an earlier frame's."""
    whole: bool
    setup: TrackerSetup
    settled: bool
    verdicts: list[VerdictLine]
    throw: str | None
    """The name of the throw that was reported at this frame."""

    @property
    def is_a_start(self) -> bool:
        """A replay that began in a throw, or on the frame that counted, would find dice lying."""
        return self.whole and self.settled and all(line.ignored for line in self.verdicts)


class Recorder:
    """The camera's thread adds frames, and any thread may ask for the report.

    Of most frames the tracker sees only a thumbnail, and a JPEG of that costs a sixth as much.
    """

    def __init__(self) -> None:
        self._frames: deque[_Frame] = deque()
        """The first is always whole."""
        self._lock = threading.Lock()
        self._view = self._bytes = 0
        self._start_at, self._shape = 0.0, tuple[int, ...]()

    @property
    def seconds(self) -> float:
        with self._lock:
            return self._frames[-1].elapsed - self._frames[0].elapsed if self._frames else 0.0

    @property
    def throws(self) -> list[str]:
        """The names of the throws that a report would hold from their start."""
        with self._lock:
            return [frame.throw for frame in _from_a_start(self._frames) if frame.throw]

    def add(
        self, shot: Shot, tracker: Tracker, verdicts: list[VerdictLine], throw: str | None
    ) -> None:
        """Keeps the frame that the tracker was just fed, unless it passed over it."""
        if tracker.thumbnail is None:
            return
        last = self._frames[-1] if self._frames else None
        elapsed, whole = last.elapsed if last else 0.0, True
        frozen = tracker.sight.fault is Blindness.FROZEN
        if last and last.view == self._view and shot.picture.shape == self._shape:
            elapsed += max(0.0, shot.time - last.time)
            start_is_due = tracker.settled and elapsed - self._start_at >= _START_EVERY
            whole = frozen or tracker.read_frame or start_is_due
        else:
            last = None
        if frozen and last and last.whole:
            jpeg, size = last.jpeg, 0  # Only the very same picture replays as a frozen camera.
        else:
            jpeg = _jpeg_of(shot) if whole else to_jpeg(tracker.thumbnail, _THUMBNAIL_QUALITY)
            size = len(jpeg)
        setup, settled = last.setup if last and not whole else tracker.setup, tracker.settled
        frame = _Frame(
            self._view, shot.time, elapsed, jpeg, size, whole, setup, settled, verdicts, throw
        )
        self._shape = shot.picture.shape
        if frame.is_a_start or last is None:
            self._start_at = elapsed
        self._append(frame)

    def _append(self, frame: _Frame) -> None:
        with self._lock:
            frames, oldest = self._frames, frame.elapsed - KEPT_SECONDS
            frames.append(frame)
            self._bytes += frame.size
            while frames and (
                self._bytes > MOST_BYTES or frames[0].elapsed < oldest or not frames[0].whole
            ):
                self._bytes -= frames.popleft().size

    def end_view(self, verdicts: list[VerdictLine], throw: str | None) -> None:
        """Notes that the tracker was told to finish, and what it then decided."""
        with self._lock:
            if self._frames and self._frames[-1].view == self._view:
                self._frames[-1].verdicts = self._frames[-1].verdicts + verdicts
                self._frames[-1].throw = throw or self._frames[-1].throw
            self._view += 1

    def report(self, camera: str) -> Iterator[bytes]:
        """Returns the ZIP file, from the first frame at which a new tracker can take over."""
        with self._lock:
            frames, current = list(self._frames), self._view
        frames = _from_a_start(frames) or frames
        pictures = {id(frame.jpeg): frame.jpeg for frame in frames}
        numbers = {key: number for number, key in enumerate(pictures)}
        views = []
        for view, group in groupby(frames, lambda frame: frame.view):
            seen = list(group)
            entries = [
                RecordedFrame(frame.time, numbers[id(frame.jpeg)], frame.whole) for frame in seen
            ]
            verdicts = [line for frame in seen for line in frame.verdicts]
            views.append(RecordedView(seen[0].setup, entries, verdicts, ended=view != current))
        index = Index(format=report_file.FORMAT, version=VERSION, camera=camera, views=views)
        return report_file.zipped(index, deque(pictures.values()))


def _from_a_start(frames: Iterable[_Frame]) -> list[_Frame]:
    return list(dropwhile(lambda frame: not frame.is_a_start, frames))


def _jpeg_of(shot: Shot) -> bytes:
    if shot.jpeg and _holds_only(shot.jpeg, shot.picture.shape[1::-1]):
        return shot.jpeg
    return to_jpeg(shot.picture, _WHOLE_QUALITY)


def _holds_only(jpeg: bytes, size: tuple[int, ...]) -> bool:
    """Says whether a JPEG is of this size, with no comment or Exif data to name a place."""
    header = JpegImageFile(io.BytesIO(jpeg))
    return header.size == size and all(d.startswith(_NAMELESS_SEGMENTS) for _, d in header.applist)
