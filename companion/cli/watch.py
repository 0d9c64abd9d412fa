"""Defines `companion watch`, which prints the rolls that a camera or a video shows."""

import json
from contextlib import closing, suppress

import click

from companion.cli import options
from companion.cli.read import in_words
from companion.devices.camera import addresses, feeds
from companion.vision.throws import Outcome, Throw, Tracker, Verdict


@click.command()
@click.argument("source")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each roll.")
@click.option("--dice", type=click.IntRange(1, 12), default=2, show_default=True, help="How many.")
@click.option("--explain", is_flag=True, help="Also print the dice that were ignored, and why.")
@options.pi_options
def watch(source: str, as_json: bool, dice: int, explain: bool, pi_options: str) -> None:
    """Print each roll that a camera or a video shows."""
    live = addresses.is_live(source)
    frames = feeds.open_camera(source, pi_options)[1] if live else feeds.open_video(source)
    tracker, blindness = Tracker(dice), None
    with closing(frames), suppress(KeyboardInterrupt):
        for frame, time in frames:
            earlier = tracker.verdict
            _print_throw(tracker.feed(frame, time), as_json)
            if explain and tracker.verdict and tracker.verdict is not earlier:
                _print_if_ignored(tracker.verdict, time, as_json)
            if tracker.sight.blindness and tracker.sight.blindness is not blindness:
                click.echo(
                    f"{time:7.2f} s  The picture is {tracker.sight.blindness.value}.", err=True
                )
            blindness = tracker.sight.blindness
        _print_throw(tracker.finish(), as_json)


def _print_throw(throw: Throw | None, as_json: bool) -> None:
    if throw:
        roll = {"dice": throw.dice, "sure": throw.sure, "reason": throw.reason}
        words = f"{throw.time:7.2f} s  {in_words(list(throw.dice), throw.reason)}"
        click.echo(json.dumps({"time": round(throw.time, 2), **roll}) if as_json else words)


def _print_if_ignored(verdict: Verdict, time: float, as_json: bool) -> None:
    if verdict.outcome is Outcome.IGNORE:
        line = {"dice": verdict.dice, "sure": False, "reason": verdict.reason, "ignored": True}
        words = f"{time:7.2f} s  Ignored {in_words(list(verdict.dice), None)}: {verdict.reason}"
        click.echo(json.dumps({"time": round(time, 2), **line}) if as_json else words)
