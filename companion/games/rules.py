"""What a game must offer for the Table to run it."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from companion.games.forms import Action, Form, SeatNumber
from companion.games.reports import Report
from companion.games.rows import NO_CHANGE, Edit, Json, Row
from companion.words import Message

if TYPE_CHECKING:
    from companion.games.game import Game

S = TypeVar("S")


class Options(Form, frozen=True, kw_only=True):
    """Each game adds its own."""

    dealer: SeatNumber = 0


class Context(Struct, frozen=True):
    """All that the rules may know of clocks and devices."""

    source: str = "manual"
    time: float = 0.0
    awake: float = 0.0
    """Nothing was watched before this time, since the app was off or idle."""
    sensors: Mapping[str, float] = {}
    """Since when each sensor has been reporting, or infinity while it is not."""
    in_history: bool = False
    """The action corrects the result of a game that may be over."""

    def watching_since(self, sensor: str) -> float:
        return max(self.awake, self.sensors.get(sensor, 0.0))

    @property
    def watched_since(self) -> float:
        """Since when some sensor has been reporting, or infinity if none is."""
        return min(map(self.watching_since, self.sensors), default=inf)


class Signals(Struct, frozen=True):
    """The panel and the camera read these, so that they need know no game."""

    rolling: bool = False
    """Throws count just now."""
    tally: int = 0
    """This many of the panel's lamps are lit."""
    rolls: int = 0
    press: Json | None = None
    """A press of the panel's large button takes this action."""
    hold: tuple[Json, ...] | None = None
    """A long press takes these actions. None starts a new game."""
    hand: int = 0
    """This changes with each new hand or game."""
    seats: tuple[tuple[Json | None, Json | None], ...] = ()
    """The actions of a press and of a long press of each seat's button."""


class Result(Struct, frozen=True):
    """A game's line in the history, by seat."""

    phase: str
    winners: tuple[int, ...]
    points: list[int | None]
    unit: str
    went_home: tuple[int, ...] = ()
    came_late: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()


class Rules(ABC, Generic[S]):
    """S is the game's score. One instance serves every game of its kind, so it keeps no state.

    In a message from here, the arguments `player` and `players` are seats: see `Game.named`.
    """

    kind: ClassVar[str]
    title: ClassVar[str]
    options: ClassVar[type[Options]]
    actions: ClassVar[tuple[type[Action], ...]]
    row: ClassVar[Any]
    """The union of its kinds of row."""
    guide: ClassVar[Json]
    """What the pages need to explain the game before it starts."""
    has_dice: ClassVar[bool] = False

    @abstractmethod
    def start(self, players: int, options: Any) -> S:
        """Returns the score before any row."""

    @abstractmethod
    def score(self, now: S, row: Any) -> tuple[S, Message | None]:
        """Returns the score after one more row, and the reason if that row is void."""

    @abstractmethod
    def edit(self, game: "Game[S]", action: Any, context: Context) -> Edit[Row]:
        """Returns what an action changes, or raises MalformedError or IllegalError."""

    @abstractmethod
    def view(self, game: "Game[S]") -> Json:
        """Returns what the screens get: at least `phase`, `dealer`, `players` and `winners`."""

    @abstractmethod
    def result(self, game: "Game[S]") -> Result: ...

    def signals(self, game: "Game[S]", moment: Json) -> Signals:
        """By default the panel has no part in the game, and does not replace one in play."""
        return Signals(hold=None if game.view["phase"] == "over" else ())

    # A game without dice or money leaves the rest as it is.

    def on_report(self, game: "Game[S]", report: Report, context: Context) -> Edit[Row]:
        return NO_CHANGE

    def follow(self, before: "Game[S]", after: "Game[S]", edit: Edit[Row]) -> Any:
        """Returns `Game.shown`: whatever depends on the order of the edits, not on the rows."""
        return None

    def live(self, game: "Game[S]", context: Context) -> Json:
        """Returns the state's `questions`, `due` and `moment`."""
        return {"questions": [], "due": None, "moment": None}

    def events(self, before: "Game[S]", after: "Game[S]", edit: Edit[Row]) -> list[Json]:
        """Returns what an edit brought about, for hooks. The Table adds `over`."""
        return []

    def story(self, game: "Game[S]") -> Json:
        """Returns the history's `story`, which is its charts, and `rolls`."""
        return {"story": {}, "rolls": []}

    def sheet(self, game: "Game[S]", pictured: Container[int], since: str) -> Json | None:
        return None
