"""Plays one short game that passes through every moment of play."""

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


def moments(service, tray, players):
    """Plays on to each moment in turn, and gives its name and some words that it shows."""
    service.start_game(NAMES[:players], auto_start=True)
    yield "deal", "Ann deals"
    tray.roll(SEVEN)
    yield "start", "Has the hand started?"
    service.act("start_hand", all=True, call=True)
    tray.roll(*[SEVEN] * 3, (2, 3), (6, 5))
    yield "roll", "4 sevens"
    tray.roll(SEVEN, SEVEN)
    service.act("pacardy", player=1)
    yield "seven", "Everyone pays 6¢"
    tray.roll((4, 4))
    service.act("correct", roll_id=1, strike=True)
    yield "owed", "Take back"
    tray.roll(None, (1, 2))
    yield "question", "What was that roll?"
    service.act("dismiss_questions")
    service.act("settled")
    service.act("win_hand", player=1)
    yield "between", "Wilhelmina 1 wins"
    service.act("start_hand")
    service.act("adjust", cents=[100, 3, *[2] * (players - 2)])
    yield "pot", "Nearly broke"
    tray.roll(SEVEN, SEVEN)
    yield "last chance", "Any Pacardy card?"
    service.act("no_card")
    yield "end", "Ann wins!"
