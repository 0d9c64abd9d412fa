"""Turns a camera's frames into throws, on the frames' own clock.

Dice are not followed while they move. `motion` waits on thumbnails until something is still,
`resting` reads the dice there, and `arrival` looks back to see how each got there. `pickup` and
`layout` say what became of the last throw. `verdict` decides, and `counter` announces that once
its wait is over. `blindness`, `pace` and `view` notice a camera that loses throws. `tracker` joins
them all, and `tuning` has their numbers.
"""

from companion.vision.doubts import Doubt
from companion.vision.throws.blindness import Blindness
from companion.vision.throws.setup import Area, TrackerSetup
from companion.vision.throws.throw import Throw
from companion.vision.throws.tracker import State, Tracker
from companion.vision.throws.verdict import Outcome, Verdict

__all__ = [
    "Area",
    "Blindness",
    "Doubt",
    "Outcome",
    "State",
    "Throw",
    "Tracker",
    "TrackerSetup",
    "Verdict",
]
