"""Paints tables of wood, felt, stone, cloth and print, from a stock of grey patterns."""

import math
import string

import cv2
import numpy as np

from companion.vision.reading import Picture
from training.render.layout import Floats
from training.render.rng import Rng

_SIDE = 384  # A pattern's side is this many pixels.
_Y, _X = np.mgrid[:_SIDE, :_SIDE].astype(np.float32)


def noise(rng: Rng, across: int, down: int, side: int = _SIDE) -> Floats:
    """Returns smooth noise with so many bumps across and down."""
    coarse = rng.arrays.standard_normal((down, across), np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)


def words(rng: Rng, most: int) -> str:
    letters = string.ascii_letters + string.digits * 3 + "%&#:"
    return "".join(rng.choices(letters, k=rng.randint(1, most)))


def _clouds(rng: Rng) -> Floats:
    slope = rng.uniform(-0.9, 0.4)
    layers = [noise(rng, n, n) * n**slope for n in (4, 9, 20, 45, 100, 220)]
    return np.asarray(np.sum(layers, axis=0))


def _felt(rng: Rng) -> Floats:
    bumps = int(rng.log_uniform(35, 380))
    return noise(rng, bumps, int(bumps * rng.uniform(0.5, 1))) + 0.3 * noise(rng, 6, 6)


def _wood(rng: Rng) -> Floats:
    rings = _X / rng.log_uniform(5, 50) + noise(rng, 6, 3) * rng.log_uniform(0.2, 2.5)
    fibres = noise(rng, int(rng.log_uniform(60, 380)), rng.randint(4, 30))
    return np.asarray((rings % 1) ** rng.log_uniform(0.5, 5) + fibres * rng.log_uniform(0.05, 0.6))


def _weave(rng: Rng) -> Floats:
    pitch, wobble = rng.log_uniform(0.12, 1.5), noise(rng, 20, 20) * rng.log_uniform(0.03, 1)
    warp, weft = np.sin(_X * pitch + wobble), np.sin(_Y * pitch * rng.uniform(0.6, 1) - wobble)
    cloth = rng.choice(
        (warp * weft, np.sign(warp) + np.sign(weft), np.maximum(warp, weft) ** 9, np.sign(warp))
    )
    return np.asarray(cloth + noise(rng, 200, 200) * rng.log_uniform(0.02, 0.6))


def _checks(rng: Rng) -> Floats:
    """Gingham, tartan, chequers and squared paper have squares of about a die's size."""
    pitch = rng.log_uniform(12, 120)
    warp, weft = ((along + noise(rng, 5, 5) * rng.uniform(0, 2)) / pitch % 1 for along in (_X, _Y))
    width = rng.choice((0.5, 0.5, 0.5, rng.uniform(0.05, 0.3)))
    across, down = (np.asarray(band < width, np.float32) for band in (warp, weft))
    cloth = rng.choice((across + down, across + down, np.abs(across - down), across * down))
    if rng.bernoulli(0.3):
        cloth = cloth + (np.abs(warp - 0.75) < 0.04) + (np.abs(weft - 0.75) < 0.04)
    threads = noise(rng, 190, 190) * rng.log_uniform(0.01, 0.2)
    return cv2.GaussianBlur(cloth + threads, (0, 0), 0.7)


def _knit(rng: Rng) -> Floats:
    """Basketwork and coarse knitting have dark holes between their strands."""
    pitch = rng.log_uniform(6, 30)
    x, y = ((along + noise(rng, 14, 14) * pitch * 0.1) / pitch for along in (_X, _Y))
    over = (np.floor(x) + np.floor(y)) % 2
    across, down = np.abs(np.sin(x * math.pi)), np.abs(np.sin(y * math.pi))
    strands = np.maximum(across * (0.6 + 0.4 * over), down * (1 - 0.4 * over))
    return np.asarray(strands + noise(rng, 150, 150) * rng.log_uniform(0.02, 0.2))


def _specks(rng: Rng) -> Floats:
    bumps = int(rng.log_uniform(15, 130))
    return np.clip((noise(rng, bumps, bumps) - rng.uniform(0.2, 2.0)) * 4, 0, 1)


def _polka_dots(rng: Rng) -> Floats:
    sheet = np.zeros((_SIDE, _SIDE), np.uint8)
    pitch = rng.log_uniform(9, 55)
    radius, stagger = pitch * rng.uniform(0.1, 0.38), rng.choice((0, 0.5))
    stray = pitch * rng.choice((0, 0, 0.25))
    for row in range(int(_SIDE / pitch) + 1):
        for column in range(int(_SIDE / pitch) + 1):
            x = (column + row % 2 * stagger) * pitch + rng.gauss(0, stray)
            y = row * pitch + rng.gauss(0, stray)
            cv2.circle(sheet, (int(x * 8), int(y * 8)), int(radius * 8), 255, -1, cv2.LINE_AA, 3)
    return sheet


def _leaves(rng: Rng) -> Floats:
    """Draws overlapping shapes of every size, which have the statistics of a busy photo."""
    sheet = np.full((_SIDE, _SIDE), 128, np.uint8)
    for _ in range(rng.randint(40, 700)):
        size, shade = min(4 / rng.uniform(0.002, 1) ** 0.7, 90), rng.randrange(256)
        middle = rng.arrays.uniform(0, _SIDE, 2)
        if rng.bernoulli(0.5):
            box = (tuple(middle), (size * 2, size * rng.uniform(0.3, 2)), rng.uniform(0, 180))
            cv2.ellipse(sheet, box, shade, rng.choice((-1, -1, 2)), cv2.LINE_AA)
        else:
            corners = middle + rng.arrays.normal(0, size, (rng.randint(3, 5), 2))
            cv2.fillPoly(sheet, [corners.astype(np.int32)], shade, cv2.LINE_AA)
    return sheet


