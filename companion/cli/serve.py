"""Defines the commands `companion serve` and `companion demo`."""

import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from companion.cli import options
from companion.cli.awake import WakeLock
from companion.cli.link import open_in_browser, print_link
from companion.devices.camera.addresses import SIMULATED
from companion.devices.camera.service import Camera
from companion.devices.panel.pins import Pins
from companion.errors import IllegalError
from companion.server.access import is_joined
from companion.server.app import create_app
from companion.server.codes import AccessCode, clean_code
from companion.server.connections import claim_port
from companion.server.event_stream import EventStreams
from companion.server.hosts import clean_hosts, parse_origin
from companion.server.http_server import HttpServer
from companion.server.secure_port import SecurePort
from companion.server.webhooks import Webhook
from companion.table import Table
from companion.table.sources import Source
from companion.words import say

# Windows sends SIGBREAK for Ctrl-Break, and when the console's window is closed.
_STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGBREAK")]
_SHUTDOWN_SECONDS = 120  # The command may first have to start polkit, on a busy Pi.

_allow_origin = options.flag(
    "--allow-origin",
    "A site whose pages may watch the game, and embed /overlay.",
    type=parse_origin,
    multiple=True,
    metavar="ORIGIN",
)


class _Serving(NamedTuple):
    host: str
    port: int
    code: str | None
    browser: bool
    https_port: int | None = None
    allow_host: Sequence[str] = ()
    allow_origin: Sequence[str] = ()
    webhook: Sequence[str] = ()
    shutdown_command: str | None = None


@click.command()
@options.host
@options.port
@options.https_port
@options.data
@options.code
@options.browser
@options.camera
@options.pi_options
@options.tray
@options.tray_baud
@options.tray_pattern
@options.gpio
@options.pins
@options.gpio_chip
@options.webhook
@_allow_origin
@options.flag("--allow-host", "Another name that the app answers to.", multiple=True)
@options.flag("--shutdown-command", "What Settings runs to shut this computer down.")
def serve(
    data: Path,
    code: str | None,
    allow_host: Sequence[str],
    camera: str | None,
    pi_options: str,
    tray: str | None,
    tray_baud: int,
    tray_pattern: re.Pattern[str] | None,
    gpio: bool,
    pins: Pins,
    gpio_chip: int | None,
    **flags: Any,
) -> None:
    """Run the app, and print its link and a QR code."""
    serving = _Serving(code=code and clean_code(code), allow_host=clean_hosts(allow_host), **flags)
    with closing(Table(data)) as table:
        sources: list[Source] = []
        if tray:
            from companion.devices.tray.service import Tray

            sources.append(Tray(table, tray, baud=tray_baud, pattern=tray_pattern))
        if gpio:
            from companion.devices.panel.service import Panel

            sources.append(Panel(table, pins, chip=gpio_chip))
        _run(table, data, serving, Camera(table, camera, pi_options), sources)


@click.command()
@options.host
@options.port
@options.code
@options.browser
@options.webhook
@_allow_origin
@click.option("--tray", is_flag=True, help="Simulate the dice tray instead of the camera.")
def demo(tray: bool, **flags: Any) -> None:
    """Run the app on throwaway data, with simulated dice."""
    with (
        tempfile.TemporaryDirectory(prefix="companion-demo-") as folder,
        closing(Table(Path(folder), simulated=True)) as table,
    ):
        sources: list[Source] = []
        if tray:
            from companion.devices.tray.service import Tray
            from companion.simulator.tray import SimulatedTray

            simulated = SimulatedTray()
            sources += [simulated, Tray(table, simulated.port)]
        camera = Camera(table, None if tray else SIMULATED)
        _run(table, Path(folder), _Serving(**flags), camera, sources)


def _run(
    table: Table, folder: Path, serving: _Serving, camera: Camera, sources: Sequence[Source]
) -> None:
    """Serves until a signal stops it."""
    host, screens, command = serving.host, EventStreams(), serving.shutdown_command
    with ExitStack() as running:
        claimed = running.enter_context(claim_port(host, serving.port))
        port = claimed.getsockname()[1]
        with table.starting():
            code = AccessCode(table, serving.code)
            table.set_setting(host=host, port=port)
        secure_port = SecurePort(folder, host, port, serving.https_port)
        webhooks = [Webhook(table, url) for url in serving.webhook]
        app = create_app(
            table,
            code,
            screens,
            camera,
            hosts=serving.allow_host,
            origins=serving.allow_origin,
            webhooks=webhooks,
            shut_down=partial(_shut_down, command) if command else None,
            secure_port=secure_port,
        )
        for number in _STOP_SIGNALS:
            signal.signal(number, _stop)
        parts: list[Source] = [*webhooks, camera, *sources]
        for source in parts:
            source.start()
            running.callback(source.stop)
        server = running.enter_context(closing(HttpServer(app, partial(is_joined, app))))
        secure_port.serve = server.serve
        running.callback(secure_port.close)
        secure_port.follow(wanted=camera.uses_phone)
        running.callback(server.serve(claimed))
        running.callback(screens.close)
        print_link(host, port, code.code)
        if sys.stdout.isatty():
            click.echo("Leave this window open while you play. Ctrl-C stops the app.")
        if serving.browser:
            open_in_browser(host, port, code.code)
        wake_lock = running.enter_context(closing(WakeLock(table)))
        while True:
            time.sleep(0.25)
            wake_lock.follow()
            secure_port.follow(wanted=camera.uses_phone)


def _stop(*_: object) -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise SystemExit


def _shut_down(command: str) -> None:
    try:
        words = command if sys.platform == "win32" else shlex.split(command)
        subprocess.run(words, check=True, capture_output=True, timeout=_SHUTDOWN_SECONDS)
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        raise IllegalError(say("shutdown-failed", cause=str(error))) from error
