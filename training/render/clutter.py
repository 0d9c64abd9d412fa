"""Draws what else lies on a table: cards, coins, counters, cables, box walls and fingers."""

import math
import string

import cv2
import numpy as np

from companion.vision.reading import Picture
from training.render.layout import Floats
from training.render.pen import Pen
from training.render.rng import Rng
from training.render.surfaces import Surfaces, words

_TURN = np.linspace(0, math.tau, 32, endpoint=False)
_DISC = np.stack([np.cos(_TURN), np.sin(_TURN)], 1)
_DIP = 13 * np.cos(_TURN) - 5 * np.cos(2 * _TURN) - 2 * np.cos(3 * _TURN) - np.cos(4 * _TURN)
_HEART = np.stack([np.sin(_TURN) ** 3, -_DIP / 14], 1)
_STEM = np.array([(0, 0), (0.35, 1.2), (-0.35, 1.2)])
_SUITS = (
    [_HEART],
    [np.array([(0, -1.2), (0.85, 0), (0, 1.2), (-0.85, 0)])],
    [-_HEART, _STEM],
    [*(_DISC * 0.48 + leaf for leaf in ((0, -0.55), (-0.52, 0.25), (0.52, 0.25))), _STEM],
)
_RANKS: tuple[tuple[tuple[float, ...], tuple[float, ...]], ...] = (
    # Each rank gives the heights of the pairs of pips on a card, and of those down its middle.
    *(((), middle) for middle in ((0,), (0,), (-0.9, 0.9), (-0.9, 0, 0.9))),
    *(((-0.9, 0.9), middle) for middle in ((), (0,))),
    *(((-0.9, 0, 0.9), middle) for middle in ((), (-0.45,), (-0.45, 0.45))),
    *(((-0.9, -0.3, 0.3, 0.9), middle) for middle in ((0,), (-0.6, 0.6))),
)


def _oblong(width: float, height: float, corner: float) -> Floats:
    """Returns a rounded rectangle, from its half sides."""
    return np.asarray(np.sign(_DISC + 1e-9) * (width - corner, height - corner) + _DISC * corner)


def _card(pen: Pen, surfaces: Surfaces) -> None:
    rng = pen.rng
    half = rng.uniform(0.42, 0.7) if rng.bernoulli(0.6) else rng.log_uniform(0.7, 2.8)
    pen.body(_oblong(half, half * 1.4, half * 0.12), rng.white())
    ink = rng.choice((rng.red(), rng.red(), rng.black(), rng.colour()))
    kind, suit, pip = rng.random(), rng.choice(_SUITS), rng.uniform(0.17, 0.27)
    marks = [(side * 0.82, side * 0.85, pip * 0.48) for side in (-1, 1)]
    if kind < 0.28:
        inset = half * rng.uniform(0.58, 0.92)
        frame = _oblong(inset, min(inset * 1.7, half * 1.3), 0.01)
        pen.pattern(frame, surfaces, rng.colour(), busy=True)
        pen.line(frame, rng.black(), 0.01)
        marks += [(side * 0.4, side * 0.85, pip) for side in (-1, 1)]
    elif kind < 0.38:
        pen.write(str(rng.randint(2, 12)), (0, 0), half * 0.8, ink)
    else:
        rows, middle = rng.choice(_RANKS)
        apart, pip = rng.uniform(0.38, 0.5), pip * rng.log_uniform(1, 2 if middle == (0,) else 1)
        marks += [(x, y, min(pip, 0.26)) for y in rows for x in (-apart, apart)]
        marks += [(0, y, min(pip, 0.26) if rows else pip) for y in middle]
    for x, y, radius in marks:
        for part in suit:
            pen.fill((part * radius * (-1 if y > 0 else 1) + (x, y)) * half, ink)
    for side in (-1, 1):
        place = (side * 0.8 * half, side * 1.15 * half)
        pen.write(rng.choice("A23456789JQK"), place, half * rng.uniform(0.2, 0.3), ink)


def _coin(pen: Pen, surfaces: Surfaces) -> None:
    rng = pen.rng
    disc = _DISC * rng.uniform(0.42, 0.9)
    gold = rng.hued((0.04, 0.16), (0.3, 0.8), (0.3, 1))
    metal = gold if rng.bernoulli(0.5) else rng.hued((0, 1), (0, 0.15), (0.2, 0.98))
    pen.body(disc, metal)
    pen.pattern(disc * 0.9, surfaces, metal, busy=False)
    gain = rng.uniform(0.5, 1.4)
    worn = (metal[0] * gain, metal[1] * gain, metal[2] * gain)
    pen.line(disc * 0.94, worn, 0.04)
    if rng.bernoulli(0.3):
        pen.fill(disc[::2] * rng.arrays.uniform(0.3, 0.65, (16, 1)), worn)
    elif rng.bernoulli(0.4):
        pen.write(str(rng.choice((1, 2, 5, 10, 20, 25, 50))), (0, 0), disc[0, 0] * 0.7, worn)
    for letter in disc[:: rng.randint(2, 4)] * 0.77:
        pen.fill(letter + rng.arrays.normal(0, 0.035, (3, 2)), worn)
    pen.emboss(pen.bumps(rng.log_uniform(4, 14)), rng.log_uniform(0.3, 3))


