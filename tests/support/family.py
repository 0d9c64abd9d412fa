"""Simulates a family who move real coins only as the screen says, and who make mistakes."""

from collections import Counter
from contextlib import suppress

from companion import IllegalError
from tests.support.careless import rolls_of

WORTH = {"quarters": 25, "dimes": 10, "nickels": 5, "pennies": 1}
COUNTS = ("the count", "counting", "“Still dealing”")


def worth(coins):
    return sum(WORTH[kind] * count for kind, count in coins.items())


def holders(game):
    return {"pot": game["pot"], **dict(enumerate(game["players"]))}


class Money:
    """`coins` is None after a payment without a plan, until the screen's coins are taken up."""

    def __init__(self, game):
        self.cents = {name: holder["cents"] for name, holder in holders(game).items()}
        self.coins = None
        self.check(game)

    def follow(self, moves):
        for move in moves:
            self.cents[move["from"]] -= worth(move["coins"])
            self.cents[move["to"]] += worth(move["coins"])
            if self.coins:
                self.coins[move["from"]].subtract(move["coins"])
                assert min(self.coins[move["from"]].values()) >= 0, f"No coins for {move}"
                self.coins[move["to"]].update(move["coins"])

    def pay(self, amounts, moves=None):
        """Each seat puts its amount into the pot, by the plan if there is one."""
        expected = [self.cents[seat] - amount for seat, amount in enumerate(amounts)]
        if moves is None:
            self.cents |= {"pot": self.cents["pot"] + sum(amounts), **dict(enumerate(expected))}
            self.coins = None
        else:
            self.follow(moves)
            assert [self.cents[seat] for seat in range(len(amounts))] == expected

    def take(self, seat, cents):
        self.pay([-cents * (other == seat) for other in range(len(self.cents) - 1)])

    def sweep_pot(self, seat):
        if self.coins:
            self.follow([{"from": "pot", "to": seat, "coins": dict(self.coins["pot"])}])
        else:
            self.take(seat, self.cents["pot"])

    def check(self, game):
        """Checks that all hold what the screen says. Coins not followed are swapped to match."""
        assert self.cents == {name: holder["cents"] for name, holder in holders(game).items()}
        shown = {name: Counter(holder["coins"]) for name, holder in holders(game).items()}
        if game["pot"]["coins"] is None:
            self.coins = None
        else:
            assert self.coins in (None, shown)
            self.coins = shown


