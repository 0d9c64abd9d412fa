"""The Muon optimiser trains a network's inner layers in far fewer steps than Adam does.

PyTorch's own works in bfloat16. On a processor without that type, it takes as long as all the rest
of a step, so this one works in float32.
"""

import torch
from torch import Tensor

_MOMENTUM, _WEIGHT_DECAY = 0.95, 0.05
_QUINTIC = (3.4445, -4.775, 2.0315)  # Each pass of it brings every singular value nearer to 1.
_LIKE_ADAM = 0.2  # This is the root mean square of an update, so that Adam's rates suit it too.


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Returns nearly the closest orthogonal matrix, by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    linear, cubic, quintic = _QUINTIC
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    """Muon is gradient descent with Nesterov momentum, whose updates are orthogonalised."""

    def __init__(self, weights: list[Tensor], rate: float) -> None:
        super().__init__(weights, {"lr": rate})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for weights in group["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights))
            momentum.lerp_(weights.grad, 1 - _MOMENTUM)
            update = _orthogonalise(weights.grad.lerp(momentum, _MOMENTUM).flatten(1))
            size = group["lr"] * _LIKE_ADAM * max(update.shape) ** 0.5
            weights.mul_(1 - group["lr"] * _WEIGHT_DECAY).sub_(size * update.view_as(weights))
