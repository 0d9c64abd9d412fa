"""Keeps the trial throws of the camera's set-up apart from the game."""

from collections.abc import Callable

from companion.games.rules import Json

_THROWS = 3
_PAGE_SECONDS = 5.0  # The camera page says several times a second that it is showing the trial.
_SCRIPT_SECONDS = 60.0  # A program that begins a trial says so only once.


class Trial:
    """A throw is only a trial while someone is looking: most tables never open the camera page."""

    def __init__(self, ticks: Callable[[], float]) -> None:
        self._ticks = ticks
        self._results: dict[str | None, Json] = {}
        self._shown_until = self._begun_until = ticks()
        self._last_tried: str | None = None

    @property
    def results(self) -> list[Json]:
        """These are the first three throws since the trial began."""
        return list(self._results.values())

    def clear(self) -> None:
        self._results = {}

    def begin(self) -> None:
        self._begun_until = self._ticks() + _SCRIPT_SECONDS

    def note_page(self, *, showing: bool) -> None:
        now = self._ticks()
        self._shown_until, self._begun_until = now + _PAGE_SECONDS * showing, now

    def take(self, throw: str | None, result: Callable[[], Json]) -> bool:
        """Notes a throw by its name, and says whether it was thrown as a trial.

        A second report of a throw takes the place of the first.
        """
        now, has_room = self._ticks(), len(self._results) < _THROWS
        if has_room or throw in self._results:
            self._results = self._results | {throw: result()}
        if now < self._shown_until or (has_room and now < self._begun_until):
            self._last_tried = throw
        return throw == self._last_tried
