"""Follows real coins through the hardest mends, knowing nothing but the words on the screen.

Each evening has a slip. Players who go by the screen move money for it, as they are told.
Players who go by the dice and the cards do not. Afterwards both read their seats, answer each
condition from their own memory or purse, and must hold the money of the game that was played.
"""

import re

import pytest

from harness.service import NAMES, eventually
from tests.browser.checks import catch_up
from tests.browser.pad import Pad, play

pytestmark = [pytest.mark.slow, pytest.mark.heavy, pytest.mark.clocked]

BRINK = " ".join(["7"] * 10 + ["7:0"] * 3 + ["7"] * 7)
"""This leaves two players with 27¢ and 6¢, and 217¢ in the pot."""
PRICE = re.compile(r"(?:Pay|or your last) (\d+)¢")
CONDITION = re.compile(r"(Paid it|Not paid yet|Have (\d+)¢)\? (Take back|Take|Add|Put in) (\d+)¢")
POT = re.compile(
    r"(\w+) (?:wins|takes the (?:last )?pot,|won hand \d+, and (?:takes )?its pot of) (\d+)¢"
)


class Ledger:
    """The ledger has what is really in each purse and in the pot. None can go below nothing."""

    def __init__(self, screen, service, by_the_screen):
        self.screen, self.service, self.pad = screen, service, Pad(screen)
        self.by_the_screen = by_the_screen

    def begin(self, players, so_far=""):
        self.service.start_game(players)
        self.service.act("start_hand")
        play(self.service, so_far)
        self.service.wait(30)
        self.purses = self._scores()
        self.pot = 125 * players - sum(self.purses)
        self.paid = {}
        """Each of these seats remembers paying this much for the 7 in question."""

    def pay(self, seat, cents):
        self.purses[seat] -= cents
        self.pot += cents
        assert min(self.pot, *self.purses) >= 0, self._lines()

    def seven(self, unless=()):
        """Taps a 7. Those in `unless` know better, and pay only if they go by the screen."""
        self.service.wait(10)
        self.tap("7")
        self.paid = {}
        self._pay_prices(skip=() if self.by_the_screen else unless)

    def missed_seven(self, paid):
        """Nobody taps this 7, so only those who go by the dice pay for it."""
        self.pay_by_the_dice({} if self.by_the_screen else paid)

    def pay_by_the_dice(self, paid):
        self.paid = paid
        for seat, cents in paid.items():
            self.pay(seat, cents)

    def tap(self, *names):
        """Taps buttons or places on the pad, the last of which changes the game."""
        before = self.service.game
        for name in names:
            (self.screen.button(name) if isinstance(name, str) else name).click()
        eventually(lambda: self.service.game != before)

    def read(self):
        """Everyone does what their seat says, if its condition is true of them."""
        for seat, line in enumerate(self._lines()):
            if not (found := CONDITION.search(line)):
                if "Pays nothing" in line:
                    self.pay(seat, -self.paid.pop(seat, 0))
                continue
            question, held, verb, cents = found.groups()
            true = {"Paid it": seat in self.paid, "Not paid yet": seat not in self.paid}
            if true.get(question, held and int(held) == self.purses[seat]):
                self.pay(seat, -int(cents) if verb.startswith("Take") else int(cents))
                self.paid.pop(seat, None)

    def even_up(self):
        """Whoever has less than they should takes it from the pot. Nobody may have too much."""
        self.screen.shows("Even up with the pot")
        for seat, line in enumerate(self._lines()):
            short = int(re.search(r"hould have (\d+)¢", line)[1]) - self.purses[seat]
            assert short >= 0, line
            self.pay(seat, -short)

    def pay_if_asked(self):
        self._pay_prices(skip=self.paid)

    def take_pot(self):
        """Whoever the felt names takes what it says, or all that there is if it gives no amount."""
        self._lines()
        felt = " ".join(self.screen.page.locator(".felt").inner_text().split())
        if found := POT.search(felt):
            self.pay(NAMES.index(found[1]), -int(found[2]))
        else:
            assert "the winner takes the pot" in felt
            self.pay(NAMES.index(re.search(r"(\w+) wins!", felt)[1]), -self.pot)

    def holds(self, *cents):
        """Checks the purses against the true game, and against all that the screen says of them."""
        lines = self._lines()
        assert self.purses == list(cents) == self._scores(), lines
        for line, purse in zip(lines, self.purses, strict=True):
            assert set(re.findall(r"hould have (\d+)¢", line)) <= {str(purse)}, line
        self.pay_if_asked()
        assert self.purses == list(cents), lines

    def _pay_prices(self, skip):
        for seat, line in enumerate(self._lines()):
            if seat not in skip and (price := PRICE.search(line)):
                self.pay(seat, int(price[1]))
                self.paid[seat] = int(price[1])

    def _lines(self):
        catch_up(self.screen, self.service)
        seats = self.screen.page.locator(".seat").all_inner_texts()
        return [" ".join(text.split()) for text in seats]

    def _scores(self):
        self._lines()
        return [int(text[:-1]) for text in self.screen.page.locator(".score").all_inner_texts()]


