"""Plays one short game that passes through every moment of play, in any way to keep the money."""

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
SHUFFLE_SECONDS = 120


def moments(service, tray, players, way="coins"):
    """Plays on to each moment in turn, and gives its name and words that every screen then shows.

    The service must be clocked. The last seat is a latecomer's, so it is empty at first.
    """
    service.start_game(NAMES[: max(2, players - 1)], start_on_seven=True, **WAYS[way])
    yield "deal", "Ann deals"
    tray.roll(SEVEN)
    yield "early", "Everyone pays 1¢"
    service.act("still_dealing")
    yield "held", "until you tap Start"
    service.act("start_hand")
    if players > 2:
        service.act("join", name=NAMES[players - 1])
    tray.roll(*[SEVEN] * 4, (2, 3), (6, 5))
    yield "roll", "4 sevens"
    tray.roll(SEVEN, SEVEN)
    if way != "tally":
        service.act("pacardy", player=1)
    yield "seven", "Everyone pays 6¢"
    tray.roll((4, 4))
    first = next(roll for roll in service.rolls() if roll["total"] == 7)
    service.act("correct", roll_id=first["roll_id"], strike=True)
    yield "mended", "5 sevens"
    tray.roll(None, (1, 2))
    yield "question", "What was that roll?"
    service.act("dismiss_questions")
    if way == "coins":
        tray.roll(SEVEN)
        yield "seven and mended", "Everyone pays 6¢"
        service.act("settled")
    service.wait(SHUFFLE_SECONDS)
    tray.roll((2, 2), (5, 1), (4, 5))
    yield "lull", "Did someone win the hand?"
    service.act("play_on")
    service.act("win_hand", player=1)
    yield "between", "Wilhelmina 1 wins"
    service.act("start_hand")
    yield from (_to_the_count if way == "tally" else _to_the_brink)(service, tray, players, way)


def _to_the_count(service, tray, players, way):
    tray.roll(*[SEVEN] * 16)
    service.wait(SHUFFLE_SECONDS)
    yield "tally", "16 sevens"
    if players > 2:
        service.act("broke", player=2)
    service.act("end_game")
    yield "count", "Who has the most money?"
    service.act("declare_winner", player=0)
    yield "end", "Ann wins!"


def _to_the_brink(service, tray, players, way):
    if way == "coins":
        ann, second, *rest = service.cents
        service.act("adjust", cents=[75, second + ann - 75, *rest])
        service.act("coins", player=0, coins={"quarters": 3})
        tray.roll(SEVEN)
        yield "swap", "Everyone pays 1¢"
    service.act("adjust", cents=[100, 3, *[2] * (players - 2)])
    yield "pot", "Next 7"
    while service.game["phase"] != "over":
        tray.roll(SEVEN)
    yield "last chance", "Any Pacardy card?"
    service.act("no_card")
    yield "end", "Ann wins!"
