"""Tests what must hold of mending, over many seeded evenings in every way to play."""

from collections import Counter
from contextlib import suppress

import pytest

from companion import IllegalError
from tests.support.bots import wild_action
from tests.support.careless import CarelessFamily, rolls_of
from tests.support.family import worth
from tests.support.unsaved import EVENINGS, UnsavedTable, each_evening

pytestmark = pytest.mark.slow

SENSORS = ("camera", "tray")


@pytest.mark.heavy
def test_slips_mended_in_any_order_give_the_money_of_the_real_game():
    seen = Counter()
    each_evening(lambda rng: CarelessFamily(rng, seen).play(throws=30))
    rare = ("card on the latest 7, late", "mended after the end", "void", "join", "leave", "rejoin")
    slips = ("missed roll", "misread", "doubled tap", "forgotten card", "forgotten win")
    for what in (*rare, *slips, "wrong winner", "forgotten last card"):
        assert seen[what] > EVENINGS / 25, what


def a_mend_and_its_inverse(rng, table):
    """Yields the two actions. The second is worked out once the first has been taken."""
    sheet = table.sheet
    rows = rolls_of(sheet)
    row, seat = rng.choice(list(rows.values())), rng.randrange(len(table.game["players"]))
    hand = rng.choice(sheet["hands"])
    roll = {"roll_id": row["roll_id"]}
    kind = rng.choice(("insert", "correct", "card", "card", "winner", "end"))
    if kind == "insert":
        yield "insert_roll", {"after_roll_id": row["roll_id"], "total": 7}
        (added,) = rolls_of(table.sheet).keys() - rows.keys()
        yield "correct", {"roll_id": added, "strike": True}
    elif kind == "correct":
        yield "correct", {**roll, "total": 6 if row["total"] == 7 else 7}
        yield "correct", {**roll, "total": row["total"]}
    elif kind == "card" and row["seven"] and seat in row["seven"]["seats"]:
        played = seat in row["seven"]["pacardy"]
        yield "pacardy", {**roll, "player": seat, "played": not played}
        yield "pacardy", {**roll, "player": seat, "played": played}
    elif kind == "winner" and (win := hand["win"]) and not win["void"]:
        yield "correct_win", {"hand": hand["hand"], "player": seat}
        yield "correct_win", {"hand": hand["hand"], "player": win["player"]}
    elif kind == "end" and len(ids := [r["roll_id"] for r in hand["rows"] if "roll_id" in r]) > 1:
        yield "win_hand", {"player": seat, "after_roll_id": rng.choice(ids[:-1])}
        yield "correct_win", {"hand": hand["hand"], "strike": True}


def test_a_mend_and_its_inverse_leave_the_game_as_it_was():
    seen = Counter()

    def evening(rng):
        family = CarelessFamily(rng, Counter())
        for _ in range(20):
            if family.real.winners is None:
                family.throw()
        table = family.table
        for _ in range(4 * bool(rolls_of(table.sheet))):
            game, sheet, steps = table.game, table.sheet, a_mend_and_its_inverse(rng, table)
            with suppress(StopIteration, IllegalError):
                kind, fields = next(steps)
                table.act(kind, **fields)
                seen["ended the game"] += game["phase"] != table.game["phase"] == "over"
                check_inverse(table, next(steps), game, sheet, told=kind in ("win_hand", "pacardy"))
                seen[kind] += 1

    each_evening(evening)
    assert len(seen) == 6
    assert min(seen.values()) > EVENINGS / 25


def check_inverse(table, inverse, game, sheet, *, told):
    """Naming a winner, or a card on the open 7, tells people something that stays told."""
    try:
        table.act(inverse[0], **inverse[1])
    except IllegalError as error:
        raise AssertionError(f"{inverse} was refused") from error
    left_out = {"revision": None, "owed": None}
    assert (table.game | left_out, table.sheet) == (game | left_out, sheet)
    assert told or (table.game["owed"] or {}).get("cents") == (game["owed"] or {}).get("cents")


def test_no_run_of_taps_and_throws_makes_or_loses_money():
    taken = Counter()

    def evening(rng):
        players, stake = rng.choice((2, 3, 4)), rng.choice((25, 25, 50))
        options = {"start_on_seven": rng.random() < 0.7, "out_at_zero": rng.random() < 0.7}
        options["money"] = rng.random() < 0.85
        table = UnsavedTable(players, stake=stake, hands=rng.choice((None, 4)), **options)
        for _ in range(60):
            if rng.random() < 0.25:
                dice, source = rng.choice([(3, 4), (1, 1), (2, 3), ()]), rng.choice(SENSORS)
                table.sensor(*dice, source=source, after=rng.choice((1, 4, 50)))
            else:
                with suppress(IllegalError):
                    table.act(**(action := wild_action(rng, table.game)))
                    taken[action["type"]] += 1
            check_money(table, players * stake)

    each_evening(evening)
    assert len(taken) == 24


def check_money(table, stakes):
    game, sheet = table.state["game"], table.sheet
    if not game["pot"]:
        return
    hands = (hand[part] for hand in sheet["hands"] for part in ("rows", "after"))
    rows = [*sheet["before"], *(row for part in hands for row in part)]
    total = stakes + sum(row["cents"] for row in rows if row["kind"] == "join")
    holders, should = [*game["players"], game["pot"]], game["should_hold"]
    for cents in ([each["cents"] for each in holders], [*should["players"], should["pot"]]):
        assert (sum(cents), min(cents) >= 0) == (total, True)
    for holder in holders:
        assert holder["coins"] is None or worth(holder["coins"]) == holder["cents"]
    assert game["rolls"] == sum(row["kind"] == "roll" and not row["void"] for row in rows)
    assert bool(game["winners"]) == (game["phase"] == "over")
    assert not any(game["players"][seat]["left"] for seat in game["winners"])
    if (owed := game["owed"]) and owed["shares"]:
        moved = [share and worth(share["give"]) - worth(share["take"]) for share in owed["shares"]]
        assert [cents or 0 for cents in moved] == [*owed["cents"]]
