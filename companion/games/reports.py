"""A report is what a sensor tells the table."""

from msgspec import Struct

Dice = tuple[int, int]


class Report(Struct, frozen=True, kw_only=True):
    """A report gives one throw as a sensor saw it: sure if it has `dice`, or else a doubt."""

    source: str
    """`camera` or `tray`."""
    dice: Dice | None = None
    guess: Dice | None = None
    """A doubt's best guess."""
    reason: str = ""
    """Why it is a doubt, in a player's words."""
    totals: frozenset[int] | None = None
    """The totals that a doubtful throw may have had. None allows any."""
    throw: str | None = None
    """The sensor's own name for the throw. A later report under the same name replaces a doubt
    that is still open, and counts nothing if the throw is already counted."""
    id: str | None = None
    """Makes a repeat harmless: a report with a known id is ignored, also after a restart."""
    picture: bytes | None = None
    """A JPEG to show with a doubt."""
