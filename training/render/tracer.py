"""Traces rays in linear light: first the shadows on the table, then each die over them."""

import math

from training.render.geometry import (
    MISS,
    Row,
    Vector,
    along,
    clamp,
    compiled,
    dot,
    hit,
    into,
    local,
    mix,
    normal,
    off_face,
    on_face,
    out_of,
    scaled,
    signed_distance,
    through_cube,
    times,
    unit,
    vector,
)

_SAMPLES = ((-0.25, -0.25), (0.25, 0.25))  # Two rays pass through each pixel, at these offsets.
_RESIN = 1 / 1.5  # This is air's refractive index over a clear die's.
_CRITICAL_COSINE = 0.745  # Below this, light inside a clear die is mirrored back.


@compiled
def _ray(camera: Row, x: float, y: float) -> Vector:
    across, down = (x - camera.middle) / camera.stretch, (y - camera.middle) * camera.stretch
    return unit(out_of(camera.turn, (across, down, camera.focal)))


@compiled
def _lit(die: Row, point: Vector, lamp: Row) -> float:
    """Returns the share of a lamp that reaches a point past one die."""
    start, way = local(die, point), into(die.turn, vector(lamp.way))
    nearest = -dot(start, way)
    reach = 0.9 + lamp.softness * nearest
    if nearest < -0.3 or dot(start, start) - nearest * nearest > reach * reach:
        return 1.0
    share = 1.0
    for step in (-0.45, -0.15, 0.15, 0.45):
        distance = max(nearest + step, 0.05)
        blur = 0.02 + lamp.softness * distance
        share = min(share, 0.5 + 0.5 * signed_distance(die, along(start, way, distance)) / blur)
    return clamp(share)


@compiled
def light_table(picture: Row, camera: Row, lamps: Row, dice: Row) -> None:
    """Fills a picture of half the camera's resolution with the light that reaches the table."""
    eye = vector(camera.eye)
    for y in range(picture.shape[0]):
        for x in range(picture.shape[1]):
            way = _ray(camera, 2 * x + 0.5, 2 * y + 0.5)
            point = along(eye, way, -eye[2] / min(way[2], -0.01))
            sky, first, second, tint = 1.0, 1.0, 1.0, (1.0, 1.0, 1.0)
            for die in dice:
                apart = (point[0] - die.centre[0]) ** 2 + (point[1] - die.centre[1]) ** 2
                if apart > 9.0:
                    continue
                if apart < 1.7:
                    near = clamp(1.0 - signed_distance(die, local(die, point)) / 0.55)
                    sky *= 1.0 - camera.contact * near * near * near
                lit = _lit(die, point, lamps[0])
                first *= lit
                if lit < 1.0 and die.clear > 0:
                    tint = along(tint, vector(die.body), 1.5 * die.clear * (1.0 - lit))
                if lamps[1].colour[1] > 0:
                    second *= _lit(die, point, lamps[1])
            light = scaled(vector(camera.sky), sky)
            light = along(light, vector(lamps[0].colour), first * lamps[0].way[2])
            light = along(light, vector(lamps[1].colour), second * lamps[1].way[2])
            for channel in range(3):
                picture[y, x, channel] = light[channel] * tint[channel]


@compiled
def _pip(die: Row, face: int, u: float, v: float, blur: float) -> Vector:
    """Returns how much pip there is at a place on a face, and the way to its middle in radii."""
    radius = die.radius[face]
    for index in range(die.values[face]):
        du, dv = die.pips[face, index, 0] - u, die.pips[face, index, 1] - v
        if du * du + dv * dv < (radius + blur) ** 2:
            distance = math.sqrt(du * du + dv * dv)
            cover = clamp(0.5 + (radius - distance) / blur)
            if die.ring > 0:
                cover *= clamp(0.5 + (abs(distance / radius - 0.5) - die.ring) * radius / blur)
            return cover, du / radius, dv / radius
    return 0.0, 0.0, 0.0


@compiled
def _body(die: Row, p: Vector) -> Vector:
    """Returns the die's own colour, which may swirl like marble or run like wood."""
    if die.swirl == 0:
        return vector(die.body)
    q = into(die.grain, p)
    wave = math.sin(q[0] + 1.7 * math.sin(q[1] + die.centre[0]) + 1.3 * math.sin(q[2] + 1.0))
    return mix(vector(die.body), vector(die.vein), clamp(0.5 + die.swirl * wave))


