"""Remembers how the dice lay at the last verdict, and gathers the evidence for the next."""

import math
from collections.abc import Sequence

from companion.vision.reading import Die, Point
from companion.vision.throws import tuning
from companion.vision.throws.arrival import arrival_of, is_in_hand
from companion.vision.throws.pickup import Pickup
from companion.vision.throws.resting import RestingDice
from companion.vision.throws.verdict import Arrival, DieEvidence, Evidence, Handling, LayoutChange


class Layout:
    """A layout is how the resting dice lay as it was made. Later dice are judged against it."""

    def __init__(self, resting: RestingDice, faces: tuple[int, ...]) -> None:
        then = resting.history.now
        self.dice, self.faces = list(resting.dice), faces
        self.time, self._table = then.time, then.picture
        self.pickup = Pickup(resting, then, self.dice)
        self._history, self._resting = resting.history, resting
        self._is_first = len(resting.history.thumbnails) == 1
        self._evidence: dict[Die, DieEvidence] = {}

    def evidence(self, expected: int, *, spare_known: bool) -> Evidence:
        """Returns what is known about the dice that are at rest now."""
        dice = self._resting.dice
        # Each die is looked back on once, while the thumbnails still show its arrival.
        self._evidence = {die: self._evidence.get(die) or self._look_back(die) for die in dice}
        return Evidence(
            tuple(self._evidence[die] for die in dice),
            expected,
            self.faces,
            change_between(self.dice, dice),
            self.pickup.of_at_least(min(expected, len(self.faces))),
            spare_known,
        )

    def _look_back(self, die: Die) -> DieEvidence:
        place = self._resting.place_of(die)
        others = [self._resting.place_of(other) for other in self._resting.dice if other != die]
        arrival = arrival_of(place, others, self._history, self.time)
        lying = (old for old in self.dice if self.pickup.of(old) is not Handling.AWAY)
        if arrival is not Arrival.ROLLED and any(is_same_die(old, die) for old in lying):
            return DieEvidence(die.value, Arrival.STAYED, die.doubt)
        in_hand = is_in_hand(place, others, self._history, self._table)
        if self._is_first and arrival is Arrival.ROLLED:
            in_hand = False  # The first picture may have a hand in it, where there now is none.
        return DieEvidence(die.value, arrival, die.doubt, in_hand)


def is_same_die(first: Die, second: Die, shift: Point = (0, 0)) -> bool:
    """Says whether two readings can be of one die, moved by `shift` and not turned over."""
    moved = (first.centre[0] + shift[0], first.centre[1] + shift[1])
    same_face = first.value == second.value or bool(first.doubt or second.doubt)
    reach = tuning.SAME_PLACE * max(first.size, second.size)
    return same_face and math.dist(moved, second.centre) < reach


def change_between(before: Sequence[Die], now: Sequence[Die]) -> LayoutChange:
    """Says whether each die that is clearly read lies as one lay before, and none is missing."""
    clear = [die for die in now if not die.doubt]

    def fits(shift: Point) -> bool:
        kept = all(
            any(is_same_die(old, new, shift) for new in now) for old in before if not old.doubt
        )
        return kept and all(any(is_same_die(old, new, shift) for old in before) for new in clear)

    if not clear:
        return LayoutChange.OTHER
    if fits((0, 0)):
        return LayoutChange.NONE
    x, y = clear[0].centre
    shifts = ((x - old.centre[0], y - old.centre[1]) for old in before)
    return LayoutChange.SHIFTED if len(now) > 1 and any(map(fits, shifts)) else LayoutChange.OTHER
