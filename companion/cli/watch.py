"""Defines `companion watch`, which prints the rolls that a camera, a video or a report shows."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import click
import msgspec

from companion.cli import options
from companion.cli.read import in_words
from companion.devices.camera import addresses, feeds, report_file, verdicts, wording
from companion.devices.camera.verdicts import VerdictLine
from companion.vision.throws import Tracker, TrackerSetup


@click.command()
@click.argument("source")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each roll.")
@click.option("--dice", type=click.IntRange(1, 12), default=2, show_default=True, help="How many.")
@click.option("--explain", is_flag=True, help="Also print the dice that were ignored, and why.")
@options.pi_options
def watch(source: str, as_json: bool, dice: int, explain: bool, pi_options: str) -> None:
    """Print each roll that a camera, a video or a saved report shows."""
    show, live = partial(_print, as_json=as_json, explain=explain), addresses.is_live(source)
    with suppress(KeyboardInterrupt):
        if not live and report_file.is_report(source):
            _replay(Path(source), dice, show)
            return
        frames = feeds.open_camera(source, pi_options)[1] if live else feeds.open_video(source)
        for line in _verdicts(TrackerSetup(dice=dice), frames, ended=True):
            show(line)


def _verdicts(setup: TrackerSetup, frames: feeds.Frames, *, ended: bool) -> Iterator[VerdictLine]:
    tracker, blindness = Tracker.resume(setup), None
    with closing(frames):
        for frame, time in frames:
            yield from verdicts.feed(tracker, frame, time)[1]
            if tracker.blindness and tracker.blindness is not blindness:
                click.echo(f"{time:7.2f} s  {wording.of_blindness(tracker.blindness)}", err=True)
            blindness = tracker.blindness
    if ended:
        yield from verdicts.lines_of(tracker.finish())


def _replay(path: Path, dice: int, show: Callable[[VerdictLine], None]) -> None:
    """Plays a report, and says so if the app that saved it counted or asked otherwise."""
    with report_file.open_report(path) as report:
        now = []
        for view in report.index.views:
            setup = msgspec.structs.replace(view.setup, dice=dice)
            for line in _verdicts(setup, report.frames(view), ended=view.ended):
                show(line)
                now.append(line)
    then = [line for view in report.index.views for line in view.verdicts]
    if _throws(now) != _throws(then):
        click.echo("The app that saved this report decided otherwise:", err=True)
        for line in then:
            click.echo(_in_words(line), err=True)


def _throws(lines: list[VerdictLine]) -> list[tuple[tuple[int, ...], bool]]:
    return [(line.dice, line.sure) for line in lines if not line.ignored]


def _print(line: VerdictLine, *, as_json: bool, explain: bool) -> None:
    if explain or not line.ignored:
        click.echo(json.dumps(msgspec.to_builtins(line)) if as_json else _in_words(line))


def _in_words(line: VerdictLine) -> str:
    if line.ignored:
        return f"{line.time:7.2f} s  Ignored {in_words(list(line.dice), None)}: {line.reason}"
    return f"{line.time:7.2f} s  {in_words(list(line.dice), line.reason)}"
