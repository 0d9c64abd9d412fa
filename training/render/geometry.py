"""Compiles vector arithmetic and the shape of a die. Lengths are in edges of a die."""

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Vector = tuple[float, float, float]
Row = Any
"""A row belongs to a structured array, whose fields numba reads by name."""

Function = TypeVar("Function", bound=Callable[..., Any])

MISS = -1.0
_TOUCHING = 0.003
_MOST_STEPS = 20
_BLEND = 0.03  # The ball that rounds the corners blends into the faces over this distance.


def compiled(function: Function) -> Function:
    """Compiles a function that allocates nothing, so that it need not count references."""
    jit: Any = numba.njit
    speed = {"fastmath": True, "error_model": "numpy", "forceinline": True, "_nrt": False}
    return cast(Function, jit(cache=True, **speed)(function))


@compiled
def vector(row: Row) -> Vector:
    return (row[0], row[1], row[2])


@compiled
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@compiled
def along(a: Vector, b: Vector, distance: float) -> Vector:
    return (a[0] + b[0] * distance, a[1] + b[1] * distance, a[2] + b[2] * distance)


@compiled
def scaled(a: Vector, factor: float) -> Vector:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


@compiled
def times(a: Vector, b: Vector) -> Vector:
    return (a[0] * b[0], a[1] * b[1], a[2] * b[2])


@compiled
def mix(a: Vector, b: Vector, share: float) -> Vector:
    return along(scaled(a, 1.0 - share), b, share)


@compiled
def unit(a: Vector) -> Vector:
    return scaled(a, 1.0 / math.sqrt(dot(a, a) + 1e-12))


@compiled
def clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


@compiled
def into(turn: Row, a: Vector) -> Vector:
    """Returns a direction of the table, in the axes that are the columns of `turn`."""
    return (
        turn[0, 0] * a[0] + turn[1, 0] * a[1] + turn[2, 0] * a[2],
        turn[0, 1] * a[0] + turn[1, 1] * a[1] + turn[2, 1] * a[2],
        turn[0, 2] * a[0] + turn[1, 2] * a[1] + turn[2, 2] * a[2],
    )


@compiled
def out_of(turn: Row, a: Vector) -> Vector:
    """Reverses `into`."""
    return (
        turn[0, 0] * a[0] + turn[0, 1] * a[1] + turn[0, 2] * a[2],
        turn[1, 0] * a[0] + turn[1, 1] * a[1] + turn[1, 2] * a[2],
        turn[2, 0] * a[0] + turn[2, 1] * a[1] + turn[2, 2] * a[2],
    )


@compiled
def local(die: Row, point: Vector) -> Vector:
    """Returns a point of the table, from the die's centre and in its axes."""
    return scaled(into(die.turn, along(point, vector(die.centre), -1.0)), 1.0 / die.edge)


@compiled
def signed_distance(die: Row, p: Vector) -> float:
    """Returns a local point's distance from the die, a bevelled cube that is cut by a ball."""
    flat = 0.5 - die.bevel
    x, y, z = abs(p[0]) - flat, abs(p[1]) - flat, abs(p[2]) - flat
    outside = (max(x, 0.0), max(y, 0.0), max(z, 0.0))
    cube = math.sqrt(dot(outside, outside)) + min(max(x, y, z), 0.0) - die.bevel
    ball = math.sqrt(dot(p, p)) - die.ball
    overlap = max(_BLEND - abs(cube - ball), 0.0)
    return float(max(cube, ball) + overlap * overlap / (4 * _BLEND))


@compiled
def normal(die: Row, p: Vector) -> Vector:
    here, step = signed_distance(die, p), 0.002
    return unit(
        (
            (signed_distance(die, (p[0] + step, p[1], p[2])) - here) / step,
            (signed_distance(die, (p[0], p[1] + step, p[2])) - here) / step,
            (signed_distance(die, (p[0], p[1], p[2] + step)) - here) / step,
        )
    )


@compiled
def through_cube(start: Vector, way: Vector) -> tuple[float, float]:
    """Returns the distances at which a ray enters and leaves the sharp cube."""
    enters, leaves = -1e9, 1e9
    for axis in range(3):
        pace = 1.0 / (way[axis] if abs(way[axis]) > 1e-6 else 1e-6)
        middle, half = -start[axis] * pace, 0.5 * abs(pace)
        enters, leaves = max(enters, middle - half), min(leaves, middle + half)
    return enters, leaves


@compiled
def hit(die: Row, start: Vector, way: Vector) -> float:
    """Returns the distance at which a local ray meets the die, or MISS."""
    distance, leaves = through_cube(start, way)
    for _ in range(_MOST_STEPS):
        if distance > leaves:
            return MISS
        step = signed_distance(die, along(start, way, distance))
        if step < _TOUCHING:
            return distance
        distance += step * 1.15
    return MISS


@compiled
def on_face(p: Vector) -> tuple[int, float, float]:
    """Returns the face that a local point is on (+x, -x, +y, -y, +z, -z), and where on it."""
    x, y, z = abs(p[0]), abs(p[1]), abs(p[2])
    if z >= x and z >= y:
        return (4 if p[2] > 0 else 5), p[0], p[1]
    if x >= y:
        return (0 if p[0] > 0 else 1), p[1], p[2]
    return (2 if p[1] > 0 else 3), p[0], p[2]


@compiled
def off_face(face: int, u: float, v: float) -> Vector:
    """Returns a direction within a face, in the die's axes."""
    if face >= 4:
        return (u, v, 0.0)
    return (0.0, u, v) if face < 2 else (u, 0.0, v)