class Family:
    """A family plays at a `table` that has `act`, `sensor`, `wait` and `state`, like Evening."""

    def __init__(self, table, rng, seen):
        """`seen` counts what has happened, so that a test can tell that it has."""
        self.table, self.rng, self.seen = table, rng, seen
        self.state = table.state
        self.money = Money(self.game)

    @property
    def game(self):
        return self.state["game"]

    def play(self, turns):
        if self.rng.random() < 0.4:
            self.start_poor()
        weights, moves = zip(*self.MOVES, strict=True)
        for move in self.rng.choices(moves, weights, k=turns):
            with suppress(IllegalError):
                move(self)
            if self.rng.random() < 0.6:
                self.settle()
        self.settle()

    def tap(self, type, **fields):
        self.table.act(type, **fields)
        self.look()

    def look(self):
        before, self.state = self.game, self.table.state
        if self.state["moment"]["mend"] and not self.game["owed"]:
            self.money.coins = None  # Mends that leave nothing owed do not follow the coins.
        for seat, player in enumerate(before["players"]):
            if player["left"] and self.game["players"][seat]["left"]:
                assert self.game["players"][seat]["cents"] == player["cents"]

    def settle(self):
        if self.game["could_save"] and self.game["phase"] == "over":
            self.say_no_card()
        self.move_what_is_owed()
        self.money.check(self.game)

    def say_no_card(self):
        waiting = self.game["should_hold"]["players"]
        self.tap("no_card")
        self.take_last_pot(waiting)

    def move_what_is_owed(self):
        if owed := self.game["owed"]:
            self.seen["settled"] += 1
            self.seen["at once"] += not self.played_on
            self.seen["at once, with a plan"] += bool(owed["moves"] and not self.played_on)
            self.seen["settled in coins"] += bool(owed["moves"] and self.money.coins)
            self.money.pay(owed["cents"], owed["moves"])
            self.tap("settled")
            assert self.game["owed"] is None
        self.played_on = False

    def after_throw(self, was_due):
        """Plays cards on a 7 that has just been called, and pays for it."""
        if self.state["due"] in (None, was_due):
            return
        for seat in self.game["seven"]["seats"]:
            if self.rng.random() < (0.4 if seat in self.game["could_save"] else 0.08):
                self.tap("pacardy", player=seat)
        seven = self.game["seven"]
        self.played_on |= bool(self.game["owed"])
        self.money.pay(seven["paid"], None if self.game["owed"] else seven["moves"])
        self.seen["ended by a 7"] += self.game["phase"] == "over"

    def take_last_pot(self, before):
        """The winners take what the screen says that the pot adds to their money."""
        first, *others = self.game["winners"]
        gains = [
            now["cents"] - then for now, then in zip(self.game["players"], before, strict=True)
        ]
        if others or self.game["owed"] or gains[first] != self.money.cents["pot"]:
            self.played_on = True
            self.money.pay([-gain for gain in gains])
        else:
            self.money.sweep_pot(first)

    def seat(self):
        return self.rng.randrange(len(self.game["players"]))

    def earlier_roll(self):
        return self.rng.choice(self.game["recent"] or [{"roll_id": 1}])["roll_id"]

    def calling(self, type, **fields):
        was_due = self.state["due"]
        self.tap(type, **fields)
        self.after_throw(was_due)

    def tap_seven(self):
        self.table.wait(self.rng.choice((1, 6, 20)))
        self.calling("roll", total=7)

    def throw(self):
        was_due = self.state["due"]
        dice = self.rng.choice([(3, 4), (3, 4), (6, 1), (2, 2), (6, 5), ()])
        source = self.rng.choice(("tray", "tray", "tray", "camera"))
        self.table.sensor(*dice, source=source, after=self.rng.choice((2, 5, 9, 20)))
        self.look()
        self.after_throw(was_due)

    def answer(self):
        if self.state["questions"]:
            answer = self.rng.choice(({"total": 7}, {"total": 9}, {"dismiss": True}))
            question = self.rng.choice(self.state["questions"])["id"]
            self.calling("answer", question=question, **answer)

    def start_hand(self):
        self.calling("start_hand", all=True, call=self.rng.random() < 0.5)

    def win(self):
        seat, by_pacardy, owed = self.seat(), self.rng.random() < 0.3, self.game["owed"]
        self.tap("win_hand", player=seat, by_pacardy=by_pacardy)
        if owed or self.game["owed"]:
            self.played_on |= bool(owed)
            self.take_pot()
        else:
            assert self.money.cents["pot"] == self.game["won"]["cents"]
            self.money.sweep_pot(seat)

    def take_pot(self):
        """Takes a pot whose coins are not all there, or are not all of those there."""
        self.money.take(self.game["won"]["player"], self.game["won"]["cents"])

    def forgotten_win(self):
        """The winner took the pot at the time, unless a recount has since said otherwise."""
        if not self.counted and self.game["phase"] == "playing" and self.game["recent"]:
            hand, seat = self.game["hand"], self.seat()
            if self.game["players"][seat]["left"]:
                return
            self.tap("win_hand", player=seat, after_roll_id=self.earlier_roll())
            self.played_on = True
            if self.game["won"] and self.game["won"]["hand"] == hand:
                self.take_pot()

    def still_dealing(self):
        """Everyone takes back what the screen says."""
        self.settle()
        self.tap("still_dealing")
        self.seen["still dealing"] += 1
        assert self.game["owed"] is None
        if (late := self.state["moment"]["late"]) and self.state["undo"] == "“Still dealing”":
            self.money.pay([-cents for cents in late])
            self.tap("settled")

    def correct_win(self):
        changes = ({"player": self.seat()}, {"by_pacardy": self.rng.random() < 0.7})
        self.tap("correct_win", **self.rng.choice((*changes, {"strike": True})))
        self.seen["winner changed"] += 1

    def correct(self):
        change = self.rng.choice(({"total": 7}, {"total": 4}, {"strike": True}))
        self.tap("correct", roll_id=self.earlier_roll(), **change)
        self.seen["covered by a recount"] += self.state["moment"]["mend"]["covered"]

    def insert(self):
        self.tap("insert_roll", after_roll_id=self.earlier_roll(), total=7)

    def late_card(self):
        if earlier := self.game["hand_sevens"][:-1]:
            seven, seat = self.rng.choice(earlier), self.seat()
            played = seat not in seven["pacardy"]
            self.tap("pacardy", player=seat, roll_id=seven["roll_id"], played=played)

    def undo(self):
        """Takes back up to three actions, but no count that was true."""
        for _ in range(self.rng.randint(1, 3)):
            self.rewind("undo")

    def redo(self):
        self.rewind("redo")

    def rewind(self, action):
        if (self.state[action] or "").startswith(COUNTS):
            return
        before, text = self.state, self.state[action] or ""
        self.tap(action)
        old, called = before["game"]["seven"], before["due"] or not before["game"]["owed"]
        if "Pacardy card" in text and called and old:
            # Later 7s may count again by now, so the one that was open is looked up.
            new = rolls_of(self.table.sheet)[old["roll_id"]]["seven"]
            for seat in {*old["pacardy"]} ^ {*new["pacardy"]}:
                if new["paid"] and seat in old["seats"]:
                    self.money.take(seat, old["paid"][seat] - new["paid"][seat])

    played_on = False
    counted = False

    def count(self):
        self.money.coins, self.counted = None, True
        self.tap("adjust", cents=[self.money.cents[n] for n in range(len(self.game["players"]))])
        self.money.check(self.game)

    def start_poor(self):
        """Some seats have lost most of their money already, so that people go broke."""
        for seat in range(1, len(self.game["players"])):
            lost = self.rng.choice((0, 100, 115, 121))
            self.money.take(seat, -lost)
            self.money.take(0, lost)
        self.count()
        self.counted = False

    def underpay(self):
        """Someone has kept a penny back, which a recount finds."""
        self.settle()
        seat = self.seat()
        if self.game["phase"] == "playing" and not self.game["players"][seat]["out"]:
            self.money.take(seat, min(1, self.money.cents["pot"]))
            self.count()

    def miscount(self):
        self.settle()
        self.tap("adjust", cents=[max(1, p["cents"] - 1) for p in self.game["players"]])
        self.tap("undo")
        assert self.game["owed"] is None

    def leave(self):
        self.settle()
        before = [player["cents"] for player in self.game["players"]]
        self.tap("leave", player=self.seat())
        self.seen["went home"] += 1
        if self.game["phase"] == "over":
            self.take_last_pot(before)

    def stop(self):
        self.tap("end_game")
        self.seen["stopped"] += 1

    MOVES = (
        *((16, tap_seven), (18, throw), (5, answer), (2, start_hand), (5, win)),
        *((1, forgotten_win), (2, correct_win), (3, correct), (2, insert), (3, late_card)),
        *((5, undo), (2, redo), (1, underpay), (0.5, miscount), (0.7, leave), (0.3, stop)),
        (0.5, still_dealing),
    )
