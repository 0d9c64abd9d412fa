"""Teaches the face network to tell dice from the finder's mistakes, and to read them."""

import math
from collections.abc import Iterator
from itertools import islice

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.vision import faces
from companion.vision.faces import Trouble, cut, frame_of, standardise
from companion.vision.reading import Picture
from training.dataset import Dataset
from training.finder_task import is_a_die
from training.fit import Losses
from training.recolour import recolour
from training.render.layout import Floats
from training.render.rng import Rng
from training.render.scenes import SIDE

_DICE, _DECOYS = 64, 32  # A batch has this many of each.
# This many of a batch's dice have each trouble. Troubles are rare in scenes, and would be learned
# as never happening.
_TROUBLED = {Trouble.STACKED: 6, Trouble.COCKED: 3, Trouble.HIDDEN: 5}
_WELL_HIDDEN = 0.7  # A hidden die with less than this share of its face in view is rare.
# These are the middles of the pip map's cells, in dice.
_MAP = (np.arange(16) + 0.5) / 16 * faces.SPAN - faces.SPAN / 2
_NOWHERE = 9.0  # The pips that a face lacks are put here, far outside the crop.


def _frame(rng: Rng, size: float) -> Floats:
    angle = rng.angle() if rng.bernoulli(0.15) else rng.gauss(0, 0.15)
    frame = frame_of(size * math.exp(rng.gauss(0, 0.11)), angle, mirrored=rng.bernoulli(0.5))
    stretch = rng.log_uniform(0.78, 1.28) if rng.bernoulli(0.14) else 1.0
    return np.diag([stretch, 1 / stretch]) @ frame


def _crop(rng: Rng, picture: Picture, centre: Floats, frame: Floats) -> Floats:
    crop = recolour(rng, cut(picture, (centre[0], centre[1]), frame))
    if rng.bernoulli(0.14):  # This is how a die of half the size looks.
        side = rng.randint(32, 54)
        crop = np.asarray(cv2.resize(cv2.resize(crop, (side, side)), crop.shape[:2]), np.uint8)
    return standardise(crop)


def _truth(die: Floats, centre: Floats, frame: Floats) -> Floats:
    """Returns the target: value, trouble, the eight numbers from CENTRE to SHAPE, and six pips."""
    inverse = np.linalg.inv(frame)
    axes = inverse @ die["axes"]
    square, area = axes @ axes.T, abs(np.linalg.det(axes))
    shape = (square + area * np.eye(2)) / math.sqrt(square.trace() + 2 * area)
    pips = (die["pips"] - centre) @ inverse.T
    pips[die["value"] :] = _NOWHERE
    return np.concatenate(
        [
            (die["value"] - 1, die["trouble"]),
            inverse @ (die["centre"] - centre),
            [math.log(die["size"] / abs(np.linalg.det(frame)) ** 0.5)],
            inverse @ (die["top"] - centre),
            shape.ravel()[[0, 1, 3]],
            pips.ravel(),
        ]
    )


def _is_usable(die: Floats) -> bool:
    return bool(die["legible"] and np.abs(die["centre"] - SIDE / 2).max() < SIDE / 2)


def _stands_apart(die: Floats, dice: Floats) -> bool:
    """A die that lies squarely on another hides it, and looks like any lone die."""
    apart = np.linalg.norm(dice["centre"] - die["centre"], axis=1) / die["size"]
    return int((apart < 0.22).sum()) == 1


def _dice_with(trouble: Trouble, dataset: Dataset) -> list[tuple[int, Floats]]:
    """Returns the dice that plainly show a trouble, each with the index of its scene."""
    return [
        (index, die)
        for index, dice in enumerate(dataset.labels)
        for die in dice[dice["trouble"] == trouble]
        if _is_usable(die) and _stands_apart(die, dice)
        if trouble is not Trouble.HIDDEN or die["shown"] < _WELL_HIDDEN
    ]


def _example(rng: Rng, picture: Picture, die: Floats) -> tuple[Floats, Floats]:
    slip = np.clip(rng.arrays.normal(0, 0.08, 2), -0.22, 0.22)
    centre, frame = die["centre"] + slip * die["size"], _frame(rng, float(die["size"]))
    return _crop(rng, picture, centre, frame), _truth(die, centre, frame)


