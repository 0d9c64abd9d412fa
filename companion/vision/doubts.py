"""Names each doubt about a reading or a throw. Its reason and its advice are made here alone."""

from enum import StrEnum
from typing import Self

_IN_VIEW = "Get all of the lid in view."
_TOGETHER = "Throw both dice together, and get all of the lid in view."
_MARK = "Mark the rolling area, so that cards and coins lie outside it."
_OTHER_DICE = "Take the other dice out of view."
_ROLL_CLEAR = "Throw again, and let the dice roll clear of your hand."
_APART = "Throw again, so that both dice lie flat and apart."


class Doubt(StrEnum):
    """A doubt is also the string of its reason, which is how the Python API hands it out."""

    advice: str
    """This sentence says what would make the next throw surer."""

    def __new__(cls, reason: str, advice: str = "") -> Self:
        doubt = str.__new__(cls, reason)
        doubt._value_, doubt.advice = reason, advice
        return doubt

    # The reader has these about one picture.
    CUT_OFF = "a die is cut off by the edge of the picture", _IN_VIEW
    MAY_BE_A_DIE = "something there may be a die", _MARK
    STRAY_PIPS = "some pips belong to no die", _MARK
    TOO_SMALL = "the dice are too small in the picture", "Bring the camera closer."
    HIDDEN = "a die is partly hidden", _ROLL_CLEAR
    COCKED = "a die is not lying flat", _APART
    STACKED = "a die lies on another", _APART
    GLARE = "glare or poor light hides part of a face", "Move the lamp further to one side."
    ILLEGIBLE = "the pips on a die can't be made out", "Add a lamp, off to one side."
    COUNTLESS = "there are too many dice to read them all", _OTHER_DICE

    # The tracker has these about a throw.
    UNREADABLE = (
        "something landed that can't be read",
        "Use plain dice, and a lid of another colour.",
    )
    TOO_MANY = "{dice} dice are in view", _OTHER_DICE
    TOO_FEW = "only {dice} dice were seen", _IN_VIEW
    ONE_IN_VIEW = "only one die is in view", _TOGETHER
    ONE_THROWN = "only one die was thrown", _TOGETHER
    IN_HAND = "the dice may be in a hand", _ROLL_CLEAR
    ONLY_MOVED = "the dice may only have been moved", _ROLL_CLEAR
    NOT_SEEN_TO_ROLL = "the dice were not seen to roll", _ROLL_CLEAR
    NOT_STILL = "the dice did not lie still", "Leave the dice for a moment before you take them."

    def reason(self, dice: int) -> str:
        """Returns the reason in a player's words, some of which name a number of dice."""
        return self.value.format(dice=dice)