def _gadget(pen: Pen, surfaces: Surfaces) -> None:
    """Draws keys, pens, buttons and toys, as glossy parts with holes, ridges and lettering."""
    rng = pen.rng
    colours = [rng.colour() for _ in range(3)]
    for _ in range(rng.randint(1, 5)):
        width, at = rng.log_uniform(0.15, 0.7), rng.arrays.normal(0, 0.45, 2)
        height = width * rng.choice((1, 1, rng.log_uniform(1, 7)))
        outline = _oblong(width, height, width * rng.choice((1, rng.random())))
        pen.body(outline + at, rng.choice(colours))
        if rng.bernoulli(0.3):
            pen.pattern(outline * 0.85 + at, surfaces, rng.choice(colours), busy=True)
        elif rng.bernoulli(0.4):
            pen.line(outline * rng.uniform(0.4, 1.3) + at, rng.choice(colours), 0.07)
        elif rng.bernoulli(0.5):
            pen.write(words(rng, 3), (at[0], at[1]), width * 0.6, rng.colour())
    dome = np.sqrt(cv2.distanceTransform(pen.cover, cv2.DIST_L2, 3))
    pen.emboss(dome + pen.bumps(rng.log_uniform(2, 9)) * rng.random(), rng.log_uniform(0.4, 2.5))


def _counter(pen: Pen, _: Surfaces) -> None:
    rng = pen.rng
    half, ink = rng.uniform(0.35, 0.9), rng.colour()
    outline = rng.choice((_DISC, _DISC, _oblong(1, rng.uniform(0.7, 1.3), 0.2))) * half
    pen.body(outline, rng.colour())
    if rng.bernoulli(0.55):
        pen.write(words(rng, 2), (0, 0), half * rng.uniform(0.5, 0.9), ink)
    elif rng.bernoulli(0.5):
        pen.line(outline * rng.uniform(0.5, 0.9), ink, rng.uniform(0.03, 0.15))
    elif rng.bernoulli(0.5):
        for notch in _DISC[::4]:
            pen.fill((_DISC * 0.14 + notch * 0.86) * half, ink)


def _dots(pen: Pen, _: Surfaces) -> None:
    """Draws printed dots, crumbs and holes, some of them laid out as pips are."""
    rng = pen.rng
    ink, radius = rng.colour(), rng.log_uniform(0.05, 0.25)
    if rng.bernoulli(0.5):
        places = rng.arrays.normal(0, 0.7, (rng.randint(1, 9), 2))
    else:
        grid = np.mgrid[: rng.randint(1, 4), : rng.randint(1, 3)].reshape(2, -1).T
        places = grid * radius * rng.uniform(2.6, 6)
    for place in places:
        pen.fill(_DISC * radius + place, ink)


def _cable(pen: Pen, _: Surfaces) -> None:
    rng = pen.rng
    along = np.linspace(-1, 1, 24)[:, None]
    curve = along ** np.arange(1, 4) @ rng.arrays.normal(0, 3, (3, 2))
    colour = rng.black() if rng.bernoulli(0.4) else rng.colour()
    pen.line(curve, colour, rng.log_uniform(0.03, 0.45), closed=False)
    if rng.bernoulli(0.5):  # This is a plug, or a ferrite bead.
        pen.body(_oblong(rng.uniform(0.3, 0.55), rng.uniform(0.45, 0.9), 0.15), colour)
        pen.emboss(pen.bumps(rng.log_uniform(2, 6)), rng.log_uniform(1, 4))


def _box(pen: Pen, surfaces: Surfaces) -> None:
    """Draws a box, a phone, a sheet of paper or the wall of a lid."""
    rng = pen.rng
    width, height, colour = rng.log_uniform(0.3, 4), rng.log_uniform(0.6, 12), rng.colour()
    outline = _oblong(width, height, rng.uniform(0.01, 0.3))
    pen.body(outline, colour)
    if rng.bernoulli(0.6):
        pen.pattern(outline * 0.93, surfaces, colour, busy=rng.bernoulli(0.6))
    if rng.bernoulli(0.4):
        pen.line(outline, rng.colour(), rng.log_uniform(0.03, 0.3))


