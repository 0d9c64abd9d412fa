"""Defines the commands. This is the one place where the parts are put together."""

import ctypes
import io
import logging
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from companion.errors import CompanionError
from companion.version import VERSION

_M_ARENA_MAX = -8
_MODULES = {
    "serve": "serve",
    "demo": "serve",
    "read": "read",
    "watch": "watch",
    "link": "link",
    "doctor": "doctor",
    "backup": "backup",
    "restore": "backup",
}


class _Commands(click.Group):
    """This group loads only the command that is run, since some must not load OpenCV."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f"{__name__}.{_MODULES[cmd_name]}"), cmd_name
        )
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CompanionError as error:
            raise click.ClickException(str(error)) from error


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each would keep the frames that it once held."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # Other C libraries have no such setting.
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _write_utf8() -> None:
    """Windows writes to a pipe or a file in a code page that has no QR code and few names."""
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION)
def main() -> None:
    """Keep score for Pacardy and Tough Luck, and read the dice."""
    logging.basicConfig(format="%(message)s")
    _share_one_heap()
    _write_utf8()
