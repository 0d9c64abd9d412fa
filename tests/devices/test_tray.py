"""Tests the table's end of the tray protocol."""

import os
import termios
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.devices.tray.protocol import LineReader, Message, signed
from companion.devices.tray.repeats import RepeatFilter
from companion.devices.tray.service import Tray
from companion.simulator.tray import SimulatedTray
from harness.service import eventually
from harness.wire import Wire

ROLL = signed("ROLL a1 1 3 4")


@pytest.mark.parametrize(
    "line",
    [
        *(b"3 4\n", b"3,4\r\n", b" 3 ; 4 \n", b"3\t4\n", b"\xef\xbb\xbf3, 4\n", b"3,4,\n"),
        *(b"Dice: 3, 4\r\n", b"(3, 4)\n", b"[3, 4]\n", b"\0Dice roll = (3, 4)\n", b"\x003 4\n"),
        *(b"Rolled 3 4\n", b"dice 3,4\r\n", b"Roll(3, 4)\n", b"ROLL 3 4\n", b"Result\t3\t4\n"),
    ],
)
def test_a_home_made_tray_s_line(line):
    assert LineReader().feed(line) == [Message("PLAIN", dice=(3, 4))]


@pytest.mark.parametrize(
    "line",
    [
        *(
            b"34\n",
            b"3 7\n",
            b"3 4 5\n",
            b"3.4\n",
            b"Sensor: 3, 4\n",
            b"Sensor 3 4\n",
            b"Dice 3: 4\n",
            b"Dice3 4\n",
            b"Roll 1 3 4\n",
            b"(3, 4, 5)\n",
            b"ROLL a1 1 3 4\n",
            ROLL.replace(b"3 4", b"3 5"),
        ),
        *(signed("ROLL a1 1 0 4"), signed("THROW a1 1 3 4"), signed("ROLL " + "a" * 17 + " 1 3 4")),
        b" " * 126 + b"3 4\n",
    ],
)
def test_a_line_that_is_dropped(line):
    assert LineReader().feed(line + ROLL) == [Message("ROLL", "a1", "1", (3, 4))]


@given(st.binary(max_size=400), st.integers(1, 40))
def test_any_noise_in_any_pieces_leaves_the_next_line_whole(noise, size):
    data, lines = noise + b"\n" + ROLL, LineReader()
    pieces = [
        m for start in range(0, len(data), size) for m in lines.feed(data[start : start + size])
    ]
    assert pieces == LineReader().feed(data)
    assert pieces[-1].dice == (3, 4)


@pytest.fixture
def wire():
    with closing(Wire()) as made:
        yield made


@pytest.fixture
def plug_in(table):
    trays = []

    def plug(port, *more, **options):
        trays.append(Tray(table.real, port, *more, **options))
        trays[-1].start()
        if port != "auto":
            eventually(lambda: status(table)["detail"] != "Looking for the tray.")

    table.start()
    table.act("start_hand")
    yield plug
    for tray in trays:
        tray.stop()


def status(table):
    return table.state["sources"][0]


def test_a_repeat_is_acknowledged_but_counts_once_and_a_new_boot_counts_afresh(
    table, wire, plug_in
):
    plug_in(wire.port)
    for text in ("ROLL a 1 3 4", "ROLL a 1 3 4", "ROLL b 1 2 2", "UNSURE b 2"):
        wire.until_acknowledged(text)
    assert (table.rolls(), len(table.questions)) == ([7, 4], 1)


def test_plain_lines_count_until_a_checksummed_one_comes(table, wire, plug_in):
    plug_in(wire.port)
    wire.write(b"3 4\n3 4\n" + signed("ALIVE a 1") + b"6 6\n")
    wire.until_acknowledged("ROLL a 1 1 1")
    assert table.rolls() == [7, 7, 2]


def test_a_fault_shows_as_lost_until_the_tray_stops_naming_it(table, wire, plug_in):
    plug_in(wire.port)
    wire.say("FAULT a B-NW")
    wire.say("ALIVE a 1")
    eventually(lambda: status(table)["status"] == "lost" and "B-NW" in status(table)["detail"])
    wire.say("ALIVE a 1")
    eventually(lambda: status(table)["status"] == "ready")


