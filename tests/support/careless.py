"""Simulates a family who know the real dice and cards, tap them carelessly, and mend later.

Some go by the dice, and so hold the real game's money. The others do whatever the screen says.
"""

from contextlib import suppress
from functools import partial

from companion import IllegalError
from tests.support.real_game import RealGame
from tests.support.unsaved import UnsavedTable

WAYS = ({}, {}, {"bank": True}, {"money": False})


def rolls_of(sheet):
    rows = (row for hand in sheet["hands"] for row in hand["rows"])
    return {row["roll_id"]: row for row in rows if row["kind"] == "roll"}


class CarelessFamily:
    def __init__(self, rng, seen):
        """`seen` counts what has happened, so that a test can tell that it has."""
        self.rng, self.seen, way = rng, seen, rng.choice(WAYS)
        players, stake = rng.choice((2, 2, 3, 4, 6)), rng.choice((25, 25, 31, 50, 125, 500))
        rules = {"stake": stake, "hands": rng.choice((None, 3)), "out_at_zero": rng.random() < 0.7}
        self.table = UnsavedTable(players, **rules, **way)
        self.real = RealGame(players, **rules, money="money" not in way)
        self.coins, self.brought = not way, stake * players
        self.told = [stake] * players
        """Each seat would hold this if it had done as the screen said."""
        self.ids, self.tapped_wins = {}, set()
        """These throws of the real game are on the sheet, and so are the wins of these hands."""

    def play(self, throws):
        for _ in range(throws):
            if self.real.winners is not None:
                break
            self.throw()
            if self.rng.random() < 0.15:
                self.mend_one()
            if self.rng.random() < 0.05 and self.real.winners is None:
                self.come_or_go()
        self.mend_all()

    # What the screen says.

    def tap(self, type, **fields):
        before = self.table.state
        self.table.wait(self.rng.choice((2, 10, 30)))
        self.table.act(type, **fields)
        game = self.table.game
        if game["pot"]:
            cents = [player["cents"] for player in game["players"]]
            assert min(cents) >= 0
            assert sum(cents) + game["pot"]["cents"] == self.brought
        if self.coins:
            self.listen(type, fields, before, self.table.state)
            owed = game["owed"]["cents"] if game["owed"] else [0] * len(self.told)
            should = game["should_hold"]["players"]
            assert [told - more for told, more in zip(self.told, owed, strict=True)] == [*should]
        else:
            assert game["owed"] is None
            assert all(player["coins"] is None for player in game["players"])

    def listen(self, type, fields, before, after):
        old, new = before["game"], after["game"]
        should = new["should_hold"]["players"]
        if after["due"] not in (None, before["due"]):
            assert type == "roll"
            self.told = [a - b for a, b in zip(self.told, new["seven"]["paid"], strict=True)]
        elif type == "pacardy" and old["seven"] and old["seven"]["roll_id"] == fields["roll_id"]:
            seat, seven = fields["player"], rolls_of(self.table.sheet)[fields["roll_id"]]["seven"]
            called = before["due"] or not old["owed"]
            if called and seven["paid"] and not self.went_home_since(fields["roll_id"], seat):
                self.told[seat] += old["seven"]["paid"][seat] - seven["paid"][seat]
                self.seen["card on the latest 7, late"] += not before["moment"]["paying"]
        elif type in ("no_card", "leave"):
            gains = zip(should, old["should_hold"]["players"], self.told, strict=True)
            self.told = [told + now - then for now, then, told in gains]
        elif type == "join":
            self.told.append(should[-1])
        elif type == "settled":
            self.told = list(should)
        elif type == "win_hand":
            win = self.table.sheet["hands"][self.named_hand - 1]["win"]
            self.told[win["player"]] += win["cents"] or 0

    def went_home_since(self, roll_id, seat):
        rows = [row for hand in self.table.sheet["hands"] for row in hand["rows"]]
        later = rows[next(n for n, row in enumerate(rows) if row.get("roll_id") == roll_id) :]
        return any((row["kind"], row.get("player")) == ("leave", seat) for row in later)

    # What really happens, and how it is tapped.

    def slips(self, what):
        slipped = self.rng.random() < 0.12
        self.seen[what] += slipped
        return slipped

    def throw(self):
        rng, real = self.rng, self.real
        total = rng.choice((7, 7, 7, 5, 9))
        covering = real.playing if total == 7 and real.money else ()
        cards = {s for s in covering if rng.random() < (0.5 if real.cents[s] < 8 else 0.12)}
        goes_out = rng.choice(real.playing) if rng.random() < 0.11 else None
        real.throw(total, cards, goes_out=goes_out)
        with suppress(IllegalError):
            if not self.slips("missed roll"):
                self.tap_throw(len(real.throws) - 1)
        if goes_out is not None and not self.slips("forgotten win"):
            seat = rng.randrange(len(real.cents)) if self.slips("wrong winner") else goes_out
            by_pacardy = total == 7 and not self.slips("forgotten last card")
            hands = self.table.sheet["hands"]
            if hands and hands[-1]["win"] is None and self.table.game["phase"] == "playing":
                with suppress(IllegalError):
                    self.name_winner(len(real.wins) - 1, player=seat, by_pacardy=by_pacardy)

    def tap_throw(self, number):
        throw = self.real.throws[number]
        total = {7: 6}.get(throw.total, 7) if self.slips("misread") else throw.total
        self.tap("roll", total=total)
        self.ids[number] = roll_id = self.table.game["last_roll"]["roll_id"]
        if total == 7 and self.real.money:
            for seat in range(len(self.real.cents)):
                wrong = (
                    self.slips("forgotten card")
                    if seat in throw.cards
                    else self.rng.random() < 0.03
                )
                if (seat in throw.cards) != wrong:
                    with suppress(IllegalError):
                        self.tap("pacardy", player=seat, roll_id=roll_id)
        if self.table.game["could_save"] and self.rng.random() < 0.5:
            self.tap("no_card")
        if self.slips("doubled tap"):
            self.tap("roll", total=7)

    def name_winner(self, hand, /, **fields):
        self.named_hand = self.on_sheet(hand)
        self.tap("win_hand", **fields)
        self.tapped_wins.add(hand)

    def on_sheet(self, hand):
        return 1 + sum(earlier < hand for earlier in self.tapped_wins)

    def come_or_go(self):
        real, game = self.real, self.table.game
        what = self.rng.choice(["join", "leave", *["rejoin"] * 3 * bool(real.home)])
        in_step = game["phase"] == ("playing" if real.in_hand else "dealing")
        if (
            what == "leave"
            or not in_step
            or game["hand"] != len(real.wins) + 1
            or self.wins_missed()
        ):
            self.mend_all()  # Whoever goes home makes sure of their money first.
        if what == "leave":
            real.go_home(seat := self.rng.choice(real.playing))
            self.tap("leave", player=seat)
        elif what == "rejoin":
            real.arrive(seat := min(real.home))
            self.tap("rejoin", player=seat)
        elif len(real.cents) < 8:
            real.arrive(len(real.cents), cents := self.rng.choice((3, 25, 125)))
            self.brought += cents
            self.tap("join", name=f"Guest {len(real.cents)}", cents=cents)
        self.seen[what] += 1

    # Mending, from the score sheet.

    def wins_missed(self):
        return set(range(len(self.real.wins))) - self.tapped_wins

    def place_for(self, number, hand):
        """Says where on the sheet something goes that came just before that throw of a hand."""
        on_sheet, throws = self.on_sheet(hand), self.real.throws
        earlier = [n for n in self.ids if n < number and self.on_sheet(throws[n].hand) == on_sheet]
        return {"after_roll_id": self.ids[max(earlier)] if earlier else 0, "hand": on_sheet}

    def insert(self, number):
        throw = self.real.throws[number]
        place = self.place_for(number, throw.hand)
        if place["hand"] > len(self.table.sheet["hands"]):
            self.tap("start_hand")
        before = rolls_of(self.table.sheet)
        self.tap("insert_roll", total=throw.total, **place)
        (self.ids[number],) = rolls_of(self.table.sheet).keys() - before.keys()

    def add_win(self, hand):
        (seat, by_pacardy), throws = self.real.wins[hand], self.real.throws
        place = self.place_for(sum(throw.hand <= hand for throw in throws), hand)
        rows = self.table.sheet["hands"][place["hand"] - 1 : place["hand"]]
        last = [
            0,
            *(row.get("roll_id") for each in rows for row in each["rows"] if "roll_id" in row),
        ]
        if rows and rows[0]["win"] and last[-1] == place["after_roll_id"]:
            raise IllegalError("The next hand's rolls must be there first.")
        self.name_winner(hand, player=seat, by_pacardy=by_pacardy, **place)

    def mends(self):
        sheet = self.table.sheet
        rows = rolls_of(sheet)
        for roll_id in rows.keys() - self.ids.values():
            yield partial(self.tap, "correct", roll_id=roll_id, strike=True)
        for number, throw in enumerate(self.real.throws):
            row = rows.get(self.ids.get(number))
            if row is None:
                yield partial(self.insert, number)
            elif row["total"] != throw.total:
                yield partial(self.tap, "correct", roll_id=row["roll_id"], total=throw.total)
            elif row["seven"]:
                for seat in throw.cards ^ set(row["seven"]["pacardy"]):
                    card = {"player": seat, "played": seat in throw.cards}
                    yield partial(self.tap, "pacardy", roll_id=row["roll_id"], **card)
        for hand, (seat, by_pacardy) in enumerate(self.real.wins):
            if hand not in self.tapped_wins:
                yield partial(self.add_win, hand)
                continue
            win = sheet["hands"][self.on_sheet(hand) - 1]["win"]
            if (win["player"], win["by_pacardy"]) != (seat, by_pacardy):
                right = {"player": seat, "by_pacardy": by_pacardy}
                yield partial(self.tap, "correct_win", hand=self.on_sheet(hand), **right)

    def mend_one(self):
        """Mends a slip that is picked at random, and says whether the table took any."""
        mends = list(self.mends())
        for mend in self.rng.sample(mends, len(mends)):
            over = self.table.game["phase"] == "over"
            with suppress(IllegalError):
                mend()
                self.seen["mended after the end"] += over
                self.seen["void"] += any(r["void"] for r in rolls_of(self.table.sheet).values())
                return True
        return False

    def mend_all(self):
        while self.mend_one():
            pass
        assert not list(self.mends())
        if self.table.game["could_save"]:
            self.tap("no_card")
        game, real = self.table.game, self.real
        assert list(game["winners"]) == (real.winners or [])
        assert [seat for seat, p in enumerate(game["players"]) if not p["out"]] == real.playing
        if real.money:
            assert [player["cents"] for player in game["players"]] == real.cents
        if self.coins:
            self.settle(game)

    def settle(self, game):
        """Whoever had done as the screen said moves the difference, and the rest move nothing."""
        owed = game["owed"]["cents"] if game["owed"] else [0] * len(self.told)
        for seat, should in enumerate(game["should_hold"]["players"]):
            obeyed = self.rng.random() < 0.5
            assert should == (self.told[seat] - owed[seat] if obeyed else self.real.cents[seat])
        self.tap("settled")
