"""The search runs the finder over a picture's levels, from large dice down to small ones."""

import math

from companion.vision import inference
from companion.vision.candidates import Candidate, examine
from companion.vision.detections import LARGEST, SMALLEST, Detection
from companion.vision.pyramid import Pyramid

_CLEARLY_A_DIE = 4.0  # These are log-odds.
_MOST_DETECTIONS = 80  # Only this many are looked at in one level.
_FAINT, _MOST_FAINT = -0.6, 4  # A patterned cloth has hundreds of detections below these log-odds.
_ALWAYS_SCANNED, _NEVER_SCANNED = 480, 1100  # These are pixels on the long side of a level.
_SCANNED_WHOLE = 720  # In a larger picture, dice that need the finest level are beyond the reader.
_SMALLEST_NEIGHBOUR = 0.55  # No die on a table is smaller than this share of another.


class Search:
    """It runs as it is made. With a die's size, it scans only the one level that suits it."""

    def __init__(self, pyramid: Pyramid, die_size: float | None) -> None:
        self._pyramid = pyramid
        self.candidates: list[Candidate] = []
        self.overflowed = False
        """This says that the picture has more likely dice than were looked at."""
        for halvings in _levels(pyramid, die_size):
            level, zoom = pyramid.level(halvings), 2**halvings
            smallest = min((die.size for die in self._clear_dice()), default=0.0)
            covered = smallest * _SMALLEST_NEIGHBOUR >= SMALLEST * zoom * 2
            if covered and max(level.shape) > _ALWAYS_SCANNED:
                break
            self._examine(sorted(inference.detect(level, zoom), reverse=True))

    def _clear_dice(self) -> list[Candidate]:
        return [c for c in self.candidates if c.log_odds > _CLEARLY_A_DIE]

    def _examine(self, detections: list[Detection]) -> None:
        """Looks at the strong detections first, since the dice among them rule faint ones out."""
        self.overflowed |= any(left.log_odds > 0 for left in detections[_MOST_DETECTIONS:])
        detections = detections[:_MOST_DETECTIONS]
        strong = self._unexplained([d for d in detections if d.log_odds >= _FAINT])
        self.candidates += examine(self._pyramid, strong)
        faint = self._unexplained([d for d in detections if d.log_odds < _FAINT])[:_MOST_FAINT]
        if sizes := [die.size for die in self._clear_dice()]:
            faint = [d for d in faint if any(_SMALLEST_NEIGHBOUR < s / d.size < 1.5 for s in sizes)]
        self.candidates += examine(self._pyramid, faint)

    def _unexplained(self, detections: list[Detection]) -> list[Detection]:
        """Returns the new detections. One that repeats a candidate adds to its evidence."""
        clear, new = self._clear_dice(), []
        for detection in detections:
            if same := next((c for c in self.candidates if _is_again(c, detection)), None):
                same.finder_log_odds = max(same.finder_log_odds, detection.log_odds)
            elif not any(die.overlaps(detection) for die in clear):
                new.append(detection)
        return new


def _is_again(candidate: Candidate, detection: Detection) -> bool:
    near = math.dist(candidate.centre, detection.centre) < 0.3 * candidate.size
    return near and 0.7 < detection.size / candidate.size < 1.4


def _levels(pyramid: Pyramid, die_size: float | None) -> range:
    long, short = max(pyramid.width, pyramid.height), min(pyramid.width, pyramid.height)
    if die_size:
        best = max(0, math.ceil(math.log2(die_size / (LARGEST * 0.87))))
        return range(best, best - 1, -1)
    finest = max(int(long > _SCANNED_WHOLE), math.ceil(math.log2(long / _NEVER_SCANNED)))
    return range(int(math.log2(max(short, LARGEST) / LARGEST)), finest - 1, -1)
