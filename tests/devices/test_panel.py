"""Tests the button panel on gpiozero's mock pins."""

import time
from contextlib import closing

import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

from companion import MalformedError
from companion.devices.panel import board, service
from companion.devices.panel.pins import Pins, parse_pins
from companion.devices.panel.service import Panel
from companion.devices.tray.service import Tray
from harness import tray as simulated
from harness.service import eventually

with_seats = pytest.mark.parametrize("fingers", [parse_pins("seats=4:23:24")], indirect=True)


class Fingers:
    """Fingers press the panel's buttons, on mock pins."""

    def __init__(self, table, pins):
        self.table, self.pins, self.factory = table, pins, MockFactory(pin_class=MockPWMPin)
        self.panel = Panel(table.real, pins, factory=self.factory)
        self.panel.start()
        eventually(lambda: table.state["sources"])

    def press(self, pin, until=lambda: True):
        self.factory.pin(pin).drive_low()
        eventually(until)
        self.factory.pin(pin).drive_high()

    def seven(self):
        sevens = self.table.game["sevens"]
        self.table.wait(6)
        self.press(self.pins.seven)
        eventually(lambda: self.table.game["sevens"] == sevens + 1)

    def hold_until(self, **expected):
        self.press(self.pins.seven, lambda: expected.items() <= (self.table.game or {}).items())

    def lamps(self):
        return sum(self.factory.pin(pin).state for pin in self.pins.tally)


@pytest.fixture
def fingers(table, monkeypatch, request):
    monkeypatch.setattr(board, "SEVEN_HOLD_SECONDS", 0.6)
    monkeypatch.setattr(board, "SEAT_HOLD_SECONDS", 0.6)
    monkeypatch.setattr(board, "UNDO_HOLD_SECONDS", 0.6)
    made = Fingers(table, getattr(request, "param", Pins()))
    yield made
    made.panel.stop()


@pytest.fixture
def tunes(monkeypatch):
    played, play = [], board.Board.play
    monkeypatch.setattr(board, "_NOTE_SECONDS", 0.01)
    monkeypatch.setattr(
        board.Board, "play", lambda self, tune: (play(self, tune), played.append(tune))
    )
    return played


@pytest.mark.long
def test_a_whole_game_on_the_buttons(table, fingers):
    fingers.hold_until(phase="playing", hand=1, pot=None)
    assert table.each("name") == ["Player 1", "Player 2"]
    for count in range(1, 10):
        fingers.seven()
        eventually(lambda count=count: fingers.lamps() == min(count, 7))
    fingers.press(fingers.pins.undo)  # a knock
    fingers.press(fingers.pins.undo, lambda: table.game["sevens"] == 8)
    table.sensor()
    fingers.hold_until(phase="playing", hand=2)
    eventually(lambda: fingers.lamps() == 0)
    assert table.rolls("source") == ["gpio"] * 8
    table.start(players=3, money=False, hands=1)
    fingers.hold_until(phase="playing")
    fingers.seven()
    fingers.hold_until(phase="over")
    fingers.hold_until(phase="playing", id=3)
    assert table.each("name") == ["Red", "Green", "Blue"]


def answer(fingers, tunes, pin, *, hold=False):
    """Presses a button, and returns the tune that answers it."""
    heard = len(tunes)
    fingers.press(pin, lambda: not hold or len(tunes) > heard)
    return eventually(lambda: tunes[heard:])[0]


def test_a_seven_that_may_be_counted_already_warbles_and_a_second_press_adds_it(
    table, fingers, tunes
):
    table.start()
    heard = [answer(fingers, tunes, fingers.pins.seven) for _ in range(4)]
    assert (heard, table.rolls()) == (["seven", "question", "seven", "question"], [7, 7])


def test_a_second_press_adds_nothing_if_it_is_late_or_a_sensor_has_seen_that_seven(
    table, fingers, tunes, monkeypatch
):
    table.start(start_on_seven=True)
    table.real.show_source("camera", "ready")
    table.sensor(3, 4)
    eventually(lambda: tunes)
    assert answer(fingers, tunes, fingers.pins.seven) == "question"
    table.sensor(2, 5)
    eventually(lambda: len(tunes) == 3)
    assert answer(fingers, tunes, fingers.pins.seven) == "question"
    monkeypatch.setattr(service, "AGAIN_SECONDS", 0.05)
    time.sleep(0.1)
    assert (answer(fingers, tunes, fingers.pins.seven), table.rolls()) == ("question", [7, 7])


