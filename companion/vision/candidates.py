"""A candidate is a detection together with the evidence about it from the face network."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from companion.vision import faces, inference
from companion.vision.detections import Detection
from companion.vision.faces import Floats, Trouble, frame_of
from companion.vision.pips import SIDE, SPAN, count_pips
from companion.vision.pyramid import Pyramid
from companion.vision.reading import Point

_VIEWS = ((0.0, False, 1.0), (0.0, True, 1.0), (0.2, False, 0.9), (-0.2, True, 1.1))
"""These are each look's angle, mirroring and zoom. All stay upright, as photos at a slant are."""
# After each look, a candidate below these log-odds is dropped.
_HOPELESS = (-3.5, -2.5, -2.5, -2.5)
_PLAIN_LOG_ODDS, _PLAIN_RISK, _PLAIN_TROUBLE = 5.0, 0.005, 0.2  # More looks would change nothing.


@dataclass(eq=False)
class Candidate:
    """A candidate's place and size are refined by the first two looks at it."""

    centre: Point
    size: float
    finder_log_odds: float
    top: Point = (0.0, 0.0)
    shape: Floats = field(default_factory=lambda: np.eye(2, dtype=np.float32))
    """This matrix takes a unit square to the top face, in pixels."""
    _looks: int = 0
    _mean: Floats = field(default_factory=lambda: np.zeros(faces.TROUBLE.stop, np.float32))
    _pips: tuple[Point, ...] | None = None

    @property
    def log_odds(self) -> float:
        """These are the log-odds that it is a die, by both networks."""
        return self.finder_log_odds + float(self._mean[faces.IS_DIE])

    @property
    def value(self) -> int:
        return int(self._mean[faces.VALUE].argmax()) + 1

    @property
    def risk(self) -> float:
        """This is the probability, by the face network, that the value is another."""
        return 1 - float(self._mean[faces.VALUE].max())

    @property
    def troubles(self) -> Floats:
        """These are the probabilities of each `Trouble`."""
        return self._mean[faces.TROUBLE]

    @property
    def is_plain(self) -> bool:
        untroubled = self.troubles[Trouble.NONE] > 1 - _PLAIN_TROUBLE
        return self.log_odds > _PLAIN_LOG_ODDS and self.risk < _PLAIN_RISK and bool(untroubled)

    def overlaps(self, other: "Candidate | Detection") -> bool:
        """Says whether two are the same thing, or one is a part of the other."""
        return math.dist(self.centre, other.centre) < 0.55 * max(self.size, other.size)

    def add_look(self, answer: Floats, frame: Floats) -> None:
        """Takes in the face network's answer about the crop that `frame` cut."""
        self._looks += 1
        value, trouble = _softmax(answer[faces.VALUE]), _softmax(answer[faces.TROUBLE])
        self._mean += (np.concatenate([answer[:1], value, trouble]) - self._mean) / self._looks
        if self._looks <= 2:
            xx, xy, yy = answer[faces.SHAPE]
            size = math.hypot(*frame[0])
            self.shape = frame @ np.array([[xx, xy], [xy, yy]]) @ frame.T / size
            self.top = _point(self.centre + frame @ answer[faces.TOP])
            self.centre = _point(self.centre + frame @ answer[faces.CENTRE].clip(-0.3, 0.3))
            self.size = size * math.exp(min(max(answer[faces.LOG_SIZE], -0.3), 0.3))

    def count_pips(self, pyramid: Pyramid) -> tuple[Point, ...]:
        """Returns the top pips that the pip counter finds, if they make a legal face."""
        if self._pips is None:
            places = count_pips(pyramid.cut(self.top, self.shape, SIDE, SPAN))
            self._pips = tuple(_point(self.top + self.shape @ (p.real, p.imag)) for p in places)
        return self._pips


def examine(pyramid: Pyramid, detections: Sequence[Detection]) -> list[Candidate]:
    """Looks at each detection until it is plainly a die, and drops those that plainly are none."""
    kept = [Candidate(each.centre, each.size, each.log_odds) for each in detections]
    undecided = kept
    for (angle, mirrored, zoom), hopeless in zip(_VIEWS, _HOPELESS, strict=True):
        frames = [frame_of(c.size * zoom, angle, mirrored=mirrored) for c in undecided]
        crops = [pyramid.cut(c.centre, frame) for c, frame in zip(undecided, frames, strict=True)]
        for candidate, answer, frame in zip(
            undecided, inference.classify(crops), frames, strict=True
        ):
            candidate.add_look(answer, frame)
        kept = [c for c in kept if c.log_odds > hopeless]
        undecided = [c for c in kept if not c.is_plain]
    return kept


def _softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max())
    return np.asarray(weights / weights.sum(), np.float32)


def _point(place: Floats) -> Point:
    return float(place[0]), float(place[1])
