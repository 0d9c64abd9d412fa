"""Defines the flags that several commands share. Each is an environment variable too."""

import os
import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

from companion.devices.panel.pins import parse_pins
from companion.devices.tray.plain import parse_pattern
from companion.devices.tray.protocol import USUAL_BAUD
from companion.server.hosts import parse_webhook

Command = TypeVar("Command", bound=Callable[..., Any])

_INSTALLED = "/etc/pacardy-companion.env"


def flag(name: str, help: str, **details: Any) -> Callable[[Command], Command]:
    variable = "COMPANION_" + name.removeprefix("--").partition("/")[0].upper().replace("-", "_")
    return click.option(name, envvar=variable, show_envvar=True, help=help, **details)


def adopt_installed_settings() -> None:
    """Takes the installed service's settings as the defaults of this command."""
    with suppress(OSError, ValueError):
        text = Path(os.environ.get("COMPANION_CONFIG", _INSTALLED)).read_text("utf-8-sig")
        for line in shlex.split(text, comments=True):
            name, _, value = line.partition("=")
            if name.startswith("COMPANION_"):
                os.environ.setdefault(name, value)


class InstalledAppCommand(click.Command):
    """Unless a data folder is named, it takes its defaults from a Pi's installed service."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "COMPANION_DATA" not in os.environ and not any(a.startswith("--data") for a in args):
            adopt_installed_settings()
        return super().parse_args(ctx, args)


host = flag("--host", "The address to listen on.", default="0.0.0.0", show_default="all")
port = flag("--port", "The port.", type=click.IntRange(0, 65535), default=8077, show_default=True)
https_port = flag(
    "--https-port",
    "The port for HTTPS, which is open while the camera is a phone.",
    type=click.IntRange(0, 65535),
    show_default="the next port, or any free one",
)
browser = flag("--browser/--no-browser", "Open the app in this desktop's browser.", default=False)
code = flag("--code", "The code, which any change needs.", show_default="made once and kept")
data = flag(
    "--data",
    "Where games and settings are kept.",
    type=lambda text: Path(text).expanduser(),
    metavar="DIR",
    default=lambda: platformdirs.user_data_dir("pacardy-companion"),
    show_default="your data folder",
)
camera = flag(
    "--camera",
    "auto, phone, pi, a number, a device, a stream's URL or a video file.",
    metavar="SOURCE",
)
pi_options = flag("--pi-options", "More options for rpicam-vid.", default="")
tray = flag("--tray", "auto, a device or a pyserial URL.", metavar="PORT")
tray_baud = flag(
    "--tray-baud",
    "A home-made tray's baud rate.",
    type=click.IntRange(50, 4_000_000),
    default=USUAL_BAUD,
    show_default=True,
)
tray_pattern = flag(
    "--tray-pattern",
    "Which of a home-made tray's lines are rolls. Its two groups are the faces.",
    type=parse_pattern,
    metavar="REGEX",
)
webhook = flag(
    "--webhook",
    "An address to which each 7, card, win and so on is posted.",
    type=parse_webhook,
    multiple=True,
    metavar="URL",
)
gpio = flag("--gpio", "Use the buttons, lamps and buzzer.", is_flag=True)
pins = flag(
    "--pins",
    "Other pins, as in buzzer=none,seats=4:23:24.",
    default="",
    type=parse_pins,
    metavar="PINS",
)
gpio_chip = flag(
    "--gpio-chip",
    "The gpiochip, if the one that is found by its label is wrong.",
    type=click.IntRange(0),
)