@with_seats
def test_a_whole_game_with_money_on_seat_buttons_and_a_tray(table, fingers, tunes, request):
    def throw(*throws):
        for dice in throws:
            heard = len(tunes)
            table.wait(6)
            tray.roll(dice)
            eventually(lambda heard=heard: len(tunes) > heard)

    def slap(seat):
        return answer(fingers, tunes, fingers.pins.seats[seat])

    def win(seat):
        return answer(fingers, tunes, fingers.pins.seats[seat], hold=True)

    def deal():
        assert answer(fingers, tunes, fingers.pins.seven, hold=True) == "start"

    with closing(simulated.Tray()) as tray:
        (reader := Tray(table.real, tray.port)).start()
        request.addfinalizer(reader.stop)
        deal()
        throw((3, 4), (1, 6))
        assert (slap(1), table.cents) == ("card", [122, 124, 122])
        throw((2, 2))
        assert (win(1), table.cents) == ("win", [122, 131, 122])
        deal()
        throw((3, 4), (5, 2))
        assert (slap(0), win(0), table.cents) == ("card", "win", [124, 130, 121])
        deal()
        throw(*[(3, 4)] * 20, None)
        assert (win(2), table.cents) == ("question", [5, 11, 2])
        deal()  # It skips the question.
        throw((3, 4))
        assert (slap(0), table.cents) == ("card", [5, 4, 0])
        throw((2, 2))
        assert (win(0), table.cents) == ("win", [371, 4, 0])
        assert (table.game["phase"], table.winners) == ("over", [0])
        deal()
        assert (table.game["id"], table.cents) == (2, [125] * 3)


@with_seats
def test_cards_that_are_slapped_at_once_all_count_and_each_is_answered(table, fingers, tunes):
    table.start(players=2)
    assert answer(fingers, tunes, fingers.pins.seats[0]) == "refused"
    assert answer(fingers, tunes, fingers.pins.seven) == "seven"
    for pin in fingers.pins.seats:
        fingers.press(pin)
    eventually(lambda: tunes[2:] == ["card", "card", "refused"])
    assert table.cents == [125, 125]


@with_seats
def test_with_no_sensor_a_slap_before_its_7_does_not_cover_the_last(table, fingers, tunes):
    table.start(players=2)
    assert answer(fingers, tunes, fingers.pins.seven) == "seven"
    table.wait(21)
    assert answer(fingers, tunes, fingers.pins.seats[0]) == "refused"
    assert answer(fingers, tunes, fingers.pins.seven) == "seven"
    assert answer(fingers, tunes, fingers.pins.seats[0]) == "card"
    assert table.cents == [124, 122]


@with_seats
@pytest.mark.parametrize(("players", "names"), [(4, ["Blue", "Gold"]), (6, None)])
def test_a_new_game_seats_those_who_are_still_here(table, fingers, players, names):
    table.start(players=players)
    table.act("absent", player=0)
    table.act("leave", player=1)
    table.act("end_game")
    fingers.hold_until(id=2)
    assert table.each("name") == (names or ["Blue", "Gold", "Plum", "Teal"])
    assert table.game["options"]["money"] == bool(names)


def test_a_roll_a_seven_and_a_question_sound_different(table, fingers, tunes):
    table.start()
    table.act("start_hand")
    for count, dice in enumerate([(1, 2), (3, 4), ()], 1):
        table.sensor(*dice)
        eventually(lambda count=count: len(tunes) == count)
    assert tunes == ["roll", "seven", "question"]
    assert len({board.TUNES[tune] for tune in tunes}) == 3
    assert any(state.state for state in fingers.factory.pin(fingers.pins.buzzer).states)


def test_a_long_press_never_gives_a_pot_away(table, fingers, tunes):
    table.start()
    fingers.seven()
    fingers.press(fingers.pins.seven, lambda: "refused" in tunes)
    assert (table.game["hand"], table.pot) == (1, 3)


def test_a_long_press_never_replaces_a_game_of_tough_luck(table, fingers, tunes):
    table.real.start_game({"kind": "tough_luck", "players": ["Red", "Green"]})
    fingers.press(fingers.pins.seven, lambda: tunes)
    assert (tunes, table.game["kind"]) == (["refused"], "tough_luck")


@pytest.mark.parametrize(
    "fingers",
    [parse_pins("Seven = GPIO4; undo=none,buzzer=none status=none tally=2:3")],
    indirect=True,
)
def test_parts_can_be_moved_and_left_out(table, fingers):
    table.start()
    for _ in range(3):
        fingers.seven()
    eventually(lambda: fingers.lamps() == 2)
    assert fingers.pins == Pins(4, None, None, None, (2, 3))


@pytest.mark.parametrize(
    "text",
    [
        "horn=4",
        "seven=40",
        "seven",
        "seven=27",
        "undo=1:2",
        "seats=4:17",
        "seats=0:1:2:3:4:7:8:9:10",
    ],
)
def test_bad_pins_are_refused(text):
    with pytest.raises(MalformedError):
        parse_pins(text)


def test_a_missing_pin_library_is_reported_and_not_fatal(serve):
    service = serve("--gpio", GPIOZERO_PIN_FACTORY="missing")
    assert "python3-lgpio" in eventually(lambda: service.source("gpio"))["detail"]
    assert service.start_game()["game"]["id"] == 1
