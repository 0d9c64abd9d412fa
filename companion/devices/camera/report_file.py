"""Writes and reads the report of a misread: a ZIP file of report.json and numbered JPEG frames."""

import io
import json
import os
import zipfile
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from companion.devices.camera.feeds import Frames, decoded
from companion.devices.camera.rebuilding import rebuilt
from companion.devices.camera.verdicts import VerdictLine
from companion.errors import DeviceError
from companion.vision.reading import Picture
from companion.vision.throws import TrackerSetup

FORMAT = 1
_INDEX = "report.json"
_LARGEST_FILE, _LARGEST_PART = 100_000_000, 5_000_000  # bytes
_MOST_FRAMES = 5000  # A minute has under 1,400.
_UNZIPPING_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)

_Folder = Path | zipfile.Path
_Seconds = Annotated[float, Meta(ge=0, le=1e12)]


class RecordedFrame(Struct, array_like=True):
    time: _Seconds
    picture: Annotated[int, Meta(ge=0, le=_MOST_FRAMES)]
    """The number in a file's name. The frames of a frozen camera share one."""
    whole: bool = True
    """If not, the picture is only the tracker's thumbnail of the rolling area."""


class RecordedView(Struct):
    """One tracker saw these frames. A reset, a pause or a lost camera starts another view."""

    setup: TrackerSetup
    frames: list[RecordedFrame]
    verdicts: list[VerdictLine]
    ended: bool = False
    """The frames stopped here, so the tracker had to decide what it was still waiting on."""


class Index(Struct, kw_only=True):
    format: int
    version: str
    camera: str
    """Only the kind of camera: an address or a file's name may hold a secret."""
    views: Annotated[list[RecordedView], Meta(min_length=1, max_length=_MOST_FRAMES)]


class _Versioned(Struct):
    format: int


def _name_of(picture: int) -> str:
    return f"frames/{picture:04}.jpg"


class _Pipe(io.RawIOBase):
    """It can't seek, which makes zipfile write straight through."""

    def __init__(self) -> None:
        self.written = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.written += data
        return len(data)

    def drain(self) -> bytes:
        data, self.written = bytes(self.written), bytearray()
        return data


def zipped(index: Index, pictures: deque[bytes]) -> Iterator[bytes]:
    """Yields the file piece by piece, and empties `pictures`, so no second copy is ever held."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(_INDEX, msgspec.json.encode(index))
        for number in range(len(pictures)):
            file.writestr(_name_of(number), pictures.popleft(), compresslevel=0)
            yield pipe.drain()
    yield pipe.drain()


def is_report(source: str) -> bool:
    """Says whether a file or folder is meant as a report, however damaged it may be."""
    if not os.path.isfile(source):  # noqa: PTH113 - Path.is_file raises for some names.
        return os.path.isdir(source)  # noqa: PTH112
    try:
        with Path(source).open("rb") as file:
            return source.lower().endswith(".zip") or file.read(2) == b"PK"
    except OSError as error:
        raise DeviceError(f"{Path(source).name} can't be opened: {error.strerror}.") from error


class ReportFile:
    """Raises DeviceError for a damaged report, as reading a damaged video does."""

    def __init__(self, folder: _Folder, name: str) -> None:
        self._name = name
        # A report that was unpacked and zipped again has a folder around it.
        places = (folder, *(inner for inner in folder.iterdir() if inner.is_dir()))
        found = next((place for place in places if (place / _INDEX).is_file()), None)
        if found is None:
            raise DeviceError(f"{name} is not a report from the camera page: it has no {_INDEX}.")
        self._folder: _Folder = found
        self.index = self._parsed(self._read(_INDEX))
        if sum(len(view.frames) for view in self.index.views) > _MOST_FRAMES:
            raise DeviceError(f"{name} is too large for a report: it has over 5,000 frames.")

    def _parsed(self, text: bytes) -> Index:
        try:
            data = json.loads(text)
            if msgspec.convert(data, _Versioned).format > FORMAT:
                raise DeviceError(f"{self._name} is from a newer version. Update the companion.")
            index = msgspec.convert(data, Index)
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            raise self._damaged(f"{_INDEX} can't be used ({str(error)[:200]})") from None
        areas = (view.setup.area for view in index.views if view.setup.area)
        if any(left >= right or top >= bottom for left, top, right, bottom in areas):
            raise self._damaged("its rolling area is empty")
        return index

    def _damaged(self, cause: str) -> DeviceError:
        return DeviceError(f"{self._name} is damaged: {cause}. Save or copy it again.")

    def _read(self, part: str) -> bytes:
        try:
            with (self._folder / part).open("rb") as file:
                data = file.read(_LARGEST_PART + 1)
        except FileNotFoundError:
            raise self._damaged(f"{part} is missing") from None
        except _UNZIPPING_FAULTS:
            raise self._damaged(f"{part} can't be unpacked") from None
        if len(data) > _LARGEST_PART:
            raise DeviceError(f"{self._name} is too large for a report: {part} is over 5 MB.")
        return data

    def frames(self, view: RecordedView) -> Frames:
        wholes = [entry for entry in view.frames if entry.whole]
        if view.frames and not wholes:
            raise self._damaged("it has no whole frame")
        kept, passed = lru_cache(2)(self._picture), 0
        for entry in view.frames:
            if entry.whole:
                passed += 1
                yield kept(entry.picture), entry.time
            else:
                around = [kept(each.picture) for each in wholes[max(0, passed - 1) : passed + 1]]
                thumbnail = self._picture(entry.picture)
                yield rebuilt(thumbnail, view.setup.area, around[0], around[-1]), entry.time

    def _picture(self, number: int) -> Picture:
        if (picture := decoded(self._read(_name_of(number)))) is None:
            raise self._damaged(f"{_name_of(number)} is no JPEG of up to 16 megapixels")
        return picture


@contextmanager
def open_report(path: Path) -> Iterator[ReportFile]:
    """Opens the ZIP file, or the folder that Safari unpacks a download into."""
    name = path.resolve().name.encode(errors="replace").decode()
    with ExitStack() as opened:
        try:
            if path.is_dir():
                report = ReportFile(path, name)
            elif path.stat().st_size > _LARGEST_FILE:
                raise DeviceError(f"{name} is too large for a report: it is over 100 MB.")
            else:
                report = ReportFile(zipfile.Path(opened.enter_context(zipfile.ZipFile(path))), name)
        except PermissionError as error:
            raise DeviceError(f"{name} can't be opened: {error.strerror}.") from None
        except _UNZIPPING_FAULTS:
            raise DeviceError(f"{name} is cut off, or is not a report. Save it again.") from None
        yield report
