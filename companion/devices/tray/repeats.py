"""Tells a home-made tray's throws from a sketch that keeps printing the dice that lie there."""

from companion.games.reports import Dice

_PAUSE_SECONDS = 1.5  # Nobody picks up both dice and throws them again in less.
_REPEATING = 5  # This many equal lines in a row show a tray that repeats itself.
_STEADY = 3  # With fewer equal lines in a row, the dice are still tumbling.


class RepeatFilter:
    """The filter turns plain lines into throws.

    Each line is a throw, but one that repeats the last without a pause is held back. A short
    run of those is a script's rolls, and counts once it ends. A long run shows that the tray
    repeats itself. From then on its dice count once, when they are steady.
    """

    def __init__(self) -> None:
        self.repeating = False
        self._dice: Dice | None = None
        self._counted: Dice | None = None
        self._run, self._last_at = 0, 0.0

    def feed(self, dice: Dice, now: float) -> list[Dice]:
        throws = self.flush(now)
        if dice != self._dice:
            throws += self._end_run()
        self._dice, self._run, self._last_at = dice, self._run + 1, now
        self.repeating |= self._run >= _REPEATING
        if self._run == _STEADY and dice != self._counted if self.repeating else self._run == 1:
            self._counted = dice
            throws.append(dice)
        return throws

    def flush(self, now: float) -> list[Dice]:
        """Returns the throws that were held back, once the tray has paused."""
        if self._dice is None or now - self._last_at < _PAUSE_SECONDS:
            return []
        last = [self._dice] if self._dice != self._counted else []
        self._counted = None
        return last + self._end_run()

    def _end_run(self) -> list[Dice]:
        held = [self._dice] * (self._run - 1) if self._dice and not self.repeating else []
        self._dice, self._run = None, 0
        return held
