"""Counts the taps that whole four-player games take, through the real pages in Chromium.

Simulated players hold cards from a shuffled deck and play by the printed rules. They tap for a
Pacardy card, for a hand's winner and, with no tray, for a 7. Whenever the screen waits for an
answer, they give the true one. They keep their own money, which the screen must show at the end
of every hand.
"""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from benchmarks.figures import Figure
from harness.chromium import chromium, open_page
from harness.clocked import ClockedService
from harness.screen import Screen
from harness.tray import Tray

_NAMES = ("Ann", "Bo", "Cy", "Dee")
_PACARDY = 7  # No number card is a 7, so that stands for the Pacardy card.
_DECK = [n for n in range(2, 13) if n != _PACARDY] * 5 + [_PACARDY] * 6
"""The box does not say how many of each card it holds, so this is a guess that makes 56."""
_ROLL_SECONDS, _DEAL_SECONDS = 6, 60
_UNREAD = 0.01  # The tray cannot read this share of its rolls.
_GAMES = 5
_COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => clicks++, true)"
_CURRENT = """async (version) => {
    const {live} = await import("/static/core/live.js");
    while (live.state.version < version) await new Promise((wake) => setTimeout(wake, 5));
    await new Promise(requestAnimationFrame);
    return (document.querySelector("dialog[open] h2") ?? document.querySelector(".prompt h2"))
        ?.textContent ?? "";
}"""


class Family:
    """Four players sit at one tablet, with their cards and their own count of the money."""

    def __init__(self, screen: Screen, service: ClockedService, tray: Tray | None, seed: int):
        self._screen, self._service, self._tray = screen, service, tray
        self._random = random.Random(seed)
        self.taps: Counter[str] = Counter()
        self.sevens = self.rolls = self.hands = 0
        self._cents, self._pot = [125] * len(_NAMES), 0
        self._cards: dict[int, list[int]] = {}
        """Each player who is not broke holds these cards."""
        self._last_total = 0

    def play_game(self) -> None:
        self._cents, self._pot = [125] * len(_NAMES), 0
        dealer = self._service.game["dealer"]
        while all(self._cents):
            self._play_hand(dealer)
            self._screen.shows_money(*self._cents)
            dealer = (dealer + 1) % len(_NAMES)
        expect(self._screen.button("Rematch")).to_be_visible()

    def _play_hand(self, dealer: int) -> None:
        deck, seats = self._random.sample(_DECK, len(_DECK)), len(_NAMES)
        self._cards = {seat: deck[seat::seats] for seat in range(seats)}
        self._service.wait(_DEAL_SECONDS)
        self.hands += 1
        turn, sevens = (dealer + 1) % seats, 0
        while len(self._cards) > 1 and all(self._cards.values()):
            total, richest = self._roll(), max(self._cents)
            if total == _PACARDY:
                sevens += 1
                before = list(self._cents)
                self._pay(min(sevens, 7))
                if not self._cards:
                    return self._share([n for n in range(seats) if before[n] == richest], dealer)
            elif total in self._cards[turn]:
                self._cards[turn].remove(total)
                continue
            else:
                self._shed(total, sorted(self._cards, key=lambda seat: (seat - turn) % seats))
            turn = min(self._cards, key=lambda seat: (seat - turn - 1) % seats)
        winner = min(self._cards, key=lambda seat: len(self._cards[seat]))
        if not self._cards[winner]:
            self._tap("winner", f"{_NAMES[winner]} won the hand")
        return self._share([winner], dealer)

    def _shed(self, total: int, seats: list[int]) -> None:
        """Each opponent plays one such card, until somebody has none left."""
        for seat in seats:
            if total in self._cards[seat] and all(self._cards.values()):
                self._cards[seat].remove(total)

    def _roll(self) -> int:
        dice = self._random.randint(1, 6), self._random.randint(1, 6)
        self._last_total = total = sum(dice)
        self.rolls += 1
        self.sevens += total == _PACARDY
        self._service.wait(_ROLL_SECONDS)
        if self._tray:
            started = self._service.game["phase"] == "playing"
            self._tray.roll(None if started and self._random.random() < _UNREAD else dice)
            self._answer()
        elif total == _PACARDY:
            self._tap("7", "7")
        return total

    def _pay(self, price: int) -> None:
        holders = [seat for seat, cards in self._cards.items() if _PACARDY in cards]
        last = next((seat for seat in holders if len(self._cards[seat]) == 1), None)
        for seat in holders if last is None else [last]:
            self._cards[seat].remove(_PACARDY)
            self._tap("card", f"Pacardy card for {_NAMES[seat]}")
        for seat in set(self._cards) - set(holders) if last is None else ():
            paid = min(price, self._cents[seat])
            self._cents[seat] -= paid
            self._pot += paid
            if not self._cents[seat]:
                del self._cards[seat]

    def _share(self, winners: list[int], dealer: int) -> None:
        each, odd = divmod(self._pot, len(winners))
        for place, seat in enumerate(sorted(winners, key=lambda s: (s - dealer - 1) % len(_NAMES))):
            self._cents[seat] += each + (place < odd)
        self._pot = 0
        self._answer(at_the_end=True)

    def _tap(self, kind: str, label: str) -> None:
        self.taps[kind] += 1
        asks = kind == "winner" and self._service.game["phase"] == "dealing"
        version = self._service.state["version"]
        self._screen.tap(label)
        if asks:
            self._tap("question", "Hand ")
        page = self._screen.page
        while (
            self._service.state["version"] == version and not page.locator("dialog[open]").count()
        ):
            page.wait_for_timeout(10)
        if kind in ("7", "winner"):
            self._answer()

    def _answer(self, *, at_the_end: bool = False) -> None:
        """Answers for as long as the screen asks something."""
        seven = self._last_total == _PACARDY
        answers = {
            "Has the hand started?": "Yes, count ",
            "What was that roll?": "A 7" if seven else "Not a 7",
            "With which card?": "A Pacardy card" if seven else "A number card",
            "Any Pacardy card?": "No card" if at_the_end else None,
        }
        while True:
            title = self._screen.page.evaluate(_CURRENT, self._service.state["version"]).strip()
            if label := answers.get(title):
                self._tap("question", label)
                expect(self._screen.page.locator("dialog[open]")).to_have_count(0)
            elif self._screen.page.locator(".prompt.owed").count():
                self._tap("done", "Done")
            else:
                return


