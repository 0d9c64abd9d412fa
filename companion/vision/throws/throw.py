"""Defines the throw, which is what the tracker reports."""

from dataclasses import dataclass

from companion.vision.reading import Picture


@dataclass(frozen=True)
class Throw:
    """A throw is a set of dice that came to rest, either read for sure or in doubt."""

    time: float
    number: int
    """A sure throw with the number of an unsure one is that throw, now understood."""
    dice: tuple[int, ...]
    """These are the top faces, ascending, or the best guess at them."""
    reason: str | None = None
    """The reason says why the throw is unsure."""
    certain: tuple[int, ...] = ()
    """An unsure throw had these faces in any case."""
    crop: Picture | None = None
    """The crop shows the dice of an unsure throw."""

    @property
    def sure(self) -> bool:
        return self.reason is None
