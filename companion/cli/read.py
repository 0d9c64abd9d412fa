"""The `read` command reads the dice in still pictures."""

import json
import sys
from io import BufferedReader, BytesIO
from itertools import count
from pathlib import Path
from typing import Any

import click

from companion.errors import PictureError
from companion.vision.annotate import annotate
from companion.vision.files import load_picture, read_picture, to_jpeg
from companion.vision.reader import read_dice
from companion.vision.reading import Picture


def in_words(dice: list[int], reason: str | None) -> str:
    faces = " + ".join(map(str, dice)) or "no dice"
    return f"{faces}? Not sure: {reason}" if reason else faces


@click.command()
@click.argument("images", nargs=-1, required=True, metavar="IMAGE...")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option("--annotate", "folder", type=Path, metavar="DIR", help="Draw what was found there.")
def read(images: tuple[str, ...], as_json: bool, folder: Path | None) -> None:
    """Read the dice in still pictures. An IMAGE of - is standard input."""
    failed, progress = False, len(images) > 1 and sys.stderr.isatty()
    for number, name in enumerate(images, 1):
        if progress:
            click.echo(f"Reading {number} of {len(images)}\r", nl=False, err=True)
        result = _read(name, folder)
        if progress:
            click.echo("\033[K", nl=False, err=True)
        failed |= "error" in result
        words = result.get("error") or in_words(result["dice"], result["reason"])
        line = f"{click.format_filename(name)}: {words}"
        click.echo(json.dumps({"file": name, **result}) if as_json else line)
    sys.exit(int(failed))


def _read(name: str, folder: Path | None) -> dict[str, Any]:
    try:
        picture = _standard_input() if name == "-" else load_picture(name)
    except PictureError as error:
        return {"error": str(error)}
    reading = read_dice(picture)
    if folder:
        _save(
            to_jpeg(annotate(picture, reading), 90),
            folder,
            "input" if name == "-" else Path(name).stem,
        )
    return {"dice": reading.dice, "sure": reading.sure, "reason": reading.reason}


def _standard_input() -> Picture:
    if sys.stdin is None or sys.stdin.isatty():
        raise PictureError("no picture is piped in")
    return read_picture(BufferedReader(BytesIO(sys.stdin.buffer.read())))


def _save(drawing: bytes, folder: Path, stem: str) -> None:
    """Overwrites nothing: the folder may hold the originals."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / (f"{stem}-{n}.jpg" if n > 1 else f"{stem}.jpg") for n in count(1))
        next(path for path in paths if not path.exists()).write_bytes(drawing)
    except OSError as error:
        raise click.ClickException(f"Can't write to {folder}: {error.strerror}.") from error
