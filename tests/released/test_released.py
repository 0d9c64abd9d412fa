"""Tests that what each release offered still works. `answers-*.jsonl` hold its own answers."""

import inspect
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import companion
from companion.cli import main
from tests.released import script

HERE = Path(__file__).parent
PICTURE = HERE.parents[1] / "docs" / "pictures" / "dice.jpg"
# These hold a date, a counter, a port or words for people, so only their type is promised.
FREE = {"started", "address", "version", "undo", "redo", "text", "settle", "error"}


def assert_still_there(released, now, place):
    if isinstance(released, dict):
        for key, value in released.items():
            if key in FREE:
                assert type(now[key]) is type(value), f"{place}.{key}"
            else:
                assert_still_there(value, now[key], f"{place}.{key}")
    elif isinstance(released, list):
        for index, pair in enumerate(zip(released, now, strict=True)):
            assert_still_there(*pair, f"{place}[{index}]")
    else:
        assert now == released, place


@pytest.mark.slow
@pytest.mark.clocked
@pytest.mark.parametrize("release", script.SCRIPTS)
def test_a_script_gets_every_field_and_value_that_it_got(serve, release):
    answers = script.run(release, serve)
    released = map(json.loads, script.answers_of(release).read_text("utf-8").splitlines())
    for request, then, now in zip(script.SCRIPTS[release], released, answers, strict=True):
        assert_still_there(then, now, str(request))


def test_a_program_finds_every_name_and_argument():
    picture = companion.load_picture(path=PICTURE)
    reading = companion.read_dice(picture=picture, die_size=None)
    assert (reading.dice, reading.sure, reading.reason) == ([3, 4], True, None)
    assert reading == companion.Reading(found=reading.found, reason=None)
    fields = ["centre", "size", "value", "pips", "doubt"]
    assert list(inspect.signature(companion.Die).parameters)[:5] == fields

    first = companion.new_game(kind="pacardy", players=["Red", "Green"], hands=3)
    second = first.play("roll", dice=reading.dice).play("pacardy", player=1)
    assert isinstance(second, companion.Match)
    assert [player["cents"] for player in second.state["players"]] == [124, 125]
    assert first.state["sevens"] == 0

    for error, mistake in {
        companion.MalformedError: lambda: first.play("roll", total=13),
        companion.IllegalError: lambda: first.play("win_hand", player=0),
        companion.PictureError: lambda: companion.load_picture(__file__),
    }.items():
        assert issubclass(error, companion.CompanionError)
        with pytest.raises(error):
            mistake()


def test_a_program_for_the_second_release_mends_settles_and_referees():
    game = companion.new_game("pacardy", ["Red", "Green"], auto_start=True).play("roll", total=7)
    mended = game.play("insert_roll", after_roll_id=0, total=7)
    assert mended.state["owed"]["cents"] == [2, 2]
    won = mended.play("settled").play("win_hand", player=0).play("correct_win", player=1)
    assert (won.state["owed"]["cents"], won.state["won"]["player"]) == ([6, -6], 1)
    assert won.play("tally_only").state["pot"] is None

    cards = companion.new_game("tough_luck", ["Red", "Green"], referee=True).play("play", card=9)
    assert cards.play("correct_count", count=2).state["pile"] == 2


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        (
            "serve",
            "host port data code camera pi-options tray gpio pins gpio-chip "
            "allow-host shutdown-command https-port browser no-browser tray-baud",
        ),
        ("demo", "host port code tray browser no-browser"),
        ("read", "json annotate"),
        ("watch", "json dice pi-options explain"),
        ("link", "data new-code if-running"),
        ("doctor", "host port data camera tray gpio pins gpio-chip pi-options tray-baud"),
        ("backup", "data"),
        ("restore", "data salvage"),
    ],
)
def test_each_command_has_its_flags(command, flags):
    words = CliRunner().invoke(main, [command, "--help"], catch_exceptions=False).stdout.split()
    assert {f"--{flag}" for flag in ["help", *flags.split()]} <= set(words)
