"""Stores the rendered scenes on disk, in shards of JPEG pictures with their labels."""

from pathlib import Path

import cv2
import numpy as np

from companion.vision.reading import Picture
from training.render.layout import Floats
from training.render.rng import Rng
from training.render.scenes import render
from training.render.surfaces import Surfaces


def render_shard(folder: Path, number: int, scenes: int) -> None:
    """Renders the shard that `number` seeds, unless it is there already."""
    path = folder / f"scenes-{number:04}.npz"
    if path.exists():
        return
    rng = Rng(number)
    surfaces = Surfaces(rng)
    files, labels, decoys = [], [], []
    for index in range(scenes):
        scene = render(rng, surfaces)
        quality = rng.randint(45, 85) if rng.bernoulli(0.25) else 95
        colour = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444
        if rng.bernoulli(0.3):
            colour = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420
        options = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, colour]
        files.append(cv2.imencode(".jpg", scene.picture, options)[1].ravel())
        labels.append(scene.labels)
        decoys += [(index, *decoy) for decoy in scene.decoys]
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez(
            file,
            pictures=np.concatenate(files),
            picture_ends=np.cumsum([len(picture) for picture in files]),
            decoys=np.array(decoys, np.float32),
            labels=np.concatenate(labels),
            label_ends=np.cumsum([len(dice) for dice in labels]),
        )
    unfinished.rename(path)


class Dataset:
    """The pictures stay compressed in memory, and are decoded at each use."""

    def __init__(self, folder: Path) -> None:
        self._files: list[Floats] = []
        self.labels: list[Floats] = []
        decoys = []
        for shard in sorted(folder.glob("scenes-*.npz")):
            with np.load(shard) as stored:
                decoys.append(stored["decoys"] + (len(self), 0, 0, 0))
                self._files += np.split(stored["pictures"], stored["picture_ends"][:-1])
                self.labels += np.split(stored["labels"], stored["label_ends"][:-1])
        self.decoys: Floats = np.concatenate(decoys)
        """Each row is a scene, x, y and a size."""

    def __len__(self) -> int:
        return len(self._files)

    def picture(self, index: int) -> Picture:
        return np.asarray(cv2.imdecode(self._files[index], cv2.IMREAD_COLOR), np.uint8)
