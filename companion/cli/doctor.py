"""`companion doctor`."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from companion.cli import options
from companion.cli.link import running_table
from companion.devices.panel.pins import Pins
from companion.errors import CompanionError, DeviceError, StorageError
from companion.server.listener import claim_port
from companion.table import backups, database
from companion.table.settings import peek

_LEAST_ROOM = 50_000_000  # bytes
_GREETING_SECONDS = 3.0


@click.command(cls=options.ForInstalledTable)
@options.host
@options.port
@options.data
@options.camera
@options.tray
@options.gpio
@options.pins
@options.gpio_chip
def doctor(
    host: str,
    port: int,
    data: Path,
    camera: str | None,
    tray: str | None,
    gpio: bool,
    pins: Pins,
    gpio_chip: int | None,
) -> None:
    """Check camera, tray, pins, port, disk and data, and say how to mend each."""
    state = running_table(host, port)
    # A running table holds its devices, so it is the one to ask about them.
    held = {source["kind"]: partial(_ask, source) for source in state["sources"]} if state else {}
    needed = {"camera": camera not in (None, "auto"), "tray": tray not in (None, "auto")}
    results = [
        _say("Camera", held.get("camera", partial(_camera, camera or "auto")), needed["camera"]),
        _say("Tray", held.get("tray", partial(_tray, tray or "auto")), needed["tray"]),
        _say("Pins", held.get("gpio", partial(_pins, pins, gpio_chip) if gpio else _unused), gpio),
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


def _ask(source: dict[str, str]) -> str:
    if source["status"] == "lost":
        raise DeviceError(source["detail"])
    return f"{source['detail']} ({source['status']})."


def _camera(source: str) -> str:
    from companion.devices.camera import addresses, feeds

    live = addresses.is_live(source)
    name, frames = feeds.open_camera(source) if live else (source, feeds.open_video(source))
    with closing(frames):
        rows, columns = next(frames)[0].shape[:2]
    return f"{name}, {columns} × {rows}. Aim it on the camera page."


def _tray(name: str) -> str:
    from companion.devices.tray.ports import Port, Search, usb_ports
    from companion.devices.tray.service import NOT_FOUND, fault_of

    names = usb_ports() if name == "auto" else [name]
    if name != "auto":
        Port(name).close()
    with closing(Search()) as search:
        search.open(names)
        deadline = time.monotonic() + _GREETING_SECONDS
        while names and time.monotonic() < deadline:
            if found := search.listen():
                with closing(found[0]) as port:
                    faults = [fault_of(message) for message in found[1] + port.read()]
                if any(faults):
                    raise DeviceError(next(filter(None, faults)))
                return f"A tray greets on {port.label}."
            time.sleep(0.02)
    if name == "auto":
        raise DeviceError(search.trouble() or NOT_FOUND)
    return "The port opens, but nothing greets. Only a home-made tray should be that quiet."


def _unused() -> str:
    raise DeviceError("Not in use. Add --gpio if a panel is wired.")


def _pins(pins: Pins, chip: int | None) -> str:
    from companion.devices.panel.board import Board, chip_factory

    with closing(Board(pins, None if chip is None else chip_factory(chip), print)) as board:
        board.show(len(pins.tally), status=True)
        board.play("seven")
    return "The pins can be used. Every lamp should have lit, and the buzzer sounded."


def _port(host: str, port: int, *, running: bool) -> str:
    if running:
        return f"The table is running on port {port}."
    claim_port(host, port).close()
    return f"Port {port} is free. No table is running on it."


def _nearest(folder: Path) -> Path:
    """The folder, or the one in which it would be made."""
    return next(p for p in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(p))


def _disk(folder: Path) -> str:
    with database.plain_errors(folder):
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
    try:
        if not peek(folder):
            return f"{folder} will be set up at the first start."
        database.verify(folder / database.FILE)
    except database.DamageError as error:
        raise StorageError(f"{error} Start the table again, and it restores a backup.") from error
    return f"{folder} is sound. Backups: {len(backups.backups_in(folder))}."
