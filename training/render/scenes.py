"""Puts a scene together, and labels its dice."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.faces import Trouble
from companion.vision.reading import Picture
from training.render import clutter, layout, lens, tracer
from training.render.dice import TOP, Dice
from training.render.layout import Floats, project
from training.render.rng import Rng
from training.render.surfaces import Surfaces, words

SIDE = 256

LABEL = np.dtype(
    [
        ("centre", "f4", 2),  # This is the whole die's centre. All lengths are in pixels.
        ("size", "f4"),
        ("top", "f4", 2),  # This is the middle of the top face.
        ("axes", "f4", (2, 2)),  # The columns are the top face's two edges.
        ("pips", "f4", (6, 2)),
        ("value", "i4"),
        ("trouble", "i4"),
        ("shown", "f4"),  # Nothing covers this share of the top face.
        ("legible", "?"),  # An illegible die is taught neither as a die nor as clutter.
    ]
)

_FACE = np.array([(u, v) for u in np.linspace(-0.3, 0.3, 5) for v in np.linspace(-0.3, 0.3, 5)])
_RING = np.array([(math.cos(a), math.sin(a)) for a in np.arange(8) * math.tau / 8])
_FAINT = 13  # A pip is lost if it differs from its face by fewer grey levels than this.


@dataclass(frozen=True)
class Scene:
    picture: Picture
    labels: Floats
    """The labels are an array of LABEL."""
    decoys: Floats
    """Each row is x, y and a die's size, at a place where a card, a coin or the like lies."""


def _size(camera: Floats, die: Dice) -> float:
    depth = (die["centre"] - camera["eye"]) @ camera["turn"][:, 2]
    return float(die["edge"] * camera["focal"] / depth)


def _draw(
    light: Floats, camera: Floats, lamps: Floats, dice: Dice, decal: Picture, opacity: float
) -> Floats:
    """Paints the dice from far to near, and says which of them each pixel shows."""
    owner = np.full(light.shape[:2], -1, np.int8)
    for index in np.argsort(-np.linalg.norm(dice["centre"] - camera["eye"], axis=1)):
        middle, reach = project(camera, dice[index]["centre"]), _size(camera, dice[index]) * 0.95
        reach *= max(camera["stretch"], 1 / camera["stretch"])
        x0, y0, x1, y1 = np.clip([*(middle - reach), *(middle + reach + 1)], 0, len(light))
        box = (int(x0), int(y0), int(x1), int(y1))
        tracer.draw_die(light, owner, box, dice, index, camera[()], lamps, decal, opacity)
    return owner


def trace(
    rng: Rng, table: Picture, camera: Floats, lamps: Floats, dice: Dice, mirror: float = 0.0
) -> tuple[Floats, Floats]:
    """Returns the linear light of dice on a table, and the index of the die at each pixel."""
    light = np.asarray(cv2.multiply(table, table, scale=1 / 255**2, dtype=cv2.CV_32F))
    camera["table"] = cv2.mean(light)[:3]
    falling = np.empty_like(light[::2, ::2])
    tracer.light_table(falling, camera[()], lamps, dice)
    np.multiply(light, cv2.resize(falling, light.shape[1::-1]), out=light)
    decal = np.zeros((64, 64), np.uint8)
    cv2.putText(decal, words(rng, 3), (12, 41), rng.randrange(5), 0.8, 255, 2, cv2.LINE_AA)
    if mirror:
        images = dice.copy()
        images["centre"][:, 2] *= -1
        images["turn"][:, 2] *= -1
        _draw(light, camera, lamps, images, decal, mirror)
    return light, _draw(light, camera, lamps, dice, decal, 1.0)


