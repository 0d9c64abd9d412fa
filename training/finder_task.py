"""Teaches the finder where dice are, and collects its mistakes for the face network."""

import math

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.vision.detections import LARGEST, STRIDE, USUAL, centred, peaks
from training.dataset import Dataset
from training.fit import Losses, predict
from training.recolour import recolour
from training.render.layout import Floats
from training.render.rng import Rng
from training.render.scenes import SIDE

_BATCH = 24
# These sides, in pixels, bring a scene's dice to the finder's sizes.
_SIDES = (104, 112, 120, 128, 136, 144, 152)
_SURELY_TOO_LARGE = 1.4 * LARGEST
_HARD_NEGATIVE = -2.6  # A false positive with at least these log-odds is worth learning from.


def _targets(labels: Floats, side: int) -> Floats:
    """Returns maps of nearness to a centre, the offset to it, log size, and which cells count."""
    cells = side // STRIDE
    maps = np.zeros((5, cells, cells), np.float32)
    maps[4] = 1
    middles = np.arange(cells) + 0.5
    for die in labels:
        size = float(die["size"]) * side / SIDE
        if size > _SURELY_TOO_LARGE:
            continue
        x, y = (die["centre"] + 0.5) * cells / SIDE
        across, down = np.meshgrid(x - middles, y - middles, sparse=True)
        near = np.exp((across**2 + down**2) * (-0.5 / (0.17 * size / STRIDE) ** 2))
        if size > LARGEST or not die["legible"] or near.max() < 0.2:
            maps[4][near > 0.02] = 0
            continue
        near /= near.max()
        own = near > maps[0]
        for index, values in enumerate((near, across, down, math.log(size / USUAL))):
            np.copyto(maps[index], values, where=own)
    return maps


class FinderTask:
    """Each batch has one random size. Its scenes are blurred, recoloured and mirrored by chance."""

    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset

    def batch(self, rng: Rng) -> tuple[list[Floats], Tensor]:
        dataset = self._dataset
        side, pictures, wanted = rng.choice(_SIDES), [], []
        for index in rng.choices(range(len(dataset)), k=_BATCH):
            picture = cv2.GaussianBlur(dataset.picture(index), (3, 3), rng.uniform(0.5, 1.0))
            picture = recolour(rng, np.asarray(cv2.resize(picture, (side, side)), np.uint8))
            maps = _targets(dataset.labels[index], side)
            if rng.bernoulli(0.5):
                picture, maps = np.ascontiguousarray(picture[:, ::-1]), maps[:, :, ::-1]
                maps[1] *= -1
            pictures.append(centred(picture))
            wanted.append(maps)
        return pictures, torch.from_numpy(np.stack(wanted))

    def losses(self, outputs: list[Tensor], truth: Tensor) -> Losses:
        (got,), want = outputs, truth
        log_odds, near, likely = got[:, 0], want[:, 0], got[:, 0].sigmoid()
        centre, close = near == 1, near * (near > 0.3)
        # This is a focal loss: easy cells weigh little, and so do the cells beside a centre.
        missed = -functional.logsigmoid(log_odds) * (1 - likely) ** 2 * centre
        false = -functional.logsigmoid(-log_odds) * likely**2 * (1 - near) ** 4 * want[:, 4]
        off = ((got[:, 1:] - want[:, 1:4]).abs() * torch.tensor([0.5, 0.5, 2])[:, None, None]).sum(
            1
        )
        dice = centre.sum() + 1
        return {
            "missed": 1.5 * missed.sum() / dice,
            "false": false.sum() / dice,
            "place": (off * close).sum() / (close.sum() + 1),
        }


def is_a_die(labels: Floats, centre: Floats, size: float) -> bool:
    """Says whether a crop at this place would show one of the labelled dice in its middle."""
    off = np.linalg.norm(labels["centre"] - centre, axis=1) / labels["size"]
    return bool(((off < 0.45) & (np.abs(np.log(labels["size"] / size)) < 0.55)).any())


@torch.no_grad()
def false_positives(dataset: Dataset, network: nn.Module) -> Floats:
    """Returns a row of scene, x, y, size and log-odds for each thing wrongly taken for a die."""
    rows: list[tuple[float, ...]] = []
    for first in range(0, len(dataset), _BATCH):
        batch = range(first, min(first + _BATCH, len(dataset)))
        # At full size, pips look like aces; at a quarter, cards look like dice.
        side = (128, 96, 128, 64, 160, 128, 80, SIDE)[first // _BATCH % 8]
        shrunk = [
            cv2.resize(dataset.picture(index), (side, side), interpolation=cv2.INTER_AREA)
            for index in batch
        ]
        (got,) = predict(network, [centred(np.asarray(p, np.uint8)) for p in shrunk])
        for index, maps in zip(batch, got.contiguous().numpy(), strict=True):
            rows += [
                (index, *found.centre, found.size, found.log_odds)
                for found in peaks(maps, _HARD_NEGATIVE, SIDE / side)
                if not is_a_die(dataset.labels[index], np.array(found.centre), found.size)
            ]
    return np.array(rows, np.float32).reshape(-1, 5)
