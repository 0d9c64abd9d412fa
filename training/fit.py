"""Runs the training loop, which can be stopped and resumed."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn

from training.muon import Muon
from training.render.layout import Floats
from training.render.rng import Rng

Losses = dict[str, Tensor]


class Task(Protocol):
    def batch(self, rng: Rng) -> tuple[list[Floats], Tensor]:
        """Returns a batch of pictures, and the truth about them."""

    def losses(self, outputs: list[Tensor], truth: Tensor) -> Losses:
        """Returns how badly a network did on a batch."""


_WARM_UP = 150  # steps
_SAVE_EVERY = 500


def as_tensor(pictures: list[Floats]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2)


def predict(network: nn.Module, pictures: list[Floats]) -> list[Tensor]:
    """Returns a network's outputs for some pictures."""
    outputs = network(as_tensor(pictures))
    return list(outputs) if isinstance(outputs, tuple) else [outputs]


def _batches(task: Task, steps: range) -> Iterator[tuple[int, tuple[list[Floats], Tensor]]]:
    """Yields each step's batch, which is drawn while the one before is being learned."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(task.batch, Rng(steps.start))
        for step in steps:
            batch, coming = coming.result(), pool.submit(task.batch, Rng(step + 1))
            yield step, batch


def fit(network: nn.Module, task: Task, steps: int, checkpoint: Path, rate: float = 0.003) -> None:
    """Trains a network along a schedule of `steps`, from the checkpoint if there is one."""
    network.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    inner: list[Tensor] = [p for p in network.parameters() if p.ndim > 1 and min(p.shape[:2]) > 20]
    outer = [p for p in network.parameters() if all(p is not other for other in inner)]
    optimisers = [Muon(inner, rate), torch.optim.AdamW(outer, rate, weight_decay=0.0)]
    parts: list[nn.Module | torch.optim.Optimizer] = [network, *optimisers]
    done = 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    recent: dict[str, float] = {}
    began = time.monotonic()
    for step, (pictures, truth) in _batches(task, range(done + 1, steps + 1)):
        network.zero_grad()
        losses = task.losses(predict(network, pictures), truth)
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(step / _WARM_UP, 1.005 - step / steps)
            optimiser.step()
        for name, loss in losses.items():
            recent[name] = 0.99 * recent.get(name, loss.item()) + 0.01 * loss.item()
        if step % _SAVE_EVERY == 0 or step == steps:
            unfinished = checkpoint.with_suffix(".part")
            torch.save((step, [part.state_dict() for part in parts]), unfinished)
            unfinished.replace(checkpoint)
            figures = ", ".join(f"{name} {loss:.4f}" for name, loss in recent.items())
            seconds = time.monotonic() - began
            print(f"{checkpoint.stem} {step}/{steps} in {seconds:.0f} s: {figures}", flush=True)
    network.eval()