def _label(picture: Picture, owned: Floats, camera: Floats, die: Dice, trouble: Trouble) -> Floats:
    def on_top(places: Floats) -> Floats:
        frame = die["turn"] * die["edge"]
        return project(camera, die["centre"] + frame[:, 2] / 2 + places @ frame[:, :2].T)

    def sample(image: Floats, places: Floats) -> Floats:
        x, y = np.moveaxis(np.clip(np.rint(on_top(places)), 0, len(image) - 1).astype(int), -1, 0)
        return np.asarray(image[y, x], np.float32)

    label = np.zeros((), LABEL)
    label["value"] = value = int(die["values"][TOP])
    label["centre"], label["size"] = project(camera, die["centre"]), _size(camera, die)
    label["top"] = on_top(np.zeros(2))
    label["axes"] = (on_top(np.eye(2) / 2) - on_top(np.eye(2) / -2)).T
    pips, radius = die["pips"][TOP, :value], die["radius"][TOP]
    label["pips"][:value] = on_top(pips)
    around = np.median(sample(picture, pips[:, None] + _RING * (radius + 0.05)), axis=1)
    within = sample(picture, pips[:, None] + _RING * radius * 0.5)
    contrast = np.linalg.norm(within - around[:, None], axis=2).mean(1)
    shown = sample(owned, _FACE).mean()
    if trouble is Trouble.NONE and shown < 1:
        trouble = Trouble.HIDDEN
    elif trouble is Trouble.NONE and contrast.min() < _FAINT:
        trouble = Trouble.FAINT
    label["trouble"] = trouble
    in_view = contrast[sample(owned, pips) > 0]
    label["shown"] = shown
    label["legible"] = shown > 0.23 and len(in_view) and np.median(in_view) > _FAINT * 1.7
    return label


def label_dice(
    picture: Picture, owner: Floats, camera: Floats, dice: Dice, troubles: list[Trouble]
) -> Floats:
    """Returns the labels of everything that has pips."""
    labels = [
        _label(picture, owner == index, camera, die, troubles[index])
        for index, die in enumerate(dice)
        if die["values"][TOP]
    ]
    return np.array(labels, LABEL)


def render(rng: Rng, surfaces: Surfaces) -> Scene:
    """Renders a random scene. Most have dice of the size at which the networks look at them."""
    # The pips of very large dice teach the networks that a pip is not an ace.
    size = rng.log_uniform(55, 140) if rng.bernoulli(0.05) else rng.log_uniform(22, 46)
    tilt, roll = layout.choose_view(rng)
    camera = layout.aim_camera(rng, SIDE, size, tilt, roll)
    if rng.bernoulli(0.15):
        camera["stretch"] = rng.log_uniform(0.82, 1.22)
    lamps = layout.hang_lamps(rng, camera)
    count = 0 if rng.bernoulli(0.12) else rng.randint(1, 3) if size > 50 else rng.randint(3, 13)
    dice, troubles = layout.scatter(rng, camera, count)
    base = np.array(rng.brown() if rng.bernoulli(0.2) else rng.colour())
    if count and rng.bernoulli(0.15):
        base = np.sqrt(dice[0]["body"]) * rng.uniform(0.85, 1.03)
    elif rng.bernoulli(0.1):
        base = np.array(rng.hued((0, 1), (0, 0.3), (0.08, 0.35)))
    table = surfaces.table(rng, SIDE, base, tilt)
    things = rng.choice((0, 0, 1, 3, 5, 8)) if count else rng.randint(3, 12)
    places = clutter.litter(rng, table, surfaces, min(size, 50), things)
    mirror = rng.uniform(0.05, 0.3) if rng.bernoulli(0.07) else 0.0
    light, owner = trace(rng, table, camera, lamps, dice, mirror)
    picture = lens.expose(rng, light)
    for die in dice[: rng.choices((0, 1, 2), (70, 20, 10))[0]]:
        at = project(camera, die["centre"] + (0, 0, 0.5)) + rng.arrays.normal(0, 0.5 * size, 2)
        owner[clutter.cover(rng, picture, surfaces, at, size) > 0] = -1
    picture = lens.degrade(rng, picture, size)
    if rng.bernoulli(0.18):
        picture = lens.compress(rng, picture)
    decoys = np.column_stack([places, np.full(things, min(size, 50) * 1.15)])
    return Scene(picture, label_dice(picture, owner, camera, dice, troubles), decoys)
