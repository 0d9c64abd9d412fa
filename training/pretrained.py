"""Loads an exported network's weights back into PyTorch, to train it further."""

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

_FILTER_RMS = 0.12  # Weight decay holds filters at about this size, which the learning rate suits.


@torch.no_grad()
def load_exported(network: nn.Module, exported: bytes, pictures: Tensor) -> None:
    """Makes a network answer as the exported one does.

    Exporting folds each batch normalisation into its convolution. They are parted again here, with
    the statistics of a batch of `pictures`.
    """
    graph = onnx.load_from_string(exported).graph
    arrays = {a.name: torch.tensor(numpy_helper.to_array(a)) for a in graph.initializer}
    kinds = (nn.Conv2d, nn.Linear, nn.BatchNorm1d, nn.BatchNorm2d)
    layers = (layer for layer in network.modules() if isinstance(layer, kinds))
    hooks = []
    for node in graph.node:
        if node.op_type not in ("Conv", "MatMul", "Gemm", "BatchNormalization"):
            continue
        layer, stored = next(layers), [arrays[name] for name in node.input[1:]]
        if node.op_type == "Conv" and layer.bias is None:
            hooks.append(_unfold(layer, next(layers), *stored))
            continue
        for own, values in zip(layer.state_dict().values(), stored, strict=False):
            own.copy_(values.T if node.op_type == "MatMul" else values)
    network.eval()(pictures)
    for hook in hooks:
        hook.remove()


def _unfold(
    convolution: nn.Module, normalisation: nn.Module, filters: Tensor, bias: Tensor
) -> torch.utils.hooks.RemovableHandle:
    scale = filters.square().mean((1, 2, 3)).sqrt().clamp(1e-6) / _FILTER_RMS
    convolution.load_state_dict({"weight": filters / scale[:, None, None, None]})

    def calibrate(_: nn.Module, inputs: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
        statistics = {"running_mean": mean, "running_var": variance}
        affine = {"weight": scale * (variance + 1e-5).sqrt(), "bias": bias + scale * mean}
        normalisation.load_state_dict(statistics | affine, strict=False)

    return normalisation.register_forward_pre_hook(calibrate)