class FaceTask:
    """A batch mixes crops of dice with decoys, most of which are the finder's own mistakes.

    Blur, glare and marbling leave some rendered dice illegible, whatever their labels say. With
    `self_paced`, a die counts for less the less its value can be read, so that the network does
    not learn to take smudges for dice.
    """

    def __init__(self, dataset: Dataset, false_positives: Floats, *, self_paced: bool) -> None:
        self._dataset, self._self_paced = dataset, self_paced
        self._false_positives = false_positives
        self._cumulative_weights = np.cumsum(np.exp(np.minimum(false_positives[:, 4], 0.5) * 0.8))
        self._troubled = {trouble: _dice_with(trouble, dataset) for trouble in _TROUBLED}

    def _dice(self, rng: Rng) -> Iterator[tuple[Floats, Floats]]:
        while True:
            index = rng.randrange(len(self._dataset))
            picture = self._dataset.picture(index)
            usable = list(filter(_is_usable, self._dataset.labels[index]))
            for die in rng.sample(usable, min(len(usable), 3)):
                yield _example(rng, picture, die)

    def _decoy(self, rng: Rng) -> Floats:
        if len(self._false_positives) and rng.bernoulli(0.65):
            pick = np.searchsorted(
                self._cumulative_weights, rng.random() * self._cumulative_weights[-1]
            )
            scene, x, y, size, _ = self._false_positives[pick]
        else:
            scene, x, y, size = rng.choice(self._dataset.decoys)
        labels, centre = self._dataset.labels[int(scene)], np.array([x, y])
        moved = centre + rng.arrays.normal(0, 0.07 * size, 2)
        # The crop is beside a die, between two, or on one of its pips.
        if len(labels) and rng.bernoulli(0.12):
            die = rng.choice(labels)
            moved, size = die["centre"] + rng.arrays.normal(0, 0.6 * die["size"], 2), die["size"]
            if rng.bernoulli(0.3):
                moved, size = die["pips"][0], size * rng.uniform(0.25, 0.5)
        if is_a_die(labels, moved, size):
            return self._decoy(rng)
        picture = self._dataset.picture(int(scene))
        return _crop(rng, picture, moved, _frame(rng, size))

    def batch(self, rng: Rng) -> tuple[list[Floats], Tensor]:
        examples = [
            _example(rng, self._dataset.picture(index), die)
            for trouble, dice in self._troubled.items()
            if dice
            for index, die in rng.choices(dice, k=_TROUBLED[trouble])
        ]
        examples += islice(self._dice(rng), _DICE - len(examples))
        crops, truths = zip(*examples, strict=True)
        decoys = [self._decoy(rng) for _ in range(_DECOYS)]
        return [*crops, *decoys], torch.tensor(np.stack(truths), dtype=torch.float32)

    def losses(self, outputs: list[Tensor], truth: Tensor) -> Losses:
        return _losses(outputs[0], outputs[1][:_DICE, 0], truth, self._self_paced)


def _losses(got: Tensor, pip_map: Tensor, truth: Tensor, self_paced: bool) -> Losses:
    is_die = (torch.arange(len(got)) < _DICE).float()
    log_odds, got = got[:, faces.IS_DIE], got[:_DICE]
    value, trouble = truth[:, 0].long(), truth[:, 1].long()
    weight = torch.where(trouble == Trouble.NONE, 1.0, 0.4)
    cells = torch.tensor(_MAP, dtype=torch.float32)
    across, down = truth[:, 10::2, None, None], truth[:, 11::2, None, None]
    apart = (across - cells) ** 2 + (down - cells[:, None]) ** 2
    pips = torch.exp(apart.amin(1) * (-0.5 / 0.085**2))
    misread = functional.cross_entropy(got[:, faces.VALUE], value, reduction="none")
    off = functional.smooth_l1_loss(got[:, faces.CENTRE.start :], truth[:, 2:10], beta=0.03)
    die_weight = torch.ones_like(is_die)
    if self_paced:
        legibility = torch.exp(-misread.detach())
        die_weight[:_DICE] = torch.where(trouble == Trouble.HIDDEN, 0.5, legibility**0.7)
        die_weight[_DICE:] = _DICE / _DECOYS
        weight = weight * 2 * legibility**0.3
    return {
        "die": 2 * functional.binary_cross_entropy_with_logits(log_odds, is_die, die_weight),
        "value": (misread * weight).mean(),
        "trouble": functional.cross_entropy(got[:, faces.TROUBLE], trouble),
        "place": 5 * off,
        "pips": 12 * functional.binary_cross_entropy_with_logits(pip_map - 4, pips),
    }
