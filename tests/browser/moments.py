"""Plays one short game that passes through every moment of play, in any way to keep the money."""

from harness.service import eventually

NAMES = [
    "Ann",
    "Great-aunt Wilhelmina 1",
    "Great-aunt Wilhelmina 2",
    "Bartholomew",
    "Bo",
    "Maximiliana",
    "Cy",
    "Grandpa Joe",
]
SEVEN = (3, 4)
WAYS = {"coins": {}, "bank": {"bank": True}, "tally": {"money": False}}


class ByHand:
    """Stands where a tray would, for a family that has none."""

    def __init__(self, service):
        self._service = service

    def roll(self, *throws):
        for dice in throws:
            self._service.act("roll", dice=dice, another=True)


def moments(service, tray, players, way="coins"):
    """Plays on to each moment in turn, and gives its name and something that every screen shows.

    The clock must be stopped, and the tray may be None. The last seat is a latecomer's.
    """
    dice = tray or ByHand(service)
    service.start_game(NAMES[: max(2, players - 1)], start_on_seven=way != "tally", **WAYS[way])
    yield "deal", ".deal"
    if way == "tally":
        service.act("start_hand")
    dice.roll(SEVEN)
    yield "first throw", ".early" if tray and way != "tally" else ".seven"
    if players > 2:
        service.act("join", name=NAMES[players - 1])
    dice.roll(*[SEVEN] * 4, (2, 3), (6, 5))
    yield "roll", ".rolled"
    dice.roll(SEVEN)
    if way != "tally":
        service.act("pacardy", player=1)
    yield "seven", ".seven"
    dice.roll((4, 4))
    first = next(roll for roll in service.rolls() if roll["total"] == 7)
    service.act("correct", roll_id=first["roll_id"], strike=True)
    yield "fix", ".fix"
    if tray:
        yield from _trouble(service, tray)
    service.act("win_hand", player=1)
    yield "between", ".lit"
    service.act("start_hand")
    yield from (
        _to_the_count(service, dice, players)
        if way == "tally"
        else _to_the_brink(service, dice, players, way)
    )


def _trouble(service, tray):
    tray.roll((1, 1), None, (1, 2))
    yield "question", ".question"
    service.act("dismiss_questions")
    tray.fault = "A1"
    eventually(lambda: service.source("tray")["status"] == "unsure")
    tray.roll(SEVEN)
    yield "unsure", ".notice"
    tray.fault = None
    tray.roll((1, 2))
    eventually(lambda: service.source("tray")["status"] == "ready")


def _to_the_count(service, dice, players):
    dice.roll(*[SEVEN] * 14)
    service.wait(120)
    yield "tally", ".tally-only"
    if players > 2:
        service.act("broke", player=2)
    service.act("end_game")
    yield "most", ".most"
    service.act("declare_winner", player=0)
    yield "end", ".champion"


def _to_the_brink(service, dice, players, way):
    if way == "coins":
        ann, second, *rest = service.cents
        service.act("adjust", cents=[75, second + ann - 75, *rest])
        service.act("coins", player=0, coins={"quarters": 3})
        dice.roll(SEVEN)
        yield "swap", ".seven"
    service.act("adjust", cents=[100, 3, *[2] * (players - 2)])
    service.act("correct_win", player=0)
    service.wait(120)
    yield "hidden fix", ".fix"
    while service.game["phase"] != "over":
        dice.roll(SEVEN)
    yield "last chance", ".last-chance"
    service.act("no_card")
    if way == "coins":
        yield "count", ".count"
        service.act("adjust", cents=service.cents)
    yield "end", ".podium"