def play(games: int, *, with_tray: bool, seed: int = 1) -> tuple[Family, int]:
    """Plays some whole games. Also gives the number of taps that the page itself saw."""
    with TemporaryDirectory() as folder, chromium() as browser, ExitStack() as closer:
        tray = closer.enter_context(closing(Tray())) if with_tray else None
        service = ClockedService(Path(folder), *(("--tray", tray.port) if tray else ()))
        closer.callback(service.kill)
        screen = Screen(open_page(browser, service, reduced_motion="reduce"))
        screen.tap("Add a player")
        for seat, name in enumerate(_NAMES, 1):
            screen.fill(f"Player {seat}", name)
        family, clicks = Family(screen, service, tray, seed), 0
        screen.page.evaluate(_COUNT_CLICKS)
        for game in range(games):
            screen.tap("Rematch" if game else "Start the game")
            screen.shows_money(*[125] * len(_NAMES))
            screen.page.evaluate("clicks = 0")
            family.play_game()
            clicks += screen.page.evaluate("clicks")
        return family, clicks


def measure() -> Iterator[Figure]:
    expect.set_options(timeout=20_000)
    for name, with_tray in (("a tray", True), ("no sensor", False)):
        family, clicks = play(_GAMES, with_tray=with_tray)
        taps = family.taps
        played = f"{family.hands} hands, {family.rolls} rolls, {family.sevens} sevens"
        yield Figure(f"Taps in {_GAMES} games with {name}", clicks, detail=played)
        for kind, words in (
            ("7", "for a 7"),
            ("card", "for a Pacardy card"),
            ("winner", "for a hand's winner"),
            ("question", "for a question"),
            ("done", "for Done, once a 7 has been given back"),
        ):
            yield Figure(f"  {words}", taps[kind])
        yield Figure("  for anything else", clicks - taps.total(), 0)
