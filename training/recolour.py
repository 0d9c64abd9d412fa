"""Makes a stored scene look new each time that it is shown."""

import cv2
import numpy as np

from companion.vision.reading import Picture
from training.render.rng import Rng

_LEVELS = np.arange(256) / 255


def recolour(rng: Rng, picture: Picture) -> Picture:
    """Returns the picture with other hues, saturation and tones."""
    mix = np.eye(3)
    if rng.bernoulli(0.25):
        mix = mix[rng.sample(range(3), 3)]
    saturation = rng.uniform(0, 0.4) if rng.bernoulli(0.06) else rng.uniform(0.65, 1.25)
    mix = (mix * saturation + (1 - saturation) / 3) * rng.uniform(0.75, 1.15)
    curve = (_LEVELS ** rng.log_uniform(0.8, 1.25) * 255).astype(np.uint8)
    return np.asarray(cv2.LUT(cv2.transform(picture, mix), curve), np.uint8)
