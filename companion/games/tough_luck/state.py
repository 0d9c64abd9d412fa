"""Tough Luck's state holds only what the whole table can see. It is stored as it is."""

from typing import Literal, NamedTuple

from msgspec import Struct

from companion.games.forms import Count
from companion.games.rules import Game, Options

DECK = 58
_MOST_FOR_ONE_DECK = 4
_TABLE_CARDS = {2: 8, 3: 6, 4: 4, 5: 8, 6: 6, 7: 5, 8: 4}

Special = Literal["reverse", "reset", "restart"]
Place = Literal["hand", "face_up", "face_down"]


class ToughLuckOptions(Options, frozen=True, kw_only=True):
    referee: bool = False
    phones: bool = False
    """The players enter their own cards. Otherwise the table's screen has the pad."""
    table_cards: Count | None = None
    clear_plays_again: bool = False


class Deal(NamedTuple):
    """The cards `aside` are those that would not go round. The rest are counted for one player."""

    decks: int
    each: int
    aside: int
    face_down: int
    face_up: int
    hand: int


def deal_for(players: int, table_cards: int | None = None) -> Deal:
    decks = 1 if players <= _MOST_FOR_ONE_DECK else 2
    each, aside = divmod(decks * DECK, players)
    laid = _TABLE_CARDS[players] if table_cards is None else table_cards
    return Deal(decks, each, aside, laid, laid, each - 2 * laid)


class Cards(Struct, frozen=True, forbid_unknown_fields=True):
    hand: Count
    face_up: Count
    face_down: Count

    @property
    def total(self) -> int:
        return self.hand + self.face_up + self.face_down

    @property
    def place(self) -> Place:
        """Their next play comes from this place."""
        return "hand" if self.hand else "face_up" if self.face_up else "face_down"


class LastPlay(Struct, frozen=True):
    """A pick-up has no `card`. The cards `taken` left the pile, for a hand or out of the game."""

    player: int
    card: int | Special | None
    count: int
    outcome: Literal["played", "cleared", "picked_up"]
    blind: bool = False
    taken: int = 0
    screen: str | None = None
    """This screen entered it, so a tap on any other may be a repeat."""


class ToughLuck(Game, frozen=True, kw_only=True):
    """Without a referee, all but the direction and the ending stay as they were dealt."""

    options: ToughLuckOptions
    players: tuple[Cards, ...]
    turn: int
    direction: int = 1
    to_beat: int | None = None
    run: int = 0
    """This many cards of the number to beat lie on top of the pile."""
    pile: int = 0
    last: LastPlay | None = None
    before_last: "ToughLuck | None" = None
    """This is the game before the latest play, if that play could have had more cards."""
    over: bool = False
    winners: tuple[int, ...] = ()

    @property
    def deal(self) -> Deal:
        return deal_for(len(self.names), self.options.table_cards)

    @property
    def discarded(self) -> int:
        return self.deal.each * len(self.names) - self.pile - sum(p.total for p in self.players)
