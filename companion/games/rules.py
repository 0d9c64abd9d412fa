"""Says what a game must offer for the table to run it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from companion.errors import IllegalError
from companion.games.forms import Action, Form, SeatNumber
from companion.games.reports import Report

Json = dict[str, Any]


class Options(Form, frozen=True, kw_only=True):
    """Every game has these options."""

    dealer: SeatNumber = 0


class Game(Struct, frozen=True, kw_only=True):
    """This is a game's whole state."""

    names: tuple[str, ...]
    trail: tuple[Any, ...] = ()
    """The part that grows. The log stores only how its end has changed, so a long game costs no
    more than a short one. An entry may be kept in place only if all before it are kept too."""


G = TypeVar("G", bound=Game)


class Moment(Struct, frozen=True):
    """A moment says where an action or a report came from, and when."""

    source: str = "manual"
    time: float = 0.0
    """Seconds on a clock that never goes back."""
    watching_since: float = 0.0
    """The time from which the reporting sensor has watched the dice without a break."""


class Step(Struct, Generic[G], frozen=True):
    """A step gives the next state, and says how the table is to treat the change."""

    game: G
    text: str = ""
    """What happened, in words that can follow "Undo"."""
    undoable: bool = True
    revises: bool = True
    """Whether a tap made before the change may mean something else after it."""
    mends: bool = False
    """Whether it changes what people may have acted on, so that they must settle up."""
    observation: bytes | None = None
    """What `Rules.rewind` needs to keep this change when the actions around it are undone."""
    question: int | None = None
    """The question that the report's picture belongs to."""


def passive_step(game: G, observation: bytes | None = None) -> Step[G]:
    """A step that is no action: it can't be undone, and makes no tap stale."""
    return Step(game, undoable=False, revises=False, observation=observation)


class Signals(Struct, frozen=True):
    """Signals say what a game means for the devices around the table."""

    rolling: bool = False
    """Whether throws count just now."""
    tally: int = 0
    """How many of the panel's lamps are lit."""
    rolls: int = 0
    press: Json | None = None
    """The action of the panel's large button."""
    hold: tuple[Json, ...] | None = None
    """The actions of a long press. None starts a new game."""


class Rules(ABC, Generic[G]):
    """A game's rules are functions of immutable state."""

    kind: ClassVar[str]
    title: ClassVar[str]
    options: ClassVar[type[Options]]
    actions: ClassVar[tuple[type[Action], ...]]
    state: type[G]

    @abstractmethod
    def start(self, names: tuple[str, ...], options: Any) -> G: ...

    @abstractmethod
    def check(self, game: G, action: Any) -> None:
        """Raises MalformedError if the action can't fit this game at any time."""

    @abstractmethod
    def apply(self, game: G, action: Any, moment: Moment) -> Step[G]:
        """Raises IllegalError if the action is against the rules just now."""

    @abstractmethod
    def view(self, game: G) -> Json:
        """What the screens get. It has at least `phase`, `dealer`, `players` and `winners`."""

    @abstractmethod
    def scores(self, game: G) -> list[str]:
        """Each seat's standing in a word or two, for the history."""

    def points(self, game: G) -> list[int | None]:
        """The number in each of `scores`, for a spreadsheet."""
        return [None] * len(game.names)

    def unit(self, game: G) -> str:
        """What `points` counts, as a plural noun."""
        return ""

    def went_home(self, game: G) -> list[int]:
        """The seats that left before the end."""
        return []

    def correct_winner(self, game: G, seat: int) -> Step[G]:
        """Names another winner of a finished game."""
        raise IllegalError(
            f"The winner of {self.title} follows from its score, and can't be chosen."
        )

    def guide(self) -> Json:
        """What the pages need to explain the game before it starts."""
        return {}

    def story(self, game: G) -> Json:
        """What the history draws of a game."""
        return {}

    # A game without dice leaves the rest as it is.

    def signals(self, game: G) -> Signals:
        return Signals()

    def on_report(self, game: G, report: Report, moment: Moment) -> Step[G]:
        """Takes in what a sensor saw."""
        return passive_step(game)

    def rewind(self, game: G, to: G, observations: Sequence[bytes], *, undoing: bool) -> G:
        """The state `to`, with what has been observed since."""
        return to

    def questions(self, game: G) -> list[Json]:
        return []

    def due(self, game: G) -> int | None:
        """The id of the roll that people are to pay for just now."""
        return None

    def rolls(self, game: G) -> list[Json]:
        """The standing rolls, in the order of play."""
        return []

    def settle(self, before: G, after: G) -> str | None:
        """How to bring the real table in line with a mend."""
        return None

    def covered(self, before: G, after: G) -> bool:
        """Whether a mend changed money that a later recount has already put right."""
        return False
