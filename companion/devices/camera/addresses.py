"""Says what kind of camera `--camera` names, and finds the cameras that this machine has."""

import os
import platform
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from companion.errors import DeviceError
from companion.words import Message, say

SIMULATED, PHONE = "simulated", "phone"
HIDDEN = "…"

_SCHEME = re.compile(r"(https?|rtsps?)://(.*)", re.IGNORECASE | re.DOTALL)
_HOST = re.compile(r"((?:[\w.-]+|\[[\w:.%]+\])(?::[0-9]{1,5})?)([/?].*)?", re.DOTALL)
# This matches a path or a query, which is not name:password.
_NO_LOGIN = re.compile(r"^[^:]*[/?]|[/?&]\w+=")
_PLAIN_PATH = re.compile(r"/[a-z_]*(\.[a-z]+)?(\?action=[a-z]+$|(?=\?)|$)")
_WEBCAM = re.compile(r"[0-9]{1,3}|/dev/(video[0-9]+|v4l/by-(id|path)/[^/\0]+)")
_WEBCAMS = Path("/dev/v4l/by-id")


class StreamAddress(NamedTuple):
    scheme: str
    login: str | None
    host: str
    """The host includes its port, if it has one."""
    rest: str

    def without_secrets(self) -> str:
        """Returns the URL with no login, and only a plain path, since some hold a password."""
        path = _PLAIN_PATH.match(self.rest)
        return f"{self.scheme}://{self.host}{path[0] if path else ''}"

    def shown(self) -> str:
        """Returns the URL without secrets. A path that is cut short ends in HIDDEN.

        Without that mark it could not be told from the shorter address, typed as a correction.
        """
        plain = self.without_secrets()
        hidden = f"{self.scheme}://{self.host}{self.rest}".removeprefix(plain)
        return plain + (hidden and hidden[0] + HIDDEN)


def stream_of(source: str) -> StreamAddress | None:
    """Takes a URL apart as people type it, where a password may hold any character, even @.

    The login ends at the first @ that is followed by a host with a dot, or else by any host.
    """
    if not (url := _SCHEME.fullmatch(source)):
        return None
    scheme, pieces, readings = url[1].lower(), url[2].split("@"), []
    for count in range(len(pieces)):
        login, place = "@".join(pieces[:count]), _HOST.fullmatch("@".join(pieces[count:]))
        if place and not _NO_LOGIN.search(login):
            readings.append(StreamAddress(scheme, login or None, place[1], place[2] or ""))
    return max(readings, key=lambda stream: "." in stream.host, default=None)


def is_webcam(source: str) -> bool:
    return _WEBCAM.fullmatch(source) is not None


def is_attached(source: str) -> bool:
    """Says whether the source names a camera that is plugged into this machine."""
    return source in ("auto", "pi") or is_webcam(source)


def is_live(source: str) -> bool:
    return source == PHONE or is_attached(source) or stream_of(source) is not None


def label(source: str) -> Message:
    """Returns a name that guests may see. It has no part of an address, even of a mistyped one."""
    if not is_live(source) and os.path.isfile(source):  # noqa: PTH113 - Path.is_file may raise.
        return say("as-is", text=Path(source).name.encode(errors="replace").decode())
    return kind_of(source)


def kind_of(source: str) -> Message:
    if source in ("auto", "pi", PHONE, SIMULATED):
        return say("camera-name", kind=source)
    if is_webcam(source):
        return say("camera-name", kind="webcam")
    return say("camera-name", kind="stream" if "://" in source else "other")


def rpicam_program() -> str:
    program = shutil.which("rpicam-vid") or shutil.which("libcamera-vid")
    if program is None:
        raise DeviceError(say("camera-pi-program-missing"))
    return program


def pi_sensors() -> dict[str, str]:
    """Returns the model of each Pi camera module, such as imx708, by its number in rpicam."""
    try:
        listing = subprocess.run(
            [rpicam_program(), "--list-cameras"],
            capture_output=True,
            timeout=5,
            check=False,
            errors="replace",
        )
    except (DeviceError, OSError, subprocess.TimeoutExpired):
        return {}
    return dict(re.findall(r"(?m)^\s*([0-9]+) : ([^\W_]+)", listing.stdout + listing.stderr))


def attached_cameras() -> dict[str, Message]:
    """Returns the source and the name of each camera that may be plugged in, the best first."""
    if platform.system() != "Linux":  # OpenCV can't list cameras, and only Linux has them as files.
        return {str(number): say("camera-name-numbered", number=number) for number in range(3)}
    # A Pi's other video devices are codecs, which by-id leaves out.
    paths = sorted(_WEBCAMS.glob("*-video-index0"))
    names = {str(p): p.name[4 : -len("-video-index0")].replace("_", " ") for p in paths}
    webcams = {source: say("as-is", text=name) for source, name in names.items()}
    return ({"pi": kind_of("pi")} if pi_sensors() else {}) | webcams


def choose_any() -> str:
    for source in attached_cameras():
        return source
    raise DeviceError(say("camera-none-found"))
