"""The real service, killed at random moments and starved of disk."""

import http.client
import json
import os
import random
import threading
from contextlib import closing, suppress

from companion.errors import IllegalError
from harness.service import NAMES
from harness.wire import Wire
from tests.support.bots import random_action

KILLS = int(os.environ.get("KILLS", "200"))


def test_every_answered_action_outlives_a_kill_and_none_counts_twice(serve, table):
    """`table` gets the same actions with no kills. What got no answer is sent again."""
    chance = random.Random(8)
    with closing(Wire()) as wire:
        service = serve("--tray", wire.port)
        moves = _moves(chance, service, table, wire)
        send = next(moves)
        for _ in range(KILLS):
            answered = send.before
            killer = threading.Timer(chance.uniform(0.02, 0.12), service.kill)
            killer.start()
            with suppress(OSError, http.client.HTTPException, json.JSONDecodeError):
                while True:
                    send()
                    assert _timeless(service.game) == _timeless(table.game)
                    send = next(moves)
                    answered = send.before
            killer.join()
            service.start()
            assert _timeless(service.game) in (_timeless(answered), _timeless(table.game))
        send()
        assert _timeless(service.game) == _timeless(table.game)
        for stored, unbroken in zip(
            service.get("/api/export.json")["games"], table.real.history.every_game(), strict=True
        ):
            assert stored["rolls"] == json.loads(json.dumps(unbroken["rolls"]))


def _timeless(game):
    """Each restart counts as ten seconds, so several can make a lull that `table` never has."""
    return game and game | {"lull": None}


def _moves(chance, service, table, wire):
    for number in range(1, 10**6):
        before = table.game
        if before is None or before["phase"] == "over":
            body = {"kind": "pacardy", "players": NAMES[:4], "id": str(number)}
            table.real.start_game(body)

            def send(body=body):
                service.post("/api/games", body)
        elif chance.random() < 0.15:
            # Never a 7, which would be taken for a tapped one or not by the real clock.
            dice = (chance.randint(1, 3), chance.randint(1, 3))
            table.sensor(*dice, source="tray", after=0)

            def send(number=number, dice=dice):
                wire.until_acknowledged(f"ROLL b {number} {dice[0]} {dice[1]}", service.process)
        else:
            retrace = {"type": chance.choice(("undo", "undo", "redo"))}
            action = retrace if chance.random() < 0.2 else random_action(chance, before)
            body = action | {"id": str(number)}
            if body["type"] == "roll":
                body["another"] = True  # A tray's roll may since have been corrected to a 7.
            try:
                table.real.act(body)
            except IllegalError:
                continue

            def send(body=body):
                service.post("/api/actions", body)

        send.before = before
        yield send