def _keypad(pen: Pen, _: Surfaces) -> None:
    """A keyboard, a remote control or a calculator has keys that are shaped like dice."""
    rng = pen.rng
    columns, rows, half = rng.randint(1, 5), rng.randint(2, 5), rng.uniform(0.25, 0.6)
    pitch = half * rng.uniform(2.15, 3)
    body, key = (rng.black() if rng.bernoulli(0.5) else rng.colour() for _ in range(2))
    ink = rng.white() if sum(key) < 1.5 else rng.black()
    pen.body(_oblong(columns * pitch / 2 + 0.3, rows * pitch / 2 + 0.3, 0.25), body)
    outline = _oblong(half, half * rng.uniform(0.7, 1), half * rng.uniform(0.1, 0.7))
    for cell in np.ndindex(columns, rows):
        at = (np.array(cell) + 0.5 - (columns / 2, rows / 2)) * pitch
        pen.body(outline + at, key if rng.bernoulli(0.85) else rng.vivid())
        if rng.bernoulli(0.3):
            for side in (-1, 1):
                place = (at[0], at[1] + side * half * 0.45)
                pen.write(rng.choice(string.punctuation + string.digits), place, half / 2, ink)
        else:
            pen.write(words(rng, 2), (at[0], at[1]), half * rng.uniform(0.3, 0.8), ink)


def _pegboard(pen: Pen, _: Surfaces) -> None:
    """A scoring board, a toy brick or a speaker has rows of holes or studs."""
    rng = pen.rng
    columns, rows, pitch = rng.randint(1, 4), rng.randint(5, 12), rng.log_uniform(0.25, 1.1)
    colours, hole = [rng.colour(), rng.colour()], rng.colour()
    pen.body(_oblong(columns * pitch / 2 + 0.1, rows * pitch / 2 + 0.1, 0.08), rng.colour())
    dot, ruled = _DISC * pitch * rng.uniform(0.1, 0.3), rng.bernoulli(0.2)
    hole = rng.black() if rng.bernoulli(0.7) else hole
    for column, row in np.ndindex(columns, rows):
        at = (np.array([column, row]) + 0.5 - (columns / 2, rows / 2)) * pitch
        cell = _oblong(pitch / 2, pitch / 2, 0.01) + at
        pen.fill(cell, colours[column % 2])
        if ruled:
            pen.line(cell, hole, 0.02)
        pen.fill(dot + at, hole)


def fingers(pen: Pen, _: Surfaces) -> None:
    """Draws one to four fingers, the first with its tip where the pen is."""
    rng = pen.rng
    skin = np.array(rng.hued((0.01, 0.09), (0.15, 0.6), (0.25, 0.97)))
    half, roundness = rng.uniform(0.36, 0.62), rng.uniform(0, 0.55)
    nail = rng.vivid() if rng.bernoulli(0.15) else tuple(skin * 0.8 + (0.17, 0.15, 0.2))
    nails, creases = rng.bernoulli(0.65), rng.uniform(0.7, 1)
    for number in range(rng.choice((1, 1, 2, 3, 4))):
        tip = np.array([number * half * 2.15, rng.uniform(0, 0.9) if number else 0])
        along = np.linspace(0, 7, 8)[:, None]
        spine = tip + along * (rng.gauss(0, 0.06), 1) + along**2 * (rng.gauss(0, 0.015), 0)
        width = half * (1 + 0.03 * along)
        pen.body(_along(spine, width), tuple(skin * (1 - roundness)))
        for inset in np.linspace(0.08, 0.75, 6):
            shade = skin * (1 - roundness + roundness * 1.15 * math.sqrt(inset))
            pen.fill(_along(spine, width * (1 - inset)), tuple(shade))
        for joint in (spine[1], spine[1] + (0, 0.15), spine[3], spine[3] + (0, 0.2)):
            crease = joint + np.array([(-0.7, 0), (0, rng.gauss(0, 0.15)), (0.7, 0)]) * half
            pen.line(crease, tuple(skin * creases), 0.02, closed=False)
        if nails:
            pen.fill(_oblong(half * 0.6, half * 0.75, half * 0.45) + tip, nail)
    pen.emboss(pen.bumps(rng.log_uniform(3, 12)), rng.log_uniform(0.01, 0.2))


def _along(spine: Floats, width: Floats) -> Floats:
    """Returns the outline of a finger with a round tip, from its spine and its half widths."""
    across = width * (1, 0)
    return np.vstack([(spine - across)[::-1], spine[0] + _DISC[16:] * width[0], spine + across])


def litter(rng: Rng, table: Picture, surfaces: Surfaces, size: float, count: int) -> Floats:
    """Strews `count` things on the table, and gives their places. `size` is a die's in pixels."""
    kinds = (_card, _coin, _gadget, _counter, _dots, _cable, _box, fingers, _keypad, _pegboard)
    squash = min(1.0, rng.uniform(0.55, 1.4))
    places = rng.arrays.uniform(0.05, 0.95, (count, 2)) * len(table)
    draws = rng.choices(kinds, (5, 3, 3.5, 2.5, 1.5, 1.2, 2.2, 0.9, 1.6, 1.2), k=count)
    for draw, place in zip(draws, places, strict=True):
        draw(Pen(rng, table, place, size, squash), surfaces)
    return places


def cover(rng: Rng, picture: Picture, surfaces: Surfaces, at: Floats, size: float) -> Picture:
    """Lays fingers or a coin over the place `at`, and gives the mask of what they hide."""
    pen = Pen(rng, picture, at, size, 1.0)
    rng.choices((fingers, _coin, _card), (5, 1, 1))[0](pen, surfaces)
    return pen.cover
