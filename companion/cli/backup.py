"""The commands `companion backup` and `companion restore`."""

from pathlib import Path

import click

from companion import storage
from companion.cli import options
from companion.devices.camera.addresses import stream_of
from companion.errors import StorageError
from companion.games.rows import Json

_USUAL_NAME = "pacardy-backup.sqlite3"


@click.command(cls=options.InstalledAppCommand)
@click.argument("file", type=Path, default=_USUAL_NAME)
@options.data
def backup(file: Path, data: Path) -> None:
    """Copy all games and settings to a new FILE. The app may be running."""
    file = file / _USUAL_NAME if file.is_dir() else file
    if file.exists():
        raise StorageError(f"{file} is there already. Give another name.")
    said = [f"Saved to {file}. It holds the code, so keep it to yourself."]

    def without_password(settings: Json) -> Json:
        camera = dict(settings.get("camera") or {})
        stream = stream_of(camera.get("source") or "")
        if stream and (stream.login or stream.shown() != stream.without_secrets()):
            del camera["source"]
            camera.pop("made_for", None)  # That is a hash of the whole address.
            said.append("The camera's address may hold a password, so it was left out.")
            return settings | {"camera": camera}
        return settings

    losses = storage.save(data, file, without_password)
    click.echo(" ".join([*said, *losses]))


@click.command(cls=options.InstalledAppCommand)
@click.argument("file", type=Path)
@options.data
@click.option("--salvage", is_flag=True, help="Take what is sound in a damaged file.")
def restore(file: Path, data: Path, salvage: bool) -> None:
    """Replace all games and settings with those in a backup FILE. Stop the app first."""
    damage, replaced = storage.restore(file, data, salvage=salvage)
    kept = [f"What was here is kept in {replaced}."] if replaced else []
    click.echo(" ".join(["Restored.", *damage, *kept]))
