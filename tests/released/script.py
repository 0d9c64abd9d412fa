"""This script plays both games through the routes, as one written against version 1.0 would."""

PLAYERS = ["Red", "Green", "Blue"]


def act(type, **fields):
    return "POST", "/api/actions", {"type": type, **fields}


def start(kind, **options):
    return "POST", "/api/games", {"kind": kind, "players": PLAYERS, "options": options}


def get(*paths):
    return [("GET", f"/api/{path}", None) for path in paths]


REQUESTS = [
    start("pacardy", hands=3),
    act("start_hand"),
    act("roll", dice=[3, 4], id="once"),
    act("roll", dice=[3, 4], id="once"),
    act("roll", total=9),
    act("roll", total=7, another=True),
    act("pacardy", player=1),
    act("pacardy", player=2, roll_id=1),
    *get("state"),
    act("insert_roll", after_roll_id=0, total=7),
    act("correct", roll_id=2, dice=[2, 6]),
    act("undo"),
    act("redo"),
    act("undo", game=1, revision=0),
    act("roll", total=13),
    act("pick_up"),
    act("win_hand", player=0),
    act("adjust", cents=[130, 122, 123]),
    act("coins", player=1, coins={"quarters": 2, "dimes": 4, "nickels": 5, "pennies": 7}),
    act("leave", player=2),
    act("end_game"),
    *get("games/1", "games/1/rolls?limit=2"),
    start("tough_luck", referee=True),
    act("play", card=9, count=2),
    act("play", card=3),
    act("play", card="reverse"),
    act("pick_up"),
    act("mend", direction=1, turn=2),
    act("declare_winner", player=2),
    *get("state", "games", "wins", "kinds", "access", "settings", "camera", "games/9"),
    ("DELETE", "/api/games/1", None),
]


def run(service):
    """Returns each request's status, with the answer to each refusal and each GET."""
    answers = []
    for method, path, body in REQUESTS:
        status, answer = service.request(method, path, body)
        answers.append([status, answer if method == "GET" or status >= 400 else {}])
    return answers
