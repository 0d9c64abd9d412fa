"""Reads a camera on the network. Guests see these errors, so none quotes the address."""

import ipaddress
import logging
import time
import warnings
from collections.abc import Generator
from urllib.parse import quote, unquote, urljoin, urlsplit

import cv2
import requests
import urllib3
from requests.auth import HTTPBasicAuth, HTTPDigestAuth

from companion.devices.camera.addresses import StreamAddress
from companion.devices.camera.capture import SILENT_SECONDS, STARTING_SECONDS, Pictures, read_all
from companion.devices.camera.mjpeg import Splitter
from companion.errors import DeviceError

_MOST_REQUESTS = 6  # This leaves room for redirects and a login.
_SNAPSHOT_SECONDS = 1 / 15
_HOME_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal")
_USUAL_PATH = "Many apps have their stream at /video."

# urllib3 warns of a cheap camera's odd headers with the whole address, password and all.
logging.getLogger("urllib3").setLevel(logging.ERROR)


def pictures(stream: StreamAddress) -> Pictures:
    return _rtsp(stream) if stream.scheme.startswith("rtsp") else _http(stream)


def _rtsp(stream: StreamAddress) -> Pictures:
    login = f"{quote(unquote(stream.login), safe=':')}@" if stream.login else ""
    limits = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, STARTING_SECONDS * 1000]
    limits += [cv2.CAP_PROP_READ_TIMEOUT_MSEC, SILENT_SECONDS * 1000]
    address = f"{stream.scheme}://{login}{stream.host}{stream.rest}"
    capture = cv2.VideoCapture(address, cv2.CAP_FFMPEG, limits)
    try:
        yield from read_all(capture)
    finally:
        capture.release()
    raise DeviceError("No pictures come from the camera. Check the address and the password.")


def _http(stream: StreamAddress) -> Pictures:
    """Reads an MJPEG stream, or an address that gives one snapshot each time that it is asked."""
    url = f"{stream.scheme}://{stream.host}{stream.rest.replace('#', '%23')}"
    # The errors of both libraries quote the address, so they are not passed on.
    try:
        with _session(url, stream.login) as session:
            while True:
                asked_at = time.monotonic()
                with _get(session, url, stream.login) as response:
                    yield from _jpegs(response)
                if "multipart" in response.headers.get("Content-Type", ""):
                    raise DeviceError("The camera has ended its stream. Check that it is on.")
                time.sleep(max(0.0, asked_at + _SNAPSHOT_SECONDS - time.monotonic()))
    except requests.exceptions.SSLError:
        raise DeviceError(
            "The camera's https failed. Try http://. Away from your own network, "
            "a camera needs a certificate that this computer trusts."
        ) from None
    except (OSError, ValueError, urllib3.exceptions.HTTPError):
        raise DeviceError(
            "No pictures come from the camera. Check that it is on and on this network, "
            "and check its address and port."
        ) from None


def _session(url: str, login: str | None) -> requests.Session:
    session = requests.Session()
    session.trust_env = False  # A proxy could not reach a camera at home.
    session.headers["Accept-Encoding"] = "identity"
    if _is_at_home(urlsplit(url).hostname or ""):  # Such a camera signs its own certificate.
        session.verify = False
        warnings.simplefilter("ignore", urllib3.exceptions.InsecureRequestWarning)
    if login:
        name, password = _name_and_password(login)
        session.auth = HTTPBasicAuth(name.encode(), password.encode())
    return session


def _name_and_password(login: str) -> tuple[str, str]:
    name, _, password = login.partition(":")
    return unquote(name), unquote(password)


def _is_at_home(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_HOME_NAMES)


def _get(session: requests.Session, url: str, login: str | None) -> requests.Response:
    """Follows redirects only on the camera's own host, so that its password goes to no other."""
    for _ in range(_MOST_REQUESTS):
        response = session.get(url, stream=True, timeout=STARTING_SECONDS, allow_redirects=False)
        if response.status_code == 200:
            return response
        response.close()
        wants_digest = "digest" in response.headers.get("WWW-Authenticate", "").lower()
        if response.is_redirect:
            before, url = url, urljoin(url, response.headers["Location"])
            if urlsplit(url).hostname != urlsplit(before).hostname:
                raise DeviceError("The address leads on to another host. Give that one's address.")
        elif login and wants_digest and not isinstance(session.auth, HTTPDigestAuth):
            session.auth = HTTPDigestAuth(*_name_and_password(login))
        else:
            raise DeviceError(_refusal(response.status_code, login))
    raise DeviceError("The address redirects in a circle. Give the address of the stream itself.")


def _refusal(status: int, login: str | None) -> str:
    if status not in (401, 403):
        return f"The camera answered {status}. Check the address. {_USUAL_PATH}"
    if login:
        return f"The camera answered {status}. Check the name and password."
    return "The camera wants a name and password. Put NAME:PASSWORD@ before its host."


def _jpegs(response: requests.Response) -> Generator[bytes, None, None]:
    """Yields the newest picture of each read. Raises DeviceError if none come, or they stop."""
    splitter, found = Splitter(), False
    deadline = time.monotonic() + STARTING_SECONDS
    # `read1` gives what has come, where `iter_content` would wait for a whole chunk.
    while data := response.raw.read1(1 << 18):
        if jpegs := splitter.feed(data):
            found, deadline = True, time.monotonic() + SILENT_SECONDS
            yield jpegs[-1]
        elif time.monotonic() > deadline:
            found = False
            break
    if found:
        return
    if "html" in response.headers.get("Content-Type", ""):
        raise DeviceError(
            "That address is a web page, and not its stream. Try adding /video or /stream."
        )
    raise DeviceError(f"That address gives no JPEG pictures. Give an MJPEG stream. {_USUAL_PATH}")
