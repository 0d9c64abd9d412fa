"""Loads the real photos, where they lie beside the checkout, and splices tables from them."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from companion.simulator.scene import Simulator
from companion.simulator.sprites import UNIT, Sprite
from companion.vision.files import load_picture
from companion.vision.reader import read_dice
from companion.vision.reading import Die, Picture

FOLDER = Path(__file__).parents[2] / "shared" / "dice"
_DIE, _WIDTH, _HEIGHT = 36, 640, 400  # pixels on a spliced table


class Photo(NamedTuple):
    """Its view is "top", "slant", "low" or "no-dice", and its faces are ascending."""

    path: Path
    dice: list[int]
    view: str

    @property
    def set_aside(self) -> bool:
        """Says whether it is from the third of the sources that nothing may be tuned on."""
        return int(self.path.name.partition("-")[0]) % 3 == 0


def photos() -> list[Photo]:
    if not FOLDER.is_dir():
        return []
    with (FOLDER / "photos.csv").open(encoding="utf-8") as labels:
        return [
            Photo(FOLDER / row["file"], sorted(map(int, row["dice"].split())), row["view"])
            for row in csv.DictReader(labels)
        ]


def _cut_out(picture: Picture, die: Die) -> Sprite:
    side = round(UNIT * 1.6)
    crop = cv2.getRectSubPix(picture, (round(die.size * 1.6),) * 2, die.centre)
    shrinking = cv2.INTER_AREA if die.size > UNIT else cv2.INTER_LINEAR
    colours = cv2.resize(crop, (side, side), interpolation=shrinking)
    radius = np.hypot(*(np.mgrid[:side, :side] - (side - 1) / 2)) / UNIT
    return np.dstack([colours, np.clip((0.76 - radius) / 0.08, 0, 1) * 255]).astype(np.uint8)


def _emptied(picture: Picture, dice: tuple[Die, ...]) -> Picture:
    """Returns the photo with its dice painted out, mirrored outwards to fill the frame."""
    zoom = _DIE / dice[0].size
    table = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    holes = np.zeros(table.shape[:2], np.uint8)
    for die in dice:
        cv2.circle(
            holes, (int(die.centre[0] * zoom), int(die.centre[1] * zoom)), int(_DIE * 1.1), 255, -1
        )
    table = cv2.inpaint(table, holes, 5, cv2.INPAINT_TELEA)
    filled = cv2.copyMakeBorder(table, 0, _HEIGHT, 0, _WIDTH, cv2.BORDER_REFLECT)
    return np.array(filled[:_HEIGHT, :_WIDTH], np.uint8)


def spliced_tables(first_seed: int) -> Iterator[Simulator]:
    """Makes a table of each photo from above with three or more different faces, all apart.

    The reader says where they lie, so only photos that it reads rightly can be used.
    """
    for seed, photo in enumerate(photos(), first_seed):
        if photo.view != "top" or len(set(photo.dice)) < 3:
            continue
        reading = read_dice(picture := load_picture(photo.path))
        alone = [
            die
            for die in reading.found
            if sum(
                np.hypot(*np.subtract(die.centre, o.centre)) < 1.6 * die.size for o in reading.found
            )
            == 1
        ]
        faces = {die.value or 0: _cut_out(picture, die) for die in alone}
        if reading.dice == photo.dice and len(faces) >= 3:
            yield Simulator(_emptied(picture, reading.found), _DIE, seed, faces)
