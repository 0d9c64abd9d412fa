"""Simulates a family who move real coins only as the screen says, and who make mistakes."""

from collections import Counter
from contextlib import suppress

from companion import IllegalError

WORTH = {"quarters": 25, "dimes": 10, "nickels": 5, "pennies": 1}
COUNTS = ("the count", "counting")


def worth(coins):
    return sum(WORTH[kind] * count for kind, count in coins.items())


def holders(game):
    return {"pot": game["pot"], **dict(enumerate(game["players"]))}


class Money:
    """Money is what everyone really holds. `coins` is None after a payment without a plan."""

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
        for seat, player in enumerate(before["players"]):
            if player["left"] and self.game["players"][seat]["left"]:
                assert self.game["players"][seat]["cents"] == player["cents"]

    def settle(self):
        self.move_what_is_owed()
        self.money.check(self.game)

    def move_what_is_owed(self):
        if owed := self.game["owed"]:
            self.seen["settled"] += 1
            self.seen["settled in coins"] += bool(owed["moves"] and self.money.coins)
            self.money.pay(owed["cents"], owed["moves"])
            self.tap("settled")
            assert self.game["owed"] is None

    def after_throw(self, was_due):
        """Plays cards on a 7 that has just been called, and pays for it."""
        if self.state["due"] in (None, was_due):
            return
        for seat in self.game["seven"]["seats"]:
            if self.rng.random() < (0.4 if seat in self.game["could_save"] else 0.08):
                self.tap("pacardy", player=seat)
        owed, seven = self.game["owed"], self.game["seven"]
        followed = not owed or owed["moves"] is not None
        if owed and owed["first"]:
            self.seen["settled first"] += 1
            self.move_what_is_owed()
        self.money.pay(seven["paid"], seven["moves"] if followed else None)
        if self.game["phase"] == "over":
            self.seen["ended by a 7"] += 1
            self.take_last_pot()

    def take_last_pot(self):
        self.move_what_is_owed()
        first, *others = self.game["winners"]
        for seat in others:
            self.money.take(seat, self.game["players"][seat]["cents"] - self.money.cents[seat])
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
        seat, pot = self.seat(), self.game["pot"]["coins"]
        by_pacardy = self.rng.random() < 0.3
        self.tap("win_hand", player=seat, by_pacardy=by_pacardy)
        owed = self.game["owed"]
        in_a_hurry = owed and not (owed["first"] or by_pacardy) and self.rng.random() < 0.5
        if in_a_hurry and owed["moves"]:
            self.money.follow([{"from": "pot", "to": seat, "coins": pot}])
        else:
            self.move_what_is_owed()
            assert self.money.cents["pot"] == self.game["won"]["cents"]
            self.money.sweep_pot(seat)

    def forgotten_win(self):
        """The winner took the pot at the time, unless a recount has since said otherwise."""
        if not self.counted:
            self.tap("win_hand", player=self.seat(), after_roll_id=self.earlier_roll())
            self.money.take(self.game["won"]["player"], self.game["won"]["cents"])

    def correct_win(self):
        changes = ({"player": self.seat()}, {"by_pacardy": self.rng.random() < 0.7})
        self.tap("correct_win", **self.rng.choice((*changes, {"strike": True})))
        self.seen["winner changed"] += 1

    def correct(self):
        change = self.rng.choice(({"total": 7}, {"total": 4}, {"strike": True}))
        self.tap("correct", roll_id=self.earlier_roll(), **change)
        self.seen["covered by a recount"] += self.state["change"]["covered"]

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
            if not (self.state["undo"] or "").startswith(COUNTS):
                self.tap("undo")

    def redo(self):
        if not (self.state["redo"] or "").startswith(COUNTS):
            self.tap("redo")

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
        self.tap("leave", player=self.seat())
        self.seen["went home"] += 1
        if self.game["phase"] == "over":
            self.take_last_pot()

    def stop(self):
        self.tap("end_game")
        self.seen["stopped"] += 1

    MOVES = (
        *((16, tap_seven), (18, throw), (5, answer), (2, start_hand), (5, win)),
        *((1, forgotten_win), (2, correct_win), (3, correct), (2, insert), (3, late_card)),
        *((5, undo), (2, redo), (1, underpay), (0.5, miscount), (0.7, leave), (0.3, stop)),
    )
