"""Defines `companion doctor`, which checks each part and says how to fix it."""

import os
import platform
import re
import shutil
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from companion.cli import options
from companion.cli.link import ask_running, running_app
from companion.devices.panel.pins import Pins
from companion.errors import CompanionError, DeviceError, StorageError
from companion.server.connections import claim_port
from companion.server.hosts import origin_of
from companion.server.webhooks import MOST_WAITING, check_listener
from companion.storage import checkup, plain_errors
from companion.version import VERSION
from companion.words import say

_LEAST_ROOM = 50_000_000  # bytes
_LISTENING_SECONDS = 3.0  # This is longer than a tray waits between greetings.
_WATCHING_SECONDS = 1.5
_BEHIND = 3  # A listener with more events waiting than this is slow.
_FEWEST_FRAMES = 2  # A camera must give this many frames a second.


@click.command(cls=options.InstalledAppCommand)
@options.host
@options.port
@options.data
@options.camera
@options.pi_options
@options.tray
@options.tray_baud
@options.tray_pattern
@options.gpio
@options.pins
@options.gpio_chip
@options.webhook
def doctor(
    host: str,
    port: int,
    data: Path,
    camera: str | None,
    pi_options: str,
    tray: str | None,
    tray_baud: int,
    tray_pattern: re.Pattern[str] | None,
    gpio: bool,
    pins: Pins,
    gpio_chip: int | None,
    webhook: Sequence[str],
) -> None:
    """Check camera, tray, pins, webhooks, port, disk and data, and say how to fix each."""
    state = running_app(host, port)
    # A running app holds its devices, so it is the one to ask about them.
    held = {source["kind"]: partial(_ask, source) for source in state["sources"]} if state else {}
    hooks = (state and ask_running(host, port, "/api/webhooks")) or {}
    needed = {"camera": camera not in (None, "auto"), "tray": tray not in (None, "auto")}
    check_camera = partial(_camera, camera or "auto", pi_options)
    check_tray = partial(_tray, tray or "auto", tray_baud, tray_pattern)
    results = [
        _say("App", _version, True),
        _say("Camera", held.get("camera", check_camera), needed["camera"]),
        _say("Tray", held.get("tray", check_tray), needed["tray"]),
        _say("Pins", held.get("gpio", partial(_pins, pins, gpio_chip) if gpio else _unused), gpio),
        *(_say("Hook", partial(_listener, url), True) for url in webhook),
        *(_say("Hook", partial(_deliveries, hook), True) for hook in hooks.get("webhooks", ())),
        _say("Port", partial(_port, host, port, running=bool(state)), True),
        _say("Disk", partial(_disk, data), True),
        _say("Data", partial(_data, data, state), True),
    ]
    sys.exit(0 if all(results) else 1)


def _say(part: str, check: Callable[[], str], needed: bool) -> bool:
    try:
        verdict, words = "ok", check()
    except CompanionError as error:
        verdict, words = "FAULT" if needed else "none", str(error)
    click.echo(f"{part:7}{verdict:6}{words}")
    return verdict != "FAULT"


def _version() -> str:
    return f"Version {VERSION}, on Python {platform.python_version()}."


def _ask(source: dict[str, str]) -> str:
    if source["status"] in ("lost", "unsure"):
        raise DeviceError(source["detail"])
    return f"{source['detail']} ({source['status']})."


def _camera(source: str, pi_options: str) -> str:
    import cv2
    import numpy as np

    from companion.devices.camera import addresses, feeds
    from companion.devices.camera.focus import is_blurred

    if source == addresses.PHONE:
        return "A phone. Start the app, and choose “Use a phone” on its camera page."
    if not addresses.is_live(source):
        with closing(feeds.open_video(source)) as frames:
            return f"{addresses.label(source)} plays for {max(t for _, t in frames):.0f} s."
    name, frames = feeds.open_camera(source, pi_options)
    with closing(frames):
        began, count, seconds = next(frames)[1], 0, 0.0
        while seconds < _WATCHING_SECONDS:
            frame, moment = next(frames)
            count, seconds = count + 1, moment - began
    seen = f"{name}, {frame.shape[1]} × {frame.shape[0]}, frames a second: {count / seconds:.0f}."
    if count / seconds < _FEWEST_FRAMES:
        raise DeviceError(f"{seen} Raise that to 15; motion calls it stream_maxrate.")
    blurred = is_blurred(np.asarray(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), np.uint8))
    return f"{seen} {'It is out of focus. ' * blurred}Aim it on the camera page."