def test_auto_writes_only_to_the_port_that_greets_and_follows_it_to_a_new_name(
    table, wire, plug_in
):
    with closing(Wire()) as modem, closing(Wire()) as replugged:
        ports = [modem.port, wire.port]
        plug_in("auto", lambda: ports)
        modem.write(b"RING\r\n")
        wire.until_acknowledged("ROLL a 1 3 4")
        ports.remove(wire.port)
        wire.close()
        eventually(lambda: status(table)["status"] == "lost")
        ports.append(replugged.port)
        replugged.until_acknowledged("ROLL a 1 3 4")
        replugged.until_acknowledged("ROLL a 2 1 1")
        assert (table.rolls(), modem.listen()) == ([7, 2], b"")


def test_a_missing_port_gives_the_remedy_and_is_picked_up_later(table, wire, plug_in, tmp_path):
    plug_in(str(tmp_path / "tray"))
    assert "Plug it in" in status(table)["detail"]
    table.roll(5)
    (tmp_path / "tray").symlink_to(wire.port)
    wire.until_acknowledged("ROLL a 1 1 1")
    assert table.rolls() == [5, 2]


def test_a_port_without_permission_gives_the_remedy(table, wire, plug_in, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(os, "open", refuse)
    plug_in(wire.port)
    monkeypatch.undo()
    assert "dialout" in status(table)["detail"]


def throws_in(*runs):
    """Each run is dice, how many times they are printed, and the seconds after each line."""
    repeats, now, throws = RepeatFilter(), 0, []
    for dice, lines, seconds in runs:
        for _ in range(lines):
            throws += repeats.feed(dice, now)
            now += seconds
    return throws + repeats.flush(now + 9)


SEVEN, FOUR, TEN = (3, 4), (2, 2), (4, 6)


@pytest.mark.parametrize("seconds", [0, 0.05, 1])
def test_dice_that_are_printed_again_and_again_are_one_throw(seconds):
    assert throws_in((SEVEN, 60, seconds), (FOUR, 60, seconds)) == [SEVEN, FOUR]


def test_a_repeating_tray_counts_no_flicker_but_the_same_dice_after_a_pause():
    lying, flicker, lifted = (SEVEN, 20, 0.05), (TEN, 2, 0.05), (SEVEN, 1, 2)
    assert throws_in(lying, flicker, lying, lifted, flicker, lying) == [SEVEN, SEVEN]


def test_equal_throws_and_a_script_s_quick_rolls_all_count():
    assert throws_in((SEVEN, 9, 2)) == [SEVEN] * 9
    assert (
        throws_in((SEVEN, 4, 0), (FOUR, 1, 0), (SEVEN, 2, 0)) == [SEVEN] * 4 + [FOUR] + [SEVEN] * 2
    )


def test_a_repeating_sketch_is_told_why_it_counts_once(table, wire, plug_in):
    plug_in(wire.port)
    wire.write(b"3 4\r\n" * 40 + b"2 2\r\n" * 40)
    eventually(lambda: table.rolls() == [7, 4] and "as one roll" in status(table)["detail"])


@pytest.mark.parametrize(
    ("sent", "advice"),
    [
        (b"\x80\xf8\0\x80\n", "--tray-baud"),
        (b"Left 3 right 4\n", "“Left 3 right 4”"),
        pytest.param(b"\0\0\x80\0", "--tray-baud", marks=pytest.mark.slow),
        pytest.param(b"3 x", "no end of line", marks=pytest.mark.slow),
    ],
)
def test_what_cannot_be_read_shows_until_a_line_can(table, wire, plug_in, sent, advice):
    plug_in(wire.port)
    wire.write(sent)
    eventually(lambda: status(table)["status"] == "lost" and advice in status(table)["detail"])
    wire.write(b"\n2 2\n")
    eventually(lambda: status(table)["status"] == "ready")
    assert table.rolls() == [4]


def test_the_baud_rate_can_be_set(wire, plug_in):
    plug_in(wire.port, baud=9600)
    port = os.open(wire.port, os.O_RDONLY | os.O_NOCTTY)
    assert termios.tcgetattr(port)[4] == termios.B9600
    os.close(port)


@pytest.fixture
def simulated():
    tray = SimulatedTray()
    tray.start()
    yield tray
    tray.stop()


@pytest.mark.slow
def test_the_demo_s_tray_needs_no_terminal_and_shows_no_address(table, simulated, plug_in):
    plug_in(simulated.port)
    eventually(table.rolls)
    assert status(table)["detail"] == "Tray on the network"
