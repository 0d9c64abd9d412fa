"""The reader reads the dice in one picture, and decides whether to be sure."""

import math
from statistics import median

import numpy as np

from companion.errors import PictureError
from companion.vision.candidates import Candidate
from companion.vision.doubts import Doubt
from companion.vision.faces import Trouble
from companion.vision.pyramid import Pyramid
from companion.vision.reading import Die, Picture, Reading
from companion.vision.search import Search
from companion.vision.stray_pips import faces_without_a_die

# These are log-odds of being a die. Between the two, the reader asks.
_CLUTTER, _DIE = -0.5, 2.0
# These are added if the pip counter agrees on a face, and the last is taken if it does not.
_LEGAL_FACE, _LEGAL_TWO, _LEGAL_ACE, _NO_FACE = 2.5, 1.8, 0.6, 0.5
_COMPANY, _NO_COMPANY = 1.0, 1.5  # The first is added beside a clear die, or else the second taken.
_RISK_COST = 4.0  # This is taken for a value that is sheer guesswork.
# Past this ratio to the size of the clear dice, each step makes a die less likely.
_ODD_SIZE, _ODD_SIZE_COST = 1.35, 10.0
# A wrong value may be this probable if the pip counter agrees, finds no face, or differs.
_RISK_CONFIRMED, _RISK_ALONE, _RISK_DENIED = 0.45, 0.14, 0.02
_TROUBLED = 0.33  # A die is asked about if any trouble is this probable.
# A hard shadow looks like a die beneath, so only a die that another touches is taken for stacked.
# One that hides the other leaves a throw a die short, which is asked about anyway.
_STACKED = 0.6
# Below these pixels a key or a stud looks like a die, and below the second like a clear one.
_SMALLEST_DIE, _SMALLEST_CLEAR_DIE = 20.0, 15.0

_REASONS = {
    Trouble.HIDDEN: Doubt.HIDDEN,
    Trouble.COCKED: Doubt.COCKED,
    Trouble.FAINT: Doubt.GLARE,
}


def read_dice(picture: Picture, *, die_size: float | None = None) -> Reading:
    """Reads the dice in a picture of bytes in OpenCV's order: rows, columns, and blue, green, red.

    `die_size` is their edge in pixels, if that is known. It makes reading quicker.
    """
    if picture.dtype != np.uint8 or picture.shape[2:] != (3,) or not picture.size:
        raise PictureError("A picture must be an array of bytes: rows, columns and three colours.")
    pyramid = Pyramid(picture)
    search = Search(pyramid, die_size)
    likely = _likely(pyramid, search.candidates, die_size)
    dice = [
        _assess(pyramid, candidate, log_odds, touched=_is_touched(candidate, likely))
        for candidate, log_odds in likely
    ]
    if likely:
        dice += faces_without_a_die(pyramid, dice, likely[0][0].shape)
    dice.sort(key=lambda die: die.centre)
    if search.overflowed:
        return Reading(tuple(dice), Doubt.COUNTLESS)
    return Reading(tuple(dice), next((die.doubt for die in dice if die.doubt), None))


def _likely(
    pyramid: Pyramid, candidates: list[Candidate], die_size: float | None
) -> list[tuple[Candidate, float]]:
    """Returns the candidates that are not clutter, each with the log-odds that it is a die."""
    clear = [c.size for c in _distinct(candidates) if c.log_odds > _DIE * 2]
    usual = die_size or (median(clear) if clear else None)
    company = _COMPANY if usual else -_NO_COMPANY
    log_odds = {c: c.log_odds + company - _oddness(c, usual) - _illegibility(c) for c in candidates}
    hopeful = _distinct([c for c in candidates if log_odds[c] + _LEGAL_FACE > _CLUTTER])
    judged = [(c, log_odds[c] + _by_its_pips(pyramid, c, usual)) for c in hopeful]
    return [(candidate, log_odds) for candidate, log_odds in judged if log_odds > _CLUTTER]


def _oddness(candidate: Candidate, usual_size: float | None) -> float:
    steps = abs(math.log(candidate.size / usual_size)) if usual_size else 0.0
    return _ODD_SIZE_COST * max(0.0, steps - math.log(_ODD_SIZE))


def _illegibility(candidate: Candidate) -> float:
    """The face network is unsure of clutter's value. A die that is partly hidden has an excuse."""
    hidden = float(candidate.troubles[Trouble.HIDDEN])
    return _RISK_COST * candidate.risk * (1 - hidden)


def _by_its_pips(pyramid: Pyramid, candidate: Candidate, usual_size: float | None) -> float:
    """Clutter seldom has a face on which both readers agree, unless it is of one or two dots.

    A pattern has faces of every size, so agreement says little about a thing of an odd size.
    """
    if len(candidate.count_pips(pyramid)) != candidate.value:
        return -_NO_FACE
    if candidate.value == 1 or _oddness(candidate, usual_size):
        return _LEGAL_ACE
    return _LEGAL_TWO if candidate.value == 2 else _LEGAL_FACE


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda c: -c.log_odds):
        if not any(candidate.overlaps(other) for other in kept):
            kept.append(candidate)
    return kept


def _is_touched(candidate: Candidate, likely: list[tuple[Candidate, float]]) -> bool:
    others = (other for other, _ in likely if other is not candidate)
    return any(math.dist(candidate.centre, other.centre) < candidate.size for other in others)


def _assess(pyramid: Pyramid, candidate: Candidate, log_odds: float, *, touched: bool) -> Die:
    value, risk, pips = candidate.value, candidate.risk, candidate.count_pips(pyramid)
    troubles = candidate.troubles
    worst = max(_REASONS, key=lambda trouble: troubles[trouble])
    doubt, is_clear = None, len(pips) == value and log_odds > _DIE * 2
    if _is_cut_off(pyramid, candidate):
        return Die(candidate.centre, candidate.size, value, pips, Doubt.CUT_OFF)
    if candidate.size < (_SMALLEST_CLEAR_DIE if is_clear else _SMALLEST_DIE):
        doubt = Doubt.TOO_SMALL
    elif 1 - troubles[Trouble.NONE] - troubles[Trouble.STACKED] > _TROUBLED:
        doubt = _REASONS[worst]
    elif risk > _bearable_risk(value, len(pips)):
        doubt = Doubt.ILLEGIBLE
    elif touched and 1 - troubles[Trouble.NONE] > _STACKED:
        doubt = Doubt.STACKED
    legible = doubt is None
    doubt = Doubt.MAY_BE_A_DIE if log_odds < _DIE else doubt
    return Die(candidate.centre, candidate.size, value, pips, doubt, legible)


def _bearable_risk(value: int, pips: int) -> float:
    """An ace is not confirmed by one pip, which a face that is cut off-centre can leave of a 2."""
    if pips != value and (pips or value == 1):
        return _RISK_DENIED
    return _RISK_CONFIRMED if pips > 1 else _RISK_ALONE


def _is_cut_off(pyramid: Pyramid, candidate: Candidate) -> bool:
    """Says whether a top pip could lie outside the picture."""
    (x, y), (across, down) = candidate.top, np.linalg.norm(candidate.shape, axis=1) * 0.36
    return not (across < x < pyramid.width - across and down < y < pyramid.height - down)