def _tray(name: str, baud: int, pattern: re.Pattern[str] | None) -> str:
    from companion.devices.tray.ports import PortScan, PortSettings, usb_ports
    from companion.devices.tray.protocol import SignedLine
    from companion.devices.tray.repeats import RepeatFilter
    from companion.devices.tray.service import fault_of

    names = usb_ports() if name == "auto" else [name]
    with closing(PortScan(PortSettings(baud, pattern))) as scan:
        scan.open(names)
        deadline, found = time.monotonic() + _LISTENING_SECONDS, None
        while names and time.monotonic() < deadline and not (found := scan.listen()):
            time.sleep(0.02)
        trouble = scan.trouble()
    if not found:
        if trouble or name == "auto":
            raise DeviceError(trouble or say("tray-not-found"))
        return "The port opens, but nothing greets. Only a home-made tray should be that quiet."
    (port, lines), repeats = found, RepeatFilter()
    with closing(port):
        deadline = time.monotonic() + _WATCHING_SECONDS
        while time.monotonic() < deadline:
            lines += port.read()
    for line in lines:
        if not isinstance(line, SignedLine):
            repeats.feed(line, 0)
        elif fault := fault_of(line):
            raise DeviceError(fault)
    if repeats.repeating:
        return str(say("tray-repeats", port=port.label))
    return f"A tray speaks on {port.label}."


def _unused() -> str:
    raise DeviceError("Not in use. Add --gpio if a panel is wired.")


def _pins(pins: Pins, chip: int | None) -> str:
    from companion.devices.panel.board import Board
    from companion.devices.panel.chip import pin_factory

    with closing(Board(pins, pin_factory(chip), print)) as board:
        board.show(len(pins.tally), status=True)
        board.play("seven")
    return "The pins can be used. Every lamp should have lit, and the buzzer sounded."


def _listener(url: str) -> str:
    check_listener(url)
    return f"Something listens at {origin_of(url)}."


def _deliveries(hook: dict[str, Any]) -> str:
    counts = "Events sent: {sent}, lost: {lost}, waiting: {waiting}.".format_map(hook)
    if trouble := hook["trouble"] or (hook["waiting"] > _BEHIND and "The listener is slow."):
        raise CompanionError(f"{trouble} {counts} At most {MOST_WAITING} wait, and play goes on.")
    return counts


def _port(host: str, port: int, *, running: bool) -> str:
    if running:
        return f"The app is running on port {port}."
    claim_port(host, port).close()
    return f"Port {port} is free. The app is not running on it."


def _nearest(folder: Path) -> Path:
    """Returns the folder, or the one in which it would be made."""
    return next(p for p in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(p))


def _disk(folder: Path) -> str:
    with plain_errors(folder):
        free = shutil.disk_usage(_nearest(folder)).free
    if free < _LEAST_ROOM:
        raise StorageError(f"Only {free // 10**6} MB are free. Delete something to make room.")
    return f"{free / 10**9:.1f} GB are free."


def _data(folder: Path, state: Any) -> str:
    if state and state["notices"]:
        raise StorageError(state["notices"][0]["text"])
    nearest = _nearest(folder)
    if not nearest.is_dir() or not (state or os.access(nearest, os.W_OK)):
        raise StorageError(
            f"You can't write to {folder}. Start its service, or choose another with --data."
        )
    return checkup(folder)
