"""Defines the command `companion link`."""

import http.client
import json
import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import click
import segno

from companion.cli import options
from companion.errors import CompanionError
from companion.server.codes import AccessCode, clean_code
from companion.server.hosts import EVERY_ADDRESS, app_address, app_addresses, link_to
from companion.storage import peek_settings
from companion.table import Table


def ask_running(host: str, port: int, path: str) -> Any:
    """Returns the JSON that whatever listens there on this machine answers, or None."""
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    with (
        suppress(OSError, ValueError, http.client.HTTPException),
        closing(http.client.HTTPConnection(address, port, timeout=2)) as connection,
    ):
        connection.request("GET", path)
        return json.loads(connection.getresponse().read(1 << 20))
    return None


def running_app(host: str, port: int) -> Any:
    """Returns the state of the app that listens there on this machine, if one does."""
    state = ask_running(host, port, "/api/state")
    return state if isinstance(state, dict) and {"epoch", "sources"} <= state.keys() else None


def print_link(host: str, port: int, code: str) -> None:
    address, *others = (link_to(address, code) for address in app_addresses(host, port))
    click.echo(f"Open {address}\nThe code is {code}\n")
    with suppress(UnicodeError):  # A terminal without block characters still has the link.
        segno.make_qr(address, error="l").terminal(compact=True, border=2)
    if others:
        click.echo(f"Doesn't open? Try {' or '.join(others)}")
    sys.stdout.flush()


def open_in_browser(host: str, port: int, code: str) -> None:
    """Opens the app, already joined, if someone sits at this computer's desktop."""
    has_windows = sys.platform in ("win32", "darwin") and "SSH_CONNECTION" not in os.environ
    if has_windows or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        address = app_address("localhost" if host in EVERY_ADDRESS else host, port)
        # Some ways of opening a browser wait until it is closed.
        threading.Thread(target=webbrowser.open, args=[link_to(address, code)], daemon=True).start()


@click.command(cls=options.InstalledAppCommand)
@options.data
@click.option("--new-code", metavar="CODE", help="Change the code while the app is stopped.")
@click.option("--if-running", is_flag=True, help="Fail unless the app answers.")
def link(data: Path, new_code: str | None, if_running: bool) -> None:
    """Print the link and QR code again."""
    if new_code is not None:
        with closing(Table(data)) as table:
            click.echo(f"The code is now {AccessCode(table, clean_code(new_code)).code}")
        return
    settings = peek_settings(data)
    if not {"host", "port", "code"} <= settings.keys():
        raise CompanionError(f"The app has not run on {data} yet. Start it with: companion serve")
    if if_running and not running_app(settings["host"], settings["port"]):
        raise CompanionError("The app is not running.")
    print_link(settings["host"], settings["port"], settings["code"])
