"""Plays both games through the routes, as scripts written against each release would.

To record what a release answers, put its checkout first on the service's path:

    python -m tests.released.script RELEASE CHECKOUT
"""

import csv
import io
import json
import sys
import tempfile
from pathlib import Path

from harness.service import Service, eventually
from harness.wire import Wire

PLAYERS = ["Red", "Green", "Blue"]


def act(type, **fields):
    return "POST", "/api/actions", {"type": type, **fields}


def start(kind, **options):
    return "POST", "/api/games", {"kind": kind, "players": PLAYERS, "options": options}


def get(*paths):
    return [("GET", f"/api/{path}", None) for path in paths]


def tray(*lines):
    return [("TRAY", line, None) for line in lines]


FIRST = [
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
SECOND = [
    start("pacardy", hands=2, dealer=1, auto_start=False, out_at_zero=True),
    *tray("ROLL b 1 2 2", "ROLL b 2 3 4"),
    *get("state"),
    act("not_started"),
    *tray("ROLL b 3 1 6", "ROLL b 3 1 6"),
    act("start_hand", all=True, call=True),
    act("roll", total=7, guard=True),
    *tray("UNSURE b 4", "ROLL b 5 2 3", "UNSURE b 6"),
    act("win_hand", player=0),
    *get("state"),
    act("answer", question=2, dice=[5, 2]),
    act("dismiss_questions", up_to=1),
    *get("state"),
    act("insert_roll", after_roll_id=3, total=7),
    *get("state"),
    act("settled"),
    act("no_card"),
    act("win_hand", player=0),
    act("roll", total=7, another=True),
    act("correct_win", player=2),
    *get("state"),
    act("settled"),
    act("correct_win", strike=True, player=1),
    act("rename", player=1, name="=Zoë"),
    act("resume"),
    act("win_hand", player=1),
    act("adjust", cents=[120, 124, 127]),
    act("adjust", cents=[120, 124, 127], short=True),
    *get("games/1", "games/1/rolls?limit=2&before=6", "games/1/rolls.csv"),
    start("pacardy"),
    act("roll", total=7),
    act("leave", player=0),
    act("tally_only"),
    act("pacardy", player=1),
    act("win_hand", player=1),
    act("end_game"),
    *get("state"),
    start("tough_luck", referee=True),
    act("play", card=9, player=1),
    act("correct_count", count=2),
    act("play", card=10, player=0),
    act("mend", to_beat=11),
    *get("state"),
    act("declare_winner", player=0),
    start("tough_luck"),
    ("POST", "/api/games/3/winner", {"player": 1}),
    ("POST", "/api/games/1/winner", {"player": 1}),
    ("POST", "/api/settings", {"hosts": ["den"]}),
    ("DELETE", "/api/notices/damage", None),
    *get("games?limit=2&before=4", "wins", "export.csv", "export.json", "kinds", "access"),
    *get("settings", "camera", "questions/1/picture"),
]
SCRIPTS = {"56d57cc": FIRST, "cd14c31": SECOND}


def answers_of(release):
    return Path(__file__).with_name(f"answers-{release}.jsonl")


def run(release, serve):
    """Returns each request's status, with the answer to each refusal and each GET."""
    wire = Wire()
    has_tray = any(method == "TRAY" for method, *_ in SCRIPTS[release])
    service = serve(*(["--tray", wire.port] if has_tray else []))
    try:
        if has_tray:
            eventually(lambda: wire.say("ALIVE b 1") or service.source("tray")["status"] == "ready")
        return [_answer(service, wire, *request) for request in SCRIPTS[release]]
    finally:
        service.kill()
        wire.close()


def _answer(service, wire, method, path, body):
    if method == "TRAY":
        wire.until_acknowledged(path)
        return ["ACK", {}]
    status, answer = service.request(method, path, body)
    if path.endswith(".csv"):
        rows = csv.DictReader(io.StringIO(answer.decode("utf-8-sig")))
        answer = {"rows": list(rows), "columns": dict(enumerate(rows.fieldnames))}
    if path.endswith("/state") and answer["sources"]:
        answer["sources"] = [{"kind": source["kind"]} for source in answer["sources"]]
    return json.loads(json.dumps([status, answer if method == "GET" or status >= 400 else {}]))


if __name__ == "__main__":
    release, checkout = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        answers = run(release, lambda *flags: Service(Path(folder), *flags, PYTHONPATH=checkout))
    answers_of(release).write_text("".join(f"{json.dumps(each)}\n" for each in answers))
