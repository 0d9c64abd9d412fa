"""Turns light into a photo, with uneven lamps, exposure, blur, sharpening and noise."""

import cv2
import numpy as np

from companion.vision.reading import Picture
from training.render.layout import Floats
from training.render.rng import Rng
from training.render.surfaces import noise

_GRAIN = np.random.default_rng(0).standard_normal((640, 640, 3), np.float32)


def expose(rng: Rng, light: Floats) -> Picture:
    """Turns linear light into a camera's 8-bit levels, with the shadows of things out of view."""
    side = len(light)
    field = np.exp(noise(rng, 3, 3, side // 4) * rng.log_uniform(0.03, 0.4))
    if rng.bernoulli(0.25):
        edge = noise(rng, 3, 4, side // 4) * rng.log_uniform(2, 30)
        field *= 1 - rng.uniform(0.3, 0.8) * np.clip(edge, 0, 1)
    field *= rng.log_uniform(0.15, 3) if rng.bernoulli(0.3) else rng.log_uniform(0.55, 1.4)
    # A camera opens up for a dark scene.
    field /= max(float(np.percentile(light[::8, ::8], 97)), 0.05) ** rng.uniform(0.2, 0.8)
    light = light * cv2.merge([cv2.resize(field, (side, side))] * 3)
    if rng.bernoulli(0.07):  # The camera has exposed for a dark table, and burns the dice out.
        light *= rng.uniform(1.5, 3)
    if rng.bernoulli(0.14):
        bloom = cv2.GaussianBlur(np.maximum(light - 0.7, 0), (0, 0), rng.uniform(1, 2.5))
        light += bloom * rng.uniform(0.2, 0.8)
    # The 8-bit levels keep headroom for the tone curve's shoulder.
    headroom, levels = 1.4, np.arange(256) / 255
    stored = cv2.convertScaleAbs(cv2.sqrt(cv2.max(light, 0.0)), alpha=255 / headroom)
    warmth = rng.gauss(0.03, 0.1)
    balance = np.exp([-warmth, rng.gauss(0, 0.035), warmth])
    tones = (levels[:, None] * headroom * balance) ** rng.log_uniform(0.75, 1.45)
    knee = rng.log_uniform(3, 30)
    tones = tones / (1 + tones**knee) ** (1 / knee)
    veil = rng.uniform(-0.05, 0.14) if rng.bernoulli(0.5) else 0.0
    curve = np.clip((veil + tones * (1 - veil)) * 255, 0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(stored, curve[:, None]), np.uint8)


def degrade(rng: Rng, photo: Picture, die_size: float) -> Picture:
    """Softens, sharpens and speckles a photo, as lenses and sensors do."""
    picture: Floats = photo
    if rng.bernoulli(0.45):
        blur = rng.uniform(0.04, 0.062) if rng.bernoulli(0.15) else rng.log_uniform(0.01, 0.042)
        picture = cv2.GaussianBlur(picture, (0, 0), min(die_size, 50) * blur)
    elif rng.bernoulli(0.1):
        streak = np.zeros((7, 7), np.float32)
        x, y = rng.randint(-2, 2), rng.randint(-2, 2)
        cv2.line(streak, (3, 3), (3 + x, 3 + y), 1.0)
        streak = (streak + streak[::-1, ::-1] * 0.4) / (streak.sum() * 1.4)
        picture = cv2.filter2D(picture, -1, streak)
    if rng.bernoulli(0.3):
        amount, soft = rng.uniform(0.3, 1.5), cv2.GaussianBlur(picture, (5, 5), 1.3)
        picture = cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)
    if rng.bernoulli(0.6):
        side = len(picture)
        x, y = (rng.randrange(len(_GRAIN) - side + 1) for _ in range(2))
        grain = _GRAIN[y : y + side, x : x + side]
        picture = cv2.addWeighted(picture, 1, grain, rng.log_uniform(1, 11), 0, dtype=cv2.CV_8U)
    return np.asarray(picture, np.uint8)


def compress(rng: Rng, photo: Picture) -> Picture:
    """Smears a photo as video does. A lossy WebP picture is one frame of the VP8 video codec."""
    file = cv2.imencode(".webp", photo, [cv2.IMWRITE_WEBP_QUALITY, rng.randint(8, 70)])[1]
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR), np.uint8)
