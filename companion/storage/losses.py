"""Says in sentences what a repair, a backup or a restore could not keep."""

from collections.abc import Collection
from dataclasses import dataclass, field

from companion.games.rules import Json

_MOST_NAMED = 20


@dataclass
class Losses:
    ruined: list[int] = field(default_factory=list)
    """At most the result is left of each of these games."""
    cut_short: dict[int, str] = field(default_factory=dict)
    """These games go on from an earlier step, which is described."""
    maybe_cut_short: dict[int, str] = field(default_factory=dict)
    """Nothing says whether these went on after the step that is described."""
    maybe_changed: list[int] = field(default_factory=list)
    """These are finished, but nothing says whether they were corrected afterwards."""
    settings: bool = False
    maybe_settings: bool = False

    @property
    def marked(self) -> list[int]:
        return [*self.ruined, *self.cut_short, *self.maybe_cut_short]

    def sentences(self) -> list[str]:
        said = [
            *(
                f"Game {game} has gone back to an earlier moment, with {left}."
                for game, left in sorted(self.cut_short.items())
            ),
            *(
                f"Game {game} may have lost its end: it has {left}."
                for game, left in sorted(self.maybe_cut_short.items())
            ),
        ]
        if said:
            said.append("Count the coins or the cards before you play on.")
        if self.ruined:
            said.append(f"Game{_listed(self.ruined)} could not be repaired.")
        if self.maybe_changed:
            said.append(f"Any late correction to game{_listed(self.maybe_changed)} is lost.")
        if self.settings:
            said.append("The settings were lost, with the table code.")
        if self.maybe_settings:
            said.append("The settings may be older ones, so check the table code.")
        return said


def what_is_left(summary: Json, rolls: int) -> str:
    counted = f"{rolls} roll{'s' * (rolls != 1)} and " if rolls else ""
    winners = " and ".join(summary["players"][seat] for seat in summary["winners"])
    return counted + (f"a win for {winners}" if winners else "no winner")


def _listed(games: Collection[int]) -> str:
    """Goes on from the word "game", as in "s 2, 5"."""
    named = ", ".join(map(str, sorted(games)[:_MOST_NAMED]))
    more = f" and {len(games) - _MOST_NAMED} more" if len(games) > _MOST_NAMED else ""
    return f"{'s' * (len(games) > 1)} {named}{more}"