def a_missed_seven_with_a_card_on_it(table):
    table.begin(3)
    table.missed_seven({0: 1, 2: 1})
    table.tap("Score sheet", table.pad.gap(1, 0), "Add a 7 here")
    table.tap(table.pad.cell(1, 0, "Green"))
    table.screen.tap("Back to the game")
    table.read()
    table.holds(124, 125, 124)


def a_card_that_is_tapped_and_undone(table):
    table.begin(3, "7 7")
    table.seven()
    table.tap("Pacardy card for Red")
    if table.by_the_screen:
        table.read()
    table.tap("Undo ")
    table.pay_if_asked()
    table.read()
    table.holds(119, 119, 119)


def a_false_seven_at_the_brink(table):
    table.begin(2, BRINK)
    table.seven(unless={0, 1})
    table.tap("Undo a 7")
    table.read()
    table.holds(27, 6)


def a_win_on_a_card_at_the_brink(table):
    table.begin(2, BRINK)
    table.seven(unless={0, 1})
    table.tap("Pacardy card for Red")
    table.read()
    table.tap("Red won the hand", "A Pacardy card")
    table.take_pot()
    table.read()
    table.holds(244, 6)


def a_missed_seven_that_ends_the_game_until_a_card_is_marked(table):
    table.begin(2, BRINK)
    table.missed_seven({0: 7})
    table.tap("Score sheet", table.pad.gap(1, 0), "Add a 7 here")
    table.tap(table.pad.cell(1, 20, "Green"))
    table.screen.tap("Back to the game")
    table.read()
    table.holds(20, 6)


def a_card_that_is_found_after_the_pot_was_given(table):
    table.begin(2, BRINK)
    table.seven(unless={1})
    table.service.wait(30)
    table.tap("No card")
    if table.by_the_screen:
        table.take_pot()
    table.tap("Score sheet", table.pad.cell(1, 20, "Green"))
    table.screen.tap("Back to the game")
    table.read()
    table.holds(20, 6)


def a_winner_who_was_not_tapped(table):
    table.begin(3)
    table.seven()
    play(table.service, "5")
    if not table.by_the_screen:
        table.pay(0, -table.pot)
    table.seven(unless={0, 1, 2})
    if not table.by_the_screen:
        table.pay_by_the_dice({0: 1, 1: 1, 2: 1})
    play(table.service, "6")
    table.tap("Score sheet", table.pad.gap(1, 1), table.pad.choice("Red", under="hand end here"))
    table.screen.tap("Back to the game")
    if table.by_the_screen:
        table.take_pot()
    table.read()
    table.holds(126, 123, 123)


def a_second_false_seven_after_a_refund_with_no_tap_on_done(table):
    table.begin(3, "7 7")
    for _ in range(2):
        table.seven(unless={0, 1, 2})
        table.tap("Undo a 7")
        table.read()
    table.even_up()
    table.holds(122, 122, 122)


@pytest.mark.parametrize("by_the_screen", [True, False], ids=["by the screen", "by the dice"])
def test_the_words_alone_put_the_money_right(tablet, service, by_the_screen):
    for evening in (
        a_missed_seven_with_a_card_on_it,
        a_card_that_is_tapped_and_undone,
        a_false_seven_at_the_brink,
        a_win_on_a_card_at_the_brink,
        a_missed_seven_that_ends_the_game_until_a_card_is_marked,
        a_card_that_is_found_after_the_pot_was_given,
        a_winner_who_was_not_tapped,
        a_second_false_seven_after_a_refund_with_no_tap_on_done,
    ):
        evening(Ledger(tablet, service, by_the_screen))