def _print(rng: Rng) -> Floats:
    sheet, y = np.zeros((_SIDE, _SIDE), np.uint8), 0
    while y < _SIDE:
        scale = rng.log_uniform(0.35, 2.2)
        y += int(scale * 32)
        font, weight = rng.randrange(8), rng.randint(1, 1 + int(scale * 2.5))
        cv2.putText(sheet, words(rng, 40), (0, y), font, scale, 255, weight, cv2.LINE_AA)
    return sheet


def _tiles(rng: Rng) -> Floats:
    """Draws keys, tiles and boards, which are squares like dice, but blank or lettered."""
    sheet = np.zeros((_SIDE, _SIDE), np.uint8)
    pitch, lettered = rng.randint(18, 60), rng.bernoulli(0.6)
    joint = rng.randint(2, pitch // 4)
    for y in range(0, _SIDE, pitch):
        for x in range(0, _SIDE, pitch):
            corner = (x + pitch - joint, y + pitch - joint)
            cv2.rectangle(sheet, (x, y), corner, rng.randint(200, 255), -1)
            if lettered:
                place = (x + pitch // 5, y + pitch * 3 // 5)
                cv2.putText(sheet, words(rng, 1), place, 0, pitch / 65, 0, 1, cv2.LINE_AA)
    return cv2.GaussianBlur(sheet, (0, 0), 0.8)


def _grille(rng: Rng) -> Floats:
    """Draws bars and rings, as on a rack, a plate or a printed board."""
    sheet, pitch = np.zeros((_SIDE, _SIDE), np.uint8), rng.randint(6, 30)
    bar = rng.randint(1, pitch // 2)
    sheet[(_X % pitch < bar) | (_Y % rng.choice((pitch, _SIDE)) < bar)] = 255
    for _ in range(rng.randint(0, 25)):
        middle = (rng.randrange(_SIDE), rng.randrange(_SIDE))
        shade, width = rng.randrange(256), rng.randint(2, 12)
        cv2.circle(sheet, middle, rng.randint(12, 70), shade, width, cv2.LINE_AA)
    return cv2.GaussianBlur(sheet, (0, 0), 0.7)


_QUIET = (_clouds, _felt, _wood, _wood, _felt, _weave, _knit)
_BUSY = (
    _specks,
    _polka_dots,
    _print,
    _tiles,
    _weave,
    _grille,
    _knit,
    *(_leaves, _checks) * 2,
    _checks,
)


def _to_grey_levels(pattern: Floats) -> Picture:
    low, high = np.percentile(pattern[::4, ::4], (0.3, 99.7))
    return np.asarray(np.clip((pattern - low) * 255 / max(high - low, 1e-3), 0, 255), np.uint8)


class Surfaces:
    """The patterns are made once, and are turned, scaled and coloured anew at every use."""

    def __init__(self, rng: Rng, copies: int = 4) -> None:
        self._quiet = [_to_grey_levels(make(rng)) for make in _QUIET * copies]
        self._busy = [_to_grey_levels(make(rng)) for make in _BUSY * copies]

    def pattern(self, rng: Rng, side: int, *, busy: bool, squash: float = 1.0) -> Picture:
        stock = rng.choice(self._busy if busy else self._quiet)
        turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), rng.log_uniform(0.6, 1.6))
        turn[:, 1] = turn[:, 1] / squash
        turn[:, 2] = _SIDE * rng.uniform(0.3, 0.7) - turn[:, :2] @ (side / 2, side / 2)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        warped = cv2.warpAffine(stock, turn, (side, side), None, flags, cv2.BORDER_REFLECT)
        return np.asarray(warped, np.uint8)

    def paint(
        self, rng: Rng, side: int, base: Floats, *, busy: bool, squash: float = 1.0
    ) -> Picture:
        """Returns a square of patterned material whose main colour is `base`."""
        if busy:
            stops = [base, *(rng.colour() for _ in range(rng.choice((1, 1, 2, 5))))]
        else:
            depth = rng.log_uniform(0.02, 0.7)
            shift = np.exp(depth * (1 + rng.arrays.normal(0, 0.15, 3)))
            stops = [base / shift, base * np.sqrt(shift)]
        places, levels = np.linspace(0, 255, len(stops)), np.arange(256)
        ramp = np.stack([np.interp(levels, places, row) for row in np.array(stops).T], -1)
        palette = np.clip(ramp * 255, 0, 255).astype(np.uint8)[:, None]
        grey = self.pattern(rng, side, busy=busy, squash=squash)
        return np.asarray(cv2.LUT(cv2.merge([grey] * 3), palette), np.uint8)

    def table(self, rng: Rng, side: int, base: Floats, tilt: float) -> Picture:
        squash = math.cos(tilt)
        table = self.paint(rng, side, base, busy=rng.bernoulli(0.3), squash=squash)
        if rng.bernoulli(0.35):
            over = self.paint(rng, side, base, busy=rng.bernoulli(0.3), squash=squash)
            share = rng.uniform(0.15, 0.5)
            cv2.addWeighted(table, 1 - share, over, share, 0, table)
        return table