@compiled
def _inside(die: Row, p: Vector, way: Vector, n: Vector, table: Vector) -> Vector:
    """Returns what shows through a clear die: the table, and the backs of the other faces' pips."""
    cosine = -dot(way, n)
    bend = _RESIN * cosine - math.sqrt(max(0.0, 1 - _RESIN**2 * (1 - cosine * cosine)))
    way = along(scaled(way, _RESIN), n, bend)
    body, strength = _body(die, p), 1.0
    for _ in range(3):
        p = along(p, way, through_cube(p, way)[1])
        face, u, v = on_face(p)
        cover = _pip(die, face, u, v, die.haze)[0]
        if cover > 0 or face == 5 or abs(way[face // 2]) > _CRITICAL_COSINE:
            seen = mix(table, scaled(vector(die.ink[face]), die.ghost), cover)
            return scaled(times(seen, body), strength)
        wall = (1.0 * (face // 2 == 0), 1.0 * (face // 2 == 1), 1.0 * (face // 2 == 2))
        way = along(way, wall, -2 * dot(way, wall))
        strength *= 0.65
    return scaled(times(table, body), strength)


@compiled
def _surface(
    die: Row, p: Vector, way: Vector, table: Vector, decal: Row, pixel: float
) -> tuple[Vector, Vector, float]:
    """Returns the colour, normal and shininess at a local point."""
    n, colour = normal(die, p), _body(die, p)
    if die.clear > 0:
        colour = mix(colour, _inside(die, p, way, n, table), die.clear)
    face, u, v = on_face(p)
    if die.printed[face] > 0:
        last = decal.shape[0] - 1
        ink = decal[int(clamp(v + 0.5) * last), int(clamp(u + 0.5) * last)] / 255
        colour = mix(colour, vector(die.ink[face]), ink * die.printed[face])
    if die.worn > 0:
        colour = mix(colour, vector(die.vein), clamp(die.worn * clamp(6 * (1 - abs(n[face // 2])))))
    cover, du, dv = _pip(die, face, u, v, pixel)
    if cover > 0:
        colour = mix(colour, vector(die.ink[face]), cover)
        n = unit(along(n, off_face(face, du, dv), die.dimple * cover))
    return colour, out_of(die.turn, n), die.shine + cover * (die.pip_shine - die.shine)


@compiled
def _light(
    dice: Row, index: int, point: Vector, n: Vector, way: Vector, camera: Row, lamps: Row
) -> tuple[Vector, Vector]:
    """Returns the light that falls on a point of a die, and the light that is mirrored there."""
    die = dice[index]
    low = 0.7 + 0.3 * clamp(abs(point[2]) * 1.5)
    falling = scaled(vector(camera.sky), low * (1 - camera.side_shade * (1 - max(n[2], 0.0))))
    facing = -dot(way, n)
    mirrored = along(way, n, 2 * facing)
    gleam = scaled(vector(camera.sky), 0.02 + 0.3 * (1 - clamp(facing)) ** 4)
    for lamp in lamps:
        cosine = dot(n, vector(lamp.way))
        if lamp.colour[1] == 0 or cosine < -die.glow:
            continue
        lit = 1.0
        if point[2] < 0.9:
            for other in range(len(dice)):
                if other != index:
                    lit *= _lit(dice[other], point, lamp)
        falling = along(falling, vector(lamp.colour), lit * (cosine + die.glow) / (1 + die.glow))
        off = (1 - dot(mirrored, vector(lamp.way))) / (lamp.spread + die.rough)
        power = lamp.glare * lamp.spread / (lamp.spread + die.rough)
        gleam = along(gleam, vector(lamp.colour), lit * power / (1 + off * off * (1 + off)))
    return falling, gleam


@compiled
def draw_die(
    picture: Row,
    owner: Row,
    box: tuple[int, int, int, int],
    dice: Row,
    index: int,
    camera: Row,
    lamps: Row,
    decal: Row,
    opacity: float,
) -> None:
    """Paints one die over what is there, and writes its index to `owner` where it shows."""
    die, eye = dice[index], vector(camera.eye)
    start = local(die, eye)
    pixel = 0.85 * math.sqrt(dot(start, start)) / camera.focal
    for y in range(box[1], box[3]):
        for x in range(box[0], box[2]):
            under = (1.0 * picture[y, x, 0], 1.0 * picture[y, x, 1], 1.0 * picture[y, x, 2])
            table = along(scaled(under, 0.4), vector(camera.table), 0.7)
            total, hits = (0.0, 0.0, 0.0), 0
            for dx, dy in _SAMPLES:
                way = _ray(camera, x + dx, y + dy)
                inward = into(die.turn, way)
                distance = hit(die, start, inward)
                if distance == MISS:
                    continue
                p = along(start, inward, distance)
                colour, n, shine = _surface(die, p, inward, table, decal, pixel)
                point = along(eye, way, distance * die.edge)
                falling, gleam = _light(dice, index, point, n, way, camera, lamps)
                total = along(along(total, times(colour, falling), 1.0), gleam, shine)
                hits += 1
            if hits:
                cover = opacity * hits / len(_SAMPLES)
                for channel in range(3):
                    seen = min(total[channel] / hits, 2.5)
                    picture[y, x, channel] += cover * (seen - under[channel])
                if cover > 0.5:
                    owner[y, x] = index
