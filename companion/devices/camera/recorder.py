"""Keeps the last minute of what the tracker saw, in memory, so that a misread can be replayed."""

import io
import threading
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, groupby

from PIL.JpegImagePlugin import JpegImageFile

from companion.devices.camera import report_file
from companion.devices.camera.feeds import Shot
from companion.devices.camera.report_file import Index, View
from companion.devices.camera.verdicts import Line
from companion.version import VERSION
from companion.vision.files import to_jpeg
from companion.vision.throws import Setup, Tracker

KEPT_SECONDS = 60.0
MOST_BYTES = 24_000_000
"""Past this the oldest frames go, so the minute is shorter."""

# Pictures are squeezed while they take more than this rate, once a burst has been used up.
_BYTES_A_SECOND, _BURST_BYTES = 330_000, 3_000_000
_READ_QUALITY, _USUAL_QUALITY, _SQUEEZED_QUALITY = 95, 75, 40
# Of so many frames of a still scene only two are kept. One alone would replay as a frozen camera.
_STILL_FRAMES = 10
_NAMELESS_SEGMENTS = (b"JFIF", b"AVI1", b"ICC_PROFILE", b"Adobe")


@dataclass(slots=True)
class _Frame:
    view: int
    time: float
    elapsed: float
    """This clock runs on from view to view, where `time` starts again."""
    jpeg: bytes
    size: int
    """This is 0 if the picture is an earlier frame's."""
    setup: Setup
    settled: bool
    verdicts: list[Line]

    @property
    def is_in_a_throw(self) -> bool:
        """A replay that began here would find the dice lying, also on the frame that counted."""
        return not self.settled or not all(line.ignored for line in self.verdicts)


class Recorder:
    """The camera's thread adds frames, and any thread may ask for the report."""

    def __init__(self) -> None:
        self._frames: deque[_Frame] = deque()
        self._lock = threading.Lock()
        self._view = self._bytes = self._still = 0
        self._credit: float = _BURST_BYTES

    @property
    def seconds(self) -> float:
        with self._lock:
            return self._frames[-1].elapsed - self._frames[0].elapsed if self._frames else 0.0

    def add(self, shot: Shot, tracker: Tracker, verdicts: list[Line]) -> None:
        """Keeps the frame that the tracker was just fed, unless it passed over it."""
        if not tracker.took_frame:
            return
        last = self._frames[-1] if self._frames else None
        step = shot.time - last.time if last and last.view == self._view else 0.0
        self._credit = min(_BURST_BYTES, max(0, self._credit + step * _BYTES_A_SECOND))
        self._still = self._still + 1 if step and tracker.settled and not tracker.read_frame else 0
        if self._still and (self._still - 1) % _STILL_FRAMES >= 2 and len(self._frames) > 1:
            jpeg, size = self._frames[-2].jpeg, 0
        else:
            jpeg = self._jpeg_of(shot, was_read=tracker.read_frame)
            size = len(jpeg)
        self._credit -= size
        elapsed = step + (last.elapsed if last else 0.0)
        self._append(
            _Frame(
                self._view, shot.time, elapsed, jpeg, size, tracker.setup, tracker.settled, verdicts
            )
        )

    def _jpeg_of(self, shot: Shot, *, was_read: bool) -> bytes:
        """Only frames in which dice were read need detail. The rest were seen as thumbnails."""
        if not was_read and self._credit <= 0:
            return to_jpeg(shot.picture, _SQUEEZED_QUALITY)
        if shot.jpeg and _holds_only(shot.jpeg, shot.picture.shape[1::-1]):
            return shot.jpeg
        return to_jpeg(shot.picture, _READ_QUALITY if was_read else _USUAL_QUALITY)

    def _append(self, frame: _Frame) -> None:
        with self._lock:
            self._frames.append(frame)
            self._bytes += frame.size
            oldest = frame.elapsed - KEPT_SECONDS
            while self._bytes > MOST_BYTES or self._frames[0].elapsed < oldest:
                self._bytes -= self._frames.popleft().size

    def end_view(self, verdicts: list[Line]) -> None:
        """Notes that the tracker was told to finish, and what it then decided."""
        with self._lock:
            if self._frames and self._frames[-1].view == self._view:
                self._frames[-1].verdicts = self._frames[-1].verdicts + verdicts
            self._view += 1

    def report(self, camera: str) -> Iterator[bytes]:
        """Returns the ZIP file, from the first frame at which a new tracker can take over."""
        with self._lock:
            frames, current = list(self._frames), self._view
        frames = list(dropwhile(lambda frame: frame.is_in_a_throw, frames)) or frames
        pictures = {id(frame.jpeg): frame.jpeg for frame in frames}
        numbers = {key: number for number, key in enumerate(pictures)}
        views = []
        for view, group in groupby(frames, lambda frame: frame.view):
            seen = list(group)
            times = [(frame.time, numbers[id(frame.jpeg)]) for frame in seen]
            verdicts = [line for frame in seen for line in frame.verdicts]
            views.append(View(seen[0].setup, times, verdicts, ended=view != current))
        index = Index(format=report_file.FORMAT, version=VERSION, camera=camera, views=views)
        return report_file.zipped(index, deque(pictures.values()))


def _holds_only(jpeg: bytes, size: tuple[int, ...]) -> bool:
    """Says whether a JPEG is of this size, with no comment or Exif data to name a place."""
    header = JpegImageFile(io.BytesIO(jpeg))
    return header.size == size and all(d.startswith(_NAMELESS_SEGMENTS) for _, d in header.applist)
