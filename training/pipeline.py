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
    """A plan says how much is rendered, and how long each network is trained."""

    shards: int
    scenes_each: int
    finder_steps: int
    face_steps: int
    start: str | None = None
    """Training starts from the networks of this git commit, or else from random weights."""


SHIPPED = Plan(24, 1000, finder_steps=9000, face_steps=12_000, start="56d57cc")
FROM_SCRATCH = Plan(60, 1000, finder_steps=24_000, face_steps=40_000)
TINY = Plan(2, 40, finder_steps=60, face_steps=20)


def _one_thread() -> None:
    """Networks this small gain little from a second thread, so the two train side by side."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)


def _initialise(network: torch.nn.Module, name: str, task: Task, plan: Plan) -> None:
    if plan.start:
        command = ["git", "show", f"{plan.start}:companion/vision/networks/{name}.onnx"]
        exported = subprocess.check_output(command, cwd=Path(__file__).parent)
        load_exported(network, exported, as_tensor(task.batch(Rng(0))[0]))


def _train_finder(plan: Plan, work: Path, out: Path) -> None:
    torch.manual_seed(0)
    dataset, finder = Dataset(work), Finder()
    task = FinderTask(dataset)
    _initialise(finder, "finder", task, plan)
    fit(finder, task, plan.finder_steps, work / "finder.pt")
    export(finder, out / "finder.onnx", {2: "rows", 3: "columns"})
    if not (work / "false-positives.npy").exists():
        np.save(work / "unfinished.npy", false_positives(dataset, finder))
        (work / "unfinished.npy").rename(work / "false-positives.npy")


def _train_face(plan: Plan, work: Path, out: Path, *, finder_is_done: bool) -> None:
    """The first third of the steps needs no finder. The rest has its mistakes to learn from."""
    torch.manual_seed(0)
    face, steps = Face(), plan.face_steps
    mistakes = np.load(work / "false-positives.npy") if finder_is_done else None
    task = FaceTask(Dataset(work), mistakes)
    _initialise(face, "face", task, plan)
    fit(face, task, steps, work / "face.pt", steps if finder_is_done else steps // 3)
    if finder_is_done:
        export(face, out / "face.onnx", {0: "crops"})


def train(plan: Plan, work: Path, out: Path) -> None:
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(None, get_context("spawn"), _one_thread) as pool:
        list(pool.map(partial(render_shard, work, scenes=plan.scenes_each), range(plan.shards)))
        finder = pool.submit(_train_finder, plan, work, out)
        pool.submit(_train_face, plan, work, out, finder_is_done=False).result()
        finder.result()
        pool.submit(_train_face, plan, work, out, finder_is_done=True).result()
