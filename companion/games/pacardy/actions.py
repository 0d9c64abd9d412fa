"""Gives the form of each of Pacardy's actions."""

from typing import Annotated

from msgspec import Meta

from companion.errors import MalformedError
from companion.games.forms import Action, Count, EndGame, Form, SeatNumber, check_seat
from companion.games.pacardy.state import Pacardy

Face = Annotated[int, Meta(ge=1, le=6)]
Id = Annotated[int, Meta(ge=1)]
IdOrStart = Annotated[int, Meta(ge=0)]


class GivesRoll(Action, frozen=True, kw_only=True):
    """An action of this kind gives a roll, as dice or as a total."""

    dice: tuple[Face, Face] | None = None
    total: Annotated[int, Meta(ge=2, le=12)] | None = None

    def __post_init__(self) -> None:
        self._need_one({})

    def _need_one(self, instead: dict[str, bool]) -> None:
        given = {"dice": self.dice is not None, "total": self.total is not None, **instead}
        if sum(given.values()) != 1:
            raise ValueError("Give exactly one of " + ", ".join(f"`{name}`" for name in given))

    @property
    def sum(self) -> int:
        return self.total or sum(self.dice or ())


class StartHand(Action, frozen=True, tag="start_hand"):
    """A player ends the dealing, and has some of the uncounted rolls counted."""

    count: Count = 0
    from_roll_id: Id | None = None
    """Counting starts at this uncounted roll, however many have followed it by now."""
    all: bool = False
    """Every uncounted roll is counted, and every doubt is asked about."""
    call: bool = False
    """If the newest counted roll is a 7, it is paid now rather than owed."""


class NotStarted(Action, frozen=True, tag="not_started"):
    """A player says that the uncounted rolls were no part of a hand."""


class EnterRoll(GivesRoll, frozen=True, tag="roll"):
    """A player enters a roll by hand."""

    another: bool = False
    guard: bool = False
    """A 7 is refused if it may be a second person's tap for the same throw."""


class PlayPacardy(Action, frozen=True, tag="pacardy"):
    """A player says whether a seat covered a 7 with a card."""

    player: SeatNumber
    played: bool = True
    roll_id: Id | None = None


class NoCard(Action, frozen=True, tag="no_card"):
    """A player says that nobody whom the open 7 broke has a Pacardy card."""


class WinHand(Action, frozen=True, tag="win_hand"):
    """A player ends the hand, and says which seat takes the pot."""

    player: SeatNumber | None = None
    by_pacardy: bool = False
    after_roll_id: IdOrStart | None = None


class CorrectWin(Action, frozen=True, tag="correct_win"):
    """A player changes who won the last finished hand, or how, or says that nobody had."""

    player: SeatNumber | None = None
    by_pacardy: bool | None = None
    strike: bool = False

    def __post_init__(self) -> None:
        if self.strike == (self.player is not None or self.by_pacardy is not None):
            raise ValueError("Give `player` or `by_pacardy`, or else `strike`")


class Correct(GivesRoll, frozen=True, tag="correct"):
    """A player rewrites or removes a roll of this hand."""

    roll_id: Id
    strike: bool = False

    def __post_init__(self) -> None:
        self._need_one({"strike": self.strike})


class InsertRoll(GivesRoll, frozen=True, tag="insert_roll"):
    """A player adds a roll that was missed."""

    after_roll_id: IdOrStart


class Answer(GivesRoll, frozen=True, tag="answer"):
    """A player answers a sensor's question."""

    question: Id
    dismiss: bool = False

    def __post_init__(self) -> None:
        self._need_one({"dismiss": self.dismiss})


class DismissQuestions(Action, frozen=True, tag="dismiss_questions"):
    """A player says that none of the open questions, up to the id `up_to`, was a 7."""

    up_to: Id | None = None


class CoinCounts(Form, frozen=True):
    """A player holds this many coins of each kind."""

    quarters: Count = 0
    dimes: Count = 0
    nickels: Count = 0
    pennies: Count = 0


class EnterCoins(Action, frozen=True, tag="coins"):
    """A player says which coins they really hold."""

    player: SeatNumber
    coins: CoinCounts


class Adjust(Action, frozen=True, tag="adjust"):
    """The players say how much each seat really holds."""

    cents: tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...]
    short: bool = False
    """The count of a finished game may go on with money missing."""


class Leave(Action, frozen=True, tag="leave"):
    """A player goes home with their money."""

    player: SeatNumber


class PlayOn(Action, frozen=True, tag="play_on"):
    """A player says that nobody won the hand during the lull."""


class Settled(Action, frozen=True, tag="settled"):
    """A player says that what was owed has been moved, or never had to be."""


class TallyOnly(Action, frozen=True, tag="tally_only"):
    """A player tells the table to stop following the money, for the rest of the game."""


ALL = (
    *(StartHand, NotStarted, EnterRoll, PlayPacardy, NoCard, WinHand, PlayOn),
    *(CorrectWin, Correct, InsertRoll, Answer, DismissQuestions, Settled),
    *(EnterCoins, Adjust, Leave, TallyOnly, EndGame),
)


def check(game: Pacardy, action: Action) -> None:
    players = len(game.names)
    check_seat(getattr(action, "player", None), players)
    if isinstance(action, Adjust) and len(action.cents) != players:
        raise MalformedError(f"`cents` needs one number for each of the {players} seats.")
    if isinstance(action, WinHand) and action.player is None and game.options.money:
        raise MalformedError("`player` must say who takes the pot.")
    if isinstance(action, StartHand):
        ways = (action.count, action.from_roll_id, action.all)
        if sum(map(bool, ways)) > 1:
            raise MalformedError("Give only one of `count`, `from_roll_id` and `all`.")
