"""The pipeline renders scenes, trains the finder, and trains the face network on its mistakes."""

import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch

from training.dataset import Dataset, render_shard
from training.face_task import FaceTask
from training.finder_task import FinderTask, false_positives
from training.fit import Task, as_tensor, fit
from training.networks import Face, Finder, export
from training.pretrained import load_exported
from training.render.rng import Rng


class Plan(NamedTuple):
    """The scenes are rendered in shards, so that a stopped run keeps those that it finished."""

    shards: int
    scenes_each: int
    finder_steps: int
    face_steps: int
    start: str | None = None
    """Training starts from the networks of this git commit, or else from random weights."""


SHIPPED = Plan(24, 1000, finder_steps=9000, face_steps=9000, start="56d57cc")
FROM_SCRATCH = Plan(60, 1000, finder_steps=24_000, face_steps=40_000)
TINY = Plan(2, 40, finder_steps=60, face_steps=20)


def _train(network: torch.nn.Module, task: Task, steps: int, start: str | None, path: Path) -> None:
    if start:
        command = ["git", "show", f"{start}:companion/vision/networks/{path.stem}.onnx"]
        exported = subprocess.check_output(command, cwd=Path(__file__).parent)
        load_exported(network, exported, as_tensor(task.batch(Rng(0))[0]))
    fit(network, task, steps, path)


def train(plan: Plan, work: Path, out: Path) -> None:
    """Writes both networks to `out`, and skips whatever `work` shows to be done."""
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(None, get_context("spawn"), cv2.setNumThreads, (1,)) as pool:
        list(pool.map(partial(render_shard, work, scenes=plan.scenes_each), range(plan.shards)))
    cv2.setNumThreads(1)
    torch.set_num_threads(1)  # Networks this small gain little from more.
    torch.manual_seed(0)
    dataset, finder, face = Dataset(work), Finder(), Face()
    _train(finder, FinderTask(dataset), plan.finder_steps, plan.start, work / "finder.pt")
    if not (mistakes := work / "false-positives.npy").exists():
        np.save(work / "unfinished.npy", false_positives(dataset, finder))
        (work / "unfinished.npy").rename(mistakes)
    task = partial(FaceTask, dataset, np.load(mistakes))
    _train(face, task(self_paced=False), plan.face_steps, plan.start, work / "face.pt")
    fit(face, task(self_paced=True), plan.face_steps // 3, work / "face-self-paced.pt", rate=0.0008)
    export(finder, out / "finder.onnx", {2: "rows", 3: "columns"})
    export(face, out / "face.onnx", {0: "crops"})
